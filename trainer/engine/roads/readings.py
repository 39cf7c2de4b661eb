"""Reading a Big Road backwards. Two different shoes can draw the same picture.

Ties on the first ring may have come before it or after it, and where a dragon tail touches a
later streak of its own colour, the ring between them may belong to either.
"""

from collections.abc import Iterator

from trainer.engine.roads.grid import ROWS, Grid, Position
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
        at = drawn.next_position(side)
        # No streak goes back, so a new one must leave nothing undrawn on its left.
        if picture.get(at) is side and (
            drawn.continues(side) or _is_complete(at.column - 1, drawn, picture)
        ):
            drawn.append(side, len(drawn) + 1)
            yield from _orders(drawn, picture)
            drawn.pop()


def _is_complete(column: int, drawn: Grid[Side], picture: dict[Position, Side]) -> bool:
    cells = (Position(column, row) for row in range(1, ROWS + 1))
    return all(drawn.index_at(at) is not None for at in cells if at in picture)
