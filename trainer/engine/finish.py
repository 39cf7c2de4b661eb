"""All that a bet needs to know about a coup: how it finished, or which pairs it began with."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from trainer.engine.cards import Card, is_pair, total
from trainer.engine.coup import Coup
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import is_natural


class Finish(NamedTuple):
    """Each hand's final total, and how many cards it holds."""

    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int

    @classmethod
    def of(cls, coup: Coup) -> "Finish":
        player, banker = coup.hand(Side.PLAYER), coup.hand(Side.BANKER)
        return cls(total(player), total(banker), len(player), len(banker))

    @property
    def winner(self) -> Winner:
        return Winner.of(self.player_total, self.banker_total)

    @property
    def winning_total(self) -> int:
        return max(self.player_total, self.banker_total)

    @property
    def margin(self) -> int:
        return abs(self.player_total - self.banker_total)

    @property
    def cards(self) -> int:
        return self.player_cards + self.banker_cards

    @property
    def natural(self) -> bool:
        return self.cards == 4 and is_natural(self.winning_total)


class Match(IntEnum):
    """How alike a hand's first two cards are."""

    NONE = 0
    RANK = 1
    RANK_AND_SUIT = 2

    @classmethod
    def of(cls, hand: Sequence[Card]) -> "Match":
        if hand[0] == hand[1]:
            return cls.RANK_AND_SUIT
        return cls.RANK if is_pair(hand) else cls.NONE


class Pairs(NamedTuple):
    """The kind of pair, if any, that each hand began with."""

    player: Match
    banker: Match

    @classmethod
    def of(cls, coup: Coup) -> "Pairs":
        return cls(Match.of(coup.hand(Side.PLAYER)), Match.of(coup.hand(Side.BANKER)))
