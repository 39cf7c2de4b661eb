"""The planner over a real store: the goal, and what follows a run."""

from contextlib import closing
from datetime import timedelta

import pytest

from tests.runs import run_spec
from tests.ui.histories import play
from trainer.learning.answers import Mode
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.learning.drills import load_drill
from trainer.learning.lessons.bookmarks import Bookmark, with_bookmark
from trainer.learning.planning.paths import PATHS, RULES, LessonItem, PathId
from trainer.learning.planning.tasks import Place
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import BOOKMARKS, PATH, READY_BY, WITH_RULES, planner
from trainer.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        yield store


def now(store):
    return planner(store, SYSTEM_CLOCK.now())


def modes(plan):
    return [task.request.mode for task in plan.tasks if task.request]


def test_a_visitor_can_add_the_rules_and_a_date_schedules_them(store):
    values = store.learner_values
    values.set(PATH, PathId.PLAY)
    values.set(READY_BY, store.today() + timedelta(1))
    without = now(store).today()
    values.set(WITH_RULES, True)
    with_rules = now(store).today()
    assert (Mode.GUIDED in modes(without), Mode.GUIDED in modes(with_rules)) == (False, True)
    assert with_rules.minutes == without.minutes + RULES.minutes == now(store).path.minutes_left


@pytest.mark.parametrize("days", [1, 2, 5])
def test_the_rows_that_are_listed_add_up_to_the_days_minutes(store, days):
    store.learner_values.set(PATH, PathId.DEAL)
    store.learner_values.set(READY_BY, store.today() + timedelta(days))
    plan = now(store).today()
    assert len(plan.listed(4)) == 4
    assert sum(task.minutes for task in plan.listed(4)) == plan.minutes
    assert plan.minutes * days >= now(store).path.minutes_left


def test_a_day_that_is_done_says_what_the_goal_still_needs(store):
    store.learner_values.set(PATH, PathId.PLAY)
    done = Bookmark(done=True, done_on=store.today())
    store.learner_values.set(BOOKMARKS, dict.fromkeys(PATHS[PathId.PLAY].lesson_ids[:3], done))
    plan = now(store).today()
    assert plan.done
    assert plan.left == f"About {now(store).path.minutes_left} minutes of this path are left."


@pytest.mark.parametrize("misses", [(), (30, 31)])
def test_no_lesson_is_set_on_what_a_placement_showed(store, misses):
    store.learner_values.set(PATH, PathId.DEAL)
    store.learner_values.set(READY_BY, store.today())
    play(store, mode=Mode.PLACEMENT, misses=misses)
    targets = [task.target for task in now(store).today().tasks]
    lessons = {each.lesson_id for each in targets if isinstance(each, LessonItem)}
    assert "three-bets" in lessons
    assert not lessons & {"two-hands", "totals", "third-cards"}


def test_once_the_rules_are_known_a_summary_leads_on_to_readiness(store):
    play(store, mode=Mode.PLACEMENT)
    for spec in (run_spec(mode=Mode.PLACEMENT), run_spec()):
        assert now(store).after_run(spec, []).main.request.focus.readiness


def test_a_chosen_run_is_offered_again_with_a_new_paper(store):
    drill = load_drill("hand-total")
    run = play(store, drill.id, mode=Mode.TEST)
    spec = run_spec(drill, mode=Mode.TEST, paper=run.paper)
    after = now(store).after_run(spec, store.history.answers(run))
    assert after.main.target == RunRequest(drill.id, Mode.TEST)


def test_the_next_lesson_follows_the_latest_visited(store):
    def next_lesson(bookmarks):
        return now(store)._replace(bookmarks=bookmarks).next_lesson(ids)

    ids, done = ["a", "b", "c"], Bookmark(done=True)
    assert next_lesson({}) == "a"
    assert next_lesson({"b": Bookmark(2), "gone": done}) == "b"
    assert next_lesson({"b": done}) == "c"
    assert next_lesson({"b": done, "c": done}) == "a"
    assert next_lesson(with_bookmark({"a": done, "c": Bookmark()}, "a", done)) == "b"
    assert next_lesson(dict.fromkeys(ids, done)) is None


def test_a_lesson_leads_along_the_path_if_it_is_on_it_and_else_along_the_course(store):
    course = ["totals", "naturals"]
    assert now(store).after_lesson("totals", course).target.lesson_id == "naturals"
    store.learner_values.set(PATH, PathId.PLAY)
    assert now(store).after_lesson("totals", course).target.lesson_id == "three-bets"
    last = now(store).after_lesson("naturals", course)
    assert (last.target, last.button) == (Place.DRILLS, "Go to the drills")


def test_a_day_that_is_done_offers_the_next_steps_of_the_path(store):
    path = PATHS[PathId.PLAY]
    store.learner_values.set(PATH, path.id)
    done = Bookmark(done=True, done_on=store.today())
    store.learner_values.set(BOOKMARKS, dict.fromkeys(path.lesson_ids[:3], done))
    assert [task.caption.title for task in now(store).today().more] == [
        "Drill: Which bet is worse?",
        "Lesson: How much to bring",
        "Lesson: Joining a table",
    ]
