"""Ways to get a verdict without deserving it, and learners who do deserve one, at the desk."""

from functools import partial
from itertools import islice
from statistics import median

import pytest

from tests.benchmarks.coach import (
    GUESSERS,
    day_of_readiness,
    desks,
    ever_in_three_days,
    ever_shown,
    expert,
    experts_day,
    holding,
    questions_to_hand_total,
    seat,
)
from tests.benchmarks.coach_rule_learners import (
    CORE_FACTS,
    MODELLED,
    Activation,
    Fixed,
    flips,
    read_fact,
)
from trainer.learning.coach.adding import adding_trouble


def test_a_coin_has_a_rule_known_in_at_most_2_of_100_placements():
    assert sum(bool(ever_shown(d, "placement", 200)) for d in desks(GUESSERS["A coin"], 100)) <= 2


@pytest.mark.parametrize("guesser", GUESSERS)
def test_guessing_earns_nothing_in_200_guided_answers(guesser):
    assert not ever_shown(seat(GUESSERS[guesser], 0), "guided", 200)


@pytest.mark.parametrize("fact", CORE_FACTS)
def test_placement_credits_every_rule_but_the_one_with_a_wrong_core_fact(fact):
    shown = ever_shown(seat(holding(flips(fact), 0), 0), "placement", 200)
    assert (len(shown), read_fact(fact)[0] in shown) == (8, False)


@pytest.mark.parametrize("fact", ["banker-1-vs-3", "banker-7-vs-9", "banker-4-vs-5"])
def test_a_rule_with_any_wrong_cell_is_never_ready(fact):
    desk = seat(holding(flips(fact), 0), 0)
    assert read_fact(fact)[0] not in ever_in_three_days(desk, "ready", 120)


def test_an_expert_who_overlooks_every_natural_8_seldom_has_naturals_ready():
    learner = holding(lambda hand: hand.other_total == 8 if hand.natural else None, 0)
    ready = ["natural" in ever_in_three_days(desk, "ready", 70) for desk in desks(learner, 6)]
    assert sum(ready) <= 1


@pytest.mark.parametrize("seconds", [5, 45])
def test_a_slow_learner_knows_every_rule_and_has_none_ready(seconds):
    desk = seat(partial(Fixed, slips=0, seconds=seconds), 0)
    assert not ever_in_three_days(desk, "ready", 100)
    assert len(desk.known) == 9


def test_an_expert_has_nine_known_within_75_questions_and_nine_ready_on_the_second_day():
    placed = [(len(list(d.follow("placement"))), len(d.known)) for d in desks(expert(0.02), 9)]
    assert median(asked for asked, _ in placed) <= 75
    assert sum(known == 9 for _, known in placed) >= 8
    assert [experts_day(desk) for desk in desks(expert(0.02), 3)] == [2, 2, 2]


def test_the_model_beginner_has_nine_ready_by_the_fourth_day():
    assert day_of_readiness(seat(Activation, 0), 12) <= 4


@pytest.mark.parametrize("seed", range(3))
def test_one_who_is_right_only_with_totals_is_told_so_and_led_to_hand_total(seed):
    desk = seat(GUESSERS["Right only with totals"], seed)
    assert questions_to_hand_total(desk)
    assert any(adding_trouble(desk.progress) for _ in islice(desk.follow("guided"), 30))


@pytest.mark.parametrize("rule", ["ignores-naturals", "misses-6-vs-6-7", "reads-new-total"])
def test_a_wrong_rule_is_not_taken_for_trouble_with_adding(rule):
    assert questions_to_hand_total(seat(holding(MODELLED[rule]), 0)) is None


@pytest.mark.parametrize("learner", [Activation, GUESSERS["A coin"]])
def test_whether_totals_are_shown_is_settled_before_the_question_is_chosen(learner):
    """So two desks with one history and other cards agree on it, whatever they then ask."""
    desk = seat(learner, 0)
    for place, _ in enumerate(islice(desk.follow("guided"), 40)):
        shown = set()
        for twin in desks(expert(0), 3):
            twin.progress = desk.progress
            next(twin.follow("practice"))
            shown.add(twin.progress.recent[-1].totals_shown)
        assert len(shown) == 1, place
