"""How a sitting went: the verdict, the figures, and each coup with its replay."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from trainer.engine.dealing.judging import JudgedCoup
from trainer.i18n import labelled, tr
from trainer.learning.dealing.results import DealingResult
from trainer.text.caption import Caption
from trainer.text.dealing import list_findings
from trainer.text.numbers import percent
from trainer.ui.kit import theme
from trainer.ui.kit.banner import Banner, Ring
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.services import Services
from trainer.ui.pages.drill.dealing.practise_button import PractiseButton
from trainer.ui.views.replay import Replay

NumberedCoup = tuple[int, JudgedCoup]


class ResultScreen(QWidget):
    """It opens at the first coup that was not clean."""

    drill_chosen = Signal(object)
    """Carries the `RunRequest` that mends the chosen coup's first fault."""

    def __init__(
        self,
        services: Services,
        result: DealingResult,
        verdict: Caption,
        main: Button,
        others: Sequence[Button],
    ) -> None:
        super().__init__()
        ring, share = Ring(72), result.clean / result.length
        ring.show_share(share, percent(share, 0))
        self.banner = Banner(ring, main)
        self.banner.say(*verdict)
        figures = [
            column(Text(value, "lead"), Text(name, "small"), gap=0)
            for name, value in result.figures.items()
        ]
        self.coups = Table[NumberedCoup](
            tr("Coups"),
            Column(tr("Coup"), lambda coup: str(coup[0]), figure=True),
            Column(tr("How it went"), _findings, wide=True, wraps=True, ink=_ink),
        )
        self._practise = PractiseButton(self.drill_chosen.emit, compact=True)
        self.replay = Replay(services, self._practise)
        listing = Panel("", (self.coups, 1), row(*others, STRETCH, gap=4))
        body = row((listing, 2), (self.replay, 3), gap=8)
        column(self.banner, Panel("", row(*figures)), (body, 1), gap=8, on=self)
        self.coups.current_changed.connect(self._show_coup)
        coups = [coup.judged for coup in result.dealt]
        first = next((at for at, coup in enumerate(coups) if not coup.is_clean), 0)
        self.coups.show_records(list(enumerate(coups, 1)), first)
        self.setFocusProxy(self.coups)

    def _show_coup(self, numbered: NumberedCoup) -> None:
        _, coup = numbered
        self.replay.show_coup(coup)
        self._practise.offer_for(coup.faults)


def _findings(numbered: NumberedCoup) -> str:
    _, coup = numbered
    outcome = [tr("Clean")] if coup.is_clean else [] if coup.table.cleared else [tr("Unfinished")]
    findings = (labelled(kind, what) for kind, what in list_findings(coup))
    lines = [*outcome, *findings]
    return "\n".join(f"• {line}" for line in lines) if lines[1:] else lines[0]


def _ink(numbered: NumberedCoup) -> QColor:
    return theme.RIGHT if numbered[1].is_clean else theme.WRONG
