"""Upgrading, restoring and recovering. Each changes everything or nothing.

They take time, so the app does them on another thread, while its store is paused.
"""

from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection

from trainer.i18n import Message
from trainer.learning.clock import Clock
from trainer.reporting import Report, stage, unreported
from trainer.storage import schema
from trainer.storage.backup_folder import Occasion, make_backup
from trainer.storage.backups import read_backup, read_backup_settings
from trainer.storage.database import Snapshot
from trainer.storage.evidence_cache import rebuild_all
from trainer.storage.folder import DataFolder, replacing, set_aside
from trainer.storage.health import remove_marker
from trainer.storage.learners import is_unnamed, recognise, stored_names
from trainer.storage.merge import merge_learner
from trainer.storage.salvage import read_or_salvage
from trainer.storage.settings import format_settings, read_settings, write_settings
from trainer.storage.sqlite_files import (
    closed_on_error,
    copy,
    leave_write_ahead_log,
    open_to_read,
    open_to_write,
    transaction,
)
from trainer.storage.storage_errors import FILE_ERRORS, DamagedFileError, explained, is_damage

_CANNOT_RESTORE = Message("Cannot restore the backup: {reason}.")


def upgrade(
    file: Connection, folder: DataFolder, clock: Clock, report: Report = unreported
) -> None:
    """Bring the live database from an earlier version up to this one, after a backup."""
    day = clock.today()
    backup = make_backup(file, Occasion.BEFORE_UPGRADE, folder, day, stage(report, 0, 0.2))
    try:
        leave_write_ahead_log(file)
        schema.migrate(file, then=lambda: rebuild_all(file, clock.now(), stage(report, 0.2, 1)))
    except BaseException:
        backup.unlink()  # The next try makes its own, and they must not fill the disk.
        raise
    folder.make_private()


def open_upgraded(folder: DataFolder, clock: Clock, report: Report) -> Connection:
    with closed_on_error(open_to_write(folder)) as live:
        if schema.is_outdated(live):
            upgrade(live, folder, clock, report)
    return live


def restore(
    folder: DataFolder, file: Path, clock: Clock, report: Report = unreported
) -> Path | None:
    """Replace the stored data, and return where what it replaced now is, if there was any."""
    with explained(file, _CANNOT_RESTORE), ExitStack() as stack:
        backup, settings = read_backup(file, stage(report, 0, 0.3))
        database = stack.enter_context(closing(backup.connection))
        with transaction(database):
            rebuild_all(database, clock.now(), stage(report, 0.3, 0.6))
        settings_damaged = _settings_are_damaged(folder)
        kept = _keep_history(folder, clock, stage(report, 0.6, 0.9))
        if settings is not None:
            if settings_damaged:
                set_aside(folder.settings)
            # Written first and put in place last, so that a full disk changes neither file.
            draft = stack.enter_context(replacing(folder.settings, private=True))
            draft.write_text(format_settings(settings), encoding="utf-8")
        _replace_history(folder, database, stage(report, 0.9, 1))
    if settings is not None:
        remove_marker(folder.settings)
    return kept


def recover(
    folder: DataFolder, files: list[Path], clock: Clock, report: Report = unreported
) -> dict[Path, int]:
    """Put together all that reads in these files, newest first, and the history begun since.

    Return how many rows could not be read in each file that could be read at all.
    """
    with explained(folder.database, _CANNOT_RESTORE), ExitStack() as stack:
        sources, lost = [], {}
        for file in files:
            with suppress(DamagedFileError):
                source, lost[file] = read_or_salvage(file, stage(report, 0, 0.3))
                sources.append(stack.enter_context(closing(source.connection)))
        if not sources:
            raise DamagedFileError(files[0])
        whole, *others = (
            *sources,
            stack.enter_context(closing(Snapshot.of(folder.database).connection)),
        )
        with transaction(whole):
            for other in others:
                for name in stored_names(other):
                    # They are all this computer's, so a name is enough where nothing else tells.
                    target = recognise(other, name, whole) or name
                    if is_unnamed(target) and name not in stored_names(whole):
                        # Salvage could not read the name.
                        whole.execute("UPDATE learners SET name = ? WHERE name = ?", (name, target))
                        target = name
                    merge_learner(other, name, whole, target, stage(report, 0.3, 0.5))
            rebuild_all(whole, clock.now(), stage(report, 0.5, 0.9))
        _replace_history(folder, whole, stage(report, 0.9, 1))
    return lost


def restore_settings(folder: DataFolder, file: Path) -> None:
    """Take just the settings from a backup."""
    with explained(file, _CANNOT_RESTORE), closing(open_to_read(file)) as backup:
        if _settings_are_damaged(folder):
            set_aside(folder.settings)
        write_settings(folder.settings, read_backup_settings(backup, file) or {})


def _settings_are_damaged(folder: DataFolder) -> bool:
    """Raises for settings of a newer version, which must not be replaced."""
    try:
        read_settings(folder.settings)
    except DamagedFileError:
        return True
    return False


def _keep_history(folder: DataFolder, clock: Clock, report: Report) -> Path | None:
    """Back the live database up or, if it is damaged, set it aside."""
    if not folder.database.exists() and not folder.settings.exists():
        return None
    try:
        with closing(open_to_write(folder)) as live:
            return make_backup(live, Occasion.BEFORE_RESTORE, folder, clock.today(), report)
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
    return set_aside(folder.database)


def _replace_history(folder: DataFolder, database: Connection, report: Report) -> None:
    with closing(open_to_write(folder)) as live:
        leave_write_ahead_log(live)
        copy(database, live, report)
    folder.make_private()
    remove_marker(folder.database)
