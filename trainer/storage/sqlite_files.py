"""Opening and checking SQLite files without harming them."""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from trainer.storage import schema
from trainer.storage.errors import DamagedFileError, NewerVersionError
from trainer.storage.folder import replacing, set_aside, with_companions

# Short, because the interface waits. A write that gives up is kept and tried again.
BUSY_SECONDS = 0.1

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_OUTSIDE_CAUSES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return (
        isinstance(error, DamagedFileError)
        or _code(error) in _DAMAGE
        # Garbled text is reported by Python, so it has no code.
        or str(error).startswith("Could not decode to UTF-8")
    )


def is_outage(error: Exception) -> bool:
    """Whether the disk, the folder or another program is at fault, which may pass."""
    return isinstance(error, OSError) or _code(error) in _OUTSIDE_CAUSES


def connect(path: Path, options: str = "mode=rw") -> Connection:
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)


def in_memory(source: Connection | None = None) -> Connection:
    """A database of this version that is on no disk: empty, or a copy."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if source:
            source.backup(connection)
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(path: Path) -> Connection:
    """Open a database of this or an earlier version. Its cost does not grow with the file."""
    # SQLite takes an empty file for a new database, and deletes the log beside it.
    if path.stat().st_size == 0:
        raise DamagedFileError(f"{path} is empty.")
    _, log, *_ = with_companions(path)
    # With no log, nobody has the file open. This way needs no room and no right to write.
    connection = connect(path, "mode=ro" if log.exists() else "immutable=1")
    try:
        _identify(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _identify(connection: Connection, path: Path) -> None:
    version = schema.version_of(connection)
    if version > schema.latest_version():
        raise NewerVersionError(f"{path} is from a newer version of Baccarat Trainer.")
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != schema.APPLICATION_ID or version < 1:
        raise DamagedFileError(f"{path} is not a Baccarat Trainer file.")
    connection.execute("SELECT count(*) FROM learners").fetchone()


def open_to_write(path: Path) -> Connection:
    """Open the live database, creating or upgrading it if need be."""
    if not path.exists():
        _create(path)
    open_to_read(path).close()
    connection = connect(path)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit then survives a kill without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _create(path: Path) -> None:
    """The file appears whole, so an empty one can only be a damaged one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if any(companion.exists() for companion in with_companions(path)):
        set_aside(path)
    with replacing(path) as draft, closing(connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")
        schema.migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")
