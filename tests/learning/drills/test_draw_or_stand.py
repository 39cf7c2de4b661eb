from collections import Counter
from random import Random

import pytest

from tests.benchmarks.coach_rule_learners import WRONG_EDGES
from tests.learning.simulation import DRILL
from trainer.engine.cards import parse_cards
from trainer.engine.coup import NaturalChecked, play
from trainer.engine.odds.coverage import share_covered
from trainer.engine.sides import Side
from trainer.engine.tableau import CELL_OF_FACT
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.wrong_rules import WRONG_RULES


def asked(cards):
    return questions_about(play(parse_cards(cards)))


@pytest.mark.parametrize(
    ("cards", "questions"),
    [
        ("A Q 4 3 8", [("player", "player-5", "draw"), ("banker", "banker-3-vs-8", "stand")]),
        ("7 2 K 3 9", [("player", "player-7", "stand"), ("banker", "banker-5-stood", "draw")]),
        ("9 2 K 3", [("banker", "natural", "stand")]),
        ("2 8 K J", [("player", "natural", "stand")]),
        ("9 8 K J", [("player", "natural", "stand")]),
    ],
)
def test_a_coup_asks_about_each_decision_or_the_hand_without_the_natural(cards, questions):
    assert [(each.scene.side, each.fact, each.expected) for each in asked(cards)] == questions


def test_a_scene_shows_the_cards_so_far_and_no_more():
    player, banker = (question.scene for question in asked("AS QH 4D 4S 6C 9H"))
    assert not any(isinstance(step, NaturalChecked) for step in player.before.steps)
    assert player.describe(False) == (
        "Player: ace of spades, four of diamonds. Banker: queen of hearts, four of spades."
    )
    assert "six of clubs; total 1." in banker.describe(True)
    assert player.after == banker.before
    assert len(banker.before.cards) == 5
    assert banker.after.finished


def test_the_reason_for_one_answer_gives_the_rule_and_guesses_no_cause():
    assert str(asked("A Q 4 6 6 2")[1].reason) == (
        "The Banker has 6 and the Player drew a 6, so the Banker draws. With 6, the Banker draws "
        "when the Player's third card is 6 or 7, and stands against any other card."
    )


def test_a_built_natural_is_a_trap_for_either_hand():
    dealer = QuestionSource(Random(0))
    scenes = [DRILL.build("natural", dealer)[0].scene for _ in range(40)]
    assert all(scene.coup.natural and scene.coup.total(scene.side) <= 5 for scene in scenes)
    assert {scene.side for scene in scenes} == set(Side)


def test_every_cell_has_a_neighbour_with_the_other_answer():
    for fact, cell in CELL_OF_FACT.items():
        assert any(
            CELL_OF_FACT[each].action != cell.action for each in DRILL.fact_by_id[fact].neighbours
        )


def test_the_cells_fall_into_nine_rules_in_teaching_order():
    assert [(rule.id, len(facts)) for rule, facts in DRILL.skills.items()] == [
        ("player", 8),
        ("natural", 1),
        ("stood", 8),
        ("banker-7", 10),
        ("banker-0-2", 30),
        ("banker-3", 10),
        ("banker-6", 10),
        ("banker-5", 10),
        ("banker-4", 10),
    ]


def test_both_sides_of_every_edge_must_be_proved_twice():
    edges = {fact.id for fact in DRILL.facts if fact.proofs == 2}
    assert edges == set(WRONG_EDGES)
    assert len(WRONG_EDGES) == 19


def test_the_core_facts_are_the_edges_the_natural_and_the_cells_of_over_one_coup_in_100():
    every = set(DRILL.fact_by_id)
    common = {fact for fact in every if 1 - share_covered(every - {fact}) > 0.01}
    core = {fact.id for fact in DRILL.facts if fact.proofs}
    assert (len(common - {"natural"}), len(core)) == (24, 40)
    assert core == common | set(WRONG_EDGES)


@pytest.mark.parametrize(("exam_size", "size"), [(ExamSize.SHORT, 40), (ExamSize.FULL, 110)])
def test_a_test_has_fixed_facts_in_a_new_order_and_no_favourite_answer(exam_size, size):
    first, second = (
        [question for (question,) in DRILL.exam(exam_size, QuestionSource(Random(seed)))]
        for seed in (1, 2)
    )
    facts, again = [each.fact for each in first], [each.fact for each in second]
    assert len(facts) == size
    assert facts != again
    assert Counter(facts) == Counter(again)
    assert max(Counter(each.expected for each in first).values()) <= 0.6 * size


def test_the_full_test_has_every_cell_and_a_dozen_traps():
    facts = Counter(DRILL.blueprints[ExamSize.FULL])
    assert facts.pop("natural") >= 12
    assert facts == Counter(list(CELL_OF_FACT))


@pytest.mark.parametrize("exam_size", ExamSize)
def test_a_test_exposes_every_wrong_rule(exam_size):
    questions = [question for (question,) in DRILL.exam(exam_size, QuestionSource(Random(0)))]
    assert all(any(map(rule.is_exposed_by, questions)) for rule in WRONG_RULES.values())
