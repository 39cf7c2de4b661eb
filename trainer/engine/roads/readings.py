"""Reading a Big Road backwards. Two different shoes can draw the same picture.

Ties on the first ring may have come before it or after it, and where a dragon tail touches a
later streak of its own colour, the ring between them may belong to either.
"""

from collections.abc import Iterator

from trainer.engine.roads.grid import Grid, Position
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner


def readings(board: Scoreboard) -> list[str]:
    """Every run of results, as letters, that draws this board's Big Road."""
    rings, tie = board.big_road, Winner.TIE.letter
    if not rings:
        return [tie * len(board)]
    sides = _picture(board)
    ties = {position: board.ties_on(ring) for ring, position in enumerate(rings.positions)}
    found = []
    for order in _orders(Grid(), sides):
        first, *rest = (Winner(sides[at]).letter + tie * ties[at] for at in order)
        found += [
            tie * before + first.removesuffix(tie * before) + "".join(rest)
            for before in range(len(first))
        ]
    return found


def has_plain_streaks(board: Scoreboard) -> bool:
    """Whether the Big Road's picture settles the length of every streak."""
    return len(list(_orders(Grid(), _picture(board)))) == 1


def _picture(board: Scoreboard) -> dict[Position, Side]:
    return dict(zip(board.big_road.positions, board.big_road.kinds, strict=True))


def _orders(drawn: Grid[Side], picture: dict[Position, Side]) -> Iterator[list[Position]]:
    """Each order in which the rings not yet drawn could have come."""
    if len(drawn) == len(picture):
        yield list(drawn.positions)
    for side in Side:
        fits = picture.get(drawn.next_position(side)) is side
        if fits and (not drawn or drawn.continues(side) or _may_end(drawn, picture)):
            drawn.append(side, len(drawn) + 1)
            yield from _orders(drawn, picture)
            drawn.pop()


def _may_end(drawn: Grid[Side], picture: dict[Position, Side]) -> bool:
    """A streak stops short of a ring of its colour only if a later one can come down onto it."""
    side = drawn.kinds[-1]
    onward = drawn.next_position(side)
    above = Position(onward.column, onward.row - 1)
    return picture.get(onward) is not side or (
        picture.get(above) is side and drawn.index_at(above) is None
    )
