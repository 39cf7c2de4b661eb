"""Choosing the drill, the mode and the dates to look at."""

from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import QDate, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QDateEdit, QWidget

from trainer.i18n import Message, tr
from trainer.learning.answers import Mode
from trainer.learning.drills import DEALING_DRILL, all_drills
from trainer.learning.questions.drill import Drill
from trainer.learning.record.progress import Progress
from trainer.storage.history import History, Scope
from trainer.storage.preferences import TARGET_MS
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.menus import pop_up
from trainer.ui.kit.services import Services

_SPANS = {
    None: Message("All dates"),
    1: Message("Today"),
    7: Message("Last 7 days"),
    30: Message("Last 30 days"),
}

_Days = int | tuple[date, date] | None
"""So many days up to today, or a first and a last day, or all."""


class Selection(NamedTuple):
    """What the filters have chosen, and what is known about it."""

    history: History
    drill: Drill
    scope: Scope
    progress: Progress
    """Of the whole drill, as it stands now: no mode or date narrows it."""
    now: datetime

    @property
    def counts_coups(self) -> bool:
        """Whether each answer is a coup that was dealt by hand, and is right if that was clean."""
        return self.drill.id == DEALING_DRILL

    def fact_name(self, fact: str) -> str:
        """The log may hold a fact that the drill no longer asks."""
        facts = (*self.drill.facts, *self.drill.former_facts())
        return next((str(each.name) for each in facts if each.id == fact), fact)


class _TitleButton(Button):
    text_size, padding = 20, 10

    def _font(self) -> QFont:
        return theme.font(self.text_size, bold=True)

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        ground = theme.LINE if self.underMouse() else theme.GROUND
        return ground, ground, theme.TEXT


class Filters(QWidget):
    """The choice of drill, mode and dates that every view of Scores follows."""

    changed = Signal()
    _drill: Drill

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._mode: Mode | None = None
        self._days: _Days = None
        self.drills = _TitleButton("", "D", self._offer_drills, look="quiet")
        """The page puts it where a title would stand."""
        self._modes = Button("", "M", self._offer_modes, look="quiet")
        self._dates = Button("", "T", self._offer_dates, look="quiet")
        for button in (self._modes, self._dates):
            button.text_size, button.base_height, button.padding = 13, 32, 10
        row(self._modes, self._dates, STRETCH, gap=4, on=self)

    def selection(self) -> Selection:
        services, history, days = self._services, self._services.store.history, self._days
        since = until = None
        if isinstance(days, tuple):
            since, until = _start(days[0]), _start(days[1] + timedelta(1))
        elif days:
            since = _start(services.store.today() - timedelta(days - 1))
        scope = Scope(self._drill.id, self._mode, since, until)
        progress = history.progress(self._drill, services.get(TARGET_MS))
        return Selection(history, self._drill, scope, progress, services.clock.now())

    def choose_drill(self, drill: Drill) -> None:
        self._drill = drill
        self._choose_mode(self._mode if self._mode in drill.modes else None)

    def _choose_mode(self, mode: Mode | None) -> None:
        self._mode = mode
        self._show_choices()

    def _choose_days(self, days: _Days) -> None:
        self._days = days
        self._show_choices()

    def _show_choices(self) -> None:
        for button, name, text in (
            (self.drills, Message("Drill: {choice}"), str(self._drill.name)),
            (self._modes, Message("Mode: {choice}"), _mode_name(self._mode)),
            (self._dates, Message("Dates: {choice}"), _days_name(self._days)),
        ):
            button.setText(f"{text} ▾")
            button.describe(name.format(choice=text))
        self.changed.emit()

    def _offer_drills(self) -> None:
        drills = {str(drill.name): partial(self.choose_drill, drill) for drill in all_drills()}
        pop_up(self.drills, drills, str(self._drill.name))

    def _offer_modes(self) -> None:
        offered = None, *self._drill.modes
        modes = {_mode_name(mode): partial(self._choose_mode, mode) for mode in offered}
        pop_up(self._modes, modes, _mode_name(self._mode))

    def _offer_dates(self) -> None:
        spans = {str(name): partial(self._choose_days, days) for days, name in _SPANS.items()}
        pop_up(self._dates, {**spans, tr("Choose dates…"): self._ask_dates}, _days_name(self._days))

    def _ask_dates(self) -> None:
        days = self._days if isinstance(self._days, tuple) else (self._services.store.today(),) * 2
        fields = [QDateEdit(QDate(day.year, day.month, day.day)) for day in days]
        names = tr("First day"), tr("Last day")
        for field, name in zip(fields, names, strict=True):
            field.setAccessibleName(name)
            field.setDisplayFormat("yyyy-MM-dd")
            field.setDateRange(QDate(2000, 1, 1), QDate(2999, 12, 31))

        def choose() -> None:
            first, last = sorted(cast(date, field.date().toPython()) for field in fields)
            self._choose_days((first, last))

        dialog = Dialog(self, tr("Choose dates"))
        dialog.accepted.connect(choose)
        dialog.lay_out(
            row(Text(names[0]), (fields[0], 1), Text(names[1]), (fields[1], 1)),
            buttons=(
                Button(tr("Cancel"), "Esc", dialog.reject),
                Button(tr("Show"), "Enter", dialog.accept, look="primary"),
            ),
        )
        fields[0].setFocus()
        dialog.open()


def _mode_name(mode: Mode | None) -> str:
    return mode.label if mode else tr("All modes")


def _days_name(days: _Days) -> str:
    if isinstance(days, tuple):
        return tr("{first} to {last}", first=short_date(days[0]), last=short_date(days[1]))
    return str(_SPANS[days])


def _start(day: date) -> datetime:
    """Midnight where the learner is."""
    return datetime.combine(day, time()).astimezone()
