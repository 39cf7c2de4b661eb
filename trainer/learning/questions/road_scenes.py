"""Scenes of roads, and the shoes that they are made from. Results are letters: `BBPT`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import NamedTuple

from trainer.engine.roads.derived import Colour, RoadMark, derive
from trainer.engine.roads.grid import Position
from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.readings import has_plain_streaks
from trainer.engine.roads.road import ROAD_NAMES, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Winner
from trainer.i18n import sentence, tr
from trainer.learning.questions.drill import QuestionSource, Skill
from trainer.learning.questions.question import Scene
from trainer.text.road_questions import describe_cells, name_sign

COLUMNS_IN_VIEW = 12
"""A view shows at least this many columns of a road."""

SHORT_STREAKS = (1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
LONG_STREAKS = (1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 8, 9)
_WITH_TAILS = 0.25
_TIES = 0.08
_TIE = Winner.TIE.letter

ROAD_SKILLS = {road: Skill(road, name) for road, name in ROAD_NAMES.items()}


@dataclass(frozen=True, slots=True)
class RoadSheet:
    """One road, as it is drawn."""

    road: Road
    results: str
    lit: int | None = None
    """A coup."""
    outlined: tuple[int, ...] = ()
    """True columns."""
    offered: tuple[Position, ...] = ()
    """Empty cells to choose from, numbered from 1."""

    def describe(self) -> str:
        cells = describe_cells(board_of(self.results), self.road, COLUMNS_IN_VIEW)
        offers = (
            tr("Cell {number} is column {column}, row {row}.", number=number, **at._asdict())
            for number, at in enumerate(self.offered, 1)
        )
        return " ".join((sentence(self.road.label), cells, *offers))


class LoneMark(NamedTuple):
    """A mark shown apart from its road: a bead for a result, or a derived road's mark."""

    road: Road
    kind: Winner | Colour


@dataclass(frozen=True, slots=True)
class RoadScene(Scene):
    """One or two roads, and any marks that are shown beside them."""

    asking: tuple[RoadSheet, ...]
    answered: tuple[RoadSheet, ...]
    """The same roads, once the answer is in."""
    signs: tuple[LoneMark, ...] = ()

    def describe(self, totals_shown: bool) -> str:
        signs = (sentence(name_sign(*sign)) for sign in self.signs)
        return " ".join((*(sheet.describe() for sheet in self.asking), *signs))


def cell_id(at: Position) -> str:
    """A cell as an answer: `3,1`."""
    return f"{at.column},{at.row}"


def board_of(results: str) -> Scoreboard:
    return Scoreboard(parse_results(results))


def is_plain(results: str) -> bool:
    """Whether the streaks can be read off the Big Road, both before the last result and after."""
    return all(has_plain_streaks(board_of(shown)) for shown in (results[:-1], results))


def made_up_results(
    rng: Random, columns: int, streaks: Sequence[int] = SHORT_STREAKS, ties: float = _TIES
) -> str:
    """Streaks of these lengths, with a chance of a tie after each result, that stay in view."""
    while True:
        if results := _in_view(rng.choices(streaks, k=columns), rng, ties):
            return results


def results_marking(
    rng: Random, roads: Sequence[Road], wanted: Callable[[list[RoadMark]], bool]
) -> str:
    """A plain board whose last coup gives these casino roads the marks that are wanted."""
    while True:
        streaks = LONG_STREAKS if rng.random() < _WITH_TAILS else SHORT_STREAKS
        depths = rng.choices(streaks, k=rng.randint(5, 9))
        last = Position(len(depths), depths[-1])
        marks = [mark for road in roads if (mark := derive(depths, last, road.lookback))]
        results = _in_view(depths, rng, _TIES).rstrip(_TIE) if wanted(marks) else ""
        if results and is_plain(results):
            return results


def growing_shoes(source: QuestionSource) -> Iterator[str]:
    """The results so far after each coup that leaves a plain board, through shoe after shoe."""
    results = ""
    for deal in source.deals():
        results = (results if deal.number > 1 else "") + deal.coup.winner.letter
        if is_plain(results):
            yield results


def _in_view(depths: Sequence[int], rng: Random, ties: float) -> str:
    """Results with these streaks, or nothing if they leave no room to spare on the right."""
    results = ""
    for letter, depth in zip(cycle(rng.sample("BP", 2)), depths):
        for _ in range(depth):
            results += letter
            while rng.random() < ties:
                results += _TIE
    return results if board_of(results).big_road.width < COLUMNS_IN_VIEW - 1 else ""
