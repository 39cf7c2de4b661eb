from random import Random

import pytest

from tests.learning.simulation import DRILL, logged
from tests.storage.samples import log_run, opened
from trainer.learning.drills import load_drill
from trainer.learning.drills.call_the_coup import calls
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.drills.nine_rules import NATURAL
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.credit import credited

COUPS = [coup for coup, _ in zip(QuestionSource(Random(0)).coups(), range(60), strict=False)]


def called(question, given=None):
    given = given or question.expected
    return logged(
        drill="call-the-coup",
        given=given,
        expected=question.expected,
        cards=question.cards,
    )._replace(fact=question.fact, right=given == question.expected)


def test_the_calls_of_a_coup_count_as_its_decisions_and_its_totals_do_not():
    for coup in COUPS:
        decisions = [each for call in calls(coup) for each in credited(called(call))[1:]]
        assert [(each.drill, each.fact, each.given, each.right) for each in decisions] == [
            (DRILL.id, asked.fact, asked.expected, True) for asked in questions_about(coup)
        ]


@pytest.mark.parametrize(("call", "counted"), [("draw", "draw"), ("stand", "")])
def test_a_natural_that_is_not_called_is_a_miss(call, counted):
    natural = next(each for coup in COUPS for each in calls(coup) if each.fact == "natural")
    _, decision = credited(called(natural, call))
    assert (decision.fact, decision.given, decision.right) == ("natural", counted, False)


def test_a_choice_in_an_older_game_and_an_answer_without_cards_count_only_at_home():
    choice = logged(drill=load_drill("bankers-choice").id)
    blank = logged(drill="call-the-coup")
    assert (credited(choice), credited(blank)) == ((choice,), (blank,))


def test_calls_stored_by_call_the_coup_count_towards_the_nine_rules(tmp_path):
    drill = load_drill("call-the-coup")
    with opened(tmp_path) as store:
        log_run(store, [called(call) for coup in COUPS for call in calls(coup)], drill=drill)
        assert store.history.progress(DRILL, 3000).knows(NATURAL)
