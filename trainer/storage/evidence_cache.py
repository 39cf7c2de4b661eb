"""What is worked out from the log and stored for speed: the coach's evidence, and runs' merit.

A learner's are rebuilt from the log when any is missing, unreadable or of another version, and
when a run proves to have been logged under a wrong clock.
"""

import json
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from trainer.learning.answers import Answer, Mode
from trainer.learning.drills import DRILL_IDS, load_drill
from trainer.learning.record.credit import credited
from trainer.learning.record.evidence import SUMMARY_VERSION, Evidence, advance
from trainer.learning.record.progress import RECENT_ANSWERS
from trainer.learning.record.tally import merit
from trainer.learning.record.true_dates import TOLERANCE, corrections
from trainer.reporting import Report, in_stages, unreported
from trainer.storage.database import fetch
from trainer.storage.learners import OF_LEARNER, RUNS_IN_ORDER, enrol, stored_names
from trainer.storage.rows import ANSWER_COLUMNS, SECOND, decode_answer, encode_time
from trainer.storage.sqlite_files import transaction
from trainer.storage.storage_errors import NONSENSE, decoding_rows

# An answer a month from the start of its run was given after the clock had been changed.
_TRUE_TIME = (
    f"iif(abs(at - started_at) < {30 * 24 * 3600 * SECOND}, at, started_at)"
    f" + clock_correction * {SECOND}"
)


class _Entry(NamedTuple):
    evidence: Evidence = Evidence()
    recent: tuple[int, ...] = ()
    """The ids of the latest answers that count toward the drill, whichever drill asked them."""

    def after(self, answer_id: int, answer: Answer) -> "_Entry":
        evidence = advance(self.evidence, load_drill(answer.drill), answer)
        return _Entry(evidence, (*self.recent, answer_id)[-RECENT_ANSWERS:])


def read(
    connection: Connection, learner: str, drill: str, now: datetime
) -> tuple[Evidence, tuple[Answer, ...]]:
    """A drill's evidence and latest answers, at their true times."""
    entry, moved = _load(connection, learner, drill), _new_corrections(connection, learner, now)
    if entry is None or moved:
        with transaction(connection):
            rebuild(connection, learner, now)
        entry = _load(connection, learner, drill) or _Entry()
    answers = dict(_answers(connection, f"answers.id IN ({','.join(map(str, entry.recent))})"))
    recent = (credited(answers[each]) for each in entry.recent if each in answers)
    return entry.evidence, tuple(each for all_ in recent for each in all_ if each.drill == drill)


def update(connection: Connection, learner: str, answer_id: int) -> None:
    """Catch up with an answer that has just been logged."""
    [(_, logged)] = _answers(connection, f"answers.id = {answer_id}")
    for answer in credited(logged):
        if answer.drill in DRILL_IDS and (entry := _load(connection, learner, answer.drill)):
            _save(connection, learner, answer.drill, entry.after(answer_id, answer))


def begin_run(connection: Connection, learner: str, start: datetime) -> None:
    """A first run starts from empty evidence. One that goes back in time calls for a rebuild."""
    query = f"SELECT started_at FROM runs WHERE {OF_LEARNER} ORDER BY position DESC, id DESC"
    last = connection.execute(f"{query} LIMIT 1", {"learner": learner}).fetchone()
    if last is None:
        for drill in DRILL_IDS:
            _save(connection, learner, drill, _Entry())
    elif encode_time(start) < last[0] - TOLERANCE * SECOND:
        discard(connection, learner)


def rebuild(
    connection: Connection, learner: str, now: datetime, report: Report = unreported
) -> None:
    """Read all of a learner's log."""
    connection.executemany(
        "UPDATE runs SET clock_correction = ? WHERE id = ?",
        _new_corrections(connection, learner, now, thorough=True),
    )
    entries = dict.fromkeys(DRILL_IDS, _Entry())
    query = f"SELECT id, drill, mode, variant, completed {RUNS_IN_ORDER}"
    runs = connection.execute(query, {"learner": learner}).fetchall()
    for done, (run, drill, stored_mode, variant, completed) in enumerate(runs):
        report((done + 1) / len(runs))
        with decoding_rows():
            mode = Mode(stored_mode)
        answers = _answers(connection, f"run = {run}")
        for answer_id, logged in answers:
            for answer in credited(logged):
                if answer.drill in entries:
                    entries[answer.drill] = entries[answer.drill].after(answer_id, answer)
        own = [answer for _, answer in answers if answer.drill == drill]
        rank = merit(mode, variant, own, completed=bool(completed))
        connection.execute("UPDATE runs SET merit = ? WHERE id = ?", (rank, run))
    for drill, entry in entries.items():
        _save(connection, learner, drill, entry)


def rebuild_all(connection: Connection, now: datetime, report: Report) -> None:
    """Rebuild for each learner who needs it."""
    query = "SELECT name FROM evidence JOIN learners ON id = learner WHERE version = ?"
    fresh = {name for (name,) in connection.execute(query, (SUMMARY_VERSION,))}
    stale = [name for name in stored_names(connection) if name not in fresh]
    for name, part in in_stages(stale, report):
        rebuild(connection, name, now, part)


def discard(connection: Connection, learner: str) -> None:
    connection.execute(f"DELETE FROM evidence WHERE {OF_LEARNER}", {"learner": learner})


def _answers(connection: Connection, condition: str) -> list[tuple[int, Answer]]:
    query = (
        f"SELECT answers.id, {ANSWER_COLUMNS.replace('answers.at', _TRUE_TIME)}"
        f" FROM answers JOIN runs ON runs.id = run WHERE {condition} ORDER BY answers.id"
    )
    return fetch(connection, query, (), lambda row: (row[0], decode_answer(row[1:])))


def _new_corrections(
    connection: Connection, learner: str, now: datetime, *, thorough: bool = False
) -> list[tuple[int, int]]:
    """The new clock correction and the id of each run whose correction has to change."""
    names = {"learner": learner, "latest": encode_time(now) + TOLERANCE * SECOND}
    [(is_doubtful,)] = connection.execute(
        f"SELECT EXISTS (SELECT 1 FROM runs WHERE {OF_LEARNER} AND started_at > :latest)"
        f" OR EXISTS (SELECT 1 FROM runs INDEXED BY misdated_runs WHERE {OF_LEARNER}"
        " AND clock_correction)",
        names,
    )
    if not (is_doubtful or thorough):
        return []
    query = f"SELECT id, started_at / {SECOND}, clock_correction {RUNS_IN_ORDER}"
    runs = connection.execute(query, names).fetchall()
    with decoding_rows():
        found = corrections(
            [run[1] for run in runs], [run[2] for run in runs], int(now.timestamp())
        )
    return [(new, run) for new, (run, _, old) in zip(found, runs, strict=True) if new != old]


def _load(connection: Connection, learner: str, drill: str) -> _Entry | None:
    """None if it has to be rebuilt."""
    names = {"learner": learner, "drill": drill, "version": SUMMARY_VERSION}
    query = (
        f"SELECT CAST(state AS BLOB) FROM evidence WHERE {OF_LEARNER} AND drill = :drill"
        " AND version = :version"
    )
    for (stored,) in connection.execute(query, names).fetchall():
        with suppress(*NONSENSE):
            evidence, recent = json.loads(stored)
            return _Entry(Evidence.from_json(evidence), tuple(map(int, recent)))
    was_run = connection.execute(f"SELECT 1 FROM runs WHERE {OF_LEARNER} LIMIT 1", names).fetchall()
    return None if was_run and drill in DRILL_IDS else _Entry()


def _save(connection: Connection, learner: str, drill: str, entry: _Entry) -> None:
    stored = json.dumps([entry.evidence.to_json(), entry.recent], separators=(",", ":"))
    connection.execute(
        "INSERT INTO evidence VALUES (?, ?, ?, ?) ON CONFLICT (learner, drill)"
        " DO UPDATE SET version = excluded.version, state = excluded.state",
        (enrol(connection, learner), drill, SUMMARY_VERSION, stored),
    )
