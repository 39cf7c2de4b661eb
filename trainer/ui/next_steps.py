"""Where the planner's tasks lead."""

from functools import partial

from trainer.i18n import tr
from trainer.learning.planning.paths import REHEARSAL, Activity, DrillItem, LessonItem
from trainer.learning.planning.tasks import Place, Target, Task
from trainer.storage.course_progress import planner
from trainer.text.caption import Caption
from trainer.ui.kit.services import Services
from trainer.ui.routes import NextUp, OpenLesson, PageId, Rehearse, Route, StartRun, Then

_ACTIVITIES = {REHEARSAL.id: Rehearse}
"""By an activity's id."""
_PLACES = {Place.TODAY: PageId.HOME, Place.DRILLS: PageId.DRILL, Place.TABLE: PageId.TABLE}


def route_to(target: Target | DrillItem, then: Then | None = None) -> Route:
    if isinstance(target, Place):
        return _PLACES[target]
    if isinstance(target, LessonItem):
        return OpenLesson(target.lesson_id, then)
    if isinstance(target, Activity):
        return _ACTIVITIES[target.id](then)
    return StartRun(target.request if isinstance(target, DrillItem) else target, then)


def next_up(task: Task, then: Then | None = None) -> NextUp:
    return NextUp(task.button, route_to(task.target, then), task.caption)


def next_today(services: Services) -> NextUp:
    """The day's next task as things stand now. When it ends, this is asked again."""
    plan = planner(services.store, services.clock.now()).today()
    if plan.done:
        about = Caption(tr("You are done for today."), plan.left)
        return NextUp(tr("Back to Today"), PageId.HOME, about)
    return next_up(plan.tasks[0], partial(next_today, services))
