"""The database's tables, as the steps that build them. A released step never changes."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"Bacc")

MIGRATIONS: list[str] = [
    """
    CREATE TABLE learners (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        last_used INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE progress (
        learner INTEGER NOT NULL REFERENCES learners,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (learner, key)
    );
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        token BLOB NOT NULL UNIQUE,
        learner INTEGER NOT NULL REFERENCES learners,
        started_at INTEGER NOT NULL,
        drill TEXT NOT NULL,
        mode TEXT NOT NULL,
        variant TEXT NOT NULL,
        totals_shown INTEGER NOT NULL,
        completed INTEGER NOT NULL DEFAULT 0,
        merit REAL
    );
    CREATE INDEX runs_by_learner ON runs (learner);
    CREATE INDEX runs_by_drill ON runs (learner, drill);
    CREATE INDEX runs_by_merit ON runs (learner, drill, mode, variant, totals_shown, merit);
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        run INTEGER NOT NULL REFERENCES runs,
        at INTEGER NOT NULL,
        drill TEXT NOT NULL,
        mode TEXT NOT NULL,
        fact TEXT NOT NULL,
        given TEXT NOT NULL,
        expected TEXT NOT NULL,
        is_right INTEGER NOT NULL,
        ms INTEGER,
        totals_shown INTEGER NOT NULL,
        peeked INTEGER NOT NULL,
        prompt TEXT NOT NULL,
        cards TEXT NOT NULL,
        shown TEXT NOT NULL
    );
    CREATE INDEX answers_by_run ON answers (run);
    CREATE INDEX misses_by_run ON answers (run) WHERE NOT is_right;
    CREATE TABLE fact_states (
        learner INTEGER NOT NULL REFERENCES learners,
        drill TEXT NOT NULL,
        key TEXT NOT NULL,
        version INTEGER NOT NULL,
        state TEXT NOT NULL,
        PRIMARY KEY (learner, drill, key)
    ) WITHOUT ROWID;
    CREATE TABLE shoes (
        id INTEGER PRIMARY KEY,
        learner INTEGER NOT NULL REFERENCES learners,
        at INTEGER NOT NULL,
        name TEXT NOT NULL,
        results TEXT NOT NULL,
        details TEXT NOT NULL
    );
    CREATE INDEX shoes_by_time ON shoes (learner, at);
    CREATE TABLE board_coups (
        learner INTEGER NOT NULL REFERENCES learners,
        number INTEGER NOT NULL,
        result TEXT NOT NULL,
        detail TEXT NOT NULL,
        PRIMARY KEY (learner, number)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE answers ADD COLUMN data TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE runs ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
    DROP INDEX runs_by_learner;
    DROP INDEX runs_by_drill;
    CREATE INDEX runs_by_learner ON runs (learner, position);
    CREATE INDEX runs_by_drill ON runs (learner, drill, position);
    CREATE INDEX runs_by_time ON runs (learner, started_at);
    DROP TABLE fact_states;
    CREATE TABLE summaries (
        learner INTEGER NOT NULL REFERENCES learners,
        drill TEXT NOT NULL,
        version INTEGER NOT NULL,
        evidence TEXT NOT NULL,
        PRIMARY KEY (learner, drill)
    );
    """,
]


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def is_outdated(connection: Connection) -> bool:
    return version_of(connection) < latest_version()


def migrate(connection: Connection, then: Callable[[], object] = lambda: None) -> None:
    """Take every remaining step and call `then`, all in one transaction."""
    steps = MIGRATIONS[version_of(connection) :]
    if not steps:
        return
    with connection:
        connection.executescript(
            f"""
            BEGIN IMMEDIATE;
            {"".join(steps)}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {latest_version()};
            """
        )
        then()


def has_its_tables(connection: Connection) -> bool:
    """Whether the database has every table, index and column that its version should."""
    return _shape_of(connection) >= _shape_after(tuple(MIGRATIONS[: version_of(connection)]))


def _shape_of(connection: Connection) -> set[tuple[object, ...]]:
    return set(
        connection.execute(
            'SELECT part.name, field.*, link."table" FROM sqlite_master AS part'
            " LEFT JOIN pragma_table_info(part.name) AS field"
            ' LEFT JOIN pragma_foreign_key_list(part.name) AS link ON link."from" = field.name'
        )
    )


@cache
def _shape_after(steps: tuple[str, ...]) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript("".join(steps))
        return _shape_of(connection)
