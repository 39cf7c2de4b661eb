"""Who wins how often: in a whole coup, and from each cell of the Banker's chart."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import perm
from typing import NamedTuple

from trainer.engine.coup import MOST_CARDS
from trainer.engine.finish import Finish
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.odds.counting import BankerTurn, count_finishes, count_openings
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, BankerCell


@dataclass(frozen=True, slots=True)
class Ways:
    """How many six-card sequences, or how many dealt coups, end in each result."""

    player: int
    banker: int
    tie: int

    @classmethod
    def of(cls, finishes: Iterable[tuple[Finish, int]]) -> "Ways":
        won: Counter[Winner] = Counter()
        for finish, ways in finishes:
            won[finish.winner] += ways
        return cls(won[Winner.PLAYER], won[Winner.BANKER], won[Winner.TIE])

    @property
    def total(self) -> int:
        return self.player + self.banker + self.tie

    def count(self, winner: Winner) -> int:
        return {Winner.PLAYER: self.player, Winner.BANKER: self.banker}.get(winner, self.tie)

    def chance(self, winner: Winner) -> Fraction:
        return Fraction(self.count(winner), self.total)

    def share_of_decided(self, side: Side) -> Fraction:
        """The side's chance with ties left out, or 0 if every coup would tie."""
        return Fraction(self.count(Winner(side)), self.player + self.banker or 1)


class CellOdds(NamedTuple):
    """How the coups that reach a cell would end if the Banker drew, and if the Banker stood."""

    cell: BankerCell
    frequency: Fraction
    """The share of all coups that reach this cell."""
    drawing: Ways
    standing: Ways

    @property
    def better(self) -> Action:
        """The action with more Banker wins net of losses. The chart does not always take it."""
        draw, stand = (ways.banker - ways.player for ways in (self.drawing, self.standing))
        return Action.DRAW if draw > stand else Action.STAND


@cache
def full_shoe_ways(decks: int = STANDARD_HOUSE.decks) -> Ways:
    return Ways.of(count_finishes(value_counts(unseen_cards(decks))).items())


@cache
def cell_odds(cell: BankerCell, decks: int = STANDARD_HOUSE.decks) -> CellOdds:
    """Off a full shoe, and knowing only what the chart knows."""
    turns = _turns_by_cell(decks)[cell]
    drawing, standing = (
        Ways.of(finish for turn in turns for finish in turn.finishes(action))
        for action in (Action.DRAW, Action.STAND)
    )
    frequency = Fraction(drawing.total, perm(unseen_cards(decks).total(), MOST_CARDS))
    return CellOdds(cell, frequency, drawing, standing)


@cache
def _turns_by_cell(decks: int) -> dict[BankerCell, list[BankerTurn]]:
    by_cell = defaultdict(list)
    for turn in count_openings(value_counts(unseen_cards(decks))).turns:
        by_cell[turn.cell].append(turn)
    return by_cell
