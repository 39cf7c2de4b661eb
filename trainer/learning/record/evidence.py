"""What the log shows about one drill, as a fold: `advance` over its answers, oldest first.

No setting plays a part, so the stored result never goes stale. docs/coach.md has the rules.
"""

from collections.abc import Mapping
from datetime import datetime
from math import ceil, log
from typing import Any, NamedTuple

from trainer.learning.answers import Answer, Mode, median_ms
from trainer.learning.questions.drill import Drill, Fact, Skill

SUMMARY_VERSION = 9
"""Raise this when the fold, or a drill's skills or proofs, change: stored states are rebuilt."""

DAY = 24 * 3600
REVIEW_ANSWERS = 3
"""The right answers that pass a review."""
NO_PACE = 99_999
"""Stands for the milliseconds of what has not been shown at any pace."""

_HIT, _MISS = "+", "-"
_OUTCOMES_KEPT = 12
_TIMES_KEPT = 3
_TO_MEND = 2
_LAPSE_WITHIN = 4
"""Two misses among this many answers are more than a slip."""
_HABIT_READ = 14
"""With two made-up answers for a start, one slip among these still leaves the least luck."""
_LEAST_LUCK = 1 / 8
"""No one answer is taken to be less likely by luck than this."""
_MISS_UNDOES = 64
"""A miss takes back as much as the two best answers gave."""
_NIGHT = 6 * 3600
"""The least break between two days, so that midnight alone does not make a second one."""


class Pace(NamedTuple):
    """The milliseconds of a fact's timed answers from bare cards. A miss is `NO_PACE`."""

    latest: int = NO_PACE
    before: int = NO_PACE
    """The one before the latest."""
    day: int = 0
    """Of the latest, as `Evidence.day` counts."""
    best: int = NO_PACE
    best_earlier: int = NO_PACE
    """The best on any day before that of the latest."""

    def after(self, ms: int, day: int) -> "Pace":
        earlier = self.best_earlier if day == self.day else self.best
        return Pace(ms, self.latest, day, min(self.best, ms), earlier)


class FactRecord(NamedTuple):
    """How one fact has been answered. A peek counts as a miss, except in `right`."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    owed: int = 0
    """The right answers that it still needs. A miss makes that 2, and a second in a row 3."""
    place: int = 0
    """Which of the drill's answers was the last about it, counting from 1."""
    times: tuple[int, ...] = ()
    """The milliseconds of the latest right answers."""
    pace: Pace = Pace()

    @property
    def is_missed(self) -> bool:
        return self.asked > 0 and not self.streak

    @property
    def is_unmended(self) -> bool:
        """Whether it has been missed, and not been right twice since."""
        return self.streak < min(self.asked, _TO_MEND)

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
    luck: float = 1
    """The chance that luck gave its right answers, less what its misses took back."""
    unmended: int = 0
    """Its coached misses since nothing was last owed. Repairs go by this count."""
    ready_ms: int = NO_PACE
    """It is table-ready at this pace, and at any slower one."""
    schedule: Schedule | None = None
    """None until it is first known."""

    @property
    def hits(self) -> int:
        return self.outcomes.count(_HIT)

    @property
    def misses(self) -> int:
        return self.outcomes.count(_MISS)


_UNASKED, _UNTRIED = FactRecord(), SkillRecord()


class Evidence(NamedTuple):
    """All that the coach keeps about one learner in one drill. It does not grow with the log."""

    facts: Mapping[str, FactRecord] = {}
    skills: Mapping[str, SkillRecord] = {}
    asked: int = 0
    by_answer: Mapping[str, str] = {}
    """For each `Fact.answer`, the latest outcomes from bare cards where that was the right one."""
    last_at: int = 0
    day: int = 0
    """The ordinal of the local date on which the latest answer's day of practice began."""

    def of_fact(self, fact_id: str) -> FactRecord:
        return self.facts.get(fact_id, _UNASKED)

    def of_skill(self, skill: Skill) -> SkillRecord:
        return self.skills.get(skill.id, _UNTRIED)

    def day_at(self, at: datetime) -> int:
        """The day of practice that an answer at this time would belong to."""
        is_after_a_night = at.timestamp() - self.last_at >= _NIGHT
        return at.astimezone().toordinal() if is_after_a_night else self.day

    def luck(self, fact: Fact) -> float:
        """The chance that this learner would get the fact right without knowing it.

        That is how often they give its answer where it is wrong. If they did so the last time
        that they could, they may be holding one key. Someone who guesses at one rule alone shows
        that only in its own misses, so they count too.
        """
        chance = fact.guess
        if fact.answer:
            others = "".join([each for key, each in self.by_answer.items() if key != fact.answer])
            if others.endswith(_MISS):
                return 1
            chance = (others.count(_MISS) + 2 * chance) / (len(others) + 2)
            chance = max(chance, self.of_skill(fact.skill).misses / _OUTCOMES_KEPT)
        return max(chance, _LEAST_LUCK)

    def owed(self, fact: Fact) -> int:
        """The right answers from bare cards that a fact still needs."""
        if fact.offered is not None:
            return 0  # Some houses never ask it.
        record = self.facts.get(fact.id)
        return record.owed if record else fact.proofs

    def owed_by_skill(self, drill: Drill, skill: Skill) -> int:
        """About how many right answers would make a skill known."""
        facts, left = drill.skills[skill], skill.luck / self.of_skill(skill).luck
        each = min(self.luck(facts[0]), 0.5)
        return max(sum(map(self.owed, facts)), ceil(round(log(left, each), 6)))

    def pace_shown(self, fact: Fact) -> int:
        """The quickest pace at which a fact is proved. A core fact needs two days of it."""
        pace = self.of_fact(fact.id).pace
        return max(pace.latest, pace.best_earlier) if fact.proofs else pace.latest

    def open_misses(self, drill: Drill, skill: Skill) -> list[Fact]:
        """The facts whose last answer was a miss. A review asks them again before it is passed."""
        facts = drill.skills[skill]
        return [fact for fact in facts if self.of_fact(fact.id).is_missed and not fact.offered]

    def to_json(self) -> list[Any]:
        return list(self)

    @classmethod
    def from_json(cls, stored: Any) -> "Evidence":
        """Nonsense raises ValueError or TypeError."""
        facts, skills, asked, by_answer, last_at, day = stored
        return cls(
            {fact: _fact_from_json(*row) for fact, row in dict(facts).items()},
            {skill: _skill_from_json(*row) for skill, row in dict(skills).items()},
            int(asked),
            {answer: str(outcomes) for answer, outcomes in dict(by_answer).items()},
            int(last_at),
            int(day),
        )


def _fact_from_json(*row: Any) -> FactRecord:
    *counts, times, pace = row
    asked, right, streak, owed, place = map(int, counts)
    return FactRecord(
        asked, right, streak, owed, place, tuple(map(int, times)), Pace._make(map(int, pace))
    )


def _skill_from_json(*row: Any) -> SkillRecord:
    known, outcomes, tries, checked, last_at, luck, unmended, ready_ms, card = row
    schedule = None
    if known or card is not None:
        stability, difficulty, days, reviewed_at = card
        if not (stability > 0 and difficulty > 0):
            raise ValueError(card)
        schedule = Schedule(float(stability), float(difficulty), int(days), int(reviewed_at))
    if not 0 < luck <= 1:
        raise ValueError(luck)
    counts = int(tries), int(checked), int(last_at)
    return SkillRecord(
        bool(known), str(outcomes), *counts, float(luck), int(unmended), int(ready_ms), schedule
    )


def is_coached_miss(answer: Answer) -> bool:
    """Whether it is a wrong answer, and not a time-out, in a run that can stop to repair it."""
    return bool(answer.given) and not answer.right and answer.mode.takes_focus


def advance(before: Evidence, drill: Drill, answer: Answer) -> Evidence:
    """The evidence after one more answer. A fact that the drill no longer has adds nothing."""
    fact = drill.fact_by_id.get(answer.fact)
    if fact is None:
        return before
    skill, at, is_hit = fact.skill, int(answer.at.timestamp()), answer.known
    outcome = _HIT if is_hit else _MISS
    proves = is_hit and not answer.totals_shown and fact.is_tested_by(answer)
    # The one rule of evidence: a right answer is worth as much as luck was unlikely to give it.
    luck = before.luck(fact) if proves else 1
    by_answer = before.by_answer
    if fact.answer and answer.given and not (answer.totals_shown or answer.peeked):
        outcomes = (by_answer.get(fact.answer, "") + outcome)[-_HABIT_READ:]
        by_answer = {**by_answer, fact.answer: outcomes}
    old = before.facts.get(fact.id) or FactRecord(owed=fact.proofs)
    was, day = before.of_skill(skill), before.day_at(answer.at)
    record = _fact_after(old, answer, before.asked + 1, day, proves=proves, has_worth=luck < 1)
    skills = dict(before.skills)
    after = Evidence({**before.facts, fact.id: record}, skills, record.place, by_answer, at, day)
    skills[skill.id] = now = SkillRecord(
        was.known,
        (was.outcomes + outcome)[-_OUTCOMES_KEPT:],
        0 if was.known else was.tries + 1,
        was.checked + (luck < 1 and was.schedule is not None and was.schedule.is_ripe(at)),
        at,
        max(was.luck * luck, skill.luck) if is_hit else min(was.luck * _MISS_UNDOES, 1),
        was.unmended + is_coached_miss(answer),
        was.ready_ms,
        was.schedule,
    )
    if not is_hit:
        now = _after_miss(now, missed_before=old.is_missed)
    elif proves:
        now = _after_proof(after, drill, skill, answer.mode)
    ready_ms = _ready_ms(after, drill.skills[skill], now, record.pace.latest)
    skills[skill.id] = now if ready_ms == now.ready_ms else now._replace(ready_ms=ready_ms)
    return after


def _fact_after(
    old: FactRecord, answer: Answer, place: int, day: int, *, proves: bool, has_worth: bool
) -> FactRecord:
    asked, right = old.asked + 1, old.right + answer.right
    if not answer.known:
        owed = max(_TO_MEND + old.is_missed, old.owed)
        return FactRecord(asked, right, 0, owed, place, old.times, old.pace.after(NO_PACE, day))
    times = old.times if answer.ms is None else (*old.times, answer.ms)[-_TIMES_KEPT:]
    # With a screen reader the pace is waived. Any other answer without a time says nothing of it.
    ms = 0 if answer.by_ear else answer.ms
    pace = old.pace.after(ms, day) if has_worth and ms is not None else old.pace
    owed = max(old.owed - proves, 0)
    return FactRecord(asked, right, old.streak + 1, owed, place, times, pace)


def _after_proof(evidence: Evidence, drill: Drill, skill: Skill, mode: Mode) -> SkillRecord:
    """Credit the skill if nothing more is owed, and pass its review if that is complete."""
    record = evidence.of_skill(skill)
    is_in_doubt = record.unmended or not record.known
    if (
        is_in_doubt
        and record.luck <= skill.luck
        and not any(map(evidence.owed, drill.skills[skill]))
    ):
        record = record._replace(known=True, tries=0, unmended=0)
    if not record.known:
        return record
    if record.schedule is None:
        # What a test finds known was not learnt a minute ago, and will last longer.
        return _reviewed(record, passed=True, easily=mode.is_exam)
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


def _ready_ms(evidence: Evidence, facts: list[Fact], record: SkillRecord, latest: int) -> int:
    """The quickest pace at which a rule is earned now, or was earned and has at most one slip.

    Keeping that pace, and not a yes or no, lets the learner change theirs without a rebuild.
    """
    if not record.known:
        return NO_PACE
    kept = record.ready_ms
    if latest > kept:
        paces = [evidence.of_fact(fact.id).pace for fact in facts]
        # The worst time is forgiven, unless the same fact was as bad the time before.
        slips = [pace.latest for pace in paces] + [min(pace.latest, pace.before) for pace in paces]
        kept = max(kept, sorted(slips)[-2])
    if all(evidence.pace_shown(fact) < kept and not evidence.owed(fact) for fact in facts):
        return max(map(evidence.pace_shown, facts))
    return kept


def _reviewed(record: SkillRecord, *, passed: bool, easily: bool = False) -> SkillRecord:
    # Showing progress needs only the stored schedule, so FSRS is not loaded at launch.
    from trainer.learning.record.reviews import review

    card, at = record.schedule, record.last_at
    before = card and (card.stability, card.difficulty)
    days = max(card.days_since(at), 0) if card else 0
    schedule = Schedule(*review(before, days, passed=passed, easily=easily), at)
    return record._replace(checked=0, schedule=schedule)
