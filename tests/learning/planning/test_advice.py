from random import Random

from tests.benchmarks.coach_learners import flawless, slipping
from tests.learning.simulation import DAY, Student, expert
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.planning.advice import advise
from trainer.learning.questions.wrong_rules import WRONG_RULES


def advice(student):
    return advise(student.progress, student.clock.now())


def test_the_main_button_leads_from_the_first_rule_to_the_test():
    student, titles = Student(), []
    while (found := advice(student)).request.mode is not Mode.TEST:
        titles.append(found.caption.title)
        student.follow(flawless, found.request)
    assert list(dict.fromkeys(titles)) == [
        "Learn the first rule",
        "Learn “Banker 7”",
        "Learn “Banker 6”",
        "Practise everything together",
    ]


def test_a_review_comes_before_a_new_rule():
    student = Student()
    student.take(flawless, mode=Mode.GUIDED)
    student.seconds += DAY
    assert advice(student).caption.title == "Review 3 third-card rules"
    student.follow(flawless, advice(student).request)
    assert advice(student).request.mode is Mode.GUIDED


def test_a_wrong_rule_comes_before_all_else():
    student, rule = expert(), WRONG_RULES["ignores-naturals"]
    student.take(slipping(Random(0), rule, slips=0), mode=Mode.PLACEMENT)
    student.seconds += DAY
    assert advice(student).request.focus.wrong_rule == rule.id


def test_a_drill_that_cannot_teach_starts_with_practice():
    found = advice(Student(drill=load_drill("hand-total")))
    assert (found.caption.title, found.request.mode) == ("Start practising", Mode.PRACTICE)
