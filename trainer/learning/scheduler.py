"""Practice: which fact is most worth asking next.

A recent miss comes first. Otherwise a fact's priority is its need times the questions since it
was last asked, so each comes round about as often as it is needed. All of this is read from the
learner's progress, and so carries over from one run to the next.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from trainer.learning.drill import Dealer, Drill, Fact
from trainer.learning.plans import Focus
from trainer.learning.progress import Progress, streak_needed
from trainer.learning.questions import Round

LATEST_RETURN = 10
"""A miss is asked again within this many questions."""
_FIRST_RETURN = 4
_REPEATED_RETURN = 8
"""A fact missed twice running waits longer, or a few such facts would crowd out all others."""

_WEIGHT_POWER = 0.5
_FADE = 0.8
_LEAST_NEED = 0.1
_SLOWNESS = 2.0
_ERRORS = 1.0
_DUE = 0.2
_UNSEEN = 0.6
_JITTER = 0.25

_SAMPLES = 24
_ONE_SIDED = 0.75
"""A focus whose questions share an answer this often could be answered without looking."""
_CONTRAST = 0.3


class Scheduler:
    def __init__(self, drill: Drill, dealer: Dealer, focus: Focus | None = None) -> None:
        self._drill = drill
        self._dealer = dealer
        self._rng = dealer.rng
        self._last: Round = ()
        self._asked = 0
        wrong_rules = drill.wrong_rules() if focus and focus.wrong_rule else ()
        self._rule = next((r for r in wrong_rules if focus and r.id == focus.wrong_rule), None)
        self._focus = self._focused_facts(focus) if focus else []
        self._contrast = self._contrasting_facts() if self._focus else []

    def next_round(self, progress: Progress, now: datetime) -> Round:
        ages = _Ages(progress)
        fact = (
            self._returning_miss(progress, ages)
            or self._overdue_trap(ages)
            or self._neediest(progress, ages, now)
        )
        self._last = self._build(fact)
        self._asked += len(self._last)
        return self._last

    def _returning_miss(self, progress: Progress, ages: "_Ages") -> Fact | None:
        # A focused run leaves alone what was missed before it began.
        reach = min(self._asked, LATEST_RETURN) if self._focus else LATEST_RETURN
        round_size = len(self._last) or 1
        for age in range(min(reach, len(progress.recent)), round_size, -1):
            answer = progress.recent[-age]
            fact = self._drill.fact.get(answer.fact)
            if answer.known or fact is None or ages.of(fact.id) < age:
                continue
            soonest = _REPEATED_RETURN if ages.missed_twice(fact.id) else _FIRST_RETURN
            last_chance = age + round_size > LATEST_RETURN
            if last_chance or (age >= soonest and self._rng.random() < 0.5):
                return fact
        return None

    def _overdue_trap(self, ages: "_Ages") -> Fact | None:
        for fact in () if self._focus else self._drill.facts:
            # Anywhere in the second half of the gap, so that counting does not foretell it.
            gap = fact.longest_gap
            if gap and ages.of(fact.id) >= self._rng.uniform(gap / 2, gap):
                return fact
        return None

    def _neediest(self, progress: Progress, ages: "_Ages", now: datetime) -> Fact:
        contrasts = self._contrast and self._rng.random() < _CONTRAST
        wanted = self._contrast if contrasts else self._focus or self._drill.facts
        resting = {
            answer.fact for answer in progress.recent[-(len(self._last) or 1) :] if not answer.known
        }
        facts = (
            [fact for fact in wanted if fact.id not in resting]
            or [fact for fact in self._contrast or self._drill.facts if fact.id not in resting]
            or self._drill.facts
        )
        units: dict[str, list[Fact]] = {}
        for fact in facts:
            units.setdefault(fact.unit, []).append(fact)

        def priority(members: Sequence[Fact]) -> float:
            jitter = self._rng.uniform(1 - _JITTER, 1 + _JITTER)
            return _need(members, progress, now) * ages.of(members[0].unit) * jitter

        members = max(units.values(), key=priority)
        return min(members, key=lambda fact: (*_turn(fact, progress, ages), self._rng.random()))

    def _build(self, fact: Fact) -> Round:
        """A round for the fact: if there is a wrong rule to unlearn, one that exposes it."""
        for _ in range(_SAMPLES):
            built = self._drill.build(fact.id, self._dealer)
            if not self._rule or fact not in self._focus or self._exposes(built):
                break
        return built

    def _exposes(self, built: Round) -> bool:
        return self._rule is not None and any(map(self._rule.is_exposed_by, built))

    def _focused_facts(self, focus: Focus) -> list[Fact]:
        if self._rule is None:
            return [fact for fact in self._drill.facts if fact.id in focus.facts]
        return [
            fact
            for fact in self._drill.facts
            if any(self._exposes(self._drill.build(fact.id, self._dealer)) for _ in range(3))
        ]

    def _contrasting_facts(self) -> list[Fact]:
        """What to mix into a focus that would otherwise have one answer."""
        asked = [self._focus[place * len(self._focus) // _SAMPLES] for place in range(_SAMPLES)]
        answers = Counter(self._build(fact)[-1].expected for fact in asked)
        if max(answers.values()) < _ONE_SIDED * _SAMPLES:
            return []
        others = [fact for fact in self._drill.facts if fact not in self._focus]
        near = {neighbour for fact in self._focus for neighbour in fact.neighbours}
        return [fact for fact in others if fact.id in near] or others


class _Ages:
    """How many questions ago each fact and pool was asked: 1 is the last question."""

    def __init__(self, progress: Progress) -> None:
        self._recent = progress.recent
        self._ages: dict[str, int] = {}
        facts = progress.drill.fact
        for place, answer in enumerate(self._recent):
            if fact := facts.get(answer.fact):
                self._ages[fact.id] = self._ages[fact.unit] = len(self._recent) - place

    def of(self, key: str) -> int:
        return self._ages.get(key, len(self._recent) + 1)

    def missed_twice(self, fact: str) -> bool:
        return sum(not a.known and a.fact == fact for a in self._recent[-2 * LATEST_RETURN :]) > 1


def _need(members: Sequence[Fact], progress: Progress, now: datetime) -> float:
    """How much a pool, or a lone fact, needs practice."""
    fact = members[0]
    state = progress.state(fact.unit)
    # In steps of a coin's evidence, so that a streak of typed answers counts for more.
    evidence = state.streak * 6 / streak_needed(fact)
    need = _FADE**evidence * (1 + _ERRORS * (1 - state.right / max(state.asked, 1)))
    need += _SLOWNESS * progress.slowness(fact) + _DUE * state.is_due(now) + _LEAST_NEED
    if not all(progress.state(member.id).streak for member in members):
        need += _UNSEEN
    return float(need * fact.weight**_WEIGHT_POWER)


def _turn(fact: Fact, progress: Progress, ages: _Ages) -> tuple[bool, int]:
    """The order within a pool: what is unseen or missed, then what has waited longest."""
    return progress.state(fact.id).streak > 0, -ages.of(fact.id)
