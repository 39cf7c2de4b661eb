"""Ending the app: a warning if work would be lost, and a clean end on Ctrl-C or SIGTERM."""

import os
import signal
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSocketNotifier
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.ui.app.main_window import MainWindow
from trainer.ui.kit.dialogs import confirm

if TYPE_CHECKING:
    from trainer.ui.kit.progress_dialog import ProgressDialog

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def _running_jobs() -> list["ProgressDialog"]:
    from trainer.ui.kit.progress_dialog import running_jobs  # Not needed before the first paint.

    return running_jobs()


class Closing(QObject):
    """Watches the main window's close event and the process's signals."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._is_decided = False
        self.was_interrupted = False
        window.installEventFilter(self)
        self._listen_for_signals()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._is_decided:
            return False
        if jobs := _running_jobs():
            warning = tr(
                "“{job}” has not finished. If you quit now it stops, and nothing that it has done"
                " so far is kept.",
                job=jobs[0].windowTitle(),
            )
            self._ask(event, jobs[0], tr("Quit before this is finished?"), warning)
            return True
        store = self._window.services.store
        store.save()
        if not store.database.has_unsaved:
            return False
        if store.health.failure:
            warning = tr(
                "Your latest work is not saved, and will be lost. To keep it, cancel. Then free"
                " some space, make the data folder writable, or back up elsewhere (Alt+B)."
            )
        else:
            warning = tr("This version of the app cannot save your latest work. It will be lost.")
        self._ask(event, self._window, tr("Quit without saving?"), warning)
        return True

    def _ask(self, closing: QEvent, parent: QWidget, question: str, warning: str) -> None:
        closing.ignore()
        confirm(parent, question, warning, tr("Quit anyway"), self._quit)

    def _quit(self) -> None:
        self._is_decided = True
        try:
            for job in _running_jobs():
                job.stop_and_wait()
            self._window.close()
        finally:
            QCoreApplication.exit()

    def _listen_for_signals(self) -> None:
        if sys.platform == "win32":
            # Qt cannot watch a pipe there. Every answer is saved as it is given.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return
        # Python runs no handler while Qt is idle, but it writes to this pipe, which wakes Qt.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        self._notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._on_wake)
        for number in _SIGNALS:
            signal.signal(number, self._on_signal)

    def _on_signal(self, number: int, _frame: object) -> None:
        self.was_interrupted = number == signal.SIGINT
        for each in _SIGNALS:  # A second one ends the process at once.
            signal.signal(each, signal.SIG_DFL)

    def _on_wake(self) -> None:
        self._notifier.setEnabled(False)
        self._quit()
