"""The learner's practice chips and past bets, as they are stored."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from trainer.engine.bankroll import BUY_IN, Bankroll, buy_in
from trainer.engine.bets import find_bet
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO
from trainer.engine.settlement import Settlement
from trainer.engine.shoe import Deal
from trainer.engine.sides import Winner
from trainer.storage.learners import LearnerValues
from trainer.storage.settings import Setting

BETS_KEPT = 200


class PastBet(NamedTuple):
    """A settled bet, as the history lists it."""

    at: datetime
    coup: int
    """Its number in its shoe."""
    winner: Winner
    bet_id: str
    stake: Decimal
    net: Decimal
    expected: Decimal | None = None
    """Its mean result under the rules of the time. Earlier releases did not store it."""


def _read_amount(stored: str) -> Decimal:
    amount = Decimal(stored)
    if not amount.is_finite():
        raise ValueError(stored)
    return amount


def _read_chips(stored: str) -> Decimal:
    if (chips := _read_amount(stored)) < 0:
        raise ValueError(stored)
    return chips


def _read_bets(rows: list[Any]) -> tuple[PastBet, ...]:
    return tuple(
        PastBet(
            datetime.fromisoformat(at),
            int(coup),
            Winner(winner),
            find_bet(bet).id,
            _read_amount(stake),
            _read_amount(net),
            *map(_read_amount, expected[:1]),
        )
        for at, coup, winner, bet, stake, net, *expected in rows
    )


def _write_bets(past: Sequence[PastBet]) -> list[Any]:
    return [
        (at.isoformat(), coup, winner, bet, *(str(each) for each in amounts if each is not None))
        for at, coup, winner, bet, *amounts in past
    ]


def expected_result(bet_id: str, stake: Decimal, house: HouseRules) -> Decimal:
    """What this bet gains on average from a full shoe. It is negative."""
    from trainer.engine.odds.edges import house_odds  # Not needed until a bet is made.

    cost = house_odds(house).bets[bet_id].cost(stake, house.rounding)
    return round(-Decimal(cost.numerator) / cost.denominator, 4)


CHIPS_HELD = Setting("table.chips", BUY_IN, _read_chips, str)
_LARGEST_BUY_IN = Setting("table.largest-buy-in", BUY_IN, _read_chips, str)
PAST_BETS: Setting[tuple[PastBet, ...]] = Setting("table.bets", (), _read_bets, _write_bets)
UNSEEN_BETS = Setting("table.unseen-bets", 0)
"""How many of the newest bets were settled on a coup that the learner has not seen end."""


class Purse:
    """Stores a coup's result the moment that its bets lock, so that leaving cannot undo a loss.

    What it shows, in `bankroll`, `net` and `history`, changes only when `pay` is called.
    """

    def __init__(self, values: LearnerValues) -> None:
        self._values = values
        self.bankroll = Bankroll(values.get(CHIPS_HELD))
        self.history = values.get(PAST_BETS)
        """The newest first."""
        self.net = ZERO
        """What this sitting's bets have won or lost."""
        self.settled_while_away = self.history[: max(values.get(UNSEEN_BETS), 0)]
        self._due: tuple[PastBet, ...] = ()
        self._after = self.bankroll
        if self.settled_while_away:
            values.set(UNSEEN_BETS, 0)

    def update(self, bankroll: Bankroll) -> None:
        """Take a change that the learner made, and store the chips if they were topped up."""
        if bankroll.chips != self.bankroll.chips:
            self._values.set(CHIPS_HELD, bankroll.chips + net_of(self._due))
        self.bankroll = bankroll

    def follow(self, house: HouseRules) -> None:
        """Bet by these rules from now on. A dearer table than any before makes up the buy-in."""
        self.bankroll = self.bankroll.at(house)
        if (more := buy_in(house) - self._values.get(_LARGEST_BUY_IN)) > 0:
            with self._values.together():
                self._values.set(_LARGEST_BUY_IN, buy_in(house))
                self.update(self.bankroll._replace(chips=self.bankroll.chips + more))

    def lock(self, deal: Deal, now: datetime) -> tuple[Settlement, ...]:
        self.bankroll, self.settled_while_away = self.bankroll.lock(), ()
        self._after, settled = self.bankroll.settle(deal.coup)
        coup, house = (now, deal.number, deal.coup.winner), self.bankroll.house
        self._due = tuple(
            PastBet(
                *coup,
                each.bet.id,
                each.stake,
                each.net,
                expected_result(each.bet.id, each.stake, house),
            )
            for each in reversed(settled)
        )
        if settled:
            with self._values.together():
                self._values.set(CHIPS_HELD, self._after.chips)
                self._values.set(PAST_BETS, (*self._due, *self.history)[:BETS_KEPT])
                self._values.set(UNSEEN_BETS, len(settled))
        return settled

    def collect(self) -> Decimal:
        """Pay any marked commission, and return it. The stored chips never held it."""
        owed, self.bankroll = self.bankroll.owed, self.bankroll._replace(owed=ZERO)
        return owed

    def pay(self, owed: Decimal) -> None:
        """Show the result that `lock` stored. `owed` is all the commission that is now marked."""
        net = net_of(self._due)
        # From the present chips, since the learner may have topped up during the coup.
        self.bankroll = self._after._replace(chips=self.bankroll.chips + net, owed=owed)
        if self._due:
            self.net += net
            self.history, self._due = (*self._due, *self.history)[:BETS_KEPT], ()
            self._values.set(UNSEEN_BETS, 0)


def net_of(past: Sequence[PastBet]) -> Decimal:
    return sum((each.net for each in past), ZERO)
