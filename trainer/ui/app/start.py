"""Starting and ending the app."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.resources import asset
from trainer.storage.store import Store
from trainer.ui.app.closing import Closing
from trainer.ui.app.crash_handler import CrashHandler
from trainer.ui.app.gc_control import collect_garbage_when_idle
from trainer.ui.app.instance import Instance
from trainer.ui.app.main_window import TITLE, MainWindow
from trainer.ui.app.qt_loading import advice, allow_fcitx
from trainer.ui.app.upgrading import upgrade_with_progress
from trainer.ui.kit.pacing import FirstPaint
from trainer.ui.kit.services import Services
from trainer.ui.kit.worker import Worker
from trainer.ui.launch import Launch
from trainer.ui.routes import PageId

FAILED = 1

_NAME = "baccarat-trainer"
_AFTER_FIRST_PAINT_MS = 300
_BACKUP_DELAY_MS = 1000


def run(
    app: QApplication,
    launch: Launch,
    instance: Instance,
    parse_launch: Callable[[list[str]], Launch],
) -> int:
    """Return the exit status. After Ctrl-C, save and then raise `KeyboardInterrupt`."""
    crash_handler = CrashHandler(instance.folder)
    try:
        if not upgrade_with_progress(app, instance.folder):
            return 0
        store = Store.open(instance.folder.path, launch.learner)
        window = open_windows(app, Services(store, launch))
    except Exception as error:
        crash_handler.show_fatal(error)
        return FAILED

    def launch_again(argv: list[str]) -> None:
        window.bring_forward()
        with suppress(InputError):  # The flags of another version.
            window.launch_again(parse_launch(argv))

    collect_garbage_when_idle()
    closing = Closing(window)
    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, lambda: instance.listen(launch_again))
    check = Worker(window)
    QTimer.singleShot(_BACKUP_DELAY_MS, check, lambda: check.start(store.check_and_back_up))
    sounds = window.services.sounds
    if sounds.apply_settings():
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, sounds.speaker.preload)
    try:
        status = app.exec()
    finally:
        sounds.speaker.close()
        check.cancel()
        store.close(back_up=True)
    if store.database.has_unsaved:
        print(f"{_NAME}:", tr("The latest work could not be saved."), file=sys.stderr)
        status = FAILED
    if closing.was_interrupted:
        raise KeyboardInterrupt
    return status


def open_windows(app: QApplication, services: Services) -> MainWindow:
    def finish() -> None:
        services.end_launch()
        app.setWindowIcon(QIcon(str(asset("icon.svg"))))

    window = MainWindow(app, services)
    FirstPaint(window, finish)
    launch = services.launch
    board_first = launch.page is PageId.ROADS
    window.open_page(launch.main_route or (PageId.TABLE if board_first else PageId.HOME))
    window.show()
    if launch.board_route is not None:
        window.open_page(launch.board_route)
    if not board_first:
        window.activateWindow()
    return window


def start_qt() -> QApplication:
    """Create the application. Where Qt would abort, say what to do instead."""
    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message.strip())
        if kind == QtMsgType.QtFatalMsg:
            print(f"{_NAME}:", advice("\n".join(said)), file=sys.stderr, flush=True)
            os._exit(FAILED)  # Qt aborts as soon as this returns.

    allow_fcitx()
    qInstallMessageHandler(listen)
    app = QApplication([_NAME, "-style", "fusion"])
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    app.setApplicationName(TITLE)
    app.setDesktopFileName(_NAME)
    return app
