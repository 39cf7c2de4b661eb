"""One bet's pay table, and a hundred such bets as a picture."""

from fractions import Fraction
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPen, QTextOption
from PySide6.QtWidgets import QWidget

from trainer.engine.bets import PayLine
from trainer.engine.odds.edges import BetOdds
from trainer.i18n import Message, tr
from trainer.text.bets import describe_line, explain_win, in_reading_order
from trainer.text.caption import joined
from trainer.text.numbers import percent
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, boxed, column, row
from trainer.ui.kit.painting import CENTRE, painting
from trainer.ui.views.odds.bets_table import cost_ink

_BETS = 100
_SMALLEST_CELL, _LARGEST_CELL = 9, 44


class PayTablePanel(Panel):
    """When a bet wins, the chance of each line of its pay table, and an `OutcomeGrid`."""

    def __init__(self) -> None:
        self._wins_when, self._lines = Text(wrap=True), column(gap=2)
        self._rows: list[tuple[QWidget, Text, Text]] = []
        self._hundred = OutcomeGrid()
        super().__init__(tr("Pay table"), self._wins_when, self._lines, (self._hundred, 1), gap=4)

    def show_bet(self, odds: BetOdds, share_of_decided: Fraction | None = None) -> None:
        self.heading.setText(odds.bet.name)
        decided = (
            tr("Of the bets that are not returned, {share} win.", share=percent(share_of_decided))
            if share_of_decided
            else ""
        )
        self._wins_when.setText(joined(explain_win(odds.bet), decided))
        self._hundred.show_bet(odds)
        lines = (*in_reading_order(odds.bet), None)
        # Rows are kept: new ones would be styled, and the page laid out and painted twice.
        while len(self._rows) < len(lines):
            what, chance = Text(wrap=True), Text(role="heading")
            self._rows.append((box := boxed(row((what, 1), chance)), what, chance))
            self._lines.addWidget(box)
        for index, (box, _, _) in enumerate(self._rows):
            box.setVisible(index < len(lines))
        for line, (_, what, chance) in zip(lines, self._rows, strict=False):
            what.setText(_name(line))
            chance.setText(percent(odds.chances.get(line, 0), 4))


def _name(line: PayLine | None) -> str:
    if line is None:
        return tr("Loses")
    if line.pays:
        return describe_line(line)
    return tr("Is returned {condition}", condition=line.condition)


class OutcomeGrid(QWidget):
    """A dot for each of a hundred bets. It takes the room left, and is blank with too little."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("A hundred such bets"))
        self._wins = self._pushes = 0
        self._ink = theme.TEXT

    def show_bet(self, odds: BetOdds) -> None:
        self._ink = cost_ink(odds)
        losses = round(_BETS * odds.chances.get(None, 0))
        self._wins = min(round(_BETS * odds.win), _BETS - losses)
        self._pushes = _BETS - self._wins - losses
        counts = (
            Message("Of 100 such bets, about {wins} win, {pushes} are returned and {losses} lose.")
            if self._pushes
            else Message("Of 100 such bets, about {wins} win and {losses} lose.")
        )
        self.setAccessibleDescription(
            counts.format(wins=self._wins, pushes=self._pushes, losses=losses)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        legend = theme.px(42)
        largest = theme.px(_LARGEST_CELL)
        cell, across = max(
            (min(self.width() / n, (self.height() - legend) / ceil(_BETS / n), largest), n)
            for n in (10, 20, 25)
        )
        if cell < _SMALLEST_CELL:
            return
        height = cell * ceil(_BETS / across)
        left, top = (self.width() - cell * across) / 2, (self.height() - legend - height) / 2
        with painting(self) as painter:
            for index in range(_BETS):
                line, place = divmod(index, across)
                wins, loses = index < self._wins, index >= self._wins + self._pushes
                painter.setPen(QPen(self._ink if wins else theme.QUIET, 1.5))
                painter.setBrush(self._ink if wins else Qt.BrushStyle.NoBrush)
                if loses:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.DISABLED)
                radius = cell * (0.13 if loses else 0.32)
                centre = QPointF(left + (place + 0.5) * cell, top + (line + 0.5) * cell)
                painter.drawEllipse(centre, radius, radius)
            below = QRectF(0, top + height, self.width(), legend)
            painter.setFont(theme.font())
            painter.setPen(theme.SOFT)
            painter.drawText(below, self.accessibleDescription(), QTextOption(CENTRE))
