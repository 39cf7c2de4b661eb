"""Starting and ending the app."""

import signal
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from trainer.resources import asset
from trainer.storage.preferences import LARGER_TEXT
from trainer.storage.store import Store
from trainer.ui import theme
from trainer.ui.launch import Launch
from trainer.ui.page import ROADS
from trainer.ui.services import Services
from trainer.ui.shell import TITLE, Shell

_BACKUP_DELAY_MS = 1000
"""Long enough for the first page to have painted."""


def run(launch: Launch, data_dir: Path | None, profile: str | None) -> int:
    # Every answer is already saved, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    store = Store.open(data_dir, profile)
    try:
        app = QApplication(["baccarat-trainer"])
        app.setApplicationName(TITLE)
        app.setDesktopFileName("baccarat-trainer")
        app.setWindowIcon(QIcon(str(asset("icon.svg"))))
        _shell = open_windows(app, Services(store, launch))
        QTimer.singleShot(_BACKUP_DELAY_MS, store.start_automatic_backup)
        return app.exec()
    finally:
        store.close()


def open_windows(app: QApplication, services: Services) -> Shell:
    services.follow(services, LARGER_TEXT, lambda larger: theme.apply(app, larger_text=larger))
    shell = Shell(services)
    launch = services.launch
    shell.open_page("table" if launch.page == ROADS else launch.page, launch)
    shell.show()
    if launch.page == ROADS or launch.shoe is not None:
        shell.open_page(ROADS, launch.shoe)
    if launch.page != ROADS:
        shell.activateWindow()
    return shell
