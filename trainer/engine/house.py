"""What differs from house to house."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.errors import InputError
from trainer.i18n import Message

DECK_COUNTS = range(1, 9)
TIE_PAYOUTS = (8, 9)
FIXED_BURNS = range(1, 11)
CUT_CARD_PLACES = range(6, 27)


class LimitChoices(NamedTuple):
    """The limits that a table may have, each under the name of its field in `HouseRules`."""

    minimum: tuple[int, ...]
    maximum: tuple[int, ...]
    side_maximum: tuple[int, ...]


LOW_STAKES = LimitChoices(
    (1, 5, 10, 25, 50, 100), (500, 1000, 2000, 5000, 10000), (25, 50, 100, 200, 500)
)
HIGH_STAKES = LimitChoices(
    (200, 300, 500, 1000, 2000, 3000),
    (20000, 30000, 50000, 100000, 200000),
    (500, 1000, 1500, 2000, 3000),
)
"""Stored house codes give each limit's place in its row, so the two must keep one shape."""
MINIMUMS = LOW_STAKES.minimum + HIGH_STAKES.minimum

_BAD_DECKS = Message("The number of decks must be from {low} to {high}, not {given}.")
_BAD_TIE = Message("The Tie's payout must be from {low} to {high}, not {given}.")
_BAD_BURN = Message("A fixed burn must be from {low} to {high}, not {given}.")
_BAD_CUT = Message("The cut card's place from the end must be from {low} to {high}, not {given}.")
_BAD_LIMIT = Message("This table limit must be one of {allowed}, not {given}.")


class Variant(StrEnum):
    """How a winning Banker bet is paid."""

    STANDARD = "standard"
    NO_COMMISSION = "no-commission"
    EZ = "ez"


class Rounding(StrEnum):
    """What happens to commission that is not a round amount."""

    EXACT = "exact"
    UP_TO_QUARTER = "up-to-quarter"


class Collection(StrEnum):
    """When commission is collected."""

    FROM_PAYOUT = "from-payout"
    MARKED = "marked"
    """The bet is paid even money, and the seat owes the commission until the shoe ends."""


class BurnRule(StrEnum):
    """How many cards are discarded before a shoe's first coup."""

    TURNED_CARD = "turned-card"
    FIXED = "fixed"
    NONE = "none"


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The rules of one table. A value that no table could follow raises `InputError`."""

    decks: int = 8
    variant: Variant = Variant.STANDARD
    tie_pays: int = 8
    rounding: Rounding = Rounding.EXACT
    burn: BurnRule = BurnRule.TURNED_CARD
    fixed_burn: int = 3
    cut_card: int = 14
    """How many cards lie behind the cut card."""
    last_hand: bool = True
    """Whether one more coup follows the one in which the cut card shows."""
    side_bets: tuple[str, ...] | None = None
    """The ids of the side bets on offer, or None for those that are usual with the variant."""
    minimum: int = 1
    maximum: int = 2000
    """The limits of a main bet."""
    side_maximum: int = 200
    collection: Collection = Collection.FROM_PAYOUT

    def __post_init__(self) -> None:
        for value, allowed, refusal in (
            (self.decks, DECK_COUNTS, _BAD_DECKS),
            (self.tie_pays, TIE_PAYOUTS, _BAD_TIE),
            (self.fixed_burn, FIXED_BURNS, _BAD_BURN),
            (self.cut_card, CUT_CARD_PLACES, _BAD_CUT),
        ):
            if value not in allowed:
                raise InputError(refusal.format(low=allowed[0], high=allowed[-1], given=value))
        for limit, choices in (
            (self.minimum, MINIMUMS),
            (self.maximum, self.limit_choices.maximum),
            (self.side_maximum, self.limit_choices.side_maximum),
        ):
            if limit not in choices:
                raise InputError(
                    _BAD_LIMIT.format(allowed=", ".join(map(str, choices)), given=limit)
                )

    @property
    def high_stakes(self) -> bool:
        """Whether the table has larger limits and larger chips. Its minimum decides."""
        return self.minimum in HIGH_STAKES.minimum

    @property
    def limit_choices(self) -> LimitChoices:
        return HIGH_STAKES if self.high_stakes else LOW_STAKES

    def with_minimum(self, minimum: int) -> "HouseRules":
        """The maximums go with a minimum that moves between low stakes and high."""
        old = self.limit_choices
        new = HIGH_STAKES if minimum in HIGH_STAKES.minimum else LOW_STAKES
        return replace(
            self,
            minimum=minimum,
            maximum=new.maximum[old.maximum.index(self.maximum)],
            side_maximum=new.side_maximum[old.side_maximum.index(self.side_maximum)],
        )

    @property
    def charges_commission(self) -> bool:
        return self.variant is Variant.STANDARD

    @property
    def marks_commission(self) -> bool:
        return self.charges_commission and self.collection is Collection.MARKED


STANDARD_HOUSE = HouseRules()
MACAU_HOUSE = HouseRules(
    variant=Variant.NO_COMMISSION,
    side_bets=(
        "player-pair",
        "banker-pair",
        "lucky-6",
        "small-6",
        "big-6",
        "lucky-7",
        "super-lucky-7",
    ),
    minimum=500,
    maximum=50000,
    side_maximum=2000,
)
