"""Adding backups to the history: who each learner in them is here, and what became of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from trainer.i18n import Message, tr, tr_plural
from trainer.learning.clock import Clock
from trainer.reporting import Report, in_stages, stage, unreported
from trainer.storage.backup_folder import Occasion, make_backup
from trainer.storage.database import Snapshot
from trainer.storage.evidence_cache import rebuild_all
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health
from trainer.storage.integrity import check
from trainer.storage.learners import FIRST_LEARNER, enrol, is_unnamed, recognise, stored_names
from trainer.storage.maintenance import open_upgraded
from trainer.storage.merge import merge_learner
from trainer.storage.salvage import read_or_salvage
from trainer.storage.sqlite_files import transaction
from trainer.storage.storage_errors import explained
from trainer.text.names import find_name, free_name


class Arrival(NamedTuple):
    """A learner in a backup."""

    file: Path
    name: str
    namesake: str | None = None
    """A learner here who has their name, but is not known to be them."""
    into: str | None = None
    """The learner here who the user says that this is."""


class Added(NamedTuple):
    """What became of one learner in a backup."""

    name: str
    known_as: str
    was_here: bool
    answers: int
    """How many were new."""
    held_by_others: int
    """How many were left out because another learner here has them."""

    def sentences(self, show: Callable[[str], str] = str) -> str:
        names = {"name": show(self.name), "known_as": show(self.known_as)}
        if self.was_here and self.name == self.known_as:
            who = tr("{name} was already here, and is taken as the same learner.", **names)
        elif self.was_here:
            who = tr("{name} is taken as the same learner as {known_as}.", **names)
        elif self.name == self.known_as:
            who = tr("{known_as} is a new learner.", **names)
        else:
            who = tr("Someone here is named {name} too, so this one is {known_as}.", **names)
        said = [
            who,
            tr_plural("{count:,} answer was added.", "{count:,} answers were added.", self.answers),
        ]
        if self.held_by_others:
            said.append(
                tr_plural(
                    "{count:,} answer was left out, because another learner here has it.",
                    "{count:,} answers were left out, because another learner here has them.",
                    self.held_by_others,
                )
            )
        return " ".join(said)


def salvage_sentence(file: Path, lost: int) -> str:
    return tr_plural(
        "{file} is damaged. {count:,} record in it could not be read, and the rest were saved.",
        "{file} is damaged. {count:,} records in it could not be read, and the rest were saved.",
        lost,
        file=file.name,
    )


def list_arrivals(
    files: Sequence[Path], report: Report = unreported, here: Connection | None = None
) -> list[Arrival]:
    """The learners in these files and, if the history `here` is given, their namesakes in it."""
    arrivals, names = [], stored_names(here) if here else []
    for backup, _ in _each_backup(files, report):
        for name in sorted(stored_names(backup.connection)):
            is_known = here and recognise(backup.connection, name, here)
            namesake = None if is_known else find_name(name, names)
            arrivals.append(Arrival(backup.path, name, namesake))
    return arrivals


def add_backups(
    folder: DataFolder, arrivals: Sequence[Arrival], clock: Clock, report: Report = unreported
) -> tuple[list[Added], dict[Path, int]]:
    """Add them all or none. Also return how many rows of each damaged file could not be read."""
    added, lost, files = [], {}, [each.file for each in arrivals]
    was_used = folder.database.exists()
    Health(folder.database).note_if_missing(folder)
    with (
        explained(folder.database, Message("Cannot add the backup: {reason}.")),
        closing(open_upgraded(folder, clock, stage(report, 0, 0.1))) as live,
    ):
        check(live, folder.database, stage(report, 0.1, 0.3))
        # Two people's runs cannot be parted again, so a learner is backed up before that risk.
        joined = {
            each.into
            for backup, _ in _each_backup([each.file for each in arrivals if each.into], unreported)
            for each in arrivals
            if each.file == backup.path
            and each.into not in (None, recognise(backup.connection, each.name, live))
        }
        for name in joined:
            make_backup(live, Occasion.BEFORE_ADD, folder, clock.today(), only=name)
        with transaction(live):
            if (
                was_used
                and not stored_names(live)
                and folder.backups not in {each.parent for each in files}
            ):
                enrol(live, FIRST_LEARNER)  # Or the app would next open as the newcomer.
            for backup, rows_lost in _each_backup(files, stage(report, 0.3, 0.7)):
                lost[backup.path] = rows_lost
                for arrival in (each for each in arrivals if each.file == backup.path):
                    added.append(_add(backup.connection, arrival, live, stage(report, 0.7, 0.7)))
            rebuild_all(live, clock.now(), stage(report, 0.7, 1))
    return added, {file: rows for file, rows in lost.items() if rows}


def _add(backup: Connection, arrival: Arrival, live: Connection, report: Report) -> Added:
    name, here = arrival.name, stored_names(live)
    known = arrival.into or recognise(backup, name, live)
    target = known or free_name(name, here)
    if known and not arrival.into and known != FIRST_LEARNER and is_unnamed(known):
        target = known if is_unnamed(name) else free_name(name, here)
        live.execute("UPDATE learners SET name = ? WHERE name = ?", (target, known))
    return Added(name, target, bool(known), *merge_learner(backup, name, live, target, report))


def _each_backup(files: Sequence[Path], report: Report) -> Iterator[tuple[Snapshot, int]]:
    for file, part in in_stages(dict.fromkeys(files), report):
        backup, lost = read_or_salvage(file, part)
        with closing(backup):
            yield backup, lost
