"""A button for the chips that a bettor bets with."""

from decimal import Decimal

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy

from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.painting import (
    CachedPicture,
    painting,
    ring_if_focused,
)
from trainer.ui.views.chip_art import draw_stack


class ChipButton(Pressable):
    """A few chips of one value. Click to choose them, or drag one to a box."""

    dragged = Signal(QPointF)
    dropped = Signal(QPointF)
    """Both carry a point on the screen."""

    def __init__(self, value: Decimal, key: str) -> None:
        super().__init__("", key)
        self.set_value(value)
        self.dimmed = False
        self._pressed_at, self._dragging = QPointF(), False
        self._picture = CachedPicture(self)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def set_value(self, value: Decimal) -> None:
        self.value = value
        self.setText(tr("Take the {value} chip", value=value))

    def sizeHint(self) -> QSize:
        return QSize(38, theme.px(40))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = (event.position() - self._pressed_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and far > QApplication.startDragDistance():
            self._dragging = True
        if self._dragging:
            self.dragged.emit(event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragging:
            self._dragging = False
            self.dropped.emit(event.globalPosition())

    def paintEvent(self, event: QPaintEvent) -> None:
        width, chips = self.width() * 0.82, [self.value] * 3
        foot = QPointF(self.width() / 2, self.height() / 2 + self.width() * 0.13)
        with painting(self) as painter:
            ring_if_focused(painter, self)
            if self.isChecked() and not self.dimmed:
                painter.setPen(QPen(theme.ACCENT, 2.5))
                painter.setBrush(theme.faded(theme.ACCENT, 0.8))
                painter.drawEllipse(foot, width * 0.6, width * 0.4)
            painter.setOpacity(0.4 if self.dimmed else 1)
            # As one picture, so that dimmed chips do not show through each other.
            self._picture.draw(
                painter, self.value, lambda own: draw_stack(own, foot, width, chips, labelled=True)
            )
