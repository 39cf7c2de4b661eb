"""Where things lie on a felt of a given size."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.ui.kit.painting import centred_on
from trainer.ui.views.felt.card_art import ASPECT

RAIL = 6
"""The width of the wooden edge, in pixels."""

# In card widths.
_GAP = 0.1
_HAND = 2 + ASPECT + 2 * _GAP
_BETWEEN_HANDS = 0.3
_MARGIN = 0.22
_PLATE_HEIGHT = 0.35
_UNDER_PLATE = 0.34
_UNDER_CARDS = 0.42
_WIDEST_CARD = 200
_NARROWEST_SIGN = 76
_FAN = 0.3
_MOST_FANNED = 2


class Geometry:
    """Hands side by side, each under its name plate, with third cards on the outside.

    `mirrored` is the dealer's view, in which everything changes sides.
    """

    scale = 1.0
    """What all of this is multiplied by when it is painted."""

    def __init__(self, area: QRectF, hands: int, *, mirrored: bool, burned: int = 0) -> None:
        self.area, self._burned = area, burned
        self._hands, self.mirrored = hands, mirrored
        across = hands * _HAND + (hands - 1) * _BETWEEN_HANDS + 2 * _MARGIN
        down = _MARGIN + _PLATE_HEIGHT + _UNDER_PLATE + ASPECT + _UNDER_CARDS
        height = area.height() - RAIL  # Or on a low felt the sums would lie on the rail.
        self.card_width = width = max(
            20, int(min((area.width() - 2 * RAIL) / across, height / down, _WIDEST_CARD))
        )
        spare = height - down * width
        self.plate_height = max(24, round(_PLATE_HEIGHT * width))
        slack = min(spare * 0.3, width * 0.2)
        self._plate_top = round(area.top() + _MARGIN * width + (spare - slack) * 0.5)
        self._card_middle = (
            self._plate_top + (_PLATE_HEIGHT + _UNDER_PLATE + ASPECT / 2) * width + slack
        )

    @property
    def shoe(self) -> QRectF:
        return self._corner(1.2, right=not self.mirrored)

    @property
    def discards(self) -> QRectF:
        """The holder for the burned cards and those of past coups, across from the shoe."""
        return self._corner(0.56, right=self.mirrored)

    @property
    def sign(self) -> QRectF:
        return self._corner(
            max(0.9, _NARROWEST_SIGN / self.card_width), right=self.mirrored, after=0.62
        )

    @property
    def cut_card(self) -> QRectF:
        """Beside the shoe, on the side of the hands."""
        rect = self._corner(0.32, right=not self.mirrored, after=1.24)
        trim = (rect.height() - rect.width() * ASPECT) / 2
        return rect.adjusted(0, trim, 0, -trim)

    @property
    def dealer(self) -> QPointF:
        """Where losing chips go and payouts come from."""
        return QPointF(self.area.center().x(), self.area.top() + 0.3 * self.card_width)

    @property
    def middle(self) -> QRectF:
        """The band in which the cards lie."""
        height = ASPECT * self.card_width
        return QRectF(self.area.left(), self._card_middle - height / 2, self.area.width(), height)

    def plate(self, hand: int) -> QRectF:
        middle = (self.centre(hand, 0).x() + self.centre(hand, 1).x()) / 2
        width = round(min(4.3 * self.plate_height, 2.3 * self.card_width))
        return QRectF(round(middle - width / 2), self._plate_top, width, self.plate_height)

    def verdict(self, hand: int) -> QRectF:
        plate = self.plate(hand)
        height = max(16, 0.22 * self.card_width)
        middle = (plate.bottom() + self.card_rect(hand, 0).top()) / 2 + 1
        return QRectF(plate.center().x() - 2 * height, middle - height / 2, 4 * height, height)

    def under(self, hand: int) -> QRectF:
        """The line below a hand's first two cards."""
        cards = self.card_rect(hand, 0).united(self.card_rect(hand, 1))
        return QRectF(cards.left(), cards.bottom() + 2, cards.width(), 0.36 * self.card_width)

    def faces_left(self, hand: int) -> bool:
        """Whether the hand's third card, and its free space, are on its left."""
        return self._seat(hand) < self._hands - 1

    def is_sideways(self, pile: int, index: int) -> bool:
        return pile < self._hands and index >= 2

    def centre(self, pile: int, index: int) -> QPointF:
        if pile == self._hands:
            # The first lies apart, and the rest in a fan that can be counted.
            offset = _burn_offset(index) - _burn_offset(self._burned - 1) / 2
            return QPointF(self.area.center().x() + offset * self.card_width, self._card_middle)
        seat, third_first = self._seat(pile), self.faces_left(pile)
        if index >= 2:
            # Cards past the third, which only a misdeal gives, are fanned outwards.
            inset = ASPECT / 2 - _FAN * min(index - 2, _MOST_FANNED)
            offset = inset if third_first else _HAND - inset
        else:
            offset = (ASPECT + _GAP) * third_first + 0.5 + index * (1 + _GAP)
        return QPointF(self._left(seat) + offset * self.card_width, self._card_middle)

    def card_rect(self, pile: int, index: int) -> QRectF:
        size = QSizeF(1, ASPECT) * self.card_width
        size = size.transposed() if self.is_sideways(pile, index) else size
        return centred_on(self.centre(pile, index), size)

    def _seat(self, hand: int) -> int:
        return self._hands - 1 - hand if self.mirrored else hand

    def _corner(self, width: float, *, right: bool, after: float = 0) -> QRectF:
        """A place along the top edge, `after` card widths in from one corner."""
        unit, inset = self.card_width, 8 + self.card_width // 12
        start = inset + round(after * unit)
        rect = QRectF(start, inset, round(width * unit), round(0.58 * unit))
        if right:
            rect.moveRight(self.area.right() - start)
        return rect

    def _left(self, seat: int) -> float:
        pitch = _HAND + _BETWEEN_HANDS
        offset = seat * pitch - (self._hands * pitch - _BETWEEN_HANDS) / 2
        return self.area.center().x() + offset * self.card_width


def _burn_offset(index: int) -> float:
    return 0.94 + 0.26 * index if index > 0 else 0
