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
from trainer.storage import schema
from trainer.storage.database import Snapshot
from trainer.storage.rows import (
    ANSWER_TEXTS,
    CARDS,
    EARLIEST,
    LATEST,
    decode_details,
    is_well_formed,
)
from trainer.storage.storage_errors import NONSENSE, DamagedFileError, explained

_LOG_TABLES = ("learners", "runs", "answers")
_TABLES = (*_LOG_TABLES, "progress", "shoes", "board_coups")

_ANSWERS_A_QUERY = 4096
_STEPS_A_REPORT = 200_000
_STEPS_A_PAGE = 3_000
"""About how many of SQLite's steps it takes to check a page's structure and types."""

_TIME = f"NOT BETWEEN {EARLIEST} AND {LATEST}"
_FLAG = "NOT IN (0, 1)"
_BAD_BY_COLUMN = {
    "at": _TIME,
    "started_at": _TIME,
    "mode": f"NOT IN {tuple(mode.value for mode in Mode)}",
    "ms": "< 0",
    **dict.fromkeys(("is_right", "totals_shown", "peeked", "completed"), _FLAG),
}
_HAS_NO_LEARNER = "learner NOT IN (SELECT id FROM learners)"
_BAD_ROWS = {
    # A drill that this version lacks is no damage, so long as the answer's run has it too.
    "answers": "NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = run"
    f" AND (runs.drill = answers.drill OR answers.drill IN {tuple(DRILL_IDS)}))",
    "learners": "instr(CAST(name AS BLOB), x'00')",
    "board_coups": f"{_HAS_NO_LEARNER} OR length(result) != 1"
    " OR number != 1 AND NOT EXISTS (SELECT 1 FROM board_coups AS other"
    " WHERE other.learner = board_coups.learner AND other.number = board_coups.number - 1)",
}
_IS_SENSIBLE: dict[str, Callable[[dict[str, Any]], bool]] = {
    "runs": lambda row: isinstance(decode_details(row.get("details", "{}")), dict),
    "shoes": lambda row: is_well_formed(row["results"], row["details"]),
    "board_coups": lambda row: is_well_formed(row["result"], row["detail"]),
}


def check(
    connection: Connection,
    name: object,
    report: Report = unreported,
    tables: tuple[str, ...] = _TABLES,
) -> None:
    """Raise if the structure is broken, or a value is one that we could not have written."""
    if not (
        _passes_sql_checks(connection, tables, stage(report, 0, 0.8))
        and all(_rows_decode(connection, table) for table in tables if table != "answers")
        and _answers_decode(connection, stage(report, 0.8, 1))
    ):
        raise DamagedFileError(name)


@contextmanager
def checked(snapshot: Snapshot, report: Report = unreported) -> Iterator[Snapshot]:
    """Yield a snapshot, at this version, once its log has proved whole. Close it afterwards."""
    with closing(snapshot):
        with explained(snapshot.path):
            check(snapshot.connection, snapshot.path, report, _LOG_TABLES)
            if schema.is_outdated(snapshot.connection):
                snapshot.move_to_copy()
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
            for part in ((1,) if tables == _TABLES else tables)
        ) and not any(_has_a_bad_row(connection, table) for table in tables)
    except OperationalError as error:
        if getattr(error, "sqlite_errorname", "") != "SQLITE_INTERRUPT":
            raise
        # SQLite has swallowed what stopped the work: the report's error, or else Ctrl-C.
        report(1)
        raise KeyboardInterrupt from None
    finally:
        connection.set_progress_handler(None, 0)


def _has_a_bad_row(connection: Connection, table: str) -> bool:
    faults = [_BAD_ROWS.get(table, _HAS_NO_LEARNER)]
    for name, kind in _columns(connection, table).items():
        if name.isidentifier() and kind.isalpha():
            faults.append(f"typeof([{name}]) NOT IN ('{kind}', 'null')")
        if name in _BAD_BY_COLUMN:
            faults.append(f"{name} {_BAD_BY_COLUMN[name]}")
    query = f"SELECT 1 FROM {table} WHERE {' OR '.join(faults)} LIMIT 1"
    return bool(connection.execute(query).fetchall())


def _rows_decode(connection: Connection, table: str) -> bool:
    """Fetching a row also finds text that is not UTF-8."""
    rows = connection.execute(f"SELECT * FROM {table}")
    names = [name for name, *_ in rows.description]
    is_sensible = _IS_SENSIBLE.get(table, bool)
    try:
        return all(is_sensible(dict(zip(names, row, strict=True))) for row in rows)
    except NONSENSE:
        return False


def _answers_decode(connection: Connection, report: Report) -> bool:
    """Many answers come as one text, since a million rows one by one would take seconds."""
    texts = " || ".join(name for name in _columns(connection, "answers") if name in ANSWER_TEXTS)
    query = (
        f"SELECT max(id), group_concat({texts}), group_concat(cards, ' ')"
        f" FROM (SELECT * FROM answers WHERE id > ? ORDER BY id LIMIT {_ANSWERS_A_QUERY})"
    )
    done, [(last,)] = 0, connection.execute("SELECT coalesce(max(id), 0) FROM answers")
    while done < last:
        [(done, text, cards)] = connection.execute(query, (done,))
        if "\0" in text or not set(cards.split()) <= CARDS.keys():
            return False
        report(done / last)
    return True


def _columns(connection: Connection, table: str) -> dict[str, str]:
    return dict(connection.execute("SELECT name, lower(type) FROM pragma_table_info(?)", (table,)))
