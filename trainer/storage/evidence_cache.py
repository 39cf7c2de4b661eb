"""What is worked out from the log and stored for speed: the coach's evidence, and runs' merit.

A learner's summary of a drill is rebuilt from the log when it is missing, unreadable or of another
version.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from sqlite3 import Connection

from trainer.learning.answers import Answer, Mode
from trainer.learning.drills import DRILL_IDS, load_drill
from trainer.learning.record.evidence import SUMMARY_VERSION, Evidence, advance
from trainer.learning.record.tally import merit
from trainer.reporting import Report
from trainer.storage.database import fetch
from trainer.storage.learners import OF_LEARNER, enrol
from trainer.storage.rows import ANSWERS_OF_RUN, decode_answer
from trainer.storage.storage_errors import NONSENSE, decoding_rows

_OF_DRILL = f"{OF_LEARNER} AND drill = :drill"


def load(connection: Connection, learner: str, drill: str) -> Evidence | None:
    """None if it has to be rebuilt."""
    names = {"learner": learner, "drill": drill, "version": SUMMARY_VERSION}
    query = f"SELECT CAST(evidence AS BLOB) FROM summaries WHERE {_OF_DRILL} AND version = :version"
    for (stored,) in connection.execute(query, names).fetchall():
        with suppress(*NONSENSE):
            return Evidence.from_json(json.loads(stored))
    was_run = connection.execute(f"SELECT 1 FROM runs WHERE {_OF_DRILL} LIMIT 1", names).fetchall()
    return None if was_run else Evidence()


def update(connection: Connection, learner: str, answer: Answer) -> None:
    """Catch up with an answer that has just been logged."""
    evidence = load(connection, learner, answer.drill)
    if evidence is None:
        rebuild(connection, learner, answer.drill)
    else:
        _save(connection, learner, answer.drill, _advanced(evidence, answer.drill, [answer]))


def rebuild(
    connection: Connection, learner: str, drill: str, after_run: Callable[[], object] = lambda: None
) -> Evidence:
    evidence = Evidence()
    runs = f"SELECT id, mode, variant, completed FROM runs WHERE {_OF_DRILL} ORDER BY position, id"
    names = {"learner": learner, "drill": drill}
    for run, stored_mode, variant, completed in connection.execute(runs, names).fetchall():
        with decoding_rows():
            mode = Mode(stored_mode)
        answers = fetch(connection, ANSWERS_OF_RUN, (run,), decode_answer)
        evidence = _advanced(evidence, drill, answers)
        rank = merit(mode, variant, answers, completed=bool(completed))
        connection.execute("UPDATE runs SET merit = ? WHERE id = ?", (rank, run))
        after_run()
    _save(connection, learner, drill, evidence)
    return evidence


def rebuild_all(connection: Connection, report: Report) -> None:
    """Rebuild whatever needs it, for every learner."""
    drills = connection.execute(
        "SELECT name, drill, count(*) FROM runs JOIN learners ON learners.id = learner"
        " GROUP BY learner, drill"
    ).fetchall()
    stale = [each for each in drills if load(connection, *each[:2]) is None]
    total, done = sum(runs for *_, runs in stale), count(1)
    for learner, drill, _ in stale:
        rebuild(connection, learner, drill, lambda: report(next(done) / total))


def discard(connection: Connection, learner: str, drill: str) -> None:
    names = {"learner": learner, "drill": drill}
    connection.execute(f"DELETE FROM summaries WHERE {_OF_DRILL}", names)


def _advanced(evidence: Evidence, drill_id: str, answers: list[Answer]) -> Evidence:
    if drill_id in DRILL_IDS:
        drill = load_drill(drill_id)
        for answer in answers:
            evidence = advance(evidence, drill, answer)
    return evidence


def _save(connection: Connection, learner: str, drill: str, evidence: Evidence) -> None:
    stored = json.dumps(evidence.to_json(), separators=(",", ":"))
    connection.execute(
        "INSERT INTO summaries VALUES (?, ?, ?, ?) ON CONFLICT (learner, drill)"
        " DO UPDATE SET version = excluded.version, evidence = excluded.evidence",
        (enrol(connection, learner), drill, SUMMARY_VERSION, stored),
    )
