"""The database's tables, as the steps that build them. A released step never changes."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache, reduce
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"Bacc")

_WITHOUT_DIRECTION_MARKS = reduce(
    "replace({}, char({}), '')".format,
    (0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)),
    "name",
)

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
    f"""
    ALTER TABLE answers ADD COLUMN by_ear INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN clock_correction INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX misdated_runs ON runs (learner) WHERE clock_correction;
    CREATE TABLE identities (
        token BLOB NOT NULL UNIQUE,
        learner INTEGER NOT NULL REFERENCES learners
    );
    CREATE INDEX identities_by_learner ON identities (learner);
    INSERT INTO identities SELECT randomblob(16), learner FROM runs GROUP BY learner;
    UPDATE OR IGNORE learners SET name = trim({_WITHOUT_DIRECTION_MARKS})
        WHERE typeof(name) = 'text';
    INSERT OR IGNORE INTO progress
        SELECT learner, 'rules.known-before', json_group_array(skill.key)
        FROM summaries, json_each(iif(json_valid(evidence), evidence, '[]'), '$[1]') AS skill
        WHERE drill = 'draw-or-stand' AND version = 4 AND skill.value LIKE '[true%'
        GROUP BY learner;
    DROP TABLE summaries;
    CREATE TABLE evidence (
        learner INTEGER NOT NULL REFERENCES learners,
        drill TEXT NOT NULL,
        version INTEGER NOT NULL,
        state TEXT NOT NULL,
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


def is_ours(connection: Connection) -> bool:
    """Whether the header is that of a version that we can read."""
    [(application,)] = connection.execute("PRAGMA application_id")
    return application == APPLICATION_ID and 1 <= version_of(connection) <= latest_version()


def script(start: int, end: int) -> str:
    """The SQL that takes a database from one version to another."""
    header = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {end};"
    return "".join(MIGRATIONS[start:end]) + header


def migrate(connection: Connection, then: Callable[[], object] = lambda: None) -> None:
    """Take every remaining step and call `then`, all in one transaction."""
    if is_outdated(connection):
        with connection:
            steps = script(version_of(connection), latest_version())
            connection.executescript(f"BEGIN IMMEDIATE; {steps}")
            then()


def columns(connection: Connection, table: str) -> dict[str, str]:
    """Each column's type, by its name. A table that the database lacks has none."""
    return dict(connection.execute("SELECT name, lower(type) FROM pragma_table_info(?)", (table,)))


def has_its_tables(connection: Connection) -> bool:
    """Whether the database has every table, index and column that its version should."""
    return _shape_of(connection) >= _shape_after(script(0, version_of(connection)))


def _shape_of(connection: Connection) -> set[tuple[object, ...]]:
    return set(
        connection.execute(
            'SELECT part.name, field.*, link."table" FROM sqlite_master AS part'
            " LEFT JOIN pragma_table_info(part.name) AS field"
            ' LEFT JOIN pragma_foreign_key_list(part.name) AS link ON link."from" = field.name'
        )
    )


@cache
def _shape_after(steps: str) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(steps)
        return _shape_of(connection)
