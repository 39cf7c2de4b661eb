"""Opening, creating and copying SQLite files without harming them."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from sqlite3 import Connection
from urllib.parse import quote

from trainer.i18n import tr
from trainer.reporting import Report, unreported
from trainer.storage import schema
from trainer.storage.folder import DataFolder, replacing, set_aside, with_companions
from trainer.storage.storage_errors import (
    FILE_ERRORS,
    DamagedFileError,
    NewerVersionError,
    is_busy,
    is_outage,
)

PATIENCE: float = 5
"""The seconds to wait for another program's lock."""

_PAGES_A_STEP = 256
_MOST_RESTARTS = 5
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"
_AS_IT_LIES = "mode=ro&immutable=1"
"""With no lock and no log. Without a mode, SQLite would create a missing file, empty."""


def file_uri(path: PurePath) -> str:
    """SQLite refuses the `file://server/share` that `Path.as_uri` gives for a Windows share."""
    slashes = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return "file://" + quote(os.fsencode(slashes), safe="/:")


def connect(path: Path | str, options: str = "mode=rw", patience: float = PATIENCE) -> Connection:
    """Open a file as it is, or one of SQLite's special names."""
    uri = path if isinstance(path, str) else f"{file_uri(path.absolute())}?{options}"
    # A connection may be handed to a worker thread, but two threads never use it at once.
    return sqlite3.connect(
        uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )


@contextmanager
def closed_on_error(connection: Connection) -> Iterator[Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def temporary_copy(source: Connection | None, report: Report = unreported) -> Connection:
    """A database that is gone once it is closed. It is in memory if the disk has no room."""
    if source:
        with _suppress_outage(), closed_on_error(connect("")) as on_disk:
            copy(source, on_disk, report)
            return on_disk
    with closed_on_error(connect(":memory:")) as in_memory:
        if source:
            copy(source, in_memory, report)
    return in_memory


def copy(source: Connection, target: Connection, report: Report = unreported) -> None:
    """Copy a whole database as it is at one moment, in one transaction.

    The source is locked for one short step at a time, and SQLite starts again if it is written
    between two. Only a copy that keeps starting again holds the lock to its end.
    """
    left, restarts = sys.maxsize, 0

    def after_step(status: int, remaining: int, total: int) -> None:
        nonlocal left, restarts
        if status == sqlite3.SQLITE_BUSY:  # Python would otherwise wait for ever.
            raise BlockingIOError(tr("another program is using the database"))
        left, restarts = remaining, restarts + (remaining >= left)
        if restarts == _MOST_RESTARTS and not source.in_transaction:
            source.executescript("BEGIN; SELECT 1 FROM sqlite_master;")
        if remaining:
            report(1 - remaining / total)

    with source:
        source.backup(target, pages=_PAGES_A_STEP, progress=after_step)


def open_to_read(path: Path, patience: float = PATIENCE) -> Connection:
    """Open a database of this or an earlier version. The cost does not grow with the file."""
    # SQLite takes an empty file for a new database, and deletes the log beside it.
    if path.stat().st_size == 0:
        raise DamagedFileError(path)
    _, log, _, journal = with_companions(path)
    # Rolling back a journal that a kill left needs the right to write. Reading a log does not.
    options = "mode=ro" if log.exists() else "mode=rw"
    if journal.exists():
        return _checked(connect(path, options, patience), path)
    with _suppress_outage():
        return _checked(connect(path, options, patience), path)
    # Versions 1 and 2 kept a write-ahead log, whose index cannot be made here, so nothing writes.
    connection = connect(path, f"mode=ro&vfs={_NO_LOCKS}" if log.exists() else _AS_IT_LIES)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # It keeps that index in memory.
    return _checked(connection, path)


def is_of_an_earlier_version(path: Path) -> bool:
    """It reads the header alone, since every launch asks."""
    with suppress(*FILE_ERRORS), closing(connect(path, _AS_IT_LIES)) as file:
        return schema.is_ours(file) and schema.is_outdated(file)
    return False


def open_to_write(folder: DataFolder, patience: float = PATIENCE) -> Connection:
    """Open the live database, creating it if need be. A commit is in the one file, and synced."""
    path = folder.database
    if not path.exists():
        _create(folder)
    open_to_read(path, patience).close()
    for place in (folder.path, path):
        if not os.access(place, os.W_OK):
            raise PermissionError(tr("{file} is read-only", file=place.name))
    with closed_on_error(connect(path, patience=patience)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        # Deleting the journal is what commits, and only EXTRA syncs that too.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, go past the drive's own cache.
        if not schema.is_outdated(connection):
            leave_write_ahead_log(connection)
    return connection


def leave_write_ahead_log(connection: Connection) -> None:
    """Move what an earlier version's log holds into the file, and use a rollback journal."""
    connection.execute("PRAGMA journal_mode = DELETE")


def open_draft(path: Path) -> Connection:
    """Open a file that is thrown away on any failure, and so needs no journal."""
    with closed_on_error(connect(path)) as connection:
        # A copy of an earlier version has a log, whose shared index a network disk cannot hold.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")
    return connection


@contextmanager
def lock_folder(folder: DataFolder, *, alone: bool) -> Iterator[None]:
    """Hold the folder, shared or `alone`. The history itself is locked only during a commit."""
    folder.create()
    if not folder.lock.exists():
        folder.lock.touch(0o600)
    if sys.platform == "win32":
        with closing(connect(folder.lock, patience=0 if alone else PATIENCE)) as lock:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.executescript("BEGIN EXCLUSIVE" if alone else "BEGIN; SELECT 1 FROM sqlite_master")
            yield
    else:
        import fcntl

        # Here SQLite's locks go once anything in the process reads the file, as a file dialog does.
        with folder.lock.open("r+b" if alone else "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
            yield


def _checked(connection: Connection, path: Path) -> Connection:
    """Close it and raise, unless it has the header and tables of a version that we can read."""
    with closed_on_error(connection):
        version = schema.version_of(connection)
        if version > schema.latest_version():
            raise NewerVersionError(path)
        if not (schema.is_ours(connection) and schema.has_its_tables(connection)):
            raise DamagedFileError(path)
    return connection


@contextmanager
def _suppress_outage() -> Iterator[None]:
    """Carry on if a file cannot be made. A locked file is still an error."""
    try:
        yield
    except sqlite3.Error as error:
        if is_busy(error) or not is_outage(error):
            raise


def _create(folder: DataFolder) -> None:
    """The file appears whole, so an empty one can only be a damaged one."""
    folder.create()
    folder.make_private()
    if any(companion.exists() for companion in with_companions(folder.database)):
        set_aside(folder.database)
    with replacing(folder.database, private=True) as draft, closing(open_draft(draft)) as file:
        schema.migrate(file)
