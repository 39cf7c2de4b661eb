"""What a visit costs on average, and how much money it takes to last through bad luck."""

import math
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import accumulate

from trainer.engine.odds.edges import house_odds
from trainer.engine.settlement import Settlement

COUPS_AN_HOUR = 90
SURE_ENOUGH = 19 / 20
_PARTS = 20
"""Every payout is a whole number of twentieths of the stake."""
_NEGLIGIBLE = 1e-10


def average_loss(bet_id: str, staked: Decimal) -> Decimal:
    """To the nearest hundredth, on bets that add up to `staked`."""
    loss = house_odds().bets[bet_id].edge * Fraction(staked)
    return round(Decimal(loss.numerator) / loss.denominator, 2)


@cache
def stakes_needed(bet_id: str, coups: int) -> int:
    """The fewest stakes with which 19 visitors in 20 can make the same bet on every coup.

    That is one stake more than the furthest that they fall behind before the last coup. Coups are
    taken as independent, each off a full shoe. The furthest fall then has the same distribution as
    a debt that wins pay off but cannot take below zero (Lindley's recursion).
    """
    odds = house_odds().bets[bet_id]
    losses = [
        (-int(Settlement(odds.bet, Decimal(_PARTS), line).net), float(chance))
        for line, chance in odds.chances.items()
    ]
    debts = {0: 1.0}
    for _ in range(coups - 1):
        after: dict[int, float] = defaultdict(float)
        for debt, chance in debts.items():
            if chance > _NEGLIGIBLE:
                for loss, its_chance in losses:
                    after[max(debt + loss, 0)] += chance * its_chance
        debts = after
    ordered = sorted(debts)
    at_most = zip(ordered, accumulate(map(debts.__getitem__, ordered)), strict=True)
    return 1 + math.ceil(next(debt for debt, share in at_most if share >= SURE_ENOUGH) / _PARTS)
