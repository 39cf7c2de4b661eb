"""How some answers went: a run's, a skill's, a fact's or a day's. All counting is done here."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.learning.answers import ADAPTIVE, ENDLESS, FOCUSED, Answer, Mode, median_ms

MISS_COST = 2
"""What a miss takes from a sprint's score, to which a right answer adds 1."""
_LEAST_FOR_A_BEST = 0.75
"""The share to get right. Always giving one answer to "draw or stand?" gets about 0.6."""
_SHORTEST_BEST_STREAK = 5


class Tally(NamedTuple):
    """How many of some answers were right, and how quickly they came."""

    asked: int
    right: int
    median_ms: int | None
    """None unless at least half of the answers were timed: a few would not speak for the rest."""
    peeked: int = 0
    """The right answers that came after a look at the rules."""

    @classmethod
    def from_counts(cls, asked: int, right: int, times: Sequence[int], peeked: int) -> "Tally":
        return cls(asked, right, median_ms(times) if 2 * len(times) >= asked else None, peeked)

    @property
    def accuracy(self) -> float:
        return self.right / self.asked if self.asked else 0

    @property
    def score(self) -> int:
        """In a sprint. A right answer after a peek earns no point."""
        return self.right - self.peeked - MISS_COST * (self.asked - self.right)

    def reaches(self, pass_mark: int, length: int) -> bool:
        """The mark is in percent of the whole test: a question left unanswered is not right."""
        return 100 * self.right >= pass_mark * length


def tally(answers: Sequence[Answer]) -> Tally:
    right = [answer for answer in answers if answer.right]
    peeked = sum(answer.peeked for answer in right)
    return Tally.from_counts(len(answers), len(right), times_of(answers), peeked)


def times_of(answers: Sequence[Answer]) -> list[int]:
    """In milliseconds, without those that were dropped."""
    return [answer.ms for answer in answers if answer.ms is not None]


def best_streak(answers: Sequence[Answer]) -> int:
    streaks = (len(list(run)) for known, run in groupby(each.known for each in answers) if known)
    return max(streaks, default=0)


def merit(mode: Mode, variant: str, answers: Sequence[Answer], *, completed: bool) -> float | None:
    """A number to rank runs of one drill, mode, variant and showing of totals: higher is better.

    A sprint goes by score, an endless run by its best streak and the rest by accuracy. Time
    breaks ties. None is a run that sets no best: one that was focused, adaptive, cut short,
    helped by a peek, or no better than guessing.
    """
    if not answers or variant in (FOCUSED, ADAPTIVE) or not (completed or variant == ENDLESS):
        return None
    counted = tally(answers)
    if mode.is_race:
        points, counts = counted.score, counted.score > 0
    elif variant == ENDLESS:
        points = best_streak(answers)
        counts = points >= _SHORTEST_BEST_STREAK
    else:
        share = counted.accuracy
        points, counts = round(1000 * share), share >= _LEAST_FOR_A_BEST and not counted.peeked
    quickness = 0 if counted.median_ms is None else 1 / (2 + counted.median_ms)
    return points + quickness if counts else None
