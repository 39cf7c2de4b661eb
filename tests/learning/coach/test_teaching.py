from random import Random

import pytest

from tests.learning.simulation import DRILL, logged, progress_of
from trainer.engine.sides import Side
from trainer.learning.coach.teaching import TeachingWriter
from trainer.learning.drills.nine_rules import ROWS, RULES
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.question import Spot
from trainer.learning.questions.wrong_rules import WRONG_RULES

NEW = progress_of([])


@pytest.fixture(params=range(3))
def teacher(request):
    return TeachingWriter(DRILL, QuestionSource(Random(request.param)))


def right_option(step):
    return step.check.form.label(step.check.expected)


def test_every_step_links_a_lesson_and_never_dims_what_it_points_at(teacher):
    steps = [
        teacher.opening(),
        *(teacher.introduce(rule, NEW) for rule in RULES),
        *(teacher.unlearn(rule, None, NEW) for rule in WRONG_RULES.values()),
    ]
    for step in steps:
        assert step.lesson in lesson_files(course_folder())
        assert step.look_at
        assert not set(step.look_at) & set(step.ignore)


def test_a_worked_example_is_of_its_rule_and_repeats_no_number(teacher):
    for rule in RULES:
        step = teacher.introduce(rule, NEW)
        assert DRILL.fact_by_id[step.cell.fact if step.cell else "natural"].skill is rule
        seen = step.scene.before
        numbers = [*map(seen.total, Side), *(card.value for card in seen.hand(Side.PLAYER)[2:])]
        assert len(set(numbers)) == len(numbers)


def test_a_repair_works_its_example_to_the_right_answer(teacher):
    for fact in DRILL.facts:
        step = teacher.repair(fact, progress_of([logged(fact.id, right=False)] * 3))
        assert f"so the {step.scene.side.label} {fact.answer}s" in step.caption.reason
        assert (step.check, step.ignore, step.wrong_rule) == (None, (), "")


def test_the_new_total_is_struck_out_and_the_card_is_what_counts(teacher):
    step = teacher.unlearn(WRONG_RULES["reads-new-total"], None, NEW)
    assert Spot.PLAYER_THIRD_CARD in step.look_at
    assert {Spot.PLAYER_TOTAL, Spot.PLAYER_FIRST_CARDS} == set(step.ignore)
    assert right_option(step) == f"The third card: {step.cell.third}"


def test_a_court_card_is_pointed_at_and_the_hand_is_added_up_again(teacher):
    step = teacher.unlearn(WRONG_RULES["counts-court-as-10"], None, NEW)
    hand = step.scene.before.hand(step.scene.side)
    assert step.look_at == (Spot.COURT_CARDS,)
    assert any(card.rank.label in "JQK" for card in hand)
    assert right_option(step) == str(step.scene.before.total(step.scene.side))


def test_the_windows_are_taught_as_rules_for_when_the_player_has_drawn(teacher):
    assert teacher.introduce(ROWS[6], NEW).caption.reason.startswith("Once the Player has drawn,")
