"""Exporting answers and the class table as CSV."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TextIO

from PySide6.QtWidgets import QWidget

from trainer.i18n import Message, tr
from trainer.reporting import Report, stage
from trainer.storage.database import Snapshot
from trainer.storage.export import csv_file, write_class_csv, write_csv
from trainer.storage.integrity import checked
from trainer.storage.learners import shown_learner
from trainer.storage.preferences import TARGET_MS
from trainer.storage.roster import read_class
from trainer.ui.data.operation import Operation
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.files import save_as
from trainer.ui.kit.services import Services


def export_csv(services: Services, parent: QWidget) -> None:
    name = services.store.learners.current
    done = Message("Every answer of {name} is in {file}.", name=shown_learner(name))
    _export(services, parent, "baccarat-scores", partial(write_csv, [name]), done)


def export_class(services: Services, parent: QWidget) -> None:
    write = partial(write_csv, services.store.learners.names())
    done = Message("Every answer of every learner is in {file}.")
    _export(services, parent, "baccarat-class-answers", write, done)


def export_class_table(services: Services, parent: QWidget) -> None:
    names, now = services.store.learners.names(), services.clock.now()
    pace = services.get(TARGET_MS)

    def write(snapshot: Snapshot, out: TextIO, _report: Report) -> None:
        write_class_csv(read_class(snapshot, names, now, pace), out)

    _export(services, parent, "baccarat-class", write, Message("The class table is in {file}."))


def _export(
    services: Services,
    parent: QWidget,
    stem: str,
    write: Callable[[Snapshot, TextIO, Report], None],
    done: Message,
) -> None:
    store, window = services.store, parent.window()

    def work(file: Path, report: Report) -> str:
        with (
            csv_file(store.folder, file) as out,
            checked(store.snapshot(stage(report, 0, 0.1)), stage(report, 0.1, 0.3)) as snapshot,
        ):
            write(snapshot, out, stage(report, 0.3, 1))
        return done.format(file=file)

    def start(file: Path) -> None:
        title, failure = tr("Exporting"), tr("Not exported")
        say = partial(tell, window, tr("Exported"))
        Operation(title, partial(work, file), say, failure, writes=file).start(services, window)

    save_as(parent, tr("Export"), f"{stem}-{store.today()}.csv", tr("CSV files (*.csv)"), start)
