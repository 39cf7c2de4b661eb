"""The painted parts of the row under the boxes: the totals, and why bets are locked."""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.bankroll import Bankroll
from trainer.engine.money import format_amount, format_net
from trainer.i18n import Message, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    fill,
    fitted_font,
    outline,
    painting,
    write,
)


class Totals(Pressable):
    """The learner's chips, the total bet and the net result. It opens the history of bets."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", action=action)
        self.chips = self.bet = self.net = self.owed = ""
        self.setToolTip(tr("Net is what you have won or lost this time. Click to see your bets."))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(118)

    def show_totals(self, bankroll: Bankroll, net: Decimal) -> None:
        held, owed = bankroll.balance + bankroll.owed, bankroll.owed
        shown = (*map(format_amount, (held, bankroll.staked, owed)), format_net(net))
        if shown != (self.chips, self.bet, self.owed or "0", self.net):
            self.chips, self.bet, _, self.net = shown
            self.owed = format_amount(owed) if owed else ""
            said = Message(
                "You have {chips} in chips, and have bet {bet}. Your net result is {net}."
            )
            name = said.format(chips=self.chips, bet=self.bet, net=self.net)
            debt = tr("You owe {owed} in commission.", owed=self.owed)
            self.setAccessibleName(f"{name} {debt}" if owed else name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, gap = self.height(), self.height() * 0.3
        names, values = [tr("Chips"), tr("Bet"), tr("Net")], [self.chips, self.bet, self.net]
        if self.owed:
            names.append(tr("Owed"))
            values.append(self.owed)
        gaps = len(names) - 1
        small = theme.fixed_font(max(11, round(height * 0.22)))
        size = max(13, height * 0.3)
        padded = "".join(value.ljust(3, "0") for value in values)
        large = fitted_font(padded, size, self.width() - gaps * gap - 8)
        of_name, of_value = (QFontMetrics(font).horizontalAdvance for font in (small, large))
        widths = [max(of_name(n), of_value(v)) for n, v in zip(names, values, strict=True)]
        gap = max(gap, min(height * 0.55, (self.width() - 12 - sum(widths)) / gaps))
        with painting(self) as painter:
            whole = QRectF(0, 0, min(self.width(), sum(widths) + gaps * gap + 12), height)
            if self.underMouse():
                fill(painter, whole, theme.faded(theme.INK, 0.3), 8)
            if self.hasFocus():
                outline(painter, whole, theme.TEXT, 8, 2)
            line = QRectF(6, height * 0.12, self.width(), height * 0.34)
            for name, value, width in zip(names, values, widths, strict=True):
                write(painter, line, name, small, theme.FELT_TEXT, LEFT)
                write(painter, line.translated(0, height * 0.38), value, large, theme.WHITE, LEFT)
                line.translate(width + gap, 0)


class LockedNotice(QWidget):
    """A padlock and a few words, in place of the betting buttons while they can do nothing."""

    text = ""

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = max(14, self.height() * 0.3)
        font = fitted_font(self.text, size, self.width() - 2 * size)
        with painting(self) as painter:
            line = QRectF(0, 0, self.width() - 6, self.height())
            write(painter, line, self.text, font, theme.FELT_TEXT, RIGHT)
            left = line.right() - painter.fontMetrics().horizontalAdvance(self.text) - size * 1.3
            body = QRectF(left, line.center().y() - size * 0.1, size * 0.84, size * 0.62)
            fill(painter, body, theme.FELT_TEXT, 2)
            shackle = body.adjusted(size * 0.12, -size * 0.48, -size * 0.12, -size * 0.2)
            outline(painter, shackle, theme.FELT_TEXT, size * 0.26, size * 0.13)
