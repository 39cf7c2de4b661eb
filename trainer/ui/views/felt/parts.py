"""The things on a table with seats that can be pointed at."""

from dataclasses import dataclass
from decimal import Decimal

from trainer.engine.seats import SeatBet
from trainer.engine.sides import Side


@dataclass(frozen=True)
class ShoePart:
    """The shoe, from which cards are drawn."""


@dataclass(frozen=True)
class DiscardsPart:
    """The holder for the cards of past coups."""


@dataclass(frozen=True)
class HandPart:
    """A hand's name and the room for its cards."""

    side: Side


@dataclass(frozen=True)
class StackPart:
    """A bet, with any winnings that stand beside it."""

    bet: SeatBet


@dataclass(frozen=True)
class SpotPart:
    """A seat's circle in one row of the layout."""

    seat: int
    row: int


@dataclass(frozen=True)
class CommissionPart:
    """A seat's commission box."""

    seat: int


@dataclass(frozen=True)
class RackPart:
    """The chips of one value in the rack."""

    value: Decimal


@dataclass(frozen=True)
class TrayPart:
    """Where chips are counted out before they are paid."""


Part = (
    ShoePart | DiscardsPart | HandPart | StackPart | SpotPart | CommissionPart | RackPart | TrayPart
)
