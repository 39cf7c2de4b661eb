"""Each skill's level, with the evidence for it in words."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.i18n import tr, tr_context, tr_plural
from trainer.learning.answers import median_ms
from trainer.learning.questions.drill import Skill
from trainer.learning.record.evidence import DAY, Evidence
from trainer.learning.record.progress import Progress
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

    @property
    def id(self) -> str:
        return self.skill.id


def standings(progress: Progress, now: datetime) -> list[Standing]:
    """In teaching order."""
    return [_standing(progress, skill, now) for skill in progress.drill.skills]


def _standing(progress: Progress, skill: Skill, now: datetime) -> Standing:
    drill, record = progress.drill, progress.evidence.of_skill(skill)
    due = progress.is_due(skill, now)
    if not record.outcomes:
        level, strength = Level.NEW, 0.0
        sentences = [tr("You have not been asked about this yet.")]
    elif record.known and record.schedule:
        age = max(now.timestamp() - record.schedule.reviewed_at, 0) / DAY
        level = Level.FADING if due and age > record.schedule.stability else Level.KNOWN
        strength = _WHEN_KNOWN + (1 - _WHEN_KNOWN) * 0.5 ** (age / record.schedule.stability)
        sentences = [*_how_it_went(progress, skill), _when_next(progress, skill, now)]
    else:
        owed = max(progress.evidence.owed_by_skill(drill, skill), 1)
        level = Level.LEARNING
        earned = 1 - owed / Evidence().owed_by_skill(drill, skill)
        strength = _WHEN_KNOWN * max(earned, 0.1 if record.hits else 0)
        sentences = [*_how_it_went(progress, skill), _what_is_owed(owed)]
    return Standing(skill, level, strength, due, " ".join(sentences))


def _how_it_went(progress: Progress, skill: Skill) -> list[str]:
    record = progress.evidence.of_skill(skill)
    if len(record.outcomes) > 1:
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


def _what_is_owed(owed: int) -> str:
    return tr_plural(
        "Get {count} more answer right to learn this. A miss can add more.",
        "Get {count} more answers right to learn this. A miss can add more.",
        owed,
    )


def _when_next(progress: Progress, skill: Skill, now: datetime) -> str:
    next_review = progress.next_review(skill)
    if next_review is None or progress.is_due(skill, now):
        return tr("A short review is due.")
    days = max((next_review - now.astimezone().date()).days, 1)
    return tr_plural(
        "The next review is in {count} day.", "The next review is in {count} days.", days
    )
