"""Long work off the interface thread, with progress and cancel."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from trainer.engine.errors import InputError
from trainer.storage.reporting import Report

__all__ = ["CancelledError", "Report", "Task"]

_STEPS = 200
"""Progress is passed on at most this often, however often the work reports it."""


class CancelledError(Exception):
    """Raised by a `Report`, to end the work that called it."""


class _Dispatcher(QObject):
    """Carries calls to the interface thread.

    It is never deleted. A task may be, while its thread is in the middle of emitting a signal.
    """

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, action: Callable[[], object]) -> None:
        action()


_dispatcher = cache(_Dispatcher)


class Task(QObject):
    """Runs `work(report)` on a thread. Its signals arrive on the interface thread."""

    progressed = Signal(float)
    succeeded = Signal(object)
    refused = Signal(str)
    """The work raised `InputError`. Anything else is raised again on the interface thread."""
    ended = Signal()
    """Last of all, however it went."""

    def __init__(self, parent: QObject, work: Callable[[Report], object]) -> None:
        super().__init__(parent)
        self.outcome: object = None
        """What the work returned or raised, even if it was cancelled too late to obey."""
        self.has_ended = False
        self._work = work
        self._step = -1
        self._thread = Thread(target=self._run, daemon=True)
        self._cancelled = cancelled = Event()
        self._dispatcher = _dispatcher()
        self.destroyed.connect(lambda: cancelled.set())

    def start(self) -> None:
        self._thread.start()

    def wait(self, seconds: float | None = None) -> None:
        """Hold up the interface until the time is up, or the work has ended and said so."""
        self._thread.join(seconds)
        if not self._thread.is_alive():
            self._finish()

    def cancel(self) -> None:
        """From now on only `ended` is emitted."""
        self._cancelled.set()

    def _run(self) -> None:
        try:
            self.outcome = self._work(self._report)
        except Exception as error:
            self.outcome = error
        self._post(self._finish)

    def _report(self, share: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if int(share * _STEPS) != self._step:
            self._step = int(share * _STEPS)
            self._post(lambda: self._show_progress(share))

    def _show_progress(self, share: float) -> None:
        if not self._cancelled.is_set():
            self.progressed.emit(share)

    def _post(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # Python is exiting.
            self._dispatcher.posted.emit(lambda: isValid(self) and action())

    def _finish(self) -> None:
        if self.has_ended:
            return
        self.has_ended, outcome = True, self.outcome
        try:
            if isinstance(outcome, Exception) and not isinstance(
                outcome, InputError | CancelledError
            ):
                raise outcome
            if self._cancelled.is_set():
                return
            if isinstance(outcome, InputError):
                self.refused.emit(str(outcome))
            else:
                self.succeeded.emit(outcome)
        finally:
            self.ended.emit()
            self.deleteLater()
