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
from trainer.storage.folder import replacing, set_aside, with_companions
from trainer.storage.storage_errors import (
    FILE_ERRORS,
    DamagedFileError,
    NewerVersionError,
    StorageError,
    is_busy,
    is_outage,
)

# Short, because the interface waits. A write that gives up is kept and tried again.
_BUSY_SECONDS = 0.1
_PAGES_A_STEP = 1024
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def file_uri(path: PurePath) -> str:
    """SQLite refuses the `file://server/share` that `Path.as_uri` gives for a Windows share."""
    slashes = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return "file://" + quote(os.fsencode(slashes), safe="/:")


def _open(path: Path, options: str = "mode=rw") -> Connection:
    return _connect(f"{file_uri(path.absolute())}?{options}")


def _connect(uri: str) -> Connection:
    # A connection may be handed to a worker thread, but two threads never use it at once.
    return sqlite3.connect(
        uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


@contextmanager
def closed_on_error(connection: Connection) -> Iterator[Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def scratch_database(source: Connection | None = None, *, on_disk: bool = False) -> Connection:
    """A database of this version, empty or a copy, that is gone once it is closed."""
    with closed_on_error(_connect("" if on_disk else ":memory:")) as connection:
        if source:
            copy(source, connection)
        schema.migrate(connection)
    return connection


def copy(source: Connection, target: Connection, report: Report = unreported) -> None:
    """Copy a whole database as it is at one moment, its log included, in one transaction."""

    def after_step(status: int, remaining: int, total: int) -> None:
        # Python would otherwise wait for ever.
        if status == sqlite3.SQLITE_BUSY:
            raise BlockingIOError(tr("another program is using the database"))
        if remaining:
            report(1 - remaining / total)

    # Outside a read, each write to the source would start the copy again.
    with closing(source.execute("SELECT 1 FROM sqlite_master")):
        source.backup(target, pages=_PAGES_A_STEP, progress=after_step)


def open_to_read(path: Path) -> Connection:
    """Open a database of this or an earlier version. The cost does not grow with the file."""
    # SQLite takes an empty file for a new database, and deletes the log beside it.
    if path.stat().st_size == 0:
        raise DamagedFileError(path)
    _, log, *_ = with_companions(path)
    if not log.exists():
        # This way needs neither room nor the right to write.
        return _checked(_open(path, "immutable=1"), path)
    with _suppress_outage():
        return _checked(_open(path, "mode=ro"), path)
    # The log's index file cannot be made, so nothing is writing. In this mode it is kept in memory.
    connection = _open(path, f"mode=ro&vfs={_NO_LOCKS}")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return _checked(connection, path)


def is_of_an_earlier_version(path: Path) -> bool:
    with suppress(*FILE_ERRORS), closing(open_to_read(path)) as file:
        return schema.is_outdated(file)
    return False


def open_beside_writer(path: Path) -> Connection:
    """Open the live database to read it, safe from an app that may be writing or about to."""
    open_to_read(path).close()
    if os.access(path, os.W_OK):
        with _suppress_outage():
            return _checked(_open(path), path)
    return open_to_read(path)


def open_to_write(path: Path) -> Connection:
    """Open the live database, creating it if need be. Each commit waits for the disk."""
    if not path.exists():
        _create(path)
    open_to_read(path).close()
    if not os.access(path, os.W_OK):
        # SQLite would open it anyway, and leave a read-only log that blocks later writes.
        raise PermissionError(tr("{file} is read-only", file=path.name))
    with closed_on_error(_open(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, go past the drive's own cache.
        connection.execute("PRAGMA foreign_keys = ON")
        schema.version_of(connection)  # The first read takes the lock that shows it is open.
    return connection


def open_exclusively(path: Path) -> Connection:
    """Open the live database to write it, if nothing else has it open."""
    try:
        with closed_on_error(open_to_write(path)) as live:
            live.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
    except FILE_ERRORS as error:
        if is_busy(error):
            raise StorageError(
                tr(
                    "Another program has the data in {folder} open."
                    " Close Baccarat Trainer first, or restore from its menu.",
                    folder=path.parent,
                )
            ) from None
        raise
    return live


def _checked(connection: Connection, path: Path) -> Connection:
    """Close it and raise, unless it has the header and tables of a version that we can read."""
    with closed_on_error(connection):
        version = schema.version_of(connection)
        if version > schema.latest_version():
            raise NewerVersionError(path)
        is_ours = connection.execute("PRAGMA application_id").fetchone() == (schema.APPLICATION_ID,)
        if not is_ours or version < 1 or not schema.has_its_tables(connection):
            raise DamagedFileError(path)
    return connection


@contextmanager
def _suppress_outage() -> Iterator[None]:
    """Carry on if the log's index cannot be made. A locked file is still an error."""
    try:
        yield
    except sqlite3.Error as error:
        if is_busy(error) or not is_outage(error):
            raise


def _create(path: Path) -> None:
    """The file appears whole, so an empty one can only be a damaged one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if any(companion.exists() for companion in with_companions(path)):
        set_aside(path)
    with replacing(path) as draft, closing(open_draft(draft)) as connection:
        schema.migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")


def open_draft(path: Path) -> Connection:
    """Open a file that is thrown away on any failure, and so needs no journal."""
    with closed_on_error(_open(path)) as connection:
        # A copy of the live database has a log, whose shared index a network disk cannot hold.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")
    return connection
