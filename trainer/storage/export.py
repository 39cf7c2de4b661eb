"""Answers and the class table as CSV, or as records for JSON. Answers are read one at a time."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import Path
from typing import Any, TextIO

from trainer.i18n import Message
from trainer.reporting import Report, unreported
from trainer.storage.database import Snapshot
from trainer.storage.folder import DataFolder, replacing
from trainer.storage.learners import OF_LEARNER, RUNS_IN_ORDER
from trainer.storage.roster import ClassRow
from trainer.storage.rows import JOIN_ANSWERS
from trainer.storage.storage_errors import explained

_FIELDS = (
    *("run", "at", "drill", "mode", "fact", "given", "expected", "right", "ms"),
    *("totals_shown", "peeked", "cards"),
)
_FLAGS = ("right", "totals_shown", "peeked")
_CLASS_FIELDS = (
    *("learner", "rules_known", "last_practice"),
    *("audition_at", "audition_right", "audition_asked", "audition_completed"),
    *("audition_passed", "audition_attempt", "audition_by_hand", "audition_paper"),
    *("audition_rule", "audition_aids"),
    "rules_ready",  # Last, so that the columns of a CSV file stay where they were.
)
_TIME = "%Y-%m-%dT%H:%M:%SZ"
_ROWS_A_REPORT = 2000

_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def answer_records(database: Snapshot, learner: str) -> Iterator[dict[str, Any]]:
    """Oldest first."""
    rows = database.connection.execute(
        f"SELECT run, strftime('{_TIME}', at / 1000000, 'unixepoch'), answers.drill,"
        " answers.mode, fact, given, expected, is_right, ms, answers.totals_shown, peeked, cards"
        f" FROM runs INDEXED BY runs_by_learner {JOIN_ANSWERS}"
        f" WHERE {OF_LEARNER} ORDER BY position, runs.id, answers.id",
        {"learner": learner},
    )
    for row in rows:
        record = dict(zip(_FIELDS, row, strict=True))
        for field in _FLAGS:
            record[field] = bool(record[field])
        yield record


def run_records(database: Snapshot, learner: str) -> Iterator[dict[str, Any]]:
    query = f"SELECT id, drill, mode, completed {RUNS_IN_ORDER}"
    for run, drill, mode, completed in database.connection.execute(query, {"learner": learner}):
        yield {"run": run, "drill": drill, "mode": mode, "completed": bool(completed)}


def write_csv(
    learners: Sequence[str], database: Snapshot, out: TextIO, report: Report = unreported
) -> None:
    """Every answer of these learners."""
    count = f"SELECT count(*) FROM runs {JOIN_ANSWERS} WHERE {OF_LEARNER}"
    total = sum(database.read(count, {"learner": name})[0][0] for name in learners)
    rows = ((*each.values(), name) for name in learners for each in answer_records(database, name))
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow((*_FIELDS, "learner"))
    for done, row in enumerate(rows):
        if done % _ROWS_A_REPORT == 0:
            report(done / total)
        writer.writerow(map(_cell, row))


def class_record(row: ClassRow) -> dict[str, object]:
    run = row.audition
    audition: tuple[object, ...] = ()
    if run:
        audition = (
            *(run.started_at, run.tally.right, run.tally.asked, run.completed),
            *(run.passed, row.attempt, not run.is_earlier_kind, run.paper or None),
            *(row.terms and row.terms.short_rule, " ".join(row.aids)),
        )
    values = (row.name, row.rules_known, row.last_practice, *audition)
    return {
        field: f"{value.astimezone(UTC):{_TIME}}" if isinstance(value, datetime) else value
        for field, value in zip_longest(_CLASS_FIELDS, values)
    } | {"rules_ready": row.rules_ready}


def write_class_csv(rows: Iterable[ClassRow], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_CLASS_FIELDS)
    writer.writerows(map(_cell, class_record(row).values()) for row in rows)


@contextmanager
def csv_file(folder: DataFolder, file: Path) -> Iterator[TextIO]:
    """Yield a stream that becomes the file, whole or not at all."""
    with (
        explained(folder.database, Message("Cannot write {file}: {reason}.", file=file)),
        replacing(folder.checked_target(file)) as draft,
        # Without the byte-order mark, Excel misreads a name that is not ASCII.
        draft.open("w", encoding="utf-8-sig", newline="") as out,
    ):
        yield out


def _cell(value: object) -> object:
    """Spell a flag as JSON does, and keep a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return value if _NEGATIVE_NUMBER.fullmatch(value) else f"'{value}"
    return value
