"""Where the planner's tasks lead."""

from functools import partial

from trainer.i18n import tr
from trainer.learning.planning.paths import REHEARSAL, Activity, DrillItem, Item, LessonItem
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import planner
from trainer.ui.kit.services import Services
from trainer.ui.routes import NextUp, OpenLesson, PageId, Rehearse, Route, StartRun, Then

_ACTIVITIES = {REHEARSAL.id: Rehearse}
"""By an activity's id."""


def route_to(target: RunRequest | Item, then: Then | None = None) -> Route:
    if isinstance(target, LessonItem):
        return OpenLesson(target.lesson_id, then)
    if isinstance(target, Activity):
        return _ACTIVITIES[target.id](then)
    return StartRun(target.request if isinstance(target, DrillItem) else target, then)


def next_today(services: Services) -> NextUp:
    """The day's next task as things stand now. When it ends, this is asked again."""
    tasks = planner(services.store, services.clock.now()).today().tasks
    if not tasks:
        return NextUp(tr("Back to Today"), PageId.HOME)
    route = route_to(tasks[0].target, partial(next_today, services))
    return NextUp(tr("Next: {task}", task=tasks[0].caption.title), route)
