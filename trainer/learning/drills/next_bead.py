"""Where does the next result go on the Big Road? A fact for each rule of placing."""

from collections.abc import Iterator
from random import Random

from trainer.engine.roads.grid import ROWS, Position
from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.i18n import Message, tr
from trainer.learning.questions.drill import Case, Drill, Fact, Group, QuestionSource, Skill
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.road_scenes import (
    LONG_STREAKS,
    LoneMark,
    RoadScene,
    RoadSheet,
    board_of,
    cell_id,
    growing_shoes,
    is_plain,
    made_up_results,
)
from trainer.learning.questions.sampling import blueprints_by_weight
from trainer.text.roads import explain_placing, placing_of

_CELLS_OFFERED = 3
_NO_NEW_CELL = Option("latest-mark", Message("No new cell"), "4")
_OPENING = "after-opening-ties"


def _round(results: str, rng: Random) -> Round:
    return (_question(results, _cells_to_offer(board_of(results[:-1]), rng)),)


def _rebuild(case: Case) -> Question:
    results, *cells = case.data.split()
    pairs = (at.split(",") for at in cells)
    return _question(results, tuple(Position(int(column), int(row)) for column, row in pairs))


def _question(results: str, offered: tuple[Position, ...]) -> Question:
    """Ask where the last of these results goes."""
    after = board_of(results)
    options = {
        at: Option(cell_id(at), tr("Cell {number}", number=number), str(number))
        for number, at in enumerate(offered, 1)
    }
    goes_to = _latest_cell(after)
    return Question(
        fact=placing_of(after),
        scene=RoadScene(
            (RoadSheet(Road.BIG_ROAD, results[:-1], offered=offered),),
            (RoadSheet(Road.BIG_ROAD, results, lit=len(results), offered=offered),),
            (LoneMark(Road.BEAD_PLATE, after.outcomes[-1].winner),),
        ),
        prompt=tr("Where does the next result go on the Big Road?"),
        form=Choice((*options.values(), _NO_NEW_CELL)),
        expected=options.get(goes_to, _NO_NEW_CELL).id,
        reason=explain_placing(after, len(after)),
        data=" ".join((results, *map(cell_id, offered))),
    )


def _latest_cell(board: Scoreboard) -> Position:
    return board.big_road.positions[-1] if board.big_road else Position(1, 1)


def _cells_to_offer(board: Scoreboard, rng: Random) -> tuple[Position, ...]:
    """Where each side would go, then the likeliest slips. The next result plays no part."""
    column, row = _latest_cell(board)
    slips = [
        Position(column, row + 1),  # Dropping again from a tail.
        Position(column + 1, 1),  # Starting beyond the end of a tail.
        Position(column + 1, row),  # Turning too soon.
    ]
    # The top row is always free further on, however the tails lie.
    near = [Position(column + 1, 2), Position(column + 2, 1), Position(column + 3, 1)]
    cells = (*map(board.big_road.next_position, Side), *rng.sample(slips, len(slips)), *near)
    empty = [
        at for at in dict.fromkeys(cells) if at.row <= ROWS and not board.coup_at(Road.BIG_ROAD, at)
    ]
    return tuple(rng.sample(empty[:_CELLS_OFFERED], _CELLS_OFFERED))


def _build(fact: str, source: QuestionSource) -> Round:
    rng = source.rng
    if fact == _OPENING:
        return _round("T" * rng.randint(1, 3) + rng.choice("BP"), rng)
    while True:
        results = made_up_results(rng, rng.randint(4, 7), LONG_STREAKS, ties=0.12)
        board, moments = Scoreboard(), []
        for outcome in parse_results(results):
            board.append(outcome)
            if len(board.big_road.depths) > 2 and placing_of(board) == fact:
                moments.append(len(board))
        if moments and is_plain(so_far := results[: rng.choice(moments)]):
            return _round(so_far, rng)


def _stream(source: QuestionSource) -> Iterator[Round]:
    return (_round(results, source.rng) for results in growing_shoes(source) if len(results) > 1)


_STREAKS, _TIES = Skill("streaks", Message("Streaks")), Skill("ties", Message("Ties"))
_TAILS = Skill("tails", Message("Tails"))
_FACTS = tuple(
    Fact(fact, name, skill, weight, neighbours=("same-winner", "new-winner"), guess=0.25, pace=1.5)
    for fact, name, skill, weight in (
        ("same-winner", Message("The same winner"), _STREAKS, 1),
        ("new-winner", Message("A new winner"), _STREAKS, 1),
        ("tie", Message("A tie"), _TIES, 2),
        ("same-winner-after-tie", Message("The same winner after a tie"), _TIES, 1),
        ("new-winner-after-tie", Message("A new winner after a tie"), _TIES, 1),
        (_OPENING, Message("The first ring, after opening ties"), _TIES, 0.5),
        ("turn-at-row-6", Message("A streak at row 6"), _TAILS, 1),
        ("turn-when-blocked", Message("A streak above a taken cell"), _TAILS, 1),
        ("along-tail", Message("A streak that has turned"), _TAILS, 1),
        ("new-winner-after-tail", Message("A new winner after a tail"), _TAILS, 1),
    )
)

DRILL = Drill(
    id="next-bead",
    name=Message("Place the next ring"),
    group=Group.ROADS,
    summary=Message("Put each result in its place on the Big Road, the main scoreboard."),
    facts=_FACTS,
    build=_build,
    rebuild=_rebuild,
    stream=_stream,
    blueprints=blueprints_by_weight(_FACTS, short=20, full=40),
)
