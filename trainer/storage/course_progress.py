"""What the course stores for each learner, and how far that puts them along their path."""

from datetime import date
from typing import Any

from trainer.learning.answers import Mode
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.planning.paths import PATHS, DrillItem, Item, LessonItem, PathId, PathProgress
from trainer.storage.settings import Setting
from trainer.storage.store import Store

_RUNS_SEARCHED = 50


def _write_bookmarks(bookmarks: Bookmarks) -> list[dict[str, object]]:
    return [
        {"lesson": lesson, "step": mark.step, "right": sorted(mark.right), "done": mark.done}
        | ({"done_on": mark.done_on.isoformat()} if mark.done_on else {})
        for lesson, mark in bookmarks.items()
    ]


def _read_bookmarks(stored: Any) -> Bookmarks:
    return {
        str(each["lesson"]): Bookmark(
            max(0, int(each["step"])),
            frozenset(map(int, each["right"])),
            bool(each["done"]),
            date.fromisoformat(each["done_on"]) if "done_on" in each else None,
        )
        for each in stored
    }


BOOKMARKS: Setting[Bookmarks] = Setting("learn.bookmarks", {}, _read_bookmarks, _write_bookmarks)
PATH: Setting[PathId | None] = Setting("learn.path", None, PathId)
"""None until the learner has chosen."""


def path_progress(store: Store, today: date | None = None) -> PathProgress | None:
    """Progress on the learner's path, if they have chosen one. `today` is the local date."""
    path_id = store.learner_values.get(PATH)
    if path_id is None:
        return None
    bookmarks = store.learner_values.get(BOOKMARKS)
    days: dict[Item, date | None] = {}
    for item in PATHS[path_id].items:
        if isinstance(item, LessonItem):
            if (mark := bookmarks.get(item.lesson_id)) and mark.done:
                days[item] = mark.done_on
        elif day := _day_done(store, item):
            days[item] = day
    done_today = frozenset(item for item, day in days.items() if day and day == today)
    return PathProgress(PATHS[path_id], frozenset(days), done_today)


def _day_done(store: Store, item: DrillItem) -> date | None:
    """Any completed run counts as practice. Guided runs are done when all their rules are known."""
    # Imported here, as they would slow the first paint of a learner with no runs to look at.
    from trainer.learning.drills import load_drill
    from trainer.storage.history import Scope

    scope = Scope(item.drill_id, Mode.TEST if item.mode is Mode.TEST else None)
    runs = store.history.runs(scope, 1 if item.mode is Mode.GUIDED else _RUNS_SEARCHED)
    if item.mode is not Mode.GUIDED:
        runs = [run for run in runs if run.completed]
    elif runs and not store.history.progress(load_drill(item.drill_id), None).knows_all:
        return None
    return runs[-1].started_at.astimezone().date() if runs else None
