"""Cards as cached pixmaps, with their shadows baked in: a live shadow costs most of a frame."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QTransform

from trainer.engine.cards import Card, Rank, Suit
from trainer.ui.kit import theme
from trainer.ui.kit.painting import blank_pixmap, fill, grown, outline, painting, saved

ASPECT = 1.4
SHADOW = 6
"""The margin around a card in its pixmap."""
FACE = QRectF(0, 0, 100, 100 * ASPECT)
CORNER = 7

_NAVY = QColor("#23406E")


def _columns(*heights: float) -> list[tuple[float, float]]:
    return [(x, y) for x in (35, 65) for y in heights]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "A": [(50, 70)],
    "2": [(50, 32), (50, 108)],
    "3": [(50, 32), (50, 70), (50, 108)],
    "4": _columns(32, 108),
    "5": [*_columns(32, 108), (50, 70)],
    "6": _columns(32, 70, 108),
    "7": [*_columns(30, 70, 110), (50, 50)],
    "8": [*_columns(30, 70, 110), (50, 50), (50, 90)],
    "9": [*_columns(24, 53, 87, 116), (50, 70)],
    "T": [*_columns(22, 56, 84, 118), (50, 39), (50, 101)],
}

# The court cards.
_FRAME = QRectF(-24, -54, 48, 108)
_CREAM = QColor("#F3E9CC")
_GOLD = QColor("#C9992E")
_SKIN = QColor("#FBE3C8")

_HAIR = {Rank.JACK: QColor("#8A5A2B"), Rank.QUEEN: QColor("#5A3620"), Rank.KING: QColor("#8D949C")}
_HAIR_LENGTH = {Rank.JACK: 17, Rank.QUEEN: 26, Rank.KING: 20}
_HEADWEAR = {
    Rank.JACK: [(-11, -36), (-13, -42), (-3, -47), (12, -44), (11, -36)],
    Rank.QUEEN: [(-8, -37), (-11, -45), (-5, -42), (0, -49), (5, -42), (11, -45), (8, -37)],
    Rank.KING: [(-10, -36), (-13, -50), (-6, -44), (0, -51), (6, -44), (13, -50), (10, -36)],
}


def draw_card(
    painter: QPainter, card: Card | None, centre: QPointF, width: int, *, sideways: bool = False
) -> None:
    """Blit a card, or a back for None, on whole pixels so that it stays sharp."""
    ratio = painter.device().devicePixelRatioF()
    pixmap = _card_pixmap(card, width, ratio, sideways)
    left = round(centre.x() * ratio - pixmap.width() / 2)
    top = round(centre.y() * ratio - pixmap.height() / 2)
    painter.drawPixmap(QPointF(left / ratio, top / ratio), pixmap)


# A large card is a quarter of a megabyte, and takes about a millisecond to paint again.
@lru_cache(maxsize=32)
def _card_pixmap(card: Card | None, width: int, pixel_ratio: float, sideways: bool) -> QPixmap:
    size = QSizeF(width, round(width * ASPECT))
    rect = QRectF(QPointF(SHADOW, SHADOW), size.transposed() if sideways else size)
    pixmap = blank_pixmap(grown(rect, SHADOW).size(), pixel_ratio)
    with painting(pixmap) as painter:
        for spread in range(4):
            shadow = grown(rect, spread).translated(0, 2)
            fill(painter, shadow, QColor(0, 0, 0, 22), CORNER * width / 100 + spread)
        painter.translate(rect.center())
        painter.rotate(90 if sideways else 0)
        painter.scale(width / FACE.width(), width / FACE.width())
        painter.translate(-FACE.center())
        if card is None:
            draw_back(painter)
        else:
            draw_face(painter, card)
    return pixmap


def draw_face(painter: QPainter, card: Card, *, indices: bool = True) -> None:
    """Paint a face into `FACE`. A squeezed card has no indices: thumbs would cover them."""
    fill(painter, FACE, theme.PAPER, CORNER)
    if card.rank in _PIPS:
        pips = _PIPS[card.rank]
        size = 46 if card.rank is Rank.ACE else 22 if len(pips) < 7 else 19
        for x, y in pips:
            _draw_suit(painter, card.suit, x, y, size, upside_down=y > FACE.center().y())
    else:
        _draw_court(painter, card)
    if indices:
        with saved(painter):
            for _ in range(2):
                painter.fillPath(_index(card.rank), _suit_colour(card.suit))
                _draw_suit(painter, card.suit, 13.5, 35, 13)
                painter.translate(FACE.bottomRight())
                painter.rotate(180)


def draw_back(painter: QPainter) -> None:
    fill(painter, FACE, theme.PAPER, CORNER)
    panel = grown(FACE, -5)
    fill(painter, panel, _NAVY, 4)
    with saved(painter):
        painter.setClipRect(grown(panel, -4), Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(theme.faded(theme.PAPER, 0.25), 0.8))
        for x in range(-140, 100, 10):
            painter.drawLine(x, 0, x + 140, 140)
            painter.drawLine(x, 140, x + 140, 0)
    outline(painter, grown(panel, -3.5), theme.ACCENT, 2)
    with saved(painter):
        painter.translate(FACE.center())
        painter.rotate(45)
        fill(painter, QRectF(-17, -17, 34, 34), _NAVY, 4)
        outline(painter, QRectF(-17, -17, 34, 34), theme.ACCENT, 4, 1.5)
        fill(painter, QRectF(-7, -7, 14, 14), theme.ACCENT, 2)


def _index(rank: Rank) -> QPainterPath:
    """The corner index as an outline, narrowed if it would reach the pips."""
    font = theme.fixed_font(26, bold=True)
    path = QPainterPath()
    path.addText(0, 0, font, rank.label)
    bounds = path.boundingRect()
    placing = QTransform().translate(13.5, 24)
    placing.scale(min(1, 19 / bounds.width()), 18 / QFontMetricsF(font).capHeight())
    return placing.translate(-bounds.center().x(), 0).map(path)


def _draw_court(painter: QPainter, card: Card) -> None:
    """A jack, queen or king: a two-headed figure in a frame."""
    with saved(painter):
        painter.translate(FACE.center())
        fill(painter, _FRAME, _CREAM, 4)
        for _ in range(2):
            _draw_figure(painter, card)
            painter.rotate(180)
        fill(painter, QRectF(-24, -1.5, 48, 3), _GOLD, 0)
        painter.setPen(QPen(_GOLD, 1.5))
        painter.setBrush(theme.PAPER)
        painter.drawEllipse(QPointF(0, 0), 10.5, 10.5)
        _draw_suit(painter, card.suit, 0, 0, 13)
        outline(painter, _FRAME, _GOLD, 4, 1.2)


def _draw_figure(painter: QPainter, card: Card) -> None:
    robe_colour = theme.BANKER if card.suit.is_red else _NAVY
    fill(painter, QRectF(-11, -39, 22, _HAIR_LENGTH[card.rank]), _HAIR[card.rank], 6)
    robe = QPainterPath(QPointF(-23, 0))
    robe.cubicTo(-23, -15, -14, -19, 0, -20)
    robe.cubicTo(14, -19, 23, -15, 23, 0)
    painter.fillPath(robe, robe_colour)
    _draw_polygon(painter, [(-12, -18), (0, -20), (12, -18), (5, 0), (-5, 0)], _GOLD)
    painter.setBrush(_SKIN)
    painter.drawEllipse(QPointF(0, -29), 7.5, 10)
    if card.rank is Rank.KING:
        beard = [(-7.5, -28), (0, -25.5), (7.5, -28), (5, -18), (0, -13), (-5, -18)]
        _draw_polygon(painter, beard, _HAIR[card.rank])
    painter.setBrush(theme.INK)
    for x in (-3, 3):
        painter.drawEllipse(QPointF(x, -31), 0.9, 0.9)
    fill(painter, QRectF(-2, -24.5, 4, 1.2), theme.BANKER, 0.6)
    _draw_polygon(painter, _HEADWEAR[card.rank], robe_colour if card.rank is Rank.JACK else _GOLD)
    if card.rank is Rank.JACK:
        _draw_polygon(painter, [(4, -41), (11, -50), (20, -51), (14, -44)], _GOLD)


def _draw_polygon(
    painter: QPainter, corners: Sequence[tuple[float, float]], colour: QColor
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([QPointF(x, y) for x, y in corners])


def _suit_colour(suit: Suit) -> QColor:
    return theme.BANKER if suit.is_red else theme.INK


def _draw_suit(
    painter: QPainter, suit: Suit, x: float, y: float, size: float, *, upside_down: bool = False
) -> None:
    with saved(painter):
        painter.translate(x, y)
        painter.scale(size / 2, -size / 2 if upside_down else size / 2)
        painter.fillPath(_suit_shape(suit), _suit_colour(suit))
        if not suit.is_red:
            painter.fillPath(_stem(), _suit_colour(suit))


@cache
def _suit_shape(suit: Suit) -> QPainterPath:
    """The suit, centred in a square from -1 to 1. It is a shape, so that no font is needed."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit is Suit.DIAMONDS:
        path.moveTo(0, -1.05)
        for control, corner in (
            ((0.32, -0.44), (0.8, 0)),
            ((0.32, 0.44), (0, 1.05)),
            ((-0.32, 0.44), (-0.8, 0)),
            ((-0.32, -0.44), (0, -1.05)),
        ):
            path.quadTo(*control, *corner)
    elif suit is Suit.HEARTS:
        _add_heart(path, point=1, lobes=-0.95, width=0.95)
    elif suit is Suit.SPADES:
        _add_heart(path, point=-1, lobes=0.62, width=0.88)
    else:
        for x, y, radius in ((0, -0.53, 0.45), (-0.5, 0.2, 0.45), (0.5, 0.2, 0.45), (0, 0, 0.25)):
            path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _add_heart(path: QPainterPath, point: float, lobes: float, width: float) -> None:
    """A heart with its point and the far edge of its lobes at these heights."""

    def at(x: float, along: float) -> QPointF:
        return QPointF(x * width, point + (lobes - point) * along)

    path.moveTo(at(0, 0))
    path.cubicTo(at(0.3, 0.25), at(1, 0.44), at(1, 0.73))
    path.cubicTo(at(1, 1.05), at(0.18, 1.1), at(0, 0.77))
    path.cubicTo(at(-0.18, 1.1), at(-1, 1.05), at(-1, 0.73))
    path.cubicTo(at(-1, 0.44), at(-0.3, 0.25), at(0, 0))


@cache
def _stem() -> QPainterPath:
    path = QPainterPath(QPointF(-0.06, 0.1))
    path.quadTo(-0.06, 0.75, -0.36, 1)
    path.lineTo(0.36, 1)
    path.quadTo(0.06, 0.75, 0.06, 0.1)
    return path
