"""The desk keeps its contract, and the coach meets its main targets on a few seeded runs."""

import subprocess
import sys
from itertools import islice
from random import Random
from statistics import mean

import pytest

from tests.benchmarks.coach import first_week, questions_to_goal, seat
from tests.benchmarks.coach_desk import Desk
from tests.benchmarks.coach_rule_learners import Activation, Fixed


class Witness(Fixed):
    def __init__(self):
        super().__init__(Random(0), slips=0)
        self.shown, self.studied, self.waited = [], [], {True: 0, False: 0}

    def feedback(self, asked, right):
        self.shown.append(asked)

    def study(self, rule):
        self.studied.append(rule)

    def wait(self, seconds, away):
        self.waited[away] += seconds


def test_the_learner_is_told_of_all_teaching_feedback_and_time():
    desk = Desk(learner := Witness(), 0)
    assert all(islice(desk.follow("guided"), 20))
    assert learner.studied[:3] == ["player", "natural", "stood"]
    assert len(learner.shown) == 20
    assert (learner.shown[0].side, learner.shown[0].totals_shown) == ("player", True)
    assert not all(asked.totals_shown for asked in learner.shown)
    desk.go_to_day(2)
    assert learner.waited[False] == pytest.approx(60 * desk.minutes)
    assert sum(learner.waited.values()) == pytest.approx(2 * 24 * 3600)


def test_an_iterator_may_be_dropped_at_any_answer():
    desk = Desk(Witness(), 0)
    for _ in range(120):
        next(desk.follow("guided"))
    assert len(desk.known) == 9


def test_placement_and_reviews_end():
    desk = Desk(Witness(), 0)
    assert all(desk.follow("placement"))
    assert list(desk.follow("today")) == []
    desk.go_to_day(1)
    assert 27 <= len(list(desk.follow("today"))) <= 35


def test_the_model_beginner_starts_at_69_percent():
    assert Activation(Random(0)).expected_accuracy() == pytest.approx(0.69, abs=0.001)


def test_a_model_beginner_learns_the_rules_and_keeps_them():
    first, known, day_7, minutes = first_week(seat(Activation, 0))
    assert (first >= 0.88, known, day_7 >= 0.98, minutes <= 12) == (True, 9, True, True)
    desks = [seat(Activation, seed) for seed in range(3)]
    assert mean(questions_to_goal(desk, desk.follow("guided")) for desk in desks) <= 90


def test_the_desk_needs_no_qt_and_showing_progress_needs_no_fsrs():
    script = (
        "import sys, trainer.learning.planning.today, trainer.learning.record.standing;"
        "assert 'fsrs' not in sys.modules;"
        "import tests.benchmarks.coach_desk; assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
