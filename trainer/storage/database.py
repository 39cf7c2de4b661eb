"""The live database with its queue of waiting rows, and snapshots of it for long reads."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import Any, NamedTuple, Protocol, TypeVar

from trainer.reporting import Report, unreported
from trainer.storage import schema
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health, Notice, Trouble
from trainer.storage.sqlite_files import (
    PATIENCE,
    closed_on_error,
    open_to_read,
    open_to_write,
    temporary_copy,
    transaction,
)
from trainer.storage.storage_errors import (
    FILE_ERRORS,
    NewerVersionError,
    cause,
    decoding_rows,
    explained,
    is_damage,
    is_outage,
)

T = TypeVar("T")
Decode = Callable[[Any], object]
"""Makes a value of a row."""

_INTERFACE_PATIENCE = 0.1
"""The seconds that the interface waits for another program's lock, before rows wait instead."""


class Row(Protocol):
    """A record to store. It names its learner, since it may wait for a file with other ids."""

    def write_to(self, connection: Connection) -> object: ...


class Statement(NamedTuple):
    """A row that one SQL statement stores."""

    sql: str
    values: Any

    def write_to(self, connection: Connection) -> object:
        return connection.execute(self.sql, self.values)


def fetch(connection: Connection, sql: str, parameters: Any, into: Decode | None) -> list[Any]:
    """Give the rows, or what `into` makes of each. A row that it refuses counts as damage."""
    rows = connection.execute(sql, parameters).fetchall()
    with decoding_rows():
        return list(map(into, rows)) if into else rows


class Sql:
    """What the live database and a snapshot share."""

    def use(self, work: Callable[[Connection], T]) -> T:
        """Read, or store what can be worked out again. After a failure, `work` runs once more."""
        raise NotImplementedError

    def write(self, *rows: Row) -> None:
        raise NotImplementedError

    def save(self) -> None:
        """Commit the rows that wait, and wait for the disk."""

    def read(self, sql: str, parameters: Any = (), into: Decode | None = None) -> list[Any]:
        return self.use(lambda connection: fetch(connection, sql, parameters, into))


class Snapshot(Sql):
    """A temporary copy of a database, at this version. Reading it holds up no writer."""

    def __init__(self, path: Path, source: Connection | None, report: Report = unreported) -> None:
        self.path = path
        with closed_on_error(temporary_copy(source, report)) as self.connection:
            schema.migrate(self.connection)

    @classmethod
    def of(cls, path: Path, report: Report = unreported) -> "Snapshot":
        """A missing file gives an empty snapshot."""
        with explained(path):
            if not os.path.lexists(path):
                return cls(path, None)
            with closing(open_to_read(path)) as file:
                return cls(path, file, report)

    def use(self, work: Callable[[Connection], T]) -> T:
        return work(self.connection)

    def write(self, *rows: Row) -> None:
        with transaction(self.connection):
            for row in rows:
                row.write_to(self.connection)

    def close(self) -> None:
        self.connection.close()


class Database(Sql):
    """Rows wait in a queue until `save` has them on the disk, however long that takes.

    A read sees them all: it saves first or, if that fails, reads a snapshot with the waiting rows
    added. A damaged file is set aside and a new one begun. Any thread may read and write, in turn.
    """

    def __init__(
        self, folder: DataFolder, health: Health, upgrade: Callable[[Connection], object]
    ) -> None:
        self.health = health
        self.request_save: Callable[[], object] = self.save
        """Called after each write. The app puts the save off until it has painted."""
        self.changed = False
        self.is_unreadable = False
        """Whether reads lack what the file holds."""
        self._folder, self._path, self._upgrade = folder, folder.database, upgrade
        self._lock = RLock()
        self._waiting: list[Row] = []
        self._file: Connection | None = None
        self._snapshot: Snapshot | None = None
        self._rows_in_snapshot = 0
        self._is_damaged = self._is_paused = False
        self._patience = _INTERFACE_PATIENCE
        self.save()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting)

    def write(self, *rows: Row) -> None:
        """Queue rows. They reach the file in one commit."""
        with self._lock:
            self._waiting += rows
            self.changed = True
            self.request_save()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Make one commit of every write in a block that does not read."""
        with self._lock:
            request_save, self.request_save = self.request_save, lambda: None
            try:
                yield
            finally:
                self.request_save = request_save
                request_save()

    def save(self) -> None:
        with self._lock:
            if self._is_paused:
                return
            was_damaged = self._is_damaged
            try:
                if self._is_damaged:
                    self._close_file()
                    self.health.set_aside(self._path)
                    self._is_damaged = False
                self._file = self._file or self._open()
                self._commit(self._file)
            except FILE_ERRORS as error:
                self._note_failure(error)
                if self._is_damaged and not was_damaged:
                    self.save()
            else:
                if self._patience != _INTERFACE_PATIENCE:
                    self._patience = _INTERFACE_PATIENCE
                    self._file.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
                self._close_snapshot()
                self.health.saved(self._path)

    def use(self, work: Callable[[Connection], T]) -> T:
        with self._lock:
            # The worst case is a file that cannot be written, whose snapshot then proves damaged.
            for _ in range(2):
                if self._is_damaged or (self._file and self._waiting):
                    self.save()
                try:
                    return work(self._file or self._snapshot_with_waiting_rows())
                except FILE_ERRORS as error:
                    self._close_snapshot()
                    self._note_failure(error)
            return work(self._snapshot_with_waiting_rows())

    def snapshot(self, report: Report = unreported) -> Snapshot:
        """The data as it is now, waiting rows included."""
        self.save()
        if self._file:
            return Snapshot.of(self._path, report)
        return self.use(lambda connection: Snapshot(self._path, connection, report))

    def report_damage(self) -> None:
        """Set the file aside, for damage that was found in a snapshot."""
        with self._lock:
            self._is_damaged = True
            self.save()

    def pause(self) -> None:
        """Let go of the file for other work. Until `resume`, reads are empty and rows wait."""
        with self._lock:
            self._close_file()
            self._is_paused = True

    def resume(self, *, replaced: bool = False) -> None:
        """If the data was `replaced`, the rows that waited no longer apply."""
        if replaced:
            self._waiting.clear()
            self._is_damaged = False
        self._is_paused, self.changed = False, True
        self._close_snapshot()
        self.save()

    def close(self) -> None:
        if self._waiting:
            self._close_file()
            self._patience = PATIENCE  # It is their last chance.
            self.save()
        self.pause()
        self._close_snapshot()

    def _open(self) -> Connection:
        self.health.note_if_missing(self._folder)
        with closed_on_error(open_to_write(self._folder, self._patience)) as file:
            if schema.is_outdated(file):
                self._upgrade(file)
        return file

    def _commit(self, file: Connection) -> None:
        if not self._waiting:
            return
        with transaction(file):
            for place, row in enumerate(self._waiting):
                try:
                    row.write_to(file)
                except Exception as error:
                    if not (is_outage(error) or is_damage(error)):
                        del self._waiting[place]  # A faulty row must not block the others.
                    raise
        self._waiting.clear()

    def _note_failure(self, error: Exception) -> None:
        if isinstance(error, NewerVersionError):
            self.health.post(Notice(Trouble.NEWER, self._path))
        elif is_damage(error):
            self._is_damaged = True
        elif is_outage(error):
            self._patience = 0  # Or each new try would hold the interface up.
            self.health.failed(self._path, cause(error))
        else:
            raise error
        self._close_file()

    def _snapshot_with_waiting_rows(self) -> Connection:
        if self._snapshot is None:
            if not (self._is_damaged or self._is_paused):
                with suppress(*FILE_ERRORS), closing(open_to_read(self._path, 0)) as file:
                    self._snapshot = Snapshot(self._path, file)
                self.is_unreadable = not self._snapshot and os.path.lexists(self._path)
            self._snapshot = self._snapshot or Snapshot(self._path, None)
        self._snapshot.write(*self._waiting[self._rows_in_snapshot :])
        self._rows_in_snapshot = len(self._waiting)
        return self._snapshot.connection

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _close_snapshot(self) -> None:
        if self._snapshot:
            self._snapshot.close()
        self._snapshot, self._rows_in_snapshot, self.is_unreadable = None, 0, False
