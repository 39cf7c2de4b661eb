"""The shapes that players name on the Big Road. Usage varies, so these definitions are our own.

A shape is read from the road's newest columns, by their true depths. The last column is still
open: it counts towards a shape once it is deep enough, and spoils none by being too short.
"""

from enum import StrEnum
from typing import NamedTuple

from trainer.engine.roads.grid import ROWS, Grid
from trainer.engine.sides import Side

_NEWEST_COLUMNS = 8
"""No shape looks further back."""


class Shape(StrEnum):
    """In the order in which a board names them."""

    DRAGON = "dragon"
    SINGLE_JUMP = "single-jump"
    DOUBLE_JUMP = "double-jump"
    HALL_AND_ROOMS = "hall-and-rooms"
    BOTH_REPEAT = "both-repeat"
    BANKER_REPEATS = "banker-repeats"
    PLAYER_REPEATS = "player-repeats"
    LEVEL_FEET = "level-feet"
    STRAIGHT_DOWN = "straight-down"


class ShownShape(NamedTuple):
    shape: Shape
    kept_by: Side | None
    """The side that must win next for the shape to hold, or None if it holds either way."""


_REPEATS = {Side.BANKER: Shape.BANKER_REPEATS, Side.PLAYER: Shape.PLAYER_REPEATS}
_SAID_BY = {
    Shape.LEVEL_FEET: Shape.DOUBLE_JUMP,
    Shape.BANKER_REPEATS: Shape.BOTH_REPEAT,
    Shape.PLAYER_REPEATS: Shape.BOTH_REPEAT,
}
"""A shape is not named beside the one that says as much and more."""


def shapes_of(big_road: Grid[Side]) -> list[ShownShape]:
    """The shapes that the road ends with. Which side keeps each is found by trying both."""
    if not big_road:
        return []
    depths, side = list(big_road.depths[-_NEWEST_COLUMNS:]), big_road.kinds[-1]
    now = _holding(depths, side)
    broken_by_same = now - _holding([*depths[:-1], depths[-1] + 1], side)
    broken_by_other = now - _holding([*depths, 1], side.other)
    keepers = dict.fromkeys(broken_by_same, side.other) | dict.fromkeys(broken_by_other, side)
    named = (shape for shape in Shape if shape in now and _SAID_BY.get(shape) not in now)
    return [ShownShape(shape, keepers.get(shape)) for shape in named]


def _holding(depths: list[int], side: Side) -> set[Shape]:
    """`side` has the last column."""
    *_, before, last = 0, *depths
    grown = depths[:-1] if last == 1 else depths
    holds = {
        Shape.DRAGON: last >= ROWS,
        Shape.SINGLE_JUMP: _ends_with(depths, [1, 1, 1]),
        Shape.DOUBLE_JUMP: _ends_with(depths, [2, 2, 2]),
        Shape.HALL_AND_ROOMS: _ends_with(depths, [1, 2, 1, 2]) or _ends_with(depths, [2, 1, 2, 1]),
        Shape.BOTH_REPEAT: _all_repeat(grown, 4),
        _REPEATS[side]: _all_repeat(depths[-3 if last == 1 else -1 :: -2][::-1], 3),
        _REPEATS[side.other]: _all_repeat(depths[-2::-2][::-1], 3),
        Shape.LEVEL_FEET: before > 1 and _ends_with(depths, [before, before]),
        Shape.STRAIGHT_DOWN: 0 < before <= last - 2,
    }
    return {shape for shape in holds if holds[shape]}


def _ends_with(depths: list[int], beat: list[int]) -> bool:
    """Or did so one column ago, and the open column may yet carry the beat on."""
    is_growing = depths[-len(beat) - 1 : -1] == beat and depths[-1] < beat[-2]
    return is_growing or depths[-len(beat) :] == beat


def _all_repeat(depths: list[int], columns: int) -> bool:
    return len(depths) >= columns and min(depths[-columns:]) > 1
