"""What the course stores for each learner, and how far that puts them along their path."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from trainer.learning.answers import Mode
from trainer.learning.drills import DRILL_IDS, load_drill
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.planning.paths import (
    PATHS,
    RULES,
    Activity,
    DrillItem,
    Item,
    LessonItem,
    PathId,
    PathProgress,
)
from trainer.storage.preferences import TARGET_MS
from trainer.storage.settings import Setting
from trainer.storage.store import Store

if TYPE_CHECKING:
    from trainer.learning.planning.planner import Planner
    from trainer.learning.record.progress import Progress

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
    # Imported here, as the coach would slow the first paint of a page that needs only the path.
    from trainer.learning.planning.planner import Planner

    progress_in = _progress_reader(store)
    begun = [drill for drill in DRILL_IDS if _has_runs(store, drill)]
    path = _path_progress(store, now.astimezone().date(), progress_in)
    return Planner(now, progress_in, begun, path, store.learner_values.get(READY_BY))


def path_progress(store: Store, today: date | None = None) -> PathProgress | None:
    """Progress on the learner's path, if they have chosen one. `today` is the local date."""
    return _path_progress(store, today, _progress_reader(store))


def _path_progress(
    store: Store, today: date | None, progress_in: "Callable[[str], Progress]"
) -> PathProgress | None:
    values = store.learner_values
    if (path_id := values.get(PATH)) is None:
        return None
    path = PATHS[path_id].with_rules() if values.get(WITH_RULES) else PATHS[path_id]
    bookmarks = values.get(BOOKMARKS)

    rules = progress_in(RULES.drill_id) if _has_runs(store, RULES.drill_id) else None
    rules_left = len(rules.to_learn()) / len(rules.drill.skills) if rules else 1

    def has_shown(drill_id: str) -> bool:
        """A gap or a lapse is the drill's to mend, and no reason to go back to a first lesson."""
        if not _has_runs(store, drill_id):
            return False
        progress = progress_in(drill_id)
        once_known = [progress.next_review(skill) is not None for skill in progress.drill.skills]
        return 3 * sum(once_known) >= 2 * len(once_known)

    days: dict[Item, date | None] = {}
    for item in path.items:
        if isinstance(item, LessonItem):
            mark = bookmarks.get(item.lesson_id, Bookmark())
            if mark.done or any(map(has_shown, item.proved_in)):
                days[item] = mark.done_on
        elif item == RULES:
            if not rules_left:
                days[item] = None
        elif day := _day_done(store, item, progress_in):
            days[item] = day
    done_today = frozenset(item for item, day in days.items() if day and day == today)
    return PathProgress(path, frozenset(days), done_today, rules_left)


def _day_done(
    store: Store, item: DrillItem | Activity, progress_in: "Callable[[str], Progress]"
) -> date | None:
    """Any completed run counts as practice, but a stage of dealing must be earned."""
    from trainer.storage.history import Scope

    if isinstance(item, Activity):
        return store.learner_values.get(ACTIVITY_DAYS).get(item.id)
    scope = Scope(item.drill_id, Mode.TEST if item.stage else None)
    runs = [run for run in store.history.runs(scope, _RUNS_SEARCHED) if run.completed]
    if item.stage:  # An audition that was passed stands for the practice before it too.
        runs = [run for run in runs if run.stage and run.passed]
        if not runs and _has_runs(store, item.drill_id):
            from trainer.learning.dealing.growth import day_known

            return day_known(item.stage, progress_in(item.drill_id))
    return runs[-1].started_at.astimezone().date() if runs else None


def _has_runs(store: Store, drill_id: str) -> bool:
    # Imported here, as it would slow the first paint of a learner with no runs to look at.
    from trainer.storage.history import Scope

    return bool(store.history.runs(Scope(drill_id), 1))


def _progress_reader(store: Store) -> "Callable[[str], Progress]":
    """It reads each drill once."""
    target_ms = store.settings.get(TARGET_MS)
    return cache(lambda drill_id: store.history.progress(load_drill(drill_id), target_ms))
