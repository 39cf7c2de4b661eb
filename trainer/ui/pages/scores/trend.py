"""Right answers and typical time, day by day, from every answer."""

from collections.abc import Callable, Sequence
from datetime import date
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n import stated, tr
from trainer.learning.record.tally import Tally
from trainer.text.numbers import percent, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, column, row
from trainer.ui.kit.painting import RIGHT, fitted_font, painting, write

_ROOM_FOR_A_DAY = 60
"""The least width between two days that are named."""


class DayPlot(QWidget):
    """A dot for each day, and a dashed line to aim at.

    It is painted here, since the plotting library would leave the page blank while it loaded.
    """

    def __init__(self, label: Callable[[float], str], least_span: float, colour: QColor) -> None:
        super().__init__()
        self.label, self._least_span, self._colour = label, least_span, colour
        self.days: Sequence[tuple[str, float]] = ()
        self.aim: tuple[str, float] | None = None
        self.setMinimumHeight(theme.px(80))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, font = theme.px(20), theme.font(12)
        area = QRectF(self.rect()).adjusted(0, line, 0, -2 * line)
        values = [value for _, value in (*self.days, *filter(None, [self.aim]))]
        top, pitch = max(values), area.width() / len(self.days)
        scale = area.height() / max(top - min(values), self._least_span)
        dots = [
            QPointF((place + 0.5) * pitch, area.top() + (top - value) * scale)
            for place, (_, value) in enumerate(self.days)
        ]
        with painting(self) as painter:
            if self.aim:
                self._draw_aim(painter, self.aim[0], area.top() + (top - self.aim[1]) * scale)
            painter.setPen(QPen(self._colour, 2.5))
            painter.drawPolyline(dots)
            painter.setBrush(self._colour)
            for dot in dots:
                painter.drawEllipse(dot, min(pitch / 5, 4), min(pitch / 5, 4))
            if len(dots) == 1:
                more = tr("Each day that you practise adds a dot.")
                self._draw_note(painter, more, area, clear_of=dots[0])
            named = list(zip(self.days, dots, strict=True))
            for (day, value), dot in named[:: -ceil(theme.px(_ROOM_FOR_A_DAY) / pitch)]:
                half = theme.px(_ROOM_FOR_A_DAY) / 2
                left = min(max(dot.x() - half, 0), self.width() - 2 * half)
                words = QRectF(left, dot.y() + 4, 2 * half, line)
                write(painter, words, self.label(value), font, theme.SOFT)
                words.moveBottom(self.height())
                write(painter, words, day, font, theme.QUIET)

    def _draw_note(self, painter: QPainter, note: str, area: QRectF, clear_of: QPointF) -> None:
        """In the half of the plot that is empty."""
        half = QRectF(area.left(), area.top(), area.width(), area.height() / 2)
        if clear_of.y() < half.bottom():
            half.translate(0, half.height())
        write(
            painter,
            half,
            note,
            fitted_font(note, theme.px(14), half.width(), bold=False),
            theme.SOFT,
        )

    def _draw_aim(self, painter: QPainter, name: str, height: float) -> None:
        painter.setPen(QPen(theme.QUIET, 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(0, height), QPointF(self.width(), height))
        words = QRectF(0, height - theme.px(20), self.width(), theme.px(18))
        write(painter, words, name, theme.font(12), theme.QUIET, RIGHT)


class _TrendPanel(Panel):
    """A plot under its name and its latest figure. It is hidden while it has no days."""

    def __init__(self, name: str, plot: DayPlot) -> None:
        self.plot, self._latest = plot, Text(role="lead")
        self._name = Text(role="heading", wrap=True)
        super().__init__("", row((self._name, 1), self._latest), (plot, 1), gap=0)
        self.rename(name)

    def rename(self, name: str) -> None:
        self._name.setText(name)
        self.plot.setAccessibleName(name)

    def show_days(self, days: Sequence[tuple[str, float]], aim: tuple[str, float] | None) -> None:
        plot = self.plot
        plot.days, plot.aim = days, aim
        self.setVisible(bool(days))
        self._latest.setText(plot.label(days[-1][1]) if days else "")
        spoken = (stated(day, plot.label(each)) for day, each in days)
        plot.setAccessibleDescription(" ".join(spoken))
        plot.update()


class Trend(QWidget):
    """The two plots, one over the other."""

    def __init__(self) -> None:
        super().__init__()
        shares = DayPlot(lambda share: percent(share, 0), 0.2, theme.RIGHT)
        self.accuracy = _TrendPanel(tr("Right answers, by day"), shares)
        self.speed = _TrendPanel(tr("Typical time, by day"), DayPlot(seconds, 1000, theme.ACCENT))
        column((self.accuracy, 1), (self.speed, 1), on=self)

    def show_days(self, days: dict[date, Tally], today: date, pace_ms: int | None) -> None:
        self.setVisible(bool(days))
        named = [(tr("Today") if day == today else short_date(day), days[day]) for day in days]
        self.accuracy.show_days([(day, each.accuracy) for day, each in named], (percent(1, 0), 1))
        pace = (tr("Table pace, {time}", time=seconds(pace_ms)), pace_ms) if pace_ms else None
        self.speed.show_days([(day, each.median_ms) for day, each in named if each.median_ms], pace)
