from collections import Counter
from random import Random

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.older.games import DecisionContext, Game, Seat
from trainer.engine.older.sitting import Computer, OlderSitting
from trainer.engine.older.solution import solve
from trainer.engine.tableau import Action, BankerCell

DRAW, STAND = Action.DRAW, Action.STAND


def dealt(game, seat, cards, seed=0):
    sitting = OlderSitting(solve(game), Random(seed), seat, top=parse_cards(cards))
    sitting.deal()
    return sitting


def test_the_learner_changes_sides_as_the_bank_passes():
    loses, wins, ties = "9 8 K K ", "8 9 K K ", "8 8 K K "
    sitting = dealt(Game.CLASSICAL, Seat.BANKER, wins + ties + loses + wins + ties + loses)
    seats = [sitting.seat]
    for _ in range(6):
        sitting.deal()
        seats.append(sitting.seat)
    assert seats == [Seat.BANKER] * 3 + [Seat.PLAYER] * 3 + [Seat.BANKER]


def test_the_bank_stays_put_in_banque():
    sitting = dealt(Game.BANQUE, Seat.BANKER, "9 9 2 K K K")
    assert (sitting.coups, sitting.net) == (1, -2)
    sitting.deal()
    assert sitting.seat is Seat.BANKER


@pytest.mark.parametrize(
    ("last_card", "move", "right", "net"), [("2", DRAW, False, 1), ("K", STAND, True, -1)]
)
def test_the_choice_is_graded_and_not_the_luck(last_card, move, right, net):
    sitting = dealt(Game.CLASSICAL, Seat.BANKER, f"4 7 K K 4 {last_card}")
    assert (sitting.choose(move).right, sitting.net) == (right, net)


@pytest.mark.parametrize(
    ("game", "seat", "cards", "rights"),
    [
        (Game.CLASSICAL, Seat.PLAYER, "5 3 K K", [True, True]),
        (Game.RESTRICTED, Seat.PLAYER, "5 3 K K", [False, True]),
        (Game.CLASSICAL, Seat.BANKER, "7 6 K K", [True, True]),
        (Game.BANQUE, Seat.FIRST, "5 2 3 K K K", [True, True]),
    ],
)
def test_both_answers_are_right_only_where_best_play_mixes(game, seat, cards, rights):
    assert [dealt(game, seat, cards).choose(move).right for move in (STAND, DRAW)] == rights


def test_dealing_cannot_dodge_a_choice_and_nothing_is_chosen_twice():
    sitting = dealt(Game.CLASSICAL, Seat.BANKER, "7 6 K K")
    sitting.deal()
    assert sitting.coup.awaited == DecisionContext.of(BankerCell(6, None))
    sitting.choose(STAND)
    with pytest.raises(ValueError, match="No choice"):
        sitting.choose(DRAW)
    assert (sitting.coups, len(sitting.grades)) == (1, 1)


def test_the_computer_plays_alike_whatever_the_learner_holds():
    def bankers_moves(learners_card):
        moves = []
        for seed in range(40):
            sitting = dealt(Game.CLASSICAL, Seat.PLAYER, f"{learners_card} 6 K K", seed)
            if sitting.coup.awaited:
                sitting.choose(STAND)
            moves.append(sitting.coup.moves[-1].action)
        return moves

    assert bankers_moves("5") == bankers_moves("6") == bankers_moves("7")
    assert set(bankers_moves("5")) == set(Action)


def test_the_computer_mixes_as_the_solution_says():
    rng, solution, trials = Random(0), solve(Game.BANQUE), 3000
    computers = [Computer(solution, rng, Seat.BANKER) for _ in range(trials)]
    plans = Counter(
        tuple(each.choose(DecisionContext(seat, 5)) for seat in Game.BANQUE.players)
        for each in computers
    )
    assert (STAND, STAND) not in plans
    for plan, chance in solution.policy.items():
        assert plans[plan] / trials == pytest.approx(float(chance), abs=0.03)
    banker = Computer(solve(Game.CLASSICAL), rng, Seat.PLAYER)
    moves = Counter(banker.choose(DecisionContext.of(BankerCell(6, None))) for _ in range(trials))
    assert moves[DRAW] / trials == pytest.approx(859 / 2288, abs=0.03)


def test_the_learners_partner_always_draws_on_five():
    computers = [Computer(solve(Game.BANQUE), Random(seed), Seat.FIRST) for seed in range(40)]
    assert {each.choose(DecisionContext(Seat.SECOND, 5)) for each in computers} == {DRAW}


@pytest.mark.parametrize("game", Game)
def test_a_sitting_outlasts_its_shoe(game):
    sitting = OlderSitting(solve(game), Random(1))
    while sitting.coups < 200:
        sitting.deal_to_a_choice()
        assert sitting.coup.awaited.seat is sitting.seat
        sitting.choose(DRAW)
        assert sitting.coup.finished
