"""Play chemin de fer or baccarat banque, or study the Banker's best play."""

from trainer.engine.older.games import Game, Seat
from trainer.i18n import tr
from trainer.learning.run_request import RunRequest
from trainer.storage.settings import Setting
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import choices
from trainer.ui.routes import Route, StartRun
from trainer.ui.views.older_games.best_play import BestPlayChart
from trainer.ui.views.older_games.game_table import GameTable

BANQUE = Setting("games.banque", False)
RULE = Setting("games.rule", Game.CLASSICAL)
BANQUE_SEAT = Setting("games.banque-seat", Seat.BANKER)


class GamesPage(Page):
    """The choice of game, above either its table or its chart of best play."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        games = {False: tr("Chemin de fer"), True: tr("Banque")}
        rules = {Game.CLASSICAL: tr("Classical"), Game.RESTRICTED: tr("Restricted")}
        seats = {Seat.BANKER: tr("The bank"), Seat.FIRST: tr("A hand")}
        self._banque = choices(services, BANQUE, tr("Game"), games, "G")
        self._rule = choices(services, RULE, tr("The Banker's rule"), rules, "R")
        self._seat = choices(services, BANQUE_SEAT, tr("Your seat"), seats, "B")
        self._studying = Choices(tr("View"), {False: tr("Play"), True: tr("Best play")}, "V")
        self._drill = Button(
            tr("Practise"),
            "P",
            lambda: services.open_page(StartRun(RunRequest("bankers-choice"))),
            look="primary",
        )
        self._drill.text_size, self._drill.base_height = 13, 32
        self._playing = self._chosen()
        self.table = GameTable(services, *self._playing)
        self.chart = BestPlayChart(self._playing[0])
        header = row(
            self._banque, self._rule, self._seat, STRETCH, self._drill, self._studying, gap=16
        )
        column(header, (self.table, 1), (self.chart, 1), gap=8, on=self)
        for control in (self._banque, self._rule, self._seat):
            control.chosen.connect(self._change_game)
        self._studying.chosen.connect(self._change_view)
        self._show_parts()

    def visit(self, route: Route) -> None:
        self._change_view()

    def _chosen(self) -> tuple[Game, Seat]:
        if self._banque.value:
            return Game.BANQUE, self._seat.value
        return self._rule.value, Seat.BANKER

    def _change_game(self) -> None:
        if self._chosen() != self._playing:
            self._playing = game, seat = self._chosen()
            self.table.set_game(game, seat)
            self.chart.set_game(game)
            self._show_parts()

    def _change_view(self) -> None:
        self._show_parts()
        (self.chart if self._studying.value else self.table).setFocus()

    def _show_parts(self) -> None:
        banque, studying = self._banque.value, self._studying.value
        self._rule.setVisible(not banque)
        self._seat.setVisible(banque and not studying)
        self._drill.setVisible(studying)
        self.table.setVisible(not studying)
        self.chart.setVisible(studying)
