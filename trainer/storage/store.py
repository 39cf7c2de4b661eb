"""Everything in one data folder."""

from pathlib import Path

from trainer.storage.database import Database
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health
from trainer.storage.learners import Learners, clean_name
from trainer.storage.progress import Progress
from trainer.storage.settings import Settings


class Store:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.health = Health()
        self.settings = Settings(folder.settings, self.health)
        self.database = Database(folder.database, self.health)
        self.learners = Learners(self.database)
        self.progress = Progress(self.database, self.learners)

    @classmethod
    def open(cls, data_dir: Path | None, profile: str | None = None) -> "Store":
        name = None if profile is None else clean_name(profile)
        store = cls(DataFolder.at(data_dir))
        store.learners.switch(name or store.learners.current)
        return store

    def close(self) -> None:
        self.database.close()
