"""Where everything lies on the seated table, for any size of felt."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.engine.bets import offered_bets
from trainer.engine.house import HouseRules
from trainer.engine.seats import MAIN_ROWS, SEATS, SeatBet
from trainer.engine.sides import Side
from trainer.ui.kit import theme
from trainer.ui.kit.painting import grown
from trainer.ui.views.chip_art import stack_rect
from trainer.ui.views.felt.card_art import ASPECT
from trainer.ui.views.felt.table_art import tag_width

_MARGIN = 14
_LOWEST_STRIP = 94
_WIDEST = 2.3
"""Times the height. On a wider felt the table keeps to the middle."""


class SeatGeometry:
    """The rows of bets are arcs about one centre, which lies far behind the dealer."""

    def __init__(self, size: QSizeF, house: HouseRules, *, strip: bool) -> None:
        """With `strip`, room is kept along the dealer's edge for the rack or a pad."""
        self.whole = QRectF(QPointF(), size)
        height, width = size.height(), min(size.width(), size.height() * _WIDEST)
        self._middle = size.width() / 2
        self.rows = len(MAIN_ROWS) + (len(offered_bets(house)) > len(MAIN_ROWS))
        self.text = max(theme.px(11), round(height * 0.025))
        """The size of small lettering."""
        self.zoom = max(1.0, height / 620)
        """How much larger than usual a button on this felt is."""

        inside = self.whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        deep = max(_LOWEST_STRIP, height * 0.17) if strip else 0
        self.strip = QRectF(inside.left(), inside.bottom() - deep, inside.width(), deep)
        self.rack = self._centred(width * 0.48, self.strip.top() + deep * 0.06, deep * 0.94)
        panel = QSizeF(self.rack.left() - inside.left() - 10, max(deep + 42, height * 0.28))
        panel.setWidth(min(panel.width(), width * 0.26))
        top = inside.bottom() - panel.height()
        self.left_panel = QRectF(QPointF(self.rack.left() - 10 - panel.width(), top), panel)
        self.right_panel = QRectF(QPointF(self.rack.right() + 10, top), panel)
        shoe = QSizeF(width * 0.115, width * 0.06)
        self.shoe = QRectF(QPointF(inside.left(), inside.bottom() - shoe.height()), shoe)

        box = max(32, height * 0.064) if house.marks_commission else 0
        self.boxes = self._centred(width * 0.48, self.strip.top() - box, box)
        self.card_width = round(min(height * (0.15 if strip else 0.21) / ASPECT, width * 0.063))
        self._cards_y = self.boxes.top() - 7 - self.card_width * ASPECT / 2
        self._plate_height = max(20, height * 0.048)
        self._plates_top = self._cards_y - self.card_width * ASPECT / 2 - 6 - self._plate_height

        top = _MARGIN + self.text * 1.7
        self.band = (self._plates_top - 4 - top) / (self.rows + 0.5)
        """The distance from one row to the next."""
        self.band = min(self.band, width * 0.066)
        self.chip = round(min(self.band * 0.86, width * 0.048))
        self.tallest = self.band * 1.25
        # The end seats' innermost bets, and their names, stay clear of the panels.
        clear = self.left_panel.top() - top - self.band * (self.rows - 0.2) - self.text * 1.4
        half, drop = width * 0.425, max(min(height * 0.235, clear), 1)
        self._radius = (half**2 + drop**2) / (2 * drop)
        self.reach = math.asin(half / self._radius)
        """The angle from the middle seat to either end seat."""
        self.centre = QPointF(self._middle, top + self.band / 2 + self._radius)

    def radius(self, row: float) -> float:
        return self._radius - row * self.band

    def angle(self, place: float) -> float:
        """Of a seat, by its place among the seats. The dealer's right is positive."""
        return self.reach * (1 - 2 * place / (len(SEATS) - 1))

    def point(self, place: float, row: float) -> QPointF:
        angle = self.angle(place)
        return self.centre + QPointF(math.sin(angle), -math.cos(angle)) * self.radius(row)

    def number(self, place: int) -> QPointF:
        """A seat's number lies outside the rows, and aside from the stack that rises there."""
        spot = self.point(place, 0)
        outside = self.point(place, -0.5 - self.text * 0.85 / self.band)
        aside = max(abs(outside.x() - spot.x()), self.chip * 0.5 + self.text * 0.8)
        # Towards the middle, away from the signs in the corners, except at the two ends.
        way = 1 if place in (0, len(SEATS) - 1) else -1
        x = spot.x() + way * math.copysign(aside, self.angle(place))
        reach = self.radius(-0.5) + self.text * 0.85
        return QPointF(x, self.centre.y() - math.sqrt(reach**2 - (x - self._middle) ** 2))

    def foot(self, bet: SeatBet, *, paid: bool = False) -> QPointF:
        """Where a bet stands, or its winnings beside it, on the side nearer the middle."""
        place = SEATS.index(bet.seat)
        spot = self.point(place, bet.row) + QPointF(0, self.chip * 0.14)
        way = -1 if place < len(SEATS) // 2 else 1
        return spot + QPointF(way * self.chip * 1.06, -self.chip * 0.1) * paid

    def stack(self, bet: SeatBet) -> QRectF:
        return stack_rect(self.foot(bet), self.chip, len(bet.chips), self.tallest)

    def tag(self, bet: SeatBet, text: str) -> QRectF:
        """A label over a stack, moved aside if it would cover the seat's number."""
        height, number = self.text * 1.8, self.number(SEATS.index(bet.seat))
        tag = QRectF(0, 0, tag_width(text, height), height)
        x, y = self.foot(bet).x(), max(self.stack(bet).top() - self.text * 0.5, self.text * 1.5)
        tag.moveCenter(QPointF(x, y))
        if grown(tag, self.text * 0.7).contains(number):
            aside = math.copysign(tag.width() / 2 + self.text * 0.7, x - number.x())
            tag.moveCenter(QPointF(number.x() + aside, y))
        return tag

    def name_tag(self, bet: SeatBet) -> QPointF:
        """The middle of the label that says which side bet a stack is on."""
        return self.foot(bet) + QPointF(0, self.chip * 0.3 + self.text * 0.75)

    def box(self, seat: int) -> QRectF:
        width = self.boxes.width() / len(SEATS)
        left = self.boxes.right() - width * (SEATS.index(seat) + 1)
        return QRectF(left + 1, self.boxes.top(), width - 2, self.boxes.height())

    def plate(self, side: Side) -> QRectF:
        plate = QRectF(0, self._plates_top, self.card_width * 2.1, self._plate_height)
        plate.moveLeft(self._hand_x(side) - plate.width() / 2)
        return plate

    def card(self, side: Side, index: int) -> QPointF:
        """A third card lies sideways, on the outer side of its hand."""
        across = (-0.54, 0.54, self._way(side) * (1.14 + ASPECT / 2))[index]
        return QPointF(self._hand_x(side) + across * self.card_width, self._cards_y)

    def lens(self, *, over_cards: bool) -> QRectF:
        """The large close-up in the middle of the table."""
        bottom = self.strip.top() - 10 if over_cards else self._plates_top - 10
        return self._centred(self.rack.width() * 1.1, _MARGIN + 4, bottom - _MARGIN - 4)

    def sign(self, *, left: bool) -> QRectF:
        size = QSizeF(13, 4.4) * min(self.text, self.whole.width() / 76)
        x = _MARGIN if left else self.whole.right() - _MARGIN - size.width()
        return QRectF(QPointF(x, _MARGIN), size)

    def _way(self, side: Side) -> int:
        return 1 if side is Side.PLAYER else -1

    def _hand_x(self, side: Side) -> float:
        return self._middle + self._way(side) * self.card_width * 1.42

    def _centred(self, width: float, top: float, height: float) -> QRectF:
        return QRectF(self._middle - width / 2, top, width, height)
