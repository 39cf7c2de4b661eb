"""`restore`: put a backup in place of all stored data, or add its learners to that data."""

import argparse
from datetime import date
from pathlib import Path

from trainer.cli.options import add_data_dir, add_json
from trainer.cli.output import print_json, progress
from trainer.i18n import tr
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.storage.folder import DataFolder
from trainer.storage.maintenance import restore
from trainer.storage.merge import add_backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` wrote")
    parser.add_argument(
        "--add", action="store_true", help="add its learners to those here, and replace nothing"
    )
    add_json(parser)
    add_data_dir(parser)


def run(arguments: argparse.Namespace) -> None:
    folder, today = DataFolder.at(arguments.data_dir), SYSTEM_CLOCK.today()
    (_add if arguments.add else _replace)(folder, arguments.file, today, as_json=arguments.json)


def _replace(folder: DataFolder, file: Path, today: date, *, as_json: bool) -> None:
    with progress(tr("Restoring")) as report:
        kept = restore(folder, file, today, report)
    if as_json:
        print_json({"restored": str(file), "replaced": kept and str(kept)})
        return
    print(tr("Restored from {file}", file=file))
    if kept:
        print(tr("What it replaced is in {file}", file=kept))


def _add(folder: DataFolder, file: Path, today: date, *, as_json: bool) -> None:
    with progress(tr("Adding")) as report:
        added = add_backup(folder, file, today, report)
    if as_json:
        learners = [
            {
                "learner": each.known_as,
                "already_here": each.was_here,
                "answers_added": each.answers,
                "answers_left_out": each.held_by_others,
            }
            for each in added
        ]
        print_json({"added": str(file), "learners": learners})
    else:
        print(tr("Added from {file}", file=file), *(each.sentences for each in added), sep="\n")
