"""The dealer's procedure at a table with seats: whose bet comes next, and what is done with it.

Taking every losing bet before paying a winner is the rule everywhere. The rest of the order is one
common convention: seat by seat from the dealer's right, and within a seat from its owner inwards.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.chips import CHIPS, stack_for
from trainer.engine.coup import Coup
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.money import ZERO
from trainer.engine.settlement import Fate, Settlement, settle_bet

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


class Duty(Enum):
    """The kinds of step that a dealer takes after a coup."""

    TAKE = auto()
    STOP_TAKING = auto()
    """No losing bet is left."""
    CHOOSE = auto()
    """Turn to the next winning bet."""
    PAY = auto()
    MARK = auto()
    STOP_PAYING = auto()
    """Every bet that is still unpaid pushes."""
    COLLECT = auto()
    """Take a seat's marked commission, and give change."""


class DealerStep(NamedTuple):
    """One thing that the dealer does, with the table before and after it."""

    duty: Duty
    before: SeatedTable
    after: SeatedTable
    bet: SeatBet | None = None
    seat: int = 0
    """The seat whose commission is collected."""
    amount: Decimal = ZERO
    """What is paid, marked or given as change."""


def in_order(bets: Iterable[SeatBet]) -> list[SeatBet]:
    return sorted(bets, key=lambda bet: (bet.seat, bet.row))


def procedure(table: SeatedTable, coup: Coup, *, ends_shoe: bool = False) -> list[DealerStep]:
    """All that the dealer does once the coup has been called."""
    steps: list[DealerStep] = []

    def now() -> SeatedTable:
        return steps[-1].after if steps else table

    fates = {bet: table.settle(bet, coup).fate for bet in in_order(table.bets)}
    for bet in (bet for bet in fates if fates[bet] is Fate.LOSES):
        left = tuple(other for other in now().bets if other != bet)
        steps.append(DealerStep(Duty.TAKE, now(), replace(now(), bets=left), bet))
    if now().bets:
        steps.append(DealerStep(Duty.STOP_TAKING, now(), now()))
    for bet in (bet for bet in fates if fates[bet] is Fate.WINS):
        steps.append(DealerStep(Duty.CHOOSE, now(), now(), bet))
        steps.extend(paying(now(), bet, coup))
    if now().unpaid:
        steps.append(DealerStep(Duty.STOP_PAYING, now(), now()))
    if ends_shoe:
        steps.extend(_collecting(now()))
    return steps


def paying(table: SeatedTable, bet: SeatBet, coup: Coup) -> Iterator[DealerStep]:
    """The dealer does not move on from a winning bet until its commission is taken or marked."""
    won = table.settle(bet, coup)
    paid = replace(table, paid={**table.paid, bet: table.payout(won)})
    yield DealerStep(Duty.PAY, table, paid, bet, amount=table.payout(won))
    if table.house.marks_commission and won.commission:
        owed = {**table.owed, bet.seat: table.owed.get(bet.seat, ZERO) + won.commission}
        yield DealerStep(Duty.MARK, paid, replace(paid, owed=owed), bet, amount=won.commission)


def handed_over(owed: Decimal) -> Decimal:
    """What a seat pays its commission with: the smallest chip that needs change."""
    return next((chip for chip in CHIPS if chip > owed), (owed // CHIPS[-1] + 1) * CHIPS[-1])


def _collecting(table: SeatedTable) -> Iterator[DealerStep]:
    for seat, owed in sorted(table.owed.items()):
        after = replace(table, owed={each: due for each, due in table.owed.items() if each != seat})
        yield DealerStep(Duty.COLLECT, table, after, seat=seat, amount=handed_over(owed) - owed)
        table = after
