"""The pyqtgraph side of `Plot`: a still picture, with no menus, zoom or focus."""

from collections.abc import Iterable, Sequence
from math import floor, log10

import pyqtgraph as pg
from PySide6.QtCore import Qt

from trainer.ui.kit import theme
from trainer.ui.kit.plot_shapes import Axis, Band, Line

_TICK_GAP = {"bottom": 60, "left": 20}
"""The fewest pixels between two ticks."""
_MOST_TICKS = 10


class _AxisItem(pg.AxisItem):  # type: ignore[misc]
    """An axis with one level of ticks, at round numbers."""

    def __init__(self, side: str, axis: Axis) -> None:
        self._axis = axis
        super().__init__(side, pen=theme.HOVER, textPen=theme.QUIET)
        self.setStyle(tickFont=theme.font(11), tickLength=0, tickTextOffset=6, tickAlpha=255)
        self.setStyle(hideOverlappingLabels=False)
        self.setTickPen(theme.LINE)
        self.enableAutoSIPrefix(False)
        if axis.title:
            self.label.setFont(theme.font(12))
            self.setLabel(axis.title, color=theme.QUIET.name())

    def tickSpacing(self, least: float, most: float, size: float) -> list[tuple[float, float]]:
        ticks = min(max(size, 1) / theme.px(_TICK_GAP[self.orientation]), _MOST_TICKS)
        needed = abs(most - least) / ticks
        if self._axis.whole or not needed:
            needed = max(needed, 1)
        power = 10 ** floor(log10(needed))
        return [(next(power * n for n in (1, 2, 5, 10, 20) if power * n >= needed), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [self._axis.label(value).replace("-", "−") for value in values]


class Canvas(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """Built from parts, since a `PlotItem` always makes its menus."""

    def __init__(self, x: Axis, y: Axis) -> None:
        super().__init__()
        self.setBackground(theme.PANEL)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ci.setContentsMargins(0, 8, 10, 0)
        self.ci.setSpacing(0)
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False)
        self.bottom, self.left = _AxisItem("bottom", x), _AxisItem("left", y)
        self.ci.addItem(self.left, 0, 0)
        self.ci.addItem(self._box, 0, 1)
        self.ci.addItem(self.bottom, 1, 1)
        for axis in (self.bottom, self.left):
            axis.linkToView(self._box)
        self.left.setGrid(255)
        self.left.setZValue(-1000)  # Its grid goes behind the data.
        if x.limits:
            self._box.setXRange(*x.limits)
        if y.limits:
            self._box.setYRange(*y.limits)

    def draw(self, shapes: Iterable[Line | Band]) -> None:
        self._box.clear()
        for shape in shapes:
            if isinstance(shape, Band):
                self._add_band(shape)
            else:
                self._add_line(shape)

    def _add_band(self, band: Band) -> None:
        outline = pg.PlotCurveItem(
            [*band.x, *reversed(band.x)],
            [*band.high, *reversed(band.low)],
            pen=None,
            brush=band.colour,
            fillLevel="enclosed",
            antialias=True,
        )
        self._box.addItem(outline)

    def _add_line(self, line: Line) -> None:
        style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
        pen = pg.mkPen(line.colour, width=2, style=style)
        x, y = list(line.x), list(line.y)
        self._box.addItem(pg.PlotCurveItem(x, y, pen=pen, antialias=True, connect="finite"))
        if line.dots:
            self._box.addItem(pg.ScatterPlotItem(x, y, pen=None, brush=line.colour, size=7))
