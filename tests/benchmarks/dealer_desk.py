"""Seats any model dealer at a short audition: the real controller, a fake clock and no Qt.

    desk = DealerDesk(seed, "standard")
    while not desk.over:
        desk.do("close")
        desk.do("card", "player")
        ...
    desk.result.passed

The house has the two pair bets, pays a tie at 8, and takes exact commission from the payout.
"""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

from trainer.controllers.dealing import DealingRun
from trainer.engine.dealing.actions import Take
from trainer.engine.errors import InputError
from trainer.engine.house import HouseRules, Variant
from trainer.engine.sides import Side
from trainer.learning.clock import Clock
from trainer.learning.dealing.audition import AuditionPaper, Terms
from trainer.learning.dealing.records import read_action
from trainer.learning.dealing.sittings import audition

SECONDS_AN_ACTION = 2
_BEGAN = datetime(2026, 3, 2, 12, tzinfo=UTC)
_FUMBLE = Take(1, "small")
"""What words that spell no action count as: reaching for a bet that is not there."""


class DeskResult(NamedTuple):
    passed: bool
    coups: int
    clean: int
    faults: int
    """Caught or not."""
    overpaid: Decimal
    underpaid: Decimal


class DealerDesk:
    def __init__(self, seed, rules="standard", *, open_log=None, **terms):
        """`rules` is "standard", "no-commission" or "ez". `terms` are fields of `Terms`."""
        house = HouseRules(variant=Variant(rules), side_bets=("player-pair", "banker-pair"))
        paper = AuditionPaper.new(Random(seed), house, Terms(**terms))
        self.seconds = 0
        clock = Clock(lambda: _BEGAN + timedelta(seconds=self.seconds), lambda: self.seconds)
        self.run = DealingRun(audition(paper), clock, open_log)

    @property
    def over(self):
        return self.run.over

    @property
    def bets(self):
        """Those not yet settled, as (seat, bet id, stake), in the order for settling."""
        unsettled = [] if self.over else self.run.table.unsettled
        return [(bet.seat, bet.bet, bet.stake) for bet in unsettled]

    @property
    def hands(self):
        table = self.run.table
        return {side.value: [] if self.over else [*map(str, table.hand(side))] for side in Side}

    def do(self, *words):
        """Such as `do("total", "banker", 6)`. A wrong action is a fault, and never raises."""
        spelt = (f"{word:f}" if isinstance(word, Decimal) else str(word) for word in words)
        try:
            action = read_action(" ".join(spelt))
        except (InputError, LookupError, ValueError):
            action = _FUMBLE
        self.seconds += SECONDS_AN_ACTION
        self.run.do(action)

    @property
    def result(self):
        result = self.run.result
        counts = result.coups, result.clean, len(result.faults)
        return DeskResult(result.passed, *counts, result.overpaid, result.underpaid)
