"""Reading what can still be read of a damaged history or backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from trainer.learning.answers import FOCUSED
from trainer.reporting import Report
from trainer.storage import schema
from trainer.storage.backups import read_backup
from trainer.storage.database import Snapshot
from trainer.storage.integrity import TABLES, faults, is_sensible
from trainer.storage.learners import FIRST_LEARNER, stored_names
from trainer.storage.schema import columns
from trainer.storage.sqlite_files import connect
from trainer.storage.storage_errors import DamagedFileError, explained
from trainer.text.names import free_name

REMADE = b"remade"
"""Begins the token of a run that was made again for its answers. Its start follows, in digits."""

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_ROWS_A_QUERY = 256
_LONGEST_GAP = 100_000
_SMALLEST_ROW = 64
"""In bytes. A gap of more rows than the file has room for is taken to be its end."""


def read_or_salvage(file: Path, report: Report) -> tuple[Snapshot, int]:
    """A copy of every row that reads and makes sense, and how many do not."""
    with suppress(DamagedFileError):
        return read_backup(file, report)[0], 0
    with explained(file), closing(connect(file, "mode=ro")) as damaged:
        if not (size := file.stat().st_size):
            raise DamagedFileError(file)
        damaged.execute("PRAGMA writable_schema = ON")  # Or a file cut short is refused whole.
        if not schema.is_ours(damaged):
            raise DamagedFileError(file)
        with closing(connect("")) as saved:
            saved.executescript(schema.script(0, schema.version_of(damaged)) + "BEGIN;")
            found = {table: _copy_table(damaged, saved, table, size, report) for table in TABLES}
            lost = sum(found.values()) - _mend(saved, is_of_one=found["learners"] <= 1)
            saved.commit()
            if not stored_names(saved):
                raise DamagedFileError(file)
            return Snapshot(file, saved, report), lost


def _copy_table(
    damaged: Connection, saved: Connection, table: str, size: int, report: Report
) -> int:
    """Return how many rows the table had, as far as that can be told."""
    names, seen = list(columns(saved, table)), 0
    if not names:  # An earlier version lacks this table.
        return 0
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(names))})"
    for seen, values in enumerate(
        _rows(damaged, table, min(size // _SMALLEST_ROW, _LONGEST_GAP)), 1
    ):
        if seen % _ROWS_A_QUERY == 0:
            report(0)
        if values and len(values) == len(names):
            row = dict(zip(names, values, strict=True))
            if table == "runs" and not is_sensible(table, row):
                row["details"] = "{}"
            if is_sensible(table, row):
                with suppress(sqlite3.IntegrityError):
                    saved.execute(insert, tuple(row.values()))
    with suppress(*_UNREADABLE):  # SQLite counts in an index, which the damage may have spared.
        return max(int(damaged.execute(f"SELECT count(*) FROM {table}").fetchone()[0]), seen)
    return seen


def _rows(damaged: Connection, table: str, longest_gap: int) -> Iterator[tuple[Any, ...] | None]:
    """Each row, or None for one that cannot be read. An unreadable end counts as one row."""
    if table == "board_coups":  # It has no rowid, and its coups are no use after a gap.
        try:
            yield from damaged.execute("SELECT * FROM board_coups")
        except _UNREADABLE:
            yield None
        return
    query = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid >= ? LIMIT ?"
    start, limit, gap, seen = 1, _ROWS_A_QUERY, 0, set[int]()
    while gap <= longest_gap:
        try:
            rows = damaged.execute(query, (start, limit)).fetchall()
        except _UNREADABLE:
            start, gap, limit = start + (limit == 1), gap + (limit == 1), 1
            continue
        yield from [None] * gap + [row[1:] for row in rows if row[0] not in seen]
        seen.update(row[0] for row in rows)
        if len(rows) < limit:
            return
        # A garbled rowid must not send the search backwards.
        start = rows[-1][0] + 1 if start <= rows[-1][0] < 2**40 else start + 1
        limit, gap = min(2 * limit, _ROWS_A_QUERY), 0
    yield None


def _mend(saved: Connection, *, is_of_one: bool) -> int:
    """Drop senseless rows, give those left a learner and a run, and return how many were kept."""
    kept, tables = 0, [table for table in TABLES if columns(saved, table)]
    for table in tables:
        saved.execute(f"DELETE FROM {table} WHERE {faults(saved, table, links=False)}")
        kept += saved.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    owned = [table for table in tables if "learner" in columns(saved, table)]
    # Rows whose learner cannot be told go to a new one, whose id of 0 no other has.
    [(owner,)] = saved.execute("SELECT coalesce(min(id), 0) FROM learners WHERE ?", (is_of_one,))
    for table in owned if owner else ():
        saved.execute(f"UPDATE OR IGNORE {table} SET learner = {owner}")
    has_no_run = "run NOT IN (SELECT id FROM runs)"
    saved.execute(  # An answer between two of one run is of that run.
        "UPDATE answers SET run = coalesce((SELECT one.run FROM answers AS one"
        " JOIN answers AS other USING (run) WHERE one.id = answers.id - 1"
        f" AND other.id = answers.id + 1), run) WHERE {has_no_run}"
    )
    saved.execute(
        "INSERT OR IGNORE INTO runs (id, token, learner, started_at, drill, mode, variant,"
        " totals_shown) SELECT run, CAST(? || min(at) AS BLOB), ?, min(at), drill, mode, ?, 1"
        f" FROM answers WHERE {has_no_run} GROUP BY run",
        (REMADE.decode(), owner, FOCUSED),
    )
    owners = " UNION ".join(f"SELECT learner FROM {table}" for table in owned)
    for (nameless,) in saved.execute(f"{owners} EXCEPT SELECT id FROM learners").fetchall():
        name = free_name(FIRST_LEARNER, [FIRST_LEARNER, *stored_names(saved)])
        saved.execute("INSERT INTO learners (id, name) VALUES (?, ?)", (nameless, name))
    for table in tables:
        kept -= saved.execute(f"DELETE FROM {table} WHERE {faults(saved, table)}").rowcount
    return kept
