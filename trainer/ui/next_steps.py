"""Where the planner's steps lead."""

from trainer.learning.planning.paths import DrillItem, Item
from trainer.learning.run_request import RunRequest
from trainer.ui.routes import OpenLesson, Route, StartRun


def route_to(item: Item) -> Route:
    if isinstance(item, DrillItem):
        return StartRun(RunRequest(item.drill_id, item.mode))
    return OpenLesson(item.lesson_id)
