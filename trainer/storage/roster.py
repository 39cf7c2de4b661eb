"""The class: one row about each learner."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.standing import Level, standings
from trainer.storage.database import Sql
from trainer.storage.history import History, Scope

_AUDITION = "dealers-test"


class ClassRow(NamedTuple):
    """What a teacher sees of one learner."""

    name: str
    rules_known: int
    last_practice: datetime | None
    audition: PastRun | None
    """The latest that was finished or, if none was, the latest that was begun."""


def read_class(database: Sql, names: Iterable[str], now: datetime) -> list[ClassRow]:
    return [_row(History(database, name, now), name, now) for name in names]


def rule_levels(history: History, now: datetime) -> dict[str, Level]:
    """The level of each of the nine rules, by its id."""
    progress = history.progress(load_drill(DEFAULT_DRILL), None)
    return {rule.id: rule.level for rule in standings(progress, now)}


def _row(history: History, name: str, now: datetime) -> ClassRow:
    known = sum(level is Level.KNOWN for level in rule_levels(history, now).values())
    last = history.last_answer()
    finished = history.runs(Scope(_AUDITION, Mode.TEST, full_only=True), 1)
    auditions = finished or history.runs(Scope(_AUDITION, Mode.TEST), 1)
    return ClassRow(name, known, last.at if last else None, next(iter(auditions), None))
