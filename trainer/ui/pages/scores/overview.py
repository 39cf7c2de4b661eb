"""Progress in one drill: a sentence and the next run, over the picture and the trend."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.learning.coach.diagnosis import Diagnosis, diagnose
from trainer.storage.course_progress import planner
from trainer.storage.history import Scope
from trainer.text.caption import joined
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import Scroller, clear, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.pages.scores.facts import FactList
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.pages.scores.trend import Trend
from trainer.ui.views.emblems import emblem
from trainer.ui.views.progress.banner import ProgressBanner
from trainer.ui.views.progress.panel import ProgressPanel

_ANSWERS_PLOTTED = 3000
"""So that a long history opens as quickly as a short one."""


class Overview(QWidget):
    """It is of the whole history: no mode or date narrows it."""

    evidence_requested = Signal(object)
    """Gives the diagnosis whose hands the learner wants to see."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._diagnosis: Diagnosis | None = None
        self._hands = Button(
            tr("See the hands"), "H", lambda: self.evidence_requested.emit(self._diagnosis)
        )
        self.next_run = Button("", "Space Enter", self._start_next_run, look="primary")
        self.banner = ProgressBanner(services, column(self.next_run, self._hands, gap=4))
        self.trend, self._picture = Trend(), column()
        self.panel: ProgressPanel | None = None
        self.facts: FactList | None = None
        column(self.banner, (row((self._picture, 8), (self.trend, 5)), 1), on=self)
        Hotkey(self, "Down", tr("Move through the detail"), lambda: self._move(1))
        Hotkey(self, "Up", tr("Move through the detail"), lambda: self._move(-1))

    def present(self, selection: Selection) -> None:
        services, progress, drill = self._services, selection.progress, selection.drill
        self._next = planner(services.store, selection.now).in_drill(drill.id)
        self.next_run.setText(self._next.button)
        shown = self.banner.show_progress(progress)
        self._diagnosis = diagnose(progress) if self._next.mends else None
        self._hands.setVisible(self._diagnosis is not None)
        # Mending a fault comes before the next level, so then the button's own reason is given.
        if self._next.mends or not shown.caption.reason:
            remedy = str(self._diagnosis.rule.remedy) if self._diagnosis else ""
            self.banner.say(shown.caption.title, joined(self._next.caption.reason, remedy))
        elif not progress.evidence.asked:
            promise = tr("This page will show what you have learnt, day by day.")
            self.banner.say(shown.caption.title, joined(shown.caption.reason, promise))
        self._show_picture(selection)
        days = selection.history.by_day(Scope(drill.id), _ANSWERS_PLOTTED)
        pace_ms = progress.target_ms if drill.teaches else None
        share = tr("Clean coups, by day") if selection.counts_coups else tr("Right answers, by day")
        self.trend.accuracy.rename(share)
        self.trend.show_days(days, services.store.today(), pace_ms)

    def showEvent(self, event: QShowEvent) -> None:
        announce(self, joined(self.banner.headline.text(), self.banner.sentence.text()))

    def _show_picture(self, selection: Selection) -> None:
        clear(self._picture)
        self.panel = self.facts = None
        if not selection.progress.evidence.asked:
            self._picture.addWidget(emblem(selection.drill.id))
            return
        self.panel = ProgressPanel(self._services, selection.progress, evidence_height=72)
        self.panel.evidence.show_words(
            tr("Point at a row to see how it has gone, or click to work on it.")
        )
        if selection.drill.teaches:
            self._picture.addWidget(self.panel)
            return
        self._picture.addWidget(Scroller(self.panel, modest=True), 2 + min(len(self.panel.rows), 6))
        self.facts = FactList(self._services, selection)
        self._picture.addWidget(self.facts, 6)

    def _move(self, step: int) -> None:
        if self.facts is not None:
            self.facts.table.setFocus()
        elif self.panel is not None:
            rows = list(self.panel.rows.values())
            place = next((at + step for at, each in enumerate(rows) if each.hasFocus()), 0)
            rows[place % len(rows)].setFocus()

    def _start_next_run(self) -> None:
        self._services.open_page(route_to(self._next.target))
