"""What comes after a lesson, or next on a path, in words and as a route."""

from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.lessons.contents import Contents
from trainer.learning.planning.paths import DrillItem, Item, LessonItem, PathId, PathProgress
from trainer.learning.planning.tasks import task_for
from trainer.text.caption import Caption
from trainer.ui.next_steps import route_to
from trainer.ui.routes import OpenLesson, PageId, Route


class Destination(NamedTuple):
    """Somewhere that a learner can go next."""

    caption: Caption
    route: Route
    button: str


def lesson_destination(contents: Contents, lesson_id: str) -> Destination:
    """A lesson whose file has a fault goes by its id. Opening it names the fault."""
    heading = contents.headings.get(lesson_id)
    caption = Caption(heading.title, heading.summary) if heading else Caption(lesson_id)
    return Destination(caption, OpenLesson(lesson_id), tr("Next lesson"))


def item_destination(contents: Contents, item: Item) -> Destination:
    if isinstance(item, LessonItem):
        return lesson_destination(contents, item.lesson_id)
    button = tr("Start the drill") if isinstance(item, DrillItem) else tr("Start")
    return Destination(task_for(item).caption, route_to(item), button)


def after_lesson(contents: Contents, lesson_id: str, progress: PathProgress | None) -> Destination:
    """The next item if the lesson is on the learner's path, or else the course's next lesson."""
    if progress is None or lesson_id not in progress.path.lesson_ids:
        if following := contents.after(lesson_id):
            return lesson_destination(contents, following)
        last = Caption(tr("That was the last lesson."), tr("The drills will keep it all fresh."))
        return Destination(last, PageId.DRILL, tr("Go to the drills"))
    if item := progress.item_after(lesson_id):
        return item_destination(contents, item)
    title = tr("You have reached the end of “{path}”.", path=progress.path.name)
    if progress.path.id is PathId.DEAL:
        advice = tr("A few minutes a day will keep it fresh.")
        return Destination(Caption(title, advice), PageId.HOME, tr("Go to Today"))
    advice = tr(
        "Save the pocket card to take with you, and try a few coups with practice chips. "
        "The boxes marked Pair are side bets, which you can ignore."
    )
    return Destination(Caption(title, advice), PageId.TABLE, tr("Go to the table"))
