import math

import pytest

from tests.ui.histories import path_progress
from trainer.controllers.rehearsal import COUPS, VisitPhase
from trainer.controllers.visitor import SEAT
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.planning.paths import PATHS, REHEARSAL, LessonItem, PathId
from trainer.storage.course_progress import BOOKMARKS, PATH, READY_BY
from trainer.storage.preferences import SCREEN_READER_PACE
from trainer.ui.kit.buttons import Button
from trainer.ui.next_steps import route_to
from trainer.ui.pages.learn.boards.cloth import Cloth
from trainer.ui.routes import PageId
from trainer.ui.views.felt.parts import SpotPart


@pytest.fixture
def seated(launch):
    """At a table that deals at once, and waits for each answer."""
    app = launch("learn")
    app.main_window.resize(1280, 800)
    app.store.learner_values.set(PATH, PathId.PLAY)
    app.services.set(SCREEN_READER_PACE, True)
    app.main_window.open_page(route_to(PATHS[PathId.PLAY].items[-1]))
    screen = app.page.rehearsal
    screen.pacer.set_speed(math.inf)
    screen.felt.set_speed(math.inf)
    app.press("Space")
    reach(app, VisitPhase.BUYING)
    return app, screen


def reach(app, phase):
    app.qtbot.waitUntil(lambda: app.page.rehearsal.rehearsal.phase is phase)


def click(app, text):
    (button,) = [b for b in app.page.findChildren(Button) if b.isVisible() and b.text() == text]
    app.click(button)


def test_a_whole_visit_by_keys_ends_the_path_with_a_review(seated):
    app, screen = seated
    app.press("C")
    for _ in range(COUPS):
        app.press("B", "B", "Space")
        reach(app, VisitPhase.NAMING)
        assert "total" not in screen.felt.accessibleDescription()
        app.press("T")
        reach(app, VisitPhase.SETTLED)
        app.press("Space")
    app.press("Space", "C")
    assert "You staked 70 in all. On average, those bets lose 0.74." in app.text
    assert "A mistake went by." in app.text
    assert REHEARSAL in path_progress(app.store).done
    app.main_window.resize(1024, 640)
    app.settle()
    chips = screen.findChild(Cloth)
    assert chips.visibleRegion().boundingRect() == chips.rect()
    app.click(next(each for each in screen.findChildren(Button) if each.text() == "Lesson"))
    assert "A mistake went by." not in app.text
    app.press("Escape")
    assert "A mistake went by." in app.text


def test_a_coup_by_mouse_with_a_touch_and_a_query(seated):
    app, screen = seated
    click(app, "Lay my cash on the table")
    app.click(screen.rail.chips[1])
    spot = screen.felt.seat_places.rect_of(SpotPart(SEAT, 0)).center().toPoint()
    app.click(screen.felt, spot)
    assert screen.rehearsal.visitor.stakes == {"player": 25}
    click(app, "Ready")
    reach(app, VisitPhase.NAMING)
    app.click(screen.felt, spot)
    assert "Hands off, please." in app.text
    click(app, "Query the dealer")
    assert "All is in order so far." in app.text


def test_the_chip_that_is_dragged_is_the_one_that_is_bet(seated):
    app, screen = seated
    app.press("C")
    spot = screen.felt.mapToGlobal(screen.felt.seat_places.rect_of(SpotPart(SEAT, 1)).center())
    screen.rail.chips[2].dragged.emit(spot)
    screen.rail.chips[2].dropped.emit(spot)
    assert screen.rehearsal.visitor.stakes == {"banker": 100}


def test_leaving_early_does_not_end_the_path(seated):
    app, _ = seated
    app.press("C", "L", "C")
    assert "That was a short visit." in app.text
    assert REHEARSAL not in path_progress(app.store).done


def test_the_table_waits_while_another_page_is_in_front(seated):
    app, screen = seated
    app.press("C", "B", "B")
    screen.rehearsal.go_on()
    app.main_window.open_page(PageId.CHARTS)
    app.settle()
    app.main_window.open_page(PageId.LEARN)
    assert ("Paused" in app.text, screen.rehearsal.table.dealt) == (True, ())
    app.press("Space")
    reach(app, VisitPhase.NAMING)


def test_today_offers_it_first_on_the_day_of_the_trip_once_the_lessons_are_read(launch):
    app = launch("learn")
    lessons = (item for item in PATHS[PathId.PLAY].items if isinstance(item, LessonItem))
    read = {item.lesson_id: Bookmark(0, frozenset(), done=True) for item in lessons}
    app.store.learner_values.set(BOOKMARKS, read)
    app.store.learner_values.set(PATH, PathId.PLAY)
    app.store.learner_values.set(READY_BY, app.services.clock.today())
    app = launch("home")
    app.press("Return")
    assert app.page.rehearsal.isVisible()
