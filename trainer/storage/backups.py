"""Backups: writing and opening one, those in `backups/`, and the automatic ones.

A backup is one SQLite file: the database, with the settings in a table of their own.
"""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from threading import Event, Thread
from typing import NamedTuple

from trainer.i18n import Message, tr
from trainer.reporting import Report, stage, unreported
from trainer.storage import schema
from trainer.storage.database import Database
from trainer.storage.folder import DataFolder, clear_stale_drafts, drafting, replacing
from trainer.storage.integrity import check
from trainer.storage.learners import erase_learner, stored_names
from trainer.storage.settings import (
    Settings,
    Values,
    format_settings,
    parse_settings,
    read_settings,
)
from trainer.storage.sqlite_files import copy, open_beside_writer, open_draft, open_to_read
from trainer.storage.storage_errors import (
    DATABASE_NAME,
    FILE_ERRORS,
    StorageError,
    explained,
    is_damage,
)

SUFFIX = ".backup"
_DAYS_KEPT = 7
# A larger database is backed up only as the day's first start finds it, so that closing is quick.
_LARGEST_BACKED_UP_ON_CLOSING = 20 * 2**20

_log = logging.getLogger(__name__)


class Occasion(StrEnum):
    """Why a backup was made. Only automatic backups are ever deleted."""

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


def save_backup(
    source: Connection,
    contents: Values | str,
    folder: DataFolder,
    file: Path,
    report: Report = unreported,
) -> None:
    """Back up to a file that the user named.

    `contents` is the settings, for a backup of everything, or else the name of the one learner.
    """
    with explained(folder.database, Message("Cannot write {file}: {reason}.", file=file)):
        _write(source, contents, folder.checked_target(file), report)


def make_backup(
    source: Connection,
    occasion: Occasion,
    folder: DataFolder,
    day: date,
    report: Report = unreported,
) -> Path:
    """Back up everything to a new file in `backups/`."""
    number = max((backup.number for backup in list_backups(folder)), default=0) + 1
    file, settings = Backup(number, occasion, day, folder.backups).path, {}
    with suppress(StorageError, OSError):
        settings = read_settings(folder.settings)
    folder.backups.mkdir(parents=True, exist_ok=True)
    _write(source, settings, file, report)
    return file


def _write(source: Connection, contents: Values | str, target: Path, report: Report) -> None:
    """Nothing is written unless the copy proves whole."""
    with replacing(target) as draft, closing(open_draft(draft)) as backup:
        copy(source, backup, stage(report, 0, 0.2))
        backup.execute("PRAGMA journal_mode = OFF")  # The copy came with the source's mode.
        check(backup, DATABASE_NAME, stage(report, 0.2, 1))
        if isinstance(contents, str):
            _keep_only(backup, contents)
        else:
            backup.execute("CREATE TABLE settings (json TEXT NOT NULL)")
            backup.execute("INSERT INTO settings VALUES (?)", (format_settings(contents),))


def _keep_only(backup: Connection, learner: str) -> None:
    schema.migrate(backup)
    for name in stored_names(backup):
        if name != learner:
            erase_learner(backup, name)
    backup.execute("VACUUM")  # Or the others' rows would linger in the file's free pages.


def open_backup(file: Path) -> Connection:
    with explained(file):
        if file.exists() and not file.is_file():
            raise StorageError(tr("{file} is not a file.", file=file))
        return open_to_read(file)


def read_backup_settings(backup: Connection, file: Path) -> Values | None:
    """None for one learner's backup or a bare database, which may be restored too."""
    if not backup.execute(
        "SELECT 1 FROM pragma_table_info('settings') WHERE name = 'json'"
    ).fetchall():
        return None
    rows = backup.execute("SELECT CAST(json AS BLOB) FROM settings").fetchall()
    return parse_settings(b"".join(text or b"" for (text,) in rows), str(file))


@contextmanager
def unpacked(
    file: Path, folder: DataFolder, report: Report
) -> Iterator[tuple[Connection, Values | None]]:
    """Check a backup, and yield its settings and a copy of its database at this version."""
    with closing(open_backup(file)) as backup:
        with explained(file):
            check(backup, file, stage(report, 0, 0.8))
            settings = read_backup_settings(backup, file)
        folder.path.mkdir(parents=True, exist_ok=True)
        with drafting(folder.database) as draft, closing(open_draft(draft)) as database:
            copy(backup, database, stage(report, 0.8, 1))
            database.execute("DROP TABLE IF EXISTS settings")
            schema.migrate(database)
            yield database, settings


def list_backups(folder: DataFolder) -> list[Backup]:
    """The files in `backups/`, newest first."""
    found = []
    with suppress(OSError):
        for path in folder.backups.glob(f"*{SUFFIX}"):
            if name := re.fullmatch(rf"(\d+)-({'|'.join(Occasion)})-(.+)", path.stem):
                with suppress(ValueError):
                    day = date.fromisoformat(name[3])
                    found.append(Backup(int(name[1]), Occasion(name[2]), day, path.parent))
    return sorted(found, reverse=True)


class Backups:
    """Backs an open store up each day, checks it for damage, and finds a backup to recover from."""

    def __init__(
        self, folder: DataFolder, database: Database, settings: Settings, today: Callable[[], date]
    ) -> None:
        self._folder, self._database = folder, database
        self._settings, self._today = settings, today
        self._thread: Thread | None = None
        self._is_started = False
        self._closing = Event()

    def start(self) -> None:
        """Make today's backup or, if that is made, check the database. `close` makes another."""
        self._is_started = True
        for folder in (self._folder.path, self._folder.backups):
            clear_stale_drafts(folder, untouched_seconds=0)
        is_made = any(backup.day == self._today() for backup in self._automatic())
        self.start_check(back_up=not is_made and self._is_worth_backing_up())

    def start_check(self, *, back_up: bool = False) -> None:
        """Look for damage on another thread. Making a backup does that too."""
        if not self._database.is_standing_in and not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._check, args=(back_up,), name="backup")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        """Stop a check, but wait for a backup. Then back up what has changed since the start."""
        self._closing.set()
        self.wait()
        if self._is_started and (self._database.changed or self._settings.changed):
            self._is_started = False
            [(size,)] = self._database.read(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            if size <= _LARGEST_BACKED_UP_ON_CLOSING and self._is_worth_backing_up():
                self._check(back_up=True)

    def newest_good(self) -> Backup | None:
        """The newest that is whole and has settings. It reads whole files, so it takes time."""
        for backup in list_backups(self._folder):
            file = backup.path
            with suppress(StorageError), explained(file), closing(open_to_read(file)) as database:
                check(database, file)
                if read_backup_settings(database, file) is not None:
                    return backup
        return None

    def _is_worth_backing_up(self) -> bool:
        """Never what is damaged or took a damaged file's place: it would push good backups out."""
        if self._database.health.has_trouble:
            return False
        return bool(self._settings.values or self._database.read("SELECT 1 FROM learners LIMIT 1"))

    def _check(self, back_up: bool) -> None:
        try:
            with closing(open_beside_writer(self._folder.database)) as file:
                if back_up:
                    make_backup(file, Occasion.AUTOMATIC, self._folder, self._today())
                    self._rotate()
                else:
                    file.execute("BEGIN")
                    check(file, self._folder.database, self._stop_if_closing)
        except InterruptedError:
            pass
        except FILE_ERRORS as error:
            _log.warning("the automatic backup or check failed: %s", error)
            if is_damage(error):
                self._database.report_damage()

    def _stop_if_closing(self, _share: float) -> None:
        if self._closing.is_set():
            raise InterruptedError

    def _automatic(self) -> list[Backup]:
        return [each for each in list_backups(self._folder) if each.occasion is Occasion.AUTOMATIC]

    def _rotate(self) -> None:
        """Keep the newest of each of the latest days."""
        days: set[date] = set()
        for backup in self._automatic():
            if backup.day in days or len(days) == _DAYS_KEPT:
                backup.path.unlink(missing_ok=True)
            else:
                days.add(backup.day)
