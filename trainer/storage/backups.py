"""Writing and reading a backup: one SQLite file, with the settings in a table of their own."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from trainer.i18n import Message, tr
from trainer.reporting import Report, stage, unreported
from trainer.storage.database import Snapshot
from trainer.storage.folder import DataFolder, replacing
from trainer.storage.integrity import check
from trainer.storage.learners import erase_learners, stored_names
from trainer.storage.schema import columns
from trainer.storage.settings import Values, format_settings, parse_settings
from trainer.storage.sqlite_files import closed_on_error, copy, open_draft, open_to_read
from trainer.storage.storage_errors import DATABASE_NAME, DamagedFileError, StorageError, explained

SUFFIX = ".backup"


def save_backup(
    source: Connection,
    contents: Values | str,
    folder: DataFolder,
    file: Path,
    report: Report = unreported,
) -> None:
    """Back up to a file that the user named. It may replace an earlier backup, and nothing else."""
    with explained(folder.database, Message("Cannot write {file}: {reason}.", file=file)):
        target = folder.checked_target(file)
        if target.exists() and target.stat().st_size:
            _refuse_to_lose(file, source)
        write_backup(source, contents, target, report)


def _refuse_to_lose(file: Path, source: Connection) -> None:
    try:
        if file.suffix == Path(DATABASE_NAME).suffix and file.name.startswith("history."):
            raise DamagedFileError(file)
        with closing(open_backup(file)) as earlier:
            if is_empty(source) and not is_empty(earlier):
                refusal = tr("The history is empty, so it will not replace {file}.", file=file)
                raise StorageError(refusal)
    except DamagedFileError:
        refusal = tr("{file} exists, and is not a backup. Choose another name.", file=file)
        raise StorageError(refusal) from None


def write_backup(source: Connection, contents: Values | str, target: Path, report: Report) -> None:
    """Nothing is written unless the copy proves whole.

    `contents` is the settings, for a backup of everything, or else the name of the one learner.
    """
    with replacing(target, private=True) as draft, closing(open_draft(draft)) as backup:
        copy(source, backup, stage(report, 0, 0.2))
        backup.execute("PRAGMA journal_mode = OFF")  # The copy came with the source's mode.
        check(backup, DATABASE_NAME, stage(report, 0.2, 1))
        if isinstance(contents, str):
            erase_learners(backup, [name for name in stored_names(backup) if name != contents])
            backup.execute("VACUUM")  # Or the others' rows would linger in the file's free pages.
        else:
            backup.execute("CREATE TABLE settings (json TEXT NOT NULL)")
            backup.execute("INSERT INTO settings VALUES (?)", (format_settings(contents),))


def open_backup(file: Path) -> Connection:
    with explained(file):
        if file.exists() and not file.is_file():
            raise StorageError(tr("{file} is not a file.", file=file))
        return open_to_read(file)


@contextmanager
def reading(file: Path) -> Iterator[Connection]:
    """Open a backup for a block in which any failure is that file's."""
    with closing(open_backup(file)) as backup, explained(file):
        yield backup


def read_backup(file: Path, report: Report = unreported) -> tuple[Snapshot, Values | None]:
    """Check a backup, and return a copy of its database at this version, and its settings."""
    with reading(file) as backup:
        check(backup, file, stage(report, 0, 0.8))
        settings = read_backup_settings(backup, file)
        snapshot = Snapshot(file, backup, stage(report, 0.8, 1))
        with closed_on_error(snapshot.connection) as database:
            database.execute("DROP TABLE IF EXISTS settings")
    return snapshot, settings


def read_backup_settings(backup: Connection, file: Path) -> Values | None:
    """None for one learner's backup or a bare database, which may be restored too."""
    if "json" not in columns(backup, "settings"):
        return None
    rows = backup.execute("SELECT CAST(json AS BLOB) FROM settings").fetchall()
    return parse_settings(b"".join(text or b"" for (text,) in rows), str(file))


def is_empty(database: Connection, *tables: str) -> bool:
    """Whether these tables, or all that hold a learner's work, have no rows."""
    return not any(
        database.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall()
        for table in tables or ("runs", "progress", "shoes", "board_coups")
    )
