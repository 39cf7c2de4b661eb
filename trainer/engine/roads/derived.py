"""The rules of the derived roads. They read true streak lengths, never the bent grid."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.roads.grid import Position
from trainer.i18n import tr


class Colour(StrEnum):
    """Red means that the shape repeats and blue that it breaks; neither means a side."""

    RED = "R"
    BLUE = "B"

    @property
    def label(self) -> str:
        return tr("red") if self is Colour.RED else tr("blue")

    @property
    def other(self) -> "Colour":
        return Colour.BLUE if self is Colour.RED else Colour.RED


class Rule(StrEnum):
    """Why a mark has its colour. The values are the codes in docs/rules.md."""

    NEW_COLUMN = "1"
    REACHES = "2A"
    JUST_ENDED = "2B"
    LONG_ENDED = "2C"


class RoadMark(NamedTuple):
    """A derived mark and its reason: one column of the Big Road set against an earlier one."""

    colour: Colour
    rule: Rule
    column: int
    """The coup's own column, or under rule 1 the column that it finished."""
    compared: int


def derive(depths: Sequence[int], ring: Position, lookback: int) -> RoadMark | None:
    """The mark for a ring at this true position. Only the columns before it are read."""
    starts_column = ring.row == 1
    column = ring.column - 1 if starts_column else ring.column
    compared = column - lookback
    if compared < 1:
        return None
    depth = depths[column - 1] if starts_column else ring.row
    compared_depth = depths[compared - 1]
    if starts_column:
        colour, rule = Colour.RED if depth == compared_depth else Colour.BLUE, Rule.NEW_COLUMN
    elif compared_depth >= depth:
        colour, rule = Colour.RED, Rule.REACHES
    elif compared_depth == depth - 1:
        colour, rule = Colour.BLUE, Rule.JUST_ENDED
    else:
        colour, rule = Colour.RED, Rule.LONG_ENDED
    return RoadMark(colour, rule, column, compared)
