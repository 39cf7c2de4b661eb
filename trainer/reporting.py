"""How long work says how far it has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")

Report = Callable[[float], None]
"""Takes the share done, from 0 to 1. It stops the work by raising, so no commit precedes it."""


def unreported(_share: float) -> None:
    """The `Report` for work that nobody watches."""


def stage(report: Report, start: float, end: float) -> Report:
    """A `Report` for the part of the work between these two shares."""
    return lambda share: report(start + share * (end - start))


def in_stages(items: Collection[T], report: Report) -> Iterator[tuple[T, Report]]:
    """Each item, with a `Report` for its equal share of the work."""
    for done, item in enumerate(items):
        yield item, stage(report, done / len(items), (done + 1) / len(items))
