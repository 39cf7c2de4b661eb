"""What a betting system staked and lost over many shoes, and how sure that figure is."""

from dataclasses import astuple, dataclass
from decimal import Decimal
from fractions import Fraction
from math import sqrt
from operator import add
from statistics import NormalDist

from trainer.engine.odds.edges import Odds
from trainer.engine.sides import Side

CONFIDENCE = 0.95
FEWEST_SHOES = 100
"""With fewer, a Martingale's rare large losses make the interval too narrow."""


@dataclass(frozen=True, slots=True)
class Ledger:
    """Sums over shoes, in units. A system starts afresh with each, so they are independent."""

    shoes: int = 0
    net: Decimal = Decimal(0)
    staked_on_player: int = 0
    staked_on_banker: int = 0
    net_squared: float = 0
    staked_squared: float = 0
    net_by_staked: float = 0

    def __add__(self, other: "Ledger") -> "Ledger":
        return Ledger(*map(add, astuple(self), astuple(other)))

    @property
    def staked(self) -> int:
        return self.staked_on_player + self.staked_on_banker

    @property
    def loss(self) -> float | None:
        """Per unit staked, if anything was."""
        return -float(self.net) / self.staked if self.staked else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The confidence interval of `loss`, by the usual variance of a ratio of sums."""
        loss = self.loss
        if loss is None or self.shoes < FEWEST_SHOES:
            return None
        residue = self.net_squared + 2 * loss * self.net_by_staked + loss**2 * self.staked_squared
        error = sqrt(max(residue, 0) * self.shoes / (self.shoes - 1)) / self.staked
        reach = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * error
        return loss - reach, loss + reach

    def exact_edge(self, odds: Odds) -> Fraction | None:
        """The edges of Player and Banker, weighed by what was staked on each."""
        if not self.staked:
            return None
        on_player = self.staked_on_player * odds.bets[Side.PLAYER].edge
        return (on_player + self.staked_on_banker * odds.bets[Side.BANKER].edge) / self.staked
