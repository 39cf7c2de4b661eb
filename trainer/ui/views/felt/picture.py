"""Painting a spread at rest: its cards, and the plates, sums and labels around them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from trainer.controllers.spread import CardPlace, Hand, Spread
from trainer.engine.cards import Card
from trainer.engine.house import HouseRules
from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.painting import CachedPicture, grown, outline, write
from trainer.ui.views.felt import table_art
from trainer.ui.views.felt.card_art import SHADOW, draw_card
from trainer.ui.views.felt.geometry import RAIL, Geometry
from trainer.ui.views.felt.layouts import FeltLayout
from trainer.ui.views.felt.pieces import Piece, difference, draw_pieces, piece

if TYPE_CHECKING:  # Most felts have no seats, and need not import the bets.
    from trainer.ui.views.felt.seat_geometry import SeatGeometry

_DIMMED = 0.42


class FeltStyle(NamedTuple):
    """How a felt is set out, whatever lies on it."""

    layout: FeltLayout
    totals: bool = True
    sums: bool = False
    mirrored: bool = False
    strip: bool = False
    """Whether a table with seats keeps room along the dealer's edge, for the rack or a pad."""
    example: bool = False
    bare: bool = False
    """Whether the discards and the burn card are left out, so that only the coup is seen."""
    sign: tuple[str, ...] = ()


@lru_cache(maxsize=8)
def places_for(
    width: int, height: int, hands: int, burned: int, house: HouseRules | None, style: FeltStyle
) -> Geometry:
    """With a `house`, the table has seats."""
    area, mirrored = QRectF(0, 0, width, height), style.mirrored
    if house is None:
        return Geometry(area, hands, mirrored=mirrored, burned=burned)
    from trainer.ui.views.felt.seat_geometry import SeatGeometry

    layout, strip = style.layout, style.strip
    return SeatGeometry(area, house, layout, mirrored=mirrored, strip=strip, burned=burned)


class FeltPicture:
    """All that lies still on a felt, cached. The cloth and its print are cached apart."""

    def __init__(self, felt: QWidget, ground: QColor) -> None:
        self._felt = felt
        self._cloth, self._whole = CachedPicture(felt, ground), CachedPicture(felt, ground)
        self._shown: object = None
        self._pieces: list[Piece] = []

    def forget(self) -> None:
        self._cloth.forget()
        self._whole.forget()

    def draw(
        self,
        painter: QPainter,
        places: Geometry,
        spread: Spread,
        style: FeltStyle,
        turning: CardPlace | None,
        sliding: frozenset[object],
    ) -> None:
        """The card that is `turning` and the seats' chips that are `sliding` are left out."""
        table, marks, seats = spread.table, spread.marks, cast("SeatGeometry", places)
        printed, stale = (style.example, table and (seats, marks.faint)), None
        if table is not None:
            from trainer.ui.views.felt import seat_art

        if (shown := (places, spread, style, turning, sliding)) != self._shown:
            pieces = [*_fittings(places, spread, style), *_hands(places, spread, style, turning)]
            if table is not None:
                pieces += seat_art.chip_pieces(seats, table, marks, sliding)
            scale = QTransform.fromScale(places.scale, places.scale)
            stale = scale.map(difference(self._pieces, pieces))
            self._shown, self._pieces = shown, pieces

        def paint_cloth(cloth: QPainter) -> None:
            table_art.draw_cloth(cloth, QRectF(self._felt.rect()), example=style.example)
            if table is not None:
                cloth.scale(places.scale, places.scale)
                seat_art.draw_print(cloth, seats, marks)

        def paint(whole: QPainter) -> None:
            self._cloth.draw(whole, printed, paint_cloth)
            whole.scale(places.scale, places.scale)
            draw_pieces(whole, self._pieces)

        self._whole.draw(painter, printed, paint, stale)


def _fittings(places: Geometry, spread: Spread, style: FeltStyle) -> Iterator[Piece]:
    # A label beside a plate needs the shoe's corner.
    if style.layout.shoe and not any(hand.callout or hand.struck for hand in spread.hands):
        yield piece(places.shoe, table_art.draw_shoe, places.shoe, spread.shoe)
    if (spread.shoe is not None and not style.bare) or style.layout.by_hand:
        box, level = places.discards, spread.shoe or table_art.FULL_SHOE
        gone = (level.size - level.cards_left - len(spread.cards)) / level.size
        yield piece(
            box.adjusted(-60, -30, 60, 30),  # With its name.
            table_art.draw_discards,
            box,
            gone,
            level.burn_card,
            named_above=spread.table is not None and places.mirrored,
        )
    if style.sign and spread.table is None:
        yield piece(places.sign, table_art.draw_sign, places.sign, style.sign)
    if spread.cut_card:
        yield piece(places.cut_card, table_art.draw_cut_card, places.cut_card)
    if spread.banner:
        band = places.middle
        yield piece(band, table_art.draw_banner, band, spread.banner, spread.countdown)


def _hands(
    places: Geometry, spread: Spread, style: FeltStyle, turning: CardPlace | None
) -> Iterator[Piece]:
    dimmed = {(pile, index) for pile, hand in enumerate(spread.hands) for index in hand.dimmed}
    for place, card in spread.cards.items():
        if place != turning:
            rect = places.card_rect(*place)
            yield piece(rect, _draw_card, rect, card, dimmed=place in dimmed)
    if spread.marks.faint and not spread.cards:
        return
    if spread.burned:
        # With no plates over them, so that they cannot be taken for hands.
        centre, text = (
            QPointF(places.area.center().x(), places.plate(0).center().y()),
            tr("Burned, not played"),
        )
        yield piece(places.area, table_art.draw_tag, centre, places.plate_height, text)
        return
    for pile, hand in enumerate(spread.hands):
        plate = places.plate(pile)
        yield piece(plate, table_art.draw_plate, plate, hand, totals=style.totals)
        if hand.verdict or hand.third_ringed or hand.struck or hand.callout:
            yield piece(places.area, _draw_labels, places, pile, hand)
        label_below = hand.callout is not None and hand.callout.card in (0, 1)
        if style.totals and style.sums and not (label_below or spread.table):
            yield from _sum(places, pile, hand)


def _draw_card(painter: QPainter, rect: QRectF, card: Card | None, *, dimmed: bool) -> None:
    width, sideways = min(rect.width(), rect.height()), rect.width() > rect.height()
    painter.setOpacity(_DIMMED if dimmed else 1)
    draw_card(painter, card, rect.center(), round(width), sideways=sideways)
    painter.setOpacity(1)


def _sum(places: Geometry, pile: int, hand: Hand) -> Iterator[Piece]:
    line = places.under(pile)
    font = theme.fixed_font(max(12, round(line.height() * 0.45)))
    excess = QFontMetrics(font).horizontalAdvance(hand.working) - line.width()
    if excess > 0:  # Outwards, or it would run into the other hand's.
        line.adjust(*((-excess, 0, 0, 0) if places.faces_left(pile) else (0, 0, excess, 0)))
    elif len(hand.cards) == 3 and hand.callout is None:
        # Named, since it may lie before the other two and yet comes last in the sum.
        card = places.card_rect(pile, 2)
        size = max(11, round(card.height() * 0.13))
        below = QRectF(card.left(), card.bottom() + SHADOW + 2, card.width(), size * 1.4)
        yield piece(below, write, below, tr("Third card"), theme.fixed_font(size), theme.FELT_TEXT)
    yield piece(line, write, line, hand.working, font, theme.FELT_TEXT)


def _draw_labels(painter: QPainter, places: Geometry, pile: int, hand: Hand) -> None:
    height = max(22, places.plate_height * 0.85)

    def ring(index: int) -> QRectF:
        rect = grown(places.card_rect(pile, index), SHADOW)
        outline(painter, rect, theme.ACCENT, 11, 2.5)
        return rect

    def label_plate(text: str, *, warning: bool) -> None:
        plate, reach = places.plate(pile), table_art.tag_width(text, height) / 2
        x = plate.left() - reach - 12 if places.faces_left(pile) else plate.right() + reach + 12
        label(QPointF(x, plate.center().y()), text, warning=warning)

    def label(centre: QPointF, text: str, *, warning: bool = False) -> None:
        reach = table_art.tag_width(text, height) / 2 + RAIL + 2
        centre.setX(max(reach, min(centre.x(), places.area.right() - reach)))
        table_art.draw_tag(painter, centre, height, text, warning=warning)

    if hand.verdict:
        place = places.verdict(pile)
        table_art.draw_tag(painter, place.center(), place.height(), hand.verdict.upper())
    if hand.third_ringed and len(hand.cards) == 3:
        ring(2)
    if hand.struck:
        label_plate(hand.struck, warning=True)
    if hand.callout is None:
        return
    if hand.callout.card is None:
        label_plate(hand.callout.label, warning=False)
    else:
        rect, text = ring(hand.callout.card), hand.callout.label
        if places.is_sideways(pile, hand.callout.card):  # The next card reaches below it.
            height = max(22, height * min(1, rect.width() / table_art.tag_width(text, height)))
        label(QPointF(rect.center().x(), rect.bottom() + 3 + height / 2), text)
