"""`restore`: put a backup in place of all stored data, or add backups' learners to that data."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from trainer.cli.options import add_data_dir, add_json
from trainer.cli.output import print_json, progress
from trainer.engine.errors import InputError
from trainer.i18n import Message, listed, tr
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.reporting import Report, stage
from trainer.storage.adding import Added, Arrival, add_backups, list_arrivals, salvage_sentence
from trainer.storage.backups import open_backup
from trainer.storage.database import Snapshot
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health
from trainer.storage.learners import Learners
from trainer.storage.maintenance import recover, restore
from trainer.storage.sqlite_files import lock_folder
from trainer.storage.storage_errors import FILE_ERRORS, DamagedFileError, explained, is_busy
from trainer.text.names import find_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a file that `backup` wrote"
    )
    parser.add_argument(
        "--add",
        action="store_true",
        help="add the learners of one or more files to those here, and replace nothing",
    )
    parser.add_argument("--only", metavar="NAME", help="with --add, take only this learner")
    parser.add_argument(
        "--into", metavar="NAME", help="with --add, the file's one learner is this learner here"
    )
    add_json(parser)
    add_data_dir(parser)


def run(arguments: argparse.Namespace) -> None:
    folder, files = DataFolder.at(arguments.data_dir), arguments.files
    if arguments.add:
        _add(folder, arguments)
        return
    if files[1:] or arguments.only is not None or arguments.into is not None:
        raise InputError(tr("--only, --into and a second file each need --add."))
    open_backup(files[0]).close()  # What is plainly no backup makes no folder.
    with _alone_in(folder), progress(tr("Restoring")) as report:
        kept = restore(folder, files[0], SYSTEM_CLOCK, report)
    if arguments.json:
        print_json({"restored": str(files[0]), "replaced": kept and str(kept)})
        return
    print(tr("Restored from {file}", file=files[0]))
    if kept:
        print(tr("What it replaced is in {file}", file=kept))


def _add(folder: DataFolder, arguments: argparse.Namespace) -> None:
    files = [str(file) for file in arguments.files]
    with progress(tr("Adding")) as report:
        arrivals = list_arrivals(arguments.files, stage(report, 0, 0.2))
        arrivals = _chosen(folder, arrivals, arguments.only, arguments.into)
        with _alone_in(folder):
            added, lost = _add_to_what_reads(folder, arrivals, stage(report, 0.2, 1))
    if arguments.json:
        learners = [
            {
                "learner": each.known_as,
                "already_here": each.was_here,
                "answers_added": each.answers,
                "answers_left_out": each.held_by_others,
            }
            for each in added
        ]
        unreadable = sum(lost.values())
        print_json(
            {"added": files[0], "files": files, "learners": learners, "rows_unreadable": unreadable}
        )
        return
    print(tr("Added from {file}", file=listed(files)))
    for line in (*map(Added.sentences, added), *(salvage_sentence(*each) for each in lost.items())):
        print(line)


def _chosen(
    folder: DataFolder, arrivals: list[Arrival], only: str | None, into: str | None
) -> list[Arrival]:
    if only is not None:
        names = listed(each.name for each in arrivals)
        arrivals = [each for each in arrivals if find_name(only, [each.name])]
        if not arrivals:
            raise InputError(
                tr("No learner is named {name}. The learners are: {names}.", name=only, names=names)
            )
    if into is None:
        return arrivals
    if len({each.file for each in arrivals}) < len(arrivals):
        raise InputError(tr("The file has several learners. Choose one with --only."))
    with explained(folder.database), closing(Snapshot.of(folder.database)) as here:
        return [each._replace(into=Learners(here).named(into)) for each in arrivals]


def _add_to_what_reads(
    folder: DataFolder, arrivals: list[Arrival], report: Report
) -> tuple[list[Added], dict[Path, int]]:
    """If the history here is damaged, it is set aside, and what reads in it is saved first."""
    try:
        return add_backups(folder, arrivals, SYSTEM_CLOCK, report)
    except DamagedFileError as error:
        if Path(str(error.file)).name != folder.database.name:
            raise
    list_arrivals([folder.database])  # It refuses a file of which nothing reads.
    with explained(folder.database):
        kept = Health(folder.database).set_aside(folder.database)
    lost_here = recover(folder, [kept], SYSTEM_CLOCK, report)
    added, lost = add_backups(folder, arrivals, SYSTEM_CLOCK, report)
    return added, lost_here | lost


def _alone_in(folder: DataFolder) -> ExitStack:
    held = ExitStack()
    with explained(folder.lock, Message("Cannot restore the backup: {reason}.")):
        try:
            held.enter_context(lock_folder(folder, alone=True))
        except FILE_ERRORS as error:
            if not is_busy(error):
                raise
            refusal = tr(
                "Another program has the data in {folder} open."
                " Close Baccarat Trainer first, or restore from its menu.",
                folder=folder.path,
            )
            raise InputError(refusal) from None
    return held
