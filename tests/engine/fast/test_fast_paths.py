"""Holds each fast path to the plain engine, on the same cards."""

from collections import Counter
from decimal import Decimal
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from trainer.engine.cards import DECK
from trainer.engine.coup import play
from trainer.engine.fast.betting import CENTS, SystemPlayer
from trainer.engine.fast.finishes import FINISHES, NO_COUP, finish_table
from trainer.engine.fast.main_odds import main_ways, ways_along
from trainer.engine.fast.shoe_batches import deal_shoes, shuffled
from trainer.engine.finish import Finish
from trainer.engine.house import BurnRule, HouseRules, Variant
from trainer.engine.odds.chances import Ways
from trainer.engine.odds.counting import count_finishes
from trainer.engine.odds.edges import exact_odds
from trainer.engine.odds.unseen import ImpossibleShoeError, unseen_cards, value_counts
from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.settlement import settle
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side
from trainer.engine.systems import System

WORTH = {card.value: card for card in DECK}


class Watched(Random):
    """Remembers the order of its last shuffle."""

    def shuffle(self, cards):
        super().shuffle(cards)
        self.values = [card.value for card in cards]


def dealt_both_ways(house, shoes):
    rng, plain, values = Watched(5), [], []
    for _ in range(shoes):
        plain.append([deal.coup for deal in Shoe(rng, house)])
        values.append(rng.values)
    return plain, deal_shoes(np.array(values, dtype=np.uint8), house)


def test_the_table_holds_every_coup():
    for digits in product(range(10), repeat=4):
        player, banker, fifth, sixth = digits
        coup = play(WORTH[value] for value in (player, banker, 0, 0, fifth, sixth))
        assert FINISHES[finish_table()[digits]] == Finish.of(coup)


@pytest.mark.parametrize(
    "house",
    [
        HouseRules(),
        HouseRules(decks=6, burn=BurnRule.FIXED, cut_card=16, last_hand=False),
        HouseRules(decks=1, cut_card=10),
        HouseRules(decks=1, cut_card=6, burn=BurnRule.NONE),
        HouseRules(decks=1, cut_card=6, last_hand=False),
        HouseRules(decks=1, cut_card=26, last_hand=False),
    ],
)
def test_dealing_coup_for_coup(house):
    plain, fast = dealt_both_ways(house, 240 // house.decks)
    finishes = [[FINISHES[each] for each in shoe if each != NO_COUP] for shoe in fast.T]
    assert finishes == [[*map(Finish.of, shoe)] for shoe in plain]


def test_shuffles_are_whole_shoes_and_fair_to_each_place():
    values = shuffled(Random(1), 1, 20_000)
    assert (np.sort(values) == sorted(card.value for card in DECK)).all()
    assert np.abs((values == 0).mean(axis=0) - 4 / 13).max() < 0.015


def bet_by_hand(system, coups, house):
    """Each system as a person would play it, with a real scoreboard."""
    board, units, net, staked = Scoreboard(), 1, 0, Counter()
    for coup in coups:
        side, marks = Side.BANKER, board.derived[Road.BIG_EYE_BOY].kinds
        if system is System.STREAK:
            side = board.big_road.kinds[-1] if board.big_road.kinds else None
        elif system is System.BIG_EYE:
            asked = (
                s for s in Side if marks and board.ask(Road.BIG_EYE_BOY, s).colour is marks[-1]
            )
            side = next(asked, None)
        if side:
            gain = settle({side: Decimal(units)}, coup, house)[0].net
            net, staked[side] = net + gain, staked[side] + units
            if system is System.MARTINGALE and gain:
                units = units * 2 if gain < 0 and units < 128 else 1
        board.append(Outcome.of(coup))
    return net * CENTS, staked[Side.PLAYER], staked[Side.BANKER]


@pytest.mark.parametrize("variant", Variant)
def test_betting_shoe_for_shoe(variant):
    house = HouseRules(variant=variant)
    plain, fast = dealt_both_ways(house, 20)
    for system in System:
        takings = np.transpose(SystemPlayer(system, house).play(fast)).tolist()
        assert takings == [[*bet_by_hand(system, shoe, house)] for shoe in plain]


@settings(max_examples=25)
@given(st.tuples(st.integers(0, 128), *[st.integers(0, 32)] * 9).filter(lambda c: sum(c) >= 6))
@example((128, *[32] * 9))
@example((0, 0, 0, 6, 0, 0, 0, 0, 0, 0))
@example((400, *[116] * 9))
@example((4000, *[1000] * 9))
def test_odds_for_any_shoe(counts):
    assert main_ways(counts) == Ways.of(count_finishes(counts).items())


def test_odds_refuse_a_shoe_of_five_cards():
    with pytest.raises(ImpossibleShoeError):
        main_ways((5, *[0] * 9))


def test_odds_along_a_shoe():
    shoe = Shoe(Random(2))
    coups = [shoe.deal().coup for _ in range(3)]
    along = ways_along(value_counts(shoe.contents), coups)
    left = unseen_cards(8, (card for coup in coups for card in coup.cards))
    assert (len(along), along[0], along[-1]) == (4, exact_odds().ways, exact_odds(cards=left).ways)
