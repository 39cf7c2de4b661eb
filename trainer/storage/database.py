"""The live database, which outlasts a bad disk or file, and snapshots of it for other threads."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import Any, TypeVar

from trainer.storage import schema
from trainer.storage.health import Health, Notice, Trouble
from trainer.storage.sqlite_files import (
    closed_on_error,
    open_beside_writer,
    open_to_read,
    open_to_write,
    scratch_database,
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

# A commit then survives a kill, though not a power cut, and holds up no frame.
_WITHOUT_WAITING = "PRAGMA synchronous = NORMAL"
_SNAPSHOT_PATIENCE_MS = 5000


def fetch(connection: Connection, sql: str, parameters: Any, into: Decode | None) -> list[Any]:
    """Give the rows, or what `into` makes of each. A row that it refuses counts as damage."""
    rows = connection.execute(sql, parameters).fetchall()
    with decoding_rows():
        return list(map(into, rows)) if into else rows


def commit(connection: Connection, change: Callable[[Connection], T]) -> T:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return change(connection)


class Sql:
    """What the live database and a snapshot share: reads and writes on a connection."""

    connection: Connection

    def read(self, sql: str, parameters: Any = (), into: Decode | None = None) -> list[Any]:
        return self.use(lambda connection: fetch(connection, sql, parameters, into))

    def use(self, work: Callable[[Connection], T]) -> T:
        """Do some reading that takes more than one query."""
        return work(self.connection)

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make a change in one transaction."""
        return self.use(lambda connection: commit(connection, change))

    def write_derived(self, change: Callable[[Connection], T]) -> T:
        """Store what can be worked out again, so that failing to save it loses nothing."""
        return self.write(change)

    def change(self, sql: str, rows: Sequence[Any]) -> None:
        """Run one statement for each row of parameters, in one transaction."""
        self.write(lambda connection: connection.executemany(sql, rows))

    def flush(self) -> None:
        """Wait for the disk, so that what is committed outlasts a power cut too."""

    def close(self) -> None:
        self.connection.close()


class Database(Sql):
    """A database that goes on working whatever happens to its file.

    While the file cannot be written, a copy in memory stands in for it and the changes wait in
    line. A damaged file is set aside and a new one begun. Any thread may read and write, in turn.
    """

    def __init__(self, path: Path, health: Health, upgrade: Callable[[Connection], object]) -> None:
        self._path = path
        self.health = health
        self._upgrade = upgrade
        self._lock = RLock()
        self._unsaved: deque[Callable[[Connection], object]] = deque()
        self._known_damaged = self._damage_reported = self._is_released = False
        self.changed = False
        self.is_unreadable = False
        """Whether the stand-in lacks what the file holds."""
        self._connect()

    def write(self, change: Callable[[Connection], T]) -> T:
        """A change may be run again later on a different file.

        So it must have no other effect, and should name its learner rather than carry an id.
        """
        with self._lock:
            result = super().write(change)
            if self.is_standing_in:
                self._unsaved.append(change)
            self.changed = True
            return result

    def write_derived(self, change: Callable[[Connection], T]) -> T:
        return super().write(change)

    def use(self, work: Callable[[Connection], T]) -> T:
        with self._lock:
            self.set_aside_if_damaged()
            # The worst case is a file that cannot be written, whose copy then proves damaged.
            for _ in range(2):
                try:
                    return work(self.connection)
                except FILE_ERRORS as error:
                    if is_damage(error):
                        self._start_afresh()
                    elif is_outage(error) and not self.is_standing_in:
                        with closing(self.connection) as file:
                            self._stand_in(error, file)
                    else:
                        raise
            return work(self.connection)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save(self) -> None:
        """Try to write the waiting changes to the file, and go back to using it."""
        with self._lock:
            if self._is_released or not self.is_standing_in:
                return
            try:
                file = self._open_and_catch_up()
            except FILE_ERRORS as error:
                self._report(error)
            else:
                self.connection.close()
                self._adopt(file)
                self.flush()

    def flush(self) -> None:
        """A checkpoint would not do: it syncs nothing while a reader holds it back.

        A commit that waits for the disk syncs the whole log, and this is the smallest commit.
        """
        with self._lock, suppress(*FILE_ERRORS):
            self.connection.execute("PRAGMA synchronous = FULL")
            try:
                self.connection.execute(f"PRAGMA user_version = {schema.latest_version()}")
            finally:
                self.connection.execute(_WITHOUT_WAITING)

    def report_damage(self) -> None:
        """Call from any thread. The file is set aside at the next read or write."""
        self._damage_reported = True
        self.health.tell_listeners()

    def release(self) -> None:
        """Let go of the file for other work. Until `reconnect`, reads are empty and writes wait."""
        self.connection.close()
        self.connection = scratch_database()
        self.is_standing_in = self._is_released = True

    def reconnect(self, *, replaced: bool = False) -> None:
        """If the data was `replaced`, the writes that waited no longer apply."""
        if replaced:
            self._unsaved.clear()
            self._damage_reported = False
        self.connection.close()
        self._is_released = False
        self.changed = True
        self._connect()

    def close(self) -> None:
        self.set_aside_if_damaged()
        if self.changed:
            self.flush()
        self.connection.close()

    def set_aside_if_damaged(self) -> None:
        with self._lock:
            if self._damage_reported and not self._is_released:
                self._start_afresh()

    def _connect(self) -> None:
        try:
            self._adopt(self._open_and_catch_up())
        except FILE_ERRORS as error:
            if is_damage(error):
                self._known_damaged = True
                self._connect()
            else:
                self._stand_in(error)

    def _open_and_catch_up(self) -> Connection:
        if self._known_damaged:
            self.health.set_aside(self._path)
            self._known_damaged = False
        with closed_on_error(open_to_write(self._path)) as file:
            if schema.is_outdated(file):
                self._upgrade(file)
            file.execute(_WITHOUT_WAITING)
            while self._unsaved:
                commit(file, self._unsaved[0])
                self._unsaved.popleft()
        return file

    def _adopt(self, file: Connection) -> None:
        self.connection = file
        self.is_standing_in = self.is_unreadable = False
        self.health.saved(self._path)

    def _start_afresh(self) -> None:
        self.connection.close()
        self._known_damaged, self._damage_reported = True, False
        self._connect()

    def _stand_in(self, error: Exception, file: Connection | None = None) -> None:
        self.connection = self._copy_in_memory(file)
        self.is_standing_in = True
        for change in self._unsaved:
            commit(self.connection, change)
        self._report(error)

    def _copy_in_memory(self, file: Connection | None) -> Connection:
        with suppress(*FILE_ERRORS):
            if file:
                return scratch_database(file)
            if not self._known_damaged:
                with closing(open_to_read(self._path)) as readable:
                    return scratch_database(readable)
        self.is_unreadable = not self._known_damaged and os.path.lexists(self._path)
        return scratch_database()

    def _report(self, error: Exception) -> None:
        if isinstance(error, NewerVersionError):
            self.health.post(Notice(Trouble.NEWER, self._path))
        elif is_damage(error):
            self._known_damaged = True
        else:
            self.health.failed(self._path, cause(error))


class Snapshot(Sql):
    """The database as it was at one moment, to read on any thread while the app may be open.

    The file is never changed: an upgrade or a rebuild goes to a temporary copy.
    """

    def __init__(self, path: Path, stand_in: Connection | None = None) -> None:
        """A `stand_in` holds work that the file lacks, and is copied instead."""
        self.path = path
        with explained(path):
            if stand_in is None:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._is_copy = stand_in is not None or not path.exists()
            if self._is_copy:
                self.connection = scratch_database(stand_in)
                return
            with closed_on_error(open_beside_writer(path)) as self.connection:
                self.connection.execute(f"PRAGMA busy_timeout = {_SNAPSHOT_PATIENCE_MS}")
                self.connection.execute("BEGIN")
                schema.version_of(self.connection)  # The first read fixes the moment.

    def write(self, change: Callable[[Connection], T]) -> T:
        self.move_to_copy()
        return super().write(change)

    def move_to_copy(self) -> None:
        """From now on use a temporary copy, upgraded to this version."""
        if not self._is_copy:
            with closing(self.connection) as file:
                self.connection, self._is_copy = scratch_database(file, on_disk=True), True
