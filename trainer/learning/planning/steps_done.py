"""Which steps of a path a learner has done, and on which days."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.learning.answers import Mode
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.planning.paths import (
    RULES,
    Activity,
    DrillItem,
    LearningPath,
    LessonItem,
    PathItem,
    PathProgress,
)
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.progress import Progress


class CourseRecord(NamedTuple):
    """What is stored about one learner, as far as it bears on a path."""

    bookmarks: Bookmarks
    activity_days: Mapping[str, date]
    begun: Sequence[str]
    """The ids of the drills that have runs."""
    progress_in: Callable[[str], Progress]
    runs_in: Callable[[str, Mode | None], Sequence[PastRun]]
    """A drill's latest runs, the newest first, in one mode or in any."""

    def progress_on(self, path: LearningPath, today: date) -> PathProgress:
        rules = self.progress_in(RULES.drill_id)
        rules_left = len(rules.to_learn()) / len(rules.drill.skills)
        days: dict[PathItem, date | None] = {}
        for item in path.items:
            if isinstance(item, LessonItem):
                mark = self.bookmarks.get(item.lesson_id, Bookmark())
                if mark.done or any(map(self._has_shown, item.proved_in)):
                    days[item] = mark.done_on
            elif item == RULES:
                if not rules_left:
                    days[item] = None
            elif day := self._day_done(item):
                days[item] = day
        done_today = frozenset(item for item, day in days.items() if day == today)
        return PathProgress(path, frozenset(days), done_today, rules_left)

    def _has_shown(self, drill_id: str) -> bool:
        """A gap or a lapse is the drill's to mend, and no reason to go back to a first lesson."""
        if drill_id not in self.begun:
            return False
        progress = self.progress_in(drill_id)
        once_known = [progress.next_review(skill) is not None for skill in progress.drill.skills]
        return 3 * sum(once_known) >= 2 * len(once_known)

    def _day_done(self, item: DrillItem | Activity) -> date | None:
        """Any completed run counts as practice, but a stage of dealing must be earned."""
        if isinstance(item, Activity):
            return self.activity_days.get(item.id)
        if item.drill_id not in self.begun:
            return None
        if item.stage is None:
            runs = [run for run in self.runs_in(item.drill_id, None) if run.completed]
        else:
            # An audition that was passed stands for the practice before it too.
            tests = self.runs_in(item.drill_id, Mode.TEST)
            runs = [run for run in tests if run.completed and run.stage and run.passed]
            if not runs:
                # Imported here, as only those who have dealt by hand need the procedure.
                from trainer.learning.dealing.growth import day_known

                return day_known(item.stage, self.progress_in(item.drill_id))
        return runs[-1].started_at.astimezone().date() if runs else None
