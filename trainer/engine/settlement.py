"""What each stake wins or loses on a coup."""

from collections.abc import Mapping
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from trainer.engine.bets import Bet, BetKind, PayLine, bets, commission_on, find_bet
from trainer.engine.coup import Coup
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding
from trainer.engine.money import ZERO


class Fate(IntEnum):
    """What happens to a bet, in the dealer's order: losers are taken before winners are paid."""

    LOSES = 1
    WINS = 2
    PUSHES = 3


class Settlement(NamedTuple):
    """What one stake won or lost."""

    bet: Bet
    stake: Decimal
    line: PayLine | None
    """The line of the pay table that applied, if one did."""
    rounding: Rounding = Rounding.EXACT

    @property
    def fate(self) -> Fate:
        if self.line is None:
            return Fate.LOSES
        return Fate.WINS if self.line.pays else Fate.PUSHES

    @property
    def win(self) -> Decimal:
        """Before commission."""
        return self.stake * self.line.pays if self.line else ZERO

    @property
    def commission(self) -> Decimal:
        owed = self.line is not None and self.line.commission
        return commission_on(self.win, self.rounding) if owed else ZERO

    @property
    def net(self) -> Decimal:
        return self.win - self.commission if self.line else -self.stake

    @property
    def stays(self) -> bool:
        """Whether the stake is left on the layout for the next coup."""
        return self.fate is Fate.PUSHES and self.bet.kind is BetKind.MAIN


def settle_bet(bet_id: str, stake: Decimal, coup: Coup, house: HouseRules) -> Settlement:
    bet = find_bet(bet_id, house)
    return Settlement(bet, stake, bet.line_in(coup), house.rounding)


def settle(
    stakes: Mapping[str, Decimal], coup: Coup, house: HouseRules = STANDARD_HOUSE
) -> tuple[Settlement, ...]:
    """Settle one bettor's stakes, given by bet id: the losers, then the winners, then pushes."""
    if not coup.finished:
        raise ValueError("Bets are settled only after the coup's last step.")
    settled = [settle_bet(bet_id, stake, coup, house) for bet_id, stake in stakes.items()]
    order = list(bets(house))
    return tuple(sorted(settled, key=lambda each: (each.fate, order.index(each.bet.id))))
