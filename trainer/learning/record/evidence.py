"""What the log shows about one drill, as a fold: `advance` over its answers, oldest first.

No setting plays a part, so the stored result never goes stale. docs/coach.md has the rules.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from trainer.learning.answers import Answer, Mode, median_ms
from trainer.learning.questions.drill import Drill, Fact, Skill

SUMMARY_VERSION = 4
"""Raise this when the fold, or a drill's skills or proofs, change: stored states are rebuilt."""

DAY = 24 * 3600
HELD_AFTER = 3
"""The same answer more times in a row than this may be one key held down."""
REVIEW_ANSWERS = 3
"""The right answers that pass a review."""

_HIT, _MISS = "+", "-"
_OUTCOMES_KEPT = 12
_TIMES_KEPT = 3
_MOST_PROOFS = 2
_LAPSE_WITHIN = 4
"""Two misses among this many answers are more than a slip."""
_GUESSING = 4
"""So many misses among a drill's latest answers suggest that right ones are luck too."""


class FactRecord(NamedTuple):
    """How one fact has been answered. A peek counts as a miss, except in `right`."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    proofs: int = 0
    """Right answers towards `Fact.proofs`. A miss clears them, or with none to clear leaves -1."""
    place: int = 0
    """Which of the drill's answers was the last about it, counting from 1."""
    times: tuple[int, ...] = ()
    """The milliseconds of the latest right answers."""

    @property
    def is_missed(self) -> bool:
        return self.asked > 0 and not self.streak

    @property
    def is_unmended(self) -> bool:
        """Whether it has been missed, and not been right twice since."""
        return self.streak < min(self.asked, _MOST_PROOFS)

    @property
    def accuracy(self) -> float | None:
        return self.right / self.asked if self.asked else None

    @property
    def typical_ms(self) -> int | None:
        return median_ms(self.times)


class Schedule(NamedTuple):
    """A skill's FSRS card."""

    stability: float
    """The days after which the chance of recall has fallen to 90%."""
    difficulty: float
    days: int
    """From the last review to the next."""
    reviewed_at: int
    """In seconds since 1970."""

    def days_since(self, at: float) -> int:
        """To the nearest day, so that a review need not wait for the same hour as the last."""
        return round((at - self.reviewed_at) / DAY)

    def is_ripe(self, at: float) -> bool:
        # A review in the future comes from a wrong clock. Waiting for it could take years.
        return not 0 <= self.days_since(at) < self.days


class SkillRecord(NamedTuple):
    """How one skill has been answered."""

    known: bool = False
    outcomes: str = ""
    """The latest answers, oldest first: + for right and - for a miss."""
    tries: int = 0
    """Answers since it was last known."""
    checked: int = 0
    """Right answers towards the review that is due."""
    last_at: int = 0
    schedule: Schedule | None = None
    """None until it is first known."""

    @property
    def hits(self) -> int:
        return self.outcomes.count(_HIT)

    @property
    def misses(self) -> int:
        return self.outcomes.count(_MISS)

    @property
    def streak(self) -> int:
        return len(self.outcomes) - len(self.outcomes.rstrip(_HIT))


_UNASKED, _UNTRIED = FactRecord(), SkillRecord()


class Evidence(NamedTuple):
    """All that the coach keeps about one learner in one drill. It does not grow with the log."""

    facts: Mapping[str, FactRecord] = {}
    skills: Mapping[str, SkillRecord] = {}
    asked: int = 0
    outcomes: str = ""
    last_given: str = ""
    repeats: int = 0
    """How many times in a row `last_given` has been given."""

    def of_fact(self, fact_id: str) -> FactRecord:
        return self.facts.get(fact_id, _UNASKED)

    def of_skill(self, skill: Skill) -> SkillRecord:
        return self.skills.get(skill.id, _UNTRIED)

    def owed(self, fact: Fact) -> int:
        """The right answers that a fact still needs. One that was ever missed needs at least 1."""
        record = self.of_fact(fact.id)
        if fact.offered is not None:
            return 0  # Some houses never ask it.
        return max(max(fact.proofs, record.streak < record.asked) - record.proofs, 0)

    def owed_by_skill(self, drill: Drill, skill: Skill) -> int:
        """The fewest right answers that would make a skill known."""
        record, facts = self.of_skill(skill), drill.skills[skill]
        beyond_luck = drill.streak_beyond_luck[skill]
        # Given enough tries a guesser gets lucky, so a poor record needs a streak as well.
        streak = min(2 * record.misses, beyond_luck + 2) if record.misses > 1 else 0
        if self.outcomes.count(_MISS) >= _GUESSING:
            streak = beyond_luck + 2
        return max(
            sum(map(self.owed, facts)),
            (skill.proofs or beyond_luck) - record.hits,
            streak - record.streak,
        )

    def open_misses(self, drill: Drill, skill: Skill) -> list[Fact]:
        """The facts whose last answer was a miss. A review asks them again before it is passed."""
        facts = drill.skills[skill]
        return [fact for fact in facts if self.of_fact(fact.id).is_missed and not fact.offered]

    def is_held(self, drill: Drill, fact: Fact, given: str) -> bool:
        """Whether this answer would prove nothing, as one key held down would give it too."""
        is_repeat = given == self.last_given and self.repeats >= HELD_AFTER
        return is_repeat and fact.skill in drill.one_sided_skills

    def to_json(self) -> list[Any]:
        return [self.facts, self.skills, self.asked, self.outcomes, self.last_given, self.repeats]

    @classmethod
    def from_json(cls, stored: Any) -> "Evidence":
        """Nonsense raises ValueError or TypeError."""
        facts, skills, asked, outcomes, last_given, repeats = stored
        return cls(
            {fact: _fact_from_json(*row) for fact, row in dict(facts).items()},
            {skill: _skill_from_json(*row) for skill, row in dict(skills).items()},
            int(asked),
            str(outcomes),
            str(last_given),
            int(repeats),
        )


def _fact_from_json(*row: Any) -> FactRecord:
    asked, right, streak, proofs, place = map(int, row[:-1])
    return FactRecord(asked, right, streak, proofs, place, tuple(map(int, row[-1])))


def _skill_from_json(*row: Any) -> SkillRecord:
    known, outcomes, tries, checked, last_at, card = row
    schedule = None
    if known or card is not None:
        stability, difficulty, days, reviewed_at = card
        if not (stability > 0 and difficulty > 0):
            raise ValueError(card)
        schedule = Schedule(float(stability), float(difficulty), int(days), int(reviewed_at))
    return SkillRecord(bool(known), str(outcomes), int(tries), int(checked), int(last_at), schedule)


def advance(before: Evidence, drill: Drill, answer: Answer) -> Evidence:
    """The evidence after one more answer. A fact that the drill no longer has adds nothing."""
    fact = drill.fact_by_id.get(answer.fact)
    if fact is None:
        return before
    is_hit = answer.known
    counts = not (is_hit and before.is_held(drill, fact, answer.given))
    outcome = _HIT if is_hit else _MISS
    old = before.of_fact(fact.id)
    asked, right, place = old.asked + 1, old.right + answer.right, before.asked + 1
    if is_hit:
        times = old.times if answer.ms is None else (*old.times, answer.ms)[-_TIMES_KEPT:]
        proofs = min(old.proofs + counts, _MOST_PROOFS)
        record = FactRecord(asked, right, old.streak + 1, proofs, place, times)
    else:
        record = FactRecord(asked, right, 0, 0 if old.proofs > 0 else -1, place, old.times)
    skills = dict(before.skills)
    after = Evidence(
        {**before.facts, fact.id: record},
        skills,
        place,
        (before.outcomes + outcome)[-_OUTCOMES_KEPT:],
        answer.given,
        before.repeats + 1 if answer.given == before.last_given else 1,
    )
    if counts:
        at, was = int(answer.at.timestamp()), before.of_skill(fact.skill)
        skills[fact.skill.id] = SkillRecord(
            was.known,
            (was.outcomes + outcome)[-_OUTCOMES_KEPT:],
            0 if was.known else was.tries + 1,
            was.checked + (is_hit and was.schedule is not None and was.schedule.is_ripe(at)),
            at,
            was.schedule,
        )
        skills[fact.skill.id] = (
            _after_hit(after, drill, fact.skill, answer.mode)
            if is_hit
            else _after_miss(skills[fact.skill.id], missed_before=old.is_missed)
        )
    return after


def _after_hit(evidence: Evidence, drill: Drill, skill: Skill, mode: Mode) -> SkillRecord:
    """Credit the skill if nothing more is owed, and pass its review if that is complete."""
    record = evidence.of_skill(skill)
    if not record.known:
        if evidence.owed_by_skill(drill, skill):
            return record
        record = record._replace(known=True, tries=0)
    if record.schedule is None:
        # What a test finds known was not learnt a minute ago, and will last longer.
        return _reviewed(record, passed=True, easily=mode in (Mode.PLACEMENT, Mode.TEST))
    if record.checked >= REVIEW_ANSWERS and not evidence.open_misses(drill, skill):
        return _reviewed(record, passed=True)
    return record


def _after_miss(record: SkillRecord, *, missed_before: bool) -> SkillRecord:
    """A known skill survives one slip. A second, soon after or on the same fact, is a lapse."""
    is_lapse = missed_before or record.outcomes[-_LAPSE_WITHIN:].count(_MISS) > 1
    card = record.schedule
    if not (record.known and card and is_lapse):
        return record
    # FSRS models forgetting from one day to another, not a wobble within a sitting.
    if not card.days_since(record.last_at):
        return record._replace(known=False, schedule=card._replace(days=1))
    return _reviewed(record._replace(known=False), passed=False)


def _reviewed(record: SkillRecord, *, passed: bool, easily: bool = False) -> SkillRecord:
    # Showing progress needs only the stored schedule, so FSRS is not loaded at launch.
    from trainer.learning.record.reviews import review

    card, at = record.schedule, record.last_at
    before = card and (card.stability, card.difficulty)
    days = max(card.days_since(at), 0) if card else 0
    schedule = Schedule(*review(before, days, passed=passed, easily=easily), at)
    return record._replace(checked=0, schedule=schedule)
