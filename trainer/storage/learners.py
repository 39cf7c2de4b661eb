"""The learners who share a machine, and the values that belong to each."""

import json
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from trainer.engine.errors import InputError
from trainer.i18n import listed, tr
from trainer.storage.database import Database, Sql, Statement, fetch
from trainer.storage.schema import columns
from trainer.storage.settings import Setting, bad_value
from trainer.storage.storage_errors import NONSENSE
from trainer.text.names import clean_name, find_name, shown_name

T = TypeVar("T")

FIRST_LEARNER = "Learner"

# Queries name the learner, because an id means nothing once the database has been replaced.
LEARNER_ID = "(SELECT id FROM learners WHERE name = :learner)"
OF_LEARNER = f"learner = {LEARNER_ID}"
RUNS_IN_ORDER = f"FROM runs WHERE {OF_LEARNER} ORDER BY position, id"


def is_unnamed(name: str) -> bool:
    """Whether the name is one that the app gave."""
    return bool(re.fullmatch(rf"{FIRST_LEARNER}( \(\d+\))?", name))


def shown_learner(name: str) -> str:
    """A learner's name, to put in a sentence."""
    return shown_name(learner_label(name))


def learner_label(name: str) -> str:
    """A name that the app gave is stored in English, and translated here."""
    return name.replace(FIRST_LEARNER, tr("Learner")) if is_unnamed(name) else name


def stored_names(connection: Connection) -> list[str]:
    """The learner last used comes first."""
    # Anything but text fails to strip, and so is known for damage.
    query = "SELECT name FROM learners ORDER BY last_used DESC, id"
    return fetch(connection, query, (), lambda row: str.strip(row[0]))


def erase_history(connection: Connection, names: Sequence[str]) -> None:
    _erase(connection, names, ("runs", "evidence"))


def erase_learners(connection: Connection, names: Sequence[str]) -> None:
    """It works on a database of any version."""
    tables = connection.execute(
        "SELECT part.name FROM sqlite_master AS part, pragma_table_info(part.name) AS field"
        " WHERE field.name = 'learner'"
    )
    _erase(connection, names, [table for (table,) in tables])
    connection.executemany("DELETE FROM learners WHERE name = ?", zip(names))


def _erase(connection: Connection, names: Sequence[str], tables: Sequence[str]) -> None:
    runs = f"SELECT id FROM runs WHERE {OF_LEARNER}"
    learners = [{"learner": name} for name in names]
    connection.executemany(f"DELETE FROM answers WHERE run IN ({runs})", learners)
    for table in tables:
        connection.executemany(f"DELETE FROM [{table}] WHERE {OF_LEARNER}", learners)


def enrol(connection: Connection, name: str) -> int:
    """The learner's id, adding the learner if need be."""
    connection.execute("INSERT OR IGNORE INTO learners (name) VALUES (?)", (name,))
    row = connection.execute("SELECT id FROM learners WHERE name = ?", (name,)).fetchone()
    return int(row[0])


def recognise(source: Connection, name: str, target: Connection) -> str | None:
    """Who a learner of one database is in another, by identity or else by the newest shared run."""
    learner, has_tokens = {"learner": name}, False
    for table in ("identities", "runs"):
        theirs = f"SELECT token FROM {table} WHERE {OF_LEARNER} ORDER BY rowid DESC"
        owner = f"SELECT name FROM {table} JOIN learners ON learners.id = learner WHERE token = ?"
        is_kept = columns(target, table)
        for token in source.execute(theirs, learner).fetchall():
            has_tokens = True
            if is_kept and (found := target.execute(owner, token).fetchall()):
                return str(found[0][0])
    if has_tokens:
        return None
    # With neither, they can only be someone who already has all that they would bring.
    held = (
        f"SELECT key, value FROM progress WHERE {OF_LEARNER}"
        f" UNION ALL SELECT at, results FROM shoes WHERE {OF_LEARNER}"
        f" UNION ALL SELECT number, result FROM board_coups WHERE {OF_LEARNER}"
    )
    brought = set(source.execute(held, learner))
    namesakes = (each for each in stored_names(target) if name in (each, each.rpartition(" (")[0]))
    return next((n for n in namesakes if brought <= {*target.execute(held, {"learner": n})}), None)


class Enrolment(NamedTuple):
    """A learner who must be there for the rows that follow.

    One with a name or a run gets a random identity. An unused "Learner" has none, since a fresh
    data folder may be copied to many people.
    """

    name: str
    has_run: bool = False

    def write_to(self, connection: Connection) -> int:
        learner = enrol(connection, self.name)
        if self.has_run or not is_unnamed(self.name):
            connection.execute(
                "INSERT INTO identities SELECT randomblob(16), ?1"
                " WHERE NOT EXISTS (SELECT 1 FROM identities WHERE learner = ?1)",
                (learner,),
            )
        return learner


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
        names = self.names()
        translated = (each for each in names if learner_label(each) == name)
        return find_name(name, names) or next(translated, None)

    def has_practised(self) -> bool:
        """Whether the current learner has a run. Asking `History` would load the whole coach."""
        query = f"SELECT 1 FROM runs WHERE {OF_LEARNER} LIMIT 1"
        return bool(self._database.read(query, {"learner": self.current}))

    def named(self, name: str) -> str:
        """Like `find`, but there must be such a learner."""
        found = self.find(name)
        if found is None:
            names = listed(self.names())
            raise InputError(
                tr("No learner is named {name}. The learners are: {names}.", name=name, names=names)
            )
        return found

    def switch(self, name: str) -> None:
        """Make a learner the current one, now and at the next start. A new name is added."""
        name = self.find(name) or clean_name(name)
        update = "UPDATE learners SET last_used = (SELECT max(last_used) + 1 FROM learners)"
        self._database.write(Enrolment(name), Statement(f"{update} WHERE name = ?", (name,)))
        self.current = name

    def rename(self, name: str) -> None:
        """Rename the current learner."""
        old, new = self.current, clean_name(name)
        self.check_free(new, renaming=True)
        update = Statement("UPDATE OR IGNORE learners SET name = ? WHERE name = ?", (new, old))
        self._database.write(Enrolment(old), update, Enrolment(new))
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
        row = {"learner": learner, "key": setting.key, "value": stored}
        replace = Statement(f"REPLACE INTO progress VALUES ({LEARNER_ID}, :key, :value)", row)
        self._database.write(Enrolment(learner), replace)

    def together(self) -> AbstractContextManager[None]:
        """Make one commit of every `set` in a block that does not `get`."""
        return self._database.together()
