"""The people at a rehearsal's table: the learner with their cash and chips, and the neighbours."""

from decimal import Decimal
from random import Random

from trainer.engine.bets import offered_bets
from trainer.engine.chips import chips_of
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO
from trainer.engine.seats import MAIN_ROWS, SeatBet
from trainer.learning.drills.money.made_up_bets import HANDS, bets_at_odds, place_bet
from trainer.learning.questions.drill import QuestionSource

SEAT = 5
"""The learner's, facing the dealer."""

_NEIGHBOURS = (1, 3, 6, 8)
_SHARE_BETTING, _SHARE_AT_ODDS = 0.9, 0.2
_LOWEST_MINIMUM = 10
_MINIMUMS_BROUGHT = 20


def visit_house(house: HouseRules) -> HouseRules:
    """The learner's house, with a minimum that a real table might have."""
    return house.with_minimum(max(house.minimum, _LOWEST_MINIMUM))


def neighbours_bets(house: HouseRules, rng: Random) -> tuple[SeatBet, ...]:
    source = QuestionSource(rng, house, level=0.3)
    return tuple(
        place_bet(seat, rng.choice(choices), source)
        for seat in _NEIGHBOURS
        for choices, share in ((HANDS, _SHARE_BETTING), (bets_at_odds(house), _SHARE_AT_ODDS))
        if rng.random() < share
    )


class Visitor:
    """The learner's money. As at a real table, nothing but the dealer enforces the limits."""

    def __init__(self, house: HouseRules) -> None:
        self._house = house
        self.cash = Decimal(house.minimum * _MINIMUMS_BROUGHT)
        self.chips = ZERO
        """Those on the layout included."""
        self.stakes: dict[str, Decimal] = {}
        self.chip_values = chips_of(house)[1:4]
        """With nothing smaller, the rack can pay every main bet exactly."""
        self.spots = tuple(f"{SEAT}:{bet}" for bet in offered_bets(house))
        """The id of each stack that the learner could have."""

    @property
    def in_hand(self) -> Decimal:
        return self.chips - sum(self.stakes.values(), ZERO)

    @property
    def bets(self) -> list[SeatBet]:
        return [SeatBet.of(SEAT, bet, stake, self._house) for bet, stake in self.stakes.items()]

    def buy_in(self) -> None:
        self.chips, self.cash = self.cash, ZERO

    def place(self, bet_id: str, chip: Decimal, owed: Decimal) -> bool:
        """Add a chip, unless that leaves too little for the commission `owed`.

        A seat has one spot for side bets, so a new side bet takes the place of another.
        """
        if chip > self.in_hand - owed:
            return False
        if bet_id not in MAIN_ROWS:
            kept = (*MAIN_ROWS, bet_id)
            self.stakes = {bet: stake for bet, stake in self.stakes.items() if bet in kept}
        self.stakes[bet_id] = self.stakes.get(bet_id, ZERO) + chip
        return True

    def settle(self, net: Decimal) -> None:
        """Take back what is left on the layout, with this gain or loss."""
        self.chips += net
        self.stakes.clear()
