"""Beside the question: what the learner knows, or a sprint's clock."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.run import DrillRun, State
from trainer.engine.tableau import Cell
from trainer.i18n import tr
from trainer.learning.planning.advice import work_on
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import standings
from trainer.learning.run_request import practice_of
from trainer.text.numbers import clock_time, score_text
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column
from trainer.ui.kit.services import Services
from trainer.ui.views.rules_panel import RulesPanel, rules_title

if TYPE_CHECKING:
    from trainer.ui.views.answer_chart import AnswerChart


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
    """The drill's rules or skills. In a drill on the charts, those can take their place."""

    def __init__(self, services: Services, run: DrillRun) -> None:
        super().__init__()
        self._services, self._run = services, run
        self._shown: Progress | None = None
        self._peeking = False
        self._chart: AnswerChart | None = None
        evidence = Text(role="small", wrap=True)
        evidence.setAlignment(Qt.AlignmentFlag.AlignTop)
        evidence.setContentsMargins(8, 0, 8, 0)
        evidence.setFixedHeight(theme.px(92))
        self._rules = RulesPanel(rules_title(run.spec.drill), evidence)
        self._rules.pointed.connect(evidence.setText)
        self._rules.chosen.connect(
            lambda line: self.run_requested.emit(work_on(run.progress, line.skill))
        )
        self._switch = Button(
            tr("Show my answer chart"), "", self._show_chart, look="link", compact=True
        )
        self._switch.setCheckable(True)
        self._layout = column((self._rules, 1), self._switch, gap=4, on=self)
        self._switch.setVisible(run.spec.drill.facts_are_cells)

    def refresh(self) -> None:
        run = self._run
        if run.progress is not self._shown:
            self._shown = run.progress
            self._rules.show_standings(standings(run.progress, self._services.clock.now()))
        # Lit any sooner, the rule would give away the totals.
        answered = run.question if run.state is State.ANSWERED else None
        taught = run.teaching.rule if run.teaching else None
        self._rules.light(run.spec.drill.fact_by_id[answered.fact].skill.id if answered else taught)
        self._peeking = False
        self._show_chart()
        if self._chart is not None:
            self._chart.light(answered.cell if answered else None)

    def peek(self) -> None:
        self._peeking = not self._peeking
        if self._peeking:
            self._run.peek()
        self._show_chart()

    def _show_chart(self) -> None:
        wanted = self._peeking or self._switch.isChecked()
        if wanted and self._chart is None:
            from trainer.ui.views.answer_chart import AnswerChart  # Not for the first question.

            self._chart = AnswerChart()
            self._chart.chosen.connect(self._practise)
            self._layout.insertWidget(0, self._chart, 1)
        if self._chart is not None:
            self._rules.setVisible(not wanted)
            self._chart.setVisible(wanted)
            if self._peeking:
                self._chart.show_rules()
            elif wanted:
                self._chart.show_answers(self._run.progress)

    def _practise(self, cells: tuple[Cell, ...]) -> None:
        drill = self._run.spec.drill
        if facts := [cell.fact for cell in cells if cell.fact in drill.fact_by_id]:
            self.run_requested.emit(practice_of(drill, facts))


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
