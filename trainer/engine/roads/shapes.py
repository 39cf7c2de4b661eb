"""The shapes that players name on the Big Road. Usage varies, so these definitions are our own.

A shape is read from the road's newest columns, by their true depths. The last column is still
open: it counts towards a shape once it is deep enough, and spoils none by being too short.
"""

from collections.abc import Iterator, Sequence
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


_RHYTHMS = (
    (Shape.SINGLE_JUMP, (1, 1, 1, 1)),
    (Shape.DOUBLE_JUMP, (2, 2, 2)),
    (Shape.HALL_AND_ROOMS, (1, 2, 1, 2)),
    (Shape.HALL_AND_ROOMS, (2, 1, 2, 1)),
)
_REPEATS = {Side.BANKER: Shape.BANKER_REPEATS, Side.PLAYER: Shape.PLAYER_REPEATS}
_COLUMNS_OF_BOTH, _COLUMNS_OF_ONE = 4, 3


def shapes_of(big_road: Grid[Side]) -> list[ShownShape]:
    """The shapes that the road ends with. One that another implies is left out."""
    if not big_road:
        return []
    depths, side = big_road.depths[-_NEWEST_COLUMNS:], big_road.kinds[-1]
    found = [ShownShape(Shape.DRAGON, side)] if depths[-1] >= ROWS else []
    if rhythm := next(_rhythms(depths, side), None):
        return [rhythm]
    found += _repeats(depths, side)
    if len(depths) > 1 and depths[-1] == depths[-2] > 1:
        found.append(ShownShape(Shape.LEVEL_FEET, side.other))
    if len(depths) > 1 and depths[-1] >= depths[-2] + 2:
        found.append(ShownShape(Shape.STRAIGHT_DOWN, side))
    return found


def _rhythms(depths: Sequence[int], side: Side) -> Iterator[ShownShape]:
    for shape, beat in _RHYTHMS:
        if tuple(depths[-len(beat) :]) == beat:
            yield ShownShape(shape, side.other)
        elif tuple(depths[-len(beat) - 1 : -1]) == beat and depths[-1] < beat[-2]:
            yield ShownShape(shape, side)


def _repeats(depths: Sequence[int], side: Side) -> Iterator[ShownShape]:
    is_short = depths[-1] == 1
    if _all_repeat(depths[:-1] if is_short else depths, _COLUMNS_OF_BOTH):
        yield ShownShape(Shape.BOTH_REPEAT, side if is_short else None)
        return
    own, others = depths[::-2][::-1], depths[-2::-2][::-1]
    if _all_repeat(own[:-1] if is_short else own, _COLUMNS_OF_ONE):
        yield ShownShape(_REPEATS[side], side if is_short else None)
    if _all_repeat(others, _COLUMNS_OF_ONE):
        yield ShownShape(_REPEATS[side.other], None)


def _all_repeat(depths: Sequence[int], columns: int) -> bool:
    return len(depths) >= columns and min(depths[-columns:]) > 1
