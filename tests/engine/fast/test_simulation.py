from random import Random
from statistics import stdev

import pytest

from trainer.engine.fast.simulation import compare_systems, simulate
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.odds.edges import exact_odds
from trainer.engine.sides import Winner
from trainer.engine.systems import System


def tally(coups, seed=1, house=STANDARD_HOUSE, system=None):
    *_, last = simulate(coups, Random(seed), house, system)
    return last


@pytest.mark.parametrize("decks", [1, 8])
@pytest.mark.parametrize("coups", [1, 80, 81, 1000, 170_001])
def test_deals_and_bets_on_exactly_the_coups_asked_for(coups, decks):
    result = tally(coups, house=HouseRules(decks=decks), system=System.FLAT)
    assert result.wins.total == result.ledger.staked == coups
    assert result.ledger.net * 100 == 95 * result.wins.banker - 100 * result.wins.player


def test_a_seed_fixes_the_cards_whatever_the_system():
    assert tally(5000).wins == tally(5000, system=System.BIG_EYE).wins != tally(5000, seed=2).wins


def test_results_approach_the_exact_odds():
    wins = tally(2_000_000).wins
    for winner in Winner:
        assert abs(wins.chance(winner) - exact_odds().ways.chance(winner)) < 0.0015


def test_the_interval_is_as_wide_as_the_scatter_between_runs():
    ledgers = [tally(30_000, seed, system=System.MARTINGALE).ledger for seed in range(60)]
    width = sum(high - low for low, high in (each.interval for each in ledgers)) / len(ledgers)
    assert width / 2 / 1.96 == pytest.approx(stdev(each.loss for each in ledgers), rel=0.25)


def test_a_few_shoes_give_no_interval():
    assert tally(1000, system=System.FLAT).ledger.interval is None


def test_comparing_systems():
    rounds = list(compare_systems(500, 4, Random(1), STANDARD_HOUSE))
    flat, martingale, streak = (
        rounds[-1][System(name)] for name in ("flat", "martingale", "streak")
    )
    assert (len(rounds), flat.ledger.shoes, flat.percentiles.shape) == (4, 2000, (5, 5))
    assert not flat.percentiles[0].any()
    assert martingale.percentiles[-1, 0] < 3 * flat.percentiles[-1, 0] < 0
    odds = exact_odds()
    assert flat.ledger.exact_edge(odds) == odds.bets["banker"].edge
    assert odds.bets["banker"].edge < streak.ledger.exact_edge(odds) < odds.bets["player"].edge
