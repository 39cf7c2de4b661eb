"""Everything in one data folder, as the app uses it."""

from contextlib import ExitStack, suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TYPE_CHECKING

from trainer.i18n import tr
from trainer.learning.clock import SYSTEM_CLOCK, Clock
from trainer.reporting import Report, unreported
from trainer.storage.database import Database, Snapshot
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health, Trouble
from trainer.storage.learners import Learners, LearnerValues
from trainer.storage.settings import Settings
from trainer.storage.sqlite_files import lock_folder
from trainer.storage.storage_errors import FILE_ERRORS, NewerVersionError, StorageError, is_damage
from trainer.text.names import clean_name

if TYPE_CHECKING:
    from trainer.storage.archive import Archive
    from trainer.storage.history import History

# A larger history is backed up only as the day's first start finds it, so that closing is quick.
_LARGEST_BACKED_UP_ON_CLOSING = 20 * 2**20


class Store:
    """An open data folder. A bad disk or file raises nothing here: `health` says what is wrong."""

    def __init__(self, folder: DataFolder, clock: Clock) -> None:
        self.folder, self.clock = folder, clock
        self._held = ExitStack()
        with suppress(*FILE_ERRORS):
            self._held.enter_context(lock_folder(folder, alone=False))
        self.health = Health(folder.database, folder.settings)
        self.settings = Settings(folder.settings, self.health)
        self.database = Database(folder, self.health, self._upgrade)
        self.learners = Learners(self.database)
        self.learner_values = LearnerValues(self.database, self.learners)
        self.long_work = RLock()
        """Held by the check, and by work that changes the whole history or its backups."""

    @classmethod
    def open(
        cls, data_dir: Path | None, profile: str | None = None, clock: Clock = SYSTEM_CLOCK
    ) -> "Store":
        """A profile that does not exist yet is added."""
        name = None if profile is None else clean_name(profile)
        store = cls(DataFolder.at(data_dir), clock)
        if name:
            store.learners.switch(name)
        return store

    # Imports within methods keep their modules out of the way of the first paint.

    @property
    def history(self) -> "History":
        """The history of the learner who is the current one now."""
        from trainer.storage.history import History

        return History(self.database, self.learners.current, self.clock.now())

    @cached_property
    def archive(self) -> "Archive":
        from trainer.storage.archive import Archive

        return Archive(self.database, self.learners)

    def today(self) -> date:
        return self.clock.today()

    def check_and_back_up(self, report: Report = unreported, *, again: bool = False) -> None:
        """Look for damage, and make today's backup unless it is made. Any thread may call this.

        Nothing is backed up while there is trouble, or it would push good backups out.
        """
        from trainer.storage.backup_folder import check_and_back_up

        with self.long_work:
            day = None if self.health.has_trouble else self.today()
            try:
                check_and_back_up(self.folder, day, report, again=again)
            except FILE_ERRORS as error:
                if is_damage(error):
                    self.database.report_damage()

    def snapshot(self, report: Report = unreported) -> Snapshot:
        """The data as it is now, with any that could not be saved. Any thread may call this."""
        self._refuse_newer()
        return self.database.snapshot(report)

    def pause(self) -> None:
        """Let go of the history until `resume`, so that another thread can change all of it."""
        self.save()
        self._refuse_newer()
        if reason := self.health.failure:
            raise StorageError(tr("The data folder cannot be written: {reason}.", reason=reason))
        self.database.pause()

    def resume(self, *, replaced: bool = False) -> None:
        """Say `replaced` after a restore, or once the current learner has been removed."""
        self.database.resume(replaced=replaced)
        if replaced:
            self.learners.reload()
            self.settings.reload()
            self.health.reload()

    def save(self) -> None:
        """Save whatever is waiting."""
        self.database.save()
        self.settings.save()

    def close(self, *, back_up: bool = False) -> None:
        """With `back_up`, what has changed since the start goes into today's backup."""
        with self.long_work, self._held:
            self.save()
            if back_up and (self.database.changed or self.settings.changed):
                with suppress(OSError):
                    if self.folder.database.stat().st_size <= _LARGEST_BACKED_UP_ON_CLOSING:
                        self.check_and_back_up(again=True)
            self.database.close()

    def _refuse_newer(self) -> None:
        for notice in self.health.notices:
            if notice.trouble is Trouble.NEWER:
                raise NewerVersionError(notice.file)

    def _upgrade(self, file: Connection) -> None:
        from trainer.storage.maintenance import upgrade

        upgrade(file, self.folder, self.clock)
