"""A beginner who always stands on Banker 6, and others who are repaired."""

from itertools import islice, pairwise

import pytest

from tests.benchmarks.coach_learners import flawless
from tests.learning.simulation import DRILL, Student, expert, logged, missing, progress_of
from tests.runs import run_spec
from trainer.controllers.run import DrillRun
from trainer.engine.tableau import CELL_OF_FACT, Action, BankerCell
from trainer.learning.answers import Answer, Mode
from trainer.learning.coach.own_answers import describe_misses
from trainer.learning.coach.recall import fill_the_row, name_the_edge
from trainer.learning.drills.nine_rules import NATURAL, ROWS
from trainer.learning.planning.advice import advise
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.question import Teaching
from trainer.learning.run_request import Focus

STANDS_ON_SIX = missing("banker-6-vs-6", "banker-6-vs-7")


def main_button(student, learner):
    while True:
        request = advise(student.progress, student.clock.now()).request
        yield from student.play(learner, mode=request.mode, focus=request.focus)


def is_repair(step):
    return isinstance(step, Teaching) and step.repairs


@pytest.mark.parametrize("seed", range(3))
def test_the_third_miss_shows_the_learners_own_row_and_blames_nothing(seed):
    misses = 0
    for step in main_button(Student(seed), STANDS_ON_SIX):
        if is_repair(step):
            break
        misses += isinstance(step, Answer) and not step.right
    assert (misses, step.caption.title) == (3, "You have stood on Banker 6 every time.")
    assert step.own[BankerCell(6, 6)] is step.own[BankerCell(6, 7)] is Action.STAND
    assert (step.ignore, step.check, step.wrong_rule) == ((), None, "")


def only_banker_six(student, learner):
    while True:
        yield from student.play(learner, mode=Mode.GUIDED, focus=Focus("", ("banker-6-vs-6",)))


@pytest.mark.parametrize("runs", [main_button, only_banker_six])
@pytest.mark.parametrize("seed", range(3))
def test_a_repair_that_fails_is_followed_by_a_different_one(runs, seed):
    repairs = islice(filter(is_repair, runs(Student(seed), STANDS_ON_SIX)), 10)
    # A check tells two apart, and so does the naming of a wrong rule.
    kinds = [type(step.check.form) if step.check else step.wrong_rule for step in repairs]
    assert len(set(kinds)) >= 3
    assert all(one != other for one, other in pairwise(kinds))


def test_a_repair_from_memory_does_not_state_its_answer():
    repairs = islice(filter(is_repair, main_button(Student(), STANDS_ON_SIX)), 6)
    said = {str(step.caption) for step in repairs if step.check}
    assert said == {"Let's try it another way, from memory."}


def test_a_run_that_ends_on_the_third_miss_leaves_its_repair_to_the_next():
    student = Student()
    student.progress = progress_of([logged("player-5", right=False)] * 3)
    assert student.start().teaching.caption.title == "You stood 3 times on Player 5."


@pytest.mark.parametrize("in_a_run_of_its_own", [False, True])
def test_a_repair_that_works_goes_on_until_the_rule_is_known_again(in_a_run_of_its_own):
    student = expert()
    steps = student.play(lambda question: learner(question), length=None)
    learner = STANDS_ON_SIX
    next(s for s in steps if is_repair(s) and (s.wrong_rule or not in_a_run_of_its_own))
    assert not student.progress.knows(ROWS[6])
    learner = flawless
    if in_a_run_of_its_own:
        student.follow(flawless, advise(student.progress, student.clock.now()).request)
    else:
        list(islice(steps, 24))
    assert student.progress.knows(ROWS[6])


def test_misses_are_told_case_by_case_unless_one_answer_was_always_given():
    answers = [logged("banker-4-vs-2", right=False), *[logged("banker-4-vs-8", right=False)] * 2]
    assert describe_misses(progress_of(answers), ROWS[4]) == (
        "You drew 2 times on Banker 4 against 8. You stood on Banker 4 against 2."
    )
    timed_out = logged("natural", right=False, given="")
    assert describe_misses(progress_of([timed_out]), NATURAL) == ""


def test_the_recalled_rows_and_edges_are_the_tableaus():
    rows = {"player-3": "DDDDDDSS", "banker-6-stood": "DDDDDDSS", "banker-5-vs-0": "SSSSDDDDSS"}
    assert {fact: fill_the_row(CELL_OF_FACT[fact]).expected for fact in rows} == rows
    edges = {"natural": 8, "player-0": 5, "banker-7-stood": 5, "banker-1-vs-4": 2}
    edges |= {"banker-3-vs-0": 8, "banker-4-vs-1": 2, "banker-4-vs-8": 7, "banker-7-vs-6": 7}
    assert {fact: int(name_the_edge(CELL_OF_FACT.get(fact)).expected) for fact in edges} == edges


@pytest.mark.parametrize(("knows_basics", "first"), [(False, ""), (True, "player")])
def test_guided_mode_skips_the_basics_once_their_lesson_is_done(knows_basics, first):
    student = Student()
    spec = run_spec(drill=DRILL, mode=Mode.GUIDED)._replace(knows_basics=knows_basics)
    run = DrillRun(spec, student.progress, QuestionSource(student.rng), student.clock)
    run.start()
    assert run.teaching.rule == first
