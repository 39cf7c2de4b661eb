"""What the Players stand to make, counted in whole numbers with every card replaced.

Each hand is counted over three cards, whether or not it takes the third, so all counts share
one denominator.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from trainer.engine.cards import Card, Rank, Suit
from trainer.engine.older.games import (
    FREE_TOTAL,
    NATURAL,
    PLAYERS_GAIN,
    DecisionContext,
    Seat,
    VisibleHand,
)
from trainer.engine.sides import Winner
from trainer.engine.tableau import CARD_VALUES, OPEN_TOTALS, Action, PlayerCell, is_natural

_VALUES = [Card(rank, Suit.SPADES).value for rank in Rank]
_TWO_CARD_WAYS = Counter((first + second) % 10 for first in _VALUES for second in _VALUES)
WAYS_PER_HAND = len(_VALUES) ** 3


@dataclass(frozen=True, slots=True)
class PlayerHand:
    """How a Player plays a 5, and which two-card totals it may be holding."""

    on_five: Action
    totals: Sequence[int] = CARD_VALUES


@dataclass(frozen=True, slots=True)
class PlayerGains:
    """How many deals lead to what the Banker can see, and what the Players gain on those deals."""

    ways: int
    if_stands: int
    if_draws: int

    @property
    def saved_by_drawing(self) -> int:
        return self.if_stands - self.if_draws

    def given(self, banker_draws: Fraction) -> Fraction:
        return self.if_stands - banker_draws * self.saved_by_drawing


def player_gains(hands: Sequence[PlayerHand]) -> dict[DecisionContext, PlayerGains]:
    """What these hands gain together, for each decision of a Banker with no natural."""
    counted = {}
    for total in OPEN_TOTALS:
        for shown in product(*(_against(hand, total).items() for hand in hands)):
            visible, parts = zip(*shown, strict=True)
            ways = prod(part.ways for part in parts) * _TWO_CARD_WAYS[total]
            counted[DecisionContext(Seat.BANKER, total, visible)] = PlayerGains(
                ways * len(_VALUES),
                sum(part.if_stands * ways // part.ways for part in parts),
                sum(part.if_draws * ways // part.ways for part in parts),
            )
    return counted


def gain_from_banker_naturals() -> Fraction:
    """The part of a hand's expected gain that no choice can touch."""
    gain = sum(
        _TWO_CARD_WAYS[player] * _TWO_CARD_WAYS[banker] * PLAYERS_GAIN[Winner.of(player, banker)]
        for player, banker in product(CARD_VALUES, filter(is_natural, CARD_VALUES))
    )
    return Fraction(gain, _TWO_CARD_WAYS.total() ** 2)


@cache
def finishes(hand: PlayerHand) -> dict[VisibleHand, Counter[int]]:
    """How many deals end on each total, by what the Banker can see of the hand."""
    counted: dict[VisibleHand, Counter[int]] = defaultdict(Counter)
    for total in hand.totals:
        action = hand.on_five if total == FREE_TOTAL else PlayerCell(total).action
        for card, final in zip(_VALUES, _finals(total, action), strict=True):
            third = card if action is Action.DRAW else None
            counted[NATURAL if is_natural(total) else third][final] += _TWO_CARD_WAYS[total]
    return dict(counted)


@cache
def _against(hand: PlayerHand, banker: int) -> dict[VisibleHand, PlayerGains]:
    """One hand's gains by what it shows, summed over the Banker's third card too."""
    return {
        shown: PlayerGains(
            finals.total(),
            _gain(shown, finals, _finals(banker, Action.STAND)),
            _gain(shown, finals, _finals(banker, Action.DRAW)),
        )
        for shown, finals in finishes(hand).items()
    }


def _gain(shown: VisibleHand, finals: Counter[int], bankers: Iterable[int]) -> int:
    return sum(
        ways * PLAYERS_GAIN[Winner.PLAYER if shown == NATURAL else Winner.of(player, banker)]
        for banker in bankers
        for player, ways in finals.items()
    )


def _finals(total: int, action: Action) -> Iterator[int]:
    """The final total for each rank that the next card may be."""
    return ((total + value) % 10 if action is Action.DRAW else total for value in _VALUES)
