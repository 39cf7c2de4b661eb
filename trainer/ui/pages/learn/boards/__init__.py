"""The widget for each kind of live board."""

from random import Random

from trainer.learning.lessons import boards
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import Board
from trainer.ui.pages.learn.boards.chart_board import ChartBoard
from trainer.ui.pages.learn.boards.chip_boards import CommissionBoard, StackBoard, StoryBoard
from trainer.ui.pages.learn.boards.costs import BettorBoard, BudgetBoard, CostsBoard, OddsBoard
from trainer.ui.pages.learn.boards.dealing import DealingBoard
from trainer.ui.pages.learn.boards.hand import HandBoard
from trainer.ui.pages.learn.boards.older_games import BestPlayBoard, OlderTableBoard
from trainer.ui.pages.learn.boards.roads_board import RoadsBoard


def board_view(spec: boards.BoardSpec, services: Services, rng: Random) -> Board:  # noqa: C901
    """A view that needs the focus for its arrow keys names a focus proxy."""
    match spec:
        case boards.HandSpec():
            return HandBoard(spec, services, rng)
        case boards.DealSpec() | boards.BurnSpec() | boards.CutCardSpec():
            return DealingBoard(spec, services, rng)
        case boards.ChartSpec():
            return ChartBoard(spec, services, rng)
        case boards.RoadsSpec():
            return RoadsBoard(spec, services, rng)
        case boards.OddsSpec():
            return OddsBoard(spec)
        case boards.CommissionSpec():
            return CommissionBoard(spec, rng)
        case boards.StackSpec():
            return StackBoard(spec, rng)
        case boards.StorySpec():
            return StoryBoard(spec)
        case boards.CostsSpec():
            return CostsBoard()
        case boards.BudgetSpec():
            return BudgetBoard(spec)
        case boards.BettorSpec():
            return BettorBoard(spec, rng)
        case boards.OlderTableSpec():
            return OlderTableBoard(spec, services)
        case boards.BestPlaySpec():
            return BestPlayBoard(spec)
    raise TypeError(spec)
