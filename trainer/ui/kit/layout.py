"""Rows, columns, forms, panels and scrolling."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from trainer.ui.kit import theme
from trainer.ui.kit.keys import SCROLL_KEYS, dispatch
from trainer.ui.kit.labels import Text
from trainer.ui.kit.painting import fill, painting

STRETCH = None
Part = QWidget | QLayout
Item = Part | tuple[Part, int] | None
"""A widget or layout, one with its stretch factor, or `STRETCH` for empty space."""


def row(*items: Item, gap: int = theme.GAP, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), items, gap)


def column(*items: Item, gap: int = theme.GAP, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), items, gap)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    """Each field beside its name."""
    layout = QFormLayout()
    layout.setVerticalSpacing(5)
    layout.setHorizontalSpacing(12)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(Text(name, "quiet"), field)
    return layout


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, to show or hide as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def room_for(width: int) -> QWidget:
    """Empty space for something that is painted. Unlike a margin, it follows the zoom."""
    space = QWidget()
    space.setFixedWidth(theme.px(width))
    space.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return space


def clear(layout: QLayout) -> None:
    """Delete everything in a layout."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            discard(widget)
        elif (inner := item.layout()) is not None:
            clear(inner)


def discard(widget: QWidget) -> None:
    """Delete a widget safely, even from inside one of its own signals."""
    widget.hide()
    widget.deleteLater()


def _filled(layout: QBoxLayout, items: tuple[Item, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout


class Panel(QFrame):
    """A rounded card with an optional heading. `body` is its column."""

    def __init__(self, heading: str = "", *items: Item, gap: int = 8) -> None:
        super().__init__()
        self.heading = Text(heading, "heading", wrap=True)
        self.body = column(self.heading, *items, gap=gap, on=self)
        across, down = theme.zoomed(16), theme.zoomed(12)
        self.body.setContentsMargins(across, down, across, down)
        self.heading.setVisible(bool(heading))


class StripedPanel(Panel):
    """A panel with a coloured stripe down its left edge."""

    _stripe = theme.LINE

    def set_stripe(self, stripe: QColor) -> None:
        if stripe != self._stripe:
            self._stripe = stripe
            self.update(0, 0, 4, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            fill(painter, QRectF(0, 12, 4, self.height() - 24), self._stripe, 2)


class Scroller(QScrollArea):
    """Scrolls its content only when that cannot fit, and leaves unused keys to the page."""

    def __init__(
        self, content: QWidget, parent: QWidget | None = None, *, modest: bool = False
    ) -> None:
        """A `modest` one asks for no height, so that it scrolls before its page does."""
        super().__init__(parent)
        if modest:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        scrolls = event.key() in SCROLL_KEYS and self.verticalScrollBar().maximum() > 0
        if scrolls and not dispatch(self.window(), event):
            super().keyPressEvent(event)
        elif scrolls:
            event.accept()
