"""The smallest window, in the widest of the common fonts."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.sittings import ASKING_DRILLS
from trainer.engine.tableau import BANKER_ROWS
from trainer.learning.drills import load_drill
from trainer.learning.lessons.contents import course_folder, lesson_files
from trainer.learning.questions.drill import QuestionSource
from trainer.ui.kit import theme
from trainer.ui.kit.window import SMALLEST
from trainer.ui.routes import PageId, ShowCell
from trainer.ui.views.bet_boxes import Box
from trainer.ui.views.pads import pad_for
from trainer.ui.views.roads.result_entry import ResultButton

WIDE = "DejaVu Sans"


@pytest.fixture
def small(launch, qapp):
    if WIDE not in QFontDatabase.families():
        pytest.skip(f"{WIDE} is not installed")
    usual = qapp.font()

    def use(font):
        qapp.setFont(font)
        theme.fixed_font.cache_clear()

    def start(page, **flags):
        app = launch(page, **flags)
        app.main_window.resize(SMALLEST)
        app.settle()
        return app

    wide = QFont(usual)
    wide.setFamily(WIDE)
    use(wide)
    yield start
    use(usual)


def assert_fits(app):
    assert app.page.size() == app.page.parentWidget().parentWidget().size()
    lettered = (*app.page.findChildren(QAbstractButton), *app.page.findChildren(QLabel))
    squashed = [
        each.text()
        for each in lettered
        if each.isVisible()
        and not isinstance(each, Box)
        and not each.hasHeightForWidth()
        and each.width() < needed_width(each)
    ]
    assert squashed == []


def needed_width(widget):
    """A result button drops its hint before its name, so it may be narrower than it likes."""
    shrinks = isinstance(widget, ResultButton)
    return (widget.minimumSizeHint() if shrinks else widget.sizeHint()).width()


@pytest.mark.parametrize(
    "page", ["home", "table", "charts", "scores", "odds", "learn", "games", "settings"]
)
def test_a_page_fits(small, page):
    assert_fits(small(page))


@pytest.mark.parametrize("drill_id", ASKING_DRILLS)
def test_a_drill_fits_with_any_of_its_answer_buttons(small, drill_id):
    app, drill, dealer = (
        small("drill", drill=drill_id),
        load_drill(drill_id),
        QuestionSource(Random(1)),
    )
    assert_fits(app)
    rounds = (drill.build(fact.id, dealer) for fact in drill.facts * (1 + 300 // len(drill.facts)))
    forms = {question.form for questions in rounds for question in questions}
    room = app.page.screen_shown.card.width()
    assert [form for form in forms if pad_for(form).minimumSizeHint().width() > room] == []


@pytest.mark.parametrize("lesson_id", lesson_files(course_folder()))
def test_every_step_of_a_lesson_fits(small, lesson_id):
    app = small("learn")
    app.page.open_lesson(lesson_id)
    for place in range(len(app.page.lesson.lesson.step) + 1):
        app.page.lesson.go_to(place)
        app.settle()
        assert_fits(app)


def test_the_table_stays_still_through_a_coup_with_many_bets(small):
    app = small("table")
    app.press("B", ",", "Shift+R", "P", "T", "E", "I", "J", "Right")
    felt = app.page.felt.size()
    while not app.page.table.playback.at_end:
        app.press("Right")
        assert app.page.felt.size() == felt
    assert_fits(app)


def test_every_explanation_fits_under_its_cards(small):
    app = small("charts")
    for cell in (cell for cells in BANKER_ROWS for cell in cells):
        app.page.visit(ShowCell(cell))
        app.settle()
        assert app.page.words.verticalScrollBar().maximum() == 0
    assert_fits(app)


def test_a_long_list_of_misses_scrolls_by_itself(small):
    app = small("drill", mode="test")
    app.press(*["D"] * 20, "Esc")
    assert_fits(app)


def test_a_new_window_leaves_room_on_the_screen_for_its_title_bar(launch):
    main_window = launch().main_window
    assert main_window.height() < main_window.screen().availableSize().height()


@pytest.mark.parametrize("page", [page for page in PageId if page is not PageId.ROADS])
def test_building_a_page_flashes_no_window(launch, qapp, page):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(type(watched).__name__)
            return False

    qapp.installEventFilter(watcher := Watcher())
    launch(page).settle()
    qapp.removeEventFilter(watcher)
    assert shown == ["MainWindow"]
