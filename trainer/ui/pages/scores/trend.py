"""Right answers and typical time, day by day, from every answer."""

import math
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from trainer.i18n import tr
from trainer.learning.record.tally import Tally
from trainer.text.numbers import percent, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, row
from trainer.ui.kit.plot import Axis, Line, Plot


class DayPlot(Panel):
    """One figure for each day with answers, under the latest, with a dashed line to aim at."""

    def __init__(self, name: str, label: Callable[[float], str], least_span: float) -> None:
        self._days: Sequence[str] = ()
        self._label = label
        self.plot = Plot(
            name, Axis(label=self._day_at, whole=True), Axis(label=label, least_span=least_span)
        )
        self.plot.setMinimumHeight(theme.px(64))
        self._latest, self._aim = Text(role="lead"), Text(role="small")
        words = row((Text(name, "heading", wrap=True), 1), self._latest)
        super().__init__("", words, self._aim, (self.plot, 1), gap=0)

    def show_days(
        self, values: Mapping[str, float], aim: float | None, about_aim: str = ""
    ) -> None:
        self.setVisible(bool(values))
        if not values:
            return
        self._days, figures = list(values), list(values.values())
        self._latest.setText(self._label(figures[-1]))
        self._aim.setText(about_aim)
        self._aim.setVisible(bool(about_aim))
        lines = [Line(range(len(figures)), figures, theme.RIGHT, dots=True)]
        # It overhangs the days, which also puts a lone first day in the middle.
        ends = -0.5, len(figures) - 0.5
        lines.append(Line(ends, [math.nan if aim is None else aim] * 2, theme.QUIET, dashed=True))
        spoken = (
            tr("{name}: {value}.", name=day, value=self._label(values[day])) for day in values
        )
        self.plot.draw(*lines, description=" ".join(spoken))

    def _day_at(self, place: float) -> str:
        return self._days[round(place)] if 0 <= round(place) < len(self._days) else ""


class Trend:
    """The two plots. Each is hidden while it has nothing to show."""

    def __init__(self) -> None:
        self.accuracy = DayPlot(tr("Right answers, by day"), _percent_label, 20)
        self.speed = DayPlot(tr("Typical time, by day"), _seconds_label, 1)

    def show_days(self, days: Mapping[date, Tally], today: date, pace_ms: int | None) -> None:
        # The spaces keep apart two days a year apart, which are written alike.
        named = {
            tr("Today") if day == today else short_date(day) + " " * (today.year - day.year): each
            for day, each in days.items()
        }
        self.accuracy.show_days({day: 100 * each.accuracy for day, each in named.items()}, 100)
        times = {day: each.median_ms / 1000 for day, each in named.items() if each.median_ms}
        about = tr("The dashed line is the table pace, {time}.", time=seconds(pace_ms))
        self.speed.show_days(times, pace_ms and pace_ms / 1000, about if pace_ms else "")


def _percent_label(value: float) -> str:
    return percent(value / 100, 0) if 0 <= value <= 100 else ""


def _seconds_label(value: float) -> str:
    return seconds(1000 * value) if value >= 0 else ""
