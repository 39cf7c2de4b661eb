"""Something to do next, with the words that offer it. Every part of the planner gives these."""

from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from trainer.i18n import Message, labelled, tr
from trainer.learning.drills import load_drill
from trainer.learning.planning.paths import Activity, DrillItem, LessonItem, PathItem
from trainer.learning.run_request import RunRequest
from trainer.learning.stages import Stage
from trainer.text.caption import Caption

_SECONDS_A_QUESTION = 5


class Place(Enum):
    """A page to go on to when a path or the course has ended, with the words on its button."""

    TODAY = Message("Go to Today")
    DRILLS = Message("Go to the drills")
    TABLE = Message("Go to the table")


Target = RunRequest | LessonItem | Activity | Place


class Task(NamedTuple):
    """A run, a lesson, an activity or a page. The caption names it, and says why."""

    caption: Caption
    target: Target
    minutes: int = 3
    mends: bool = False
    """Whether it answers a fault that was seen, so that its reason is worth more than any other."""

    @property
    def button(self) -> str:
        """The title or, for a run that the coach will end, a shorter one with its minutes."""
        if isinstance(self.target, Place):
            return str(self.target.value)
        focus = self.request and self.request.focus
        if not (focus and focus.ends_itself):
            return self.caption.title
        return tr("{task} · {minutes} min", task=focus.label, minutes=self.minutes)

    @property
    def request(self) -> RunRequest | None:
        return self.target if isinstance(self.target, RunRequest) else None


def minutes_for(questions: float) -> int:
    return max(round(questions * _SECONDS_A_QUESTION / 60), 1)


def task_for(item: PathItem) -> Task:
    """A step of a path."""
    if isinstance(item, DrillItem):
        return Task(_drill_caption(item), item.request, item.minutes)
    if isinstance(item, Activity):
        return Task(Caption(str(item.name), str(item.summary)), item, item.minutes)
    return Task(_lesson_caption(item.lesson_id), item, item.minutes)


def _drill_caption(item: DrillItem) -> Caption:
    drill = load_drill(item.drill_id)
    if item.teaches_rules:
        about = tr(
            "The drill “{drill}” splits the chart into nine small rules,"
            " and teaches them one at a time.",
            drill=drill.name,
        )
        return Caption(tr("Learn the nine rules"), about)
    if item.mode.has_paper:
        return Caption(tr("Take the audition"), str(Stage.AUDITION.summary))
    if item.stage:
        return Caption(labelled(drill.name, item.stage.label), str(item.stage.summary))
    return Caption(tr("Drill: {name}", name=drill.name), str(drill.summary))


def _lesson_caption(lesson_id: str) -> Caption:
    """A lesson goes by its own title, unless its file has a fault."""
    # Imported here, as a plan with no lesson in it needs no TOML.
    from trainer.learning.lessons.contents import course_folder, lesson_files, read_heading
    from trainer.learning.lessons.loader import LessonError

    with suppress(LessonError, KeyError):
        heading = read_heading(lesson_files(course_folder())[lesson_id])
        return Caption(tr("Lesson: {title}", title=heading.title), heading.summary)
    return Caption(tr("Read the next lesson"), tr("This lesson comes next on your path."))
