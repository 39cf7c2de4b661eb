from dataclasses import replace
from datetime import timedelta
from random import Random

from tests.benchmarks.coach_learners import flawless, slipping
from tests.learning.simulation import DAY, DRILL, START, Student, logged, progress_of
from trainer.learning.advice import advise
from trainer.learning.answers import Mode
from trainer.learning.progress import Level


def test_a_newcomer_starts_practising_with_totals_shown():
    advice = advise(progress_of([]), START)
    assert (advice.plan.mode, advice.plan.totals_shown) == (Mode.PRACTICE, True)


def test_a_wrong_rule_comes_first():
    student = Student()
    student.take(slipping(Random(0), DRILL.wrong_rules()[0]), length=100)
    advice = advise(student.progress, START + timedelta(days=3))
    assert advice.plan.focus.wrong_rule == "ignores-naturals"


def test_the_misses_of_a_test_come_before_what_is_due():
    missed = ["player-0", "player-1", "player-2"]
    answers = [logged(fact, right=False, mode=Mode.TEST) for fact in missed]
    plan = advise(progress_of([logged(), *answers]), START + timedelta(days=1)).plan
    assert sorted(plan.focus.facts) == missed


def test_a_beginner_is_led_on_to_new_facts_in_spite_of_misses():
    progress = progress_of(logged(f"player-{total}", right=False) for total in range(5))
    assert advise(progress, START).plan.focus is None


def test_a_review_hides_the_totals():
    plan = advise(progress_of([logged(totals_shown=True)]), START + timedelta(days=1)).plan
    assert (plan.focus.facts, plan.totals_shown) == (("player-5",), False)


def test_a_drill_that_is_only_a_test_is_offered_as_one():
    progress = progress_of([], replace(DRILL, modes=(Mode.TEST,)))
    assert advise(progress, START).plan.mode is Mode.TEST


def test_following_the_advice_leads_to_fluency_and_then_the_test():
    student = Student()
    for _ in range(5):
        for _ in range(5):
            plan = advise(student.progress, student.clock.now()).plan
            student.take(flawless, mode=plan.mode, focus=plan.focus, show_totals=plan.show_totals)
        last_advice = advise(student.progress, student.clock.now())
        student.seconds += DAY
    assert student.progress.counts() == {Level.FLUENT: 97}
    assert last_advice.plan.mode is Mode.TEST
