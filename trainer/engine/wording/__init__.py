"""Rules as sentences: whole sentences with placeholders, so that they can be translated."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Caption:
    """What happened, and why."""

    title: str
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.title} {self.reason}".strip()


def say(sentence: str, /, **values: object) -> str:
    """Fill a sentence in. A translation would be looked up here."""
    return sentence.format(**values)


def span(values: Sequence[int]) -> str:
    """A run of numbers, such as `2–7`."""
    return f"{values[0]}–{values[-1]}"
