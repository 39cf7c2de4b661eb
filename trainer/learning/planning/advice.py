"""The run that would do the learner most good now, within one drill."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from trainer.i18n import tr, tr_plural
from trainer.learning.answers import Mode
from trainer.learning.coach.adding import adding_trouble
from trainer.learning.coach.diagnosis import diagnose
from trainer.learning.coach.upkeep import READINESS_RUN
from trainer.learning.planning.tasks import Task, minutes_for
from trainer.learning.questions.drill import Skill
from trainer.learning.record.evidence import REVIEW_ANSWERS
from trainer.learning.record.progress import MISSES_A_REPAIR, Progress
from trainer.learning.record.whats_left import left_for_readiness
from trainer.learning.run_request import SHORT_RUN, Focus, RunRequest
from trainer.text.caption import Caption

_ANSWERS_TO_JUDGE_BY = 20
_EXPERT_SHARE = 0.9
_WORTH_A_RUN = 3
_SLOW = 0.2
_REPAIR_QUESTIONS = 15
_TWO_REPAIRS = 20
"""The answers in two repairs that fail, with a few to spare."""
_REPAIR_RESTS = timedelta(hours=1)
_ADDING_QUESTIONS = 20

HAND_TOTAL = "hand-total"


def advise(progress: Progress, now: datetime, totals: Progress | None = None) -> Task:
    """Mend what is wrong, then keep what is known, then learn more, then prove it.

    `totals` is the learner's progress in Hand total, if they have any.
    """
    due = [skill for skill in progress.drill.skills if progress.wants_review(skill, now)]
    return (
        adding_advice(progress, totals)
        or repair_advice(progress, now)
        or review_advice(progress, due)
        or learning_advice(progress)
        or readiness_advice(progress, now)
        or _polish(progress)
    )


def adding_advice(rules: Progress, totals: Progress | None) -> Task | None:
    """Hand total, for one who is right only when given the totals, in turns with the rules."""
    if not (rules.drill.teaches and (trouble := adding_trouble(rules))):
        return None
    if totals and totals.recent and totals.recent[-1].at >= rules.recent[-1].at:
        return None
    request = RunRequest(HAND_TOTAL, length=_ADDING_QUESTIONS)
    caption = Caption(tr("Practise adding up"), trouble)
    return Task(caption, request, minutes_for(_ADDING_QUESTIONS), mends=True)


def readiness_advice(progress: Progress, now: datetime) -> Task | None:
    """One short run, while all the rules are known and an answer today can bring them nearer."""
    if not (progress.knows_all and (facts := progress.to_prove(now))):
        return None
    title = tr("Check my slips") if progress.all_ready else tr("Get table-ready")
    focus = Focus(title, readiness=True)
    unready = [fact for fact in progress.drill.facts if not progress.is_ready(fact.skill)]
    caption = Caption(title, left_for_readiness(progress, unready or facts))
    minutes = minutes_for(min(len(facts), READINESS_RUN))
    return Task(caption, RunRequest(progress.drill.id, focus=focus), minutes)


def repair_advice(progress: Progress, now: datetime) -> Task | None:
    """None once two have just failed, so that the other rules and the reviews get their turn."""
    if not (diagnosis := diagnose(progress)):
        return None
    lately = [each for each in progress.recent[-_TWO_REPAIRS:] if now - each.at < _REPAIR_RESTS]
    failed = sum(each.mode is Mode.PRACTICE and each in lately for each in diagnosis.evidence)
    if failed >= 2 * MISSES_A_REPAIR:
        return None
    focus = diagnosis.focus
    request = RunRequest(progress.drill.id, focus=focus)
    return Task(
        Caption(focus.label, diagnosis.sentence),
        request,
        minutes_for(_REPAIR_QUESTIONS),
        mends=True,
    )


def review_advice(progress: Progress, skills: Sequence[Skill]) -> Task | None:
    if not skills:
        return None
    first, last, count = skills[0].name, skills[-1].name, len(skills)
    if count == 1:
        title = tr("Review “{skill}”", skill=first)
    elif count == 2:
        title = tr("Review “{first}” and “{second}”", first=first, second=last)
    elif progress.drill.teaches:
        title = tr("Review {count} third-card rules", count=count)
    else:
        title = tr("Review {count} skills", count=count)
    reason = tr("A few questions now will keep you from forgetting.")
    if not progress.drill.teaches:
        reason = tr(
            "A few questions from “{drill}” will keep you from forgetting.",
            drill=progress.drill.name,
        )
    focus = Focus(tr("Review"), progress.drill.fact_ids(skills), review=True)
    questions = REVIEW_ANSWERS * sum(progress.drill.skills[skill][0].pace for skill in skills)
    request = RunRequest(progress.drill.id, focus=focus)
    return Task(Caption(title, reason), request, minutes_for(questions))


def learning_advice(progress: Progress) -> Task | None:
    """The first gap, or None if every skill is known."""
    drill, gaps = progress.drill, progress.to_learn()
    if not gaps:
        return None
    known, total = len(drill.skills) - len(gaps), len(drill.skills)
    if not drill.teaches:
        if not progress.evidence.asked:
            return Task(Caption(tr("Start practising"), str(drill.summary)), RunRequest(drill.id))
        reason = tr("The next thing to work on is “{skill}”.", skill=gaps[0].name)
        return Task(Caption(tr("Keep practising"), reason), RunRequest(drill.id))
    if len(gaps) > total / 2 and _seems_to_know(progress):
        reason = tr("Most of your answers were right. A short test will show which rules you know.")
        return Task(Caption(tr("Test me"), reason), RunRequest(drill.id, mode=Mode.PLACEMENT))
    title = tr("Learn “{rule}”", rule=gaps[0].name)
    if not progress.evidence.asked:
        reason = tr("There are nine small rules. You will be shown each one before you are asked.")
        title = tr("Learn the first rule")
    elif known:
        reason = tr("You know {known} of the {total} rules.", known=known, total=total)
    else:
        reason = tr("You will see an example first, and then answer a few questions.")
    return Task(Caption(title, reason), RunRequest(drill.id, mode=Mode.GUIDED))


def _seems_to_know(progress: Progress) -> bool:
    """Whether the learner answers well without having been taught or placed here."""
    recent = progress.recent
    return (
        len(recent) >= _ANSWERS_TO_JUDGE_BY
        and sum(answer.known for answer in recent) >= _EXPERT_SHARE * len(recent)
        and not any(answer.mode.is_adaptive for answer in recent)
    )


def my_misses(progress: Progress) -> Focus | None:
    facts = progress.misses()
    return Focus(tr("My misses"), tuple(facts)) if facts else None


def due_today(progress: Progress, now: datetime) -> Focus | None:
    facts = progress.drill.fact_ids(progress.due_skills(now))
    return Focus(tr("Due today"), facts, review=True) if facts else None


def _polish(progress: Progress) -> Task:
    """For someone who knows every skill, and has no review due."""
    drill = progress.drill
    misses = my_misses(progress)
    if misses and len(misses.facts) >= _WORTH_A_RUN:
        reason = tr_plural(
            "You missed {count} case lately. Get it right twice to clear it.",
            "You missed {count} cases lately. Get each one right twice to clear it.",
            len(misses.facts),
        )
        request = RunRequest(drill.id, focus=misses, length=SHORT_RUN)
        return Task(Caption(tr("Practise my misses"), reason), request)
    if drill.teaches and not progress.all_ready:
        reason = tr("To be table-ready, get the main cases right on a second day.")
        return Task(Caption(tr("Keep practising"), reason), RunRequest(drill.id))
    if any(not progress.record(fact.id).asked and not fact.offered for fact in drill.facts):
        reason = tr(
            "You know the whole drill. Practice now brings the cases that you have not met."
        )
        return Task(Caption(tr("Practise everything together"), reason), RunRequest(drill.id))
    if sum(progress.slowness(fact) > _SLOW for fact in drill.facts) >= _WORTH_A_RUN:
        reason = tr("Your answers are right, but some take longer than your target time.")
        return Task(Caption(tr("Practise for speed"), reason), RunRequest(drill.id))
    if progress.recent and progress.recent[-1].mode.has_paper:
        reason = tr("You know the whole drill, and no review is due. Practise more if you like.")
        return Task(Caption(tr("Keep practising"), reason), RunRequest(drill.id))
    reason = tr("You know the whole drill, and no review is due.")
    return Task(Caption(tr("Take the test"), reason), RunRequest(drill.id, mode=Mode.TEST))


def work_on(progress: Progress, skill: Skill) -> RunRequest:
    """A run on one skill, which begins by teaching it if the drill can and it is not known."""
    drill = progress.drill
    mode = Mode.GUIDED if drill.teaches and not progress.knows(skill) else Mode.PRACTICE
    return RunRequest(
        drill.id, mode=mode, focus=Focus(str(skill), drill.fact_ids([skill])), length=SHORT_RUN
    )
