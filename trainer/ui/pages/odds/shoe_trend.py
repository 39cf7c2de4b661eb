"""How the chances of the two hands have moved in the table's shoe."""

from collections import Counter

from trainer.engine.odds.chances import Ways
from trainer.engine.odds.unseen import value_counts
from trainer.engine.sides import Winner
from trainer.i18n import Message, tr
from trainer.text.numbers import percent
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel
from trainer.ui.kit.plot import Axis, Line, Plot
from trainer.ui.kit.services import ShownShoe
from trainer.ui.kit.worker import Worker

# The sides' own colours are too dark for a line on a panel.
_INKS = {Winner.BANKER: theme.BANKER.lighter(145), Winner.PLAYER: theme.PLAYER.lighter(150)}
_MOVED = Message("The {side}'s chance has gone from {start} to {now}.")


class TrendPanel(Panel):
    """A plot of each hand's chance after each coup of the Table's shoe."""

    def __init__(self) -> None:
        self.plot = Plot(
            tr("Each hand's chance, coup by coup"),
            Axis(whole=True),
            Axis(label=lambda chance: f"{chance:.4g}%"),
        )
        legend = tr(
            "The solid line is the Banker's chance after each coup, and the dashed line"
            " is the Player's."
        )
        super().__init__(tr("Each hand's chance"), (self.plot, 1), Text(legend, wrap=True), gap=6)
        self._counter = Worker(self)
        self._counter.succeeded.connect(self._draw)

    def show_shoe(self, shoe: ShownShoe) -> None:
        self._counter.start(lambda _: _count(shoe), after_paint=True)

    def _draw(self, along: list[Ways]) -> None:
        lines, moves = [], []
        for side, colour in _INKS.items():
            chances = [ways.chance(side) for ways in along]
            y, dashed = [float(100 * chance) for chance in chances], side is Winner.PLAYER
            lines.append(Line(range(len(y)), y, colour, dashed=dashed, dots=len(y) == 1))
            start, now = percent(chances[0]), percent(chances[-1])
            moves.append(_MOVED.format(side=side.label, start=start, now=now))
        self.plot.draw(*lines, description=" ".join(moves))


def _count(shoe: ShownShoe) -> list[Ways]:
    # Imported on the worker's thread, so that loading numpy does not stall the interface.
    from trainer.engine.fast.main_odds import ways_along

    # Without the burn card from the start, the lines end on the figures in the table.
    return ways_along(value_counts(shoe.contents - Counter(shoe.other_cards)), shoe.coups)
