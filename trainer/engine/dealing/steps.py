"""The settling of a coup as single steps, for drills that ask about one at a time."""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.chips import chips_of
from trainer.engine.coup import Coup
from trainer.engine.dealing.actions import Collect, Mark, Pay, Take
from trainer.engine.dealing.table import DealerTable, Setup, automate
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO
from trainer.engine.seats import SeatBet, SeatedTable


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


def settling_steps(table: SeatedTable, coup: Coup, *, ends_shoe: bool = False) -> list[DealerStep]:
    """What the automated dealer does once the coup is called, with the decisions in between."""
    setup = Setup(table.house, coup.cards, table.bets, table.owed, ends_shoe=ends_shoe)
    now = DealerTable(setup, closed=True, dealt=setup.right_deal, result=coup.winner)
    taking, paying, collecting = [], [], []
    taken = settled = now.chips
    for action, then in automate(now):
        before, after = now.chips, then.chips
        match action:
            case Take(seat, bet):
                taking.append(DealerStep(Duty.TAKE, before, after, now.find(seat, bet)))
                taken = settled = after
            case Pay(seat, bet, amount):
                paying.append(DealerStep(Duty.CHOOSE, before, before, now.find(seat, bet)))
                paying.append(paying[-1]._replace(duty=Duty.PAY, after=after, amount=amount))
                settled = after
            case Mark(_, amount):
                paying.append(DealerStep(Duty.MARK, before, after, paying[-1].bet, amount=amount))
                settled = after
            case Collect(seat, owed):
                change = handed_over(owed, table.house) - owed
                collecting.append(DealerStep(Duty.COLLECT, before, after, None, seat, change))
        now = then
    taking += [DealerStep(Duty.STOP_TAKING, taken, taken)] * bool(taken.bets)
    paying += [DealerStep(Duty.STOP_PAYING, settled, settled)] * bool(settled.unpaid)
    return [*taking, *paying, *collecting]


def handed_over(owed: Decimal, house: HouseRules) -> Decimal:
    """What a seat pays its commission with: the smallest chip that needs change."""
    *_, largest = chips = chips_of(house)
    return next((chip for chip in chips if chip > owed), (owed // largest + 1) * largest)
