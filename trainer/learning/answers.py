"""The log's one kind of record. Scores, mastery and what is due all derive from it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Mode(StrEnum):
    PRACTICE = "practice"
    SHOE = "shoe"
    SPRINT = "sprint"
    TEST = "test"


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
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
    prompt: str = ""
    cards: str = ""
    """The whole coup in dealing order, as `format_cards` writes it, if the question had one."""
    shown: str = ""
    """What was on screen, in words."""

    @property
    def known(self) -> bool:
        """A peek at the chart counts as not knowing."""
        return self.right and not self.peeked
