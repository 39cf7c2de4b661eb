"""The day's plan: a few minutes of repairs, reviews and the next step of the learner's path."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from math import ceil
from typing import NamedTuple

from trainer.i18n import tr, tr_plural
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.planning.advice import (
    Advice,
    learning_advice,
    repair_advice,
    review_advice,
    work_on,
)
from trainer.learning.planning.paths import DrillItem, Item, LessonItem, PathProgress
from trainer.learning.questions.drill import Skill
from trainer.learning.record.evidence import REVIEW_ANSWERS
from trainer.learning.record.progress import Progress, local_date
from trainer.learning.run_request import RunRequest
from trainer.text.caption import Caption

MOST_TASKS = 4

_NEW_MINUTES = 5
"""Of new learning in a day, unless a date calls for more."""
_MOST_UPKEEP_MINUTES = 8
"""Of repairs and reviews listed at once. After a long break, the rest follow these."""
_SECONDS_A_QUESTION = 5
_REPAIR_QUESTIONS = 15
_GUIDED_MINUTES = 3
_GUIDED_QUESTIONS = 20
"""About one guided run, and how long it takes."""
_WEAK_AFTER = 3
_WEAK_FOR_DAYS = 7


class PlannedTask(NamedTuple):
    """A run, or else a lesson."""

    caption: Caption
    minutes: int
    request: RunRequest | None = None
    lesson_id: str = ""


class TodayPlan(NamedTuple):
    """What is left to do today. A task drops off once it is done."""

    tasks: tuple[PlannedTask, ...]
    next_review: date | None
    """The first day after today on which a review falls due."""
    note: str
    """About the date to be ready by, if there is one."""

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)

    @property
    def done(self) -> bool:
        return not self.tasks


def plan_today(
    progresses: Sequence[Progress],
    now: datetime,
    path: PathProgress | None = None,
    ready_by: date | None = None,
) -> TodayPlan:
    """`progresses` has draw or stand, and any other drill that the learner has tried."""
    today = now.astimezone().date()
    days_left = (ready_by - today).days if ready_by else None
    is_eve = days_left in (0, 1)
    upkeep: list[PlannedTask] = []
    for progress in progresses:
        if sum(task.minutes for task in upkeep) < _MOST_UPKEEP_MINUTES:
            upkeep += _upkeep(progress, now, everything=is_eve)
    new = list(_new_learning(progresses, today, path, days_left))
    reviews = (
        progress.next_review(skill) for progress in progresses for skill in progress.drill.skills
    )
    return TodayPlan(
        # However much upkeep there is, the next step of the path keeps its place.
        (*upkeep[: MOST_TASKS - bool(new)], *new)[:MOST_TASKS],
        min((day for day in reviews if day and day > today), default=None),
        _note(days_left, path),
    )


def _upkeep(progress: Progress, now: datetime, *, everything: bool) -> Iterator[PlannedTask]:
    """What has been worked on today is left for tomorrow, however it went."""
    if not progress.recent:
        return
    today = now.astimezone().date()
    idle = {skill: (today - _last_day(progress, skill)).days for skill in progress.drill.skills}
    last = progress.recent[-1]
    was_coached = last.mode.takes_focus and min(idle.values()) == 0
    if not was_coached and (repair := repair_advice(progress)):
        yield _task(repair, _REPAIR_QUESTIONS)
    # A skill that another drill practises better is kept up there.
    skills = [skill for skill in idle if skill.id not in progress.drill.practised_in]
    due = [
        skill
        for skill in skills
        if (progress.is_due(skill, now) and (idle[skill] or progress.knows(skill)))
        or (everything and idle[skill] and progress.knows(skill))
    ]
    if review := review_advice(progress, due):
        paces = (progress.drill.skills[skill][0].pace for skill in due)
        yield _task(review, REVIEW_ANSWERS * sum(paces))
    weak = [
        skill
        for skill in skills
        if progress.evidence.of_skill(skill).misses >= _WEAK_AFTER
        and progress.next_review(skill) is None
    ]
    # Guided mode takes the rules in turn. A drill not touched for a week has been put aside.
    if weak and not progress.drill.teaches and 0 < min(idle.values()) <= _WEAK_FOR_DAYS:
        reason = tr("You missed several questions on “{skill}”.", skill=weak[0].name)
        advice = Advice(Caption(str(progress.drill.name), reason), work_on(progress, weak[0]))
        yield _task(advice, (advice.request.length or 0) * progress.drill.skills[weak[0]][0].pace)


def _new_learning(
    progresses: Sequence[Progress], today: date, path: PathProgress | None, days_left: int | None
) -> Iterator[PlannedTask]:
    rules = next((each for each in progresses if each.drill.teaches), None)
    guided_today = sum(
        answer.mode is Mode.GUIDED and answer.at.astimezone().date() == today
        for answer in (rules.recent if rules else ())
    )
    spent = _GUIDED_MINUTES * guided_today / _GUIDED_QUESTIONS
    items: list[Item] = []
    allowed: float = _NEW_MINUTES
    if path:
        items = [item for item in path.path.items if item not in path.done]
        spent += sum(item.minutes for item in path.done_today if not _is_guided(item))
        if days_left is not None and days_left >= 0:
            allowed = max(allowed, (path.minutes_left + spent) / max(days_left, 1))
    # Off a path, only someone who has begun the rules is asked to go on with them.
    if rules and not items and (rules.evidence.asked or not path):
        items = [DrillItem(rules.drill.id, _GUIDED_MINUTES, Mode.GUIDED)]
    for item in items:
        if spent >= allowed:
            return
        if not _is_guided(item):
            yield _path_task(item)
            spent += item.minutes
        elif rules and (advice := learning_advice(rules)):
            yield PlannedTask(advice.caption, _GUIDED_MINUTES, advice.request)
            return  # What follows builds on the rules, and one run may not finish them.


def _is_guided(item: Item) -> bool:
    return isinstance(item, DrillItem) and item.mode is Mode.GUIDED


def _path_task(item: Item) -> PlannedTask:
    if isinstance(item, LessonItem):
        caption = Caption(tr("Read the next lesson"), tr("This lesson comes next on your path."))
        return PlannedTask(caption, item.minutes, lesson_id=item.lesson_id)
    drill = load_drill(item.drill_id)
    title = str(drill.name)
    if item.mode is Mode.TEST:
        title = tr("Take the test in “{drill}”", drill=drill.name)
    return PlannedTask(
        Caption(title, str(drill.summary)), item.minutes, RunRequest(drill.id, mode=item.mode)
    )


def _task(advice: Advice, questions: float) -> PlannedTask:
    return PlannedTask(
        advice.caption, max(round(questions * _SECONDS_A_QUESTION / 60), 1), advice.request
    )


def _last_day(progress: Progress, skill: Skill) -> date:
    return local_date(progress.evidence.of_skill(skill).last_at)


def _note(days_left: int | None, path: PathProgress | None) -> str:
    if days_left is None or days_left < 0:
        return ""
    if not days_left:
        return tr("Today is the day that you wanted to be ready.")
    if not path or not path.minutes_left:
        return tr_plural(
            "You want to be ready in {count} day.",
            "You want to be ready in {count} days.",
            days_left,
        )
    return tr_plural(
        "You want to be ready in {count} day. The rest of your path takes about {minutes} minutes.",
        "You want to be ready in {count} days. Your path needs about {minutes} minutes a day.",
        days_left,
        minutes=max(ceil(path.minutes_left / days_left), 2),
    )
