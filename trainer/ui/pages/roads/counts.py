"""The counts along the top of a casino's screen: wins, pairs, naturals and the Banker's sixes."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.i18n import listed, tr
from trainer.text.roads import name_pair
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, RIGHT, fill, fitted_font, painting, write
from trainer.ui.views.roads.result_entry import WINNERS

_GAP = 4


class _Count(NamedTuple):
    name: str
    figure: int
    ground: QColor = theme.PANEL


class Counts(QWidget):
    """One row of tiles, or two when it is compact."""

    def __init__(self) -> None:
        super().__init__()
        self._counts: list[_Count] = []
        self._is_compact = False
        self.setAccessibleName(tr("Counts"))
        self.setToolTip(tr("Banker 6 counts the Banker's wins whose total is known to be 6."))

    def show_board(self, board: Scoreboard) -> None:
        self._counts = [
            *(_Count(each.label, board.wins[each], theme.SIDE_COLOURS[each]) for each in WINNERS),
            *(_Count(name_pair(side), board.pairs[side]) for side in (Side.BANKER, Side.PLAYER)),
            _Count(tr("Naturals"), board.naturals),
            _Count(tr("Banker 6"), board.banker_sixes),
        ]
        self.setAccessibleDescription(listed(f"{one.name} {one.figure}" for one in self._counts))
        self.update()

    def set_compact(self, compact: bool) -> None:
        self._is_compact = compact
        self.setFixedHeight(theme.px(48 if compact else 38))

    def paintEvent(self, event: QPaintEvent) -> None:
        wins = len(WINNERS)
        rows = [self._counts[:wins], self._counts[wins:]] if self._is_compact else [self._counts]
        down = (self.height() + _GAP) / len(rows)
        with painting(self) as painter:
            for line, counts in enumerate(rows):
                for place, count in enumerate(counts):
                    across = (self.width() + _GAP) / len(counts)
                    tile = QRectF(place * across, line * down, across - _GAP, down - _GAP)
                    self._paint_tile(painter, tile, count)

    def _paint_tile(self, painter: QPainter, tile: QRectF, count: _Count) -> None:
        name_size, figure_size, margin = (12, 13, 6) if self._is_compact else (14, 21, 10)
        inside, figure = tile.adjusted(margin, 0, -margin, 0), f"{count.figure:,}"
        room = inside.width() - theme.px(figure_size) * 0.7 * len(figure) - 6
        font = fitted_font(count.name, theme.px(name_size), room, bold=False)
        fill(painter, tile, count.ground, 7)
        write(painter, inside, count.name, font, theme.WHITE, LEFT)
        write(painter, inside, figure, theme.font(figure_size, bold=True), theme.WHITE, RIGHT)
