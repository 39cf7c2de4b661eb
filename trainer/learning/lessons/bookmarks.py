"""How far a learner has come in each lesson."""

from collections.abc import Mapping, Sequence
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


def next_lesson(lesson_ids: Sequence[str], bookmarks: Bookmarks) -> str | None:
    """The first lesson not done, counting on from the latest visited. None if all are done."""
    visited = [each for each in bookmarks if each in lesson_ids]
    start = lesson_ids.index(visited[-1]) if visited else 0
    onwards = (*lesson_ids[start:], *lesson_ids[:start])
    return next((each for each in onwards if not bookmarks.get(each, Bookmark()).done), None)


def with_bookmark(bookmarks: Bookmarks, lesson_id: str, bookmark: Bookmark) -> Bookmarks:
    others = {each: mark for each, mark in bookmarks.items() if each != lesson_id}
    return {**others, lesson_id: bookmark}
