"""The drawing rules of punto banco. Everything else derives from this file."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from trainer.engine.sides import Side

CARD_VALUES = range(10)
OPEN_TOTALS = range(8)
"""The two-card totals that are not naturals."""
NATURAL_TOTALS = (8, 9)

DRAWING_TOTALS = range(6)
"""The Player draws on these, and so does the Banker when the Player stood."""
STANDING_TOTALS = tuple(total for total in OPEN_TOTALS if total not in DRAWING_TOTALS)

BANKER_DRAWS_AGAINST: dict[int, tuple[int, ...]] = {
    0: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    1: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    2: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: (2, 3, 4, 5, 6, 7),
    5: (4, 5, 6, 7),
    6: (6, 7),
    7: (),
}
"""By the Banker's total, the values of the Player's third card against which it draws."""

BANKER_COLUMNS: tuple[int | None, ...] = (None, *CARD_VALUES)
"""The Banker chart's columns. None is "the Player stood"."""

NATURAL_FACT = "natural"


class Action(StrEnum):
    STAND = "stand"
    DRAW = "draw"


def is_natural(two_card_total: int) -> bool:
    return two_card_total in NATURAL_TOTALS


@dataclass(frozen=True, slots=True)
class PlayerCell:
    """The Player's rule for one two-card total."""

    side: ClassVar[Side] = Side.PLAYER
    total: int

    @property
    def action(self) -> Action:
        return Action.DRAW if self.total in DRAWING_TOTALS else Action.STAND

    @property
    def fact(self) -> str:
        return NATURAL_FACT if is_natural(self.total) else f"player-{self.total}"


@dataclass(frozen=True, slots=True)
class BankerCell:
    """The Banker's rule for one total and the value of the Player's third card, if it drew."""

    side: ClassVar[Side] = Side.BANKER
    total: int
    third: int | None

    @property
    def action(self) -> Action:
        if self.third is None:
            draws = self.total in DRAWING_TOTALS
        else:
            draws = self.third in BANKER_DRAWS_AGAINST[self.total]
        return Action.DRAW if draws else Action.STAND

    @property
    def fact(self) -> str:
        column = "stood" if self.third is None else f"vs-{self.third}"
        return f"banker-{self.total}-{column}"


Cell = PlayerCell | BankerCell

PLAYER_CELLS = tuple(PlayerCell(total) for total in OPEN_TOTALS)
BANKER_ROWS = [[BankerCell(total, third) for third in BANKER_COLUMNS] for total in OPEN_TOTALS]
BANKER_CELLS = tuple(cell for row in BANKER_ROWS for cell in row)
CELLS: tuple[Cell, ...] = (*PLAYER_CELLS, *BANKER_CELLS)
CELL_OF_FACT = {cell.fact: cell for cell in CELLS}
