from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.benchmarks.coach_learners import always, coin, flawless, slipping
from tests.learning.simulation import DRILL, Student, progress_of
from trainer.learning.diagnosis import diagnose

RULES = {rule.id: rule for rule in DRILL.wrong_rules()}


def after(learner, questions=100):
    student = Student()
    list(islice(student.study(learner), questions))
    return student


def holding(rule):
    return after(slipping(Random(0), RULES[rule], slips=0))


@pytest.mark.parametrize("rule", RULES)
def test_each_wrong_rule_is_named(rule):
    student = after(slipping(Random(0), RULES[rule]), 150)
    assert diagnose(student.progress).rule.id == rule


def test_the_sentence_counts_the_learners_own_latest_misses():
    progress = after(slipping(Random(2), RULES["reads-new-total"], slips=0.1)).progress
    diagnosis = diagnose(progress)
    latest = [answer for answer in progress.recent if not answer.right][-diagnosis.misses :]
    assert diagnosis.evidence == tuple(filter(diagnosis.rule.is_exposed_by, latest))
    assert diagnosis.sentence == (
        f"In {len(diagnosis.evidence)} of your last {len(latest)} misses "
        "you read the Player's new total instead of the third card."
    )


@pytest.mark.parametrize(
    "learner", [flawless, slipping(Random(0)), coin(Random(0)), always("draw"), always("stand")]
)
def test_slips_and_guesses_are_no_rule(learner):
    student = Student()
    for _ in range(6):
        student.take(learner)
        assert diagnose(student.progress) is None


def test_two_misses_are_too_few():
    answers = holding("misses-3-vs-8").progress.recent
    third_miss = [at for at, answer in enumerate(answers) if not answer.right][2]
    assert diagnose(progress_of(answers[:third_miss])) is None


def test_time_outs_are_no_evidence():
    answers = holding("misses-3-vs-8").progress.recent
    timed_out = [answer if answer.right else replace(answer, given="") for answer in answers]
    assert diagnose(progress_of(timed_out)) is None


@pytest.mark.parametrize("rule", ["player-rule-for-banker", "reads-new-total", "misses-3-vs-8"])
def test_a_mended_rule_is_no_longer_named(rule):
    student = holding(rule)
    student.take(flawless, focus=diagnose(student.progress).focus)
    assert diagnose(student.progress) is None
