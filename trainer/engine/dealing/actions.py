"""All that a dealer can do. Each action is possible at every moment, right or wrong."""

from dataclasses import dataclass
from decimal import Decimal

from trainer.engine.sides import Side, Winner


@dataclass(frozen=True, slots=True)
class Close:
    """Say "No more bets"."""


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw a card to a hand. Standing is not drawing, so it is no action."""

    side: Side


@dataclass(frozen=True, slots=True)
class CallTotal:
    side: Side
    total: int


@dataclass(frozen=True, slots=True)
class CallResult:
    winner: Winner


@dataclass(frozen=True, slots=True)
class Take:
    seat: int
    bet: str


@dataclass(frozen=True, slots=True)
class Pay:
    """Put winnings beside a bet."""

    seat: int
    bet: str
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Refuse:
    """Hand back a late bet, or one outside the limits."""

    seat: int
    bet: str


@dataclass(frozen=True, slots=True)
class Mark:
    """Add markers to a seat's commission box."""

    seat: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Collect:
    """Ask a seat for this much commission, and empty its box."""

    seat: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class LastHand:
    """Say that one more coup ends the shoe."""


@dataclass(frozen=True, slots=True)
class Floor:
    """Call the supervisor."""


@dataclass(frozen=True, slots=True)
class Clear:
    """Put the cards in the discards, which ends the coup."""


DealerAction = (
    Close
    | Draw
    | CallTotal
    | CallResult
    | Take
    | Pay
    | Refuse
    | Mark
    | Collect
    | LastHand
    | Floor
    | Clear
)
