"""How far a learner has come in each lesson."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple


class Bookmark(NamedTuple):
    """One learner's place in one lesson."""

    step: int = 0
    """Where the lesson reopens, counting from 0."""
    right: frozenset[int] = frozenset()
    """The steps whose checks have been answered rightly."""
    done: bool = False
    done_on: date | None = None
    """The local date on which it was first done. Older bookmarks have none."""


Bookmarks = Mapping[str, Bookmark]
"""By lesson id, the latest visited last."""


def with_bookmark(bookmarks: Bookmarks, lesson_id: str, bookmark: Bookmark) -> Bookmarks:
    others = {each: mark for each, mark in bookmarks.items() if each != lesson_id}
    return {**others, lesson_id: bookmark}
