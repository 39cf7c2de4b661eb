"""Today's plan with its Start button, and the nine rules."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n import tr, tr_plural
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.planning.advice import work_on
from trainer.learning.planning.paths import PathId
from trainer.learning.planning.today import TodayPlan
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import standings
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import PATH, READY_BY
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.kit.dates import long_date
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text, Tick
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.painting import fill, outline, painting
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import next_today, route_to
from trainer.ui.pages.home.date_dialog import ask_ready_by
from trainer.ui.pages.home.path_panel import DISC, StageState, draw_disc
from trainer.ui.routes import StartRun
from trainer.ui.views.rules_panel import RulesPanel, rules_title

_MOST_ROWS = 4


def rules_panel(services: Services, progress: Progress) -> RulesPanel:
    about = Text(
        tr("These say when a hand takes a third card. Click one to learn it."), "small", wrap=True
    )
    about.setContentsMargins(8, 0, 8, 0)
    panel = RulesPanel(rules_title(progress.drill), about)
    if not progress.recent and services.store.learner_values.get(PATH) is PathId.PLAY:
        panel.title.setText(tr("Optional: the rules for third cards"))
    about.setVisible(not progress.recent)
    panel.show_standings(standings(progress, services.clock.now()))
    panel.chosen.connect(lambda rule: services.open_page(StartRun(work_on(progress, rule.skill))))
    return panel


class PlanPanel(Panel):
    """Start takes the tasks in turn, and then comes back here."""

    def __init__(
        self,
        services: Services,
        plan: TodayPlan,
        on_change: Callable[[], object],
    ) -> None:
        super().__init__(gap=2)
        self._services, self._on_change = services, on_change
        self._ready_by = services.store.learner_values.get(READY_BY)
        self.spoken = tr("You are done for today.")
        self.plan = plan
        main = self._show_done(plan) if plan.done else self._show_tasks(plan)
        drill = next((StartRun(task.request) for task in plan.tasks if task.request), None)
        open_drill = partial(services.open_page, drill or StartRun(RunRequest(DEFAULT_DRILL)))
        Hotkey(self, "D", tr("Start a drill"), open_drill)
        main.base_height = 40
        main.setMinimumWidth(theme.px(170))
        text = tr("Set a date to be ready by…")
        if self._ready_by and self._ready_by >= services.store.today():
            text = tr("Ready by {date}", date=long_date(self._ready_by))
        self.body.addSpacing(6)
        self.body.addLayout(row(main, STRETCH, Button(text, "R", self._ask_date, look="link")))

    def _show_tasks(self, plan: TodayPlan) -> Button:
        length = tr_plural("About {count} minute", "About {count} minutes", plan.minutes)
        self.body.addWidget(Text(length, "lead"))
        if plan.note:
            self.body.addWidget(Text(plan.note, "quiet", wrap=True))
        services, then = self._services, partial(next_today, self._services)
        self.body.addSpacing(4)
        for number, task in enumerate(plan.tasks[:_MOST_ROWS], 1):
            begin = partial(services.open_page, route_to(task.target, then))
            self.body.addWidget(_TaskRow(number, task.caption, task.minutes, begin), 100)
        self.body.addStretch(1)

        def start() -> None:
            services.open_page(then().route)

        self.spoken = tr_plural(
            "Today's plan takes about {count} minute. Press Space to start with: {task}.",
            "Today's plan takes about {count} minutes. Press Space to start with: {task}.",
            plan.minutes,
            task=plan.tasks[0].caption.title,
        )
        return Button(tr("Start"), "Space Enter", start, look="primary")

    def _show_done(self, plan: TodayPlan) -> Button:
        self.body.addStretch(1)
        rest = plan.left or tr(
            "There is nothing more that you need to do. A little on many days works best."
        )
        words = column(Text(tr("Done for today"), "title"), Text(rest, wrap=True), gap=4)
        if plan.next_review:
            review = tr("Your next review is on {date}.", date=long_date(plan.next_review))
            if (plan.next_review - self._services.store.today()).days == 1:
                review = tr("Your next review is tomorrow.")
            words.addWidget(Text(review, "quiet", wrap=True))
        if plan.note:
            words.addWidget(Text(plan.note, "quiet", wrap=True))
        self.body.addLayout(row(Tick(), (words, 1), gap=16))
        self.body.addStretch(1)
        more = route_to(plan.more.target)
        return Button(
            tr("Do a little more"),
            "Space Enter",
            partial(self._services.open_page, more),
            show_key=True,
        )

    def _ask_date(self) -> None:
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
            Text(caption.reason, "quiet", wrap=True),
        )
        layout = row(
            (column(STRETCH, title, reason, STRETCH, gap=1), 1), Text(length, "quiet"), on=self
        )
        layout.setContentsMargins(theme.px(DISC) + 16, 2, 6, 2)
        self.setMaximumHeight(theme.px(80))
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
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 8, 2)
