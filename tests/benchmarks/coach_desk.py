"""Seats a model learner at the real draw-or-stand controller, with a fake clock and no Qt.

The learner is any object with these methods:

    answer(asked)           returns ("draw" or "stand", seconds)
    feedback(asked, right)  when the app shows the result
    study(rule_id)          when the app teaches or repairs one of the nine rules
    wait(seconds, away)     all time that passes; `away` is True between days

If the main button leads to another drill, such as Hand total, the desk answers that itself.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from trainer.controllers import timing
from trainer.controllers.run import TOO_SOON, DrillRun, State
from trainer.engine.sides import Side
from trainer.learning.answers import Mode
from trainer.learning.clock import Clock
from trainer.learning.coach.diagnosis import diagnose
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.planning.planner import Planner
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.evidence import DAY, Evidence
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import Level, standings
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, build_run
from trainer.text.caption import Caption

# Nine in the morning wherever this runs, since reviews fall due by the local calendar.
START = datetime(2026, 1, 5, 9).astimezone(UTC)
SECONDS_A_CARD = (timing.SLIDE + timing.TURN + timing.BETWEEN_CARDS) / timing.DRILL_HASTE / 1000
SECONDS_A_KEY = 1
"""For what the desk answers itself."""


@dataclass(frozen=True)
class Asked:
    """What the learner can see."""

    fact: str
    side: str
    player: tuple[int, ...]
    banker: tuple[int, ...]
    totals_shown: bool


class Desk:
    """A new profile, with the app's default settings."""

    def __init__(self, learner, seed):
        self.learner = learner
        self.progress = Progress(load_drill(DEFAULT_DRILL))
        self.minutes = 0.0
        """Spent so far, at the app's own pace of dealing and reading."""
        self.named = []
        """The ids of the wrong rules that the app has named, in order."""
        self.led_to = {}
        """The progress in each other drill that the main button has led to, by its id."""
        self._source = QuestionSource(Random(seed))
        self._seconds = 0.0
        self._clock = Clock(lambda: START + timedelta(seconds=self._seconds), lambda: self._seconds)

    @property
    def known(self):
        """The ids of the rules that the app now shows as known."""
        shown = standings(self.progress, self._clock.now())
        return [standing.id for standing in shown if standing.level is Level.KNOWN]

    @property
    def ready(self):
        """The ids of the rules that the app now shows as table-ready. They are known too."""
        shown = standings(self.progress, self._clock.now())
        return [standing.id for standing in shown if standing.ready]

    def follow(self, what):
        """Yield True or False after each answer of "guided", "practice", "placement" or "today".

        The first two never end. The iterator may be dropped at any answer, like closing the app.
        """
        requests = {
            "guided": iter(lambda: self._main_button().request, None),
            "practice": iter(lambda: RunRequest(), None),
            "placement": [RunRequest(mode=Mode.PLACEMENT)],
            "today": self._reviews(),
        }[what]
        return (right for request in requests for right in self.take(request))

    def go_to_day(self, day):
        """Move the clock on to so many days after the start."""
        away = day * DAY - self._seconds
        if away > 0:
            self._seconds += away
            self.learner.wait(away, True)

    def take(self, request):
        """Yield True or False after each answer of one run."""
        if request.drill_id != DEFAULT_DRILL:
            self._answer_for_the_learner(request)
            return
        # The app starts each run from what it stored.
        stored = json.dumps(self.progress.evidence.to_json())
        self.progress = self.progress._replace(evidence=Evidence.from_json(json.loads(stored)))
        run = DrillRun(build_run(request, RunSettings()), self.progress, self._source, self._clock)
        run.start()
        while run.state is not State.OVER:
            if run.state is State.TEACHING:
                self._be_taught(run)
            else:
                yield self._answer(run)
            if run.state in (State.TEACHING, State.ANSWERED):
                run.go_on()
        # The summary offers the next run, and names the wrong rule if it is a repair.
        if diagnosis := diagnose(self.progress):
            self._name(diagnosis.rule.id)
        self._read(self._main_button().caption)

    def _planner(self):
        return Planner(self._clock.now(), self._progress_in, list(self.led_to))

    def _progress_in(self, drill_id):
        if drill_id == DEFAULT_DRILL:
            return self.progress
        return self.led_to.get(drill_id) or Progress(load_drill(drill_id))

    def _main_button(self):
        return self._planner().in_drill(DEFAULT_DRILL)

    def _reviews(self):
        while True:
            requests = (task.request for task in self._planner().today().tasks)
            reviews = (each for each in requests if each and each.focus and each.focus.review)
            if not (review := next((r for r in reviews if r.drill_id == DEFAULT_DRILL), None)):
                return
            yield review

    def _answer_for_the_learner(self, request):
        spec = build_run(request, RunSettings())
        run = DrillRun(spec, self._progress_in(request.drill_id), self._source, self._clock)
        run.start()
        while run.state is not State.OVER:
            run.open()
            self._spend(SECONDS_A_CARD * len(run.question.scene.before.cards) + SECONDS_A_KEY)
            run.answer(run.question.expected)
            run.go_on()
        self.led_to[request.drill_id] = run.progress

    def _be_taught(self, run):
        teaching = run.teaching
        self._name(teaching.wrong_rule)
        self._spend(SECONDS_A_CARD * len(teaching.scene.before.cards))
        self._read(teaching.caption)
        if teaching.check:
            self._read(Caption(teaching.check.prompt))
            self._spend(SECONDS_A_KEY * getattr(teaching.check.form, "length", 1))
            run.answer(teaching.check.expected)
        if teaching.rule:
            self.learner.study(teaching.rule)

    def _answer(self, run):
        question, seen = run.question, run.question.scene.before
        player, banker = (tuple(card.value for card in seen.hand(side)) for side in Side)
        asked = Asked(question.fact, question.scene.side.value, player, banker, run.totals_shown)
        self._spend(SECONDS_A_CARD * len(seen.cards))
        run.open()
        given, seconds = self.learner.answer(asked)
        # A key that comes sooner is no answer, and has to be pressed again.
        self._spend(max(seconds, TOO_SOON))
        run.answer(given)
        self.progress, right = run.progress, given == question.expected
        if run.policy.gives_feedback:
            self.learner.feedback(asked, right)
            if not right:
                self._read(question.reason)
            to_come = len(question.scene.after.cards) - len(seen.cards)
            self._spend(SECONDS_A_CARD * to_come + timing.RIGHT_ANSWER / 1000)
        return right

    def _name(self, wrong_rule):
        if wrong_rule and wrong_rule not in self.named:
            self.named.append(wrong_rule)

    def _read(self, caption):
        self._spend(timing.reading_time(caption) / 1000)

    def _spend(self, seconds):
        self._seconds += seconds
        self.minutes += seconds / 60
        self.learner.wait(seconds, False)
