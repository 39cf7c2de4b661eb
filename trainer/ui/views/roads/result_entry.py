"""Entering a result: a button for each winner, and the pairs, natural and total that go with it."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.text.roads import name_pair
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable, draw_key_cap, key_cap_width
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.painting import LEFT, fill, painting, ring_if_focused, write

WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)

_ROOMY_ROW = 500
"""The row's width decides, so that the three buttons look alike."""


class ResultButton(Pressable):
    """A button in a winner's colour."""

    def __init__(self, winner: Winner, action: Callable[[], object]) -> None:
        self._winner = winner
        super().__init__(winner.label, winner.letter, action)
        self.describe(tr("Add a result: {winner}", winner=winner.label))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        label = QFontMetrics(theme.font(14, bold=True)).horizontalAdvance(self.text())
        return QSize(label + key_cap_width(self.key) + 20, theme.px(42))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colour = QRectF(self.rect()), theme.SIDE_COLOURS[self._winner]
        is_roomy = cast(QWidget, self.parentWidget()).width() > theme.px(_ROOMY_ROW)
        inside = rect.adjusted(14, 0, -10, 0) if is_roomy else rect.adjusted(8, 0, -6, 0)
        font = theme.font(17 if is_roomy else 14, bold=True)
        with painting(self) as painter:
            fill(painter, rect, colour.darker(115) if self.underMouse() else colour, 9)
            write(painter, inside, "+ " * is_roomy + self.text(), font, theme.WHITE, LEFT)
            draw_key_cap(painter, inside.right(), inside.center().y(), self.key, theme.WHITE)
            ring_if_focused(painter, self, 9)


class _TotalButton(Pressable):
    def __init__(self, total: int, action: Callable[[], object]) -> None:
        super().__init__(str(total), str(total), action)
        self.describe(tr("The winning total"))
        self.setAccessibleName(tr("Total {total}", total=total))
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(28), theme.px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, chosen = QRectF(self.rect()), self.isChecked()
        plain = theme.LINE if self.underMouse() else theme.PANEL
        with painting(self) as painter:
            fill(painter, rect, theme.ACCENT if chosen else plain, 7)
            ink = theme.INK if chosen else theme.TEXT
            write(painter, rect, self.text(), theme.font(13, bold=chosen), ink)
            ring_if_focused(painter, self, 7)


class CoupDetails(QWidget):
    """The pairs, the natural and the winning total of the next result entered. All are optional."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pairs = {
            Side.BANKER: Button(name_pair(Side.BANKER), "Z", look="link", compact=True),
            Side.PLAYER: Button(name_pair(Side.PLAYER), "X", look="link", compact=True),
        }
        self._natural = Button(tr("Natural"), "N", look="link", compact=True)
        switches = (*self._pairs.values(), self._natural)
        self.totals = [_TotalButton(total, partial(self._keep_only, total)) for total in range(10)]
        for button in switches:
            button.setCheckable(True)
            button.padding, button.base_height = 6, 26
        self._buttons = (*switches, *self.totals)
        for each in self._buttons:
            each.toggled.connect(self.changed)
        totals = row(Text(tr("Total"), "quiet"), row(*self.totals, gap=3), STRETCH, gap=8)
        totals.setContentsMargins(6, 0, 0, 0)
        self.halves = row(row(*switches, gap=0), (totals, 1), gap=2, on=self)

    @property
    def is_blank(self) -> bool:
        return not any(button.isChecked() for button in self._buttons)

    def clear(self) -> None:
        for button in self._buttons:
            button.setChecked(False)

    def show_outcome(self, outcome: Outcome) -> None:
        self._natural.setChecked(outcome.natural)
        for side, button in self._pairs.items():
            button.setChecked(side in outcome.pairs)
        if outcome.total is not None:
            self.totals[outcome.total].setChecked(True)

    def outcome(self, winner: Winner) -> Outcome:
        """Raises `InputError` if no coup could have ended so."""
        pairs = frozenset(side for side, button in self._pairs.items() if button.isChecked())
        total = next((total for total, each in enumerate(self.totals) if each.isChecked()), None)
        return Outcome.entered(winner, pairs, natural=self._natural.isChecked(), total=total)

    def _keep_only(self, total: int) -> None:
        for button in self.totals[:total] + self.totals[total + 1 :]:
            button.setChecked(False)


def ask_outcome(
    parent: QWidget, title: str, action: Callable[[Outcome], object], now: Outcome | None = None
) -> None:
    dialog, details, problem = Dialog(parent, title), CoupDetails(), ErrorText()
    advice = tr("Set any pairs and the total first, then choose the result.")
    if now is not None:
        advice = f"{tr('The result is now {winner}.', winner=now.winner.label)} {advice}"
        details.show_outcome(now)

    def choose(winner: Winner) -> None:
        try:
            outcome = details.outcome(winner)
        except InputError as error:
            problem.show_error(str(error))
        else:
            dialog.accept()
            action(outcome)

    winners = [
        Button(winner.label, winner.letter, partial(choose, winner), show_key=True)
        for winner in WINNERS
    ]
    dialog.lay_out(
        Text(advice, "quiet"),
        details,
        problem,
        buttons=(Button(tr("Cancel"), "Esc", dialog.reject), *winners),
    )
    dialog.open()
