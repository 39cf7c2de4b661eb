"""Exact Player, Banker and Tie odds for any shoe, in microseconds.

Six cards with the same values, in whatever order, leave a shoe in the same number of ways. So
each such multiset's wins are counted once, and a shoe has only to weigh the 5,005 multisets.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

import numpy as np

from trainer.engine.coup import MOST_CARDS, Coup
from trainer.engine.fast.finishes import Integers, by_finish, finish_table
from trainer.engine.odds.chances import Ways
from trainer.engine.odds.counting import count_finishes
from trainer.engine.odds.unseen import ValueCounts, require_a_coup
from trainer.engine.sides import Winner
from trainer.engine.tableau import CARD_VALUES

_WINNERS = (Winner.PLAYER, Winner.BANKER, Winner.TIE)
_REPEATS = np.arange(MOST_CARDS)
_LARGEST_INTEGER = np.iinfo(np.int64).max


class _Multisets(NamedTuple):
    cards: Integers
    """A column for each multiset. A card is 6 × its value, plus its value's earlier cards."""
    wins: Integers
    """A row for each winner: how many of each multiset's orders it wins."""


def main_ways(counts: ValueCounts) -> Ways:
    require_a_coup(counts)
    if perm(sum(counts), MOST_CARDS) > _LARGEST_INTEGER:
        return Ways.of(count_finishes(counts).items())
    cards, wins = _multisets()
    # A value that runs out meets a factor of 0 before any negative one.
    choices = np.subtract.outer(counts, _REPEATS, dtype=np.int64)
    return Ways(*(wins @ choices.take(cards).prod(axis=0)).tolist())


def ways_along(counts: ValueCounts, coups: Iterable[Coup]) -> list[Ways]:
    """The odds of a shoe at its start and after each coup, for as long as six cards remain."""
    left, along = list(counts), [main_ways(counts)]
    for coup in coups:
        for card in coup.cards:
            left[card.value] -= 1
        if sum(left) >= MOST_CARDS:
            along.append(main_ways(tuple(left)))
    return along


@cache
def _multisets() -> _Multisets:
    values = np.array(list(combinations_with_replacement(CARD_VALUES, MOST_CARDS)))
    repeats = np.tril(values[:, :, None] == values[:, None, :], -1).sum(axis=2)
    # As digits in base 7, the counts of each value give a multiset a key that adds up.
    digit = (MOST_CARDS + 1) ** np.arange(len(CARD_VALUES))[::-1]
    keys = -digit[values].sum(axis=1)  # Negated, they ascend.

    low, high = np.triu_indices(len(CARD_VALUES))
    hand_keys, totals, orders = digit[low] + digit[high], (low + high) % 10, 1 + (low != high)
    last_two_keys = np.add.outer(digit, digit)
    winners = by_finish(lambda finish: _WINNERS.index(finish.winner)).take(finish_table())
    wins = np.zeros((len(_WINNERS), len(values)), dtype=np.int64)
    for key, total, order in zip(hand_keys, totals, orders, strict=True):
        multiset = keys.searchsorted(-np.add.outer(key + hand_keys, last_two_keys))
        np.add.at(wins, (winners[total, totals], multiset), order * orders[:, None, None])
    return _Multisets((values * MOST_CARDS + repeats).T.copy(), wins)
