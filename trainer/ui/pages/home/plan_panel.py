"""The day's tasks, and the goal that they aim at."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n import tr, tr_plural
from trainer.learning.planning.paths import PATHS, PathProgress
from trainer.learning.planning.tasks import Task
from trainer.learning.planning.today import TodayPlan
from trainer.storage.course_progress import READY_BY, WITH_RULES
from trainer.text.caption import Caption, joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.kit.dates import long_date
from trainer.ui.kit.labels import Text, Tick
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.painting import fill, painting, ring_if_focused
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import next_today, route_to
from trainer.ui.pages.home.path_panel import DISC, StageState, draw_disc
from trainer.ui.routes import Then

_MOST_ROWS = 4
_ROOMY = 740


class PlanPanel(Panel):
    """The day's tasks, or what could follow once they are done, over the settings of the goal."""

    def __init__(
        self,
        services: Services,
        plan: TodayPlan,
        path: PathProgress | None,
        on_change: Callable[[], object],
    ) -> None:
        super().__init__(gap=2)
        self._services, self._on_change = services, on_change
        self._ready_by = services.store.learner_values.get(READY_BY)
        self._rows: list[_TaskRow] = []
        self.size_in_rows = min(len(plan.tasks), _MOST_ROWS) or 1 + len(plan.more)
        if plan.done:
            self._show_done(plan)
        else:
            self._show_tasks(plan)
        text = tr("Set a date to be ready by…")
        if self._ready_by and self._ready_by >= services.store.today():
            text = tr("Ready by {date}", date=long_date(self._ready_by))
        goal = row(STRETCH, Button(text, "R", self._ask_date, look="quiet", compact=True), gap=0)
        if path is not None and not PATHS[path.path.id].has_rules:
            goal.insertWidget(0, self._rules_switch(is_on=path.path.has_rules))
        self.body.addLayout(goal)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, a long plan gives only the first task's reason."""
        has_room = self.size_in_rows < _MOST_ROWS or self.window().height() >= theme.px(_ROOMY)
        for each in self._rows[1:]:
            each.reason.setVisible(has_room and bool(each.reason.text()))

    def _show_tasks(self, plan: TodayPlan) -> None:
        length = tr_plural("About {count} minute", "About {count} minutes", plan.minutes)
        self.body.addLayout(
            row(Text(tr("Today's plan"), "heading"), STRETCH, Text(length, "quiet"))
        )
        if plan.note:
            self.body.addWidget(Text(plan.note, "quiet", wrap=True))
        self._list(plan.listed(_MOST_ROWS), partial(next_today, self._services))

    def _list(self, tasks: Sequence[Task], then: Then | None = None) -> None:
        for number, task in enumerate(tasks, 1):
            begin = partial(self._services.open_page, route_to(task.target, then))
            self._rows.append(_TaskRow(number, task.caption, task.minutes, begin))
            self.body.addWidget(self._rows[-1], 100)
        self.body.addStretch(1)

    def _show_done(self, plan: TodayPlan) -> None:
        said = [plan.left or tr("You have reached your goal. Short reviews will keep it fresh.")]
        if plan.next_review and (plan.next_review - self._services.store.today()).days == 1:
            said.append(tr("Your next review is tomorrow."))
        elif plan.next_review:
            said.append(tr("Your next review is on {date}.", date=long_date(plan.next_review)))
        rest = Text(joined(*said, plan.note), "explanation", wrap=True)
        words = column(STRETCH, Text(tr("Done for today"), "title"), rest, STRETCH, gap=4)
        self.body.addLayout(row(Tick(), (words, 1), gap=16), 100)
        self.body.addWidget(Text(tr("If you would like to go on"), "quiet"))
        self._list(plan.more)

    def _rules_switch(self, *, is_on: bool) -> Button:
        def switch() -> None:
            self._services.store.learner_values.set(WITH_RULES, not is_on)
            self._on_change()

        button = Button(tr("Third-card rules too"), "A", switch, look="quiet", compact=True)
        button.describe(tr("Add the third-card rules to my plan"))
        button.setCheckable(True)
        button.setChecked(is_on)
        return button

    def _ask_date(self) -> None:
        from trainer.ui.pages.home.date_dialog import ask_ready_by

        ask_ready_by(self, self._services.store.today(), self._ready_by, self._set_date)

    def _set_date(self, day: date | None) -> None:
        self._services.store.learner_values.set(READY_BY, day)
        self._on_change()


class _TaskRow(Pressable):
    """One numbered task of the day's plan, which a click starts."""

    def __init__(
        self, number: int, caption: Caption, minutes: int, begin: Callable[[], object]
    ) -> None:
        super().__init__(caption.title, str(number), begin)
        self._number = number
        length = tr("{minutes} min", minutes=minutes)
        title, reason = (
            Text(caption.title, "heading", wrap=True),
            Text(caption.reason, "note", wrap=True),
        )
        layout = row(
            (column(STRETCH, title, reason, STRETCH, gap=1), 1), Text(length, "quiet"), on=self
        )
        self.reason = reason
        layout.setContentsMargins(theme.px(DISC) + 16, 2, 6, 2)
        self.setMaximumHeight(theme.px(120))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleDescription(f"{caption.reason} {length}")

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 0.5), 8)
            centre = QPointF(theme.px(DISC) / 2 + 4, rect.center().y())
            draw_disc(
                painter,
                centre,
                self._number,
                StageState.LATER if self._number > 1 else StageState.CURRENT,
            )
            ring_if_focused(painter, self)
