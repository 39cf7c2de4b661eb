"""Ask the road: a button that shows what one side's win would add, and records nothing."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.storage.preferences import SECOND_CUE
from trainer.text.roads import explain_asking
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.painting import LEFT, fill, fitted_font, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.glyphs import draw_glyph, next_glyph

_KEYS = {Side.BANKER: "Q", Side.PLAYER: "W"}


class AskButton(Pressable):
    """It is checked while its marks are previewed on the roads."""

    def __init__(self, side: Side, services: Services, action: Callable[[], object]) -> None:
        self._side, self._services = side, services
        self._board = Scoreboard()
        self._roads: Sequence[Road] = ()
        super().__init__(tr("If {side}", side=side.label), _KEYS[side], action)
        self.describe(tr("Ask the road: preview a {side} win", side=side.label))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        services.follow(self, SECOND_CUE, lambda _: self.update())

    def show_board(self, board: Scoreboard, roads: Sequence[Road]) -> None:
        """Ask these derived roads of this board."""
        self._board, self._roads = board, roads
        self.setAccessibleDescription(explain_asking(board, self._side, roads))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        inside = rect.adjusted(10, 3, -4, -3)
        label = QFontMetrics(theme.font(12, bold=True)).horizontalAdvance(self.text())
        size = min(inside.height(), max(inside.width() - label - 6, 60) / len(self._roads))
        strip = inside.adjusted(inside.width() - size * len(self._roads), 0, 0, 0)
        font = fitted_font(self.text(), theme.px(12), strip.left() - inside.left() - 2)
        with painting(self) as painter:
            fill(painter, rect, theme.LINE if self.underMouse() else theme.PANEL, 8)
            write(painter, inside, self.text(), font, theme.TEXT, LEFT)
            fill(painter, strip, theme.PAPER, 5)
            for index, road in enumerate(self._roads):
                cell = QRectF(strip.left() + index * size, rect.center().y() - size / 2, size, size)
                if glyph := next_glyph(self._board, road, self._side):
                    draw_glyph(painter, cell, glyph, second_cue=self._services.get(SECOND_CUE))
                else:
                    write(painter, cell, "–", font, theme.DISABLED)
            if self.hasFocus() or self.isChecked():
                outline(painter, rect, theme.ACCENT if self.isChecked() else theme.TEXT, 8, 2)
