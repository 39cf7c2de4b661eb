"""A bar for each recent day, as tall as that day's answers. A day of lessons alone has a tick."""

from collections.abc import Mapping, Set
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n import tr, tr_plural
from trainer.storage.course_progress import BOOKMARKS
from trainer.storage.store import Store
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, row
from trainer.ui.kit.painting import fill, fitted_font, painting, write

_DAYS = 14
_LEAST_SCALE = 30
"""The answers that fill the height, at least, so that a few do not look like many."""


class RecentDaysPanel(Panel):
    """It counts the days with practice, not days in a row, so a day off costs nothing."""

    @classmethod
    def of(cls, store: Store) -> "RecentDaysPanel | None":
        """None if there was no practice on any of the days."""
        days = [store.today() - timedelta(back) for back in reversed(range(_DAYS))]
        answers = store.history.answers_by_day(days[0])
        lesson_days = {mark.done_on for mark in store.learner_values.get(BOOKMARKS).values()}
        practised = sum(day in answers or day in lesson_days for day in days)
        counts = {day: answers.get(day, 0) for day in days}
        return cls(_DayBars(counts, lesson_days), practised) if practised else None

    def __init__(self, bars: "_DayBars", practised: int) -> None:
        super().__init__(gap=2)
        self.bars = bars
        total = tr_plural(
            "You practised on {count} day", "You practised on {count} days", practised
        )
        heading = Text(tr("Last two weeks"), "heading")
        self.body.addLayout(row(heading, STRETCH, Text(total, "quiet")))
        self.body.addWidget(self.bars, 1)


class _DayBars(QWidget):
    """Painted here, since loading the plotting library would take longer than the whole page."""

    def __init__(self, counts: Mapping[date, int], lesson_days: Set[date | None]) -> None:
        super().__init__()
        self.counts, self._lesson_days = counts, lesson_days
        self.setMinimumHeight(theme.px(56))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Answers in the last two weeks"))
        spoken = (
            tr_plural("{day}: {count} answer.", "{day}: {count} answers.", count, day=_name(day))
            if count
            else tr("{day}: a lesson.", day=_name(day))
            for day, count in self.counts.items()
            if count or day in lesson_days
        )
        self.setAccessibleDescription(" ".join(spoken))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, line = self.width() / _DAYS, theme.px(18)
        floor, most = self.height() - line - 3, max([_LEAST_SCALE, *self.counts.values()])
        with painting(self) as painter:
            for place, (day, count) in enumerate(self.counts.items()):
                is_today = place == _DAYS - 1
                figure = str(count or ("✓" if day in self._lesson_days else ""))
                height = max((floor - line) * count / most, 12 if figure else 3)
                bar = QRectF((place + 0.15) * pitch, floor - height, 0.7 * pitch, height)
                colour = theme.faded(theme.RIGHT, 1 if is_today else 0.7) if figure else theme.LINE
                fill(painter, bar, colour, min(4, height / 2))
                label = QRectF(place * pitch, bar.top() - line, pitch, line)
                write(painter, label, figure, theme.font(11), theme.QUIET)
                label.moveBottom(self.height())
                # Not the narrow form, which is a digit in the C locale.
                name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
                ink = theme.TEXT if is_today else theme.QUIET
                write(painter, label, name, fitted_font(name, theme.px(11), pitch, bold=False), ink)


def _name(day: date) -> str:
    return f"{QLocale().dayName(day.isoweekday())} {day.day}"
