"""A reason must hold the fact that decided the answer."""

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.dealing.steps import settling_steps
from trainer.engine.house import HouseRules
from trainer.engine.seats import SeatBet, SeatedTable
from trainer.text.procedure import explain_turn


@pytest.mark.parametrize(
    ("bet", "cards", "fate", "player", "banker"),
    [
        ("perfect-pair", "4H KS 4D 6C", "loses", "a pair in different suits", "no pair"),
        ("perfect-pair", "3H 4S 6D 4S", "wins", "no pair", "a pair in the same suit"),
        ("dragon-7", "2H KS 2D 7C AS", "loses", "a three-card 5", "a two-card 7"),
        ("dragon-7", "KH KS 6D 3C 4S", "wins", "a two-card 6", "a three-card 7"),
        ("player-bonus", "KH KS 8D 7C", "wins", "a natural 8", "a two-card 7"),
        ("player-bonus", "KH KS 4D 7C 4S", "loses", "a three-card 8", "a two-card 7"),
    ],
)
def test_a_side_bet_is_explained_by_what_each_hand_holds(bet, cards, fate, player, banker):
    coup = play(parse_cards(cards))
    steps = settling_steps(SeatedTable(HouseRules(), (SeatBet.of(1, bet, 5),)), coup)
    caption = explain_turn(next(step for step in steps if step.bet), coup)
    assert fate in caption.title
    assert caption.reason.startswith(f"The Player has {player}, and the Banker has {banker}.")
