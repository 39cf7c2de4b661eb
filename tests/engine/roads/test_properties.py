"""The incremental roads against a naive second implementation that starts afresh each time."""

from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from trainer.engine.roads.grid import Position
from trainer.engine.roads.outcome import Outcome, parse_results
from trainer.engine.roads.road import DERIVED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner

# Made of runs, so that dragon tails and their collisions are common.
runs = st.tuples(st.sampled_from("BPBPT"), st.integers(1, 3) | st.integers(5, 16))
shoes = st.lists(runs, max_size=30).map(lambda runs: "".join(a * count for a, count in runs))


def naive_layout(marks):
    cells, start = [], 0
    for _, streak in groupby(marks):
        start += 1
        while (start, 1) in cells:
            start += 1
        column, row, turned = start, 1, False
        for _ in streak:
            cells.append((column, row))
            turned = turned or row == 6 or (column, row + 1) in cells
            column, row = (column + 1, row) if turned else (column, row + 1)
    return cells


def naive_marks(results, lookback):
    """The dealer's way: look across and one up, and a new column is the opposite of going on."""
    columns = [len(list(streak)) for _, streak in groupby(results.replace("T", ""))]
    filled = {(column, row) for column, depth in enumerate(columns) for row in range(depth)}

    def alike(column, row):
        return ((column - lookback, row) in filled) == ((column - lookback, row - 1) in filled)

    marks = ""
    for column, row in sorted(filled):
        if row and column >= lookback:
            marks += "R" if alike(column, row) else "B"
        elif not row and column > lookback:
            marks += "B" if alike(column - 1, columns[column - 1]) else "R"
    return marks


def state(board):
    grids = [vars(grid) for grid in (board.big_road, *board.derived.values())]
    return board.outcomes, +board.wins, +board.pairs, board.marks, grids


@given(shoes)
def test_every_road_agrees_with_the_naive_one(results):
    board = Scoreboard(parse_results(results))
    assert board.big_road.positions == naive_layout(results.replace("T", ""))
    for road, grid in board.derived.items():
        marks = naive_marks(results, road.lookback)
        assert "".join(grid.kinds) == marks
        assert "".join(board.mark(road, coup).colour for coup in grid.coups) == marks
        assert grid.positions == naive_layout(marks)


@given(shoes)
def test_no_cell_is_ever_overwritten(results):
    board = Scoreboard(parse_results(results))
    for road in (Road.BIG_ROAD, *DERIVED):
        grid = board.grid(road)
        assert len(set(grid.positions)) == len(grid)
        assert [board.coup_at(road, position) for position in grid.positions] == grid.coups
        assert grid.width == max((column for column, _ in grid.positions), default=0)


@given(shoes, st.sampled_from(Road), st.integers(1, 5))
def test_the_cells_in_view_are_those_that_have_a_coup(results, road, first):
    board, columns = Scoreboard(parse_results(results)), range(first, first + 4)
    every = [Position(column, row) for column in columns for row in range(1, 7)]
    taken = [(at, board.coup_at(road, at)) for at in every if board.coup_at(road, at)]
    assert list(board.cells(road, columns)) == taken


@given(shoes, shoes)
def test_popping_leaves_no_trace(kept, dropped):
    board = Scoreboard(parse_results(kept + dropped))
    for _ in dropped:
        board.pop()
    assert state(board) == state(Scoreboard(parse_results(kept)))


@given(shoes, st.sampled_from(Side))
def test_asking_the_road_foretells_the_mark_and_its_cell(results, side):
    board = Scoreboard(parse_results(results))
    asked = [board.ask(road, side) for road in DERIVED]
    for road, mark in zip(DERIVED, asked, strict=True):
        other = board.ask(road, side.other)
        assert not (mark and other) or mark.colour is other.colour.other
    cells = [board.next_position(road, side) for road in Road]
    board.append(Outcome(Winner(side)))
    assert asked == [board.mark(road, len(board)) for road in DERIVED]
    assert cells == [board.position(road, len(board)) for road in Road]


@given(shoes, st.sampled_from((Road.BIG_ROAD, *DERIVED)))
def test_the_side_named_keeps_the_pattern(results, road):
    board = Scoreboard(parse_results(results))
    if pattern := board.pattern(road):
        board.append(Outcome(Winner(pattern.kept_by)))
        kept = board.pattern(road)
        assert (kept.name, kept.length) == (pattern.name, pattern.length + 1)
