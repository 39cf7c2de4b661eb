"""What the course stores for each learner, and the planner that reads it."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from trainer.learning.drills import DRILL_IDS, load_drill
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.planning.paths import PATHS, PathId
from trainer.storage.preferences import TARGET_MS
from trainer.storage.settings import Setting
from trainer.storage.store import Store

if TYPE_CHECKING:
    from trainer.learning.planning.planner import Planner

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
WITH_RULES = Setting("learn.with-rules", False)
"""Whether the nine rules were added to a path that lacks them."""
READY_BY: Setting[date | None] = Setting("today.ready-by", None, date.fromisoformat, str)
ACTIVITY_DAYS: Setting[Mapping[str, date]] = Setting(
    "learn.activity-days",
    {},
    lambda stored: {str(each): date.fromisoformat(day) for each, day in dict(stored).items()},
    lambda days: {each: day.isoformat() for each, day in days.items()},
)
"""By an activity's id, the local date on which it was last done."""
KNOWN_BEFORE: Setting[tuple[str, ...]] = Setting(
    "rules.known-before", (), lambda stored: tuple(map(str, stored))
)
"""The rules that format 2 showed as known, on less evidence. The upgrade from it writes this."""


def planner(store: Store, now: datetime) -> "Planner":
    """The planner, given all that is stored about the learner."""
    # Imported here, as the log and the coach would slow a page that needs only a setting.
    from trainer.learning.planning.planner import Planner
    from trainer.learning.planning.steps_done import CourseRecord
    from trainer.storage.history import Scope

    get, history, target_ms = store.learner_values.get, store.history, store.settings.get(TARGET_MS)
    record = CourseRecord(
        get(BOOKMARKS),
        get(ACTIVITY_DAYS),
        [drill for drill in DRILL_IDS if history.runs(Scope(drill), 1)],
        cache(lambda drill: history.progress(load_drill(drill), target_ms)),
        cache(lambda drill, mode: history.runs(Scope(drill, mode), _RUNS_SEARCHED)),
    )
    progress = None
    if chosen := get(PATH):
        path = PATHS[chosen].with_rules() if get(WITH_RULES) else PATHS[chosen]
        progress = record.progress_on(path, now.astimezone().date())
    return Planner(now, record.progress_in, record.begun, progress, get(READY_BY), record.bookmarks)
