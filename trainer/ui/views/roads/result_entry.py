"""Entering a result: three big buttons, two of which ask the road, and the pairs."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.roads.outcome import Outcome
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.storage.preferences import SECOND_CUE
from trainer.text.roads import explain_asking, name_pair
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable, draw_key_cap, key_cap_width
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.painting import LEFT, fill, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.views.roads.glyphs import draw_glyph, next_glyph

WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)

_ASKING = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_NOT_ASKING = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class ResultButton(Pressable):
    """Under Banker and Player it shows the marks that this result would add."""

    asking = Signal(object)
    """Its side while it has the mouse or the focus, then None."""

    def __init__(self, winner: Winner, services: Services, action: Callable[[], object]) -> None:
        self._winner, self._services = winner, services
        self._board = Scoreboard()
        self._roads: Sequence[Road] = CASINO_DERIVED
        super().__init__(f"+ {winner.label}", winner.letter, action)
        self.describe(tr("Add a result: {winner}", winner=winner.label))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        services.follow(self, SECOND_CUE, lambda _: self.update())

    def show_board(self, board: Scoreboard, roads: Sequence[Road]) -> None:
        """Ask these derived roads of this board."""
        self._board, self._roads = board, roads
        if side := self._winner.side:
            self.setAccessibleDescription(explain_asking(board, side, self._roads))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(190), theme.px(66)) if self._winner.side else self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        label = QFontMetrics(theme.font(16, bold=True)).horizontalAdvance(self.text())
        return QSize(label + key_cap_width(self.key) + 26, theme.px(66))

    def event(self, event: QEvent) -> bool:
        if event.type() in _ASKING + _NOT_ASKING:
            self.asking.emit(self._winner.side if event.type() in _ASKING else None)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, side = QRectF(self.rect()), self._winner.side
        top = rect.adjusted(12, 2, -8, -theme.px(32) if side else -2)
        colour = theme.SIDE_COLOURS[self._winner]
        with painting(self) as painter:
            fill(painter, rect, colour.darker(115) if self.underMouse() else colour, 9)
            write(painter, top, self.text(), theme.font(16, bold=True), theme.WHITE, LEFT)
            draw_key_cap(painter, top.right(), top.center().y(), self.key, theme.WHITE)
            if side:
                self._paint_asked(painter, rect.adjusted(6, top.bottom(), -6, -6), side)
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 9, 2)

    def _paint_asked(self, painter: QPainter, strip: QRectF, side: Side) -> None:
        fill(painter, strip, theme.PAPER, 5)
        size = min(strip.height() - 4, (strip.width() - 8) / len(self._roads))
        left = strip.right() - 4 - size * len(self._roads)
        font = theme.font(11)
        for label in (tr("This would add"), tr("Adds")):
            if QFontMetrics(font).horizontalAdvance(label) < left - strip.left() - 7:
                write(painter, strip.adjusted(7, 0, 0, 0), label, font, theme.INK, LEFT)
                break
        for index, road in enumerate(self._roads):
            cell = QRectF(left + index * size, strip.center().y() - size / 2, size, size)
            if glyph := next_glyph(self._board, road, side):
                draw_glyph(painter, cell, glyph, second_cue=self._services.get(SECOND_CUE))
            else:
                write(painter, cell, "–", font, theme.DISABLED)


class PairSwitches(QWidget):
    """Switches for the pairs and the natural of the next result entered."""

    def __init__(self) -> None:
        super().__init__()
        self._pairs = {
            Side.BANKER: Button(name_pair(Side.BANKER), "1", look="link", compact=True),
            Side.PLAYER: Button(name_pair(Side.PLAYER), "2", look="link", compact=True),
        }
        self._natural = Button(tr("Natural"), "3", look="link", compact=True)
        for button in (*self._pairs.values(), self._natural):
            button.setCheckable(True)
        row(*self._pairs.values(), self._natural, gap=0, on=self)

    def show_outcome(self, outcome: Outcome) -> None:
        self._natural.setChecked(outcome.natural)
        for side, button in self._pairs.items():
            button.setChecked(side in outcome.pairs)

    def take(self, winner: Winner) -> Outcome:
        """The outcome that the switches describe. They then go off, ready for the next."""
        pairs = frozenset(side for side, button in self._pairs.items() if button.isChecked())
        outcome = Outcome(winner, pairs, self._natural.isChecked())
        self.show_outcome(Outcome(winner))
        return outcome


def ask_outcome(
    parent: QWidget, title: str, action: Callable[[Outcome], object], now: Outcome | None = None
) -> None:
    dialog, switches = Dialog(parent, title), PairSwitches()
    advice = tr("Set any pairs first, then choose the result.")
    if now is not None:
        advice = f"{tr('The result is now {winner}.', winner=now.winner.label)} {advice}"
        switches.show_outcome(now)

    def choose(winner: Winner) -> None:
        dialog.accept()
        action(switches.take(winner))

    winners = [
        Button(winner.label, winner.letter, partial(choose, winner), show_key=True)
        for winner in WINNERS
    ]
    dialog.lay_out(
        Text(advice, "quiet"),
        row(switches, STRETCH),
        buttons=(Button(tr("Cancel"), "Esc", dialog.reject), *winners),
    )
    dialog.open()
