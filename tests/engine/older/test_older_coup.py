import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.engine import coup as punto_banco
from trainer.engine.cards import DECK, parse_cards
from trainer.engine.errors import OutOfCardsError
from trainer.engine.older.games import NATURAL, DecisionContext, Game, Seat
from trainer.engine.older.older_coup import play
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import BANKER_CELLS, Action

DRAW, STAND = Action.DRAW, Action.STAND
shoes = st.lists(st.sampled_from(DECK), min_size=9, max_size=9)
three_choices = st.lists(st.sampled_from(Action), min_size=3, max_size=3)


def played(game, cards, *choices):
    return play(game, parse_cards(cards), choices)


@pytest.mark.parametrize("game", Game)
def test_a_player_chooses_only_on_five(game):
    moves = [game.forced_move(DecisionContext(game.players[-1], total)) for total in range(8)]
    assert moves == [DRAW] * 5 + [None, STAND, STAND]


@pytest.mark.parametrize("game", [Game.CLASSICAL, Game.BANQUE])
def test_the_banker_is_always_free(game):
    assert not any(map(game.forced_move, game.banker_contexts))
    assert len(game.banker_contexts) == {Game.CLASSICAL: 88, Game.BANQUE: 8 * 143}[game]


def test_the_restricted_banker_follows_the_chart_but_for_two_cells():
    forced = {cell: Game.RESTRICTED.forced_move(DecisionContext.of(cell)) for cell in BANKER_CELLS}
    others = {cell.fact: move for cell, move in forced.items() if move is not cell.action}
    assert others == {"banker-3-vs-9": None, "banker-5-vs-4": None}


def test_a_coup_waits_for_each_free_choice_in_turn():
    cards = "2 K 3 4 Q 5"
    assert played(Game.CLASSICAL, cards).awaited == DecisionContext(Seat.PLAYER, 5)
    assert played(Game.CLASSICAL, cards, STAND).awaited == DecisionContext(Seat.BANKER, 4, (None,))
    assert played(Game.CLASSICAL, cards, DRAW).awaited == DecisionContext(Seat.BANKER, 4, (0,))
    coup = played(Game.CLASSICAL, cards, DRAW, DRAW)
    assert (coup.total(Seat.BANKER), coup.gain(Seat.BANKER), coup.gain(Seat.PLAYER)) == (9, 1, -1)


@pytest.mark.parametrize(
    ("cards", "passes"), [("9 K K 8", True), ("8 K K 9", False), ("8 K K 8", False)]
)
def test_the_bank_passes_only_when_it_loses(cards, passes):
    coup = played(Game.CLASSICAL, cards)
    assert (coup.finished, coup.moves, coup.bank_passes) == (True, (), passes)


@pytest.mark.parametrize(
    ("cards", "gains"),
    [("9 2 8 K K K", [1, -1]), ("8 9 2 K K K", [1, 1]), ("8 7 8 K K K", [0, -1])],
)
def test_banque_stops_on_the_bankers_natural_or_on_both_hands(cards, gains):
    coup = played(Game.BANQUE, cards)
    assert (coup.moves, coup.bank_passes) == ((), False)
    assert [coup.gain(seat) for seat in Game.BANQUE.players] == gains


def test_a_lone_natural_wins_even_if_the_banker_then_draws_to_nine():
    cards = "8 7 4 K K K 5"
    assert played(Game.BANQUE, cards).awaited == DecisionContext(Seat.BANKER, 4, (NATURAL, None))
    coup = played(Game.BANQUE, cards, DRAW)
    assert coup.total(Seat.BANKER) == 9
    assert (coup.winner(Seat.FIRST), coup.winner(Seat.SECOND)) == (Winner.PLAYER, Winner.BANKER)
    assert coup.gain(Seat.BANKER) == 0


def test_an_unfinished_coup_tells_no_result_and_no_hidden_total():
    seen = played(Game.CLASSICAL, "2 K 3 4").seen_by(Seat.PLAYER)
    with pytest.raises(ValueError, match="showdown"):
        seen.winner(Seat.PLAYER)
    with pytest.raises(ValueError, match="face down"):
        seen.total(Seat.BANKER)


def test_too_few_cards_are_refused():
    with pytest.raises(OutOfCardsError):
        played(Game.CLASSICAL, "2 K 2 4")


@given(shoes)
def test_choosing_by_the_charts_is_punto_banco(cards):
    expected = punto_banco.play(cards)
    choices = []
    while context := (coup := play(Game.RESTRICTED, cards, choices)).awaited:
        choices.append(context.cell.action if context.cell else DRAW)
    assert coup.winner(Seat.PLAYER) is expected.winner
    assert [coup.hand(seat) for seat in coup.game.seats] == list(map(expected.hand, Side))


@given(st.sampled_from(Game), shoes, three_choices)
def test_no_seat_sees_anothers_first_cards_or_reasons_before_the_showdown(game, cards, choices):
    coup = play(game, cards, choices)
    for count in range(len(coup.steps)):
        part = coup.first(count)
        for viewer in game.seats:
            seen = part.seen_by(viewer)
            assert seen.hand(viewer) == part.hand(viewer)
            for other in set(game.seats) - {viewer, *part.naturals}:
                assert not any(seen.hand(other)[:2])
                assert seen.hand(other)[2:] == part.hand(other)[2:]
                assert not any(move.context for move in seen.moves if move.seat is other)
    assert all(coup.seen_by(viewer) == coup for viewer in game.seats)


def test_a_chosen_draw_looks_the_same_as_a_forced_one():
    chosen = played(Game.CLASSICAL, "2S KS 3S 4S 7H", DRAW)
    forced = played(Game.CLASSICAL, "AD KS QD 4S 7H")
    assert chosen.seen_by(Seat.BANKER) == forced.seen_by(Seat.BANKER)
