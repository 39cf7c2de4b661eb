import pytest

from tests.learning.simulation import DRILL, Student, logged, missing
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import ExamSize
from trainer.learning.record.verdicts import SkillGrade, headline, verdicts


def sat(*wrong):
    run = Student().take(missing(*wrong), mode=Mode.TEST, exam_size=ExamSize.FULL)
    return verdicts(DRILL, run.answers)


def test_a_flawless_test_is_sound_in_all_nine_rules():
    found = sat()
    assert [verdict.grade for verdict in found] == [SkillGrade.SOUND] * 9
    assert headline(found) == "Every answer was right."


def test_a_flawless_test_is_not_faulted_for_what_its_house_never_asks():
    drill = load_drill("take-and-pay")
    run = Student(drill=drill).take(missing(), mode=Mode.TEST)
    assert headline(verdicts(drill, run.answers)) == "Every answer was right."


def test_gaps_are_named_in_teaching_order():
    found = sat("banker-4-vs-1", "banker-4-vs-8", "banker-6-vs-6", "banker-6-vs-7", "player-0")
    grades = {each.skill.id: each.grade for each in found if each.grade is not SkillGrade.SOUND}
    assert grades == {
        "player": SkillGrade.SLIP,
        "banker-6": SkillGrade.GAP,
        "banker-4": SkillGrade.GAP,
    }
    assert headline(found) == "There are 2 skills that need work. Start with “Banker 6”."
    assert found[0].sentence == "You got 7 of 8 right. You missed “Player 0”."


def test_an_edge_that_is_missed_and_never_got_right_is_a_gap():
    assert headline(sat("banker-3-vs-8")) == "Only “Banker 3” needs work."


def test_an_edge_that_is_then_got_right_was_a_slip():
    answers = [logged("player-5", right=False), *[logged("player-5")] * 3]
    assert verdicts(DRILL, answers)[0].grade is SkillGrade.SLIP


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ([], "You did not answer any questions."),
        ([logged(right=False)], "“Player's rule” needs work, and not everything was asked."),
        ([logged()], "Every answer was right, but not everything was asked."),
    ],
)
def test_what_was_not_asked_is_not_passed(answers, said):
    assert headline(verdicts(DRILL, answers)) == said
