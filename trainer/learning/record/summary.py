"""How a run went, worked out from its answers alone."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.learning.answers import Answer, Mode, median_ms
from trainer.learning.plans import ADAPTIVE, ENDLESS, FOCUSED

MISS_COST = 2
"""What a miss takes from a sprint's score, to which a right answer adds 1."""
_LEAST_FOR_A_BEST = 0.75
"""The share to get right. Always giving one answer to "draw or stand?" gets about 0.6."""
_SHORTEST_BEST_STREAK = 5


class Summary(NamedTuple):
    """The figures of one run's answers."""

    asked: int
    right: int
    peeked: int
    """The right answers that came after a look at the rules."""
    untimed: int
    """The answers whose time was dropped."""
    median_ms: int | None
    total_ms: int
    """The time spent on the timed answers, without the dealing."""
    best_streak: int

    @property
    def accuracy(self) -> float | None:
        return self.right / self.asked if self.asked else None

    @property
    def score(self) -> int:
        return sprint_score(self.right, self.asked, self.peeked)


def summarize(answers: Sequence[Answer]) -> Summary:
    times = [answer.ms for answer in answers if answer.ms is not None]
    streaks = (len(list(run)) for known, run in groupby(each.known for each in answers) if known)
    return Summary(
        asked=len(answers),
        right=sum(answer.right for answer in answers),
        peeked=sum(answer.right and answer.peeked for answer in answers),
        untimed=len(answers) - len(times),
        median_ms=median_time(times, len(answers)),
        total_ms=sum(times),
        best_streak=max(streaks, default=0),
    )


def sprint_score(right: int, asked: int, peeked: int = 0) -> int:
    """A right answer after a peek earns no point."""
    return right - peeked - MISS_COST * (asked - right)


def median_time(times: Sequence[int], asked: int) -> int | None:
    """None unless at least half of the answers were timed: a few would not speak for the run."""
    return median_ms(times) if 2 * len(times) >= asked else None


def passed(right: int, length: int, pass_mark: int) -> bool:
    """Whether a test reached its mark, in percent. A question left unanswered is not right."""
    return 100 * right >= pass_mark * length


def merit(mode: Mode, variant: str, answers: Sequence[Answer], *, completed: bool) -> float | None:
    """A number to rank runs of one drill, mode, variant and showing of totals: higher is better.

    A sprint goes by score, an endless run by its best streak and the rest by accuracy. Time
    breaks ties. None is a run that sets no best: one that was focused, adaptive, cut short,
    helped by a peek, or no better than guessing.
    """
    if not answers or variant in (FOCUSED, ADAPTIVE) or not (completed or variant == ENDLESS):
        return None
    summary = summarize(answers)
    if mode is Mode.SPRINT:
        points, counts = summary.score, summary.score > 0
    elif variant == ENDLESS:
        points, counts = summary.best_streak, summary.best_streak >= _SHORTEST_BEST_STREAK
    else:
        share = summary.right / summary.asked
        points, counts = round(1000 * share), share >= _LEAST_FOR_A_BEST and not summary.peeked
    quickness = 0 if summary.median_ms is None else 1 / (2 + summary.median_ms)
    return points + quickness if counts else None
