"""A piece of felt with labelled things on it in a row: chips, cards and commission boxes."""

from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.engine.money import ZERO, format_amount
from trainer.i18n import listed, stated, tr
from trainer.learning.lessons.boards import MOST_IN_A_HAND, Pile
from trainer.text.cards import card_name
from trainer.ui.kit import theme
from trainer.ui.kit.painting import (
    TOP_CENTRE,
    centred_on,
    disc_at,
    fill,
    fitted_font,
    outline,
    painting,
    ring_if_focused,
    write,
    write_wrapped,
)
from trainer.ui.views.chip_art import draw_stack
from trainer.ui.views.felt.card_art import ASPECT, draw_card
from trainer.ui.views.felt.table_art import draw_cloth, draw_sign

_LAMMER = QColor("#F2CF3C")
_MARKING = theme.faded(theme.ACCENT, 0.8)

# In chip widths.
_STACK_PITCH, _CARD_WIDTH, _NARROWEST_PILE, _GAP = 1.1, 1.15, 2.1, 0.35
_LEAST_ROOM_ACROSS, _ROOM_DOWN = 7, 4.4


class Cloth(QWidget):
    """Draws piles in a row, with the table's sign in the corner if there is one."""

    def __init__(self, pictures: Sequence[Sequence[Pile]] = (), sign: Sequence[str] = ()) -> None:
        """Chips keep one size, at which each of the `pictures` to come will fit."""
        super().__init__()
        self._piles: Sequence[Pile] = ()
        self._sign = sign
        self._room = max([_LEAST_ROOM_ACROSS, *(_span(piles) + 2 * _GAP for piles in pictures)])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_piles(self, piles: Sequence[Pile]) -> None:
        self._piles = piles
        self.setAccessibleName(" ".join((*self._sign, *map(_describe, piles))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        room = max(self._room, _span(self._piles) + 2 * _GAP)
        unit = min((rect.width() - 24) / room, rect.height() / _ROOM_DOWN)
        across = rect.center().x() - _span(self._piles) * unit / 2
        ground = rect.center().y() + unit * 0.5
        with painting(self) as painter:
            draw_cloth(painter, rect)
            if self._sign:
                draw_sign(painter, QRectF(24, 24, unit * 2.3, unit * 1.3), self._sign)
            first_hand = next((pile for pile in self._piles if pile.cards), None)
            for pile in self._piles:
                width = _width(pile) * unit
                foot = QPointF(across + width / 2, ground)
                _draw_pile(painter, pile, foot, unit, third_on_left=pile is first_hand)
                label = QRectF(across, ground + unit * 0.72, width, unit * 2)
                label.adjust(-unit * _GAP / 4, 0, unit * _GAP / 4, 0)
                font = theme.fixed_font(max(theme.px(13), round(unit * 0.2)), bold=True)
                write_wrapped(painter, label, pile.label, font, theme.FELT_TEXT, TOP_CENTRE)
                across += width + unit * _GAP
            ring_if_focused(painter, self, 18)


def _width(pile: Pile) -> float:
    sideways = (ASPECT - 1) * (len(pile.cards) == MOST_IN_A_HAND)
    cards = (len(pile.cards) * 1.06 + sideways) * _CARD_WIDTH
    return max(_NARROWEST_PILE, cards, len(pile.chips) * _STACK_PITCH + 0.6 * pile.spot)


def _span(piles: Sequence[Pile]) -> float:
    return sum(map(_width, piles)) + _GAP * (len(piles) - 1)


def _draw_pile(
    painter: QPainter, pile: Pile, foot: QPointF, unit: float, *, third_on_left: bool
) -> None:
    if pile.spot:
        painter.setPen(QPen(_MARKING, 2))
        painter.setBrush(theme.faded(theme.INK, 0.15))
        painter.drawEllipse(foot, _width(pile) * unit / 2 - 2, unit * 0.58)
    for place, chips in enumerate(pile.chips):
        offset = QPointF((place - (len(pile.chips) - 1) / 2) * _STACK_PITCH * unit, 0)
        draw_stack(painter, foot + offset, unit, chips, labelled=True, tallest=unit * 2.7)
    left, width = foot.x() - _width(pile) * unit / 2, round(unit * _CARD_WIDTH)
    cards = list(enumerate(pile.cards, 1))
    if third_on_left and len(cards) == MOST_IN_A_HAND:
        # As on the table, a third card lies on the side away from the other hand.
        cards.insert(0, cards.pop())
    for place, card in cards:
        sideways = place == MOST_IN_A_HAND
        pitch = width * (0.06 + (ASPECT if sideways else 1))
        centre = QPointF(left + pitch / 2, foot.y() - unit * 0.3)
        draw_card(painter, card, centre, width, sideways=sideways)
        left += pitch
    if pile.lammer is not None:
        outline(painter, centred_on(foot, QSizeF(1.3, 1.1) * unit), _MARKING, 6, 2)
    if pile.lammer:
        button = disc_at(foot, unit * 0.85)
        fill(painter, button, _LAMMER, button.width() / 2)
        _write_amount(painter, button, pile.lammer, unit * 0.32)


def _write_amount(painter: QPainter, rect: QRectF, amount: Decimal, size: float) -> None:
    text = format_amount(amount)
    write(painter, rect, text, fitted_font(text, size, rect.width() * 0.8), theme.INK)


def _describe(pile: Pile) -> str:
    """For a screen reader. It names each chip, as the sum may be what the learner is to find."""
    chips = [format_amount(chip) for stack in pile.chips for chip in stack]
    if chips:
        return tr("{label}: chips of {values}.", label=pile.label, values=listed(chips))
    things = listed(map(card_name, pile.cards)) or format_amount(pile.lammer or ZERO)
    return stated(pile.label, things)
