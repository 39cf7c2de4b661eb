import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.controllers.learner import DRILL, Learner, always, flawless
from trainer.controllers.lesson_controller import LessonCheck
from trainer.controllers.run import AnswerRefused, PlayingOn, Run, State, TeachingShown
from trainer.engine.cards import parse_cards
from trainer.learning.answers import Mode
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.run_request import Focus

THREE_AGAINST_EIGHT = "AS QH 4D 3S 8C"
NATURAL = "9S 2H KD 3C"


def wrong(question):
    return next(each.id for each in question.form.options if each.id != question.expected), 1


def coin(question):
    return Random(question.cards).choice(["draw", "stand"]), 1


@pytest.fixture
def student():
    return Learner()


def test_an_answer_records_the_question_and_the_time_since_it_opened(student):
    run = student.start(parse_cards(THREE_AGAINST_EIGHT), mode=Mode.SHOE)
    student.seconds += 5
    answer = student.answer(run, lambda _: ("stand", 0.812))
    assert (answer.fact, answer.given, answer.expected) == ("player-5", "stand", "draw")
    assert (answer.right, answer.ms, answer.cards) == (False, 812, THREE_AGAINST_EIGHT)
    assert (answer.at, answer.totals_shown) == (student.clock.now(), True)
    run.go_on()
    assert (run.question.fact, student.events[-1].fresh) == ("banker-3-vs-8", False)


def test_only_an_open_question_takes_an_answer(student):
    run = student.start()
    run.answer("draw")
    assert not run.answers
    run.open()
    run.go_on()
    assert student.answer(run, always("draw")) is not None
    assert student.answer(run, always("draw")) is None
    run.stop()
    run.go_on()
    assert (run.state, len(run.answers), run.completed) == (State.OVER, 1, False)


def test_what_is_no_answer_is_asked_again(student):
    run = student.start()
    run.open()
    student.answer(run, always("maybe"))
    assert student.events[-1] == AnswerRefused("Choose one of the options.")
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
    run.leave()
    run.peek()
    first = student.answer(run, flawless)
    assert (first.ms, first.right, first.peeked) == (None, True, True)
    assert run.progress.record(first.fact).is_missed
    run.peek()
    run.go_on()
    second = student.answer(run, flawless)
    assert (second.ms, second.peeked) == (1000, False)


def test_a_peek_earns_no_point_in_a_sprint(student):
    run = student.start(mode=Mode.SPRINT)
    run.peek()
    assert student.answer(run, flawless).peeked
    student.answer(run, flawless)
    assert run.tally.score == 1


@pytest.mark.parametrize(("seconds", "taken"), [(0.11, False), (0.199, False), (0.2, True)])
def test_a_key_too_soon_to_be_meant_is_no_answer(student, seconds, taken):
    run = student.start()
    assert bool(student.answer(run, lambda question: (question.expected, seconds))) is taken


@pytest.mark.parametrize(("seconds", "ms"), [(29, 29000), (30, None), (64, None)])
def test_time_away_from_the_keyboard_is_not_stored(student, seconds, ms):
    answer = student.answer(student.start(), lambda question: (question.expected, seconds))
    assert (answer.right, answer.ms) == (True, ms)


def test_a_time_out_is_a_miss_even_if_a_key_comes_before_the_tick(student):
    run = student.start(limit_seconds=5)
    run.open()
    student.seconds += 4
    assert (run.tick(), run.question_seconds_left) == (False, 1)
    student.seconds += 1
    run.tick()
    ticked = run.answers[0]
    run.go_on()
    late = student.answer(run, lambda question: (question.expected, 6))
    assert [(each.given, each.right, each.ms) for each in (ticked, late)] == [("", False, None)] * 2


def test_a_sprint_lasts_a_minute_from_its_first_answer(student):
    run = student.start(mode=Mode.SPRINT)
    assert student.answer(run, lambda question: (question.expected, 100)).ms is None
    assert run.countdown.left == 60
    assert student.answer(run, lambda question: (question.expected, 59)).right
    assert student.answer(run, lambda question: (question.expected, 2)) is None
    assert (run.state, run.completed, run.tally.score) == (State.OVER, True, 2)


def test_a_sprint_does_not_stop_on_a_miss_and_pauses_while_it_is_left(student):
    run = student.start(mode=Mode.SPRINT)
    student.answer(run, wrong)
    assert (run.state, run.waiting) == (State.DEALING, False)
    student.seconds += 10
    run.leave()
    run.open()
    student.seconds += 500
    run.come_back()
    student.seconds += 5
    assert (run.state, run.countdown.left) == (State.ASKING, 45)


def test_by_ear_every_answer_waits_and_listening_takes_no_time(student):
    run = student.start(mode=Mode.SPRINT, limit_seconds=2)
    run.by_ear = True
    student.answer(run, flawless)
    student.seconds += 100
    assert (run.state, run.waiting) == (State.ANSWERED, True)
    run.proceed()
    run.open(listening=8)
    answer = student.answer(run, lambda question: (question.expected, 9))
    assert (answer.right, answer.ms, run.countdown.left) == (True, None, 59)


def test_guided_mode_teaches_before_it_asks_and_a_double_tap_skips_nothing(student):
    run = student.start(mode=Mode.GUIDED)
    taught = []
    while run.state is State.TEACHING:
        taught.append(run.teaching.rule)
        run.proceed()
        assert run.teaching.rule == taught[-1]
        student.seconds += 5
        run.proceed()
    assert taught == ["", "player"]
    assert DRILL.fact_by_id[run.question.fact].skill.id == "player"


def test_a_repair_waits_for_the_right_pick_and_logs_none_of_it(student):
    run = student.start(length=None)
    while not (run.teaching and run.teaching.check):
        if not run.teaching:
            student.answer(run, wrong)
        run.go_on()
    check, answered = run.teaching.check, len(run.answers)
    student.seconds += 5
    run.proceed()
    run.answer("0")
    run.proceed()
    assert run.teaching.repairs
    student.seconds += 1
    run.answer(check.expected)
    student.seconds += 1
    run.proceed()
    assert (run.state, len(run.answers)) == (State.DEALING, answered)


def test_placement_gives_no_feedback_and_ends_by_itself(student):
    run = student.take(flawless, mode=Mode.PLACEMENT, length=10)
    assert (run.completed, run.progress.knows_all) == (True, True)
    assert not any(answer.totals_shown for answer in run.answers)
    assert not any(isinstance(event, PlayingOn | TeachingShown) for event in student.events)


def test_totals_hide_on_a_firm_rule_until_the_learner_asks_for_them(student):
    student.take(flawless, mode=Mode.PLACEMENT)
    run = student.start()
    assert not student.answer(run, flawless).totals_shown
    run.show_totals(True)
    run.go_on()
    assert student.answer(run, flawless).totals_shown


@pytest.mark.parametrize("guesser", [always("draw"), always("stand"), coin])
def test_guessing_loses_a_sprint(student, guesser):
    assert sum(student.take(guesser, mode=Mode.SPRINT).tally.score for _ in range(5)) < 0


def test_a_test_hides_totals_and_ignores_length_and_focus(student):
    focus = Focus("", ("natural",))
    run = student.take(flawless, mode=Mode.TEST, exam_size=ExamSize.FULL, length=10, focus=focus)
    assert (len(run.answers), run.policy.gives_feedback, run.spec.variant) == (110, False, "full")
    assert not any(answer.totals_shown for answer in run.answers)


def test_a_test_can_be_a_stretch_of_the_shoe():
    drill = replace(DRILL, blueprints={ExamSize.SHORT: 2})
    top = parse_cards(f"{THREE_AGAINST_EIGHT} {NATURAL}")
    run = Learner(drill=drill).take(flawless, top=top, mode=Mode.TEST)
    assert [answer.fact for answer in run.answers] == ["player-5", "banker-3-vs-8", "natural"]


@pytest.mark.parametrize(("exam_size", "size"), [(ExamSize.SHORT, 20), (ExamSize.FULL, 40)])
def test_a_drill_without_a_blueprint_tests_its_facts_evenly(exam_size, size):
    drill = replace(DRILL, facts=DRILL.facts[:4], blueprints={})
    run = Learner(drill=drill).take(flawless, mode=Mode.TEST, exam_size=exam_size)
    assert [run.progress.record(fact).asked for fact in drill.fact_by_id] == [size / 4] * 4


def test_a_whole_run_is_played_without_qt():
    script = (
        "import sys; from tests.controllers.learner import Learner, flawless;"
        "assert len(Learner().take(flawless, length=30).answers) >= 30;"
        "assert not any(name.startswith('PySide6') for name in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_every_listener_gets_the_events_in_order_though_one_calls_back(student):
    run = student.start(mode=Mode.TEST)
    later = []
    run.subscribe(lambda _: run.open())
    run.subscribe(lambda event: later.append(type(event).__name__))
    student.answer(run, flawless)
    assert later == ["QuestionOpened", "Answered", "QuestionAsked", "QuestionOpened"]


def test_a_lesson_check_asks_fresh_rounds_until_one_has_no_miss(student):
    source = QuestionSource(student.rng, top=parse_cards(" ".join([THREE_AGAINST_EIGHT] * 2)))
    rounds = DRILL.as_they_come(source)
    run = Run(LessonCheck(lambda: next(rounds)), student.clock)
    run.start()
    seen = []
    for given in ("stand", "stand", "draw", "stand"):
        run.go_on()
        run.open()
        student.seconds += 1
        run.answer(given)
        seen.append((run.waiting, run.policy.passed))
    assert seen == [(True, False), (True, False), (False, False), (True, True)]
    run.go_on()
    assert (run.state, run.completed) == (State.OVER, True)


def test_the_first_question_of_practice_loads_nothing_of_repair_or_reviews():
    script = (
        "import sys; from tests.learning.simulation import Student;"
        "Student().start(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    later = ("tutor", "diagnosis", "wrong_rules", "teaching", "reviews", "papers")
    assert not set(later) & {name.rpartition(".")[2] for name in loaded if "learning" in name}
