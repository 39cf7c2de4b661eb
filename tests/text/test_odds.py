from decimal import Decimal

import pytest

from trainer.engine.house import HouseRules, Rounding, Variant
from trainer.engine.odds.edges import exact_odds
from trainer.text.odds import explain_commission, explain_cost, explain_hourly_cost


def test_one_deck_holds_no_perfect_pair():
    odds = exact_odds(HouseRules(decks=1)).bets["perfect-pair"]
    assert "never win" in explain_cost(odds).reason


@pytest.mark.parametrize("decks", [1, 8])
@pytest.mark.parametrize("variant", Variant)
def test_every_bet_does_lose_as_its_cost_says(decks, variant):
    odds = exact_odds(HouseRules(decks=decks, variant=variant, tie_pays=9))
    assert odds.by_edge()[0].edge > 0


def test_cost_per_hour_counts_rounded_commission():
    assert explain_hourly_cost(exact_odds(), "banker", Decimal(25), 90).title == (
        "This bet costs 23.80 an hour."
    )
    rounding = exact_odds(HouseRules(rounding=Rounding.UP_TO_QUARTER))
    cost = explain_hourly_cost(rounding, "banker", Decimal(12), 90)
    assert cost.title == "This bet costs 17.62 an hour."  # 90 × (12 × 0.446247 − 11.25 × 0.458597)
    assert "rounding" in cost.reason


@pytest.mark.parametrize(
    ("variant", "taken", "edge"),
    [
        ("standard", "2.293%", "1.058%"),
        ("no-commission", "2.693%", "1.458%"),
        ("ez", "2.253%", "1.018%"),
    ],
)
def test_commission_is_worked_with_live_numbers(variant, taken, edge):
    reason = explain_commission(exact_odds(HouseRules(variant=Variant(variant)))).reason
    assert "gain 1.235% of each stake" in reason
    assert f"takes away {taken}. That leaves the casino an edge of {edge}." in reason
