"""Upgrading, restoring and deleting. Each backs up first, and changes everything or nothing.

They take time, so the app does them on another thread, while its store is released.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from trainer.i18n import Message
from trainer.reporting import Report, stage, unreported
from trainer.storage import schema
from trainer.storage.backups import Occasion, make_backup, read_backup_settings, unpacked
from trainer.storage.database import commit
from trainer.storage.evidence_cache import rebuild_all
from trainer.storage.folder import DataFolder, replacing, set_aside
from trainer.storage.health import remove_marker
from trainer.storage.settings import format_settings, read_settings, write_settings
from trainer.storage.sqlite_files import (
    closed_on_error,
    copy,
    open_exclusively,
    open_to_read,
    open_to_write,
)
from trainer.storage.storage_errors import FILE_ERRORS, DamagedFileError, explained, is_damage

_CANNOT_RESTORE = Message("Cannot restore the backup: {reason}.")


def upgrade(file: Connection, folder: DataFolder, today: date, report: Report = unreported) -> None:
    """Bring the live database from an earlier version up to this one."""
    backup = make_backup(file, Occasion.BEFORE_UPGRADE, folder, today, stage(report, 0, 0.2))
    try:
        schema.migrate(file, then=lambda: rebuild_all(file, stage(report, 0.2, 1)))
    except BaseException:
        backup.unlink()  # The next try makes its own, and they must not fill the disk.
        raise


def upgrade_folder(folder: DataFolder, today: date, report: Report) -> None:
    """Upgrade before the store opens. The store meets any trouble again, and reports it."""
    with suppress(*FILE_ERRORS), closing(open_to_write(folder.database)) as file:
        upgrade(file, folder, today, report)


def delete(
    folder: DataFolder,
    erase: Callable[[Connection, str], None],
    name: str,
    today: date,
    report: Report = unreported,
) -> Path:
    """Erase a learner, or their history, and return the backup that still has it."""
    failure = Message("The data folder cannot be written, so nothing was deleted: {reason}.")
    with explained(folder.database, failure), closing(open_to_write(folder.database)) as live:
        backup = make_backup(live, Occasion.BEFORE_DELETE, folder, today, stage(report, 0, 0.7))
        commit(live, lambda connection: erase(connection, name))
    return backup


def restore(
    folder: DataFolder,
    file: Path,
    today: date,
    report: Report = unreported,
    *,
    settings_too: bool = True,
) -> Path | None:
    """Replace the stored data, and return where what it replaced now is, if there was any."""
    with (
        explained(file, _CANNOT_RESTORE),
        unpacked(file, folder, stage(report, 0, 0.3)) as (database, settings),
        ExitStack() as stack,
    ):
        commit(database, lambda _: rebuild_all(database, stage(report, 0.3, 0.6)))
        settings_damaged = _settings_are_damaged(folder)
        live, kept = _lock_and_keep(folder, today, stage(report, 0.6, 0.9))
        stack.callback(live.close)
        settings_too = settings_too and settings is not None
        if settings_too:
            if settings_damaged:
                set_aside(folder.settings)
            # Written first and put in place last, so that a full disk changes neither file.
            draft = stack.enter_context(replacing(folder.settings))
            draft.write_text(format_settings(settings or {}), encoding="utf-8")
        copy(database, live, stage(report, 0.9, 1))
    remove_marker(folder.database)
    if settings_too:
        remove_marker(folder.settings)
    return kept


def restore_settings(folder: DataFolder, file: Path) -> None:
    """Take just the settings from a backup. The store may stay open, and then reloads them."""
    with explained(file, _CANNOT_RESTORE), closing(open_to_read(file)) as backup:
        if _settings_are_damaged(folder):
            set_aside(folder.settings)
        write_settings(folder.settings, read_backup_settings(backup, file) or {})
    remove_marker(folder.settings)


def _settings_are_damaged(folder: DataFolder) -> bool:
    """Raises for settings of a newer version, which must not be replaced."""
    try:
        read_settings(folder.settings)
    except DamagedFileError:
        return True
    return False


def _lock_and_keep(
    folder: DataFolder, today: date, report: Report
) -> tuple[Connection, Path | None]:
    """Lock the live database against all others, and back it up or, if damaged, set it aside."""
    is_unused = not folder.database.exists() and not folder.settings.exists()
    try:
        with closed_on_error(open_exclusively(folder.database)) as live:
            if is_unused:
                return live, None
            return live, make_backup(live, Occasion.BEFORE_RESTORE, folder, today, report)
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
    kept = set_aside(folder.database)
    return open_exclusively(folder.database), kept
