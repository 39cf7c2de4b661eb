from random import Random

import pytest

from tests.learning.drills import by_hand
from tests.learning.drills.by_hand import points, questions_of, ranks, rounds_of, which
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.house import HouseRules
from trainer.learning.drills import load_drill
from trainer.learning.drills.call_the_coup import calls
from trainer.learning.questions.card_scenes import DealtScene
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.forms import AnswerError


def test_hand_totals_and_their_facts():
    for question in questions_of("hand-total"):
        player, banker = ranks(question.scene.before)
        hand = player if "Player" in question.prompt else banker
        assert question.expected == str(points(hand))
        assert question.fact.startswith(f"{len(hand)}-cards")


def test_adding_up_the_wrong_hand_is_never_right_in_practice():
    drill, source = load_drill("hand-total"), QuestionSource(Random(0))
    for fact in drill.facts * 10:
        (question,) = drill.build(fact.id, source)
        player, banker = ranks(question.scene.before)
        assert points(player) != points(banker)


def test_only_two_cards_make_a_natural():
    questions = questions_of("spot-the-natural")
    for question in questions:
        hands = ranks(question.scene.before)
        assert question.expected == which(*(points(hand[:2]) >= 8 for hand in hands))
    traps = [question for question in questions if question.fact == "three-card-8-or-9"]
    assert all(max(map(points, ranks(trap.scene.before))) >= 8 for trap in traps)
    assert {trap.expected for trap in traps} == {"neither"}


def test_the_winner_and_then_the_pairs():
    for result, pairs in rounds_of("name-the-winner"):
        hands = ranks(result.scene.before)
        assert result.expected == by_hand.winner(*hands)
        assert pairs.expected == which(*(hand[0] == hand[1] for hand in hands))
        assert "pair" not in str(result.reason)
        assert not result.scene.before.finished


def script(player, banker):
    """Each answer, with the number of cards that are out when it is asked for."""
    yield from ((str(points(hand[:2])), 4) for hand in (player, banker))
    out = 4
    if by_hand.has_natural(player, banker):
        yield "natural", out
    else:
        for hand, draws in ((player, by_hand.player_draws), (banker, by_hand.banker_draws)):
            yield "draw" if draws(player, banker) else "stand", out
            if hand[2:]:
                out += 1
                yield str(points(hand)), out
    yield by_hand.winner(player, banker), out
    yield which(player[0] == player[1], banker[0] == banker[1]), out


def test_calls_follow_the_script_and_show_no_card_early():
    for questions in rounds_of("call-the-coup", each=1):
        wanted = list(script(*ranks(questions[0].scene.coup)))
        asked = [(each.expected, len(each.scene.before.cards)) for each in questions]
        assert asked == wanted


def test_the_first_call_looks_the_same_with_or_without_a_natural():
    natural, open_hand = (calls(play(parse_cards(cards))) for cards in ("2 9 3 K", "2 7 3 K 4"))
    for one, other in zip(natural[:3], open_hand[:3], strict=True):
        assert (one.prompt, one.form, one.scene.side) == (
            other.prompt,
            other.form,
            other.scene.side,
        )
    assert "natural" not in f"{natural[0].reason} {natural[1].reason}"


def test_the_calls_are_in_the_dealers_words():
    titles = [each.reason.title for each in calls(play(parse_cards("3 4 K 2 6 A")))]
    assert titles == [
        "The Player has 3.",
        "The Banker has 6.",
        "The call is “Card for the Player”.",
        "The Player has 9.",
        "The call is “Card for the Banker”.",
        "The Banker has 7.",
        "The Player has 9 and the Banker has 7, so the Player wins.",
        "Neither hand is a pair.",
    ]


def test_the_chart_test_is_every_row_in_order():
    (rows,) = load_drill("fill-the-chart").exam(ExamSize.SHORT, QuestionSource(Random(0)))
    assert [row.expected for row in rows] == [
        "".join("SD"[by_hand.banker_draws_on(total, third)] for third in (None, *range(10)))
        for total in range(8)
    ]


@pytest.mark.parametrize("given", ["", "DDD", "D" * 12, "DDDDDDDDDDX"])
def test_half_a_row_is_no_answer(given):
    (question,) = load_drill("fill-the-chart").build("row-3", QuestionSource(Random(0)))
    with pytest.raises(AnswerError):
        question.form.read(given)


def test_a_coup_has_the_one_error_that_is_expected_and_no_other():
    for question in questions_of("catch-the-error", each=30):
        if not isinstance(question.scene, DealtScene):
            continue  # A payout, which the tests of the seated table cover.
        player, banker = hands = ranks(question.scene.dealt)
        errors = {
            "player": by_hand.player_draws(*hands) != bool(player[2:]),
            "banker": by_hand.banker_draws(*hands) != bool(banker[2:]),
            "result": by_hand.winner(*hands) != question.scene.called,
        }
        assert ([place for place, wrong in errors.items() if wrong] or ["none"]) == [
            question.expected
        ]
        assert play(parse_cards(question.cards)).cards[:4] == question.scene.dealt.cards[:4]


@pytest.mark.parametrize("drill", ["hand-total", "name-the-winner", "take-and-pay"])
def test_one_deck_never_shows_a_card_twice(drill):
    for question in questions_of(drill, each=4, house=HouseRules(decks=1)):
        assert len(set(question.cards.split())) == len(question.cards.split())
