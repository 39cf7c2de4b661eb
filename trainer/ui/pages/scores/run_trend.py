"""Accuracy and speed over full runs. Unfinished, focused and sprint runs would mislead."""

import math
from collections.abc import Callable, Sequence
from statistics import median

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr, tr_plural
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.tally import Tally
from trainer.text.numbers import percent, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.plot import Axis, Line, Plot

RUNS_PLOTTED = 60
_RUNS_SUMMED = 5


class Trend(QWidget):
    """Plots of accuracy and time over the latest full runs."""

    def __init__(self) -> None:
        super().__init__()
        body = column(gap=6, on=self)
        self._runs: Sequence[PastRun] = ()
        runs = Axis(label=self._date_of, whole=True)
        percents = Axis(label=_percent_label, whole=True, least_span=20)
        times = Axis(label=_seconds_label, least_span=1)
        self.accuracy = Plot(tr("Accuracy, run by run"), runs, percents)
        self.speed = Plot(tr("Median time, run by run"), runs, times)
        self._lately = Text(role="small"), Text(role="small")
        self._figures = Text(role="heading"), Text(role="heading")
        plots = {tr("Accuracy"): self.accuracy, tr("Time"): self.speed}
        for place, (name, plot) in enumerate(plots.items()):
            plot.setMinimumHeight(theme.px(64))
            title = Text(name, "heading")
            body.addLayout(row(title, STRETCH, self._lately[place], self._figures[place], gap=8))
            body.addWidget(plot, 1)

    def show_runs(self, newest_first: Sequence[PastRun]) -> None:
        self._runs = newest_first[::-1]
        latest = [run.tally for run in newest_first[:_RUNS_SUMMED]]
        times = [stats.median_ms for stats in latest if stats.median_ms is not None]
        right, asked = sum(stats.right for stats in latest), sum(stats.asked for stats in latest)
        lately = tr_plural("last full run", "last {count} full runs", len(latest))
        for label in self._lately:
            label.setText(lately if latest else "")
        self._figures[0].setText(percent(right / asked, 0) if asked else "–")
        self._figures[1].setText(seconds(median(times) if times else None))
        self._draw(self.accuracy, lambda stats: round(100 * stats.accuracy, 1), _percent_label)
        self._draw(self.speed, lambda stats: (stats.median_ms or math.nan) / 1000, _seconds_label)

    def _draw(
        self, plot: Plot, figure: Callable[[Tally], float], label: Callable[[float], str]
    ) -> None:
        values = [figure(run.tally) for run in self._runs]
        spoken = [label(value) for value in values if not math.isnan(value)]
        if not spoken:
            plot.draw(description=tr("Each full run that you finish adds a point here."))
            return
        colour = theme.RIGHT if plot is self.accuracy else theme.ACCENT
        line = Line(range(len(values)), values, colour, dots=True)
        plot.draw(line, description=tr("Oldest first: {values}.", values=", ".join(spoken)))

    def _date_of(self, place: float) -> str:
        """The time of day serves better while every run is of one day."""
        if not 0 <= round(place) < len(self._runs):
            return ""
        first, this, last = (self._runs[at].started_at.astimezone() for at in (0, round(place), -1))
        return f"{this:%H:%M}" if first.date() == last.date() else short_date(this)


def _percent_label(value: float) -> str:
    return percent(value / 100, 0) if 0 <= value <= 100 else ""


def _seconds_label(value: float) -> str:
    return seconds(1000 * value)
