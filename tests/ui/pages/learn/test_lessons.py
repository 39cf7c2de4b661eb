"""Every lesson, taken from start to end in the smallest window."""

import pytest

from trainer.controllers.run import State
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.storage.course_progress import BOOKMARKS
from trainer.ui.pages.learn.boards.older_games import OlderTableBoard
from trainer.ui.pages.learn.steps import BoardScreen, EndScreen


def watch_to_the_end(app, board):
    """Space stays on the page for as long as its board has something to show."""
    for _ in range(40):
        if isinstance(board, OlderTableBoard):
            app.qtbot.waitUntil(lambda: board.table.game.sitting is not None, timeout=20_000)
        if not (board.offer or board.asks):
            return
        assert app.page.lesson.main.text() == (board.offer or "Next")
        app.press("Space", *["S"] * board.asks)
        assert board.isVisible()
    pytest.fail("The demonstration never ends.")


@pytest.mark.parametrize("lesson_id", lesson_files(course_folder()))
def test_a_lesson_builds_its_boards_takes_its_answers_and_ends_at_its_drill(launch, lesson_id):
    app = launch("learn")
    app.main_window.resize(1024, 640)
    app.page.open_lesson(lesson_id)
    app.settle()
    screen, corners = app.page.lesson, set()
    for place, step in enumerate(screen.lesson.step):
        assert screen.controller.bookmark.step == place
        shown = screen.step_shown
        if isinstance(shown, BoardScreen):
            assert step.text.split("\n")[0] in app.main_window.focusWidget().accessibleName()
            watch_to_the_end(app, shown.board)
            app.press("Down")
            assert step.title in app.text
            assert shown.board.isVisible()
        else:
            assert not screen.main.isEnabled()
            while screen.run.state is State.ASKING:
                app.wind()
                shown.card.given.emit(shown.card.question.expected)
            assert shown.card.feedback.caption.title.startswith("✓")
        assert screen.main.text() == "Next"
        corners.add(screen.main.geometry().bottomRight().toTuple())
        app.press("Space")
    assert len(corners) == 1
    assert isinstance(screen.step_shown, EndScreen)
    assert app.store.learner_values.get(BOOKMARKS)[lesson_id].done
    if screen.lesson.drill:
        app.press("D")
        assert app.main_window.current == "drill"
        assert str(screen.lesson.drill.name) in app.text
