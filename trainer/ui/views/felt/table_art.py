"""Everything painted on the felt that is not a card or a chip."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter, QPen, QRadialGradient

from trainer.controllers.spread import Hand, ShoeLevel
from trainer.engine.cards import Card
from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    centred_on,
    fill,
    fitted_font,
    grown,
    outline,
    write,
)
from trainer.ui.views.felt.card_art import ASPECT, draw_card
from trainer.ui.views.felt.geometry import RAIL

_GREEN = theme.FELT_LIGHT, theme.FELT_DARK
_SLATE = QColor("#44546E"), QColor("#222C3D")
_WOOD = QColor("#33200F")
_CUT_CARD = QColor("#F2CF3C")
FULL_SHOE = ShoeLevel(416, 416, 14)


def draw_cloth(painter: QPainter, rect: QRectF, *, example: bool = False) -> None:
    """An `example` is slate, so that it cannot pass for the learner's own table."""
    middle, edge = _SLATE if example else _GREEN
    fill(painter, rect, _WOOD, 18)
    outline(painter, rect, _WOOD.lighter(150), 18)
    inside = grown(rect, -RAIL)
    lamp = QPointF(rect.center().x(), rect.top() + rect.height() * 0.4)
    light = QRadialGradient(lamp, max(rect.width(), rect.height()) * 0.62)
    light.setColorAt(0, middle.lighter(108))
    light.setColorAt(1, edge)
    fill(painter, inside, QBrush(light), 13)
    outline(painter, inside, QColor(0, 0, 0, 70), 13, 2)


def draw_shoe(painter: QPainter, box: QRectF, level: ShoeLevel | None = None) -> None:
    """The next card, the edges of those behind it, and the cut card among them."""
    _draw_holder(painter, box)
    width, shown = shoe_card_width(box), level or FULL_SHOE
    left = shoe_mouth(box).x() + width / 2 + 2
    room = box.right() - box.height() * 0.12 - left
    edges = QRectF(
        left, box.top() + box.height() * 0.16, 0, box.height() * (0.42 if level else 0.68)
    )
    edges.setWidth(room * shown.cards_left / shown.size)
    painter.setPen(QPen(theme.faded(theme.PAPER, 0.85), 1))
    painter.drawLines(
        [
            QLineF(x + 0.5, edges.top(), x + 0.5, edges.bottom())
            for x in range(round(left), round(edges.right()) + 1, 2 + (room > 90))
        ]
    )
    if shown.cards_left >= shown.behind_cut:
        x = edges.right() - room * shown.behind_cut / shown.size
        fill(painter, QRectF(x - 1, edges.top() - 3, 3, edges.height() + 6), _CUT_CARD, 1)
    draw_card(painter, None, shoe_mouth(box), width)
    if level:
        line = QRectF(left, edges.bottom() + 2, room, box.bottom() - edges.bottom() - 4)
        text = tr("{count} cards", count=level.cards_left)
        font = fitted_font(text, max(10, box.height() * 0.19), room, bold=False)
        write(painter, line, text, font, theme.FELT_TEXT)


def shoe_card_width(box: QRectF) -> int:
    return round(box.height() * 0.76 / ASPECT)


def shoe_mouth(box: QRectF) -> QPointF:
    return QPointF(box.left() + box.height() * 0.4, box.center().y())


def draw_discards(
    painter: QPainter, box: QRectF, gone: float, burn_card: Card | None, *, named_above: bool
) -> None:
    """A pile of the share of the shoe that has `gone`, with the burn card face up on it."""
    _draw_holder(painter, box)
    if gone > 0:
        layers, width = 1 + round(5 * gone), shoe_card_width(box)
        step = QPointF(box.width() / 26, 0)
        for layer in range(layers + 1):
            card = burn_card if layer == layers else None
            draw_card(painter, card, box.center() + step * (layers / 2 - layer), width)
    text = tr("Burn card") if burn_card else tr("Discards")
    line = QRectF(box.left(), box.bottom() + 1, box.width(), max(13, box.height() * 0.26))
    if named_above:
        line.moveBottom(box.top() - 1)
    font = theme.fixed_font(max(10, round(box.height() * 0.18)))
    write(painter, line, text, font, theme.FELT_TEXT, LEFT if box.left() < box.width() else RIGHT)


def draw_sign(painter: QPainter, rect: QRectF, lines: Sequence[str]) -> None:
    """A small dark sign, such as the one that gives the table's limits."""
    _draw_holder(painter, rect)
    height = rect.height() * 0.64 / len(lines)
    fonts = (fitted_font(line, max(10, height * 0.66), rect.width() * 0.86) for line in lines)
    font = min(fonts, key=QFont.pixelSize)
    for place, line in enumerate(lines):
        top = rect.top() + rect.height() * 0.18 + place * height
        write(painter, QRectF(rect.left(), top, rect.width(), height), line, font, theme.FELT_TEXT)


def draw_cut_card(painter: QPainter, rect: QRectF) -> None:
    fill(painter, rect, _CUT_CARD, 4)
    text = tr("CUT")
    write(painter, rect, text, fitted_font(text, rect.height() * 0.3, rect.width() - 4), theme.INK)


def draw_plate(painter: QPainter, rect: QRectF, hand: Hand, *, totals: bool) -> None:
    """The hand's name and total."""
    height = rect.height()
    pointed_at = hand.callout is not None and hand.callout.card is None
    if hand.active or hand.verdict or pointed_at:
        outline(painter, grown(rect, 4), theme.ACCENT, height / 2 + 3, 2.5)
    fill(painter, rect, theme.SIDE_COLOURS[hand.side], height / 2)
    name = hand.label.upper()
    room = rect.adjusted(height * 0.45, 0, -height * 1.1, 0)
    font = fitted_font(name, max(11, height * 0.42), room.width())
    if not totals:
        write(painter, rect, name, font, theme.WHITE)
        return
    write(painter, room, name, font, theme.WHITE, LEFT)
    disc = grown(QRectF(rect.right() - height, rect.top(), height, height), -height * 0.1)
    if hand.total is None:
        fill(painter, disc, theme.faded(theme.PAPER, 0.25), disc.height() / 2)
        return
    fill(painter, disc, theme.ACCENT if pointed_at else theme.PAPER, disc.height() / 2)
    digits = theme.fixed_font(round(height * 0.56), bold=True)
    write(painter, disc, str(hand.total), digits, theme.INK)
    if hand.struck:
        painter.setPen(QPen(theme.WRONG, height / 11, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(disc.bottomLeft(), disc.topRight())


def tag_width(text: str, height: float) -> float:
    return QFontMetrics(_tag_font(height)).horizontalAdvance(text) + 1.2 * height


def draw_tag(
    painter: QPainter, centre: QPointF, height: float, text: str, *, warning: bool = False
) -> None:
    """A gold label with round ends. A `warning` is dark, with orange letters."""
    rect = centred_on(centre, QSizeF(tag_width(text, height), height))
    fill(painter, rect, theme.INK if warning else theme.ACCENT, height / 2)
    if warning:
        outline(painter, rect, theme.WRONG, height / 2, 1.5)
    write(painter, rect, text, _tag_font(height), theme.WRONG if warning else theme.INK)


def draw_banner(painter: QPainter, band: QRectF, text: str, countdown: int) -> None:
    """Large words between two rules, as if printed on the cloth, and any seconds that are left."""
    font = fitted_font(text, band.height() * 0.22, band.width() * 0.6)
    size = band.height() * 0.34 if countdown else 0
    write(painter, band.translated(-size * 0.7, 0), text, font, theme.FELT_TEXT)
    if countdown:
        left = band.center().x() + QFontMetrics(font).horizontalAdvance(text) / 2 - size * 0.3
        disc = QRectF(left, band.center().y() - size / 2, size, size)
        fill(painter, disc, theme.ACCENT, size / 2)
        write(painter, disc, str(countdown), font, theme.INK)
    middle, reach = band.center(), band.height() * 1.45
    painter.setPen(QPen(theme.faded(theme.ACCENT, 0.45), 1))
    for way in (-1, 1):
        y = round(middle.y() + way * band.height() * 0.27) + 0.5
        painter.drawLine(QLineF(middle.x() - reach, y, middle.x() + reach, y))


def _tag_font(height: float) -> QFont:
    return theme.fixed_font(max(11, round(height * 0.48)), bold=True)


def _draw_holder(painter: QPainter, box: QRectF) -> None:
    fill(painter, box, theme.INK, 7)
    outline(painter, box, theme.faded(theme.ACCENT, 0.55), 7)
