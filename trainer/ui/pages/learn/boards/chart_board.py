"""The board that shows a chart."""

from random import Random

from trainer.controllers.spread import spread_of
from trainer.engine.examples import as_far_as, clear_example
from trainer.engine.odds.chances import cell_odds
from trainer.engine.tableau import BANKER_ROWS, BankerCell, Cell
from trainer.i18n import tr
from trainer.learning.lessons.boards import ChartSpec
from trainer.text.aids import explain_example
from trainer.text.caption import Caption, joined
from trainer.text.odds import explain_cell_odds
from trainer.text.tableau import explain_cell
from trainer.ui.kit import theme
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import CaptionedBoard
from trainer.ui.views.chart import PLAYER_ROWS, Chart, Rows, Tile, rule_tile
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import CARDS_ALONE

_MOST_ROWS_OVER_A_FELT = 4


class ChartBoard(CaptionedBoard):
    """A chart, with the rule and an example for whichever cell is pointed at."""

    def __init__(self, spec: ChartSpec, services: Services, rng: Random) -> None:
        super().__init__(0.22)
        self._spec, self._rng = spec, rng
        if isinstance(spec.cell, BankerCell):
            rows: Rows = [BANKER_ROWS[total] for total in spec.rows]
            heading = tr("Rows: the Banker's total. Columns: the Player's third card.")
        else:
            rows, heading = PLAYER_ROWS, tr("The Player's total on two cards")
        self._chart = Chart(rows, self._tile, interactive=True, smallest=26, largest=52)
        self._felt = Felt(services, CARDS_ALONE)
        panel = Panel(heading, self._chart, gap=0)
        column((panel, len(rows)), (self._felt, 6), self.caption, gap=8, on=self)
        self._has_example = len(rows) <= _MOST_ROWS_OVER_A_FELT
        self._felt.setVisible(self._has_example)
        self._chart.pointed.connect(self._explain)
        self.setFocusProxy(self._chart)
        self._chart.light(spec.cell)
        self._explain(spec.cell)

    def _tile(self, cell: Cell) -> Tile:
        tile = rule_tile(cell)
        if cell not in self._spec.mistake:
            return tile
        meaning = tr("{meaning}. The wrong rule says otherwise", meaning=tile.meaning)
        return tile._replace(text=f"{tile.text}!", edge=theme.WRONG, meaning=meaning)

    def _explain(self, cell: Cell) -> None:
        so_far = as_far_as(cell, clear_example(cell, self._rng))
        self._felt.place(spread_of(so_far))
        rule = explain_cell(cell)
        if self._spec.odds and isinstance(cell, BankerCell):
            reason = explain_cell_odds(cell_odds(cell))
        else:
            reason = joined(rule.reason, explain_example(cell, so_far) if self._has_example else "")
        self.caption.show_caption(Caption(rule.title, reason))
