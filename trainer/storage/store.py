"""Everything in one data folder, as the app uses it."""

from datetime import date
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from trainer.i18n import tr
from trainer.learning.clock import SYSTEM_CLOCK, Clock
from trainer.storage.database import Database, Snapshot
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health, Trouble
from trainer.storage.learners import Learners, LearnerValues, clean_name
from trainer.storage.settings import Settings
from trainer.storage.storage_errors import NewerVersionError, StorageError

if TYPE_CHECKING:
    from trainer.storage.archive import Archive
    from trainer.storage.backups import Backups
    from trainer.storage.history import History


class Store:
    """An open data folder. A bad disk or file raises nothing here: `health` says what is wrong."""

    def __init__(self, folder: DataFolder, clock: Clock) -> None:
        self.folder = folder
        self._clock = clock
        self.health = Health(folder.database, folder.settings)
        self.settings = Settings(folder.settings, self.health)
        self.database = Database(folder.database, self.health, self._upgrade)
        self.learners = Learners(self.database)
        self.learner_values = self.progress = LearnerValues(self.database, self.learners)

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

    # These three are imported on first use, which keeps them out of the way of the first paint.

    @property
    def history(self) -> "History":
        """The history of the learner who is the current one now."""
        from trainer.storage.history import History

        return History(self.database, self.learners.current)

    @cached_property
    def archive(self) -> "Archive":
        from trainer.storage.archive import Archive

        return Archive(self.database, self.learners)

    @cached_property
    def backups(self) -> "Backups":
        from trainer.storage.backups import Backups

        return Backups(self.folder, self.database, self.settings, self.today)

    def today(self) -> date:
        return self._clock.today()

    def start_automatic_backup(self) -> None:
        """Check the data and make today's backup on another thread, and again on closing."""
        self.backups.start()

    def snapshot(self) -> Snapshot:
        """The data as it is now, with any that could not be saved, for another thread to read."""
        self._refuse_newer()
        stand_in = self.database.connection if self.database.is_standing_in else None
        return Snapshot(self.folder.database, stand_in)

    def release(self) -> None:
        """Let go of the database, so that another thread can change all of it.

        That thread must first call `backups.wait`. Afterwards, call `reconnect`.
        """
        self.save()
        self._refuse_newer()
        if reason := self.health.failure:
            raise StorageError(tr("The data folder cannot be written: {reason}.", reason=reason))
        self.database.release()

    def reconnect(self, *, replaced: bool = False) -> None:
        """Say `replaced` after a restore, or once the current learner has been removed."""
        self.database.reconnect(replaced=replaced)
        if replaced:
            self.learners.reload()
            self.settings.reload()
            self.health.reload()

    def save(self) -> None:
        """Try again to save whatever is waiting."""
        self.database.save()
        self.settings.save()

    def close(self) -> None:
        self.save()
        if "backups" in vars(self):
            self.backups.close()
        self.database.close()

    def _refuse_newer(self) -> None:
        for notice in self.health.notices:
            if notice.trouble is Trouble.NEWER:
                raise NewerVersionError(notice.file)

    def _upgrade(self, file: Connection) -> None:
        from trainer.storage.maintenance import upgrade  # Most launches never need it.

        upgrade(file, self.folder, self.today())
