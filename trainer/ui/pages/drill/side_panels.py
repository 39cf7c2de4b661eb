"""Beside the question: what the learner knows, or a sprint's clock."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.run import DrillRun, State
from trainer.i18n import tr
from trainer.text.numbers import clock_time, score_text
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column, discard
from trainer.ui.kit.services import Services

if TYPE_CHECKING:
    from trainer.ui.views.progress.panel import ProgressPanel


class SidePanel(QWidget):
    """The base class, which is also the empty panel of a test."""

    run_requested = Signal(object)

    def refresh(self) -> None:
        """A step has come, or been answered."""

    def show_time(self) -> None:
        """A countdown may have changed."""

    def peek(self) -> None:
        """Show the chart until the next question, or put it away."""


class SkillsPanel(SidePanel):
    """The learner's progress in the drill. During a peek, the charts take its place."""

    def __init__(self, services: Services, run: DrillRun) -> None:
        super().__init__()
        self._services, self._run = services, run
        self._chart: QWidget | None = None
        self.progress: ProgressPanel | None = None
        self._layout = column(on=self)
        services.after_launch(self._fill)

    def _fill(self) -> None:
        from trainer.ui.views.progress.panel import ProgressPanel

        self._shown, start = self._run.progress, self.run_requested.emit
        self.progress = ProgressPanel(
            self._services, self._shown, in_run=True, evidence_height=88, start=start
        )
        self._layout.addWidget(self.progress)
        self.refresh()

    def refresh(self) -> None:
        if self.progress is None:
            return
        run = self._run
        if run.progress is not self._shown:
            self._shown = run.progress
            self.progress.show_progress(run.progress)
        # Lit any sooner, the rule would give away the totals.
        answered = run.question if run.state is State.ANSWERED else None
        taught = run.teaching.rule if run.teaching else None
        self.progress.light(
            run.spec.drill.fact_by_id[answered.fact].skill.id if answered else taught
        )
        self._put_chart_away()

    def peek(self) -> None:
        if self._chart is not None or self.progress is None:
            self._put_chart_away()
            return
        from trainer.ui.pages.drill.peek_chart import PeekChart  # Not for the first question.

        self._run.peek()
        self._chart = PeekChart()
        self.progress.hide()
        self._layout.addWidget(self._chart)

    def _put_chart_away(self) -> None:
        if self._chart is not None and self.progress is not None:
            discard(self._chart)
            self._chart = None
            self.progress.show()


class RaceClock(SidePanel):
    """A race's large clock and its score."""

    def __init__(self, services: Services, run: DrillRun) -> None:
        super().__init__()
        self._run = run
        self._clock, self._score = Text(), Text()
        self._state = Text(role="quiet", wrap=True)
        to_beat = Text(role="quiet", wrap=True)
        if best := services.store.history.best(run.spec):
            to_beat.setText(tr("Your best score is {score}.", score=best.as_best))
        labels = self._clock, self._state, self._score, Text(tr("Score"), "quiet"), to_beat
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        panel = Panel("", STRETCH, *labels[:2], STRETCH, *labels[2:], STRETCH, gap=2)
        panel.body.setContentsMargins(6, 12, 6, 12)
        column(panel, on=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.width() * 28 // 100
        for label, colour in ((self._clock, theme.ACCENT), (self._score, theme.TEXT)):
            label.setStyleSheet(f"font-size: {size}px; font-weight: 600; color: {colour.name()};")

    def refresh(self) -> None:
        self._score.setText(score_text(self._run.tally.score))
        self.show_time()

    def show_time(self) -> None:
        if (countdown := self._run.countdown) is not None:
            self._clock.setText(clock_time(countdown.left))
            stopped = tr("Paused") if countdown.started else tr("Answer to start")
            self._state.setText(tr("Time left") if countdown.running else stopped)
