"""Simulations over real shoes. Each yields its results so far, so a caller can stop it."""

from collections.abc import Iterator
from decimal import Decimal
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.engine.cards import DECK
from trainer.engine.fast.betting import CENTS, ShoeResults, SystemPlayer
from trainer.engine.fast.finishes import FINISHES, NO_COUP, Integers
from trainer.engine.fast.shoe_batches import deal_shoes, shuffled
from trainer.engine.house import HouseRules
from trainer.engine.ledger import Ledger
from trainer.engine.odds.chances import Ways
from trainer.engine.systems import System

SHOES_AT_ONCE = 2000
PERCENTILES = (5, 25, 50, 75, 95)


class SimulatedTotals(NamedTuple):
    """The wins and the betting results of the coups dealt so far."""

    wins: Ways
    ledger: Ledger


class SystemResults(NamedTuple):
    """The results of many bettors, each playing one system through shoes of their own."""

    ledger: Ledger
    percentiles: NDArray[np.float64]
    """The gain in units: a column for each of `PERCENTILES`, a row for the start and each shoe."""
    share_ahead: float


def simulate(
    coups: int, rng: Random, house: HouseRules, system: System | None = None
) -> Iterator[SimulatedTotals]:
    """Deal exactly so many coups, in memory that does not grow with their number."""
    player = SystemPlayer(system, house) if system else None
    seen, ledger = np.zeros(NO_COUP + 1, dtype=np.int64), Ledger()
    while (wanted := coups - int(seen[:NO_COUP].sum())) > 0:
        # Coups take about five cards. If these shoes fall short, the next round makes it up.
        shoes = min(SHOES_AT_ONCE, wanted * 5 // (house.decks * len(DECK)) + 1)
        finishes = _first(wanted, deal_shoes(shuffled(rng, house.decks, shoes), house))
        seen += np.bincount(finishes.ravel(), minlength=len(seen))
        if player:
            ledger += _ledger(player.play(finishes))
        yield SimulatedTotals(Ways.of(zip(FINISHES, seen[:NO_COUP].tolist(), strict=True)), ledger)


def compare_systems(
    bettors: int, shoes_each: int, rng: Random, house: HouseRules
) -> Iterator[dict[System, SystemResults]]:
    """Play every system on the same cards, yielding after each round of shoes."""
    players = {system: SystemPlayer(system, house) for system in System}
    cents = {system: np.zeros(bettors, dtype=np.int64) for system in System}
    so_far = dict.fromkeys(System, SystemResults(Ledger(), np.zeros((1, len(PERCENTILES))), 0))
    for _ in range(shoes_each):
        finishes = deal_shoes(shuffled(rng, house.decks, bettors), house)
        for system, player in players.items():
            results, before = player.play(finishes), so_far[system]
            cents[system] += results.net_cents
            so_far[system] = SystemResults(
                before.ledger + _ledger(results),
                np.vstack((before.percentiles, np.percentile(cents[system], PERCENTILES) / CENTS)),
                float(np.mean(cents[system] > 0)),
            )
        yield dict(so_far)


def _first(coups: int, finishes: Integers) -> Integers:
    """Keep only so many coups, taking one shoe after another."""
    if coups >= finishes.size:
        return finishes
    so_far = np.cumsum(finishes.T != NO_COUP).reshape(finishes.T.shape).T
    kept = np.where(so_far <= coups, finishes, NO_COUP)
    return kept[:, kept[0] != NO_COUP]


def _ledger(results: ShoeResults) -> Ledger:
    net = results.net_cents / CENTS
    staked = results.staked_on_player + results.staked_on_banker
    return Ledger(
        shoes=len(net),
        net=Decimal(int(results.net_cents.sum())) / CENTS,
        staked_on_player=int(results.staked_on_player.sum()),
        staked_on_banker=int(results.staked_on_banker.sum()),
        net_squared=float((net * net).sum()),
        staked_squared=float((staked * staked).sum()),
        net_by_staked=float((net * staked).sum()),
    )
