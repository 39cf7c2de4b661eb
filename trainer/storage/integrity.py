"""Thorough checks of a database of any version. They read every row, so they take time.

SQLite reads past many kinds of damage without an error, and just gives fewer rows.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from sqlite3 import Connection, Error, OperationalError
from typing import Any

from trainer.learning.answers import Mode
from trainer.learning.drills import DRILL_IDS
from trainer.reporting import Report, stage, unreported
from trainer.storage.database import Snapshot
from trainer.storage.rows import (
    ANSWER_TEXTS,
    CARDS,
    EARLIEST,
    LATEST,
    SECOND,
    decode_details,
    is_well_formed,
)
from trainer.storage.schema import columns
from trainer.storage.storage_errors import NONSENSE, DamagedFileError, explained

_LOG_TABLES = ("learners", "runs", "answers")
TABLES = (*_LOG_TABLES, "identities", "progress", "shoes", "board_coups")

_ANSWERS_A_QUERY = 4096
_STEPS_A_REPORT = 200_000
_STEPS_A_PAGE = 3_000
"""About how many of SQLite's steps it takes to check a page's structure and types."""

_TIME = f"NOT BETWEEN {EARLIEST} AND {LATEST}"
_LONGEST_CORRECTION = (LATEST - EARLIEST) // SECOND
_FLAG = "NOT IN (0, 1)"
_BAD_BY_COLUMN = {
    "at": _TIME,
    "started_at": _TIME,
    "mode": f"NOT IN {tuple(mode.value for mode in Mode)}",
    "ms": "< 0",
    "clock_correction": f"NOT BETWEEN -{_LONGEST_CORRECTION} AND {_LONGEST_CORRECTION}",
    **dict.fromkeys(("is_right", "totals_shown", "peeked", "by_ear", "completed"), _FLAG),
}
_HAS_NO_LEARNER = "learner NOT IN (SELECT id FROM learners)"
_BAD_LINKS = {
    # A drill that this version lacks is no damage, so long as the answer's run has it too.
    "answers": "NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = run"
    f" AND (runs.drill = answers.drill OR answers.drill IN {tuple(DRILL_IDS)}))",
    "learners": "0",
    "board_coups": f"{_HAS_NO_LEARNER} OR (learner, number) IN (SELECT learner, number FROM (SELECT"
    " *, row_number() OVER (PARTITION BY learner ORDER BY number) AS place FROM board_coups)"
    " WHERE place != number)",
}
_IS_SENSIBLE: dict[str, Callable[[dict[str, Any]], bool]] = {
    "learners": lambda row: "\0" not in row["name"],
    "runs": lambda row: isinstance(decode_details(row.get("details", "{}")), dict),
    "answers": lambda row: _are_answer_texts(
        "".join(row.get(name, "") for name in ANSWER_TEXTS), row["cards"]
    ),
    "shoes": lambda row: is_well_formed(row["results"], row["details"]),
    "board_coups": lambda row: (
        len(row["result"]) == 1 and is_well_formed(row["result"], row["detail"])
    ),
}


def check(
    connection: Connection,
    name: object,
    report: Report = unreported,
    tables: tuple[str, ...] = TABLES,
) -> None:
    """Raise if the structure is broken, or a value is one that we could not have written."""
    present = tuple(table for table in tables if columns(connection, table))
    if not (
        _passes_sql_checks(connection, present, stage(report, 0, 0.8))
        and all(_rows_decode(connection, table) for table in present if table != "answers")
        and _answers_decode(connection, stage(report, 0.8, 1))
    ):
        raise DamagedFileError(name)


@contextmanager
def checked(snapshot: Snapshot, report: Report = unreported) -> Iterator[Snapshot]:
    """Yield a snapshot once its log has proved whole. Close it afterwards."""
    with closing(snapshot):
        with explained(snapshot.path):
            check(snapshot.connection, snapshot.path, report, _LOG_TABLES)
        try:
            yield snapshot
        except Error:  # Any but SQLite's error is about the file that the caller writes.
            with explained(snapshot.path):
                raise


def _passes_sql_checks(connection: Connection, tables: tuple[str, ...], report: Report) -> bool:
    [(pages,)] = connection.execute("PRAGMA page_count")
    shares = (min(calls * _STEPS_A_REPORT / (pages * _STEPS_A_PAGE), 1) for calls in count(1))
    connection.set_progress_handler(lambda: report(next(shares)), _STEPS_A_REPORT)
    try:
        return all(
            connection.execute(f"PRAGMA integrity_check({part})").fetchall() == [("ok",)]
            for part in (tables if tables == _LOG_TABLES else (1,))
        ) and not any(
            connection.execute(
                f"SELECT 1 FROM {table} WHERE {faults(connection, table)}"
            ).fetchone()
            for table in tables
        )
    except OperationalError as error:
        if getattr(error, "sqlite_errorname", "") != "SQLITE_INTERRUPT":
            raise
        # SQLite has swallowed what stopped the work: the report's error, or else Ctrl-C.
        report(1)
        raise KeyboardInterrupt from None
    finally:
        connection.set_progress_handler(None, 0)


def faults(connection: Connection, table: str, *, links: bool = True) -> str:
    """The SQL condition of a row with an impossible value, or with `links` to a missing row."""
    found = [_BAD_LINKS.get(table, _HAS_NO_LEARNER)] if links else []
    for name, kind in columns(connection, table).items():
        if name.isidentifier() and kind.isalpha():
            found.append(f"typeof([{name}]) NOT IN ('{kind}', 'null')")
        if name in _BAD_BY_COLUMN:
            found.append(f"{name} {_BAD_BY_COLUMN[name]}")
    return " OR ".join(found)


def is_sensible(table: str, row: dict[str, Any]) -> bool:
    """Whether a row's texts make sense, which SQL cannot tell."""
    try:
        return _IS_SENSIBLE.get(table, bool)(row)
    except NONSENSE:
        return False


def _are_answer_texts(texts: str, cards: str) -> bool:
    return "\0" not in texts and set(cards.split()) <= CARDS.keys()


def _rows_decode(connection: Connection, table: str) -> bool:
    """Fetching a row also finds text that is not UTF-8."""
    rows = connection.execute(f"SELECT * FROM {table}")
    names = [name for name, *_ in rows.description]
    return all(is_sensible(table, dict(zip(names, row, strict=True))) for row in rows)


def _answers_decode(connection: Connection, report: Report) -> bool:
    """Many answers come as one text, since a million rows one by one would take seconds."""
    texts = " || ".join(name for name in columns(connection, "answers") if name in ANSWER_TEXTS)
    query = (
        f"SELECT max(id), group_concat({texts}), group_concat(cards, ' ')"
        f" FROM (SELECT * FROM answers WHERE id > ? ORDER BY id LIMIT {_ANSWERS_A_QUERY})"
    )
    done, [(last,)] = 0, connection.execute("SELECT coalesce(max(id), 0) FROM answers")
    while done < last:
        [(done, text, cards)] = connection.execute(query, (done,))
        if not _are_answer_texts(text, cards):
            return False
        report(done / last)
    return True
