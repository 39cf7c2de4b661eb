"""What differs from house to house."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.errors import HouseRulesError

DECK_COUNTS = range(1, 9)
TIE_PAYOUTS = (8, 9)
FIXED_BURNS = range(1, 11)
CUT_CARD_PLACES = range(6, 27)


class Variant(StrEnum):
    """How a winning Banker bet is paid."""

    STANDARD = "standard"
    NO_COMMISSION = "no-commission"
    EZ = "ez"


class Rounding(StrEnum):
    """What happens to commission that is not a round amount."""

    EXACT = "exact"
    UP_TO_QUARTER = "up-to-quarter"


class BurnRule(StrEnum):
    TURNED_CARD = "turned-card"
    FIXED = "fixed"
    NONE = "none"


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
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

    def __post_init__(self) -> None:
        for name, value, allowed in (
            ("The number of decks", self.decks, DECK_COUNTS),
            ("The Tie's payout", self.tie_pays, TIE_PAYOUTS),
            ("A fixed burn", self.fixed_burn, FIXED_BURNS),
            ("The cut card's place from the end", self.cut_card, CUT_CARD_PLACES),
        ):
            if value not in allowed:
                raise HouseRulesError(
                    f"{name} must be from {allowed[0]} to {allowed[-1]}, not {value}."
                )


STANDARD_HOUSE = HouseRules()
