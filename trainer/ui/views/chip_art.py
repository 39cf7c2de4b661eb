"""The one drawing of a chip, of a stack, and of the label that gives its amount."""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from trainer.engine.chips import EVERY_CHIP, QUARTER
from trainer.ui.kit import theme
from trainer.ui.kit.painting import (
    blank_pixmap,
    centred_on,
    disc_at,
    fill,
    grown,
    painting,
    saved,
    write,
)

_BODIES = ("#AEB6C2", "#ECE8DC", "#C92A32", "#17834A", "#23272E", "#6F3FA8", "#96650A", "#1F6FB5")
COLOURS = dict(zip(EVERY_CHIP, map(QColor, _BODIES), strict=True))
_PALE_CHIP_SPOTS = QColor("#2B4F94")
_SPOTS = 6
_SPOT_DEGREES = 22

# In chip widths, for a chip that lies on the table and is seen from a seat.
FACE_HEIGHT = 0.56
THICKNESS = 0.115
_FULL_SIZE_CHIPS = 20


def draw_chip(painter: QPainter, centre: QPointF, size: float, value: Decimal) -> None:
    """One chip seen from above, with its value."""
    disc = disc_at(centre, size)
    fill(painter, disc.translated(0, size / 16), QColor(0, 0, 0, 110), size / 2)
    _draw_face(painter, disc, value, turn=0)
    _write_value(painter, disc, value, size * 0.34)


def draw_stack(
    painter: QPainter,
    foot: QPointF,
    width: float,
    chips: Sequence[Decimal],
    *,
    labelled: bool = False,
    tallest: float | None = None,
) -> None:
    """Chips from the bottom up, standing on `foot`. `labelled` prints the top one's value.

    A stack that would be more than `tallest` pixels high is drawn with thinner chips.
    """
    if not chips:
        return
    width, ratio = round(width), painter.device().devicePixelRatioF()
    rise = _rise(width, len(chips), tallest)
    face = centred_on(foot, QSizeF(width, width * FACE_HEIGHT))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 45))
    for spread in (0.07, 0.02):
        painter.drawEllipse(grown(face, width * spread).translated(width * 0.04, width * 0.03))
    top = face.translated(-1, -1 - width * THICKNESS)
    for place, chip in enumerate(chips):
        corner = QPointF(round(top.x()), round((top.y() - place * rise) * ratio) / ratio)
        painter.drawPixmap(corner, _lying_chip(chip, width, ratio, place * 23 % 60))
    if labelled:
        face.moveTopLeft(corner + QPointF(1, 1))
        _write_value(painter, face, chips[-1], width * 0.3)


def stack_rect(foot: QPointF, width: float, count: int, tallest: float | None = None) -> QRectF:
    """All that `draw_stack` paints, its shadow included."""
    height = width * (FACE_HEIGHT + THICKNESS) + (count - 1) * _rise(width, count, tallest)
    bottom = foot.y() + width * FACE_HEIGHT / 2
    return grown(QRectF(foot.x() - width / 2, bottom - height, width, height), width * 0.12 + 1)


def draw_amount(
    painter: QPainter,
    centre: QPointF,
    text: str,
    size: int,
    ground: QColor = theme.INK,
    ink: QColor = theme.WHITE,
) -> None:
    """A small label with round ends. `size` is that of its letters."""
    label = centred_on(centre, amount_size(text, size))
    fill(painter, label, ground, label.height() / 2)
    write(painter, label, text, theme.fixed_font(size, bold=True), ink)


def amount_size(text: str, size: int) -> QSizeF:
    width = QFontMetrics(theme.fixed_font(size, bold=True)).horizontalAdvance(text)
    return QSizeF(width + size * 1.1, size * 1.6)


def _rise(width: float, count: int, tallest: float | None) -> float:
    """How far each chip lies above the one before."""
    whole = max(2, round(width * THICKNESS))
    room = whole * _FULL_SIZE_CHIPS if tallest is None else tallest - width * 0.7
    return min(whole, room / max(count - 1, 1))


@lru_cache(maxsize=256)
def _lying_chip(value: Decimal, width: int, pixel_ratio: float, turn: int) -> QPixmap:
    """`turn` is in degrees. Chips in a real stack never have their spots in line."""
    face, thickness = QRectF(1, 1, width, width * FACE_HEIGHT), width * THICKNESS
    pixmap = blank_pixmap(QSizeF(width + 2, face.height() + thickness + 3), pixel_ratio)

    def edge(start: float, end: float) -> QPainterPath:
        """The part of the edge between two angles, of which 180 to 360 face the viewer."""
        path = QPainterPath()
        path.arcMoveTo(face, start)
        path.arcTo(face, start, end - start)
        path.arcTo(face.translated(0, thickness), end, start - end)
        path.closeSubpath()
        return path

    with painting(pixmap) as painter:
        painter.fillPath(edge(180, 360), COLOURS[value])
        for start in range(turn + 120, 360, 360 // _SPOTS):
            if start + _SPOT_DEGREES > 180:
                spot = edge(max(start, 180), min(start + _SPOT_DEGREES, 360))
                painter.fillPath(spot, _spot_colour(value))
        shade = QLinearGradient(face.topLeft(), face.topRight())
        for across, darkness in ((0, 110), (0.35, 25), (1, 130)):
            shade.setColorAt(across, QColor(0, 0, 0, darkness))
        painter.setPen(QPen(QColor(0, 0, 0, 150), 0.8))
        painter.setBrush(QBrush(shade))
        painter.drawPath(edge(180, 360))
        _draw_face(painter, face, value, turn)
    return pixmap


def _draw_face(painter: QPainter, rect: QRectF, value: Decimal, turn: int) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(rect.width() / 100, rect.height() / 100)
        disc = QRectF(-50, -50, 100, 100)
        painter.setPen(QPen(COLOURS[value].lighter(135), 1.5))
        painter.setBrush(COLOURS[value])
        painter.drawEllipse(grown(disc, -0.75))
        painter.setPen(QPen(_spot_colour(value), 11, c=Qt.PenCapStyle.FlatCap))
        for start in range(turn, turn + 360, 360 // _SPOTS):
            painter.drawArc(grown(disc, -6), start * 16, _SPOT_DEGREES * 16)
        painter.setPen(QPen(theme.faded(_spot_colour(value), 0.4), 1.6))
        painter.drawEllipse(grown(disc, -15))


def _write_value(painter: QPainter, rect: QRectF, value: Decimal, size: float) -> None:
    text = "¼" if value == QUARTER else f"{value // 1000}K" if value >= 1000 else str(value)
    font = theme.fixed_font(math.ceil(size * (0.82 if len(text) > 2 else 1)), bold=True)
    write(painter, rect, text, font, theme.INK if value <= 1 else theme.WHITE)


def _spot_colour(value: Decimal) -> QColor:
    return _PALE_CHIP_SPOTS if value <= 1 else theme.PAPER
