"""One past question: its scene, what was answered, what is right and why."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.coup import Coup
from trainer.i18n import tr
from trainer.learning.answers import Answer
from trainer.learning.dealing.records import read_coup
from trainer.text.caption import joined
from trainer.text.numbers import seconds
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, clear, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.views.chart import Chart, excerpt_for
from trainer.ui.views.past_answers import PastAnswer
from trainer.ui.views.replay import Replay


class AnswerDetail(QWidget):
    """Hidden while there is no answer to show."""

    def __init__(self, services: Services, *, with_chart: bool) -> None:
        super().__init__()
        self._services, self._with_chart = services, with_chart
        self._chart = Chart(smallest=22, largest=36)
        self._coup: Coup | None = None
        self._slot = column()
        self._frame = boxed(self._slot)
        self._prompt = Text(role="quiet", wrap=True)
        self._verdict = Text(role="heading", wrap=True)
        self._reason = Text(wrap=True)
        self._notes = Text(role="small", wrap=True)
        self._watch = Button(
            tr("Watch it slowly"), "W", lambda: services.watch(self._coup), compact=True
        )
        texts = self._prompt, self._verdict, self._reason, self._chart
        foot = row((self._notes, 1), self._watch)
        self._words = Panel("", *texts, STRETCH, foot)
        self._replay: Replay | None = None
        self._layout = column((self._frame, 100), (self._words, 1), on=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame.setMaximumHeight(round(self.width() * 0.72))

    def _replays(self, answer: Answer) -> bool:
        """Show a coup that was dealt by hand as it was dealt, and return whether this is one."""
        dealt = read_coup(answer)
        if dealt and self._replay is None:
            # The arrows already go between the runs and their coups.
            self._replay = Replay(self._services, keys=", .")
            self._layout.addWidget(self._replay, 1)
        if self._replay:
            self._replay.setVisible(dealt is not None)
            if dealt:
                self._replay.show_coup(dealt.judged)
        self._frame.setVisible(not dealt)
        self._words.setVisible(not dealt)
        return dealt is not None

    def show_answer(self, answer: Answer | None, selection: Selection) -> None:
        self.setVisible(answer is not None)
        clear(self._slot)
        if answer is None:
            return
        if self._replays(answer):
            return
        past = PastAnswer(answer)
        if picture := past.picture(self._services):
            self._slot.addWidget(picture)
        self._frame.setVisible(picture is not None)
        cell = past.question.cell if past.question and self._with_chart else None
        if cell:
            self._chart.set_rows(excerpt_for(cell))
            self._chart.light(cell)
        self._chart.setVisible(cell is not None)
        self._coup = past.coup
        self._watch.setVisible(past.coup is not None)
        self._prompt.setText(past.prompt or selection.fact_name(answer.fact))
        self._verdict.setText(past.verdict)
        self._reason.setText(joined(past.explanation, past.caveat))
        totals = tr("totals shown") if answer.totals_shown else tr("totals hidden")
        notes = {
            answer.mode.label: True,
            seconds(answer.ms): answer.ms is not None,
            totals: selection.drill.has_totals,
            tr("you looked at the chart"): answer.peeked,
        }
        self._notes.setText(" · ".join(note for note, applies in notes.items() if applies))
        announce(self, f"{past.shown} {past.prompt} {past.verdict}")
