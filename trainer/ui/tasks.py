"""Long work off the interface thread, with progress and cancel."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal

from trainer.engine.errors import InputError

Report = Callable[[float], None]
"""Takes the share done, from 0 to 1. It is also where a cancelled task stops."""


class _CancelledError(Exception):
    pass


class Task(QObject):
    """Runs `work(report)` on a thread. Its signals arrive on the interface thread."""

    progressed = Signal(float)
    succeeded = Signal(object)
    refused = Signal(str)
    """The work raised `InputError`. Anything else is raised again on the interface thread."""
    ended = Signal()
    """Last of all, however it went."""

    _posted = Signal(object)

    def __init__(self, parent: QObject, work: Callable[[Report], object]) -> None:
        super().__init__(parent)
        self._work = work
        self._cancelled = cancelled = Event()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: cancelled.set())

    def start(self) -> None:
        Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        """From now on only `ended` is emitted."""
        self._cancelled.set()

    def _run(self) -> None:
        try:
            result = self._work(self._report)
        except Exception as error:
            result = error
        self._post(lambda: self._finish(result))

    def _report(self, share: float) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        self._post(lambda: self._show_progress(share))

    def _show_progress(self, share: float) -> None:
        if not self._cancelled.is_set():
            self.progressed.emit(share)

    def _post(self, action: Callable[[], object]) -> None:
        # Raised if the task's owner has been deleted, and then nobody is listening.
        with suppress(RuntimeError):
            self._posted.emit(action)

    def _deliver(self, action: Callable[[], object]) -> None:
        action()

    def _finish(self, result: object) -> None:
        try:
            if isinstance(result, Exception) and not isinstance(
                result, InputError | _CancelledError
            ):
                raise result
            if self._cancelled.is_set():
                return
            if isinstance(result, InputError):
                self.refused.emit(str(result))
            else:
                self.succeeded.emit(result)
        finally:
            self.ended.emit()
            self.deleteLater()
