"""Deleting a learner or their history, and erasing a removed learner from the backups."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from trainer.i18n import Message
from trainer.reporting import Report, in_stages, unreported
from trainer.storage.backup_folder import Occasion, make_backup
from trainer.storage.backups import SUFFIX, open_backup, reading
from trainer.storage.folder import DataFolder, replacing
from trainer.storage.learners import erase_learners, recognise, stored_names
from trainer.storage.schema import columns
from trainer.storage.sqlite_files import copy, open_draft, open_to_write, transaction
from trainer.storage.storage_errors import StorageError, explained
from trainer.text.names import find_name


class Traces(NamedTuple):
    """Where a removed learner is still to be found."""

    holders: dict[Path, str]
    """Each backup that holds them, and their name in it."""
    unreadable: list[Path]
    """The damaged files, which may hold them too."""


def delete(
    folder: DataFolder,
    erase: Callable[[Connection, list[str]], None],
    name: str,
    today: date,
    report: Report = unreported,
) -> Path:
    """Erase a learner, or their history, and return a backup of them alone that still has it."""
    failure = Message("The data folder cannot be written, so nothing was deleted: {reason}.")
    with explained(folder.database, failure), closing(open_to_write(folder)) as live:
        backup = make_backup(live, Occasion.BEFORE_DELETE, folder, today, report, only=name)
        with transaction(live):
            erase(live, [name])
    return backup


def find_traces(folder: DataFolder, name: str, own_backup: Path) -> Traces:
    """Look in the data folder for the learner whom `delete` put in `own_backup`."""
    traces = Traces({}, sorted(folder.path.glob("history.damaged-*.sqlite3")))
    with closing(open_backup(own_backup)) as learner:
        for file in sorted(folder.backups.glob(f"*{SUFFIX}")):
            try:
                with reading(file) as backup:
                    if found := _name_in(backup, learner, name):
                        traces.holders[file] = found
            except StorageError:
                traces.unreadable.append(file)
    return traces


def _name_in(backup: Connection, learner: Connection, name: str) -> str | None:
    if not stored_names(learner):
        return None
    query = "SELECT name FROM learners"  # Where a backup has no identity, the name has to do.
    if columns(backup, "identities"):
        query += " WHERE id NOT IN (SELECT learner FROM identities)"
    names = [each for (each,) in backup.execute(query)]
    return recognise(learner, name, backup) or find_name(name, names)


def erase_traces(holders: dict[Path, str], report: Report = unreported) -> None:
    """Write each backup again without the learner, or delete it if it held nothing else."""
    for file, part in in_stages(holders, report):
        with explained(file, Message("Cannot write {file}: {reason}.", file=file)):
            with replacing(file, private=True) as draft, closing(open_draft(draft)) as rest:
                with closing(open_backup(file)) as backup:
                    copy(backup, rest, part)
                erase_learners(rest, [holders[file]])
                rest.execute("VACUUM")
                is_needed = columns(rest, "settings") or stored_names(rest)
            if not is_needed:
                file.unlink()
