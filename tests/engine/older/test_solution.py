"""The published solutions, and the solver's counts checked by playing real coups."""

from fractions import Fraction
from functools import partial
from itertools import product
from math import prod
from operator import mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.engine.cards import parse_cards
from trainer.engine.errors import OutOfCardsError
from trainer.engine.older.games import NATURAL, DecisionContext, Game, Seat
from trainer.engine.older.older_coup import play
from trainer.engine.older.solution import solve, value_if_always
from trainer.engine.older.zero_sum import equilibrium
from trainer.engine.tableau import BANKER_CELLS, Action, BankerCell

DRAW, STAND = Action.DRAW, Action.STAND
CARD = parse_cards("K A 2 3 4 5 6 7 8 9")
CARD_CHANCE = [Fraction(4, 13), *[Fraction(1, 13)] * 9]
TOTAL_CHANCE = [Fraction(25, 169), *[Fraction(16, 169)] * 9]
SIX_AFTER_A_STAND = BankerCell(6, None)


def endings(solution, totals, plan, thirds=(), choices=()):
    """Each way that a coup with these two-card totals can go, with its chance."""
    game = solution.game
    cards = [*(CARD[total] for total in totals), *[CARD[0]] * len(totals), *thirds]
    try:
        coup = play(game, cards, choices)
    except OutOfCardsError:
        branches = [(CARD_CHANCE[value], [*thirds, CARD[value]], choices) for value in range(10)]
    else:
        if coup.finished:
            yield 1, coup
            return
        if coup.awaited.seat is Seat.BANKER:
            draws = solution.banker_draws[coup.awaited]
        else:
            draws = plan[game.players.index(coup.awaited.seat)] is DRAW
        branches = [(draws, thirds, [*choices, DRAW]), (1 - draws, thirds, [*choices, STAND])]
    for chance, *branch in branches:
        if chance:
            yield from ((chance * p, end) for p, end in endings(solution, totals, plan, *branch))


def test_the_classical_game_is_as_kemeny_and_snell_solved_it():
    solution = solve(Game.CLASSICAL)
    assert solution.value == Fraction(-679568, 53094899)
    assert solution.draws_on_five == Fraction(9, 11)
    assert solution.banker_draws[DecisionContext.of(SIX_AFTER_A_STAND)] == Fraction(859, 2288)
    assert list(filter(solution.leaves_chart, BANKER_CELLS)) == [SIX_AFTER_A_STAND]


@pytest.mark.parametrize(("move", "value"), [(DRAW, "-1.3677%"), (STAND, "-1.5368%")])
def test_a_fixed_habit_on_five_does_worse(move, value):
    assert f"{float(value_if_always(Game.CLASSICAL, move)):.4%}" == value


def test_the_restricted_game_is_punto_banco():
    solution = solve(Game.RESTRICTED)
    assert solution.draws_on_five == 1
    assert solution.worth(DecisionContext(Seat.PLAYER, 5)).better is DRAW
    assert not any(map(solution.leaves_chart, BANKER_CELLS))


def test_banque_is_as_ethier_and_lee_solved_it():
    solution = solve(Game.BANQUE)
    assert f"{float(solution.value):.6%}" == "-0.867739%"
    assert solution.policy == {
        (DRAW, DRAW): Fraction(323, 543),
        (DRAW, STAND): Fraction(110, 543),
        (STAND, DRAW): Fraction(110, 543),
        (STAND, STAND): 0,
    }


@pytest.mark.parametrize("game", Game)
def test_best_play_mixes_exactly_where_the_moves_are_worth_the_same(game):
    solution = solve(game)
    for context in (DecisionContext(game.players[0], 5), *game.banker_contexts):
        if game.forced_move(context) is None:
            worth = solution.worth(context)
            assert worth.better is {0: STAND, 1: DRAW}.get(worth.draw_chance)


@pytest.mark.parametrize("game", [Game.CLASSICAL, Game.RESTRICTED])
def test_every_coup_played_out_gives_the_value(game):
    solution = solve(game)
    assert solution.value == sum(
        share * TOTAL_CHANCE[player] * TOTAL_CHANCE[banker] * chance * coup.gain(Seat.PLAYER)
        for plan, share in solution.policy.items()
        for player, banker in product(range(10), repeat=2)
        if share
        for chance, coup in endings(solution, (player, banker), plan)
    )


@pytest.mark.parametrize("game", [Game.CLASSICAL, Game.RESTRICTED])
@pytest.mark.parametrize("move", Action)
def test_a_five_is_valued_against_a_banker_who_keeps_to_best_play(game, move):
    solution = solve(game)
    gain = sum(
        TOTAL_CHANCE[banker] * chance * coup.gain(Seat.PLAYER)
        for banker in range(8)
        for chance, coup in endings(solution, (5, banker), [move])
    )
    assert solution.worth(DecisionContext(Seat.PLAYER, 5)).of(move) == gain / sum(TOTAL_CHANCE[:8])


@pytest.mark.parametrize(
    ("game", "total", "visible"),
    [
        (Game.CLASSICAL, 3, (8,)),
        (Game.CLASSICAL, 6, (None,)),
        (Game.BANQUE, 4, (1, 7)),
        (Game.BANQUE, 6, (None, 6)),
        (Game.BANQUE, 5, (NATURAL, 0)),
    ],
)
@pytest.mark.parametrize("move", Action)
def test_the_bankers_worth_averages_over_every_hand_that_would_look_the_same(
    game, total, visible, move
):
    solution, context = solve(game), DecisionContext(Seat.BANKER, total, visible)
    thirds = [CARD[shown] for shown in visible if isinstance(shown, int)]
    gain = weight = 0
    for plan, share in solution.policy.items():
        for hands in product(range(10), repeat=len(visible)):
            cards = [*(CARD[each] for each in (*hands, total)), *[CARD[0]] * len(game.seats)]
            choices = [on_five for on_five, hand in zip(plan, hands, strict=True) if hand == 5]
            if play(game, [*cards, *thirds, *CARD], choices).awaited != context:
                continue
            for card, card_chance in zip(CARD, CARD_CHANCE, strict=True):
                coup = play(game, [*cards, *thirds, card], [*choices, move])
                for seat in set(game.players) - set(coup.naturals):
                    chance = share * card_chance * prod(TOTAL_CHANCE[hand] for hand in hands)
                    gain, weight = gain - chance * coup.gain(seat), weight + chance
    assert solution.worth(context).of(move) == gain / weight


@given(st.integers(1, 3), st.lists(st.tuples(*[st.integers(-3, 3)] * 3), min_size=1, max_size=7))
def test_neither_side_can_improve_on_an_equilibrium(rows, columns):
    def gains(column):
        return list(map(Fraction, column[:rows]))

    def against(mix, column):
        return sum(map(mul, mix, column))

    found = equilibrium(rows, lambda mix: min(columns, key=partial(against, mix)), gains)
    for mix in (found.rows, found.replies.values()):
        assert (sum(mix), min(mix) >= 0) == (1, True)
    assert min(against(found.rows, column) for column in columns) == found.value
    lines = list(zip(*found.replies, strict=True))[:rows]
    assert max(against(found.replies.values(), line) for line in lines) == found.value
