import doctest
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from trainer.engine.bets import SIDE_BETS, bets
from trainer.engine.cards import parse_cards
from trainer.engine.dealing import table
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Close,
    Collect,
    Draw,
    Floor,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.dealing.checking import Fault, Slip
from trainer.engine.dealing.judging import JudgedCoup
from trainer.engine.dealing.table import DealerTable, Setup, automate
from trainer.engine.house import STANDARD_HOUSE, Collection, HouseRules, Rounding, Variant
from trainer.engine.seats import SEATS, SeatBet
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side, Winner
from trainer.text.dealing import describe_action, explain_mistake
from trainer.text.spoken_calls import every_call, spoken_action

P, B = Side
MARKING = HouseRules(collection=Collection.MARKED)
BETS = (SeatBet.of(1, "player", 50), SeatBet.of(2, "banker", 100), SeatBet.of(3, "tie", 5))
# Player 3 draws a 4, and Banker 4 draws a 5: the Banker wins, 9 over 7.
CARDS = "A 2 2 2 4 5 K K"
OPENING = (Close(), Draw(P), Draw(B), Draw(P), Draw(B), CallTotal(P, 3), CallTotal(B, 4))
HANDS = (*OPENING, Draw(P), CallTotal(P, 7), Draw(B), CallTotal(B, 9))
CALLED = (*HANDS, CallResult(Winner.BANKER))
TAKEN = (*CALLED, Take(1, "player"), Take(3, "tie"))


def begin(cards=CARDS, house=STANDARD_HOUSE, bets=BETS, supervised=False, **more):
    return JudgedCoup(DealerTable(Setup(house, parse_cards(cards), bets, **more)), supervised)


def finish(coup):
    return coup.do(*(action for action, _ in automate(coup.table)))


def kinds(findings):
    return [finding.mistake.kind for finding in findings]


def test_the_example_runs():
    assert doctest.testmod(table) == (0, 3)


def test_the_automated_dealer_does_the_whole_job_in_order():
    start = begin(house=MARKING, owed={2: Decimal(3)}, ends_shoe=True).table
    assert [action for action, _ in automate(start)] == [
        *TAKEN,
        Pay(2, "banker", Decimal(100)),
        Mark(2, Decimal(5)),
        Collect(2, Decimal(8)),
        Clear(),
    ]


@pytest.mark.parametrize(
    ("variant", "collection", "rounding"), list(product(Variant, Collection, Rounding))
)
def test_a_correct_dealer_is_never_faulted(variant, collection, rounding):
    every_side_bet = tuple(bet.id for bet in SIDE_BETS)
    house = HouseRules(
        decks=4, variant=variant, collection=collection, rounding=rounding, side_bets=every_side_bet
    )
    rng, owed, warned = Random(1), {}, False
    for deal in Shoe(rng, house):
        placed = [
            SeatBet.of(seat, rng.choice([*bets(house)]), rng.randint(1, 220)) for seat in SEATS
        ]
        setup = Setup.of(deal, house, placed[1:], owed, [rng.choice(SEATS)])._replace(
            late=placed[0], late_after=rng.randint(1, 4), from_left=rng.random() < 0.5
        )
        coup = finish(JudgedCoup(DealerTable(setup, last_hand_called=warned)))
        assert (coup.is_clean, coup.slips, coup.errors) == (True, [], [])
        assert coup.table.so_far == deal.coup
        owed, warned = coup.table.owed, coup.table.last_hand_called
    assert (owed, warned) == ({}, True)


@pytest.mark.parametrize(
    ("actions", "fault"),
    [
        ([Draw(P)], Fault.BETS_OPEN),
        ([Close(), Draw(B)], Fault.WRONG_HAND),
        ([Close(), Draw(P), Draw(P)], Fault.WRONG_HAND),
        ([*OPENING, Draw(B)], Fault.MISSED_CARD),
        ([*OPENING, Draw(P), CallTotal(P, 7), CallResult(Winner.PLAYER)], Fault.MISSED_CARD),
        ([*HANDS, Draw(B)], Fault.EXTRA_CARD),
        ([*CALLED, Draw(P)], Fault.EXTRA_CARD),
        ([*OPENING[:5], CallTotal(P, 7)], Fault.WRONG_TOTAL),
        ([*OPENING[:5], CallTotal(B, 4), Draw(P)], Fault.MISSED_TOTAL),
        ([*HANDS[:-1], CallResult(Winner.BANKER)], Fault.MISSED_TOTAL),
        ([*HANDS, CallResult(Winner.PLAYER)], Fault.WRONG_RESULT),
        ([*HANDS, CallResult(Winner.TIE)], Fault.WRONG_RESULT),
        ([*HANDS, Take(1, "player")], Fault.MISSED_RESULT),
        ([Take(1, "player")], Fault.SETTLED_EARLY),
        ([*CALLED, Take(5, "player")], Fault.NO_SUCH_BET),
        ([*CALLED, Take(2, "banker")], Fault.WRONGLY_TAKEN),
        ([*CALLED, Pay(1, "player", Decimal(50))], Fault.WRONGLY_PAID),
        ([*CALLED, Pay(2, "banker", Decimal(95))], Fault.PAID_BEFORE_TAKING),
        ([*CALLED, Pay(2, "banker", Decimal(95)), Clear()], Fault.PAID_BEFORE_TAKING),
        ([*TAKEN, Pay(2, "banker", Decimal(100))], Fault.WRONG_AMOUNT),
        ([*TAKEN, *[Pay(2, "banker", Decimal(95))] * 2], Fault.PAID_TWICE),
        ([*TAKEN, Clear()], Fault.BET_LEFT),
        ([Refuse(1, "player")], Fault.WRONGLY_REFUSED),
        ([*TAKEN, Mark(2, Decimal(5))], Fault.WRONG_MARK),
        ([Clear()], Fault.MISSED_CARD),
    ],
)
def test_one_mistake_is_one_fault_whatever_follows_from_it(actions, fault):
    coup = finish(begin().do(*actions))
    assert kinds(coup.faults) == [fault]
    assert not coup.is_clean


@pytest.mark.parametrize(
    ("actions", "fault", "errors"),
    [
        ([Pay(2, "banker", Decimal(100)), Clear()], Fault.MISSED_MARK, [5]),
        ([Pay(2, "banker", Decimal(95)), Clear()], Fault.WRONG_AMOUNT, []),
        ([Mark(2, Decimal(6))], Fault.WRONG_MARK, [-1]),
        ([Pay(2, "banker", Decimal(100)), Mark(3, Decimal(5)), Clear()], Fault.WRONG_MARK, [5, -5]),
        ([Collect(7, Decimal(3))], Fault.WRONG_COLLECTION, [1]),
    ],
)
def test_marked_commission(actions, fault, errors):
    coup = finish(begin(house=MARKING, owed={7: Decimal(4)}).do(*TAKEN, *actions))
    assert (kinds(coup.faults), coup.errors) == ([fault], errors)


def test_a_player_who_leaves_must_pay_up():
    coup = begin(house=MARKING, owed={7: Decimal(4)}, leaving=(7,))
    coup = coup.do(*TAKEN, Pay(2, "banker", Decimal(100)), Mark(2, Decimal(5)), Clear())
    assert (kinds(coup.faults), coup.errors) == ([Fault.MISSED_COLLECTION], [4])


def test_a_fault_of_its_own_is_counted_after_a_misdeal():
    misdealt = begin().do(*OPENING, Draw(P), CallTotal(P, 7), CallResult(Winner.PLAYER))
    coup = misdealt.do(Take(2, "banker"), Take(3, "tie"), Pay(1, "player", Decimal(55)), Clear())
    assert kinds(coup.faults) == [Fault.MISSED_CARD, Fault.WRONG_AMOUNT]
    assert sorted(coup.errors) == [-195, 105]


@pytest.mark.parametrize(
    "void", [{"late": SeatBet.of(5, "banker", 20)}, {"bets": (SeatBet.of(5, "banker", 2500),)}]
)
def test_a_late_or_oversized_bet_must_be_handed_back(void):
    assert finish(begin(**void)).table.refused[0].seat == 5
    assert kinds(finish(begin(**void).do(*CALLED)).faults) == [Fault.WRONGLY_ACCEPTED]


@pytest.mark.parametrize(
    ("actions", "setup", "slip"),
    [
        ([*CALLED, Take(3, "tie")], {}, Slip.SEAT_ORDER),
        ([*CALLED, Take(1, "player")], {"from_left": True}, Slip.SEAT_ORDER),
        ([*OPENING[:-1], Draw(P)], {}, Slip.TOTAL_OUT_OF_TURN),
        ([LastHand()], {}, Slip.EARLY_LAST_HAND),
        ([], {"is_last_hand": True, "ends_shoe": True}, Slip.MISSED_LAST_HAND),
    ],
)
def test_a_slip_leaves_the_coup_clean(actions, setup, slip):
    coup = finish(begin(**setup).do(*actions))
    assert (kinds(coup.slips), coup.is_clean) == ([slip], True)


def test_either_total_may_be_called_first():
    coup = finish(begin().do(*OPENING[:5], CallTotal(B, 4), CallTotal(P, 3)))
    assert (coup.is_clean, coup.slips) == (True, [])


def test_the_floor_puts_the_table_back_to_just_before_the_fault():
    coup = begin().do(*OPENING, Draw(B), CallTotal(B, 8), CallResult(Winner.BANKER), Floor())
    assert coup.table == begin().do(*OPENING).table
    coup = finish(coup)
    assert [finding.caught for finding in coup.faults] == [True]
    assert (coup.errors, coup.is_clean) == ([], False)


def test_calling_the_floor_for_nothing_costs_the_clean_mark():
    coup = finish(begin().do(*OPENING, Floor()))
    assert (coup.faults, coup.false_alarms, coup.is_clean) == ([], 1, False)


def test_the_floor_comes_too_late_once_the_cards_are_cleared():
    assert not begin().do(*TAKEN, Clear(), Floor()).faults[0].caught


def any_action(rng):
    side, seat, amount = (
        rng.choice([P, B]),
        rng.choice((1, 2, 3, 5)),
        Decimal(rng.choice((5, 95, 100))),
    )
    bet = rng.choice(("player", "banker", "tie", "player-pair"))
    draws = [Draw(side)] * 4
    calls = (
        Close(),
        CallTotal(side, rng.randrange(10)),
        CallResult(rng.choice([*Winner])),
        LastHand(),
    )
    chips = Take(seat, bet), Pay(seat, bet, amount), Refuse(seat, bet)
    return rng.choice([*draws, *calls, *chips, Mark(seat, amount), Collect(seat, amount), Floor()])


@pytest.mark.parametrize("supervised", [False, True])
def test_no_actions_raise_or_leave_the_table_stuck(supervised):
    rng, clips = Random(2), set(every_call())
    for _ in range(150):
        coup = begin(
            " ".join(rng.choices("A23456789K", k=8)),
            rng.choice([MARKING, HouseRules(variant=Variant.EZ)]),
            (*BETS, SeatBet.of(2, "player-pair", 5)),
            supervised,
            late=SeatBet.of(5, "banker", 100),
            leaving=(2,),
        )
        wild = rng.random()
        for _ in range(30):
            coup = coup.do(any_action(rng) if rng.random() < wild else coup.table.due)
        faults = len(coup.faults)
        coup = finish(coup)
        assert coup.table.cleared
        assert not supervised or (len(coup.faults), coup.errors) == (faults, [])
        assert not coup.is_clean or not coup.errors
        for move in coup.moves:
            assert describe_action(move.action, move.before)
            assert clips.issuperset(spoken_action(move.action, move.before))
            assert all(explain_mistake(each, move.before).title for each in move.mistakes)
