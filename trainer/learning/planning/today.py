"""The day's plan: a few minutes of repairs, reviews and the next step of the learner's path."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from math import ceil
from typing import NamedTuple

from trainer.i18n import tr, tr_plural
from trainer.learning.answers import Answer, Mode
from trainer.learning.planning.advice import (
    HAND_TOTAL,
    adding_advice,
    advise,
    learning_advice,
    readiness_advice,
    repair_advice,
    review_advice,
    work_on,
)
from trainer.learning.planning.paths import RULES, Activity, PathItem, PathProgress
from trainer.learning.planning.tasks import Task, minutes_for, task_for
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import SHORT_RUN
from trainer.text.caption import Caption

_NEW_MINUTES = 5
"""Of new learning in a day, unless a date calls for more."""
_MOST_UPKEEP_MINUTES = 8
"""Of repairs and reviews listed at once. After a long break, the rest follow these."""
_GUIDED_MINUTES = 3
_GUIDED_QUESTIONS = 20
"""About one guided run, and how long it takes."""
_MOST_RULES_QUESTIONS = 75
"""In a day, tests aside. After them, readiness waits for tomorrow."""
_STEPS_AHEAD = 3
_WEAK_AFTER = 3
_WEAK_FOR_DAYS = 7


class TodayPlan(NamedTuple):
    """What is left to do today. A task drops off once it is done."""

    tasks: tuple[Task, ...]
    next_review: date | None
    """The first day after today on which a review falls due."""
    note: str
    """About the date to be ready by, if there is one."""
    left: str
    """What the learner's goal still needs after today. It is empty once the goal is met."""
    more: tuple[Task, ...]
    """For someone who has done the day's tasks, and wants to go on. There is at least one."""

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)

    @property
    def done(self) -> bool:
        return not self.tasks

    def listed(self, most: int) -> tuple[Task, ...]:
        """At most so many rows, whose minutes still add up: the last stands for the rest."""
        if len(self.tasks) <= most:
            return self.tasks
        rest = self.tasks[most - 1 :]
        caption = Caption(tr("{count} more tasks", count=len(rest)))
        last = Task(caption, rest[0].target, sum(task.minutes for task in rest))
        return (*self.tasks[: most - 1], last)


def plan_today(
    progresses: Sequence[Progress],
    now: datetime,
    path: PathProgress | None = None,
    ready_by: date | None = None,
) -> TodayPlan:
    """`progresses` has draw or stand first, and then any other drill that the learner has tried."""
    today = now.astimezone().date()
    days_left = (ready_by - today).days if ready_by else None
    is_eve = days_left in (0, 1)
    rules = progresses[0]
    totals = next((each for each in progresses if each.drill.id == HAND_TOTAL), None)
    had_totals_today = totals is not None and _answered_on(totals, today)
    adding = None if had_totals_today else adding_advice(rules, totals)
    upkeep = [adding] if adding else []
    for progress in progresses:
        if sum(task.minutes for task in upkeep) < _MOST_UPKEEP_MINUTES:
            upkeep += _upkeep(progress, now, everything=is_eve)
    tasks = [*_for_the_day(path, days_left), *upkeep, *_new_learning(rules, today, path, days_left)]
    if _aims_at_readiness(rules, path) and not rules.all_ready:
        tasks += _readiness(rules, now)
    reviews = (
        progress.next_review(skill) for progress in progresses for skill in progress.drill.skills
    )
    steps = path.left[:_STEPS_AHEAD] if path else []
    more = [advise(rules, now, totals) if each == RULES else task_for(each) for each in steps]
    return TodayPlan(
        tasks=tuple({task.target: task for task in tasks}.values()),
        next_review=min((day for day in reviews if day and day > today), default=None),
        note=_note(days_left),
        left=_goal_left(rules, path),
        more=tuple(more or [advise(rules, now, totals)]),
    )


def _for_the_day(path: PathProgress | None, days_left: int | None) -> Iterator[Task]:
    """It comes first, as a long plan would hide it among its last tasks."""
    if path is None or days_left != 0:
        return
    for item in path.path.items:
        if isinstance(item, Activity) and item.on_the_day and item not in path.done_today:
            yield task_for(item)


def _upkeep(progress: Progress, now: datetime, *, everything: bool) -> Iterator[Task]:
    """What has been worked on today is left for tomorrow, however it went."""
    if not progress.recent:
        return
    idle = {skill: progress.idle_days(skill, now) for skill in progress.drill.skills}
    last = progress.recent[-1]
    was_coached = last.mode.takes_focus and min(idle.values()) == 0
    if not was_coached and (repair := repair_advice(progress, now)):
        yield repair
    # A skill that another drill practises better is kept up there.
    skills = [skill for skill in idle if skill.id not in progress.drill.practised_in]
    due = [
        skill
        for skill in skills
        if progress.wants_review(skill, now)
        or (everything and idle[skill] and progress.knows(skill))
    ]
    if review := review_advice(progress, due):
        yield review
    weak = [
        skill
        for skill in skills
        if progress.evidence.of_skill(skill).misses >= _WEAK_AFTER
        and progress.next_review(skill) is None
    ]
    # Guided mode takes the rules in turn. A drill not touched for a week has been put aside.
    if weak and not progress.drill.teaches and 0 < min(idle.values()) <= _WEAK_FOR_DAYS:
        reason = tr("You missed several questions on “{skill}”.", skill=weak[0].name)
        minutes = minutes_for(SHORT_RUN * progress.drill.skills[weak[0]][0].pace)
        yield Task(Caption(str(progress.drill.name), reason), work_on(progress, weak[0]), minutes)


def _new_learning(
    rules: Progress, today: date, path: PathProgress | None, days_left: int | None
) -> Iterator[Task]:
    """The path's next steps, or with no path the nine rules, up to the day's share of them."""
    if not rules.drill.teaches:
        return
    guided = sum(answer.mode is Mode.GUIDED for answer in _answered_on(rules, today))
    spent = _GUIDED_MINUTES * guided / _GUIDED_QUESTIONS
    if path is None:
        share = len(rules.to_learn()) / len(rules.drill.skills)
        steps: dict[PathItem, int] = {RULES: ceil(RULES.minutes * share)}
    else:
        steps = {item: path.minutes_for(item) for item in path.left}
        spent += sum(item.minutes for item in path.done_today if item != RULES)
    allowed: float = _NEW_MINUTES
    if days_left is not None and days_left >= 0:
        allowed = max(allowed, (sum(steps.values()) + spent) / max(days_left, 1))
    for item, minutes in steps.items():
        if spent >= allowed:
            return
        if item != RULES:
            yield task_for(item)
        elif advice := learning_advice(rules):
            yield advice._replace(minutes=min(minutes, max(ceil(allowed - spent), _GUIDED_MINUTES)))
        spent += minutes


def _aims_at_readiness(rules: Progress, path: PathProgress | None) -> bool:
    return rules.drill.teaches and (path is None or path.path.aims_at_readiness)


def _readiness(rules: Progress, now: datetime) -> Iterator[Task]:
    """It takes several short runs, up to the day's share of questions."""
    today = _answered_on(rules, now.astimezone().date())
    allowed = _MOST_RULES_QUESTIONS - sum(not answer.mode.is_exam for answer in today)
    if allowed > 0 and (advice := readiness_advice(rules, now)):
        questions = min(len(rules.to_prove(now)), allowed)
        yield advice._replace(minutes=max(minutes_for(questions), advice.minutes))


def _answered_on(progress: Progress, day: date) -> list[Answer]:
    return [answer for answer in progress.recent if answer.at.astimezone().date() == day]


def _goal_left(rules: Progress, path: PathProgress | None) -> str:
    if path and path.left:
        return tr_plural(
            "About {count} minute of this path is left.",
            "About {count} minutes of this path are left.",
            path.minutes_left,
        )
    if path is None and rules.drill.teaches and (gaps := rules.to_learn()):
        return tr_plural(
            "You have {count} rule still to learn.",
            "You have {count} rules still to learn.",
            len(gaps),
        )
    if _aims_at_readiness(rules, path) and not rules.all_ready:
        return tr_plural(
            "There is {count} rule still to make table-ready.",
            "There are {count} rules still to make table-ready.",
            sum(not rules.is_ready(rule) for rule in rules.drill.skills),
        )
    return ""


def _note(days_left: int | None) -> str:
    if days_left is None or days_left < 0:
        return ""
    if not days_left:
        return tr("Today is the day that you wanted to be ready.")
    return tr_plural(
        "You want to be ready in {count} day.", "You want to be ready in {count} days.", days_left
    )
