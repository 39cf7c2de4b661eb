"""Long work off the interface thread, with progress and cancel."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from trainer.engine.errors import InputError
from trainer.reporting import Report
from trainer.ui.kit import pacing

_STEPS = 200
"""Progress is passed on at most this often, however often the work reports it."""


class CancelledError(Exception):
    """Raised by a `Report`, to end the work that called it."""


class _Dispatcher(QObject):
    """Carries calls to the interface thread.

    It is never deleted. A worker may be, while its thread is in the middle of emitting a signal.
    """

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, action: Callable[[], object]) -> None:
        action()


_dispatcher = cache(_Dispatcher)
_EXPECTED = (InputError, CancelledError)


class _Job(Thread):
    def __init__(self, run: Callable[[], None]) -> None:
        super().__init__(target=run, daemon=True)
        self.is_cancelled = False
        self.step = -1
        self.outcome: object = None


class Worker(QObject):
    """Runs one piece of work at a time on a thread. Its signals arrive on the interface thread."""

    progressed = Signal(float)
    succeeded = Signal(object)
    refused = Signal(str)
    """The work raised `InputError`. Anything else is raised again on the interface thread."""
    ended = Signal(object)
    """Last of all, even after `cancel`. It carries what the work returned or raised."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._dispatcher = _dispatcher()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Report], object], *, after_paint: bool = False) -> None:
        """Run `work(report)`. Earlier work is stopped, and nothing more is heard of it."""
        self._job = job = _Job(lambda: self._run(job, work))
        if after_paint:  # The thread would take Python's lock from the painting.
            pacing.after_paint(self, lambda: job.start())
        else:
            job.start()

    def cancel(self) -> None:
        """From now on only `ended` is emitted."""
        if self._job is not None:
            self._job.is_cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        """Hold up the interface until the time is up, or the work has ended and said so."""
        if (job := self._job) is not None:
            job.join(seconds)
            if not job.is_alive():
                self._finish(job)

    def _run(self, job: _Job, work: Callable[[Report], object]) -> None:
        def report(share: float) -> None:
            if not self._wants(job):
                raise CancelledError
            if int(share * _STEPS) != job.step:
                job.step = int(share * _STEPS)
                self._post(lambda: self.progressed.emit(share) if self._wants(job) else None)

        try:
            job.outcome = work(report)
        except Exception as error:
            job.outcome = error
        self._post(lambda: self._finish(job))

    def _wants(self, job: _Job) -> bool:
        return job is self._job and not job.is_cancelled and isValid(self)

    def _post(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # Python is exiting.
            self._dispatcher.posted.emit(action)

    def _finish(self, job: _Job) -> None:
        if job is not self._job or not isValid(self):
            return
        self._job, outcome = None, job.outcome
        is_fault = isinstance(outcome, Exception) and not isinstance(outcome, _EXPECTED)
        if isinstance(outcome, InputError) and not job.is_cancelled:
            self.refused.emit(str(outcome))
        elif not is_fault and not job.is_cancelled:
            self.succeeded.emit(outcome)
        self.ended.emit(outcome)
        if is_fault:
            raise cast(Exception, outcome)
