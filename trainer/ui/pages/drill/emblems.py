"""A small picture for each drill in the catalogue, made of the table's own pieces."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.cards import parse_cards
from trainer.engine.roads.derived import Colour
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.sides import Winner
from trainer.engine.tableau import BankerCell
from trainer.ui.kit import theme
from trainer.ui.kit.painting import painting
from trainer.ui.views.felt.card_art import ASPECT
from trainer.ui.views.pieces import Piece, chips, draw_piece
from trainer.ui.views.roads.glyphs import Glyph

_GAP = 4

_EMBLEMS: dict[str, tuple[Piece, ...]] = {
    "draw-or-stand": (*parse_cards("AS 4D"), None),
    "hand-total": parse_cards("7H 8C"),
    "spot-the-natural": parse_cards("KS 9H"),
    "name-the-winner": parse_cards("4C 4H QD 6S"),
    "call-the-coup": (*parse_cards("3H KS 6D"), None),
    "fill-the-chart": tuple(BankerCell(5, third) for third in range(2, 6)),
    "catch-the-error": parse_cards("JC 6H 2S"),
    "bankers-choice": (None, None, *parse_cards("9D")),
    "commission": chips(25, 5),
    "read-the-stack": chips(100, 25, 5),
    "pay-the-bet": chips(25, 25, 1),
    "take-and-pay": chips(5, 25, 500),
    "which-bet-is-worse": chips(25, 25),
    "know-the-odds": chips(500, 1),
    "dealers-test": (*parse_cards("8S QH"), *chips(25, 500)),
    "next-bead": (
        Glyph(Road.BIG_ROAD, Winner.BANKER),
        Glyph(Road.BIG_ROAD, Winner.PLAYER, ties=1),
    ),
    "red-or-blue": tuple(Glyph(Road.SMALL_ROAD, colour) for colour in Colour),
    "ask-the-road": tuple(Glyph(road, Colour.RED) for road in CASINO_DERIVED),
    "read-the-board": tuple(Glyph(Road.BEAD_PLATE, winner) for winner in Winner),
}
_MOST_PIECES = max(map(len, _EMBLEMS.values()))


class Emblem(QWidget):
    """Decoration, in pieces as large as its room allows. A drill need not have one."""

    def __init__(self, drill_id: str) -> None:
        super().__init__()
        self._pieces = _EMBLEMS.get(drill_id, ())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(40))

    def paintEvent(self, event: QPaintEvent) -> None:
        across = self.width() / _MOST_PIECES - _GAP
        width = int(min(across, (self.height() - 2 * _GAP) / ASPECT))
        margin = (self.width() - len(self._pieces) * (width + _GAP) + _GAP) / 2
        with painting(self) as painter:
            for place, piece in enumerate(self._pieces):
                left = margin + place * (width + _GAP)
                draw_piece(painter, piece, QRectF(left, (self.height() - width) / 2, width, width))
