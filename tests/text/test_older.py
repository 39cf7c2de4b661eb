from random import Random

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.older_coup import play
from trainer.engine.older.sitting import Grade, OlderSitting
from trainer.engine.older.solution import solve
from trainer.engine.tableau import Action, BankerCell
from trainer.text import older
from trainer.text.older_coups import caption

DRAW, STAND = Action.DRAW, Action.STAND


def captions(game, you, cards, *choices):
    """From the check for naturals on."""
    coup = play(game, parse_cards(cards), choices)
    counts = range(2 * len(game.seats) + 1, len(coup.steps) + 1)
    return [caption(coup.first(count).seen_by(you), you) for count in counts]


def titles(*arguments):
    return [each.title for each in captions(*arguments)]


def test_a_coup_as_the_player():
    assert titles(Game.CLASSICAL, Seat.PLAYER, "3 4 K K 7 8", DRAW) == [
        "Nobody has a natural 8 or 9. You have 3.",
        "You must draw on 3.",
        "You get a 7 and now have 0.",
        "The Banker draws.",
        "The Banker gets an 8, face up.",
        "You lose, 0 to 2.",
    ]


def test_the_other_hands_move_is_called_forced_or_chosen_only_at_the_showdown():
    *chosen, chosen_end = captions(Game.CLASSICAL, Seat.BANKER, "5 7 K K 3", DRAW, STAND)
    *forced, forced_end = captions(Game.CLASSICAL, Seat.BANKER, "2 7 K K 3", STAND)
    assert chosen == forced
    assert chosen_end.reason == "The Player chose to draw on 5. The bank passes to the computer."
    assert forced_end.reason == "The Player had to draw on 2. You keep the bank."


def test_a_restricted_banker_is_called_forced_only_if_no_total_could_be_free():
    assert "The Banker must draw." in titles(Game.RESTRICTED, Seat.PLAYER, "2 A K K 3 K")
    assert "The Banker draws." in titles(Game.RESTRICTED, Seat.PLAYER, "2 A K K 9 K")
    assert "You must stand on 6 against a stand." in titles(Game.RESTRICTED, Seat.BANKER, "7 6 K K")


def test_a_lone_natural_in_banque():
    first, *_, last = captions(Game.BANQUE, Seat.BANKER, "8 7 4 K K K 5", DRAW)
    assert str(first) == (
        "The first hand shows a natural 8. That hand wins at once, and the other plays on."
    )
    assert str(last).startswith(
        "You break even. The first hand wins with a natural 8. The second hand loses, 7 to 9."
    )
    assert titles(Game.BANQUE, Seat.FIRST, "8 7 4 K K K 5", DRAW)[-1] == "You win with a natural 8."


@pytest.mark.parametrize(("game", "seat"), [(game, seat) for game in Game for seat in game.seats])
def test_every_step_has_a_whole_caption(game, seat):
    sitting = OlderSitting(solve(game), Random(2), seat)
    for _ in range(60):
        sitting.deal()
        if sitting.coup.awaited:
            assert caption(sitting.coup, sitting.seat).title.startswith("Draw or stand on")
            sitting.choose(DRAW)
        for seen in sitting.history():
            assert str(caption(seen, sitting.seat)).endswith(".")


@pytest.mark.parametrize(
    ("game", "cards", "choices", "words"),
    [
        (Game.CLASSICAL, "5 3 K K", [], ["Either move is right on 5.", "both make +0.012", "9/11"]),
        (
            Game.RESTRICTED,
            "5 3 K K",
            [],
            ["better to draw on 5.", "+0.012", "standing makes −0.025"],
        ),
        (Game.CLASSICAL, "7 6 K K", [], ["Either move is right", "−0.375", "859/2288"]),
        (Game.CLASSICAL, "5 3 K K 8", [DRAW], ["You were right to stand on 3 against an 8."]),
        (
            Game.BANQUE,
            "5 2 3 K K K",
            [],
            ["Either move is right", "323/543", "110/543", "two of you"],
        ),
    ],
)
def test_a_stand_is_graded_with_its_values_and_any_mix(game, cards, choices, words):
    worth = solve(game).worth(play(game, parse_cards(cards), choices).awaited)
    said = str(older.explain_grade(Grade(worth, STAND), solve(game)))
    assert [word for word in words if word not in said] == []


@pytest.mark.parametrize("game", Game)
def test_unequal_values_never_read_the_same(game):
    for worth in map(solve(game).worth, game.banker_contexts):
        alike = older.value_of(worth, DRAW) == older.value_of(worth, STAND)
        assert alike == (worth.better is None)


@pytest.mark.parametrize(
    ("game", "cell", "words"),
    [
        (Game.CLASSICAL, BankerCell(3, 8), "now has 8, 9, 0, 1, 2 or 3."),
        (Game.CLASSICAL, BankerCell(6, None), "who stood has 5, 6 or 7."),
        (Game.CLASSICAL, BankerCell(6, None), "punto banco, always stands here."),
        (Game.RESTRICTED, BankerCell(6, None), "who stood has 6 or 7."),
        (Game.RESTRICTED, BankerCell(4, 1), "the restricted rule forbids it."),
        (Game.RESTRICTED, BankerCell(5, 4), "lets the Banker choose here."),
    ],
)
def test_a_cell_of_best_play_is_explained(game, cell, words):
    assert words in older.explain_best_play(solve(game), cell).reason
