"""Counts the ways that a shoe can give each outcome, in plain Python.

A "way" is an ordered sequence of six cards, whether or not the coup uses the last two.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import perm
from operator import mul
from typing import NamedTuple

from trainer.engine.cards import Card, Rank
from trainer.engine.finish import Finish, Match, Pairs
from trainer.engine.odds.unseen import ValueCounts, require_a_coup
from trainer.engine.tableau import CARD_VALUES, Action, BankerCell, PlayerCell, is_natural

_Hand = tuple[int, int]
_HANDS: dict[int, list[_Hand]] = defaultdict(list)
for _hand in combinations_with_replacement(CARD_VALUES, 2):
    _HANDS[sum(_hand) % 10].append(_hand)


class BankerTurn(NamedTuple):
    """The Banker is to act, and the Player has finished on this total."""

    cell: BankerCell
    player_total: int
    ways_by_next_card: Sequence[int]

    def finishes(self, action: Action) -> Iterator[tuple[Finish, int]]:
        held = 2 if self.cell.third is None else 3
        if action is Action.STAND:
            yield Finish(self.player_total, self.cell.total, held, 2), sum(self.ways_by_next_card)
            return
        for value, ways in enumerate(self.ways_by_next_card):
            yield Finish(self.player_total, (self.cell.total + value) % 10, held, 3), ways


class Openings(NamedTuple):
    """Every way ends in a natural or reaches the Banker's turn."""

    naturals: dict[Finish, int]
    turns: list[BankerTurn]


@lru_cache(maxsize=16)
def count_finishes(counts: ValueCounts) -> Mapping[Finish, int]:
    naturals, turns = count_openings(counts)
    finishes = defaultdict(int, naturals)
    for turn in turns:
        for finish, ways in turn.finishes(turn.cell.action):
            finishes[finish] += ways
    return dict(finishes)


def count_openings(counts: ValueCounts) -> Openings:
    require_a_coup(counts)
    after_four = sum(counts) - 4
    openings = Openings({}, [])
    # Swapping the two hands changes no count, so each pair of totals is counted once.
    for low, high in combinations_with_replacement(CARD_VALUES, 2):
        ways, left = zip(*_four_cards(counts, low, high), strict=True)
        totals = {(low, high), (high, low)}
        if is_natural(high):
            for player, banker in totals:
                openings.naturals[Finish(player, banker, 2, 2)] = sum(ways) * perm(after_four, 2)
        else:
            last_two = _last_two_cards(ways, left)
            for player, banker in totals:
                openings.turns.extend(_turns(player, banker, last_two))
    return openings


def count_pairs(cards: Mapping[Card, int]) -> Counter[Pairs]:
    """The ways to each kind of pair in the two hands. Here a way is the first four cards."""
    size = sum(cards.values())
    of_rank: Counter[Rank] = Counter()
    for card, count in cards.items():
        of_rank[card.rank] += count
    alike = {Match.RANK: _ways_alike(of_rank), Match.RANK_AND_SUIT: _ways_alike(cards)}
    ways: Counter[Pairs] = Counter()
    # Deal the Player a pair, and see what pairs are left for the Banker.
    for first, second in product(cards, repeat=2):
        if first.rank is not second.rank:
            continue
        player_ways = cards[first] * (cards[second] - (first == second))
        same_rank = alike[Match.RANK] - _ways_lost(of_rank[first.rank], 2)
        same_card = alike[Match.RANK_AND_SUIT] - sum(
            _ways_lost(cards[card], taken) for card, taken in Counter((first, second)).items()
        )
        player = Match.of((first, second))
        ways[Pairs(player, Match.RANK_AND_SUIT)] += player_ways * same_card
        ways[Pairs(player, Match.RANK)] += player_ways * (same_rank - same_card)
        ways[Pairs(player, Match.NONE)] += player_ways * (perm(size - 2, 2) - same_rank)
    for match in (Match.RANK, Match.RANK_AND_SUIT):
        ways[Pairs(Match.NONE, match)] = ways[Pairs(match, Match.NONE)]
    ways[Pairs(Match.NONE, Match.NONE)] = perm(size, 4) - ways.total()
    return ways


def _four_cards(counts: ValueCounts, one: int, other: int) -> Iterator[tuple[int, list[int]]]:
    """The ways to each two hands with these totals, and the cards that they leave."""
    for (a, b), (c, d) in product(_HANDS[one], _HANDS[other]):
        ways, left = (1 + (a != b)) * (1 + (c != d)), list(counts)
        for value in (a, b, c, d):
            ways *= left[value]
            left[value] -= 1
        yield ways, left


def _last_two_cards(ways: Sequence[int], left: Sequence[list[int]]) -> list[list[int]]:
    """The ways to go on from those hands, by the values of the fifth card and the sixth."""
    left_of = list(zip(*left, strict=True))
    last_two = [[0 for _ in CARD_VALUES] for _ in CARD_VALUES]
    for fifth in CARD_VALUES:
        to_fifth = list(map(mul, ways, left_of[fifth]))
        for sixth in CARD_VALUES[fifth:]:
            last_two[fifth][sixth] = last_two[sixth][fifth] = sum(
                map(mul, to_fifth, left_of[sixth])
            )
        last_two[fifth][fifth] -= sum(to_fifth)  # The fifth card cannot also be the sixth.
    return last_two


def _turns(player: int, banker: int, last_two: list[list[int]]) -> Iterator[BankerTurn]:
    if PlayerCell(player).action is Action.STAND:
        yield BankerTurn(BankerCell(banker, None), player, [sum(ways) for ways in last_two])
    else:
        for third, ways in enumerate(last_two):
            yield BankerTurn(BankerCell(banker, third), (player + third) % 10, ways)


def _ways_alike(groups: Mapping[Card, int] | Mapping[Rank, int]) -> int:
    """The ways to take two cards from one group."""
    return sum(perm(count, 2) for count in groups.values())


def _ways_lost(count: int, taken: int) -> int:
    return perm(count, 2) - perm(max(count - taken, 0), 2)
