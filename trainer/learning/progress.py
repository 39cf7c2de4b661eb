"""Where a learner stands in one drill: levels, what is due and what is weakest."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from statistics import median

from trainer.learning.answers import DEFAULT_TARGET_MS, Answer
from trainer.learning.drill import Drill, Fact
from trainer.learning.drills import DRILL_IDS, load_drill
from trainer.learning.mastery import UNSEEN, FactState, advance

RECENT_ANSWERS = 300
"""How far back the coach ever reads the log itself."""

_LUCK = 1 / 50
"""A streak counts once guessing would produce it less often than this."""
_SHORTEST_STREAK = 3
_CLEAN_RECORD = 0.85
_PATCHY_STREAK = 1.5
"""Given enough tries a guesser gets lucky, so a poorer record needs this much more of a streak."""


class Level(StrEnum):
    UNSEEN = "unseen"
    MISSED = "missed"
    LEARNING = "learning"
    FLUENT = "fluent"


class Lack(StrEnum):
    """What stands between a fact and fluency."""

    STREAK = "streak"
    LATER_DAY = "later-day"
    HIDDEN_TOTALS = "hidden-totals"
    SPEED = "speed"


def state_keys(answer: Answer) -> tuple[str, ...]:
    """The states that an answer advances: its fact's and, if there is one, its pool's."""
    fact = load_drill(answer.drill).fact.get(answer.fact) if answer.drill in DRILL_IDS else None
    return _keys(answer, fact)


def _keys(answer: Answer, fact: Fact | None) -> tuple[str, ...]:
    return (answer.fact, fact.pool) if fact and fact.pool else (answer.fact,)


def streak_needed(fact: Fact) -> int:
    if fact.guess <= _LUCK:
        return _SHORTEST_STREAK
    return max(_SHORTEST_STREAK, math.ceil(math.log(_LUCK, fact.guess)))


@dataclass(frozen=True, slots=True)
class Progress:
    drill: Drill
    states: Mapping[str, FactState] = field(default_factory=dict)
    """By the keys that `state_keys` gives."""
    recent: tuple[Answer, ...] = ()
    """The drill's last `RECENT_ANSWERS`, oldest first."""
    target_ms: int | None = DEFAULT_TARGET_MS
    """None when timing is off."""

    def after(self, answer: Answer) -> "Progress":
        keys = _keys(answer, self.drill.fact.get(answer.fact))
        states = {**self.states, **{key: advance(self.state(key), answer) for key in keys}}
        return replace(self, states=states, recent=(*self.recent, answer)[-RECENT_ANSWERS:])

    def state(self, key: str) -> FactState:
        return self.states.get(key, UNSEEN)

    def level(self, fact: str) -> Level:
        state = self.state(fact)
        if not state.asked:
            return Level.UNSEEN
        if not state.streak:
            return Level.MISSED
        return Level.LEARNING if self.lack(fact) else Level.FLUENT

    def lack(self, fact_id: str) -> Lack | None:
        """The next step to fluent, if one is left. A pooled fact shares its pool's evidence."""
        fact = self.drill.fact[fact_id]
        state = self.state(fact.unit)
        is_clean = state.right >= _CLEAN_RECORD * state.asked
        if state.streak < streak_needed(fact) * (1 if is_clean else _PATCHY_STREAK):
            return Lack.STREAK
        if not state.reviews:
            return Lack.LATER_DAY
        if not state.confirmed:
            return Lack.HIDDEN_TOTALS
        if self.target_ms is not None and (
            not state.hidden_times or median(state.hidden_times) > self.target_ms * fact.pace
        ):
            return Lack.SPEED
        return None

    def counts(self) -> Counter[Level]:
        return Counter(map(self.level, self.drill.fact))

    def accuracy(self, fact: str) -> float | None:
        state = self.state(fact)
        return state.right / state.asked if state.asked else None

    def typical_ms(self, fact: str) -> int | None:
        """The median time of the latest right answers."""
        times = self.state(fact).times
        return round(median(times)) if times else None

    def slowness(self, fact: Fact) -> float:
        """How far over the target its answers are, from 0 to 1 at double or worse."""
        ms = self.typical_ms(fact.unit)
        if ms is None or self.target_ms is None:
            return 0
        return min(max(ms / (self.target_ms * fact.pace) - 1, 0), 1)

    def due(self, now: datetime) -> list[str]:
        """The facts to review. A pool is reviewed as one, so one of its facts stands for it."""
        return [
            min(facts, key=lambda fact: self.state(fact.id).streak).id
            for unit, facts in self.drill.units.items()
            if self.state(unit).is_due(now)
        ]

    def misses(self) -> list[str]:
        """The facts that were missed and have not been right often enough since, worst first."""
        return [fact for fact in self.weakest() if self._is_open_miss(fact)]

    def weakest(self) -> list[str]:
        """The facts, short of fluent, that were missed or are slow, worst first."""
        weakness = {
            fact.id: self._weakness(fact)
            for fact in self.drill.facts
            if self.level(fact.id) in (Level.MISSED, Level.LEARNING)
        }
        return sorted(filter(weakness.get, weakness), key=lambda fact: -weakness[fact])

    def _is_open_miss(self, fact: str) -> bool:
        state = self.state(fact)
        return state.streak < min(state.asked, _SHORTEST_STREAK)

    def _weakness(self, fact: Fact) -> float:
        state = self.state(fact.id)
        doubt = 0.0
        if state.streak < state.asked:
            # One more than were asked, so that 0 of 2 is weaker than 0 of 1.
            error_rate = (state.asked - state.right) / (state.asked + 1)
            doubt = (1 + error_rate) / 2**state.streak
        return doubt + self.slowness(fact) / 4
