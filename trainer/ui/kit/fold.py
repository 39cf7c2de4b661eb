"""A section that is tucked away until it is wanted."""

from PySide6.QtCore import QPoint, QRectF, QSize, QTimer
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.icons import draw_icon
from trainer.ui.kit.layout import column
from trainer.ui.kit.painting import LEFT, fill, painting, ring_if_focused, write

_ARROW = 22


class Fold(QWidget):
    """A heading that shows or hides its content. It starts closed."""

    def __init__(self, title: str, content: QWidget, keys: str = "") -> None:
        super().__init__()
        self.heading = _Heading(title, keys)
        self.heading.setCheckable(True)
        self.heading.toggled.connect(content.setVisible)
        self.heading.clicked.connect(lambda: QTimer.singleShot(0, self, self._scroll_to_top))
        column(self.heading, content, gap=6, on=self)
        content.hide()

    def set_open(self, is_open: bool) -> None:
        self.heading.setChecked(is_open)

    def _scroll_to_top(self) -> None:
        """Or what was opened might lie below the edge of the window."""
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None and self.heading.isChecked() and (content := area.widget()):
            area.verticalScrollBar().setValue(self.mapTo(content, QPoint()).y())


class _Heading(Pressable):
    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font(bold=True)).horizontalAdvance(self.text())
        return QSize(width + theme.px(_ARROW) + 20, theme.px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, arrow = QRectF(self.rect()), theme.px(_ARROW)
        ink = theme.TEXT if self.isChecked() or self.underMouse() else theme.QUIET
        with painting(self) as painter:
            if self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 0.5), 8)
            ring_if_focused(painter, self)
            name = "unfold" if self.isChecked() else "folded"
            draw_icon(painter, name, QRectF(4, 0, arrow, rect.height()), ink)
            words = rect.adjusted(arrow + 8, 0, 0, 0)
            write(painter, words, self.text(), theme.font(bold=True), ink, LEFT)
