"""The backups that the trainer makes by itself, in `backups/`."""

import re
from contextlib import closing, suppress
from datetime import date
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from trainer.reporting import Report, stage, unreported
from trainer.storage.backups import SUFFIX, is_empty, read_backup_settings, reading, write_backup
from trainer.storage.folder import DataFolder, clear_stale_drafts
from trainer.storage.integrity import check
from trainer.storage.settings import Values, read_settings
from trainer.storage.sqlite_files import open_to_read, temporary_copy
from trainer.storage.storage_errors import StorageError

_DAYS_KEPT = 7


class Occasion(StrEnum):
    """Why a backup was made. Only automatic backups are rotated."""

    AUTOMATIC = "automatic"
    BEFORE_ADD = "before-add"
    BEFORE_DAMAGE = "before-damage"
    BEFORE_DELETE = "before-delete"
    BEFORE_RESTORE = "before-restore"
    BEFORE_UPGRADE = "before-upgrade"


class Backup(NamedTuple):
    """A file in `backups/`."""

    number: int
    """Gives the order, which a clock set back would not."""
    occasion: Occasion
    day: date
    folder: Path

    @property
    def path(self) -> Path:
        return self.folder / f"{self.number:04}-{self.occasion}-{self.day}{SUFFIX}"

    def keep_permanently(self) -> None:
        """Take it out of the rotation, in case the user who declined it thinks again."""
        if self.occasion is Occasion.AUTOMATIC:
            with suppress(OSError):
                self.path.rename(self._replace(occasion=Occasion.BEFORE_DAMAGE).path)


def list_backups(folder: DataFolder) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in folder.backups.glob(f"*{SUFFIX}"):
            if name := re.fullmatch(rf"(\d+)-({'|'.join(Occasion)})-(.+)", path.stem):
                with suppress(ValueError):
                    day = date.fromisoformat(name[3])
                    found.append(Backup(int(name[1]), Occasion(name[2]), day, path.parent))
    return sorted(found, reverse=True)


def make_backup(
    source: Connection,
    occasion: Occasion,
    folder: DataFolder,
    day: date,
    report: Report = unreported,
    only: str | None = None,
) -> Path:
    """Back up everything, or `only` one learner, to a new file."""
    number = max((backup.number for backup in list_backups(folder)), default=0) + 1
    file, settings = Backup(number, occasion, day, folder.backups).path, Values()
    with suppress(StorageError, OSError):
        settings = read_settings(folder.settings)
    folder.backups.mkdir(0o700, exist_ok=True)
    write_backup(source, only or settings, file, report)
    return file


def check_and_back_up(
    folder: DataFolder, day: date | None, report: Report, *, again: bool = False
) -> None:
    """Raise if the history is damaged. Make the day's automatic backup, once or else `again`."""
    for place in (folder.path, folder.backups):
        clear_stale_drafts(place, untouched_seconds=0)
    with closing(open_to_read(folder.database)) as file:
        is_due = again or all(backup.day != day for backup in _automatic(folder))
        is_unused = is_empty(file, "learners") and not folder.settings.exists()
        if day and is_due and not is_unused:
            make_backup(file, Occasion.AUTOMATIC, folder, day, report)
            _rotate(folder)
            return
        snapshot = temporary_copy(file, stage(report, 0, 0.2))
    with closing(snapshot):
        check(snapshot, folder.database, stage(report, 0.2, 1))


def newest_good(folder: DataFolder, report: Report = unreported) -> Backup | None:
    """The newest whole backup of everything, and an empty one only if there is no other."""
    empty = None
    for backup in list_backups(folder):
        file = backup.path
        with suppress(StorageError), reading(file) as database:
            if read_backup_settings(database, file) is not None:
                check(database, file, report)
                if not is_empty(database):
                    return backup
                empty = empty or backup
    return empty


def _automatic(folder: DataFolder) -> list[Backup]:
    return [each for each in list_backups(folder) if each.occasion is Occasion.AUTOMATIC]


def _rotate(folder: DataFolder) -> None:
    """Keep the newest of each of the latest days, the newest with answers, and with any work."""
    backups, days = _automatic(folder), set[date]()
    last_good = [
        next((each for each in backups if _has_rows(each.path, *tables)), None)
        for tables in (("runs",), ())
    ]
    for backup in backups:
        if backup.day not in days and len(days) < _DAYS_KEPT:
            days.add(backup.day)
        elif backup not in last_good:
            backup.path.unlink(missing_ok=True)


def _has_rows(file: Path, *tables: str) -> bool:
    with suppress(StorageError), reading(file) as backup:
        return not is_empty(backup, *tables)
    return False
