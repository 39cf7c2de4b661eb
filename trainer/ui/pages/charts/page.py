"""Both charts, with a panel that spells out any cell."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from trainer.controllers.spread import spread_of
from trainer.engine.coup import Coup
from trainer.engine.examples import as_far_as, clear_example
from trainer.engine.odds.chances import cell_odds
from trainer.engine.sides import Side
from trainer.engine.tableau import BANKER_ROWS, BankerCell, Cell, PlayerCell
from trainer.i18n import tr
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.run_request import practice_of
from trainer.storage.preferences import HOUSE
from trainer.text import aids
from trainer.text.caption import joined
from trainer.text.odds import explain_cell_odds
from trainer.text.tableau import explain_cell
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, boxed, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.page import Page
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.charts.notes import Notes
from trainer.ui.printing.pocket_card_dialog import save_pocket_card
from trainer.ui.routes import Route, ShowCell, StartRun
from trainer.ui.views.chart import PLAYER_ROWS, Chart, row_of
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import CARDS_ALONE

_FIRST_CELL = BankerCell(3, 8)
_ROOM_FOR_WORDS = 250


class ChartsPage(Page):
    """The charts beside the chosen cell's example, and on another tab the traps and aids."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rng = services.new_rng()
        self._notes: Notes | None = None
        self._charts = boxed(row((self._both_charts(), 6), (self._explanation(), 5)))
        self._tabs = Choices(
            tr("Next view"), {False: tr("The charts"), True: tr("Traps and tips")}, "N"
        )
        self._tabs.chosen.connect(self._show_tab)
        more = MenuButton()
        more.add(tr("Watch a slow deal from the shoe"), "T", services.watch)
        more.add(tr("Save a pocket card as a PDF…"), "C", partial(save_pocket_card, services, self))
        header = row(Text(tr("Charts"), "title"), STRETCH, self._tabs, more, gap=8)
        self._layout = column(header, (self._charts, 1), on=self)
        self._explain(_FIRST_CELL, clear_example(_FIRST_CELL, self._rng))
        services.follow(self, HOUSE, lambda _: self._show_odds())

    def visit(self, route: Route) -> None:
        if isinstance(route, ShowCell):
            self._tabs.set_value(False)
            self._show_tab(False)
            self._point_at(route.cell)

    def _both_charts(self) -> QBoxLayout:
        self.player = Chart(PLAYER_ROWS, interactive=True, smallest=30, largest=52)
        self.banker = Chart(BANKER_ROWS, interactive=True, smallest=24, largest=72)
        for chart in (self.player, self.banker):
            chart.pointed.connect(self._point_at)
        self.player.left_by_bottom.connect(lambda: self._point_at(BankerCell(0, None)))
        self.banker.left_by_top.connect(lambda: self._point_at(PlayerCell(0)))
        self.banker.row_chosen.connect(self._practise)
        axes = tr("Rows: the Banker's total. Columns: the Player's third card.")
        letters = tr("D means draw, S means stand, and N is a natural.")
        player = Panel(tr("The Player goes by the total alone"), self.player, gap=2)
        banker = Panel(
            tr("The Banker may also go by the Player's third card"),
            Text(axes, "quiet", wrap=True),
            (self.banker, 1),
            Text(letters, wrap=True),
            gap=4,
        )
        return column((player, 1), (banker, 5))

    def _explanation(self) -> Panel:
        self._title = Text(role="lead", wrap=True)
        self._rule = Text(role="explanation", wrap=True)
        self._about_example = Text(role="explanation", wrap=True)
        self._odds = Text(wrap=True)
        self._more = Fold(tr("Would the other move do better?"), self._odds, "O")
        self._felt = Felt(self.services, CARDS_ALONE, on_panel=True)
        watch = Button(
            tr("Watch this example"),
            "Space",
            lambda: self.services.watch(self.example),
            look="primary",
        )
        practise = MenuButton(tr("Practise"))
        practise.add(tr("Practise this cell"), "P", lambda: self._practise((self.cell,)))
        practise.add(tr("Practise this row"), "R", lambda: self._practise(row_of(self.cell)[0]))
        # In a space of their own, so that the cards stay still as the words change.
        lines = column(self._title, self._rule, self._about_example, self._more, STRETCH, gap=6)
        self.words = Scroller(boxed(lines), modest=True)
        self.words.setMinimumHeight(theme.px(_ROOM_FOR_WORDS))
        return Panel("", (self._felt, 5), (self.words, 4), row((watch, 1), practise, gap=6), gap=10)

    def _show_tab(self, notes: bool) -> None:
        if self._notes is None and notes:
            self._notes = Notes(self.services)
            self._layout.addWidget(self._notes, 1)
        self._charts.setHidden(notes)
        if self._notes is not None:
            self._notes.setVisible(notes)
            announce(self, self._notes.spoken if notes else "")
        self._pass_focus_on()
        self.setFocus()

    def _pass_focus_on(self) -> None:
        """A click anywhere on the page then leaves the arrows working."""
        chart = self.player if isinstance(self.cell, PlayerCell) else self.banker
        self.setFocusProxy(self._notes if self._notes and self._charts.isHidden() else chart)

    def _point_at(self, cell: Cell) -> None:
        if cell != self.cell:
            self._explain(cell, clear_example(cell, self._rng))
        self.setFocus()

    def _explain(self, cell: Cell, example: Coup) -> None:
        self.cell, self.example = cell, example
        self._pass_focus_on()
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
        self._more.setVisible(isinstance(cell, BankerCell))
        if isinstance(cell, BankerCell):
            scope = tr("That covers every total that the Player might have, not just this one.")
            self._odds.setText(joined(explain_cell_odds(cell_odds(cell, decks)), scope))

    def _practise(self, cells: Sequence[Cell]) -> None:
        request = practice_of(load_drill(DEFAULT_DRILL), [cell.fact for cell in cells])
        self.services.open_page(StartRun(request))
