"""The class: one row about each learner."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from trainer.i18n import labelled, tr
from trainer.learning.dealing.audition import Terms, terms_of
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.standing import Level, Standing, standings
from trainer.storage.auditions import AUDITIONS, attempt_number
from trainer.storage.database import Sql
from trainer.storage.history import History


class ClassRow(NamedTuple):
    """What a teacher sees of one learner."""

    name: str
    rules_known: int
    rules_ready: int
    """Those that are table-ready, which are known too."""
    last_practice: datetime | None
    audition: PastRun | None
    """The latest that was finished or, if none was, the latest that was begun."""
    attempt: int | None = None
    """Which of the learner's attempts at its paper that was."""

    @property
    def terms(self) -> Terms | None:
        return terms_of(self.audition) if self.audition else None

    @property
    def aids(self) -> list[str]:
        stored = self.audition.details.get("aids") if self.audition else None
        return list(map(str, stored)) if isinstance(stored, list) else []

    @property
    def rule(self) -> str:
        """The audition's pass rule in a few words, or else that it is of the earlier kind."""
        if self.audition and self.audition.is_earlier_kind:
            return tr("Earlier kind")
        return self.terms.short_rule if self.terms else ""

    @property
    def named_rule(self) -> str:
        """For beside a result, where a bare rule would be read as part of it."""
        return labelled(tr("Pass rule"), self.rule) if self.terms else self.rule


def read_class(
    database: Sql, names: Iterable[str], now: datetime, pace_ms: int | None
) -> list[ClassRow]:
    return [_row(History(database, name, now), name, now, pace_ms) for name in names]


def rule_standings(history: History, now: datetime, pace_ms: int | None) -> list[Standing]:
    """Of the nine rules."""
    return standings(history.progress(load_drill(DEFAULT_DRILL), pace_ms), now)


def _row(history: History, name: str, now: datetime, pace_ms: int | None) -> ClassRow:
    rules = rule_standings(history, now, pace_ms)
    known = sum(rule.level is Level.KNOWN for rule in rules)
    ready = sum(rule.ready for rule in rules)
    last = history.last_answer()
    row = ClassRow(name, known, ready, last.at if last else None, None)
    for run in history.runs(AUDITIONS._replace(full_only=True), 1) or history.runs(AUDITIONS, 1):
        return row._replace(audition=run, attempt=attempt_number(history, run))
    return row
