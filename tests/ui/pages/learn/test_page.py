import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.ui.driving import pick
from tests.ui.histories import path_progress
from trainer.controllers.run import State
from trainer.engine.roads.road import DERIVED, Road
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.lessons.contents import course_folder
from trainer.learning.planning.paths import PATHS, PathId
from trainer.storage.course_progress import BOOKMARKS, PATH
from trainer.storage.history import Scope
from trainer.storage.preferences import LARGER_TEXT
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.pages.learn.course_lists import LessonLink
from trainer.ui.pages.roads.display import EXTENDED_ROADS
from trainer.ui.routes import NextUp, OpenLesson, PageId
from trainer.ui.views.roads.ask_button import AskButton


def at(launch, lesson_id, step):
    app = launch("learn")
    app.page.open_lesson(lesson_id, step)
    app.settle()
    return app


def key_for(app, *, right):
    question = app.page.lesson.step_shown.card.question
    return next(o.key for o in question.form.options if (o.id == question.expected) == right)


def search(app, query):
    app.press("/")
    app.type(query)
    app.qtbot.waitUntil(lambda: "Searching" not in app.text, timeout=30_000)


def button(app, text):
    return next(b for b in app.page.findChildren(Pressable) if b.isVisible() and b.text() == text)


def test_a_path_is_chosen_in_one_click_listed_first_and_can_be_changed(launch):
    app = launch("learn")
    assert "Choose a path" in app.text
    app.click(button(app, "Going to play"))
    assert app.store.learner_values.get(PATH) is PathId.PLAY
    titles = [link.text() for link in app.page.course.list.links]
    assert titles[:4] == [
        "Two hands, one winner",
        "Counting a hand",
        "The three bets",
        "Drill: Which bet is worse?",
    ]
    assert titles[-1] == "More lessons"
    app.press("M")
    titles = [link.text() for link in app.page.course.list.links]
    assert {"Reading chips", "Chemin de fer"} < set(titles)
    assert len(titles) == len(set(titles))
    pick(app, "P", "Learning to deal")
    assert app.store.learner_values.get(PATH) is PathId.DEAL
    app.click(button(app, "Learn the nine rules"))
    assert app.main_window.current == "drill"


def answer_the_round(app):
    """Which bet is worse? Its summary leads back to the path."""
    screen = app.page.screen_shown
    while app.page.screen_shown is screen:
        question = screen.run.question
        app.click(button(app, question.form.label(question.expected)))
        assert question.reason.reason in app.text
        app.click(button(app, "Go on"))
    app.click(
        next(b for b in app.page.findChildren(Button) if b.isVisible() and b.look == "primary")
    )


def test_going_to_play_is_finished_by_mouse_alone_with_every_question_missed_once(launch):
    app = launch("learn")
    app.click(button(app, "Going to play"))
    app.click(button(app, "Start"))
    for lesson_id in PATHS[PathId.PLAY].lesson_ids:
        if lesson_id == "budget":
            answer_the_round(app)
        screen = app.page.lesson
        assert screen.lesson_id == lesson_id
        while screen.controller.step is not None:
            for right in (False, True) if screen.run else ():
                question = screen.run.question
                right_label = question.form.label(question.expected)
                answers = screen.step_shown.card.pad.findChildren(Pressable)
                app.click(next(each for each in answers if (each.text() == right_label) == right))
                assert screen.main.text() == ("Next" if right else "Try again")
                if not right:
                    app.click(screen.main)
            app.click(screen.main)
        assert "What you have learnt" in app.text
        app.click(screen.main)
    assert app.page.rehearsal.isVisible()
    assert path_progress(app.store).left == [PATHS[PathId.PLAY].items[-1]]


def test_the_pocket_card_is_saved_from_the_path(launch, tmp_path):
    app = launch("learn")
    app.click(button(app, "Going to play"))
    app.press("K")
    dialog = app.main_window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "card.pdf"))
    dialog.reject()
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def test_a_lesson_opened_by_a_plan_leads_back_to_it(launch):
    app = launch("learn")
    app.store.learner_values.set(BOOKMARKS, {"budget": Bookmark(3, frozenset({1}))})
    app.services.open_page(OpenLesson("budget", lambda: NextUp("Back to Today", PageId.HOME)))
    app.press(key_for(app, right=True), "Return")
    assert "Back to Today" in app.text
    app.press("Return")
    assert app.main_window.current == "home"


def test_a_released_bookmark_past_the_end_of_a_shortened_lesson_keeps_its_credit(launch):
    app = launch("learn")
    app.store.learner_values.set(BOOKMARKS, {"two-hands": Bookmark(6, frozenset({1, 3, 5}))})
    app.page.open_lesson("two-hands")
    controller = app.page.lesson.controller
    assert (controller.bookmark.step, controller.open_checks) == (0, set())


def test_a_worked_step_keeps_its_answer_until_it_is_asked_for(launch):
    app = at(launch, "commission", 0)
    assert "171" not in app.text
    app.press("Space")
    assert "The commission is 9, so the bet is paid 171." in app.text


def test_any_lesson_opens_by_the_arrow_keys(launch):
    app = launch("learn")
    app.main_window.resize(1024, 640)
    app.settle()
    assert "0 of" in app.text
    app.press("M", "Down", "Down", "Down", "Right", "Right", "Down", "Return")
    assert app.page.lesson.lesson_id == "naturals"
    app.press("Esc")
    assert app.page.lesson is None


def test_with_larger_text_the_course_takes_fewer_columns_rather_than_scroll_sideways(launch):
    app = launch("learn")
    app.services.set(LARGER_TEXT, True)
    app.main_window.resize(1024, 640)
    app.settle()
    app.press("M")
    grid = app.page.course.list
    assert len({link.mapTo(grid, QPoint()).x() for link in grid.findChildren(LessonLink)}) == 2
    assert grid.horizontalScrollBar().maximum() == 0


def test_a_miss_is_explained_and_asked_again_and_nothing_is_scored(launch):
    app = at(launch, "players-rule", 1)
    screen = app.page.lesson
    app.press(key_for(app, right=False), key_for(app, right=True))
    assert "You said “Stand”" in app.text
    assert screen.controller.bookmark.right == set()
    app.press("Space")
    assert screen.controller.bookmark.step == 1
    app.press(key_for(app, right=True), "Space")
    assert (screen.controller.bookmark.step, screen.controller.bookmark.right) == (2, {1})
    assert app.store.history.runs(Scope(), 1) == []


def test_a_typed_amount_that_is_no_number_is_asked_again(launch):
    app = at(launch, "commission", 1)
    app.type("five")
    app.press("Return")
    assert "23.75" in app.text
    app.press("Ctrl+1", "Ctrl+2")
    app.type(f"$ {app.page.lesson.step_shown.card.question.expected}")
    app.press("Return")
    assert app.page.lesson.controller.bookmark.right == {1}


def test_skipped_checks_keep_a_lesson_open_and_are_all_taken_at_the_end(launch):
    app = at(launch, "two-hands", 0)
    app.press(*["PgDown"] * 4)
    assert "2 questions still need a right answer." in app.text
    assert not app.page.lesson.controller.bookmark.done
    app.press("Space")
    for _ in range(2):
        app.press(key_for(app, right=True), "Space")
    assert "You have finished" in app.text
    app.press("Space")
    assert app.page.lesson.lesson_id == "totals"


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_the_way_forward_plays_the_demonstration_before_it_turns_the_page(launch, key):
    app = at(launch, "two-hands", 0)
    lesson = app.page.lesson
    assert lesson.main.text() == "Step"
    app.press(key)
    assert (lesson.main.text(), lesson.step_shown.board.playback.at_end) == ("Next", True)
    app.press("Left")
    assert lesson.main.text() == "Step"
    app.press("Right", "Right", "Right")
    assert lesson.controller.bookmark.step == 0
    app.press(key)
    assert lesson.controller.bookmark.step == 1


def test_a_lesson_left_with_a_question_open_reopens_by_offering_it(launch):
    app = launch("learn")
    app.store.learner_values.set(BOOKMARKS, {"two-hands": Bookmark(4, frozenset({1}))})
    app.page.open_lesson("two-hands")
    app.settle()
    assert "You have nearly finished “Two hands, one winner”" in app.text
    app.press("Return")
    assert app.page.lesson.controller.bookmark.step == 3


def test_the_place_survives_a_restart_and_belongs_to_one_learner(launch):
    app = at(launch, "windows", 1)
    app.press(key_for(app, right=True), "Space")
    app = launch("learn")
    app.press("Return")
    screen = app.page.lesson
    assert (
        screen.lesson_id,
        screen.controller.bookmark.step,
        screen.controller.bookmark.right,
    ) == ("windows", 2, {1})
    with app.services.replacing_data():
        app.store.learners.switch("Second")
        app.store.learners.switch("Second")
    assert app.store.learner_values.get(BOOKMARKS) == {}
    app.press("Return")
    assert app.page.lesson.lesson_id == "two-hands"


def test_a_search_result_opens_its_step(launch):
    app = launch("learn")
    search(app, "kemeny")
    app.press("Return", "Return")
    assert "Keep them guessing" in app.text
    assert "9/11" in app.text
    app.press("Esc", "Esc")
    assert "Choose a path" in app.text


def test_a_search_with_no_match_says_what_to_try(launch):
    app = launch("learn")
    search(app, "<b>roulette")
    assert "Nothing matches. Try" in app.text


def test_the_glossary_and_the_questions_can_be_browsed(launch):
    app = launch("learn")
    app.press("G")
    assert "Big Road (大路)" in app.text
    app.press("G", "Down", "Return")
    assert app.page.lesson.lesson_id == "three-bets"


def test_a_faulty_file_is_named_and_the_rest_still_work(launch, tmp_path, monkeypatch):
    folder = shutil.copytree(course_folder(), tmp_path / "lessons")
    (folder / "999-torn.toml").write_text("title = ")
    first = folder / "010-two-hands.toml"
    first.write_text(first.read_text("utf-8").replace('"deal"', '"foot"'), "utf-8")
    monkeypatch.setattr("trainer.ui.pages.learn.page.course_folder", lambda: folder)
    app = launch("learn")
    assert "999-torn.toml: Invalid value" in app.text
    app.press("Return")
    assert "010-two-hands.toml, step 1, board: 'foot' is not" in app.text
    QApplication.activeModalWidget().accept()
    app.page.open_lesson("totals")
    assert app.page.lesson.lesson.title == "Counting a hand"


def test_a_path_leads_on_to_a_faulty_lesson_and_names_its_fault(launch, tmp_path, monkeypatch):
    folder = shutil.copytree(course_folder(), tmp_path / "lessons")
    (folder / "015-totals.toml").write_text("title = ")
    monkeypatch.setattr("trainer.ui.pages.learn.page.course_folder", lambda: folder)
    app = launch("learn")
    app.store.learner_values.set(PATH, PathId.PLAY)
    app.store.learner_values.set(BOOKMARKS, {"two-hands": Bookmark(4, frozenset({1, 3}))})
    app.page.open_lesson("two-hands")
    app.press("Return")
    assert "This lesson cannot be opened" in app.text


def test_an_ask_button_asks_only_the_roads_of_its_lesson(launch):
    app = launch("learn")
    app.services.set(EXTENDED_ROADS, True)
    app.page.open_lesson("ask-the-road", 3)
    said = app.page.findChild(AskButton).accessibleDescription()
    assert [road for road in DERIVED if road.label in said] == [Road.BIG_EYE_BOY, Road.SMALL_ROAD]


@pytest.mark.parametrize(
    ("lesson_id", "step", "keys", "told"),
    [
        ("totals", 2, "9", "The last card is worth 9, and the hand totals 5."),
        ("totals", 0, "Space Space", "The last card is worth 1, and the hand totals 7."),
        ("house-edge", 0, "Space Space", "9.5156%"),
        ("totals", 2, "9 K", "This card is worth 0."),
        ("three-bets", 0, "Space", "is paid 19."),
        ("three-bets", 4, "Space", "143.60 on Tie"),
        ("budget", 0, "S T", "this visit costs 47.61 on average"),
        ("budget", 0, "Space Space", "this visit costs 47.61 on average"),
        ("joining-a-table", 0, "1", "below the minimum"),
        ("joining-a-table", 0, "2", "within the limits"),
        ("joining-a-table", 0, "Space", "within the limits"),
        ("joining-a-table", 0, "5", "over the maximum"),
        ("joining-a-table", 2, "Space Space Left", "paid in full"),
        ("chips", 2, "Space", "The bet is 245."),
        ("no-commission", 0, "Space", "40 on Banker"),
        ("easy-rows", 4, "Right", "The Banker has 3 and the Player drew a 9, so the Banker draws."),
        ("traps", 2, "Space Space Space Space", "so the Banker stands."),
        ("traps", 2, "Space Space Left", "The Player has 4 and the Banker has 5."),
        ("commission", 3, "2 Space", "The commission is 8, so the bet is paid 152."),
        ("commission", 5, "Space", "The commission is 1, so the bet is paid 16."),
        ("house-edge", 0, "Down Down", "9.5156%"),
        ("no-system", 0, "Space Space Space M", "Shoes played: 21."),
        ("the-shoe", 0, "N", "This is called the burn. Only"),
        ("the-shoe", 3, "Space Space", "The dealer calls, “Last hand.”"),
        ("the-shoe", 3, "Space Space Space Space", "is over"),
        ("calls", 0, "Space Space", "“Card for the Player.”\n"),
        ("big-eye-boy", 3, "Space Space", "so the mark is blue. (Rule 2B)"),
        ("big-road", 2, "T", "slash"),
        ("ask-the-road", 0, "B Left", "The Banker won coup 21."),
    ],
)
def test_a_board_answers_to_its_keys(launch, lesson_id, step, keys, told):
    app = at(launch, lesson_id, step)
    app.press(*keys.split())
    assert told in app.text


def test_cards_wait_to_be_squeezed_even_at_instant_speed(launch, qtbot):
    app = at(launch, "tables", 2)
    felt = app.page.lesson.step_shown.board.felt
    qtbot.waitUntil(lambda: felt.squeezing)
    app.press("S")
    assert felt.spread.hands[0].cards == (None, None)
    app.press("Space")
    assert felt.spread.hands[0].cards[0] is not None


def test_a_check_dealt_behind_another_page_leaves_that_page_its_keys(launch, qtbot):
    app = launch("learn", speed=8)
    app.page.open_lesson("commission", 1)
    lesson = app.page.lesson
    app.press("Ctrl+1")
    qtbot.waitUntil(lambda: lesson.run.state is State.ASKING)
    assert app.main_window.focusWidget() is app.page
    app.press("Ctrl+2")
    assert lesson.step_shown.card.question.prompt in app.text
