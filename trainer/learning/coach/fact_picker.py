"""Choosing the facts to ask, and dealing fresh cards for them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import takewhile
from math import sqrt

from trainer.learning.questions.drill import Fact, QuestionSource, by_skill
from trainer.learning.questions.question import Round
from trainer.learning.record.progress import Progress

_REST = 3
"""Asked again sooner than this, a fact would test only the memory of its answer."""
_RETURN_AFTER = (4, 7)
_RECENT_MISS = 12
_NEVER = 30
"""A fact never asked counts as this many questions older than the oldest."""
_LONGEST_SKILL_GAP = 27
_CONTRAST = 0.25
_LONGEST_REPEAT = 3
"""Too few for one key, held down, to make a rule known."""

# The parts of a fact's need, tuned on the simulated learners of the coach's benchmark.
_LEAST_NEED = 0.1
_OWED = 4.0
_UNSEEN = 1.0
_SLOW = 3.0
_UNPROVED = 1.0
_DUE = 0.5
_JITTER = 0.25


class FactPicker:
    """The choices that every coached mode makes, from the learner's progress at one moment."""

    def __init__(self, source: QuestionSource, progress: Progress, now: datetime) -> None:
        self.source, self.progress, self.now = source, progress, now
        self.rng = source.rng
        self.facts = progress.drill.facts_for(source.rules)

    def build(self, fact: Fact) -> Round:
        return self.progress.drill.build(fact.id, self.progress.at_level(self.source))

    def age(self, fact: Fact) -> int:
        """How many questions ago it was asked: 1 is the last question."""
        return self.progress.evidence.asked + 1 - (self.progress.record(fact.id).place or -_NEVER)

    def rested(self, facts: Iterable[Fact]) -> list[Fact]:
        """Those that were not just asked."""
        return [fact for fact in facts if self.age(fact) >= _REST]

    def last_place(self, facts: Iterable[Fact]) -> int:
        """Which of the drill's answers was the last about any of these facts."""
        return max(self.progress.record(fact.id).place for fact in facts)

    def stalest_skill(self, facts: Iterable[Fact]) -> list[Fact]:
        """Of these facts, those of the skill that was asked longest ago."""
        grouped, whole = by_skill(facts), self.progress.drill.skills
        return grouped[min(grouped, key=lambda skill: self.last_place(whole[skill]))]

    def neediest(self, facts: Sequence[Fact]) -> Fact:
        """The fact with the highest need times the questions since it was last asked."""
        due = self.progress.due_skills(self.now)

        def priority(fact: Fact) -> float:
            need = self._need(fact) + _DUE * (fact.proofs > 0 and fact.skill in due)
            return need * self.age(fact) * self.rng.uniform(1 - _JITTER, 1 + _JITTER)

        return max(self.rested(facts) or facts, key=priority)

    def returning_miss(self, facts: Iterable[Fact]) -> Fact | None:
        """A miss that has waited a few questions: the oldest of the recent ones, or any other."""
        wait = self.rng.randint(*_RETURN_AFTER)
        ripe = [f for f in facts if self.progress.record(f.id).is_missed and self.age(f) >= wait]
        # A first miss may be a slip, which is worth knowing soon. Persistent ones take turns.
        if first := [f for f in ripe if self.age(f) <= _RECENT_MISS and self._is_first_miss(f)]:
            return max(first, key=self.age)
        return self.rng.choice(ripe) if ripe else None

    def overdue(self) -> Fact | None:
        """A trap, or a fact of any skill, that has gone unasked for too long."""
        # A little early at random, so that counting does not foretell it.
        asked, share = self.progress.evidence.asked + 1, self.rng.uniform(0.6, 1)
        for fact in self.facts:
            if 0 < fact.longest_gap * share <= asked - self.progress.record(fact.id).place:
                return fact
        facts = self.stalest_skill(self.facts)
        is_stale = asked - self.last_place(facts) >= _LONGEST_SKILL_GAP * share
        return self.neediest(facts) if is_stale else None

    def unguessable(self, fact: Fact, others: Sequence[Fact], least: float = 0) -> Round:
        """A round for the fact, unless its answer has come so often that another is due.

        The longer one answer has run, the likelier one of `others` with a different answer is.
        `least` is that chance when it has not run at all.
        """
        built, earlier = self.build(fact), reversed(self.progress.recent)
        answer = built[-1].expected
        repeats = len(list(takewhile(lambda each: each.expected == answer, earlier)))
        is_due = repeats >= _LONGEST_REPEAT or self.rng.random() < max(_CONTRAST * repeats, least)
        unlike = [other for other in others if other.answer != answer and other != fact]
        if len(built) > 1 or not (is_due and unlike):
            return built
        return self.build(self.neediest(unlike))

    def _is_first_miss(self, fact: Fact) -> bool:
        answers = [answer for answer in self.progress.recent if answer.fact == fact.id]
        return len(answers) < 2 or answers[-2].known

    def _need(self, fact: Fact) -> float:
        record = self.progress.record(fact.id)
        if record.is_missed:
            # It returns as a miss. If need brought it too, misses would crowd out all else.
            return _LEAST_NEED
        error_rate = 1 - (record.accuracy or 1)
        need = (
            _LEAST_NEED
            + _OWED * bool(self.progress.evidence.owed(fact) and (fact.proofs or record.asked))
            + _OWED * record.is_unmended
            + (_UNSEEN + 2 * error_rate) / 2 ** min(record.streak, 10)
            + _SLOW * self.progress.slowness(fact)
            + _UNPROVED * (bool(fact.answer) and not self.progress.is_quick(fact))
        )
        # The root keeps a weighty fact that is known from outranking a light one that is not.
        return float(need * sqrt(fact.weight))
