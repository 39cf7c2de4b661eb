"""One bettor followed through one shoe, coup by coup."""

from dataclasses import dataclass
from decimal import Decimal
from random import Random

from trainer.engine.money import ZERO
from trainer.engine.settlement import settle
from trainer.engine.shoe import Shoe
from trainer.engine.systems import NEW_BETTOR, System


@dataclass(frozen=True, slots=True)
class Swing:
    nets: tuple[Decimal, ...]
    """Units won or lost so far: before the first coup, and after each."""
    stakes: tuple[int, ...]


def follow(system: System, rng: Random) -> Swing:
    bettor, nets, stakes = NEW_BETTOR[system], [ZERO], []
    for deal in Shoe(rng):
        fate, net = None, ZERO
        if wager := bettor.wager:
            (settled,) = settle({wager.side.value: Decimal(wager.units)}, deal.coup)
            fate, net = settled.fate, settled.net
            stakes.append(wager.units)
        nets.append(nets[-1] + net)
        bettor = bettor.after(deal.coup.winner, fate)
    return Swing(tuple(nets), tuple(stakes))
