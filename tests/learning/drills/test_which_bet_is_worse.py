from random import Random

import pytest

from trainer.engine.house import HouseRules, Variant
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import QuestionSource

DRILL = load_drill("which-bet-is-worse")


def asked(fact, house):
    source = QuestionSource(Random(1), house)
    return [DRILL.build(fact, source)[0] for _ in range(40)]


@pytest.mark.parametrize("variant", Variant)
def test_any_other_bet_is_worse_than_a_hand_and_may_stand_on_either_side(variant):
    for fact in DRILL.fact_by_id.keys() - {"worse-hand"}:
        questions = asked(fact, HouseRules(variant=variant))
        assert not {question.expected for question in questions} & {"banker", "player"}
        assert {each.form.options[0].id == each.expected for each in questions} == {True, False}


@pytest.mark.parametrize(
    ("variant", "worse"),
    [(Variant.STANDARD, "player"), (Variant.NO_COMMISSION, "banker"), (Variant.EZ, "player")],
)
def test_the_worse_hand_depends_on_the_house(variant, worse):
    questions = asked("worse-hand", HouseRules(variant=variant))
    assert {question.expected for question in questions} == {worse}
    assert questions[0].reason.title.startswith(f"The {worse.title()} bet is worse")
