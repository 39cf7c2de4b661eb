"""Shuffles and deals many shoes side by side, by the same procedure as `Shoe`."""

from functools import cache
from random import Random

import numpy as np

from trainer.engine.cards import DECK
from trainer.engine.coup import MOST_CARDS
from trainer.engine.fast.finishes import NO_COUP, Integers, by_finish, finish_table
from trainer.engine.house import BurnRule, HouseRules
from trainer.engine.shoe import burn_count
from trainer.engine.tableau import CARD_VALUES

_FEWEST_CARDS = 4


def shuffled(rng: Random, decks: int, shoes: int) -> Integers:
    """The cards' values, a row for each shoe."""
    # numpy shuffles pointer-sized items fastest.
    values = np.tile(np.array([card.value for card in DECK], dtype=np.intp), (shoes, decks))
    np.random.default_rng(rng.getrandbits(128)).permuted(values, axis=1, out=values)
    return values.astype(np.uint8)


def deal_shoes(values: Integers, house: HouseRules) -> Integers:
    """Each coup's finish, with a column for each shoe. `NO_COUP` fills out the shorter ones."""
    shoes, size = values.shape
    digits = _digits(values.ravel())
    finish_of, cards_of = _tables()
    top = np.arange(shoes) * size
    cut, last_to_start = top + size - house.cut_card, top + size - MOST_CARDS
    place = top + _burned(values[:, 0], house)
    finishes = np.full((size // _FEWEST_CARDS, shoes), NO_COUP, dtype=np.int16)
    going = np.ones(shoes, dtype=bool)
    for coup, row in enumerate(finishes):
        if not going.any():
            return finishes[:coup]
        ahead = digits.take(place, mode="clip")
        np.copyto(row, finish_of.take(ahead), where=going)
        after = place + cards_of.take(ahead)
        going &= (place if house.last_hand else after) <= cut
        going &= after <= last_to_start
        place = after
    return finishes


def _digits(values: Integers) -> Integers:
    """For a coup that began at each card, its place in the flattened `finish_table`."""
    sums = values[:-2] + values[2:]
    totals = (sums - (sums >= 10) * np.uint8(10)).astype(np.uint16)
    digits: Integers = ((totals[:-3] * 10 + totals[1:-2]) * 10 + values[4:-1]) * 10 + values[5:]
    return digits


def _burned(turned: Integers, house: HouseRules) -> Integers | int:
    if house.burn is BurnRule.TURNED_CARD:
        return np.array([1 + burn_count(value) for value in CARD_VALUES]).take(turned)
    return house.fixed_burn if house.burn is BurnRule.FIXED else 0


@cache
def _tables() -> tuple[Integers, Integers]:
    finishes = finish_table().ravel()
    return finishes.astype(np.int16), by_finish(lambda finish: finish.cards).take(finishes)
