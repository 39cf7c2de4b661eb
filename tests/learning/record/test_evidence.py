import json
from itertools import islice
from random import Random

import pytest

from tests.benchmarks.coach_learners import always, coin, flawless
from tests.learning.simulation import DRILL, START, Student, expert, logged, progress_of
from trainer.learning.drills import load_drill
from trainer.learning.drills.nine_rules import NATURAL, PLAYER, RULES
from trainer.learning.record.evidence import Evidence
from trainer.learning.record.standing import Level, standings
from trainer.learning.run_request import focus_on

PROOF = [f"player-{total}" for total in (4, 6, 0, 7, 1, 2, 3, 5, 6, 5)]
LEARNT = [logged(fact) for fact in PROOF]


def knows_player(*answers):
    return progress_of(answers).knows(PLAYER)


def on_day(day, facts=PROOF[-3:], right=True):
    return [logged(fact, right, hours=24 * day) for fact in facts]


def schedule(answers):
    return progress_of(answers).evidence.of_skill(PLAYER).schedule


def player_standing(answers, day=0):
    return standings(progress_of(answers), logged(hours=24 * day).at)[0]


def test_a_rule_is_known_on_the_day_that_its_core_facts_are_proved():
    assert not knows_player(*LEARNT[:-1])
    assert knows_player(*LEARNT)


def test_one_side_of_an_edge_is_never_enough():
    assert not knows_player(*[logged(f"player-{total}") for total in (5, 4, 7, 3)] * 10)


def test_a_peek_proves_nothing():
    assert not knows_player(*LEARNT[:-1], logged("player-5", peeked=True))


def test_a_missed_cell_holds_the_rule_back_until_it_is_right_twice():
    missed = [logged("player-0", right=False), logged("player-1"), *LEARNT]
    assert not knows_player(*missed)
    assert knows_player(*missed, logged("player-0"))


def test_a_rule_survives_one_slip_but_not_two():
    slip, other = logged("player-5", right=False), logged("player-6", right=False)
    fine = [logged("player-2")] * 4
    assert knows_player(*LEARNT, slip)
    assert knows_player(*LEARNT, slip, *fine, other)
    assert not knows_player(*LEARNT, slip, other)
    assert not knows_player(*LEARNT, slip, *fine, slip)


def test_answers_with_the_totals_shown_prove_nothing_but_their_misses_count():
    shown = [answer._replace(totals_shown=True) for answer in LEARNT]
    assert not knows_player(*shown * 5)
    assert player_standing(shown).left.endswith("Only answers with the totals hidden count.")
    assert not knows_player(*LEARNT, *[logged(right=False, totals_shown=True)] * 2)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
@pytest.mark.parametrize("key", ["draw", "stand"])
def test_one_key_held_in_a_narrow_focus_earns_nothing(rule, key):
    student = Student()
    suited = [fact.id for fact in DRILL.skills[rule] if fact.answer == key] or ["natural"]
    for _ in islice(student.study(always(key), focus=focus_on(DRILL, suited)), 40):
        assert not any(map(student.progress.knows, RULES))


@pytest.mark.parametrize(("cards", "known"), [("9S 2H KD 3C", True), ("9S 4H KD 3C", False)])
def test_a_natural_beside_a_hand_that_would_stand_anyway_proves_nothing(cards, known):
    assert progress_of([*LEARNT, *[logged("natural", cards=cards)] * 9]).knows(NATURAL) is known


def test_a_coin_is_hardly_ever_credited():
    student = Student()
    shown = [
        sum(map(student.progress.knows, RULES)) for _ in islice(student.study(coin(Random(0))), 400)
    ]
    assert sum(shown) / len(shown) / len(RULES) < 0.02


def test_a_rule_fades_and_a_review_brings_it_back():
    levels = [player_standing(LEARNT, day) for day in (0, 1, 30)]
    assert [each.level for each in levels] == [Level.KNOWN, Level.KNOWN, Level.FADING]
    assert [each.due for each in levels] == [False, True, True]
    assert levels[0].strength > levels[1].strength > levels[2].strength
    assert player_standing([*LEARNT, *on_day(30)], 30).level is Level.KNOWN


def test_what_placement_credits_does_not_fade_in_a_weekend():
    shown = standings(expert().progress, logged(hours=72).at)
    assert {standing.level for standing in shown} == {Level.KNOWN}


def test_reviews_come_further_and_further_apart():
    answers, day, gaps = list(LEARNT), 0, []
    for _ in range(20):
        gaps.append(schedule(answers).days)
        day += gaps[-1]
        answers += on_day(day)
    assert gaps == sorted(gaps)
    assert gaps[0] == 1
    assert gaps[-1] > 5


def test_more_practice_on_one_day_is_no_review():
    assert schedule(LEARNT * 10) == schedule(LEARNT)


def test_a_miss_in_a_review_is_asked_again_before_it_is_a_lapse():
    slipped = [*LEARNT, *on_day(1, ["player-5"], right=False), *on_day(1, ["player-4"] * 3)]
    assert schedule(slipped) == schedule(LEARNT)
    assert schedule([*slipped, *on_day(1, ["player-5"])]) == schedule([*LEARNT, *on_day(1)])
    lapsed = schedule([*slipped, *on_day(1, ["player-5"], right=False)])
    assert lapsed.stability < schedule(LEARNT).stability


def test_a_clock_that_was_far_ahead_does_not_freeze_reviews():
    ahead = on_day(3650, PROOF)
    assert progress_of(ahead).is_due(PLAYER, START)
    assert not progress_of([*ahead, *on_day(0)]).is_due(PLAYER, START)


def test_the_evidence_says_what_was_answered_and_what_is_left():
    assert player_standing([]).level is Level.NEW
    assert player_standing(LEARNT[:-1]).evidence == (
        "You got 9 of your last 9 answers right. You usually take 1.0 s. "
        "One case is left: Player 5."
    )
    assert player_standing(LEARNT).evidence.endswith("The next review is in 1 day.")


def test_another_drill_earns_its_own_skills():
    student = Student(drill=load_drill("hand-total"))
    student.take(flawless, length=30)
    shown = standings(student.progress, student.clock.now())
    assert [(each.id, each.level) for each in shown] == [("2-cards", "known"), ("3-cards", "known")]


def test_the_state_is_stored_whole_and_does_not_grow_with_the_log():
    answers = [
        logged(fact, right=place % 7 > 0) for place, fact in enumerate([*DRILL.fact_by_id] * 30)
    ]
    evidence = progress_of([*LEARNT, *answers]).evidence
    stored = json.dumps(evidence.to_json())
    assert Evidence.from_json(json.loads(stored)) == evidence
    assert len(stored) < 11_000


@pytest.mark.parametrize(
    "stored",
    [
        None,
        [],
        [{"natural": []}, {}, 0, {}, 0, 0],
        [{"natural": [1, "x", 0, 0, 0, [], [0] * 5]}, {}, 0, {}, 0, 0],
        [{"natural": [1, 1, 0, 0, 0, [], [0]]}, {}, 0, {}, 0, 0],
        [{}, {"player": [True, "", 0, 0, 0, 1, 0, 0, None]}, 0, {}, 0, 0],
        [{}, {"player": [False, "", 0, 0, 0, 0, 0, 0, None]}, 0, {}, 0, 0],
        [{}, {"player": [True, "", 0, 0, 0, 1, 0, 0, [0, 1, 1, 0]]}, 0, {}, 0, 0],
    ],
)
def test_a_senseless_state_is_refused(stored):
    with pytest.raises((ValueError, TypeError)):
        Evidence.from_json(stored)


def test_a_fact_that_the_drill_does_not_have_adds_nothing():
    assert progress_of([logged("unheard-of")]).evidence == Evidence()


def test_the_weakest_facts_come_first_and_drop_off_when_mended():
    once, twice = logged("player-5", right=False), logged("player-6", right=False)
    answers = [once, twice, twice, logged("player-7", ms=9000)]
    assert progress_of(answers).weakest() == ["player-6", "player-5", "player-7"]
    assert progress_of([*answers, *[logged("player-6")] * 2]).misses() == ["player-5"]
