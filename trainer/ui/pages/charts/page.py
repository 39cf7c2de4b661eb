"""Both charts, with a panel that spells out any cell."""

from collections.abc import Sequence

from trainer.controllers.spread import spread_of
from trainer.engine.coup import Coup
from trainer.engine.examples import as_far_as, clear_example
from trainer.engine.odds.chances import cell_odds
from trainer.engine.sides import Side
from trainer.engine.tableau import BankerCell, Cell, PlayerCell
from trainer.i18n import tr
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.run_request import practice_of
from trainer.storage.preferences import HOUSE
from trainer.text import aids
from trainer.text.odds import explain_cell_odds
from trainer.text.tableau import explain_cell
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.page import Page
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.charts.notes import Notes
from trainer.ui.routes import Route, ShowCell, StartRun
from trainer.ui.views.chart import BANKER_ROWS, PLAYER_ROWS, Chart, row_of
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import CARDS_ALONE

_FIRST_CELL = BankerCell(3, 8)
_ROOM_FOR_WORDS = 212


class ChartsPage(Page):
    """The charts on the left, the chosen cell's example on the right, and notes below."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rng = services.new_rng()
        self._kept: tuple[Cell, Coup] | None = None
        """The chosen cell and its example. The way to the buttons leads over other cells."""
        self.player = Chart(PLAYER_ROWS, interactive=True, smallest=30, largest=64)
        self.banker = Chart(BANKER_ROWS, interactive=True, smallest=24, largest=96)
        for chart in (self.player, self.banker):
            chart.pointed.connect(self._point_at)
            chart.chosen.connect(self._keep)
            chart.pointer_left.connect(self._return_to_kept)
        self.player.left_by_bottom.connect(lambda: self._point_at(BankerCell(0, None)))
        self.banker.left_by_top.connect(lambda: self._point_at(PlayerCell(0)))
        self.banker.row_chosen.connect(self._practise)
        player = Panel(tr("The Player goes by the total alone"), self.player, gap=2)
        banker = Panel(tr("The Banker also goes by the third card"), (self.banker, 1), gap=2)
        banker.body.addWidget(Text(aids.how_to_read_the_chart(), "small", wrap=True))
        charts = column(player, (banker, 1))
        column((row((charts, 6), (self._explanation(), 5)), 1), Notes(services), on=self)
        self._explain(_FIRST_CELL, clear_example(_FIRST_CELL, self._rng))
        services.follow(self, HOUSE, lambda _: self._show_odds())

    def visit(self, route: Route) -> None:
        self._kept = None
        self._point_at(route.cell if isinstance(route, ShowCell) else self.cell)

    def _explanation(self) -> Panel:
        self._title, self._rule = Text(role="lead", wrap=True), Text(wrap=True)
        self._about_example = Text(role="quiet", wrap=True)
        self._odds = Text(role="small", wrap=True)
        self._felt = Felt(self.services, CARDS_ALONE, on_panel=True)
        watch = Button(
            tr("Watch this example"), "W", lambda: self.services.watch(self.example), look="primary"
        )
        practise = MenuButton(tr("Practise"))
        practise.add(tr("Practise this cell"), "P", lambda: self._practise((self.cell,)))
        practise.add(tr("Practise this row"), "R", lambda: self._practise(row_of(self.cell)[0]))
        more = MenuButton()
        more.add(tr("Watch a slow deal from the shoe"), "T", self.services.watch)
        more.add(tr("Save a pocket card as a PDF…"), "C", self._save_pocket_card)
        # In a space of their own, so that the cards stay still as the words change.
        lines = column(self._title, self._rule, self._about_example, self._odds, STRETCH, gap=5)
        self.words = Scroller(boxed(lines), modest=True)
        self.words.setMinimumHeight(theme.px(_ROOM_FOR_WORDS))
        buttons = row((watch, 1), practise, more, gap=6)
        return Panel("", (self._felt, 3), (self.words, 2), buttons, gap=6)

    def _point_at(self, cell: Cell) -> None:
        if cell != self.cell:
            self._explain(cell, clear_example(cell, self._rng))
        self.setFocus()

    def _keep(self) -> None:
        self._kept = self.cell, self.example

    def _return_to_kept(self) -> None:
        if self._kept is not None and self.isVisible():
            self._explain(*self._kept)
            self.setFocus()

    def _explain(self, cell: Cell, example: Coup) -> None:
        self.cell, self.example = cell, example
        # A click anywhere on the page then leaves the arrows working.
        self.setFocusProxy(self.player if isinstance(cell, PlayerCell) else self.banker)
        so_far = as_far_as(cell, self.example)
        caption = explain_cell(cell, *so_far.hand(Side.PLAYER)[2:])
        self.player.light(cell)
        self.banker.light(cell)
        self._title.setText(caption.title)
        self._rule.setText(caption.reason)
        self._felt.place(spread_of(so_far))
        self._about_example.setText(aids.explain_example(cell, so_far))
        self._show_odds()
        announce(self, caption.reason)

    def _show_odds(self) -> None:
        cell, decks = self.cell, self.services.get(HOUSE).decks
        self._odds.setText(
            explain_cell_odds(cell_odds(cell, decks)) if isinstance(cell, BankerCell) else ""
        )

    def _save_pocket_card(self) -> None:
        from trainer.ui.printing.pocket_card import save_pocket_card

        save_pocket_card(self.services, self)

    def _practise(self, cells: Sequence[Cell]) -> None:
        request = practice_of(load_drill(DEFAULT_DRILL), [cell.fact for cell in cells])
        self.services.open_page(StartRun(request))
