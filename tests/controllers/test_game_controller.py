from random import Random

import pytest

from tests.controllers.stage import Stage, Timer
from trainer.controllers.game_controller import GameController, GameScore
from trainer.engine.cards import parse_cards
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.solution import solve
from trainer.engine.tableau import Action

SEVEN_AGAINST_FOUR = parse_cards("4 7 K K 4 2")


@pytest.fixture
def game():
    game = GameController(Stage(), Timer(), lambda: None)
    game.choose_game(Game.CLASSICAL, Seat.BANKER)
    return game


def sit_down(game):
    game.sit_down(solve(Game.CLASSICAL), Random(1), SEVEN_AGAINST_FOUR)


def test_a_choice_is_graded_at_once_and_scored_only_when_its_coup_has_been_seen(game):
    sit_down(game)
    game.choose(Action.DRAW)
    assert (game.last_choice, game.playback.beat.spread.banner) == (None, "Ready to deal")
    game.skip_to_choice()
    game.choose(Action.DRAW)
    assert (game.last_choice.grade.right, game.score) == (False, GameScore())
    while not game.playback.at_end:
        game.playback.step()
    assert game.score == GameScore(1, 1, 1, 0, game.last_choice.grade.cost)


@pytest.mark.parametrize("looks_away", [False, True])
def test_a_deal_asked_for_while_solving_is_made_unless_the_learner_has_gone(game, looks_away):
    game.deal_or_pause()
    if looks_away:
        game.look_away()
    sit_down(game)
    assert game.playback.playing != looks_away
