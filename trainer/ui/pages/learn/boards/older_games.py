"""The older games' table and charts, as boards."""

from trainer.i18n import tr
from trainer.learning.lessons.boards import BestPlaySpec, OlderTableSpec
from trainer.ui.kit.layout import column
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import Board
from trainer.ui.views.older_games.best_play import BestPlayChart
from trainer.ui.views.older_games.game_table import GameTable


class OlderTableBoard(Board):
    """Its demonstration deals as far as the learner's first choice, and waits for that."""

    def __init__(self, spec: OlderTableSpec, services: Services) -> None:
        super().__init__()
        self.table = GameTable(services, spec.game, spec.seat, brief=True)
        self._has_asked = False
        self.table.changed.connect(self._follow)
        column(self.table, on=self)
        self._follow()

    def step(self) -> None:
        self.table.game.skip_to_choice()

    def _follow(self) -> None:
        asks = self.table.game.asking
        self._has_asked |= asks
        self.set_offer("" if self._has_asked else tr("Deal"), asks=asks)


class BestPlayBoard(Board):
    def __init__(self, spec: BestPlaySpec) -> None:
        super().__init__()
        charts = BestPlayChart(spec.game, brief=True)
        column(charts, on=self)
        self.setFocusProxy(charts)
