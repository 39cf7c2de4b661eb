from itertools import islice
from random import Random

import pytest

from tests.benchmarks.coach import holding, is_ever_named, questions_to_name, seat
from tests.benchmarks.coach_learners import flawless, slipping
from tests.benchmarks.coach_rule_learners import MODELLED, UNMODELLED
from tests.learning.simulation import DRILL, expert, logged, progress_of
from trainer.learning.coach.diagnosis import diagnose
from trainer.learning.questions.wrong_rules import WRONG_RULES

EIGHT = logged("banker-3-vs-8", right=False)


def after_placement(*answers):
    """An expert of long ago, so that every question that could tell otherwise has been asked."""
    everything = [logged(fact) for fact in DRILL.fact_by_id] * 2
    progress = progress_of(everything)._replace(recent=())
    for answer in answers:
        progress = progress.after(answer)
    return diagnose(progress)


@pytest.mark.parametrize("rule", MODELLED)
def test_each_wrong_rule_is_named_within_50_questions(rule):
    assert questions_to_name(seat(holding(MODELLED[rule], slips=0), 0), rule) <= 50


def test_drawing_when_behind_is_named_in_someone_who_also_stands_when_ahead():
    def belief(hand):
        return hand.total < hand.other_total if hand.is_banker and not hand.natural else None

    assert questions_to_name(seat(holding(belief, slips=0), 0), "draws-when-behind") <= 60


@pytest.mark.parametrize("name", [name for name in UNMODELLED if "guesses" not in name])
def test_a_misconception_that_is_not_modelled_gets_no_name(name):
    assert not is_ever_named(seat(holding(UNMODELLED[name], slips=0), 0))


@pytest.mark.parametrize("rule", ["misses-3-vs-8", "player-rule-for-banker", "reads-new-total"])
def test_guided_mode_waits_to_tell_apart_rules_that_begin_alike(rule):
    desk = seat(holding(MODELLED[rule], slips=0), 0)
    list(islice(desk.follow("guided"), 250))
    assert desk.named == [rule]


def test_slips_alone_get_no_name():
    assert not is_ever_named(seat(holding(lambda hand: None), 0))


def test_a_diagnosis_says_what_it_explains():
    slip = [logged("player-5", right=False), *[logged("player-5")] * 2]
    found = after_placement(EIGHT, *slip, *[EIGHT] * 3)
    assert found.evidence == (EIGHT,) * 4
    assert found.sentence == (
        "You are drawing when the Banker has 3 and the Player drew an 8. "
        "That explains 4 of your last 5 misses."
    )


def test_nothing_is_named_while_another_miss_is_unexplained():
    assert after_placement(*[EIGHT] * 4, logged("player-5", right=False)) is None


def test_a_wrong_rule_must_explain_more_misses_than_it_calls_slips():
    facts = ["player-5", "player-6", "banker-5-stood"]
    slips = [logged(fact, right=right) for fact in facts for right in (False, True, True)]
    assert after_placement(*slips, *[EIGHT] * 3) is None
    assert after_placement(*slips, *[EIGHT] * 4).rule.id == "misses-3-vs-8"


def test_nothing_is_named_before_the_other_edges_have_been_asked():
    assert diagnose(progress_of([EIGHT] * 10)) is None


@pytest.mark.parametrize("change", [{"given": ""}, {"peeked": True}])
def test_time_outs_and_peeks_are_no_evidence(change):
    assert after_placement(*[EIGHT._replace(**change)] * 6) is None


def test_a_rule_that_was_dropped_is_no_longer_named():
    student, rule = expert(), WRONG_RULES["reads-new-total"]
    for _ in islice(student.study(slipping(Random(0), rule, slips=0)), 120):
        if found := diagnose(student.progress):
            break
    assert found.rule is rule
    student.take(flawless, focus=found.focus, length=10)
    assert diagnose(student.progress) is None
