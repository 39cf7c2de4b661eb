"""Painting a table with seats: what is printed on it, and the chips that stand there."""

import math
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.controllers.spread import SeatMarks, Tag
from trainer.engine.bets import find_bet
from trainer.engine.chips import rack_of, stack_for
from trainer.engine.money import format_amount
from trainer.engine.seats import MAIN_ROWS, SEATS, SeatBet, SeatedTable
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.text.payouts import limit_lines, sign_lines
from trainer.text.procedure import name_seat_bet
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import draw_key_cap
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    centred_on,
    fill,
    fitted_font,
    grown,
    outline,
    saved,
    write,
)
from trainer.ui.views.chip_art import amount_size, draw_amount, draw_stack, stack_rect
from trainer.ui.views.felt import piles
from trainer.ui.views.felt.parts import RackPart
from trainer.ui.views.felt.pieces import Piece, piece
from trainer.ui.views.felt.seat_geometry import SeatGeometry
from trainer.ui.views.felt.table_art import draw_sign, draw_tag, tag_width

_BANDS = tuple(map(QColor, ("#1B56A8", "#8F3339", "#14733F", "#4A4468")))
_END_OF_BAND = 0.12
"""How far a band runs past the last seat, in seats."""


def draw_print(painter: QPainter, places: SeatGeometry, marks: SeatMarks) -> None:
    """All that stays the same from coup to coup."""
    house, layout = places.house, places.layout
    painter.setOpacity(0.25 if marks.faint else 1)
    names = [*(find_bet(bet).name for bet in MAIN_ROWS), tr("Side bets")]
    for row in range(places.rows):
        _draw_band(painter, places, row, names[row].upper())
    font = theme.fixed_font(round(places.text * 1.3), bold=True)
    for place, seat in enumerate(SEATS):
        if seat == layout.own_seat:
            _draw_seat_tag(painter, places, seat, Tag(tr("You")))
        else:
            centre = places.number(place)
            write(painter, QRectF(centre, centre), str(seat), font, theme.FELT_TEXT)
    painter.setOpacity(1)
    draw_sign(painter, places.house_sign(left=True), limit_lines(house))
    draw_sign(painter, places.house_sign(left=False), sign_lines(house))
    for hand, index in product(range(2), repeat=2) if layout.by_hand else ():
        # So that an empty hand is something to click, or to drop a card on.
        outline(
            painter, grown(places.card_rect(hand, index), -2), theme.faded(theme.FELT_TEXT, 0.3), 6
        )
    if layout.rack:
        draw_rack(painter, places)
    if house.marks_commission and not marks.faint:
        font = theme.fixed_font(places.text)
        for seat in SEATS:
            outline(painter, box := places.box(seat), theme.faded(theme.ACCENT, 0.6), 4)
            corner = QRectF(box.left() + 4, box.top() + 1, box.width(), places.text * 1.2)
            write(painter, corner, str(seat), font, theme.FELT_TEXT, LEFT)
        beside = places.boxes.translated(-places.boxes.width() - 14, 0)
        write(painter, beside, tr("Commission"), font, theme.FELT_TEXT, RIGHT)


def draw_rack(
    painter: QPainter, places: SeatGeometry, keys: Sequence[str] = (), *, markers: bool = False
) -> None:
    fill(painter, places.rack, theme.INK, 10)
    outline(painter, places.rack, theme.faded(theme.ACCENT, 0.55), 10)
    cap = places.text * 1.4 * bool(keys)
    for place, value in enumerate(rack_of(places.house)):
        slot = places.rect_of(RackPart(value))
        width = min(slot.width() * 0.76, (slot.height() - cap) / 1.1)
        centre = QPointF(slot.center().x(), slot.top() + (slot.height() - cap) / 2)
        if markers:
            piles.draw_marker(painter, centre, width * 0.92, value)
        else:
            foot = centre + QPointF(0, width * 0.24)
            draw_stack(painter, foot, width, [value] * 4, labelled=True)
        if keys:
            # In words: a bare digit under a chip reads as the chip's value.
            line = QRectF(slot.left(), slot.bottom() - cap, slot.width(), cap)
            name = tr("Key {key}", key=keys[place])
            font = fitted_font(name, places.text, line.width(), bold=False)
            write(painter, line, name, font, theme.FELT_TEXT)


def chip_pieces(
    places: SeatGeometry, table: SeatedTable, marks: SeatMarks, on_their_way: Collection[object]
) -> Iterator[Piece]:
    """`on_their_way` is what has not landed yet, named as `seat_motion.slides` names it."""
    if places.layout.by_hand:
        yield from _keys_and_tray(places, table, marks)
    if marks.faint:
        return
    for seat, owed in table.owed.items():
        if marks.owed_hidden or (owed and ("owed", seat) not in on_their_way):
            shown = None if marks.owed_hidden else owed
            yield piece(box := places.box(seat), _draw_owed, box, shown, places.text - 1)
    if marks.lit_box:
        yield piece(box := grown(places.box(marks.lit_box), 1), outline, box, theme.ACCENT, 5, 3)

    def stack(foot: QPointF, chips: Sequence[Decimal]) -> Piece:
        bounds = stack_rect(foot, places.chip, len(chips), places.tallest)
        return piece(bounds, draw_stack, foot, places.chip, chips, tallest=places.tallest)

    feet = {bet: places.foot(bet) for bet in table.bets if bet not in on_their_way}
    bets = sorted(feet, key=lambda bet: feet[bet].y())
    for bet in bets:
        if bet.id == marks.lit:
            middle, radius = feet[bet] - QPointF(0, places.chip * 0.14), places.chip * 0.72 + 1.5
            ring = grown(QRectF(middle, middle), radius)
            yield piece(ring, outline, ring, theme.ACCENT, radius, 3)
        if bet in table.paid and ("paid", bet) not in on_their_way:
            yield stack(places.foot(bet, paid=True), stack_for(table.paid[bet], table.house))
        yield stack(feet[bet], bet.chips)
    yield from _labels(places, bets, marks)


def _keys_and_tray(places: SeatGeometry, table: SeatedTable, marks: SeatMarks) -> Iterator[Piece]:
    for hand, side in enumerate(Side):
        plate, key = places.plate(hand), Winner(side).letter
        yield piece(plate, draw_key_cap, plate.right() - 8, plate.center().y(), key, theme.WHITE)
    if places.layout.rack:
        chosen = next((bet for bet in table.bets if bet.id == marks.lit), None)
        yield piece(places.tray, _draw_tray, places, chosen, marks.tray, bool(marks.cut))


def _draw_tray(
    painter: QPainter,
    places: SeatGeometry,
    chosen: SeatBet | None,
    counted: Sequence[Decimal],
    is_cut: bool,
) -> None:
    """The chosen stack close up, or the chips counted out. Here, one cut down hides no bet."""
    if chosen and (is_cut or not counted):
        heading = name_seat_bet(chosen.seat, chosen.bet)
        room = piles.draw_panel(painter, places.tray, heading, places.text)
        (piles.draw_cut_down if is_cut else piles.draw_whole_stack)(painter, room, chosen.chips)
    else:
        heading = tr("Counted out") if counted else tr("Count chips out here")
        room = piles.draw_panel(painter, places.tray, heading, places.text)
        piles.draw_cut_down(painter, room, counted)


def _labels(places: SeatGeometry, bets: Sequence[SeatBet], marks: SeatMarks) -> Iterator[Piece]:
    for bet in bets:
        if bet.bet not in MAIN_ROWS:
            name, size = find_bet(bet.bet).name, places.text - 1
            rect = centred_on(places.name_tag(bet), amount_size(name, size))
            yield piece(rect, draw_amount, rect.center(), name, size)
        if tag := marks.tags.get(bet.id):
            rect = places.tag(bet, tag.text)
            yield piece(rect, draw_tag, rect.center(), rect.height(), tag.text, warning=tag.warning)
    for seat, tag in marks.seat_tags.items():
        yield piece(places.area, _draw_seat_tag, places, seat, tag)
    for bet in bets:
        if bet.id == marks.cut and not places.layout.by_hand:
            yield piece(places.area, _draw_cut, places, bet)


def _draw_owed(painter: QPainter, box: QRectF, owed: Decimal | None, size: int) -> None:
    """With no amount, a marker that does not say how much it is."""
    if owed is None:
        piles.draw_marker(painter, box.center() + QPointF(4, 0), box.height() * 0.6, None)
        return
    text = format_amount(owed)
    size = fitted_font(text, size, box.width() - size).pixelSize()
    centre = QPointF(box.center().x() + box.width() * 0.08, box.bottom() - size * 0.8 - 1)
    draw_amount(painter, centre, text, size, piles.MARKER, theme.INK)


def _draw_seat_tag(painter: QPainter, places: SeatGeometry, seat: int, tag: Tag) -> None:
    """In place of the seat's number, which it repeats."""
    text, height = f"{seat} · {tag.text}", places.text * 1.8
    centre, reach = places.number(SEATS.index(seat)), tag_width(text, height) / 2 + 8
    centre.setX(max(reach, min(centre.x(), places.area.right() - reach)))
    draw_tag(painter, centre, height, text, warning=tag.warning)


def _draw_cut(painter: QPainter, places: SeatGeometry, bet: SeatBet) -> None:
    """An inset beside the stack, on the side nearer the middle."""
    inside, stack = grown(places.area, -10), places.stack(bet)
    pile = max(places.chip * 1.8, places.text * 6)
    width = max(len(piles.cut_down(bet.chips)) * pile + 16, places.text * 14)
    rect = QRectF(0, 0, min(width, inside.width() * 0.44), pile * 1.14 + places.text * 1.5 + 14)
    rect.moveCenter(stack.center())
    if stack.center().x() > inside.center().x():
        rect.moveRight(stack.left() - 2)
    else:
        rect.moveLeft(stack.right() + 2)
    rect.moveTop(max(inside.top(), min(rect.top(), inside.bottom() - rect.height())))
    room = piles.draw_panel(painter, rect, name_seat_bet(bet.seat, bet.bet), places.text)
    piles.draw_cut_down(painter, room, bet.chips)


def _draw_band(painter: QPainter, places: SeatGeometry, row: int, name: str) -> None:
    circle, reach = places.circle(row), math.degrees(places.angle(-_END_OF_BAND))
    middle = 90 if places.mirrored else 270
    painter.setPen(QPen(_BANDS[row], places.band - 3, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(circle, round((middle - reach) * 16), round(reach * 32))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    spot = places.chip * 0.45
    for place, seat in enumerate(SEATS):
        own = seat == places.layout.own_seat
        painter.setPen(QPen(theme.ACCENT, 2.5) if own else QPen(theme.faded(theme.ACCENT, 0.65), 1))
        painter.drawEllipse(places.point(place, row), spot, spot)
    gap = circle.width() / 2 * (places.angle(0) - places.angle(1)) - places.chip * 1.2
    font = fitted_font(name, places.text, gap)
    for between in (1.5, len(SEATS) - 2.5):
        with saved(painter):
            painter.translate(places.point(between, row))
            painter.rotate(math.degrees(places.angle(between)))
            write(painter, QRectF(), name, font, theme.FELT_TEXT)
