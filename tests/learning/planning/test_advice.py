from random import Random

from tests.benchmarks.coach_learners import flawless, slipping
from tests.learning.simulation import (
    DAY,
    DRILL,
    START,
    Student,
    expert,
    logged,
    missing,
    progress_of,
)
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.planning.advice import advise
from trainer.learning.questions.wrong_rules import WRONG_RULES


def advice(student):
    return advise(student.progress, student.clock.now())


def follow_the_main_button(student, until):
    titles = []
    while (found := advice(student)).caption.title != until:
        titles.append(found.caption.title)
        student.follow(flawless, found.request)
        assert len(titles) < 20
    return list(dict.fromkeys(titles))


def test_the_main_button_leads_from_the_first_rule_to_readiness_and_then_the_test():
    student = Student()
    first_day = follow_the_main_button(student, until="Keep practising")
    assert (first_day[0], first_day[-1]) == ("Learn the first rule", "Get table-ready")
    assert "on a second day" in advice(student).caption.reason
    student.seconds += DAY + 3600
    assert follow_the_main_button(student, until="Take the test") == [
        "Review 9 third-card rules",
        "Get table-ready",
    ]
    assert student.progress.all_ready


def test_one_who_is_right_only_with_totals_is_led_to_hand_total_and_back():
    facts = [fact.id for fact in DRILL.facts]
    shown = [logged(fact, totals_shown=True) for fact in facts[:20]]
    bare = [logged(fact, right=at % 3 == 0) for at, fact in enumerate(facts[20:40])]
    rules, totals = progress_of(shown + bare), load_drill("hand-total")
    assert advise(rules, START).request.drill_id == totals.id
    since = progress_of([logged(totals.facts[0].id, hours=1, drill=totals.id)], totals)
    assert advise(rules, START, since).request.drill_id == DRILL.id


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


def offers(student, learner, count):
    for _ in range(count):
        found = advice(student)
        yield found.caption.title
        student.follow(learner, found.request)


def test_a_wrong_rule_that_is_never_mended_lets_the_other_rules_be_learnt():
    student = Student()
    titles = list(offers(student, missing("natural"), 10))
    assert "Fix a wrong rule" in titles
    assert [rule.id for rule in student.progress.to_learn()] == ["natural"]


def test_a_repair_that_failed_twice_is_offered_again_the_next_day():
    student, learner = Student(), missing("banker-3-vs-8")
    student.take(learner, mode=Mode.PLACEMENT)
    assert list(offers(student, learner, 2)) == ["Fix a wrong rule"] * 2
    assert advice(student).caption.title == "Learn “Banker 3”"
    student.seconds += DAY
    assert advice(student).caption.title == "Fix a wrong rule"


def test_a_rule_that_stays_lapsed_is_reviewed_once_a_day_and_then_taught_again():
    student, learner = expert(), missing("player-5")
    while student.progress.knows_all:
        student.take(learner)
    student.seconds += 2 * DAY
    review, *others = offers(student, learner, 3)
    assert review.startswith("Review")
    assert others == ["Learn “Player's rule”"] * 2


def test_a_drill_that_cannot_teach_starts_with_practice():
    found = advice(Student(drill=load_drill("hand-total")))
    assert (found.caption.title, found.request.mode) == ("Start practising", Mode.PRACTICE)
