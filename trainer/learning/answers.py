"""The log's one kind of record. Scores, levels and what is due all derive from it."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.cards import parse_cards
from trainer.engine.coup import Coup, play
from trainer.engine.errors import InputError
from trainer.i18n import tr

DEFAULT_TARGET_MS = 3000
"""How soon an answer must come to count as quick."""

# The stored variants of a run that are no number of questions.
ENDLESS = "endless"
FOCUSED = "focused"
ADAPTIVE = "adaptive"


class Mode(StrEnum):
    """A way to run a drill. Its value is stored."""

    PRACTICE = "practice"
    SHOE = "shoe"
    SPRINT = "sprint"
    TEST = "test"
    GUIDED = "guided"
    PLACEMENT = "placement"

    @property
    def label(self) -> str:
        return {
            Mode.PRACTICE: tr("Practice"),
            Mode.SHOE: tr("Real shoe"),
            Mode.SPRINT: tr("Sprint"),
            Mode.TEST: tr("Test"),
            Mode.GUIDED: tr("Guided"),
            Mode.PLACEMENT: tr("Placement test"),
        }[self]

    @property
    def is_exam(self) -> bool:
        """It shows no totals and no feedback, and ends when its page is left."""
        return self in (Mode.TEST, Mode.PLACEMENT)

    @property
    def has_paper(self) -> bool:
        """Its questions are fixed beforehand, and it may have a pass mark and a time allowed."""
        return self is Mode.TEST

    @property
    def is_race(self) -> bool:
        """It runs against the clock, for a score."""
        return self is Mode.SPRINT

    @property
    def is_adaptive(self) -> bool:
        """The coach ends it when it has taught or found out enough, so no two are comparable."""
        return self in (Mode.GUIDED, Mode.PLACEMENT)

    @property
    def takes_focus(self) -> bool:
        """It works on what the learner needs, or on what they choose."""
        return self in (Mode.PRACTICE, Mode.GUIDED)


class Answer(NamedTuple):
    """One answered question. `drills.past` makes the question again from it."""

    at: datetime
    """In UTC."""
    drill: str
    mode: Mode
    fact: str
    given: str
    """Empty when the time ran out."""
    expected: str
    right: bool
    ms: int | None
    """None where the time was dropped."""
    totals_shown: bool
    peeked: bool = False
    cards: str = ""
    """The whole coup in dealing order, as `format_cards` writes it, if the question had one."""
    data: str = ""
    """The question's `data`."""
    prompt: str = ""
    shown: str = ""
    """The first release logged the prompt and the scene in English, and no `data`."""
    by_ear: bool = False
    """Whether it was answered at a screen reader's pace, which is not timed."""

    @property
    def known(self) -> bool:
        """A peek at the chart counts as not knowing."""
        return self.right and not self.peeked


def median_ms(times: Sequence[int]) -> int | None:
    # Not `statistics.median`, whose import would add to the launch.
    ordered, middle = sorted(times), len(times) // 2
    return round((ordered[middle] + ordered[-1 - middle]) / 2) if times else None


@lru_cache(maxsize=1024)
def logged_coup(cards: str) -> Coup | None:
    """The coup of an answer's `cards`, or None if they make none."""
    try:
        return play(parse_cards(cards))
    except InputError:
        return None
