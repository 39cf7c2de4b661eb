"""The one place that pages ask what comes next: today, in a drill, after a run or a lesson."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import Answer
from trainer.learning.coach.adding import adding_trouble
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.lessons.bookmarks import Bookmark, Bookmarks
from trainer.learning.planning.advice import HAND_TOTAL, advise, work_on
from trainer.learning.planning.paths import DrillItem, LessonItem, PathProgress
from trainer.learning.planning.tasks import Place, Task, task_for
from trainer.learning.planning.today import TodayPlan, plan_today
from trainer.learning.questions.drill import Drill, Skill
from trainer.learning.record.progress import Progress
from trainer.learning.record.verdicts import SkillGrade, Verdict, verdicts
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSpec
from trainer.text.caption import Caption


class AfterRun(NamedTuple):
    """What a summary offers."""

    main: Task
    other: Task | None
    on_path: Task | None
    """The path's next step, if this drill is on the path."""


class Planner(NamedTuple):
    """One learner's record and goal, at one moment."""

    now: datetime
    progress_in: Callable[[str], Progress]
    """By a drill's id."""
    begun: Sequence[str] = ()
    """The ids of the drills that have runs."""
    path: PathProgress | None = None
    ready_by: date | None = None
    bookmarks: Bookmarks = MappingProxyType({})

    def today(self) -> TodayPlan:
        drills = dict.fromkeys((DEFAULT_DRILL, *self.begun))
        return plan_today(list(map(self.progress_in, drills)), self.now, self.path, self.ready_by)

    def in_drill(self, drill_id: str) -> Task:
        """A drill's main button."""
        return advise(
            self.progress_in(drill_id),
            self.now,
            self.progress_in(HAND_TOTAL) if HAND_TOTAL in self.begun else None,
        )

    def work_on(self, drill: Drill, skill: Skill) -> RunRequest:
        """A run on one skill, in whichever drill practises it best."""
        progress = self.progress_in(drill.practised_in.get(skill.id, drill.id))
        same = next(each for each in progress.drill.skills if each.id == skill.id)
        return work_on(progress, same)

    def next_lesson(self, course: Sequence[str]) -> str | None:
        """The path's next lesson, or else the course's, counting on from the latest visited."""
        for item in self.path.left if self.path else ():
            if isinstance(item, LessonItem):
                return item.lesson_id
        visited = [each for each in self.bookmarks if each in course]
        start = course.index(visited[-1]) if visited else 0
        onwards = (*course[start:], *course[:start])
        return next(
            (each for each in onwards if not self.bookmarks.get(each, Bookmark()).done), None
        )

    def after_lesson(self, lesson_id: str, course: Sequence[str]) -> Task:
        """The next step if the lesson is on the learner's path, or else the course's next."""
        if self.path is None or lesson_id not in self.path.path.lesson_ids:
            if following := dict(pairwise(course)).get(lesson_id):
                return task_for(LessonItem(following))
            last = Caption(
                tr("That was the last lesson."), tr("The drills will keep it all fresh.")
            )
            return Task(last, Place.DRILLS)
        if item := self.path.item_after(lesson_id):
            return task_for(item)
        title = tr("You have reached the end of “{path}”.", path=self.path.path.name)
        if self.path.path.aims_at_readiness:
            return Task(Caption(title, tr("A few minutes a day will keep it fresh.")), Place.TODAY)
        advice = tr(
            "Save the pocket card to take with you, and try a few coups with practice chips. "
            "The boxes marked Pair are side bets, which you can ignore."
        )
        return Task(Caption(title, advice), Place.TABLE)

    def after_run(self, spec: RunSpec, answers: Sequence[Answer]) -> AfterRun:
        """A run that the learner chose leads to another like it, unless a test found a gap."""
        found = verdicts(spec.drill, answers) if spec.mode.is_exam else []
        advice = self._weakest_skill(spec.drill, found) or self.in_drill(spec.drill.id)
        on_path = self._next_on_path(spec)
        if spec.drill.id == HAND_TOTAL and adding_trouble(self.progress_in(DEFAULT_DRILL)):
            return AfterRun(self.in_drill(DEFAULT_DRILL), advice, on_path)
        if on_path and spec.request.length and spec.request in self._path_runs():
            # A short round on the path is done once.
            return AfterRun(on_path, Task(Caption(tr("Another run")), spec.request), None)
        if not spec.repeats:
            return AfterRun(advice, None, on_path)
        again = spec.request._replace(paper="")
        repeat = Task(Caption(tr("Another run"), advice.caption.reason), again)
        if advice.target == again:
            return AfterRun(repeat, None, on_path)
        if (
            spec.focus
            or advice.mends
            or _leads_to_readiness(advice)
            or any(each.grade is SkillGrade.GAP for each in found)
        ):
            return AfterRun(advice, repeat, on_path)
        return AfterRun(repeat, advice, on_path)

    def _weakest_skill(self, drill: Drill, found: Sequence[Verdict]) -> Task | None:
        """After a test of several drills' skills, the one that its headline names."""
        missed = [each for each in found if each.right < each.asked]
        if not (missed and drill.practised_in):
            return None
        skill = next((each for each in missed if each.grade is SkillGrade.GAP), missed[0]).skill
        title = tr("Practise this: {skill}", skill=skill)
        reason = tr("The next thing to work on is “{skill}”.", skill=skill)
        return Task(Caption(title, reason), self.work_on(drill, skill))

    def _path_runs(self) -> list[RunRequest]:
        items = self.path.path.items if self.path else ()
        return [item.request for item in items if isinstance(item, DrillItem)]

    def _next_on_path(self, spec: RunSpec) -> Task | None:
        if self.path is None or spec.drill.id not in self.path.path.drill_ids:
            return None
        for item in self.path.left:
            if not isinstance(item, DrillItem) or (item.drill_id, item.mode) != (
                spec.drill.id,
                spec.mode,
            ):
                return task_for(item)
        return None


def _leads_to_readiness(task: Task) -> bool:
    return bool(task.request and task.request.focus and task.request.focus.readiness)
