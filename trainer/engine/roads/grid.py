"""Where marks go: streaks run down a column and turn right when they are blocked."""

from bisect import bisect_right
from itertools import product, takewhile
from typing import Generic, NamedTuple, TypeVar

ROWS = 6

T = TypeVar("T")


class Position(NamedTuple):
    """A cell of a road, counted from 1."""

    column: int
    row: int


def bead_position(coup: int) -> Position:
    """On the Bead Plate, coups go down each column and then right."""
    column, row = divmod(coup - 1, ROWS)
    return Position(column + 1, row + 1)


def bead_coup(position: Position) -> int:
    return (position.column - 1) * ROWS + position.row


class Grid(Generic[T]):
    """Marks of two kinds, laid out like the Big Road. Appending and popping take constant time."""

    def __init__(self) -> None:
        self.kinds: list[T] = []
        self.positions: list[Position] = []
        self.coups: list[int] = []
        """The coup that made each mark."""
        self.depths: list[int] = []
        """The true length of each streak, however it is bent."""
        self._starts: list[int] = []
        self._index_at: dict[tuple[int, int], int] = {}
        self._widths = [0]  # After each mark, so that popping has nothing to work out again.

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def width(self) -> int:
        return self._widths[-1]

    @property
    def alternating(self) -> int:
        """How many of the last marks take turns."""
        lone_marks = takewhile(lambda depth: depth == 1, reversed(self.depths))
        return min(sum(lone_marks) + 1, len(self))

    def continues(self, kind: T) -> bool:
        return bool(self.kinds) and self.kinds[-1] == kind

    def next_position(self, kind: T) -> Position:
        """Where a mark of this kind would go."""
        if not self.kinds:
            return Position(1, 1)
        column, row = self.positions[-1]
        start = self.positions[self._starts[-1]].column
        if self.kinds[-1] != kind:
            # A tail along the top row has taken the cells in which streaks start.
            return Position((column if row == 1 else start) + 1, 1)
        below = Position(column, row + 1)
        if column == start and row < ROWS and below not in self._index_at:
            return below
        return Position(column + 1, row)

    def append(self, kind: T, coup: int) -> None:
        index, position = len(self.kinds), self.next_position(kind)
        if self.continues(kind):
            self.depths[-1] += 1
        else:
            self.depths.append(1)
            self._starts.append(index)
        self.kinds.append(kind)
        self.positions.append(position)
        self.coups.append(coup)
        self._index_at[position] = index
        self._widths.append(max(self._widths[-1], position.column))

    def pop(self) -> None:
        del self._index_at[self.positions.pop()]
        for per_mark in (self.kinds, self.coups, self._widths):
            per_mark.pop()
        self.depths[-1] -= 1
        if not self.depths[-1]:
            self.depths.pop()
            self._starts.pop()

    def index_at(self, position: Position) -> int | None:
        return self._index_at.get(position)

    def indices_in(self, columns: range) -> list[int]:
        found = map(self._index_at.get, product(columns, range(1, ROWS + 1)))
        return [index for index in found if index is not None]

    def made_by(self, coup: int) -> int:
        """How many marks there were once this coup was over."""
        return bisect_right(self.coups, coup)

    def index_of(self, coup: int) -> int | None:
        """The mark that this coup made, if it made one."""
        index = self.made_by(coup) - 1
        return index if index >= 0 and self.coups[index] == coup else None

    def streak(self, column: int) -> range:
        """The indices of the marks in a true column: the first streak is column 1."""
        start = self._starts[column - 1]
        return range(start, start + self.depths[column - 1])

    def true_position(self, index: int) -> Position:
        """Where a mark would be if no streak ever had to bend."""
        column = bisect_right(self._starts, index)
        return Position(column, index - self._starts[column - 1] + 1)
