"""`backup`: every learner's data and the settings, or one learner's data, in one file."""

import argparse
from contextlib import closing
from pathlib import Path

from trainer.cli.options import add_data_dir, add_json
from trainer.cli.output import print_json, progress, warn_of_earlier_damage
from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.reporting import stage
from trainer.storage.backups import save_backup
from trainer.storage.database import Snapshot
from trainer.storage.folder import DataFolder
from trainer.storage.learners import Learners
from trainer.storage.settings import read_settings
from trainer.storage.storage_errors import explained


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write")
    parser.add_argument("--only", metavar="NAME", help="back up this learner alone")
    add_json(parser)
    add_data_dir(parser)


def run(arguments: argparse.Namespace) -> None:
    folder, only = DataFolder.at(arguments.data_dir), arguments.only
    if not folder.database.exists():
        raise InputError(tr("{folder} has no history to back up.", folder=folder.path))
    with (
        explained(folder.database),
        progress(tr("Backing up")) as report,
        closing(Snapshot.of(folder.database, stage(report, 0, 0.2))) as snapshot,
    ):
        contents = (
            read_settings(folder.settings) if only is None else Learners(snapshot).named(only)
        )
        save_backup(snapshot.connection, contents, folder, arguments.file, stage(report, 0.2, 1))
    warn_of_earlier_damage(folder)
    if arguments.json:
        print_json({"backup": str(arguments.file)})
    else:
        print(tr("Backed up to {file}", file=arguments.file))
