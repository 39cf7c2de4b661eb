"""A themed plot with axes. pyqtgraph is slow to import, so that waits until a plot is seen."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import column
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.plot_shapes import Axis, Band, Line
from trainer.ui.kit.worker import Worker

if TYPE_CHECKING:
    from trainer.ui.kit.plot_canvas import Canvas

__all__ = ["Axis", "Band", "Line", "Plot"]


class Plot(QWidget):
    """Sits on a `Panel`. Put its legend in labels beside it."""

    def __init__(self, name: str, x: Axis, y: Axis) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumSize(theme.px(160), theme.px(100))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.shapes: tuple[Line | Band, ...] = ()
        self.canvas: Canvas | None = None
        self._axes = x, y
        self._loader = Worker(self)
        self._loader.succeeded.connect(self._add_canvas)
        self._stand_in = Text(role="quiet", wrap=True)
        self._stand_in.setAlignment(CENTRE)
        self._layout = column(self._stand_in, on=self)

    def draw(self, *shapes: Line | Band, description: str) -> None:
        """Replace what is drawn. The description is for screen readers, and for an empty plot."""
        self.shapes = shapes
        self.setAccessibleDescription(description)
        self._stand_in.setText("" if shapes else description)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self.canvas is None and not self._loader.is_busy:
            self._loader.start(lambda _: import_module("pyqtgraph"), after_paint=True)

    def _add_canvas(self) -> None:
        from trainer.ui.kit.plot_canvas import Canvas

        self.canvas = Canvas(*self._axes)
        self._layout.addWidget(self.canvas)
        self._refresh()

    def _refresh(self) -> None:
        self._stand_in.setVisible(not self.shapes)
        if self.canvas is not None:
            self.canvas.draw(self.shapes)
            self.canvas.setVisible(bool(self.shapes))
