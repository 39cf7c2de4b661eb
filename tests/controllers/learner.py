"""Plays runs on the real controller, with a clock that moves when told to."""

from datetime import UTC, datetime, timedelta
from random import Random

from tests.runs import run_spec
from trainer.controllers.run import DrillRun, State
from trainer.learning.clock import Clock
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.progress import Progress

DRILL = load_drill(DEFAULT_DRILL)
START = datetime(2026, 3, 2, 9, tzinfo=UTC)


def flawless(question):
    return question.expected, 1


def always(given):
    return lambda _: (given, 1)


class Learner:
    def __init__(self, drill=DRILL):
        self.rng = Random(0)
        self.progress = Progress(drill)
        self.seconds = 0
        self.clock = Clock(lambda: START + timedelta(seconds=self.seconds), lambda: self.seconds)
        self.events = []

    def start(self, top=(), **plan):
        plan = run_spec(drill=self.progress.drill, **plan)
        run = DrillRun(plan, self.progress, QuestionSource(self.rng, top=top), self.clock)
        run.subscribe(self.events.append)
        run.start()
        return run

    def answer(self, run, respond):
        """Return the answer that was recorded, if any."""
        while run.teaching:
            run.go_on()
        run.open()
        before = len(run.answers)
        given, seconds = respond(run.question)
        self.seconds += seconds
        run.answer(given)
        self.progress = run.progress
        return next(iter(run.answers[before:]), None)

    def take(self, respond, **plan):
        """Play one run to its end."""
        run = self.start(**plan)
        while run.state is not State.OVER:
            self.answer(run, respond)
            run.go_on()
        return run
