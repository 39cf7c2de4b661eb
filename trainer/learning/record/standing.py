"""Each skill's level, with the evidence for it in words."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.i18n import tr, tr_context, tr_plural
from trainer.learning.answers import median_ms
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.drill import Skill
from trainer.learning.record.evidence import DAY
from trainer.learning.record.progress import Progress
from trainer.learning.record.whats_left import whats_left
from trainer.text.caption import joined
from trainer.text.numbers import seconds

_WHEN_KNOWN = 0.6
"""The strength that learning climbs to, and that a known skill fades back towards."""
_TIMES_FOR_A_HABIT = 3


class Level(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    KNOWN = "known"
    FADING = "fading"
    """Known once, but left for so long that FSRS gives it under a 90% chance of recall."""

    @property
    def label(self) -> str:
        return {
            Level.NEW: tr_context("level", "New"),
            Level.LEARNING: tr_context("level", "Learning"),
            Level.KNOWN: tr_context("level", "Known"),
            Level.FADING: tr_context("level", "Fading"),
        }[self]


class Standing(NamedTuple):
    """Where a learner stands on one skill, at one moment."""

    skill: Skill
    level: Level
    strength: float
    """From 0 to 1, for a bar."""
    due: bool
    evidence: str
    ready: bool = False
    """Whether it is table-ready, which only one of the nine rules can be. It is then known too."""
    left: str = ""
    """What the next level needs, as a sentence. It is part of `evidence`."""

    @property
    def label(self) -> str:
        return tr_context("level", "Table-ready") if self.ready else self.level.label

    @property
    def id(self) -> str:
        return self.skill.id


def standings(progress: Progress, now: datetime) -> list[Standing]:
    """In teaching order."""
    return [_standing(progress, skill, now) for skill in progress.drill.skills]


def level_of(progress: Progress, skill: Skill, now: datetime) -> Level:
    record = progress.evidence.of_skill(skill)
    if not (record.known and record.schedule):
        return Level.LEARNING if record.outcomes else Level.NEW
    is_old = now.timestamp() - record.schedule.reviewed_at > record.schedule.stability * DAY
    return Level.FADING if is_old and progress.is_due(skill, now) else Level.KNOWN


def ready_verdict(progress: Progress) -> str:
    """What table-ready means for this learner."""
    if progress.pace_waived:
        return tr(
            "Table-ready means every case right from bare cards. "
            "Your answers are not timed, so the pace is waived."
        )
    return tr(
        "Table-ready means every case right from bare cards within {pace}.",
        pace=seconds(progress.target_ms),
    )


def _standing(progress: Progress, skill: Skill, now: datetime) -> Standing:
    drill, record = progress.drill, progress.evidence.of_skill(skill)
    due, level = progress.is_due(skill, now), level_of(progress, skill, now)
    ready = level is Level.KNOWN and progress.is_ready(skill)
    left = "" if level is Level.FADING else whats_left(progress, skill)
    if level is Level.NEW:
        strength, sentences = 0.0, [tr("You have not been asked about this yet.")]
    elif record.known and record.schedule:
        age = max(now.timestamp() - record.schedule.reviewed_at, 0) / DAY
        strength = _WHEN_KNOWN + (1 - _WHEN_KNOWN) * 0.5 ** (age / record.schedule.stability)
        sentences = [*_how_it_went(progress, skill), left, _when_next(progress, skill, now)]
        if ready:
            sentences.insert(0, ready_verdict(progress))
    else:
        owed = max(progress.evidence.owed_by_skill(drill, skill), 1)
        earned = record.hits / (record.hits + owed)
        strength = _WHEN_KNOWN * earned
        sentences = [*_how_it_went(progress, skill), left]
    return Standing(skill, level, strength, due, joined(*sentences), ready, left)


def _how_it_went(progress: Progress, skill: Skill) -> list[str]:
    record = progress.evidence.of_skill(skill)
    if progress.drill.id == DEALING_DRILL:
        sentences = [
            tr_plural(
                "{clean} of your last {count} coup was clean.",
                "{clean} of your last {count} coups were clean.",
                len(record.outcomes),
                clean=record.hits,
            )
        ]
    elif len(record.outcomes) > 1:
        sentences = [
            tr(
                "You got {right} of your last {count} answers right.",
                right=record.hits,
                count=len(record.outcomes),
            )
        ]
    elif record.hits:
        sentences = [tr("Your one answer so far was right.")]
    else:
        sentences = [tr("You missed your one question so far.")]
    times = [ms for fact in progress.drill.skills[skill] for ms in progress.record(fact.id).times]
    if len(times) >= _TIMES_FOR_A_HABIT and progress.target_ms is not None:
        sentences.append(tr("You usually take {time}.", time=seconds(median_ms(times))))
    return sentences


def _when_next(progress: Progress, skill: Skill, now: datetime) -> str:
    next_review = progress.next_review(skill)
    if next_review is None or progress.is_due(skill, now):
        return tr("A short review is due.")
    days = max((next_review - now.astimezone().date()).days, 1)
    return tr_plural(
        "The next review is in {count} day.", "The next review is in {count} days.", days
    )
