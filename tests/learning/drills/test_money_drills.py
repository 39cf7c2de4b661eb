import math
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import chain, islice, pairwise, product
from random import Random

import pytest

from tests.learning.drills import by_hand
from tests.learning.drills.by_hand import points, questions_of, ranks, rounds_of
from trainer.engine.bets import bets, find_bet, limits_of, offered_bets
from trainer.engine.chips import can_pay
from trainer.engine.house import MACAU_HOUSE, Collection, HouseRules, Rounding, Variant
from trainer.engine.shoe import Shoe
from trainer.learning.drills import load_drill
from trainer.learning.drills.money.chip_forms import FromTheRack
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.papers import Paper

MARKED = HouseRules(collection=Collection.MARKED)
HIGH_MARKED = MARKED.with_minimum(500)
HOUSES = [
    HouseRules(),
    HouseRules(rounding=Rounding.UP_TO_QUARTER, tie_pays=9),
    HouseRules(variant=Variant.NO_COMMISSION),
    HouseRules(variant=Variant.EZ),
    MARKED,
    HouseRules(decks=1, minimum=100, maximum=500, side_maximum=25, side_bets=tuple(bets())),
    replace(MARKED, rounding=Rounding.UP_TO_QUARTER, maximum=10000, side_bets=()),
    MACAU_HOUSE,
]
# Per 100 staked, for eight decks and standard rules, from published tables.
EDGES = {
    "banker": 1.06,
    "player": 1.24,
    "tie": 14.36,
    "player-pair": 10.36,
    "banker-pair": 10.36,
    "either-pair": 13.71,
    "perfect-pair": 13.03,
    "dragon-7": 7.61,
    "panda-8": 10.19,
    "lucky-6": 16.68,
    "player-bonus": 2.652,
    "banker-bonus": 9.37,
    "big": 4.346,
    "small": 5.28,
    "small-6": 14.33,
    "big-6": 15.253,
    "lucky-7": 18.30,
    "super-lucky-7": 14.83,
}


def commission(stake, house):
    exact = Fraction(stake) / 20
    return exact if house.rounding == "exact" else Fraction(math.ceil(exact * 4), 4)


def bonus(mine, theirs):
    lead = points(mine) - points(theirs)
    if by_hand.has_natural(mine, theirs):
        return (lead > 0) - (lead < 0)
    return {4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30}.get(lead, -1)


def net(bet, stake, coup, house):
    """What a stake gains or loses."""
    player, banker = ranks(coup)
    won, stake, cards = by_hand.winner(player, banker), Fraction(stake), coup.cards
    six = won == "banker" and points(banker) == 6
    seven = won == "player" and points(player) == 7
    dragon = won == "banker" and (points(banker), len(banker)) == (7, 3)
    if bet in ("player", "banker") and won == "tie":
        return 0
    if bet == won == "banker":
        return {
            "standard": stake - commission(stake, house),
            "no-commission": stake / 2 if six else stake,
            "ez": 0 if dragon else stake,
        }[house.variant]
    if bet.endswith("bonus"):
        return stake * (bonus(player, banker) if bet == "player-bonus" else bonus(banker, player))
    wins, pays = {
        "player": (won == "player", 1),
        "banker": (False, 1),
        "tie": (won == "tie", house.tie_pays),
        "player-pair": (player[0] == player[1], 11),
        "banker-pair": (banker[0] == banker[1], 11),
        "either-pair": (player[0] == player[1] or banker[0] == banker[1], 5),
        "perfect-pair": (cards[0] == cards[2] or cards[1] == cards[3], 25),
        "dragon-7": (dragon, 40),
        "panda-8": (won == "player" and (points(player), len(player)) == (8, 3), 25),
        "lucky-6": (six, 20 if banker[2:] else 12),
        "small-6": (six and len(banker) == 2, 22),
        "big-6": (six and len(banker) == 3, 50),
        "lucky-7": (seven, 15 if player[2:] else 6),
        "super-lucky-7": (seven and points(banker) == 6, {4: 30, 5: 40, 6: 100}[len(cards)]),
        "big": (len(cards) > 4, Fraction(54, 100)),
        "small": (len(cards) == 4, Fraction(3, 2)),
    }[bet]
    return stake * pays if wins else -stake


def payable(amount):
    return (Fraction(amount) * 4).denominator == 1


def marks(house):
    return house.variant == "standard" and house.collection == "marked"


def settled_by_hand(scene):
    """Every answer of a round, from the chips as they lay when the coup ended."""
    table, rows = scene.table, {"player": 0, "banker": 1, "tie": 2}
    bets = sorted(table.bets, key=lambda bet: (bet.seat, rows.get(bet.bet, 3)))
    nets = {bet: net(bet.bet, sum(bet.chips), scene.coup, table.house) for bet in bets}
    answers = [bet.id for bet in bets if nets[bet] < 0]
    answers += ["none"] * (len(answers) < len(bets))
    owed = Counter({seat: Fraction(amount) for seat, amount in table.owed.items()})
    for bet in (bet for bet in bets if nets[bet] > 0):
        if bet.bet == "banker" and marks(table.house):
            answers += [bet.id, bet.stake, commission(bet.stake, table.house)]
            owed[bet.seat] += answers[-1]
        else:
            answers += [bet.id, nets[bet]]
    return answers + ["none"] * (0 in nets.values()), owed


@pytest.mark.parametrize("house", HOUSES)
def test_commission_is_a_twentieth_rounded_as_the_house_does(house):
    for question in questions_of("commission", house=house, streamed=0):
        stake, rules = sum(question.scene.lit.chips), question.scene.table.house
        owed = commission(stake, rules)
        wanted = owed if question.fact.startswith("commission") else Fraction(stake) - owed
        assert Fraction(question.expected) == wanted
        assert payable(wanted)
        assert str(stake) not in question.prompt
        assert question.reason.reason.count(", it is") == len(set(question.scene.lit.chips))
        assert ("rounds up" in question.reason.reason) == (owed != Fraction(stake) / 20)


def test_a_newcomer_gets_small_amounts_and_a_test_gets_them_all():
    drill, source = load_drill("commission"), QuestionSource(Random(1))
    first = {drill.build("commission-100s", source)[0].scene.lit.stake for _ in range(60)}
    assert first == {100, 200, 300, 400, 500}
    assert max(each.scene.lit.stake for (each,) in drill.exam(ExamSize.FULL, source)) > 1000


@pytest.mark.parametrize("house", HOUSES)
def test_a_payout_question_says_what_to_do_about_commission(house):
    for question in questions_of("pay-the-bet", house=house, streamed=0):
        if question.fact.startswith("pay-"):
            table = question.scene.table
            owes = question.scene.lit.bet == "banker" and table.house.variant == "standard"
            assert ("less commission" in question.prompt) == (owes and not marks(table.house))
            assert ("in full" in question.prompt) == (owes and marks(table.house))


@pytest.mark.parametrize("drill", ["read-the-stack", "commission", "take-and-pay"])
def test_no_sentence_starts_with_a_number_that_would_run_on_from_the_last(drill):
    for question in questions_of(drill, house=MARKED, streamed=0):
        assert not re.search(r"\. \d", str(question.reason))


def test_odd_amounts_are_asked_only_where_commission_is_rounded():
    asked = [
        {question.fact for (question,) in load_drill("commission").exam(ExamSize.FULL, source)}
        for source in (QuestionSource(Random(1), house) for house in HOUSES[:2])
    ]
    assert asked[1] - asked[0] == {"commission-odd", "payout-odd"}


@pytest.mark.parametrize("house", HOUSES)
def test_a_stack_is_worth_its_chips_and_lies_largest_first(house):
    for question in questions_of("read-the-stack", house=house, streamed=0):
        chips = question.scene.lit.chips
        assert house.minimum <= Fraction(question.expected) == sum(chips) <= house.maximum
        assert question.fact == f"colours-{len(set(chips))}"
        assert list(chips) == sorted(chips, reverse=True)


@pytest.mark.parametrize("house", HOUSES)
def test_losers_are_taken_from_the_right_and_then_winners_are_paid(house):
    for questions in rounds_of("take-and-pay", each=2, house=house, streamed=90):
        settling = [each for each in questions if each.scene.before.finished]
        wanted, owed = settled_by_hand(settling[0].scene)
        if settling[-1].fact == "collect-commission":
            wanted += [
                next(chip for chip in (1, 5, 25, 100, 500, 1000) if chip > owed[seat]) - owed[seat]
                for seat in sorted(owed)
            ]
        given = [each.expected for each in settling]
        assert given == [each if isinstance(each, str) else f"{float(each):.2f}" for each in wanted]


def test_marked_commission_adds_up_through_a_shoe_and_is_collected_at_its_end():
    source = QuestionSource(Random(5), replace(MARKED, decks=1))
    dealt = [deal.coup for deal in Shoe(Random(5), source.rules)]
    *shoe, following = islice(load_drill("take-and-pay").as_they_come(source), len(dealt) + 1)
    assert [questions[0].scene.coup for questions in shoe] == dealt
    marked, collected = Counter(), {}
    for each in chain(*shoe):
        if each.fact == "mark-commission":
            marked[each.scene.lit.seat] += Decimal(each.expected)
        elif each.fact == "collect-commission":
            collected[each.scene.lit_box] = each.scene.table.owed[each.scene.lit_box]
            assert each in shoe[-1]
    assert collected == marked != {}
    assert not following[0].scene.table.owed


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("drill", ["pay-the-bet", "take-and-pay"])
def test_a_drill_keeps_to_the_house(drill, house):
    drill, source = load_drill(drill), QuestionSource(Random(2), house, level=0.7)
    rounds = [*islice(drill.by_weight(source), 60), *drill.exam(ExamSize.FULL, source)]
    placed = {bet for questions in rounds for bet in questions[0].scene.table.bets}
    assert {questions[0].scene.table.house for questions in rounds} == {house}
    assert {bet.bet for bet in placed} <= set(offered_bets(house))
    for bet in placed:
        least, most = limits_of(find_bet(bet.bet), house)
        assert least <= bet.stake <= most


def test_seats_and_stacks_grow_with_the_level():
    for level, seats, colours in ((0, {2}, {1}), (1, {7}, {3, 4})):
        source = QuestionSource(Random(3), level=level)
        tables = [load_drill("take-and-pay").build("pay-player", source) for _ in range(20)]
        layouts = [questions[0].scene.table.bets for questions in tables]
        assert {len({bet.seat for bet in bets}) for bets in layouts} == seats
        hands = [bet for bet in chain(*layouts) if bet.bet in ("player", "banker")]
        assert {len(set(bet.chips)) for bet in hands} == colours


@pytest.mark.parametrize("house", HOUSES)
def test_a_payout_is_an_error_only_if_it_is_wrong_or_its_bet_is_over_the_limit(house):
    drill, source = load_drill("catch-the-error"), QuestionSource(Random(4), house)
    for fact in ("sound-payout", "wrong-payout", "over-the-limit") * 30:
        (question,) = drill.build(fact, source)
        ((bet, paid),) = question.scene.table.paid.items()
        due = net(bet.bet, bet.stake, question.scene.coup, house)
        due = bet.stake if bet.bet == "banker" and marks(house) else due
        most = house.maximum if bet.bet in ("player", "banker", "tie") else house.side_maximum
        errors = ["payout"] * (paid != due) + ["limit"] * (bet.stake > most)
        assert (question.fact, [question.expected]) == (fact, errors or ["none"])
        assert payable(paid)


@pytest.mark.parametrize(("house", "exam_size"), list(product([*HOUSES, HIGH_MARKED], ExamSize)))
def test_a_paper_asks_every_fact_with_payable_amounts(house, exam_size):
    drill = load_drill("take-and-pay")
    questions = [*chain(*drill.exam(exam_size, Paper.new(Random(7), house, exam_size).source()))]
    assert {each.fact for each in questions} == {fact.id for fact in drill.facts_for(house)}
    amounts = [each.expected for each in questions if isinstance(each.form, FromTheRack)]
    assert all(can_pay(Decimal(amount), house) for amount in amounts)


def test_costs_match_the_published_edges():
    for question in questions_of("know-the-odds"):
        edges = {each.bet.id: EDGES[each.bet.id] for each in question.scene.bets}
        if question.fact.startswith("cheaper"):
            assert question.expected == min(edges, key=edges.get)
        else:
            assert [question.expected] == [f"{edge:.1f}" for edge in edges.values()]


def test_without_commission_the_player_is_the_cheaper_hand():
    drill = load_drill("know-the-odds")
    answers = [
        drill.build("cheaper-hand", QuestionSource(Random(0), house))[0] for house in HOUSES[:4]
    ]
    assert [each.expected for each in answers] == ["banker", "banker", "player", "banker"]


@pytest.mark.parametrize(("decks", "variant"), list(product((1, 2, 6), Variant)))
def test_every_house_has_four_costs_that_are_far_apart(decks, variant):
    house = HouseRules(decks=decks, variant=variant, tie_pays=9)
    for question in questions_of("know-the-odds", each=2, house=house, streamed=0):
        if question.fact.startswith("cost"):
            costs = sorted(float(option.label) for option in question.form.options)
            assert len(costs) == 4
            assert all(low * 1.4 < high for low, high in pairwise(costs))


def test_each_question_of_a_paper_is_rebuilt_from_what_is_logged():
    drill, paper = load_drill("take-and-pay"), Paper.new(Random(3), MARKED, ExamSize.SHORT)
    for question in chain(*drill.exam(paper.exam_size, paper.source())):
        assert drill.rebuild(question) == question
