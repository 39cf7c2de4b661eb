"""Histories made by playing real runs into a store."""

from datetime import timedelta
from random import Random

from tests.runs import run_spec
from trainer.controllers.run import DrillRun, State
from trainer.learning.clock import SYSTEM_CLOCK, Clock
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.drills.money.chip_forms import NO_BET
from trainer.learning.questions.drill import QuestionSource
from trainer.storage.course_progress import planner
from trainer.storage.history import Scope

MOST_ANSWERS = 300


def play(store, drill_id=DEFAULT_DRILL, *, days_ago=0, misses=(), stop_after=MOST_ANSWERS, **plan):
    """Answer rightly but for the questions whose places are in `misses`. Return the logged run."""
    plan = run_spec(drill=load_drill(drill_id), **plan)
    start, rng, elapsed = SYSTEM_CLOCK.now() - timedelta(days_ago), Random(days_ago), 0
    clock = Clock(lambda: start, lambda: elapsed)
    progress = store.history.progress(plan.drill, None)
    run = DrillRun(plan, progress, QuestionSource(rng), clock, store.history.start)
    run.start()
    while run.state is not State.OVER and len(run.answers) < stop_after:
        if run.teaching:
            run.go_on()
            continue
        run.open()
        elapsed += rng.uniform(0.8, 2)
        question = run.question
        run.answer(_wrong(question) if len(run.answers) in misses else question.expected)
        run.go_on()
    run.stop()
    return store.history.runs(Scope(), 1)[0]


def path_progress(store):
    return planner(store, SYSTEM_CLOCK.now()).path


def _wrong(question):
    form = question.form
    choices = [each.id for each in getattr(form, "options", None) or getattr(form, "bets", ())]
    given = next(each for each in (*choices, "1", "2") if each != question.expected)
    if hasattr(form, "bets") and given not in choices:
        given = NO_BET
    return form.read(given)  # A run would ignore what is no answer, and never end.
