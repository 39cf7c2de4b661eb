"""The table's own pieces, drawn small as decoration."""

from decimal import Decimal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from trainer.engine.cards import Card
from trainer.engine.tableau import BankerCell
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, grown, write
from trainer.ui.views.chart import rule_tile
from trainer.ui.views.chip_art import draw_chip
from trainer.ui.views.felt.card_art import draw_card
from trainer.ui.views.roads.glyphs import Glyph, draw_glyph

Piece = Card | Decimal | Glyph | BankerCell | None
"""A card, a chip, a mark, a cell of the chart, or a card face down."""


def chips(*values: int) -> tuple[Piece, ...]:
    return tuple(map(Decimal, values))


def draw_piece(painter: QPainter, piece: Piece, square: QRectF) -> None:
    """A card is as wide as `square`, and stands out above and below it."""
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
