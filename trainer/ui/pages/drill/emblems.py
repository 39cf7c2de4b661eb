"""A small picture for each drill in the catalogue, made of the table's own pieces."""

from decimal import Decimal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card, parse_cards
from trainer.engine.roads.derived import Colour
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.sides import Winner
from trainer.engine.tableau import BankerCell
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, grown, painting, write
from trainer.ui.views.chart import rule_tile
from trainer.ui.views.chip_art import draw_chip
from trainer.ui.views.felt.card_art import ASPECT, draw_card
from trainer.ui.views.roads.glyphs import Glyph, draw_glyph

Piece = Card | Decimal | Glyph | BankerCell | None
"""A card, a chip, a mark, a cell of the chart, or a card face down."""

_GAP = 4


def _chips(*values: int) -> tuple[Piece, ...]:
    return tuple(map(Decimal, values))


_EMBLEMS: dict[str, tuple[Piece, ...]] = {
    "draw-or-stand": (*parse_cards("AS 4D"), None),
    "hand-total": parse_cards("7H 8C"),
    "spot-the-natural": parse_cards("KS 9H"),
    "name-the-winner": parse_cards("4C 4H QD 6S"),
    "call-the-coup": (*parse_cards("3H KS 6D"), None),
    "fill-the-chart": tuple(BankerCell(5, third) for third in range(2, 6)),
    "catch-the-error": parse_cards("JC 6H 2S"),
    "bankers-choice": (None, None, *parse_cards("9D")),
    "commission": _chips(25, 5),
    "read-the-stack": _chips(100, 25, 5),
    "pay-the-bet": _chips(25, 25, 1),
    "take-and-pay": _chips(5, 25, 500),
    "know-the-odds": _chips(500, 1),
    "dealers-test": (*parse_cards("8S QH"), *_chips(25, 500)),
    "next-bead": (
        Glyph(Road.BIG_ROAD, Winner.BANKER),
        Glyph(Road.BIG_ROAD, Winner.PLAYER, ties=1),
    ),
    "red-or-blue": tuple(Glyph(Road.SMALL_ROAD, colour) for colour in Colour),
    "ask-the-road": tuple(Glyph(road, Colour.RED) for road in CASINO_DERIVED),
    "read-the-board": tuple(Glyph(Road.BEAD_PLATE, winner) for winner in Winner),
}


class Emblem(QWidget):
    """Decoration, in pieces of this width. A drill need not have one."""

    def __init__(self, drill_id: str, width: int) -> None:
        super().__init__()
        self._pieces, self._width = _EMBLEMS.get(drill_id, ()), width
        self.setFixedSize(
            len(self._pieces) * (width + _GAP) + _GAP, round(width * ASPECT) + 2 * _GAP
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._width
        with painting(self) as painter:
            for place, piece in enumerate(self._pieces):
                left = 1 + place * (width + _GAP)
                _draw(painter, piece, QRectF(left, (self.height() - width) / 2, width, width))


def _draw(painter: QPainter, piece: Piece, square: QRectF) -> None:
    if isinstance(piece, Decimal):
        draw_chip(painter, square.center(), square.width(), piece)
    elif isinstance(piece, Glyph):
        fill(painter, square, theme.PAPER, 5)
        draw_glyph(painter, grown(square, -2), piece, second_cue=False)
    elif isinstance(piece, BankerCell):
        tile = rule_tile(piece)
        fill(painter, square, tile.fill, 5)
        font = theme.fixed_font(round(square.height() * 0.45), bold=True)
        write(painter, square, tile.text, font, tile.ink)
    else:
        draw_card(painter, piece, square.center(), round(square.width()))
