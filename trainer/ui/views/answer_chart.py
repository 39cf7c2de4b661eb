"""The two charts, with each cell marked by the learner's last answer to it."""

from PySide6.QtCore import Qt, Signal

from trainer.engine.tableau import Cell
from trainer.i18n import Message, tr
from trainer.learning.record.progress import Progress
from trainer.text.tableau import natural_rule
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel
from trainer.ui.views.chart import BANKER_ROWS, OPEN_PLAYER_ROWS, Chart, Tile, rule_tile

_RIGHT = Tile("✓", theme.RIGHT, theme.INK, Message("right last time"))
_MISSED = Tile("!", theme.WRONG, theme.INK, Message("missed"))
_UNASKED = Tile("", theme.LINE, theme.QUIET, Message("not asked yet"))
CELL_TILES = (_RIGHT, _MISSED, _UNASKED)


def answer_tile(progress: Progress, cell: Cell) -> Tile:
    record = progress.record(cell.fact)
    return _UNASKED if not record.asked else _MISSED if record.is_missed else _RIGHT


class AnswerChart(Panel):
    """A small form of the charts, to stand beside a question."""

    chosen = Signal(object)
    """Carries the cells that were clicked."""

    def __init__(self) -> None:
        self._charts = [
            Chart(rows, interactive=True, smallest=16, largest=30)
            for rows in (OPEN_PLAYER_ROWS, BANKER_ROWS)
        ]
        self._key = Text(role="small", wrap=True)
        # The charts alone would give the wrong answer whenever the other hand has a natural.
        self._naturals = Text(natural_rule(), "small", wrap=True)
        charts = zip(self._charts, (2, 9), strict=True)
        super().__init__(" ", self._key, *charts, self._naturals, STRETCH, gap=4)
        self.body.setContentsMargins(10, 12, 8, 12)
        for chart in self._charts:
            # The arrows answer here. The Charts page offers the same choice by keyboard.
            chart.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            chart.setCursor(Qt.CursorShape.PointingHandCursor)
            chart.setToolTip(tr("Click a cell, or a row's number, to practise it."))
            chart.chosen.connect(lambda cell: self.chosen.emit((cell,)))
            chart.row_chosen.connect(self.chosen)

    def show_answers(self, progress: Progress) -> None:
        self.heading.setText(tr("Every cell"))
        self._key.setText("   ".join(f"{tile.text} {tile.meaning}" for tile in (_RIGHT, _MISSED)))
        self._naturals.hide()
        for chart in self._charts:
            chart.set_rows(chart.rows, lambda cell: answer_tile(progress, cell))

    def show_rules(self) -> None:
        self.heading.setText(tr("The chart"))
        self._key.setText(tr("An answer after a peek does not count as known."))
        self._naturals.show()
        for chart in self._charts:
            chart.set_rows(chart.rows, rule_tile)

    def light(self, cell: Cell | None) -> None:
        for chart in self._charts:
            chart.light(cell)
