"""Every road of one shoe, kept up to date coup by coup."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.roads.derived import Colour, RoadMark, derive
from trainer.engine.roads.grid import ROWS, Grid, Position, bead_coup, bead_position
from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import DERIVED, Road
from trainer.engine.sides import Side, Winner

SHORTEST_PATTERN = 4


class PatternName(StrEnum):
    PING_PONG = "ping-pong"
    STREAK = "streak"


class Pattern(NamedTuple):
    """A run at the end of a road, and the side whose win would lengthen it."""

    name: PatternName
    length: int
    kept_by: Side


class Scoreboard:
    """The roads of one shoe. Appending and popping take constant time, however long it is."""

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.outcomes: list[Outcome] = []
        self.wins = Counter[Winner]()
        self.pairs = Counter[Side]()
        self.naturals = 0
        self.banker_sixes = 0
        """The Banker's wins whose total is known to be 6."""
        self.big_road = Grid[Side]()
        self.derived = {road: Grid[Colour]() for road in DERIVED}
        self.marks: dict[Road, list[RoadMark]] = {road: [] for road in DERIVED}
        """The reason for each mark in `derived`."""
        for outcome in outcomes:
            self.append(outcome)

    def __len__(self) -> int:
        return len(self.outcomes)

    def append(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self._count(outcome, 1)
        side, coup = outcome.winner.side, len(self.outcomes)
        if side is None:
            return
        ring = self._next_ring(side)
        self.big_road.append(side, coup)
        for road, grid in self.derived.items():
            if mark := derive(self.big_road.depths, ring, road.lookback):
                grid.append(mark.colour, coup)
                self.marks[road].append(mark)

    def pop(self) -> Outcome:
        for grid in map(self.grid, (Road.BIG_ROAD, *DERIVED)):
            if grid.coups and grid.coups[-1] == len(self.outcomes):
                grid.pop()
        for road, marks in self.marks.items():
            del marks[len(self.derived[road]) :]
        self._count(self.outcomes[-1], -1)
        return self.outcomes.pop()

    def grid(self, road: Road) -> Grid[Side] | Grid[Colour]:
        """The layout of any road but the Bead Plate."""
        return self.big_road if road is Road.BIG_ROAD else self.derived[road]

    def ties_on(self, ring: int) -> int:
        """The ties shown on a Big Road ring, by index. Opening ties join the first ring."""
        coups = self.big_road.coups
        until = coups[ring + 1] if ring + 1 < len(coups) else len(self) + 1
        return until - (coups[ring] if ring else 1) - 1

    def mark(self, road: Road, coup: int) -> RoadMark | None:
        """What this coup added to a derived road, and why."""
        index = self.derived[road].index_of(coup)
        return None if index is None else self.marks[road][index]

    def ask(self, road: Road, side: Side) -> RoadMark | None:
        """Ask the road: the mark that a derived road would get if this side won next."""
        return derive(self.big_road.depths, self._next_ring(side), road.lookback)

    def pattern(self, road: Road) -> Pattern | None:
        """The label that the last marks of the Big Road or a derived road earn."""
        grid = self.grid(road)
        if grid.alternating >= SHORTEST_PATTERN:
            name, length, wanted = PatternName.PING_PONG, grid.alternating, grid.kinds[-1].other
        elif grid.depths and grid.depths[-1] >= SHORTEST_PATTERN:
            name, length, wanted = PatternName.STREAK, grid.depths[-1], grid.kinds[-1]
        else:
            return None
        if isinstance(wanted, Side):
            return Pattern(name, length, wanted)
        asked = self.ask(road, Side.BANKER)
        return Pattern(
            name, length, Side.BANKER if asked and asked.colour is wanted else Side.PLAYER
        )

    def width(self, road: Road) -> int:
        """How many columns of the grid are in use."""
        if road is Road.BEAD_PLATE:
            return bead_position(len(self)).column
        return self.grid(road).width

    def position(self, road: Road, coup: int) -> Position | None:
        """Where a coup shows. On the Big Road a tie shows on the ring that carries its slash."""
        if road is Road.BEAD_PLATE:
            return bead_position(coup)
        if road is Road.BIG_ROAD:
            rings = self.big_road.made_by(coup)
            return self.big_road.positions[rings - 1] if rings else Position(1, 1)
        index = self.derived[road].index_of(coup)
        return None if index is None else self.derived[road].positions[index]

    def next_position(self, road: Road, side: Side) -> Position | None:
        """Where the next coup would show if this side won it."""
        if road is Road.BEAD_PLATE:
            return bead_position(len(self) + 1)
        if road is Road.BIG_ROAD:
            return self.big_road.next_position(side)
        mark = self.ask(road, side)
        return self.derived[road].next_position(mark.colour) if mark else None

    def coup_at(self, road: Road, position: Position) -> int | None:
        """The coup whose mark is in this cell."""
        if position.column < 1 or not 1 <= position.row <= ROWS:
            return None
        if road is Road.BEAD_PLATE:
            return bead_coup(position) if bead_coup(position) <= len(self) else None
        if road is Road.BIG_ROAD and not self.big_road and position == (1, 1):
            return len(self) or None  # Nothing but ties so far: their slash is here.
        index = self.grid(road).index_at(position)
        return None if index is None else self.grid(road).coups[index]

    def cells(self, road: Road, columns: range) -> Iterator[tuple[Position, int]]:
        """The taken cells in these columns, each with its coup."""
        if road is Road.BEAD_PLATE:
            coups = range(1, len(self) + 1)[(columns.start - 1) * ROWS : (columns.stop - 1) * ROWS]
            yield from ((bead_position(coup), coup) for coup in coups)
        elif grid := self.grid(road):
            yield from ((grid.positions[at], grid.coups[at]) for at in grid.indices_in(columns))
        elif 1 in columns and (tie := self.coup_at(road, Position(1, 1))):
            yield Position(1, 1), tie

    def _next_ring(self, side: Side) -> Position:
        depths = self.big_road.depths
        if self.big_road.continues(side):
            return Position(len(depths), depths[-1] + 1)
        return Position(len(depths) + 1, 1)

    def _count(self, outcome: Outcome, change: int) -> None:
        self.wins[outcome.winner] += change
        self.naturals += change * outcome.natural
        self.banker_sixes += change * (outcome.winner is Winner.BANKER and outcome.total == 6)
        for side in outcome.pairs:
            self.pairs[side] += change
