"""What to do next, the standing of each rule, and beside them the trend or the detail."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n import tr
from trainer.learning.coach.diagnosis import Diagnosis, diagnose
from trainer.learning.planning.advice import work_on
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import standings
from trainer.learning.run_request import practice_of
from trainer.storage.course_progress import planner
from trainer.text.numbers import right_of, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, clear, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.pages.scores.facts import CellMap, FactList, Measure
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.pages.scores.run_trend import RUNS_PLOTTED, Trend
from trainer.ui.routes import StartRun
from trainer.ui.views.rules_panel import RuleLine, RulesPanel, rules_title

_WEAKEST_SHOWN = 3


class Overview(QWidget):
    """The rules stand as they are now. The mode and dates narrow only the trend and the detail."""

    evidence_requested = Signal(object)
    """Gives the diagnosis whose hands the learner wants to see."""
    _selection: Selection

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._diagnosis: Diagnosis | None = None
        self._reason, self._aside = Text(role="heading", wrap=True), Text(role="quiet", wrap=True)
        self._hands = Button(
            tr("See the hands"), "H", lambda: self.evidence_requested.emit(self._diagnosis)
        )
        self.next_run = Button("", "Space Enter", self._start_next_run, look="primary")
        self._rules = _Rules(self._work_on)
        advice = row((column(self._reason, self._aside, gap=2), 1), self._hands, self.next_run)
        column(Panel("", advice), (row((self._rules, 2), (self._make_detail(), 3)), 1), on=self)
        Hotkey(self, "Down Up Left Right", tr("Move through the detail"), self._enter_detail)

    def _make_detail(self) -> Panel:
        # None stands for the trend.
        cells = {
            None: tr("Trend"),
            Measure.LAST_ANSWER: tr("Every cell"),
            Measure.ACCURACY: tr("Accuracy"),
            Measure.TIME: tr("Time"),
        }
        facts = {None: tr("Trend"), Measure.ACCURACY: tr("Every kind of question")}
        self._cell_tabs, self._fact_tabs = (
            Choices(tr("Detail"), each, "C") for each in (cells, facts)
        )
        self.trend, self._weakest = Trend(), column(gap=0)
        self._trend_page = boxed(column((self.trend, 1), self._weakest, gap=6))
        self.cells, self.facts = CellMap(), FactList()
        for tabs, page in ((self._cell_tabs, self.cells), (self._fact_tabs, self.facts)):
            tabs.chosen.connect(self._show_detail)
            page.practice_requested.connect(self._practise)
        pages = ((page, 1) for page in (self._trend_page, self.cells, self.facts))
        return Panel("", row(self._cell_tabs, self._fact_tabs, STRETCH), *pages)

    def present(self, selection: Selection) -> None:
        self._selection = selection
        progress, drill = selection.progress, selection.drill
        advice = planner(self._services.store, selection.now).in_drill(drill.id)
        self._advised = advice.target
        self.next_run.setText(advice.caption.title)
        is_new = not progress.recent
        reason = advice.caption.reason
        self._reason.setText(tr("No answers yet in this drill.") if is_new else reason)
        self._diagnosis = diagnosis = diagnose(progress)
        self._aside.setText(str(diagnosis.rule.remedy) if diagnosis else reason)
        self._aside.setVisible(is_new or diagnosis is not None)
        self._hands.setVisible(diagnosis is not None)
        self._rules.present(progress, selection.now)
        self._cell_tabs.setVisible(drill.facts_are_cells)
        self._fact_tabs.setVisible(not drill.facts_are_cells)
        self._show_detail()

    @property
    def _detail(self) -> tuple[Choices, CellMap | FactList]:
        has_cells = self._selection.drill.facts_are_cells
        return (self._cell_tabs, self.cells) if has_cells else (self._fact_tabs, self.facts)

    def _show_detail(self) -> None:
        selection, (tabs, facts) = self._selection, self._detail
        if tabs.value is None:
            full_runs = selection.scope._replace(full_only=True)
            self.trend.show_runs(selection.history.runs(full_runs, RUNS_PLOTTED))
            self._list_weakest()
        else:
            self.cells.measure = tabs.value
            facts.present(selection)
        shown = self._trend_page if tabs.value is None else facts
        for page in {self._trend_page, self.cells, self.facts} - {shown}:
            page.hide()
        shown.show()

    def _enter_detail(self) -> None:
        tabs, facts = self._detail
        if tabs.value is None:
            tabs.set_value(Measure.LAST_ANSWER if facts is self.cells else Measure.ACCURACY)
            self._show_detail()
        facts.enter()

    def _list_weakest(self) -> None:
        progress = self._selection.progress
        clear(self._weakest)
        weakest = progress.weakest()[:_WEAKEST_SHOWN]
        if weakest:
            self._weakest.addWidget(Text(tr("Missed or slow lately"), "heading"))
        for number, fact in enumerate(weakest, 1):
            record, name = progress.record(fact), str(progress.drill.fact_by_id[fact].name)
            score = right_of(record.right, record.asked)
            figure = seconds(record.typical_ms) if record.right == record.asked else score
            practise = partial(self._practise, [fact])
            button = Button(tr("Practise"), str(number), practise, look="link", compact=True)
            button.describe(tr("Practise “{fact}”", fact=name))
            self._weakest.addLayout(row((Text(name, wrap=True), 1), Text(figure, "small"), button))

    def _start_next_run(self) -> None:
        self._services.open_page(route_to(self._advised))

    def _work_on(self, line: RuleLine) -> None:
        self._services.open_page(StartRun(work_on(self._selection.progress, line.skill)))

    def _practise(self, facts: list[str]) -> None:
        self._services.open_page(StartRun(practice_of(self._selection.drill, facts)))


class _Rules(QWidget):
    """Shows every rule's evidence if there is room, or else that of the one pointed at."""

    def __init__(self, work_on: Callable[[RuleLine], object]) -> None:
        super().__init__()
        self._evidence = Text(role="small", wrap=True)
        self._evidence.setMinimumHeight(theme.px(50))
        self._brief, self._full = RulesPanel("", self._evidence), RulesPanel("", detailed=True)
        self._brief.pointed.connect(self._evidence.setText)
        for panel in (self._brief, self._full):
            panel.chosen.connect(work_on)
        # The full panel is outside the layout, so that it never makes the page taller.
        self._full.setParent(self)
        column(self._brief, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def present(self, progress: Progress, now: datetime) -> None:
        shown = standings(progress, now)
        for panel in (self._brief, self._full):
            panel.title.setText(rules_title(progress.drill))
            panel.show_standings(shown)
        self._evidence.setText(tr("Point at a row to see how it has gone, or click to work on it."))
        self._choose_panel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_panel()

    def _choose_panel(self) -> None:
        self._full.body.invalidate()
        fits = self._full.heightForWidth(self.width()) <= self.height()
        self._full.setGeometry(self.rect())
        self._full.setVisible(fits)
        self._brief.setVisible(not fits)
