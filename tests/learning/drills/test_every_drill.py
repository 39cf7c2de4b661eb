"""The contract that every registered drill keeps."""

import subprocess
import sys
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from tests.benchmarks.coach_learners import flawless
from tests.learning.simulation import Student, logged
from tests.sittings import ASKING_DRILLS
from trainer.controllers.run import State
from trainer.engine.errors import InputError
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.drills.past import past_question, wording
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.forms import Choice, Series


@pytest.fixture(params=ASKING_DRILLS)
def drill(request):
    drill = load_drill(request.param)
    assert drill.id == request.param
    return drill


def test_practice_is_the_first_mode(drill):
    assert drill.modes[0] is Mode.PRACTICE


def test_facts_are_distinct_and_refer_to_each_other(drill):
    assert len(drill.fact_by_id) == len(drill.facts)
    for fact in drill.facts:
        assert set(fact.neighbours) <= set(drill.fact_by_id)
        assert 0 <= fact.guess < 1


def test_a_round_asks_the_fact_that_it_was_built_for(drill):
    dealer = QuestionSource(Random(0))
    for fact in drill.fact_by_id:
        assert fact in [question.fact for question in drill.build(fact, dealer)]


def test_questions_can_be_shown_answered_and_explained(drill):
    for questions in islice(drill.as_they_come(QuestionSource(Random(0))), 40):
        for question in questions:
            assert question.fact in drill.fact_by_id
            assert question.prompt
            assert question.reason.title
            if isinstance(question.form, Choice | Series):
                options = question.form.options
                assert len({o.key for o in options}) == len({o.id for o in options}) == len(options)


def test_right_answers_are_marked_right_in_every_mode(drill):
    for mode in drill.modes:
        run = Student(drill=drill).take(flawless, mode=mode, length=10)
        assert (run.state, run.completed, run.tally.accuracy) == (State.OVER, True, 1)


def test_a_logged_answer_makes_its_question_again(drill):
    source = QuestionSource(Random(1))
    built = (drill.build(fact, source) for fact in drill.fact_by_id)
    for question in chain(*built, *islice(drill.as_they_come(source), 20)):
        fields = {name: getattr(question, name) for name in ("fact", "expected", "cards", "data")}
        answer = logged(drill=drill.id, **fields)
        again = past_question(answer)
        assert replace(again, scene=question.scene) == question
        assert (again.cards, type(again.scene)) == (question.cards, type(question.scene))
        assert wording(answer) == (question.prompt, question.scene.describe(False))


@pytest.mark.parametrize("drill_id", ["call-the-coup", "pay-the-bet", "take-and-pay"])
def test_an_answer_logged_by_its_place_in_the_round_makes_its_question_again(drill_id):
    drill = load_drill(drill_id)
    for questions in islice(drill.as_they_come(QuestionSource(Random(2))), 40):
        for place, question in enumerate(questions):
            data = " ".join((str(place), *question.data.split()[1:]))
            fields = {name: getattr(question, name) for name in ("fact", "expected", "cards")}
            again = past_question(logged(drill=drill_id, data=data, **fields))
            assert (again.data, again.prompt) == (question.data, question.prompt)


@pytest.mark.parametrize("data", ["", "?", "B", "BBP 99", "BP -1", "player 99", "AS", "ez 0 8 x"])
def test_an_answer_with_senseless_data_keeps_its_text(drill, data):
    for fact in drill.fact_by_id:
        answer = logged(fact, drill=drill.id, expected="?", data=data, prompt="Who?", shown="All.")
        assert past_question(answer) is None
        assert wording(answer) == ("Who?", "All.")


def test_an_unknown_drill_is_refused_by_name():
    with pytest.raises(InputError, match="'poker'"):
        load_drill("poker")


def test_the_registry_loads_no_drill():
    script = "import sys, trainer.learning.drills; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name for name in loaded if name.startswith("trainer.learning.")} == {
        "trainer.learning.drills"
    }
