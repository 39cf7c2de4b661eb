"""The tableau as the learner has proved it: each cell's state, and the coups that they cover."""

from datetime import datetime
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.odds.coverage import share_covered
from trainer.i18n import tr
from trainer.learning.questions.drill import Fact
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import Level, level_of, ready_verdict
from trainer.learning.record.whats_left import left_for_readiness, whats_left
from trainer.text.caption import Caption, joined


class CellState(Enum):
    """How far one fact of draw or stand has been proved."""

    UNASKED = auto()
    MISSED = auto()
    RIGHT = auto()
    """But slowly, with the totals shown, or not often enough since a miss."""
    QUICK = auto()
    """It needs a second day, or its rule is not known."""
    READY = auto()

    @property
    def label(self) -> str:
        return {
            CellState.UNASKED: tr("Not asked yet"),
            CellState.MISSED: tr("Last answer wrong"),
            CellState.RIGHT: tr("Right"),
            CellState.QUICK: tr("Right and quick"),
            CellState.READY: tr("Table-ready"),
        }[self]


class Coverage(NamedTuple):
    """The share of real coups in which the learner has shown every decision."""

    share: Fraction
    ready: bool
    """Whether the share is of table-ready cells. Until any coup is, it is `known`."""
    known: Fraction
    """The share that the known rules cover."""
    caption: Caption

    @property
    def in_100(self) -> int:
        return _in_100(self.share)


def cell_states(progress: Progress, now: datetime) -> dict[str, CellState]:
    """By fact id."""
    return {
        fact.id: _state(progress, fact, is_known=level is Level.KNOWN)
        for rule, facts in progress.drill.skills.items()
        for level in [level_of(progress, rule, now)]
        for fact in facts
    }


def coverage(progress: Progress, now: datetime, decks: int = STANDARD_HOUSE.decks) -> Coverage:
    drill, states = progress.drill, cell_states(progress, now)
    known = [rule for rule in drill.skills if level_of(progress, rule, now) is Level.KNOWN]
    # A rule that is ready survives a slip, and so does its share.
    ready = {fact for fact in states if states[fact] is CellState.READY}
    ready.update(drill.fact_ids(filter(progress.is_ready, known)))
    known_share = share_covered(drill.fact_ids(known), decks) if known else Fraction()
    if ready_share := share_covered(ready, decks) if ready else Fraction():
        title = tr("You are ready for {count} of every 100 coups.", count=_in_100(ready_share))
    elif known_share == 1:
        title = tr("You know the rules for every coup.")
    else:
        title = tr("You know the rules for {count} of every 100 coups.", count=_in_100(known_share))
    caption = Caption(title, _next(progress, len(known)))
    return Coverage(ready_share or known_share, bool(ready_share), known_share, caption)


def _in_100(share: Fraction) -> int:
    """Rounded down, so that 100 means every coup."""
    return int(100 * share)


def _state(progress: Progress, fact: Fact, *, is_known: bool) -> CellState:
    record = progress.record(fact.id)
    if not record.streak:
        return CellState.MISSED if record.asked else CellState.UNASKED
    if not progress.is_quick(fact):
        return CellState.RIGHT
    return CellState.READY if is_known and progress.is_proved(fact) else CellState.QUICK


def _next(progress: Progress, known: int) -> str:
    rules = progress.drill.skills
    if gaps := progress.to_learn():
        is_begun = progress.evidence.of_skill(gaps[0]).outcomes
        return joined(
            tr("You know {known} of the {total} rules.", known=known, total=len(rules)),
            tr("Next is “{rule}”.", rule=gaps[0].name),
            whats_left(progress, gaps[0]) if is_begun else "",
        )
    if known < len(rules):
        return tr("Some rules are fading. A short review brings them back.")
    if progress.all_ready:
        return joined(tr("All nine rules are table-ready."), ready_verdict(progress))
    facts = [fact for fact in progress.drill.facts if not progress.is_ready(fact.skill)]
    return joined(tr("You know all nine rules."), left_for_readiness(progress, facts))
