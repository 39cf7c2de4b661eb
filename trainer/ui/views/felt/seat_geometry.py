"""Where things lie on a felt with seats, seen from either side."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.engine.bets import offered_bets
from trainer.engine.chips import rack_of
from trainer.engine.house import HouseRules
from trainer.engine.seats import MAIN_ROWS, SEATS, SeatBet
from trainer.engine.sides import Side
from trainer.ui.kit.painting import grown
from trainer.ui.views.chip_art import stack_rect
from trainer.ui.views.felt import parts
from trainer.ui.views.felt.card_art import ASPECT
from trainer.ui.views.felt.geometry import Geometry
from trainer.ui.views.felt.layouts import FeltLayout
from trainer.ui.views.felt.table_art import tag_width

SMALLEST = QSizeF(720, 296)
"""A smaller felt is a shrunken picture of one this size."""

_MARGIN = 12
_LOWEST_STRIP = 82
_WIDEST = 2.3
"""Times the height. On a wider felt the table keeps to the middle."""


class SeatGeometry(Geometry):
    """The rows of bets are arcs about one centre, which lies far behind the dealer.

    It is worked out from the dealer's side. For a bettor, `_seen` turns it half round.
    """

    def __init__(
        self,
        area: QRectF,
        house: HouseRules,
        layout: FeltLayout,
        *,
        mirrored: bool,
        strip: bool,
        burned: int = 0,
    ) -> None:
        """With `strip`, room is kept along the dealer's edge for the rack or a pad."""
        fit = min(area.width() / SMALLEST.width(), area.height() / SMALLEST.height())
        self.scale = min(max(fit, 0.1), 1)
        super().__init__(
            QRectF(QPointF(), area.size() / self.scale), 2, mirrored=mirrored, burned=burned
        )
        self.house, self.layout = house, layout
        height = self.area.height()
        self._width = min(self.area.width(), height * _WIDEST)
        self.rows = len(MAIN_ROWS) + (len(offered_bets(house)) > len(MAIN_ROWS))
        self.text = max(11, round(height * 0.025))
        """The size of small lettering."""
        self.zoom = max(1.0, height / 620)
        """How much larger than usual a button on this felt is."""
        # A bettor has no use for the rack, which is far away and so can be low.
        deep = max(_LOWEST_STRIP, height * 0.16) if mirrored else height * 0.1
        self._place_rows(*self._place_dealers_end(deep * strip))

    def _place_dealers_end(self, deep: float) -> tuple[float, float]:
        """The rack, the boxes and the cards. Returns the top of the hands and of the panels."""
        height, width, inside = self.area.height(), self._width, grown(self.area, -_MARGIN)
        strip = QRectF(inside.left(), inside.bottom() - deep, inside.width(), deep)
        rack = self._centred(width * 0.48, strip.top() + deep * 0.06, deep * 0.94)
        # The boxes' room is always kept, since the panels beside them rise as high.
        box = max(28, height * 0.058) if deep or self.house.marks_commission else 0
        if self.layout.by_hand and not self.house.marks_commission:
            box /= 3
        boxes = self._centred(width * 0.48, strip.top() - box, box)
        self.card_width = round(min(height * (0.21 if deep else 0.24) / ASPECT, width * 0.08))
        self.plate_height = max(20, round(height * 0.048))
        tall = self.plate_height + 4 + self.card_width * ASPECT
        hands = self._centred(width, boxes.top() - 5 - tall, tall)
        self._plate_top = round(self._seen(hands).top())
        self._card_middle = self._seen(hands).bottom() - self.card_width * ASPECT / 2

        top = hands.bottom() - self.card_width * (ASPECT - 1) / 2 + 4  # Under the third cards.
        if not deep:
            top = min(top, inside.bottom() - height * 0.28)
        panel = QSizeF(min(rack.left() - inside.left() - 10, width * 0.26), inside.bottom() - top)
        left = QRectF(QPointF(rack.left() - 10 - panel.width(), top), panel)
        right = QRectF(QPointF(rack.right() + 10, top), panel)
        shoe = QRectF(0, 0, width * 0.115, width * 0.06)
        shoe.moveBottomLeft(inside.bottomLeft())
        discards = QRectF(0, 0, shoe.height(), shoe.height())
        discards.moveBottomRight(inside.bottomRight())
        if self.layout.by_hand and self.layout.rack:  # The tray has their corner.
            discards.moveLeft(shoe.right() + 8)
            discards.setRight(min(rack.left() - 8, discards.left() + shoe.width()))
        self.strip, self.rack, self.boxes = map(self._seen, (strip, rack, boxes))
        self.left_panel, self.right_panel = self._seen(left), self._seen(right)
        self._shoe, self._discards = self._seen(shoe), self._seen(discards)
        return hands.top(), top

    def _place_rows(self, hands_top: float, panels_top: float) -> None:
        height, width, top = self.area.height(), self._width, _MARGIN + self.text * 1.7
        spare = 0.65 if self.layout.by_hand else 0.3  # By hand, the side bets' names need room too.
        self.band = min((hands_top - 2 - top) / (self.rows + spare), width * 0.066)
        """The distance from one row to the next."""
        self.chip = round(min(self.band * 0.9, width * 0.048))
        self.tallest = self.band * 1.25
        # The end seats' innermost bets, and their names, stay clear of the third cards and panels.
        clear = panels_top - top - self.band * (self.rows - 0.2) - self.text * 1.4
        clear = min(clear, hands_top + height * 0.22 - top - self.band * self.rows)
        half, drop = width * 0.44, max(min(height * 0.2, clear), 1)
        self._radius = (half**2 + drop**2) / (2 * drop)
        self._reach = math.asin(half / self._radius)
        """The angle from the middle seat to either end seat."""
        self._hub = QPointF(self.area.center().x(), top + self.band / 2 + self._radius)

    # What every felt has

    @property
    def shoe(self) -> QRectF:
        return self._shoe

    @property
    def discards(self) -> QRectF:
        return self._discards

    @property
    def cut_card(self) -> QRectF:
        """Beside the shoe, towards the seats."""
        shoe = self._seen(self._shoe)
        size = QSizeF(ASPECT, 1) * shoe.height() * 0.6
        return self._seen(QRectF(shoe.topLeft() - QPointF(0, size.height() + 5), size))

    @property
    def dealer(self) -> QPointF:
        return self.rack.center()

    def plate(self, hand: int) -> QRectF:
        cards = self.card_rect(hand, 0).united(self.card_rect(hand, 1))
        return QRectF(cards.left(), self._plate_top, cards.width(), self.plate_height)

    def verdict(self, hand: int) -> QRectF:
        """Across the foot of the cards, since the plate lies close above them."""
        rect = super().verdict(hand)
        rect.moveBottom(self.card_rect(hand, 0).bottom() + 4)
        return rect

    # The seats

    def circle(self, row: float) -> QRectF:
        """The whole circle of which a row is an arc."""
        hub = self._seen_point(self._hub)
        return grown(QRectF(hub, hub), self._radius - row * self.band)

    def angle(self, place: float) -> float:
        """Of a seat, by its place among the seats. The dealer's right is positive."""
        return self._reach * (1 - 2 * place / (len(SEATS) - 1))

    def point(self, place: float, row: float) -> QPointF:
        angle, radius = self.angle(place), self._radius - row * self.band
        return self._seen_point(self._hub + QPointF(math.sin(angle), -math.cos(angle)) * radius)

    def owner(self, seat: int) -> QPointF:
        """Where a seat's chips come from and go back to."""
        return self.point(SEATS.index(seat), -1.2)

    def number(self, place: int) -> QPointF:
        """A seat's number lies outside the rows, and aside from the stack that rises there."""
        spot, outside = self.point(place, 0), self.point(place, -0.5 - self.text * 0.85 / self.band)
        if not self.mirrored:  # Stacks rise away from it.
            return outside
        aside = max(abs(outside.x() - spot.x()), self.chip * 0.5 + self.text * 0.8)
        # Towards the middle, away from the signs in the corners, except at the two ends.
        way = 1 if place in (0, len(SEATS) - 1) else -1
        x = spot.x() + way * math.copysign(aside, self.angle(place))
        reach = self._radius + self.band / 2 + self.text * 0.85
        return QPointF(x, self._hub.y() - math.sqrt(reach**2 - (x - self._hub.x()) ** 2))

    def foot(self, bet: SeatBet, *, paid: bool = False) -> QPointF:
        """Where a bet stands, or its winnings beside it, on the side nearer the middle."""
        spot = self.point(SEATS.index(bet.seat), bet.row) + QPointF(0, self.chip * 0.14)
        way = -1 if spot.x() > self._hub.x() + 1 else 1
        return spot + QPointF(way * self.chip * 1.06, -self.chip * 0.1) * paid

    def stack(self, bet: SeatBet) -> QRectF:
        return stack_rect(self.foot(bet), self.chip, len(bet.chips), self.tallest)

    def tag(self, bet: SeatBet, text: str) -> QRectF:
        """A label over a stack, moved aside if it would cover the seat's number."""
        height, number = self.text * 1.8, self.number(SEATS.index(bet.seat))
        tag = QRectF(0, 0, tag_width(text, height), height)
        if bet.seat == self.layout.own_seat:
            # Each of these stacks has one, which above it would hide the bet in the next row.
            beside = QPointF(self.chip * 0.6 + tag.width() / 2, self.chip * 0.3)
            tag.moveCenter(self.foot(bet) - beside)
            return tag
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
        boxes = self._seen(self.boxes)
        width = boxes.width() / len(SEATS)
        left = boxes.right() - width * (SEATS.index(seat) + 1)
        return self._seen(QRectF(left + 1, boxes.top(), width - 2, boxes.height()))

    # The dealer's end

    @property
    def tray(self) -> QRectF:
        """Where chips are counted out. A bettor sees them come straight from the rack."""
        if not self.layout.by_hand:
            return self.right_panel if self.mirrored else self.rack
        # It shows a chosen stack close up, so it takes all the room that the seats and cards leave.
        tray = QRectF(self.right_panel)
        tray.setLeft(max(tray.left(), self.card_rect(0, 2).right() + 8))
        tray.setTop(
            min(tray.top(), self.point(0, self.rows - 1).y() + self.band * 0.6 + self.text * 2)
        )
        return tray

    def lens(self, *, over_cards: bool) -> QRectF:
        """The large close-up in the middle of the table."""
        bottom = self.strip.top() - 20 if over_cards else self._plate_top - 8
        return self._centred(self.rack.width() * 1.1, _MARGIN + 4, bottom - _MARGIN - 4)

    def house_sign(self, *, left: bool) -> QRectF:
        size = QSizeF(13, 4.4) * min(self.text, self.area.width() / 76)
        x = _MARGIN if left else self.area.right() - _MARGIN - size.width()
        return self._seen(QRectF(QPointF(x, _MARGIN), size))

    def rect_of(self, part: parts.Part) -> QRectF:
        match part:
            case parts.ShoePart():
                return self.shoe
            case parts.DiscardsPart():
                return self.discards
            case parts.TrayPart():
                return self.tray
            case parts.HandPart(side):
                hand = list(Side).index(side)
                return self.plate(hand) | self.card_rect(hand, 0) | self.card_rect(hand, 2)
            case parts.StackPart(bet):
                return self.stack(bet)
            case parts.SpotPart(seat, row):
                spot = self.point(SEATS.index(seat), row)
                return grown(QRectF(spot, spot), self.band / 2)
            case parts.CommissionPart(seat):
                return self.box(seat)
            case parts.RackPart(value):
                inside, values = grown(self.rack, -4), rack_of(self.house)
                width = inside.width() / len(values)
                left = inside.left() + values.index(value) * width
                return QRectF(left, inside.top(), width, inside.height())

    def _centred(self, width: float, top: float, height: float) -> QRectF:
        return QRectF(self.area.center().x() - width / 2, top, width, height)

    def _seen_point(self, point: QPointF) -> QPointF:
        return point if self.mirrored else self.area.bottomRight() - point

    def _seen(self, rect: QRectF) -> QRectF:
        corners = map(self._seen_point, (rect.topLeft(), rect.bottomRight()))
        return QRectF(*corners).normalized()
