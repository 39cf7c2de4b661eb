"""What differs from house to house."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.errors import InputError
from trainer.i18n import Message

DECK_COUNTS = range(1, 9)
TIE_PAYOUTS = (8, 9)
FIXED_BURNS = range(1, 11)
CUT_CARD_PLACES = range(6, 27)
MINIMUMS = (1, 5, 10, 25, 50, 100)
MAXIMUMS = (500, 1000, 2000, 5000, 10000)
SIDE_MAXIMUMS = (25, 50, 100, 200, 500)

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
            (self.maximum, MAXIMUMS),
            (self.side_maximum, SIDE_MAXIMUMS),
        ):
            if limit not in choices:
                raise InputError(
                    _BAD_LIMIT.format(allowed=", ".join(map(str, choices)), given=limit)
                )

    @property
    def charges_commission(self) -> bool:
        return self.variant is Variant.STANDARD

    @property
    def marks_commission(self) -> bool:
        return self.charges_commission and self.collection is Collection.MARKED


STANDARD_HOUSE = HouseRules()
