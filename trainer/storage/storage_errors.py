"""What goes wrong with stored data, and how to tell damage from a failure that may pass."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.engine.errors import InputError
from trainer.i18n import Message, tr

DATABASE_NAME = "history.sqlite3"

NONSENSE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)
"""What decoding a stored value raises when the value makes no sense."""


class StorageError(InputError):
    """A file that cannot be read or written."""


class DamagedFileError(StorageError):
    """A file that does not hold what it should."""

    def __init__(self, file: object) -> None:
        super().__init__(tr("{file} is damaged, or is not a Baccarat Trainer file.", file=file))
        self.file = file


class NewerVersionError(StorageError):
    """A file that a later version of the program wrote."""

    def __init__(self, file: object) -> None:
        super().__init__(
            tr("{file} is from a newer version of Baccarat Trainer. Update to use it.", file=file)
        )


# A garbled table name makes SQLite's own message undecodable.
FILE_ERRORS = (sqlite3.Error, OSError, StorageError, UnicodeDecodeError)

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
    """Whether what the file holds is at fault."""
    return (
        isinstance(error, DamagedFileError | UnicodeDecodeError)
        or _code(error) in _DAMAGE
        # Garbled text and a garbled header have no code of their own.
        or str(error).lower().startswith(("could not decode to utf-8", "unsupported file format"))
    )


def is_busy(error: Exception) -> bool:
    return isinstance(error, BlockingIOError) or _code(error) == sqlite3.SQLITE_BUSY


def is_outage(error: Exception) -> bool:
    """Whether the disk, the folder or another program is at fault, which may pass."""
    return isinstance(error, OSError) or _code(error) in _OUTSIDE_CAUSES


@contextmanager
def explained(path: Path, failure: Message | None = None) -> Iterator[None]:
    """Turn what SQLite and the system raise into an error for the user.

    `path` is the file that is read. `failure` has a placeholder for the `reason`.
    """
    failure = failure or Message("Cannot read {file}: {reason}.", file=path)
    try:
        yield
    except FILE_ERRORS as error:
        if isinstance(error, StorageError):
            raise
        if is_damage(error):
            raise DamagedFileError(path) from error
        if is_outage(error):
            raise StorageError(failure.format(reason=cause(error))) from error
        raise


@contextmanager
def decoding_rows() -> Iterator[None]:
    """A row that makes no sense is damage, even where SQLite sees none."""
    try:
        yield
    except NONSENSE as error:
        raise DamagedFileError(DATABASE_NAME) from error


def cause(error: Exception) -> str:
    """The system's own words for a failure, without its number and path."""
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
