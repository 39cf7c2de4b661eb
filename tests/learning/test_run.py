from dataclasses import replace
from random import Random

import pytest

from tests.benchmarks.coach_learners import always, coin, flawless
from tests.learning.simulation import DRILL, Student
from trainer.engine.cards import parse_cards
from trainer.learning.answers import Mode
from trainer.learning.drill import ExamForm
from trainer.learning.forms import AnswerError
from trainer.learning.plans import Focus
from trainer.learning.progress import Level
from trainer.learning.run import State

THREE_AGAINST_EIGHT = "AS QH 4D 3S 8C"
NATURAL = "9S 2H KD 3C"


@pytest.fixture
def student():
    return Student()


def test_an_answer_records_the_question_and_the_time_since_it_opened(student):
    run = student.start(parse_cards(THREE_AGAINST_EIGHT), mode=Mode.SHOE)
    student.seconds += 5
    answer = student.answer(run, lambda _: ("stand", 0.812))
    assert (answer.fact, answer.given, answer.expected) == ("player-5", "stand", "draw")
    assert (answer.right, answer.ms, answer.cards) == (False, 812, THREE_AGAINST_EIGHT)
    assert (answer.at, answer.totals_shown) == (student.clock.now(), True)
    run.go_on()
    assert (run.question.fact, run.starts_round) == ("banker-3-vs-8", False)


def test_only_an_open_question_takes_an_answer(student):
    run = student.start()
    assert run.answer("draw") is None
    run.open()
    run.go_on()
    assert run.answer("draw") is not None
    run.open()
    assert run.answer("draw") is None
    run.stop()
    run.go_on()
    assert (run.state, len(run.answers), run.completed) == (State.OVER, 1, False)


def test_what_is_no_answer_is_asked_again(student):
    run = student.start()
    run.open()
    with pytest.raises(AnswerError):
        run.answer("maybe")
    assert (run.state, run.answers) == (State.ASKING, [])


def test_a_run_finishes_its_last_coup(student):
    top = parse_cards(" ".join([NATURAL] + [THREE_AGAINST_EIGHT] * 5))
    run = student.take(flawless, top=top, mode=Mode.SHOE, length=10)
    assert (len(run.answers), run.completed, run.share_done) == (11, True, 1)


def test_an_endless_run_outlasts_a_shoe(student):
    run = student.start(mode=Mode.SHOE, length=None)
    for _ in range(300):
        student.answer(run, flawless)
        run.go_on()
    assert (run.state, run.share_done) == (State.DEALING, None)


def test_stopping_on_the_last_feedback_still_completes_the_run(student):
    run = student.start(length=1)
    student.answer(run, flawless)
    run.stop()
    assert run.completed


def test_a_dropped_time_and_a_peek_last_one_question(student):
    run = student.start()
    run.drop_time()
    assert run.peek()
    first = student.answer(run, flawless)
    assert (first.ms, first.right, first.peeked) == (None, True, True)
    assert run.progress.level(first.fact) is Level.MISSED
    run.peek()
    run.go_on()
    second = student.answer(run, flawless)
    assert (second.ms, second.peeked) == (1000, False)


@pytest.mark.parametrize("mode", [Mode.SHOE, Mode.SPRINT, Mode.TEST])
def test_only_practice_allows_a_peek(student, mode):
    run = student.start(mode=mode)
    assert not run.peek()
    assert not student.answer(run, flawless).peeked


def test_a_time_out_is_a_miss_even_if_a_key_comes_before_the_tick(student):
    run = student.start(limit_seconds=5)
    run.open()
    student.seconds += 4
    assert (run.tick(), run.question_seconds_left) == (None, 1)
    student.seconds += 1
    ticked = run.tick()
    run.go_on()
    late = student.answer(run, lambda question: (question.expected, 6))
    assert [(each.given, each.right, each.ms) for each in (ticked, late)] == [("", False, None)] * 2


def test_a_sprint_lasts_a_minute_from_its_first_question(student):
    run = student.start(mode=Mode.SPRINT)
    student.seconds += 100
    assert run.sprint_seconds_left == 60
    assert student.answer(run, lambda question: (question.expected, 59)).right
    run.go_on()
    assert student.answer(run, lambda question: (question.expected, 2)) is None
    assert (run.state, run.completed, run.summary.score) == (State.OVER, True, 1)


@pytest.mark.parametrize("guesser", [always("draw"), always("stand"), coin(Random(0))])
def test_guessing_loses_a_sprint(student, guesser):
    assert sum(student.take(guesser, mode=Mode.SPRINT).summary.score for _ in range(5)) < 0


def test_a_test_hides_totals_and_ignores_length_and_focus(student):
    focus = Focus("", ("natural",))
    run = student.take(flawless, mode=Mode.TEST, form=ExamForm.FULL, length=10, focus=focus)
    assert (len(run.answers), run.plan.gives_feedback, run.plan.variant) == (110, False, "full")
    assert not any(answer.totals_shown or "total" in answer.shown for answer in run.answers)


def test_a_test_can_be_a_stretch_of_the_shoe():
    drill = replace(DRILL, blueprints={ExamForm.SHORT: 2})
    top = parse_cards(f"{THREE_AGAINST_EIGHT} {NATURAL}")
    run = Student(drill=drill).take(flawless, top=top, mode=Mode.TEST)
    assert [answer.fact for answer in run.answers] == ["player-5", "banker-3-vs-8", "natural"]


@pytest.mark.parametrize(("form", "size"), [(ExamForm.SHORT, 20), (ExamForm.FULL, 40)])
def test_a_drill_without_a_blueprint_tests_its_facts_evenly(form, size):
    drill = replace(DRILL, facts=DRILL.facts[:4], blueprints={})
    run = Student(drill=drill).take(flawless, mode=Mode.TEST, form=form)
    assert [run.progress.state(fact).asked for fact in drill.fact] == [size / 4] * 4
