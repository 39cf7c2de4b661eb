"""All that a dealer can do. Each action is possible at every moment, right or wrong.

Actions with the same fields share one dataclass, as each takes time to make at launch. Only
those of the same class are ever equal.
"""

from dataclasses import dataclass
from decimal import Decimal

from trainer.engine.sides import Side, Winner


@dataclass(frozen=True)
class _Bare:
    """An action with no fields."""


@dataclass(frozen=True)
class _OnBet:
    """An action on one bet."""

    seat: int
    bet: str


@dataclass(frozen=True)
class _OnBox:
    """An action on one commission box."""

    seat: int
    amount: Decimal


class Close(_Bare):
    """Say "No more bets"."""


@dataclass(frozen=True)
class Draw:
    """Draw a card to a hand. Standing is not drawing, so it is no action."""

    side: Side


@dataclass(frozen=True)
class CallTotal:
    """Say what a hand is worth."""

    side: Side
    total: int


@dataclass(frozen=True)
class CallResult:
    """Say who has won."""

    winner: Winner


class Take(_OnBet):
    """Put a bet in the rack."""


@dataclass(frozen=True)
class Pay(_OnBet):
    """Put winnings beside a bet."""

    amount: Decimal


class Refuse(_OnBet):
    """Hand back a late bet, or one outside the limits."""


class Mark(_OnBox):
    """Add markers to a seat's commission box."""


class Collect(_OnBox):
    """Ask a seat for this much commission, and empty its box."""


class LastHand(_Bare):
    """Say that one more coup ends the shoe."""


class Floor(_Bare):
    """Call the supervisor."""


class Clear(_Bare):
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
