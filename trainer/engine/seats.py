"""The seats of a mini table, and the chips that stand there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from trainer.engine.chips import stack_for
from trainer.engine.coup import Coup
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.money import ZERO
from trainer.engine.settlement import Settlement, settle_bet

SEATS = (1, 2, 3, 5, 6, 7, 8)
"""From the dealer's right. Many tables have no seat 4."""
MAIN_ROWS = ("player", "banker", "tie")
"""From a seat's owner inwards. One more row holds the seat's side bet."""


@dataclass(frozen=True, slots=True)
class SeatBet:
    """One stack on the layout."""

    seat: int
    bet: str
    chips: tuple[Decimal, ...]
    """From the bottom up."""

    @classmethod
    def of(
        cls, seat: int, bet: str, stake: Decimal | int, house: HouseRules = STANDARD_HOUSE
    ) -> "SeatBet":
        return cls(seat, bet, stack_for(Decimal(stake), house))

    @property
    def id(self) -> str:
        return f"{self.seat}:{self.bet}"

    @property
    def stake(self) -> Decimal:
        return sum(self.chips, ZERO)

    @property
    def row(self) -> int:
        return MAIN_ROWS.index(self.bet) if self.bet in MAIN_ROWS else len(MAIN_ROWS)


@dataclass(frozen=True, slots=True)
class SeatedTable:
    """The chips on a table at one moment."""

    house: HouseRules
    bets: tuple[SeatBet, ...] = ()
    paid: Mapping[SeatBet, Decimal] = field(default_factory=dict)
    """The winnings that stand beside a bet."""
    owed: Mapping[int, Decimal] = field(default_factory=dict)
    """The commission that is marked in each seat's box."""

    @property
    def unpaid(self) -> list[SeatBet]:
        return in_order(bet for bet in self.bets if bet not in self.paid)

    def settle(self, placed: SeatBet, coup: Coup) -> Settlement:
        return settle_bet(placed.bet, placed.stake, coup, self.house)

    def payout(self, won: Settlement) -> Decimal:
        """A house that marks commission pays the whole win."""
        return won.win if self.house.marks_commission else won.net


def in_order(bets: Iterable[SeatBet], *, from_left: bool = False) -> list[SeatBet]:
    """Seat by seat, and within a seat from its owner inwards. That is one common convention."""
    return sorted(bets, key=lambda bet: (-bet.seat if from_left else bet.seat, bet.row))
