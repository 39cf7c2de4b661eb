"""The traps and the memory aids, each beside a picture of it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.controllers.spread import spread_of
from trainer.engine.cards import parse_cards
from trainer.engine.coup import Coup, play
from trainer.engine.tableau import BANKER_ROWS
from trainer.i18n import labelled, tr
from trainer.text import aids
from trainer.text.caption import Caption
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, column, row
from trainer.ui.kit.services import Services
from trainer.ui.views.chart import Chart
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import CARDS_ALONE

NATURAL_TRAP = play(parse_cards("QS 5H KD 3C"))
"""The Player has 0, and gets no card."""
KING_TRAP = play(parse_cards("2C AH 3D 3S KH"))
"""The Banker's 4 stands against the king. It would draw against the Player's total of 5."""


class Notes(QWidget):
    """Two traps to watch, over a memory aid and the reason for the Banker's rule."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        natural = _trap(services, aids.natural_trap(), NATURAL_TRAP, "E")
        king = _trap(services, aids.king_trap(), KING_TRAP, "K")
        aid = _note(aids.window_aid(), Chart(BANKER_ROWS[4:7], smallest=24, largest=36))
        why = _note(aids.why_the_banker_rule(), STRETCH)
        column((row((natural, 1), (king, 1)), 1), row((aid, 1), (why, 1)), on=self)
        captions = aids.natural_trap, aids.king_trap, aids.window_aid, aids.why_the_banker_rule
        self.spoken = " ".join(labelled(each().title, each().reason) for each in captions)


def _trap(services: Services, caption: Caption, coup: Coup, key: str) -> Panel:
    felt = Felt(services, CARDS_ALONE, on_panel=True)
    felt.place(spread_of(coup))
    watch = Button(tr("Watch"), key, partial(services.watch, coup), compact=True)
    watch.describe(tr("Watch: {title}", title=caption.title))
    return _note(caption, (felt, 1), watch)


def _note(caption: Caption, picture: Item, *beside_title: Item) -> Panel:
    title = row((Text(caption.title, "lead", wrap=True), 1), *beside_title)
    return Panel("", title, Text(caption.reason, "explanation", wrap=True), picture, gap=6)
