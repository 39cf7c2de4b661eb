"""Unexpected exceptions: each is logged and shown, and the app carries on."""

import sys
import threading
import time
from contextlib import closing

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from trainer import __version__
from trainer.i18n import tr
from trainer.storage.folder import DataFolder
from trainer.storage.storage_errors import cause
from trainer.ui.kit.dialogs import tell

LARGEST_LOG = 200_000
QUIET_SECONDS = 60
"""A fault in painting or in a timer comes straight back. For this long it is not news."""

_LONGEST_SUMMARY = 300


class CrashHandler(QObject):
    """Takes over Python's hooks for exceptions that nothing caught, on any thread."""

    _raised = Signal(object)

    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self._log = folder.path / "errors.log"
        self._told_at: dict[object, float] = {}
        self._is_showing = False
        # Queued, since a dialog cannot open on another thread or in the middle of painting.
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _traceback: self._report(error)
        threading.excepthook = lambda event: self._report(event.exc_value)
        sys.unraisablehook = lambda event: self._report(event.exc_value)

    def show_fatal(self, error: Exception) -> None:
        """For a fault that leaves no window to carry on in. Returns once it has been read."""
        owner = QWidget()
        tell(owner, tr("Baccarat Trainer could not start"), self._record(error)).exec()

    def _report(self, error: BaseException | None) -> None:
        if error is None or isinstance(error, SystemExit):
            return
        fault, now = _origin(error), time.monotonic()
        told_at = self._told_at.get(fault)
        if told_at is None or (now - told_at > QUIET_SECONDS and not self._is_showing):
            self._told_at[fault] = now
            self._raised.emit(self._record(error))

    def _record(self, error: BaseException) -> str:
        """Print and log an exception, and return the words for the user."""
        from logging import makeLogRecord
        from logging.handlers import RotatingFileHandler
        from traceback import format_exception

        details = "".join(format_exception(error))
        print(details, end="", file=sys.stderr)
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S %z')}, {__version__}, {sys.platform}"
        entry = makeLogRecord({"msg": f"{heading}\n{details[:LARGEST_LOG]}"})
        where = tr("The details are in {log}.", log=self._log)
        try:
            # Closing flushes, so a full disk raises here, where `logging` would only print.
            with closing(
                RotatingFileHandler(self._log, "a", LARGEST_LOG, 1, "utf-8", errors="replace")
            ) as log:
                log.handle(entry)
        except OSError as failure:
            where = tr(
                "The details could not be written to {log}: {cause}.",
                log=self._log,
                cause=cause(failure),
            )
        summary = f"{type(error).__name__}: {error}"[:_LONGEST_SUMMARY]
        blame = tr("This is a fault in the app, not something that you did.")
        return f"{summary}\n\n{blame} {where}"

    def _show(self, words: str) -> None:
        if self._is_showing:
            return
        self._is_showing = True
        owner = QApplication.activeModalWidget() or QApplication.activeWindow() or _any_window()
        advice = tr("You can carry on. If a page misbehaves, close the app and open it again.")
        dialog = tell(owner, tr("Something went wrong"), f"{words}\n\n{advice}")
        dialog.destroyed.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._is_showing = False
        self._told_at = dict.fromkeys(list(self._told_at), time.monotonic())


def _any_window() -> QWidget:
    return max(QApplication.topLevelWidgets(), key=QWidget.isVisible)


def _origin(error: BaseException) -> object:
    """What makes two exceptions the same fault: their kind, and the lines that they came by."""
    from traceback import walk_tb

    return type(error), *((frame.f_code, line) for frame, line in walk_tb(error.__traceback__))
