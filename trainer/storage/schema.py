"""The database's tables, as the steps that build them. A released step never changes."""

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
    CREATE TABLE shoes (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        saved_at TEXT NOT NULL,
        source TEXT NOT NULL,
        results TEXT NOT NULL
    );
    """,
]


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: Connection) -> None:
    """Take every remaining step, or none of them."""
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
