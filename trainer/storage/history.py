"""A learner's answers and runs. No query reads more as the log grows, unless it says so."""

import json
import os
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from trainer.learning.answers import ENDLESS, FOCUSED, Answer, Mode
from trainer.learning.questions.drill import Drill
from trainer.learning.record.evidence import Evidence
from trainer.learning.record.past_run import Details, PastRun
from trainer.learning.record.progress import Progress
from trainer.learning.record.tally import Tally, merit, tally
from trainer.learning.run_spec import RunSpec
from trainer.learning.stages import WHILE_DEALING
from trainer.storage import evidence_cache
from trainer.storage.database import Decode, Sql, Statement
from trainer.storage.learners import OF_LEARNER, Enrolment
from trainer.storage.rows import (
    ANSWER_COLUMNS,
    ANSWERS_OF_RUN,
    JOIN_ANSWERS,
    SECOND,
    decode_answer,
    decode_details,
    decode_time,
    encode_time,
    insert_answer,
)

_IS_FULL = (
    f"runs.mode IN ('{Mode.PRACTICE}', '{Mode.SHOE}', '{Mode.TEST}')"
    f" AND (completed OR variant = '{ENDLESS}') AND variant != '{FOCUSED}'"
)
_QUARTER_HOUR = 15 * 60 * SECOND
"""Every time zone's midnight falls on one."""
_COUNTS = "count(answers.id), total(is_right), group_concat(ms), total(is_right AND peeked)"
_RUN_BY_ID = (
    "SELECT runs.id, started_at, runs.drill, runs.mode, variant, runs.totals_shown, completed,"
    f" merit, details, {_COUNTS} FROM runs LEFT JOIN answers ON answers.run = runs.id"
    " WHERE runs.id = ? GROUP BY runs.id HAVING count(answers.id) OR NOT completed"
)


class Scope(NamedTuple):
    """Which runs to look at. None is any."""

    drill: str | None = None
    mode: Mode | None = None
    since: datetime | None = None
    until: datetime | None = None
    full_only: bool = False
    """Only runs that can be compared: finished ones over the whole drill, and no sprints."""


class _LoggedRun(NamedTuple):
    """A run to store, if it is new."""

    learner: str
    token: bytes
    spec: RunSpec
    details: str
    at: datetime
    totals_shown: bool

    def write_to(self, connection: Connection) -> None:
        spec = self.spec
        learner = Enrolment(self.learner, has_run=True).write_to(connection)
        if not connection.execute("SELECT 1 FROM runs WHERE token = ?", (self.token,)).fetchall():
            evidence_cache.begin_run(connection, self.learner, self.at)
        run = (self.token, learner, spec.drill.id, spec.mode, spec.variant, self.details)
        # One look at the totals keeps a run from the bests that are earned without them.
        connection.execute(
            "INSERT INTO runs (token, learner, drill, mode, variant, details, started_at,"
            " totals_shown) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (token)"
            " DO UPDATE SET totals_shown = 1 WHERE excluded.totals_shown > totals_shown",
            (*run, encode_time(self.at), self.totals_shown),
        )


class _LoggedAnswer(NamedTuple):
    """An answer to store, with its run, and what it changes in the evidence."""

    run: _LoggedRun
    answer: Answer

    def write_to(self, connection: Connection) -> None:
        run, answer = self
        run.write_to(connection)
        [(run_id,)] = connection.execute("SELECT id FROM runs WHERE token = ?", (run.token,))
        evidence_cache.update(connection, run.learner, insert_answer(connection, run_id, answer))


class RunLog:
    """Writes one run to the log, answer by answer. It leaves no trace until one, or `begin`."""

    def __init__(self, database: Sql, learner: str, spec: RunSpec, details: Details) -> None:
        self._database, self._spec, self._details = database, spec, details
        self._answers: list[Answer] = []
        self._token = os.urandom(8)
        self._run = partial(_LoggedRun, learner, self._token, spec, _encode_details(details))

    def begin(self, at: datetime) -> None:
        """Queue the run itself, so that it is on record even if it never gets an answer."""
        self._database.write(self._run(at, False))

    def append(self, answer: Answer) -> None:
        """Queue an answer. The app commits it once the feedback is painted."""
        self._answers.append(answer)
        self._database.write(_LoggedAnswer(self._run(answer.at, answer.totals_shown), answer))

    def sync(self) -> None:
        """Wait until every answer is on the disk. Call it before the next question opens."""
        self._database.save()

    def finish(self, *, completed: bool, outcome: Details | None = None) -> None:
        """Rank the run for a personal best, and add `outcome` to its details."""
        if self._answers:
            rank = merit(self._spec.mode, self._spec.variant, self._answers, completed=completed)
            details = _encode_details({**self._details, **(outcome or {})})
            update = "UPDATE runs SET completed = ?, merit = ?, details = ? WHERE token = ?"
            self._database.write(Statement(update, (completed, rank, details, self._token)))


def _encode_details(details: Details) -> str:
    stored = json.dumps(details)
    decode_details(stored)  # Fail now on what would later be taken for damage.
    return stored


class History:
    """Reads one learner's log, and starts runs in it."""

    def __init__(self, database: Sql, learner: str, now: datetime) -> None:
        self._database, self._learner, self._now = database, learner, now

    def start(self, spec: RunSpec, details: Details | None = None) -> RunLog:
        return RunLog(self._database, self._learner, spec, details or {})

    def progress(self, drill: Drill, target_ms: int | None) -> Progress:
        """All that the coach needs."""
        evidence, recent = self._evidence(drill.id)
        return Progress(drill=drill, evidence=evidence, recent=recent, target_ms=target_ms)

    def best(self, spec: RunSpec) -> PastRun | None:
        """The run to beat."""
        self._evidence(spec.drill.id)  # It brings the runs' merit up to date.
        found = self._runs(
            f"SELECT id FROM runs WHERE {OF_LEARNER} AND drill = :drill AND mode = :mode"
            " AND variant = :variant AND totals_shown = :totals AND merit IS NOT NULL"
            " ORDER BY merit DESC LIMIT 1",
            Scope(spec.drill.id, spec.mode),
            variant=spec.variant,
            totals=spec.totals_shown,
        )
        return next(iter(found), None)

    def bests(self, drill: str) -> list[PastRun]:
        """The best of each mode, variant and showing of totals. Scans an index of the runs."""
        self._evidence(drill)  # It brings the runs' merit up to date.
        return self._runs(
            f"SELECT id, max(merit) FROM runs WHERE {OF_LEARNER} AND drill = :drill"
            " AND merit IS NOT NULL GROUP BY mode, variant, totals_shown",
            Scope(drill),
        )

    def runs(self, scope: Scope, limit: int, skip: int = 0) -> list[PastRun]:
        """Newest first."""
        return self._runs(
            f"SELECT id FROM {_runs_in(scope)} WHERE {_within(scope)}"
            " ORDER BY position DESC, id DESC LIMIT :limit OFFSET :skip",
            scope,
            limit=limit,
            skip=skip,
        )

    def answers(self, run: PastRun, limit: int = -1, skip: int = 0) -> list[Answer]:
        """In the order given."""
        query = f"{ANSWERS_OF_RUN} LIMIT ? OFFSET ?"
        return self._database.read(query, (run.id, limit, skip), decode_answer)

    def misses(self, scope: Scope, limit: int, skip: int = 0) -> list[Answer]:
        """Newest first."""
        return self._latest_answers(scope, "NOT is_right", limit, skip)

    def by_day(self, scope: Scope, latest: int) -> dict[date, Tally]:
        """How each local day went, among so many of the latest answers. Oldest first."""
        days = defaultdict(list)
        for answer in self._latest_answers(scope, "1", latest, 0):
            days[answer.at.astimezone().date()].append(answer)
        return {day: tally(days[day][::-1]) for day in sorted(days)}

    def answers_by_day(self, since: date) -> dict[date, int]:
        """How many answers were given on each local day from this one on. Reads only those."""
        # A run may have begun the evening before.
        eve = datetime.combine(since - timedelta(days=1), time()).astimezone()
        days: Counter[date] = Counter()
        for day, answers in self._read(
            f"SELECT min(at), count(*) FROM runs INDEXED BY runs_by_time {JOIN_ANSWERS}"
            f" WHERE {OF_LEARNER} AND started_at >= :since GROUP BY at / {_QUARTER_HOUR}",
            Scope(since=eve),
            lambda row: (decode_time(row[0]).astimezone().date(), row[1]),
        ):
            days[day] += answers
        return {day: answers for day, answers in days.items() if day >= since}

    def last_answer(self) -> Answer | None:
        return next(iter(self._latest_answers(Scope(), "1", 1, 0)), None)

    def totals(self) -> dict[tuple[str, Mode], Tally]:
        """By drill and mode. Reads the whole log."""
        rows = self._read(
            f"SELECT runs.drill, runs.mode, {_COUNTS} FROM runs {JOIN_ANSWERS} WHERE {OF_LEARNER}"
            " GROUP BY runs.drill, runs.mode",
            Scope(),
            lambda row: ((row[0], Mode(row[1])), _tally(*row[2:])),
        )
        return dict(rows)

    def _latest_answers(self, scope: Scope, condition: str, limit: int, skip: int) -> list[Answer]:
        query = (
            f"SELECT {ANSWER_COLUMNS} FROM {_runs_in(scope)} {JOIN_ANSWERS}"
            f" WHERE {_within(scope)} AND {condition}"
            " ORDER BY position DESC, runs.id DESC, answers.id DESC LIMIT :limit OFFSET :skip"
        )
        return self._read(query, scope, decode_answer, limit=limit, skip=skip)

    def _evidence(self, drill: str) -> tuple[Evidence, tuple[Answer, ...]]:
        """If it is stale it is rebuilt, which reads the whole log."""
        return self._database.use(
            lambda connection: evidence_cache.read(connection, self._learner, drill, self._now)
        )

    def _runs(self, find_ids: str, scope: Scope, **names: Any) -> list[PastRun]:
        return [
            run
            for run_id, *_ in self._read(find_ids, scope, **names)
            for run in self._database.read(_RUN_BY_ID, (run_id,), _past_run)
        ]

    def _read(self, sql: str, scope: Scope, into: Decode | None = None, **names: Any) -> list[Any]:
        names |= {
            "learner": self._learner,
            "drill": scope.drill,
            "mode": scope.mode,
            "since": scope.since and encode_time(scope.since),
            "until": scope.until and encode_time(scope.until),
        }
        return self._database.read(sql, names, into)


def _runs_in(scope: Scope) -> str:
    """Name the index that is in order of time, lest the planner sort every run instead."""
    return f"runs INDEXED BY {'runs_by_drill' if scope.drill else 'runs_by_learner'}"


def _within(scope: Scope) -> str:
    conditions = {
        OF_LEARNER: True,
        "runs.drill = :drill": scope.drill,
        # Among the runs of all drills, a sitting at the dealer's table is one run.
        f"variant != '{WHILE_DEALING}'": not scope.drill,
        "runs.mode = :mode": scope.mode,
        "runs.started_at >= :since": scope.since,
        "runs.started_at < :until": scope.until,
        _IS_FULL: scope.full_only,
    }
    return " AND ".join(condition for condition, wanted in conditions.items() if wanted)


def _tally(asked: int, right: float, times: str | None, peeked: float) -> Tally:
    timed = [int(ms) for ms in times.split(",")] if times else []
    return Tally.from_counts(asked, int(right), timed, int(peeked))


def _past_run(row: Any) -> PastRun:
    run_id, started_at, drill, mode, variant, totals, completed, merit, details, *counts = row
    return PastRun(
        id=run_id,
        started_at=decode_time(started_at),
        drill=drill,
        mode=Mode(mode),
        variant=variant,
        totals_shown=bool(totals),
        completed=bool(completed),
        merit=merit,
        tally=_tally(*counts),
        details=decode_details(details),
    )
