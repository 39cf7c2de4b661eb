"""Who plays the older games, what each can see, and when the choice is free."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import Final, Literal

from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import BANKER_COLUMNS, OPEN_TOTALS, Action, BankerCell, PlayerCell

DECKS = 6
FREE_TOTAL = 5
"""The one total on which a Player chooses. On the others it follows punto banco's rule."""

RESTRICTED_CHOICES = (BankerCell(3, 9), BankerCell(5, 4))
"""All that the restricted rule leaves to the Banker. Elsewhere it follows the chart."""

PLAYERS_GAIN = {Winner.PLAYER: 1, Winner.TIE: 0, Winner.BANKER: -1}
"""What a stake of 1 on a Player's hand makes: even money, with no commission."""

NATURAL: Final = "natural"
VisibleHand = int | Literal["natural"] | None
"""What a Player's hand shows: its third card's value, a natural, or None for a stand."""
VISIBLE_HANDS: tuple[VisibleHand, ...] = (NATURAL, *BANKER_COLUMNS)


class Seat(StrEnum):
    """Who holds a hand. Banque has a first and a second hand in place of the one Player."""

    PLAYER = "player"
    FIRST = "first"
    SECOND = "second"
    BANKER = "banker"

    @property
    def side(self) -> Side:
        return Side.BANKER if self is Seat.BANKER else Side.PLAYER


@dataclass(frozen=True, slots=True)
class DecisionContext:
    """What a seat can see when it moves, which never includes another seat's first cards."""

    seat: Seat
    total: int
    visible: tuple[VisibleHand, ...] = ()
    """For the Banker, what each Player's hand shows."""

    @classmethod
    def of(cls, cell: BankerCell, *other_hands: VisibleHand) -> "DecisionContext":
        """What the Banker sees in a cell of the chart."""
        return cls(Seat.BANKER, cell.total, (cell.third, *other_hands))

    @property
    def cell(self) -> BankerCell | None:
        """The cell of the Banker's chart, if just one hand is playing against it."""
        playing = [shown for shown in self.visible if shown != NATURAL]
        return BankerCell(self.total, playing[0]) if len(playing) == 1 else None


class Game(StrEnum):
    """Chemin de fer, under its classical or its restricted rule, or baccarat banque."""

    CLASSICAL = "classical"
    RESTRICTED = "restricted"
    BANQUE = "banque"

    @property
    def players(self) -> tuple[Seat, ...]:
        return (Seat.FIRST, Seat.SECOND) if self is Game.BANQUE else (Seat.PLAYER,)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In the order of dealing, and of play."""
        return (*self.players, Seat.BANKER)

    @property
    def banker_contexts(self) -> list[DecisionContext]:
        """Every context that the Banker may have to move on."""
        return [
            DecisionContext(Seat.BANKER, total, visible)
            for total in OPEN_TOTALS
            for visible in product(VISIBLE_HANDS, repeat=len(self.players))
            if set(visible) != {NATURAL}
        ]

    def forced_move(self, context: DecisionContext) -> Action | None:
        """What the rules demand, or None where the choice is free."""
        if context.seat is not Seat.BANKER:
            return None if context.total == FREE_TOTAL else PlayerCell(context.total).action
        if self is Game.RESTRICTED and context.cell and context.cell not in RESTRICTED_CHOICES:
            return context.cell.action
        return None
