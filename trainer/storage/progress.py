"""Values that belong to a learner, such as chips and lessons passed."""

import json
from typing import TypeVar

from trainer.storage.database import Sql
from trainer.storage.learners import LEARNER_ID, Learners, enrol
from trainer.storage.settings import Setting

T = TypeVar("T")


class Progress:
    """Like `Settings`, but for the current learner. Each change is committed at once."""

    def __init__(self, database: Sql, learners: Learners) -> None:
        self._database = database
        self._learners = learners

    def get(self, setting: Setting[T]) -> T:
        rows = self._database.read(
            f"SELECT value FROM progress WHERE learner = {LEARNER_ID} AND key = :key",
            {"learner": self._learners.current, "key": setting.key},
        )
        try:
            return setting.decode(json.loads(rows[0][0])) if rows else setting.default
        except (ValueError, TypeError):
            return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        learner, stored = self._learners.current, json.dumps(setting.encode(value))
        self._database.write(
            lambda connection: connection.execute(
                "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)",
                (enrol(connection, learner), setting.key, stored),
            )
        )
