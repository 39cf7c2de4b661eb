"""Running long work on the stored data off the interface thread, and showing how it ended."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.reporting import Report
from trainer.storage.database import Snapshot
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.progress_dialog import run_job, running_jobs
from trainer.ui.kit.services import Services

Titles = tuple[str, str, str]
"""For the dialog while the work runs, once it is done, and if it fails."""


def write_file(
    services: Services,
    window: QWidget,
    titles: Titles,
    write: Callable[[Snapshot, Path, Report], str],
    file: Path,
) -> None:
    """Write the data as it is now to a file, while the learner carries on.

    `write` returns the words that say it is done.
    """
    snapshot, (working, success, failure) = services.store.snapshot(), titles

    def work(report: Report) -> str:
        with closing(snapshot):
            return write(snapshot, file, report)

    run_job(
        window,
        working,
        work,
        partial(tell, window, success),
        failure=failure,
        not_done=services.store.backups.start_check,
        note=tr("You can keep using the app while {file} is written.", file=file.name),
        modal=False,
    )


def change_data(
    services: Services,
    window: QWidget,
    titles: Titles,
    change: Callable[[Report], str],
    *,
    replaces: bool = False,
) -> None:
    """Change the whole database. The pages hear of it only if it succeeds.

    If it `replaces` the current learner's data, what the pages still hold is not saved into it.
    """
    store, (working, success, failure) = services.store, titles
    try:
        if jobs := running_jobs():
            raise InputError(
                tr("“{job}” has not finished. Try again when it has.", job=jobs[0].windowTitle())
            )
        store.release()
    except InputError as error:
        tell(window, failure, str(error))
        return

    def work(report: Report) -> str:
        store.backups.wait()
        return change(report)

    def done(message: str) -> None:
        with services.replacing_data():
            store.reconnect(replaced=replaces)
        tell(window, success, message)

    def not_done() -> None:
        store.reconnect()
        store.backups.start_check()

    run_job(window, working, work, done, failure=failure, not_done=not_done)
