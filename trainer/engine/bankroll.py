"""A bettor's practice chips and the bets on the layout."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from trainer.engine.bets import BetError, find_bet, limits_of, offered_bets
from trainer.engine.coup import Coup
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.money import ZERO, format_amount
from trainer.engine.settlement import Settlement, settle
from trainer.i18n import Message, tr

Stakes = Mapping[str, Decimal]
"""The total on each box, by bet id."""

BUY_IN = Decimal(1000)
CENT = Decimal("0.01")
_MINIMUMS_BOUGHT = 20
_NO_BETS: Stakes = {}


def buy_in(house: HouseRules) -> Decimal:
    """The chips that a bettor takes at one time."""
    return Decimal(house.minimum * _MINIMUMS_BOUGHT) if house.high_stakes else BUY_IN


class Bankroll(NamedTuple):
    """A bettor's chips and bets. Each action returns a new bankroll, or raises `BetError`.

    `chips` includes those on the layout, and only `settle` and `top_up` change it.
    """

    chips: Decimal = BUY_IN
    stakes: Stakes = _NO_BETS
    locked: bool = False
    last_stakes: Stakes = _NO_BETS
    """The latest bets to have been locked, for `repeat`."""
    earlier: tuple[Stakes, ...] = ()
    """The layout before each change since the last coup, for `undo`."""
    house: HouseRules = STANDARD_HOUSE
    owed: Decimal = ZERO
    """Marked commission. The bettor still holds it, but it is not in `chips` to be bet."""

    @property
    def staked(self) -> Decimal:
        return sum(self.stakes.values(), ZERO)

    @property
    def balance(self) -> Decimal:
        """What is left to bet with."""
        return self.chips - self.staked

    def place(self, bet_id: str, stake: Decimal) -> "Bankroll":
        """Add to a box."""
        if not stake.is_finite() or stake <= 0:
            raise BetError(tr("A stake must be more than 0."))
        return self._changed({**self.stakes, bet_id: self.stakes.get(bet_id, ZERO) + stake})

    def take_back(self, bet_id: str) -> "Bankroll":
        """Empty one box."""
        return self._changed({box: stake for box, stake in self.stakes.items() if box != bet_id})

    def clear(self) -> "Bankroll":
        return self._changed({})

    def repeat(self) -> "Bankroll":
        """Lay the last bets again, in place of whatever is on the layout."""
        if not self.last_stakes:
            raise BetError(tr("There are no earlier bets to repeat."))
        return self._changed(self.last_stakes)

    def double(self) -> "Bankroll":
        if not self.stakes:
            raise BetError(tr("There are no bets on the table to double."))
        return self._changed({box: 2 * stake for box, stake in self.stakes.items()})

    def at(self, house: HouseRules) -> "Bankroll":
        """Follow these rules from now on. Any bet that they do not allow is handed back."""
        if house == self.house:
            return self
        kept = {box: stake for box, stake in self.stakes.items() if not _refusal(box, stake, house)}
        return self._replace(house=house, stakes=kept, earlier=())

    def undo(self) -> "Bankroll":
        self._refuse_if_locked()
        if not self.earlier:
            raise BetError(tr("There is no bet to undo."))
        return self._replace(stakes=self.earlier[-1], earlier=self.earlier[:-1])

    def top_up(self) -> "Bankroll":
        return self._replace(chips=self.chips + buy_in(self.house))

    def lock(self) -> "Bankroll":
        """Refuse every change until the coup is settled."""
        return self._replace(locked=True, last_stakes=self.stakes or self.last_stakes, earlier=())

    def settle(self, coup: Coup) -> tuple["Bankroll", tuple[Settlement, ...]]:
        """Take and pay the locked bets. That unlocks them, so a replay settles nothing."""
        if not self.locked:
            return self, ()
        settled = settle(self.stakes, coup, self.house)
        chips = self.chips + sum(each.net for each in settled)
        staying = {each.bet.id: each.stake for each in settled if each.stays}
        return self._replace(chips=chips, stakes=staying, locked=False), settled

    def _changed(self, stakes: Stakes) -> "Bankroll":
        self._refuse_if_locked()
        if stakes == self.stakes:
            return self
        for bet_id, stake in stakes.items():
            if refusal := _refusal(bet_id, stake, self.house):
                raise BetError(refusal)
        laid = self._replace(stakes=stakes, earlier=(*self.earlier, self.stakes))
        if laid.balance < 0:
            needed, held = format_amount(laid.staked - self.staked), format_amount(self.balance)
            sentence = (
                Message(
                    "That takes {needed}, and after the commission that you owe you have {held}. "
                    "Bet less, or take more chips from the menu."
                )
                if self.owed
                else Message(
                    "That takes {needed}, and your balance is {held}. "
                    "Bet less, or take more chips from the menu."
                )
            )
            raise BetError(sentence.format(needed=needed, held=held))
        return laid

    def _refuse_if_locked(self) -> None:
        if self.locked:
            raise BetError(
                tr(
                    "The dealer has called “No more bets”, "
                    "so the bets are locked until this coup is over."
                )
            )


def _refusal(bet_id: str, stake: Decimal, house: HouseRules) -> str:
    """Why the house does not take this total on a box, if it does not."""
    bet, amount = find_bet(bet_id, house), format_amount(stake)
    least, most = limits_of(bet, house)
    if bet_id not in offered_bets(house):
        return tr(
            "This table does not offer the {bet} bet. Add it to the house rules in Settings.",
            bet=bet.name,
        )
    if stake < least:
        return tr(
            "That would make {stake} on {bet}, under the minimum of {limit}. Use a larger chip.",
            stake=amount,
            bet=bet.name,
            limit=least,
        )
    if stake > most:
        return tr(
            "That would make {stake} on {bet}, over the limit of {limit}.",
            stake=amount,
            bet=bet.name,
            limit=most,
        )
    return tr("A stake has at most two decimal places.") if stake % CENT else ""
