"""Drives the real runner with a simulated learner and a clock that moves when told to."""

from datetime import UTC, datetime, timedelta
from functools import reduce
from random import Random

from tests.runs import run_spec
from trainer.controllers.run import DrillRun, State
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import Clock
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.progress import Progress

DRILL = load_drill(DEFAULT_DRILL)
START = datetime(2026, 1, 5, 9).astimezone(UTC)
DAY = 24 * 3600
OTHER = {"draw": "stand", "stand": "draw"}


class Student:
    """Keeps one learner's progress from run to run."""

    def __init__(self, seed=0, drill=DRILL):
        self.rng = Random(seed)
        self.progress = Progress(drill)
        self.seconds = 0
        self.clock = Clock(lambda: START + timedelta(seconds=self.seconds), lambda: self.seconds)

    def start(self, top=(), **plan):
        plan = run_spec(drill=self.progress.drill, **plan)
        run = DrillRun(plan, self.progress, QuestionSource(self.rng, top=top), self.clock)
        run.start()
        return run

    def answer(self, run, learner):
        run.open()
        given, seconds = learner(run.question)
        self.seconds += seconds
        run.answer(given)
        self.progress = run.progress
        return run.answers[-1]

    def play(self, learner, **plan):
        """Yield each answer and each teaching step of one run."""
        self.run = run = self.start(**plan)
        while run.state is not State.OVER:
            yield run.teaching or self.answer(run, learner)
            if run.state in (State.TEACHING, State.ANSWERED):
                run.go_on()

    def take(self, learner, **plan):
        """Play one run to its end."""
        list(self.play(learner, **plan))
        return self.run

    def follow(self, learner, request):
        asked = {"mode": request.mode, "focus": request.focus}
        return self.take(learner, **asked, **({"length": request.length} if request.length else {}))

    def study(self, learner, **plan):
        """Yield answers for ever, from one run after another."""
        while True:
            yield from (step for step in self.play(learner, **plan) if isinstance(step, Answer))


def missing(*facts):
    """A learner who is always wrong on these facts, and right on all others."""
    return lambda question: (
        OTHER[question.expected] if question.fact in facts else question.expected,
        1,
    )


def expert():
    student = Student()
    student.take(missing(), mode=Mode.PLACEMENT)
    return student


def logged(fact="player-5", right=True, hours=0, **changes):
    """An answer as the log holds it: quick, and with totals hidden."""
    expected = DRILL.fact_by_id[fact].answer if fact in DRILL.fact_by_id else "draw"
    answer = Answer(
        at=START + timedelta(hours=hours),
        drill=DRILL.id,
        mode=Mode.PRACTICE,
        fact=fact,
        given=expected if right else OTHER[expected],
        expected=expected,
        right=right,
        ms=1000,
        totals_shown=False,
    )
    return answer._replace(**changes)


def progress_of(answers, drill=DRILL, **settings):
    return reduce(Progress.after, answers, Progress(drill, **settings))
