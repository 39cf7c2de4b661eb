"""What is printed on the seated table, and piles of chips or markers laid out to be counted."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.bets import find_bet
from trainer.engine.house import HouseRules
from trainer.engine.money import format_amount
from trainer.engine.seats import MAIN_ROWS, SEATS
from trainer.i18n import tr
from trainer.text.payouts import limit_lines, sign_lines
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, RIGHT, fill, fitted_font, grown, outline, saved, write
from trainer.ui.views.chip_art import FACE_HEIGHT, THICKNESS, draw_amount, draw_stack
from trainer.ui.views.felt.table_art import draw_cloth, draw_shoe, draw_sign
from trainer.ui.views.seats.seat_geometry import SeatGeometry

_BANDS = tuple(map(QColor, ("#1B56A8", "#8F3339", "#14733F", "#4A4468")))
_MARKER = QColor("#F2D04B")
_PANEL = QColor("#123029")
_END_OF_BAND = 0.12
"""How far a band runs past the last seat, in seats."""


def draw_layout(painter: QPainter, places: SeatGeometry, house: HouseRules, *, faint: bool) -> None:
    """All that is printed or stands still. Behind a large close-up, the rows are `faint`."""
    draw_cloth(painter, places.whole)
    painter.setOpacity(0.25 if faint else 1)
    names = [*(find_bet(bet).name for bet in MAIN_ROWS), tr("Side bets")]
    for row in range(places.rows):
        _draw_band(painter, places, row, names[row].upper())
    for place, seat in enumerate(SEATS):
        centre = places.number(place)
        font = theme.fixed_font(round(places.text * 1.3), bold=True)
        write(painter, QRectF(centre, centre), str(seat), font, theme.FELT_TEXT)
    painter.setOpacity(1)
    draw_sign(painter, places.sign(left=True), limit_lines(house))
    draw_sign(painter, places.sign(left=False), sign_lines(house))
    draw_shoe(painter, places.shoe)
    if house.marks_commission and not faint:
        font = theme.fixed_font(places.text)
        for seat in SEATS:
            outline(painter, box := places.box(seat), theme.faded(theme.ACCENT, 0.6), 4)
            corner = QRectF(box.left() + 4, box.top() + 1, box.width(), places.text * 1.2)
            write(painter, corner, str(seat), font, theme.FELT_TEXT, LEFT)
        beside = places.boxes.translated(-places.boxes.width() - 14, 0)
        write(painter, beside, tr("Commission"), font, theme.FELT_TEXT, RIGHT)


def draw_marker(painter: QPainter, centre: QPointF, size: float, amount: Decimal | None) -> None:
    """A lammer: the button that marks commission owed."""
    disc = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
    fill(painter, disc.translated(0, size / 12), _MARKER.darker(190), size / 2)
    fill(painter, disc, _MARKER, size / 2)
    text = format_amount(amount) if amount else ""
    write(painter, disc, text, fitted_font(text, size * 0.44, size * 0.86), theme.INK)


def draw_owed(painter: QPainter, box: QRectF, amount: Decimal, size: int) -> None:
    centre = QPointF(box.center().x() + box.width() * 0.06, box.bottom() - size * 0.72 - 3)
    draw_amount(painter, centre, format_amount(amount), size - 1, _MARKER, theme.INK)


def draw_panel(painter: QPainter, rect: QRectF, heading: str, size: int) -> QRectF:
    """A dark inset with a heading. Returns the room that is left in it."""
    fill(painter, rect, _PANEL, 10)
    outline(painter, rect, theme.faded(theme.ACCENT, 0.4), 10)
    line = QRectF(rect.left() + 11, rect.top() + 6, rect.width() - 22, size * 1.5)
    font = fitted_font(heading, size * 1.1, line.width(), bold=False)
    write(painter, line, heading, font, theme.FELT_TEXT, LEFT)
    return QRectF(QPointF(rect.left() + 6, line.bottom() + 2), rect.bottomRight() - QPointF(6, 6))


def draw_hint(painter: QPainter, room: QRectF, text: str, size: int) -> None:
    painter.setFont(theme.fixed_font(size))
    painter.setPen(theme.TEXT)
    painter.drawText(room.adjusted(5, 2, 0, 0), Qt.TextFlag.TextWordWrap, text)


def draw_whole_stack(painter: QPainter, room: QRectF, chips: Sequence[Decimal]) -> None:
    """As large as the room allows, so that each chip's edge can be counted."""
    width = min(room.width() * 0.5, room.height() / (0.85 + THICKNESS * max(len(chips), 4)))
    height = width * (FACE_HEIGHT + THICKNESS * len(chips))
    foot = QPointF(room.center().x(), room.center().y() + height / 2 - width * 0.28)
    draw_stack(painter, foot, width, chips, tallest=room.height())


def pile_places(room: QRectF, chips: Sequence[Decimal]) -> dict[Decimal, QRectF]:
    """A column for each value among the chips, with the largest on the left."""
    values = sorted(set(chips), reverse=True)
    width = min(room.width() / max(len(values), 1), room.height() * 0.72)
    left = room.center().x() - width * len(values) / 2
    return {
        value: QRectF(left + place * width, room.top(), width, room.height())
        for place, value in enumerate(values)
    }


def draw_piles(
    painter: QPainter,
    room: QRectF,
    chips: Sequence[Decimal],
    label: Callable[[Decimal, int], str],
    *,
    markers: bool = False,
) -> None:
    """A pile for each value, over the `label` of that value and its count."""
    counts = Counter(chips)
    for value, column in pile_places(room, chips).items():
        size = max(theme.px(12), min(column.width() * 0.22, column.height() * 0.1))
        tallest, in_widths = column.height() - size * 1.6, 0.75 + THICKNESS * max(counts.values())
        width = min(column.width() * 0.86, tallest / min(in_widths, 1.8))
        spare = max(tallest - width * (1.2 if markers else in_widths), 0)
        bottom = column.top() + tallest - spare * 0.4
        if markers:
            width = min(column.width() * 0.86, tallest * 0.8)
            centre = QPointF(column.center().x(), bottom - width * 0.62)
            draw_marker(painter, centre, width, value)
        else:
            foot = QPointF(column.center().x(), bottom - width * 0.34)
            draw_stack(
                painter, foot, width, [value] * counts[value], labelled=True, tallest=tallest
            )
        text = label(value, counts[value])
        line = QRectF(column.left(), bottom, column.width(), size * 1.6)
        write(painter, line, text, fitted_font(text, size, column.width() - 3), theme.WHITE)


def how_many(_value: Decimal, count: int) -> str:
    return f"× {count}"


def worth(value: Decimal, count: int) -> str:
    return format_amount(value * count)


def _draw_band(painter: QPainter, places: SeatGeometry, row: int, name: str) -> None:
    radius, reach = places.radius(row), math.degrees(places.angle(-_END_OF_BAND))
    circle = grown(QRectF(places.centre, places.centre), radius)
    painter.setPen(QPen(_BANDS[row], places.band - 3, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(circle, round((90 - reach) * 16), round(reach * 32))
    painter.setPen(QPen(theme.faded(theme.ACCENT, 0.65), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    spot = places.chip * 0.47
    for place in range(len(SEATS)):
        painter.drawEllipse(places.point(place, row), spot, spot)
    gap = radius * (places.angle(0) - places.angle(1)) - places.chip * 1.2
    font = fitted_font(name, places.text, gap)
    for between in (1.5, len(SEATS) - 2.5):
        with saved(painter):
            painter.translate(places.point(between, row))
            painter.rotate(math.degrees(places.angle(between)))
            write(painter, QRectF(), name, font, theme.FELT_TEXT)
