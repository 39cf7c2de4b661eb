"""Clicking the things on a table with seats, and dragging one to another."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from trainer.engine.cards import Card
from trainer.engine.chips import rack_of
from trainer.engine.seats import SEATS
from trainer.engine.sides import Side
from trainer.ui.kit import theme
from trainer.ui.kit.painting import grown, outline
from trainer.ui.views.felt import parts
from trainer.ui.views.felt.animation import Animation, MovingChips
from trainer.ui.views.felt.card_art import SHADOW, draw_card
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.parts import Part


class Pointer(QObject):
    """Tells what the mouse did on a felt. It rings whatever is under it, due or not."""

    clicked = Signal(object)
    right_clicked = Signal(object)
    dropped = Signal(object, object)
    """The part that was dragged, and the other part that it was let go on."""

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt = felt
        self._held: Part | None = None
        self._pressed_at = QPointF()
        self._carried: MovingChips | _CarriedCards | None = None
        self._ring: _Ring | None = None
        felt.setMouseTracking(True)
        felt.installEventFilter(self)

    def part_at(self, point: QPointF) -> Part | None:
        if self._felt.spread.table is None:
            return None
        places = self._felt.seat_places
        point = point / places.scale
        under = (part for part in self._parts(point) if places.rect_of(part).contains(point))
        return next(under, None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Leave, QEvent.Type.Hide):
            self._show_ring(None)
        elif isinstance(event, QMouseEvent):
            if kind is QEvent.Type.MouseMove:
                self._move(event.position())
            elif kind is QEvent.Type.MouseButtonRelease:
                self._release(event)
            else:
                return self._press(event)
        return False

    def _parts(self, near: QPointF) -> Iterator[Part]:
        """The uppermost first. Of two stacks that touch, that is the one whose middle is nearer."""
        table, places = self._felt.spread.table, self._felt.seat_places
        bets = table.bets if table else ()
        nearest = sorted(
            bets, key=lambda bet: (places.stack(bet).center() - near).manhattanLength()
        )
        yield from map(parts.StackPart, nearest)
        yield from map(parts.HandPart, Side)
        yield from (parts.ShoePart(), parts.DiscardsPart())
        if places.layout.by_hand:
            yield parts.TrayPart()
        if places.layout.rack:
            yield from map(parts.RackPart, rack_of(places.house))
        if places.house.marks_commission:
            yield from map(parts.CommissionPart, SEATS)
        yield from (parts.SpotPart(seat, row) for seat in SEATS for row in range(places.rows))

    def _press(self, event: QMouseEvent) -> bool:
        part = self.part_at(event.position())
        if event.button() is Qt.MouseButton.LeftButton:
            self._held, self._pressed_at = part, event.position()
        elif event.button() is Qt.MouseButton.RightButton and part and not self._held:
            self.right_clicked.emit(part)
        return part is not None

    def _move(self, point: QPointF) -> None:
        self._show_ring(self.part_at(point))
        far = (point - self._pressed_at).manhattanLength() > QApplication.startDragDistance()
        if self._held and far and not self._carried:
            self._carried = self._pick_up(self._held)
        if self._carried:
            self._carried.start = point
            self._felt.layer.remove(self._carried)  # So that it lies over the ring.
            self._felt.layer.draw(self._carried)

    def _release(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        held, target = self._held, self.part_at(event.position())
        self._felt.layer.remove(self._carried)
        self._held = self._carried = None
        self._show_ring(None)
        if held and target == held:
            self.clicked.emit(held)
        elif held and target:
            self.dropped.emit(held, target)

    def _pick_up(self, part: Part) -> "MovingChips | _CarriedCards | None":
        spread, places = self._felt.spread, self._felt.seat_places
        chips: Sequence[Decimal] = ()
        match part:
            case parts.ShoePart():
                return _CarriedCards((None,), places.card_width)
            case parts.HandPart(side):
                cards = spread.hands[list(Side).index(side)].cards
                return _CarriedCards(cards, places.card_width) if cards else None
            case parts.StackPart(bet):
                chips = bet.chips
            case parts.RackPart(value):
                chips = (value,)
            case parts.TrayPart():
                chips = sorted(spread.marks.tray, reverse=True)
        return MovingChips(chips, places.chip, QPointF(), QPointF()) if chips else None

    def _show_ring(self, part: Part | None) -> None:
        places = self._felt.seat_places if part else None
        # An empty circle is of use only to the bettor who sits there.
        if places and isinstance(part, parts.SpotPart) and part.seat != places.layout.own_seat:
            part = None
        rect = places.rect_of(part) if places and part else None
        if rect != (self._ring and self._ring.rect):
            self._felt.layer.remove(self._ring)
            self._ring = _Ring(rect) if rect else None
            if self._ring:
                self._felt.layer.draw(self._ring)


class _Ring(Animation):
    """Shows what a click would act on."""

    def __init__(self, rect: QRectF) -> None:
        self.rect = rect

    def bounds(self) -> QRectF:
        return grown(self.rect, 4)

    def paint(self, painter: QPainter) -> None:
        outline(painter, grown(self.rect, 2), theme.faded(theme.WHITE, 0.7), 9, 2)


class _CarriedCards(Animation):
    """Cards under the pointer, in a narrow fan."""

    def __init__(self, cards: Sequence[Card | None], width: int) -> None:
        self._cards, self._width, self.start = cards, width, QPointF()

    def bounds(self) -> QRectF:
        reach = self._width * (0.7 + 0.25 * len(self._cards)) + SHADOW
        return grown(QRectF(self.start, self.start), reach)

    def paint(self, painter: QPainter) -> None:
        for place, card in enumerate(self._cards):
            draw_card(painter, card, self.start + QPointF(place * self._width / 4, 0), self._width)
