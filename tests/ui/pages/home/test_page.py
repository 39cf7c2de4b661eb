from datetime import timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCalendarWidget

from tests.ui.driving import pick, requests
from tests.ui.histories import MOST_ANSWERS, play
from trainer.controllers.run import State
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.planning.paths import PATHS, REHEARSAL, WORSE_BETS, PathId
from trainer.learning.run_request import RunRequest, focus_on
from trainer.storage.course_progress import (
    ACTIVITY_DAYS,
    BOOKMARKS,
    KNOWN_BEFORE,
    PATH,
    READY_BY,
    WITH_RULES,
)
from trainer.ui.kit.buttons import Pressable
from trainer.ui.pages.home import recent_days
from trainer.ui.pages.home.plan_panel import PlanPanel
from trainer.ui.pages.home.recent_days import RecentDaysPanel
from trainer.ui.pages.home.today_screen import Today
from trainer.ui.routes import OpenLesson, PageId, StartRun, Watch
from trainer.ui.views.progress.panel import ProgressPanel


@pytest.fixture
def today(launch):
    """Open Today, after `prepare` has filled the store."""

    def start(prepare=lambda store: None, path=None):
        store = launch("settings").store
        prepare(store)
        if path:
            store.learner_values.set(PATH, path)
        app = launch(None)
        app.qtbot.waitUntil(lambda: app.page.findChild(PlanPanel) is not None)
        app.settle()
        return app

    return start


def button(app, words):
    shown = (each for each in app.page.findChildren(Pressable) if each.isVisible())
    return next(each for each in shown if words in each.text())


def plan(app):
    return app.page.today.panels.plan


def know_the_rules(days_ago):
    return lambda store: play(store, mode=Mode.PLACEMENT, days_ago=days_ago)


@pytest.mark.parametrize(
    ("key", "route"),
    [
        ("Space", StartRun(RunRequest("draw-or-stand", Mode.GUIDED))),
        ("T", StartRun(RunRequest("draw-or-stand", Mode.PLACEMENT))),
        ("W", Watch()),
        ("L", OpenLesson()),
    ],
)
def test_the_welcome_teaches_tests_and_shows(launch, key, route):
    app = launch(None)
    asked = requests(app)
    app.press(key)
    assert asked == [route]


@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
def test_one_click_chooses_a_path_and_opens_its_first_lesson(launch, path):
    app = launch(None)
    asked = requests(app)
    app.click(button(app, str(path.name)))
    assert app.store.learner_values.get(PATH) is path.id
    assert asked == [OpenLesson("two-hands")]
    app.press("Ctrl+1")
    assert "Welcome" not in app.text
    app.qtbot.waitUntil(lambda: "Lesson: " in app.text)


def test_start_asks_for_the_next_task_afresh_as_each_one_ends(today):
    app = today(know_the_rules(days_ago=30), PathId.PLAY)
    asked = requests(app)
    assert "Review 9 third-card rules" in app.text
    app.press("Space")
    [route] = asked
    assert route.request.focus.review
    play(app.store, focus=route.request.focus)
    assert route.then().route.lesson_id == "three-bets"


def test_start_leads_through_the_review_and_readiness_to_the_end_of_the_day(today):
    app = today(know_the_rules(days_ago=30))
    assert "Done for today" not in app.text
    app.press("Space")
    for _ in range(MOST_ANSWERS):
        if app.main_window.current is PageId.HOME:
            break
        run = getattr(app.page.screen_shown, "run", None)
        is_asking = run is not None and run.state is State.ASKING
        app.press(run.question.expected[0].upper() if is_asking else "Space")
    assert "Done for today" in app.text
    assert "Your next review is" in app.text
    assert "You are ready for" in app.text


@pytest.mark.parametrize("is_checked", [True, False])
def test_a_review_that_falls_due_while_the_page_is_open_is_not_skipped(today, is_checked):
    app = today(know_the_rules(days_ago=0))
    assert "Review 9" not in app.text
    usual = app.services.clock
    app.services.clock = usual._replace(now=lambda: usual.now() + timedelta(hours=25))
    if is_checked:
        app.page.today.checker.timeout.emit()
        assert "Review 9 third-card rules" in app.text
    asked = requests(app)
    app.press("Space")
    assert asked[0].request.focus.review
    assert not app.main_window.findChild(Today).checker.isActive()


def test_the_path_is_changed_here_and_no_stage_is_locked(today):
    def finish_the_first_stage(store):
        store.learner_values.set(
            BOOKMARKS, dict.fromkeys(("two-hands", "totals"), Bookmark(done=True))
        )

    app = today(finish_the_first_stage, PathId.PLAY)
    assert button(app, "The game").accessibleName() == "Stage 1, The game, is done."
    pick(app, "P", "Learning to deal")
    assert app.store.learner_values.get(PATH) is PathId.DEAL
    assert button(app, "The game").accessibleName() == "You are at stage 1, The game."
    asked = requests(app)
    app.services.page_requested.disconnect(app.main_window.open_page)
    app.click(button(app, "Chips"))
    assert asked == [OpenLesson("chips")]


def test_a_date_to_be_ready_by_is_set_kept_and_removed(today):
    app = today(path=PathId.DEAL)
    usual = plan(app).minutes
    app.press("R")
    app.window.findChild(QCalendarWidget).setSelectedDate(app.store.today() + timedelta(3))
    app.press("Return")
    assert plan(app).minutes > usual
    app = today()
    assert "ready in 3 days" in app.text
    app.press("R", "Del")
    assert app.store.learner_values.get(READY_BY) is None
    assert plan(app).minutes == usual


def test_recent_days_count_the_answers_and_lessons_of_two_weeks(today):
    def practise(store):
        for days_ago in (14, 13, 2):
            play(store, length=10, days_ago=days_ago)
        done = Bookmark(done=True, done_on=store.today() - timedelta(5))
        store.learner_values.set(BOOKMARKS, {"two-hands": done})

    app = today(practise)
    counts = list(app.page.findChild(RecentDaysPanel).bars.counts.values())
    assert counts == [10, *[0] * 10, 10, 0, 0]
    assert "You practised on 3 days" in app.text


def test_the_days_have_names_in_the_c_locale_too(today, monkeypatch):
    bars, written = today(play).page.findChild(RecentDaysPanel).bars, []
    monkeypatch.setattr(recent_days, "write", lambda _, __, text, *more: written.append(text))
    usual = QLocale()
    QLocale.setDefault(QLocale.c())
    bars.grab()
    QLocale.setDefault(usual)
    assert set(written) == {"", "30", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}


def test_a_new_visitor_sees_no_empty_panel_and_can_add_the_rules(today):
    app = today(path=PathId.PLAY)
    assert not {"The nine rules", "Last two weeks"} & set(app.text.splitlines())
    app.press("A")
    assert app.store.learner_values.get(WITH_RULES)
    assert button(app, "The nine rules")
    assert app.page.findChild(ProgressPanel) is None


def test_a_few_calls_do_not_hide_a_finished_visit_behind_the_nine_rules(today):
    def finish(store):
        play(store, mode=Mode.SHOE, stop_after=2)
        play(store, WORSE_BETS.drill_id, length=WORSE_BETS.length)
        read = dict.fromkeys(PATHS[PathId.PLAY].lesson_ids, Bookmark(done=True))
        store.learner_values.set(BOOKMARKS, read)
        store.learner_values.set(ACTIVITY_DAYS, {REHEARSAL.id: store.today()})

    app = today(finish, PathId.PLAY)
    assert "You have reached the end of “Going to play”." in app.text
    assert app.page.findChild(ProgressPanel) is None


def test_even_a_visitor_is_told_what_is_left_of_a_rule_that_is_no_longer_known(today):
    def upgraded(store):
        play(store, focus=focus_on(load_drill(DEFAULT_DRILL), ["player-5"]), length=1)
        store.learner_values.set(KNOWN_BEFORE, ("player",))

    assert "“Player's rule” no longer counts as known." in today(upgraded, PathId.PLAY).text


def test_a_rule_starts_work_on_itself(today):
    app = today(lambda store: play(store, stop_after=1), PathId.DEAL)
    asked = requests(app)
    app.click(button(app, "Banker 4"))
    assert asked[0].request.mode is Mode.GUIDED
    assert "banker-4-vs-2" in asked[0].request.focus.facts


def test_the_fullest_plan_fits_the_smallest_window(today):
    def fill(store):
        know_the_rules(days_ago=30)(store)
        for drill in ("hand-total", "spot-the-natural"):
            play(store, drill, length=100, days_ago=20)
        store.learner_values.set(READY_BY, store.today() + timedelta(5))

    app = today(fill, PathId.DEAL)
    app.main_window.resize(1024, 640)
    app.settle()
    assert len(plan(app).tasks) >= 4
    assert app.page.size() == app.page.parentWidget().parentWidget().size()
