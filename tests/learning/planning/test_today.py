from datetime import timedelta
from random import Random

from tests.benchmarks.coach_learners import flawless, slipping
from tests.learning.simulation import DAY, DRILL, START, Student, expert, missing
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.planning.paths import PATHS, PathId, PathProgress
from trainer.learning.planning.tasks import task_for
from trainer.learning.planning.today import plan_today
from trainer.learning.questions.wrong_rules import WRONG_RULES

FIRST_DAY = START.astimezone().date()
PLAY, DEAL = PATHS[PathId.PLAY], PATHS[PathId.DEAL]


def today(student, path=None, days=None):
    ready_by = None if days is None else FIRST_DAY + timedelta(days)
    return plan_today([student.progress], student.clock.now(), path, ready_by)


def titles(plan):
    return [task.caption.title for task in plan.tasks]


def finish(student, learner=flawless, **settings):
    """Press Start until the day is done, and return what that took."""
    done = []
    while not (plan := today(student, **settings)).done:
        done.append(plan.tasks[0].caption.title)
        student.follow(learner, plan.tasks[0].request)
        assert len(done) < 5
    return done


def test_a_day_has_reviews_and_then_new_rules_and_comes_to_an_end():
    student = Student()
    student.take(flawless, mode=Mode.GUIDED)
    student.seconds += DAY
    assert titles(today(student)) == ["Review 3 third-card rules", "Learn “Banker 7”"]
    assert 3 <= today(student).minutes <= 7
    finish(student)
    assert today(student).next_review == FIRST_DAY + timedelta(2)


def test_a_finished_day_stays_finished_until_the_next():
    student = expert()
    assert set(finish(student)) == {"Get table-ready"}
    student.seconds = 14 * 3600
    assert today(student).done
    assert today(student).left == "There are 9 rules still to make table-ready."
    student.seconds = 25 * 3600
    assert titles(today(student)) == ["Review 9 third-card rules", "Get table-ready"]
    finish(student)
    assert (student.progress.all_ready, today(student).left) == (True, "")


def test_a_slow_learner_reaches_the_end_of_the_day_but_not_of_the_goal():
    student = expert()
    assert finish(student, lambda question: (question.expected, 5))
    assert today(student).left


def test_a_bad_day_ends_too():
    student = expert()
    student.seconds += DAY
    assert finish(student, missing(*DRILL.fact_by_id))


def test_a_month_away_is_still_a_few_minutes():
    student = expert()
    student.seconds += 30 * DAY
    assert today(student).minutes <= 8
    assert finish(student).count("Review 9 third-card rules") == 1


def test_a_wrong_rule_found_by_a_test_is_repaired_first_and_once():
    student, learner = (
        Student(),
        slipping(Random(0), WRONG_RULES["player-rule-for-banker"], slips=0),
    )
    student.take(learner, mode=Mode.PLACEMENT)
    done = finish(student, learner)
    assert done[0] == "Fix a wrong rule"
    assert done.count(done[0]) == 1


def test_the_path_gives_a_few_minutes_of_lessons_a_day():
    first = today(Student(), PathProgress(PLAY))
    assert first.tasks == tuple(map(task_for, PLAY.items[: len(first.tasks)]))
    assert 4 <= first.minutes <= 8
    done = frozenset(PLAY.items[: len(first.tasks)])
    assert today(Student(), PathProgress(PLAY, done, done_today=done)).done
    assert today(Student(), PathProgress(PLAY, done)).tasks[0] == task_for(PLAY.items[len(done)])


def test_a_visitor_who_has_finished_the_path_is_not_sent_to_learn_the_rules():
    assert today(Student(), PathProgress(PLAY, frozenset(PLAY.items))).done


def test_the_day_of_the_trip_begins_with_a_rehearsal_even_if_one_was_done_before():
    rehearsal, everything = task_for(PLAY.items[-1]), frozenset(PLAY.items)
    assert today(Student(), PathProgress(PLAY), days=0).tasks[0] == rehearsal
    assert today(Student(), PathProgress(PLAY, everything), days=0).tasks == (rehearsal,)
    assert today(Student(), PathProgress(PLAY, everything), days=1).done
    assert today(Student(), PathProgress(PLAY, everything, everything), days=0).done


def test_a_near_date_makes_the_day_longer_and_a_past_one_is_forgotten():
    usual, hurried, past = (today(Student(), PathProgress(PLAY), days) for days in (None, 2, -1))
    assert hurried.minutes > usual.minutes
    assert hurried.note.startswith("You want to be ready in 2 days.")
    assert past == usual


def test_a_near_date_lets_all_nine_rules_be_learnt_in_one_day():
    before_rules = DEAL.items[: [hasattr(item, "mode") for item in DEAL.items].index(True)]
    student, path = Student(), PathProgress(DEAL, frozenset(before_rules))
    for _ in range(3):
        student.follow(flawless, today(student, path, days=2).tasks[0].request)
    assert student.progress.knows_all


def test_the_eve_of_the_date_reviews_what_is_not_due():
    student = expert()
    for day in range(1, 60):
        student.seconds = day * DAY
        if day > 20 and today(student).done:
            break
        finish(student)
    assert finish(student, days=day + 1) == ["Review 9 third-card rules"]


def test_a_skill_missed_yesterday_in_another_drill_is_offered_once():
    student = Student(drill=load_drill("hand-total"))
    student.take(lambda question: ("1" if question.expected == "0" else "0", 1), length=10)
    assert today(student).done
    student.seconds += DAY
    assert finish(student) == ["Hand total"]
