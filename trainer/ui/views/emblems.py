"""A picture for each drill, made of the table's own pieces."""

from trainer.engine.cards import parse_cards
from trainer.engine.roads.derived import Colour
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.sides import Winner
from trainer.engine.tableau import BankerCell
from trainer.ui.views.ornaments import Ornament, OrnamentRow, chips
from trainer.ui.views.roads.glyphs import Glyph

_EMBLEMS: dict[str, tuple[Ornament, ...]] = {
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


def emblem(drill_id: str) -> OrnamentRow:
    """A drill with no picture of its own has two cards face down."""
    return OrnamentRow(_EMBLEMS.get(drill_id, (None, None)))
