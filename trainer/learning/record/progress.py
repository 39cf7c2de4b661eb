"""What the coach knows of one learner in one drill."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from trainer.learning.answers import DEFAULT_TARGET_MS, Answer
from trainer.learning.questions.drill import Drill, Fact, QuestionSource, Skill
from trainer.learning.record.evidence import (
    NO_PACE,
    Evidence,
    FactRecord,
    advance,
    is_coached_miss,
)

RECENT_ANSWERS = 100
"""How far back the coach ever reads the log itself."""
MISSES_A_REPAIR = 4
"""From one repair of a rule to the next. The first comes one miss sooner."""

_TRIES_BEFORE_MOVING_ON = 24


def local_date(timestamp: float) -> date:
    return datetime.fromtimestamp(timestamp, UTC).astimezone().date()


class Progress(NamedTuple):
    """The evidence of the whole log, with its latest answers and the learner's target time."""

    drill: Drill
    evidence: Evidence = Evidence()
    recent: tuple[Answer, ...] = ()
    """The drill's last `RECENT_ANSWERS`, oldest first."""
    target_ms: int | None = DEFAULT_TARGET_MS
    """The pace. None when timing is off."""

    def after(self, answer: Answer) -> "Progress":
        return self._replace(
            evidence=advance(self.evidence, self.drill, answer),
            recent=(*self.recent, answer)[-RECENT_ANSWERS:],
        )

    def record(self, fact_id: str) -> FactRecord:
        return self.evidence.of_fact(fact_id)

    def knows(self, skill: Skill) -> bool:
        return self.evidence.of_skill(skill).known

    @property
    def knows_all(self) -> bool:
        return all(map(self.knows, self.drill.skills))

    def at_level(self, source: QuestionSource) -> QuestionSource:
        """The source, making questions as hard as suits the learner."""
        skills = {fact.skill for fact in self.drill.facts_for(source.rules)}
        return source._replace(level=sum(map(self.knows, skills)) / len(skills))

    def to_learn(self) -> list[Skill]:
        """The skills not known, in teaching order. One that is stuck lets the others go first."""
        return sorted(
            (skill for skill in self.drill.skills if not self.knows(skill)),
            key=lambda skill: self.evidence.of_skill(skill).tries // _TRIES_BEFORE_MOVING_ON,
        )

    @property
    def calls_for_repair(self) -> bool:
        """Whether the latest answer is a rule's third unmended miss, or its seventh, and so on."""
        fact = self.drill.fact_by_id.get(self.recent[-1].fact) if self.recent else None
        if not (fact and self.drill.teaches and is_coached_miss(self.recent[-1])):
            return False
        return (self.evidence.of_skill(fact.skill).unmended + 1) % MISSES_A_REPAIR == 0

    def repairs_called_for(self, skill: Skill) -> int:
        """Since the rule last owed nothing. Teaching is not logged, so this stands for it."""
        return (self.evidence.of_skill(skill).unmended + 1) // MISSES_A_REPAIR

    def is_at_pace(self, ms: int) -> bool:
        return ms < NO_PACE if self.target_ms is None else ms <= min(self.target_ms, NO_PACE - 1)

    @property
    def pace_waived(self) -> bool:
        """Whether timing is off, or some of the proof was given by ear."""
        by_ear = any(not record.pace.latest for record in self.evidence.facts.values())
        return self.target_ms is None or by_ear

    def is_ready(self, skill: Skill) -> bool:
        """Whether a rule has been shown to be table-ready. Only `standings` lets that fade."""
        return self.drill.teaches and self.is_at_pace(self.evidence.of_skill(skill).ready_ms)

    @property
    def all_ready(self) -> bool:
        return all(map(self.is_ready, self.drill.skills))

    def is_quick(self, fact: Fact) -> bool:
        """Whether it was last right from bare cards within the pace, and owes nothing."""
        return self.is_at_pace(self.record(fact.id).pace.latest) and not self.evidence.owed(fact)

    def is_proved(self, fact: Fact) -> bool:
        """Whether it is quick, and if it is a core fact, was so on an earlier day too."""
        return self.is_quick(fact) and self.is_at_pace(self.evidence.pace_shown(fact))

    def to_prove(self, now: datetime) -> list[Fact]:
        """The facts on which an answer today would bring a rule nearer to table-ready."""
        if not self.drill.teaches:
            return []
        today = self.evidence.day_at(now)
        return [
            fact
            for fact in self.drill.facts
            if not self.is_quick(fact)
            or not (self.is_proved(fact) or self.record(fact.id).pace.day == today)
        ]

    def next_review(self, skill: Skill) -> date | None:
        schedule = self.evidence.of_skill(skill).schedule
        return schedule and local_date(schedule.reviewed_at) + timedelta(schedule.days)

    def is_due(self, skill: Skill, now: datetime) -> bool:
        """Reviews fall due by the local calendar, so that a day's plan does not grow."""
        schedule, today = self.evidence.of_skill(skill).schedule, now.astimezone().date()
        if schedule is None or not schedule.is_ripe(now.timestamp()):
            return False
        return not 0 <= (today - local_date(schedule.reviewed_at)).days < schedule.days

    def due_skills(self, now: datetime) -> list[Skill]:
        return [skill for skill in self.drill.skills if self.is_due(skill, now)]

    def idle_days(self, skill: Skill, now: datetime) -> int:
        return (now.astimezone().date() - local_date(self.evidence.of_skill(skill).last_at)).days

    def wants_review(self, skill: Skill, now: datetime) -> bool:
        """A lapsed skill stays due until it is known again, so it gets one review a day."""
        return self.is_due(skill, now) and (self.knows(skill) or self.idle_days(skill, now) != 0)

    def slowness(self, fact: Fact) -> float:
        """How far over the target its answers are, from 0 to 1 at double or worse."""
        ms = self.record(fact.id).typical_ms
        if ms is None or self.target_ms is None:
            return 0
        return min(max(ms / (self.target_ms * fact.pace) - 1, 0), 1)

    def misses(self) -> list[str]:
        """The facts that were missed and have not been right twice since, worst first."""
        return [fact for fact in self.weakest() if self.record(fact).is_unmended]

    def weakest(self) -> list[str]:
        """The facts that were missed lately or are slow, worst first."""
        weakness = {fact.id: self._weakness(fact) for fact in self.drill.facts}
        return sorted(filter(weakness.get, weakness), key=lambda fact: -weakness[fact])

    def _weakness(self, fact: Fact) -> float:
        record = self.record(fact.id)
        # One more than were asked, so that 0 of 2 is weaker than 0 of 1.
        error_rate = (record.asked - record.right) / (record.asked + 1)
        doubt = (1 + error_rate) / (1 + record.streak) if record.is_unmended else 0
        return doubt + self.slowness(fact) / 4
