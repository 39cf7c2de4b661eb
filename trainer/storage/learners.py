"""The learners who share a machine, and the values that belong to each."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.storage.database import Database, Sql, fetch
from trainer.storage.settings import Setting, bad_value
from trainer.storage.storage_errors import NONSENSE

T = TypeVar("T")

FIRST_LEARNER = "Learner"
LONGEST_NAME = 60
# Fillers and selectors that Unicode classes as letters, signs or accents, yet draw nothing.
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)

# Queries name the learner, because an id means nothing once the database has been replaced.
OF_LEARNER = "learner = (SELECT id FROM learners WHERE name = :learner)"


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > LONGEST_NAME:
        raise InputError(tr("A name can have at most {most} characters.", most=LONGEST_NAME))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InputError(tr("A name cannot hold control characters."))
    if not _name_key(name):
        raise InputError(tr("A name cannot be empty. Type at least one letter, digit or sign."))
    return name


def _name_key(name: str) -> str:
    """What shows of a name, in lower case. Names with the same key are the same learner's."""
    shown = "".join(filter(_shows, unicodedata.normalize("NFC", name)))
    is_only_accents = all(unicodedata.category(each)[0] in "MZ" for each in shown)
    return "" if is_only_accents else " ".join(shown.split()).casefold()


def _shows(character: str) -> bool:
    return unicodedata.category(character) != "Cf" and not re.match(_BLANK, character)


def find_name(name: str, known: Sequence[str]) -> str | None:
    """The known name that this one stands for, if there is one."""
    if name in known:
        return name
    return next((each for each in known if _name_key(each) == _name_key(name)), None)


def stored_names(connection: Connection) -> list[str]:
    """The learner last used comes first."""
    # Anything but text fails to strip, and so is known for damage.
    query = "SELECT name FROM learners ORDER BY last_used DESC, id"
    return fetch(connection, query, (), lambda row: str.strip(row[0]))


def erase_history(connection: Connection, name: str) -> None:
    runs = f"SELECT id FROM runs WHERE {OF_LEARNER}"
    connection.execute(f"DELETE FROM answers WHERE run IN ({runs})", {"learner": name})
    _erase(connection, name, "runs", "summaries")


def erase_learner(connection: Connection, name: str) -> None:
    erase_history(connection, name)
    _erase(connection, name, "progress", "shoes", "board_coups")
    connection.execute("DELETE FROM learners WHERE name = ?", (name,))


def _erase(connection: Connection, name: str, *tables: str) -> None:
    for table in tables:
        connection.execute(f"DELETE FROM {table} WHERE {OF_LEARNER}", {"learner": name})


def enrol(connection: Connection, name: str) -> int:
    """The learner's id, adding the learner if need be."""
    connection.execute("INSERT OR IGNORE INTO learners (name) VALUES (?)", (name,))
    row = connection.execute("SELECT id FROM learners WHERE name = ?", (name,)).fetchone()
    return int(row[0])


class Learners:
    """The learners' names, and which is the current one. Names match in any case."""

    def __init__(self, database: Sql) -> None:
        self._database = database
        self.reload()

    def reload(self) -> None:
        """Go back to the learner last used."""
        last = self._database.use(stored_names)
        self.current: str = last[0] if last else FIRST_LEARNER

    def names(self) -> list[str]:
        return sorted({*self._database.use(stored_names), self.current}, key=str.casefold)

    def find(self, name: str) -> str | None:
        """The name as it is stored, if there is such a learner."""
        return find_name(name, self.names())

    def has_practised(self) -> bool:
        """Whether the current learner has a run. Asking `History` would load the whole coach."""
        query = f"SELECT 1 FROM runs WHERE {OF_LEARNER} LIMIT 1"
        return bool(self._database.read(query, {"learner": self.current}))

    def named(self, name: str) -> str:
        """Like `find`, but there must be such a learner."""
        found = self.find(name)
        if found is None:
            names = ", ".join(self.names())
            raise InputError(
                tr("No learner is named {name}. The learners are: {names}.", name=name, names=names)
            )
        return found

    def switch(self, name: str) -> None:
        """Make a learner the current one, now and at the next start. A new name is added."""
        name = self.find(name) or clean_name(name)
        self._database.write(
            lambda connection: connection.execute(
                "UPDATE learners SET last_used = (SELECT max(last_used) + 1 FROM learners)"
                " WHERE id = ?",
                (enrol(connection, name),),
            )
        )
        self.current = name

    def rename(self, name: str) -> None:
        """Rename the current learner."""
        old, new = self.current, clean_name(name)
        self.check_free(new, renaming=True)
        self._database.write(
            lambda connection: connection.execute(
                "UPDATE OR IGNORE learners SET name = ? WHERE id = ?", (new, enrol(connection, old))
            )
        )
        self.current = new

    def check_free(self, name: str, *, renaming: bool = False) -> None:
        """Raise unless a new learner, or the current one, could take this name."""
        taken = self.find(clean_name(name))
        if taken and not (renaming and taken == self.current):
            raise InputError(tr("There is already a learner named {name}.", name=taken))


class LearnerValues:
    """Like `Settings`, but for the current learner: chips, lessons passed and so on."""

    def __init__(self, database: Database, learners: Learners) -> None:
        self._database = database
        self._learners = learners

    def get(self, setting: Setting[T]) -> T:
        rows = self._database.read(
            f"SELECT value FROM progress WHERE {OF_LEARNER} AND key = :key",
            {"learner": self._learners.current, "key": setting.key},
        )
        if rows:
            with suppress(*NONSENSE):
                return setting.decode(json.loads(rows[0][0]))
            bad = bad_value(setting.key, lambda: self.set(setting, self.get(setting)))
            self._database.health.found_bad_value(bad)
        return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        learner, stored = self._learners.current, json.dumps(setting.encode(value))
        self._database.write(
            lambda connection: connection.execute(
                "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)",
                (enrol(connection, learner), setting.key, stored),
            )
        )
