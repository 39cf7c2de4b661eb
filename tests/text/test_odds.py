"""A reason must hold the fact that decided the answer."""

from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import exact_odds
from trainer.text.odds import explain_cost


def test_one_deck_holds_no_perfect_pair():
    odds = exact_odds(HouseRules(decks=1)).bets["perfect-pair"]
    assert "never win" in explain_cost(odds).reason
