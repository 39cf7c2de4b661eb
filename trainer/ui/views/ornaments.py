"""The table's own pieces, drawn small as decoration."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card
from trainer.engine.tableau import BankerCell
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, painting, write
from trainer.ui.views.chart import rule_tile
from trainer.ui.views.chip_art import draw_chip, draw_stack
from trainer.ui.views.felt.card_art import ASPECT, draw_card
from trainer.ui.views.roads.glyphs import Glyph, draw_on_scrap

_LARGEST = 150
"""Any larger, a card would look like a question."""


class Stack(NamedTuple):
    chips: tuple[Decimal, ...]


Ornament = Card | Decimal | Stack | Glyph | BankerCell | None
"""A card, a chip, a stack, a mark, a cell of the chart, or a card face down."""


def chips(*values: int) -> tuple[Decimal, ...]:
    return tuple(map(Decimal, values))


def _draw_ornament(painter: QPainter, ornament: Ornament, square: QRectF) -> None:
    """A card is as wide as `square`, and stands out above and below it."""
    if isinstance(ornament, Decimal):
        draw_chip(painter, square.center(), square.width(), ornament)
    elif isinstance(ornament, Stack):
        foot = square.center() + QPointF(0, square.height() * 0.35)
        draw_stack(painter, foot, square.width(), ornament.chips, tallest=square.height() * 1.4)
    elif isinstance(ornament, Glyph):
        draw_on_scrap(painter, square, ornament, second_cue=False)
    elif isinstance(ornament, BankerCell):
        tile = rule_tile(ornament)
        fill(painter, square, tile.fill, 5)
        font = theme.fixed_font(round(square.height() * 0.45), bold=True)
        write(painter, square, tile.text, font, tile.ink)
    else:
        draw_card(painter, ornament, square.center(), round(square.width()))


class OrnamentRow(QWidget):
    """A few pieces on a patch of felt, as large as its room allows, up to a limit."""

    def __init__(self, ornaments: Sequence[Ornament]) -> None:
        super().__init__()
        self._ornaments = ornaments
        self.setMinimumHeight(theme.px(44))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, count = QRectF(self.rect()), len(self._ornaments)
        light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.7)
        light.setColorAt(0, theme.FELT_LIGHT)
        light.setColorAt(1, theme.FELT_DARK)
        size = min(
            rect.width() * 0.76 / max(count, 2), rect.height() * 0.72 / ASPECT, theme.px(_LARGEST)
        )
        square = QRectF(0, 0, size, size)
        with painting(self) as painter:
            fill(painter, rect, QBrush(light), 8)
            for place, ornament in enumerate(self._ornaments):
                across = (place - (count - 1) / 2) * size * 1.1
                square.moveCenter(rect.center() + QPointF(across, 0))
                _draw_ornament(painter, ornament, square)
