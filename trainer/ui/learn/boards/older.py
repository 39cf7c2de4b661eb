"""The older games' own table and chart, set up as a lesson asks."""

from random import Random

from trainer.learning.lessons import boards
from trainer.ui.games.best_play import BestPlayChart
from trainer.ui.games.table import GameTable
from trainer.ui.services import Services


class OlderTableBoard(GameTable):
    def __init__(self, board: boards.OlderTable, services: Services, rng: Random) -> None:
        super().__init__(services, board.game, board.seat, brief=True)


class BestPlayBoard(BestPlayChart):
    def __init__(self, board: boards.BestPlay, services: Services, rng: Random) -> None:
        super().__init__(board.game)
