"""Long work on the stored data: on a thread, with progress, a way to stop and one error path."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.reporting import Report
from trainer.storage.storage_errors import DamagedFileError
from trainer.storage.store import Store
from trainer.text.names import shown_name
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.progress_dialog import run_job, running_jobs
from trainer.ui.kit.services import Services

T = TypeVar("T")


class Effect(Enum):
    """What an operation does to the history."""

    READS = auto()
    CHANGES = auto()
    REPLACES = auto()
    """The current learner's data goes, so what the pages still hold must not be saved."""


@dataclass(frozen=True)
class Operation(Generic[T]):
    """`work` runs on a thread. Then `done` gets its result, or the user is told why it failed."""

    title: str
    work: Callable[[Report], T]
    done: Callable[[T], object]
    failure: str
    """The title over the reason."""
    effect: Effect = Effect.READS
    writes: Path | None = None
    """A file that the user named. They can go on using the app while it is written."""

    def start(self, services: Services, window: QWidget) -> None:
        store, changes = services.store, self.effect is not Effect.READS
        try:
            if changes and (jobs := running_jobs()):
                job = jobs[0].windowTitle()
                raise InputError(tr("“{job}” has not finished. Try again when it has.", job=job))
            if changes:
                store.pause()
        except InputError as error:
            tell(window, self.failure, str(error))
            return

        def done(result: T) -> None:
            if changes:
                with services.replacing_data():
                    store.resume(replaced=self.effect is Effect.REPLACES)
            self.done(result)

        def not_done() -> None:
            if changes:
                store.resume()

        note = ""
        if self.writes:
            file = shown_name(self.writes.name)
            note = tr("You can keep using the app while {file} is written.", file=file)
        run_job(
            window,
            self.title,
            partial(self._work, store),
            done,
            failure=self.failure,
            not_done=not_done,
            note=note,
            modal=not note,
        )

    def _work(self, store: Store, report: Report) -> T:
        try:
            with nullcontext() if self.effect is Effect.READS else store.long_work:
                return self.work(report)
        except DamagedFileError:
            store.check_and_back_up(report)  # If it is the history, this sets it aside.
            raise
