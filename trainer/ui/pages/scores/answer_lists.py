"""The views that list past answers: runs, bests and misses."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from trainer.i18n import Message, tr
from trainer.learning.answers import ENDLESS, Answer
from trainer.learning.dealing.records import CLEAN
from trainer.learning.dealing.results import DealingResult
from trainer.learning.record.past_run import PastRun
from trainer.learning.run_request import RunRequest
from trainer.storage.history import Scope
from trainer.text.caption import joined
from trainer.text.numbers import seconds
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import when
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, boxed, clear, column, row
from trainer.ui.kit.record_table import Column, Fetch, Table
from trainer.ui.kit.services import Services
from trainer.ui.pages.scores.answer_detail import AnswerDetail
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.printing.report import save_report
from trainer.ui.routes import StartRun
from trainer.ui.views.emblems import emblem


class _AnswerList(QWidget):
    """A list of answers with the current one spelled out, or else a word on what to do next."""

    selection: Selection

    def __init__(self, services: Services, middle: Column[Answer], *, with_chart: bool) -> None:
        super().__init__()
        self.services = services
        self.detail = AnswerDetail(services, with_chart=with_chart)
        self.answers = Table[Answer](
            tr("Answers"),
            Column(tr("Question"), self._fact_name, wide=True, wraps=True),
            middle,
            Column(tr("Time"), lambda answer: seconds(answer.ms), figure=True),
        )
        self.answers.current_changed.connect(self._show_answer)
        self.content = QWidget()
        start = Button(tr("Start this drill"), "Space Enter", self._start_drill, look="primary")
        self._advice, self._picture = Banner(None, start), column()
        self._empty = boxed(column(self._advice, (self._picture, 1)))
        column(self.content, self._empty, on=self)

    def fill(self, table: Table[Any], fetch: Fetch[Any], otherwise: str) -> None:
        by_hand = self.selection.counts_coups
        self.answers.setAccessibleName(tr("Coups") if by_hand else tr("Answers"))
        self.answers.rename_column(0, tr("Coup") if by_hand else tr("Question"))
        table.show_fetched(fetch)
        if by_hand and otherwise:
            otherwise = tr("This list fills as you deal by hand.")
        if self.selection.scope == Scope(self.selection.drill.id):
            self._advice.say(tr("Nothing is here yet."), otherwise)
        else:
            self._advice.say(
                tr("Nothing matches the mode and dates above."), tr("Try all modes and all dates.")
            )
        clear(self._picture)
        if not table.records:
            self._picture.addWidget(emblem(self.selection.drill.id))
        self._empty.setVisible(not table.records)
        self.content.setVisible(bool(table.records))
        self.setFocusProxy(table if table.records else self._empty)

    def _start_drill(self) -> None:
        self.services.open_page(StartRun(RunRequest(self.selection.drill.id)))

    def _fact_name(self, answer: Answer) -> str:
        return self.selection.fact_name(answer.fact)

    def _show_answer(self, answer: Answer | None) -> None:
        self.detail.show_answer(answer, self.selection)


class Misses(_AnswerList):
    """Every miss, or those that a diagnosis rests on."""

    def __init__(self, services: Services) -> None:
        moment = Column[Answer](tr("When"), lambda answer: when(answer.at, self.selection.now))
        super().__init__(services, moment, with_chart=True)
        self._panel = Panel(tr("Misses"), (self.answers, 1))
        row((self._panel, 1), (self.detail, 1), on=self.content)

    def present(self, selection: Selection) -> None:
        self.selection = selection
        self._panel.heading.setText(tr("Every miss, newest first"))
        otherwise = tr("Each question that you miss will be kept here, explained.")
        self.fill(self.answers, partial(selection.history.misses, selection.scope), otherwise)

    def show_evidence(self, evidence: Sequence[Answer]) -> None:
        self._panel.heading.setText(tr("The misses that follow this pattern"))
        self.fill(self.answers, lambda limit, skip: evidence[::-1][skip:][:limit], "")


def _result_of(answer: Answer) -> str:
    if answer.expected == CLEAN:
        return tr("Clean") if answer.right else tr("Not clean")
    return tr("Right") if answer.right else tr("Missed")


class Runs(_AnswerList):
    """Each run opens to its questions, and a test can be saved as a report."""

    heading = Message("Runs, newest first")
    otherwise = Message("Each set of questions that you answer will be listed here.")

    def __init__(self, services: Services) -> None:
        result = Column[Answer](
            tr("Result"),
            _result_of,
            ink=lambda answer: theme.RIGHT if answer.right else theme.WRONG,
        )
        super().__init__(services, result, with_chart=False)
        self.runs = Table[PastRun](
            tr("Runs"),
            Column(tr("When"), lambda run: when(run.started_at, self.selection.now)),
            Column(tr("Run"), self.name, wide=True, wraps=True),
            Column(tr("Result"), self.result, figure=True),
        )
        self.runs.current_changed.connect(self._open)
        self._about = Text(role="quiet", wrap=True)
        self._report = Button(tr("Save as PDF"), "P", self._save_report, look="primary")
        runs = Panel(str(self.heading), (self.runs, 1), gap=4)
        questions = Panel("", row((self._about, 1), self._report), (self.answers, 1), gap=4)
        row((column((runs, 1), (questions, 1)), 1), (self.detail, 1), on=self.content)
        Hotkey(self.answers, "Right", tr("Go to the run's questions"), self.answers.setFocus)
        Hotkey(self.runs, "Left", tr("Go back to the runs"), self.runs.setFocus)

    def present(self, selection: Selection) -> None:
        self.selection = selection
        self.fill(self.runs, self.fetch(), str(self.otherwise))

    def fetch(self) -> Fetch[PastRun]:
        return partial(self.selection.history.runs, self.selection.scope)

    def name(self, run: PastRun) -> str:
        return run.name

    def result(self, run: PastRun) -> str:
        return run.result

    def _fact_name(self, answer: Answer) -> str:
        if answer.expected == CLEAN:
            return tr("Coup {number}", number=self.answers.records.index(answer) + 1)
        return super()._fact_name(answer)

    def _open(self, run: PastRun | None) -> None:
        if run is None:
            self.answers.show_records(())
            return
        right, asked, median = run.tally.right, run.tally.asked, run.tally.median_ms
        count = tr("{right:,} of {asked:,} answers were right.", right=right, asked=asked)
        time = "" if median is None else tr("The median time was {time}.", time=seconds(median))
        about = joined(count, time)
        if run.stage:
            about = str(DealingResult.read(run, self.selection.history.answers(run)).verdict)
        self.answers.rename_column(0, tr("Coup") if run.stage else tr("Question"))
        self._about.setText(about)
        self._report.setVisible(run.mode.is_exam)
        self.answers.show_fetched(partial(self.selection.history.answers, run))

    def _save_report(self) -> None:
        if self.runs.current:
            save_report(self.services, self, self.runs.current)


class Bests(Runs):
    """The best run of each kind."""

    heading = Message("Personal bests of all time")
    otherwise = Message(
        "Finish a run with most answers right, and no look at the chart, to set a best."
    )

    def fetch(self) -> Fetch[PastRun]:
        drill, mode = self.selection.drill, self.selection.scope.mode
        bests = self.selection.history.bests(drill.id)
        return lambda limit, skip: [run for run in bests if mode in (None, run.mode)][skip:][:limit]

    def name(self, run: PastRun) -> str:
        """Runs with the totals shown have bests of their own."""
        return tr("{run}, totals shown", run=run.name) if run.totals_shown else run.name

    def result(self, run: PastRun) -> str:
        """An endless run is ranked by its longest streak of right answers."""
        if run.variant == ENDLESS:
            return tr("{streak:,} in a row", streak=int(run.merit or 0))
        return run.result
