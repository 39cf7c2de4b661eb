"""The detail behind a drill's skills: a list of its kinds of question."""

from PySide6.QtGui import QColor

from trainer.i18n import tr
from trainer.learning.run_request import practice_of
from trainer.text.numbers import right_of, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Panel, row
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.services import Services
from trainer.ui.pages.scores.filters import Selection
from trainer.ui.routes import StartRun


class FactList(Panel):
    """A table of a drill's facts, weakest first, with the score and the time of each."""

    def __init__(self, services: Services, selection: Selection) -> None:
        self._services, self._progress = services, selection.progress
        title, kind, right = (
            (tr("Coups"), tr("Stage"), tr("Clean coups"))
            if selection.counts_coups
            else (tr("Every kind of question"), tr("Question"), tr("Right"))
        )
        self.table = Table[str](
            title,
            Column(kind, selection.fact_name, wide=True, wraps=True),
            Column(right, self._right, figure=True, ink=self._ink),
            Column(tr("Time"), self._time, figure=True),
        )
        facts = (*self._progress.weakest(), *selection.drill.fact_by_id)
        self.table.show_records(list(dict.fromkeys(facts)))
        practise = Button(tr("Practise this"), "P", self._practise, look="link", compact=True)
        super().__init__("", (self.table, 1), row(STRETCH, practise), gap=4)

    def _practise(self) -> None:
        if fact := self.table.current:
            self._services.open_page(StartRun(practice_of(self._progress.drill, [fact])))

    def _right(self, fact: str) -> str:
        record = self._progress.record(fact)
        return right_of(record.right, record.asked) if record.asked else "–"

    def _ink(self, fact: str) -> QColor:
        return theme.WRONG if self._progress.record(fact).is_missed else theme.TEXT

    def _time(self, fact: str) -> str:
        return seconds(self._progress.record(fact).typical_ms)
