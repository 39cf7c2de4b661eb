import sqlite3
from contextlib import closing
from itertools import islice
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage, QMouseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QScrollArea

from trainer.engine.roads.grid import Position
from trainer.engine.roads.outcome import WORKED_SHOE, format_results, parse_results
from trainer.engine.roads.road import Road
from trainer.engine.shoe import endless_coups
from trainer.engine.sides import Side
from trainer.shoe_files import limits
from trainer.ui.kit.window import SMALLEST
from trainer.ui.pages.roads import host, shoe_menu
from trainer.ui.pages.roads.placement import place_beside
from trainer.ui.routes import PageId
from trainer.ui.views.roads.glyphs import glyph_of

NO_KEYS = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
COUPS = tuple(islice(endless_coups(Random(2)), 6))


@pytest.fixture
def open_board(launch, qtbot):
    def start(shoe=None):
        app = launch("roads", shoe=parse_results(shoe) if isinstance(shoe, str) else shoe)
        app.main_window.resize(1280, 800)
        app.settle()
        return app, app.main_window.roads.board

    return start


def shown(board):
    return format_results(board.explorer.board.outcomes)


def archived(board):
    archive = board.controller.archive
    return sorted(format_results(archive.outcomes(shoe)) for shoe in archive.shoes())


def view(board, road):
    return board.explorer.display.views[road]


def deal(app, coups):
    app.services.publish_shoe(app.services.shoe._replace(coups=coups))


def press(app, *keys):
    """Press keys, waiting after each for a dialog that has closed to give back the keyboard."""
    for key in keys:
        app.press(key)
        if QApplication.activeModalWidget() is None:
            app.main_window.activateWindow()
            app.settle()


def paste(app, text):
    QApplication.clipboard().setText(text)
    press(app, "Ctrl+V")
    wait_for_reading(app)


def wait_for_reading(app):
    app.qtbot.waitUntil(lambda: "Reading…" not in app.text)


def choose_file(app, path):
    dialog = app.window
    assert isinstance(dialog, QFileDialog)
    dialog.focusWidget().setText(str(path))
    dialog.accept()
    app.settle()


def test_results_are_entered_undone_and_kept_over_a_restart(open_board):
    app, board = open_board()
    assert "The roads fill in as you deal." in app.text
    press(app, "B", "X", "N", "P", "T", "B", "U", "U", "R")
    _, board = open_board()
    assert shown(board) == "BPT"
    assert [(each.pairs, each.natural) for each in board.shoe[1:]] == [
        ({Side.PLAYER}, True),
        (set(), False),
    ]


def test_the_worked_shoe_is_explained_and_labelled(open_board):
    app, board = open_board()
    press(app, "L")
    assert tuple(board.shoe) == WORKED_SHOE
    assert "Column 11 has a new ring, and column 8 has a ring in that row too." in app.text
    label = board.explorer.display.patterns[Road.SMALL_ROAD]
    assert label.text() == "Streak ×5 so far"
    assert "no more likely than on any other coup: 49.3%" in label.toolTip()
    assert "predict nothing" in app.text
    assert "Extended 4" not in app.text
    press(app, "Y", "Left", "Left")
    assert "Extended 4" in app.text
    assert "Coup 19 was a tie." in app.text
    assert "A tie changes no column" in app.text


def test_hovering_a_mark_lights_its_coup_everywhere_and_outlines_the_columns(open_board):
    app, board = open_board(WORKED_SHOE)
    small = view(board, Road.SMALL_ROAD)
    point = small.paper.cell(Position(2, 1)).center()
    move = QMouseEvent(QEvent.Type.MouseMove, point, point, Qt.MouseButton.NoButton, *NO_KEYS)
    QApplication.sendEvent(small, move)
    assert {view(board, road).overlay.lit for road in Road} == {7}
    assert view(board, Road.BIG_ROAD).overlay.outlined == (3, 1)
    assert "Column 3 has a new ring, but column 1 stops one row above it." in app.text


def test_a_click_on_ask_the_road_previews_its_marks_and_records_nothing(open_board):
    app, board = open_board(WORKED_SHOE)
    banker = board.explorer.asks[Side.BANKER]
    assert "red on the Small Road, blue on the Cockroach Pig" in banker.accessibleDescription()
    app.click(banker)
    assert {view(board, road).overlay.preview for road in Road} == {Side.BANKER}
    assert "If the Banker wins the next coup:" in app.text
    board.grab()
    app.click(banker)
    assert "The Banker won coup 21." in app.text
    assert tuple(board.explorer.board.outcomes) == tuple(board.shoe) == WORKED_SHOE


def test_a_wrong_click_is_taken_back_by_the_button_or_by_backspace(open_board):
    app, board = open_board("BBPP")
    banker, player, _ = board.results
    for button in (banker, board.undo, player):
        app.click(button)
    assert shown(board) == "BBPPP"
    press(app, "7", "Backspace", "Backspace", "T")
    assert board.shoe == list(parse_results("BBPPT"))


def test_nothing_can_be_recorded_during_a_replay(open_board):
    app, board = open_board("BPPT")
    press(app, ",", ",", ",", ".", "B", "Backspace", "Del")
    assert (shown(board), "Replay: coup 2 of 4" in app.text) == ("BP", True)
    assert not any(button.isVisible() for button in board.results)
    press(app, "Esc", "B")
    assert shown(board) == "BPPTB"


def test_totals_go_in_their_beads_and_the_bankers_sixes_are_counted(open_board):
    app, board = open_board()
    press(app, "6", "B", "6", "P", "5", "6", "Z", "B", "B", "9", "N", "P")
    _, board = open_board()
    beads = (
        glyph_of(board.explorer.board, Road.BEAD_PLATE, n, naturals=False, totals=True)
        for n in range(1, 6)
    )
    assert [bead.total for bead in beads] == [6, 6, 6, None, 9]
    counts = board.explorer.counts.accessibleDescription()
    assert counts.endswith("Banker pair 1, Player pair 0, Naturals 1, Banker 6 2")


@pytest.mark.parametrize(("keys", "said"), [("0B", "total of 0"), ("N6P", "8 or 9, not 6")])
def test_a_coup_that_cannot_be_is_refused(open_board, keys, said):
    app, board = open_board("T")
    press(app, *keys)
    assert (said in app.text, shown(board)) == (True, "T")


def test_a_shape_is_named_with_the_side_that_keeps_it_and_its_true_chance(open_board):
    app, _ = open_board("BBPPBB")
    assert "Double jump" in app.text
    assert "A Player win would keep it. That has its usual chance: 49.3%" in app.text


@pytest.mark.parametrize(
    ("width", "beside_the_table", "columns"),
    [(1024, False, 48), (1280, True, 48), (1024, True, 36)],
)
def test_a_long_real_shoe_fits_the_big_road_in_rings_that_can_be_read(
    open_board, width, beside_the_table, columns
):
    app, board = open_board("BPP" * (columns // 2 - 1) + "B")
    app.main_window.resize(width, 640)
    press(app, *["M"] * beside_the_table)
    app.settle()
    paper, scroller = view(board, Road.BIG_ROAD).paper, board.findChild(QScrollArea)
    assert (paper.first, paper.whole_columns >= columns, paper.size >= 11) == (1, True, True)
    assert scroller.widget().size() == scroller.viewport().size()


def test_an_earlier_result_is_corrected_inserted_or_deleted(open_board):
    app, board = open_board("BPPB")
    press(app, "Home", "Right", "E", "Z", "T")
    assert (shown(board), board.shoe[1].pairs) == ("BTPB", {Side.BANKER})
    press(app, "I", "P", "Home", "Del")
    assert shown(board) == format_results(board.controller.archive.board()) == "PTPB"
    press(app, "U", "U", "U")
    assert shown(board) == "BPPB"


def test_a_full_shoe_takes_no_more(open_board, monkeypatch):
    app, board = open_board("BPP")
    monkeypatch.setattr(limits, "MOST_COUPS", 3)
    press(app, "B")
    assert ("limit of 3 coups" in app.text, shown(board)) == (True, "BPP")


def test_loading_and_clearing_archive_the_shoe_once(open_board):
    open_board("BB")
    app, board = open_board("PT")
    press(app, "K", "U", "K")
    assert (shown(board), archived(board)) == ("", ["BB", "PT"])


def test_the_archive_reopens_renames_and_deletes(open_board):
    app, board = open_board("BB")
    press(app, "K", "P", "K", "A", "R")
    app.type("<b>Friday</b>")
    press(app, "Return", "Down", "Del", "Y", "Return")
    assert (shown(board), archived(board)) == ("P", ["P"])
    assert "<b>Friday</b>" in app.text


def test_the_board_follows_the_table_and_replays_its_coups(open_board):
    app, board = open_board()
    deal(app, COUPS[:3])
    press(app, "Home")
    deal(app, COUPS)
    assert shown(board) == "".join(coup.winner.letter for coup in COUPS)
    assert "coup 1" in app.text
    with app.qtbot.waitSignal(app.services.page_requested) as requested:
        press(app, "V")
    assert requested.args[0].coup == COUPS[0]


@pytest.mark.parametrize(
    ("answer", "own"), [("Esc", "TTT"), ("Return", "TTTB"), ("G", COUPS[0].winner.letter + "B")]
)
def test_a_result_entered_while_following_replaces_no_shoe_unasked(open_board, answer, own):
    app, board = open_board("TTT")
    deal(app, COUPS[:1])
    press(app, "F", "B")
    assert "Which shoe is this result for?" in app.text
    press(app, answer)
    assert format_results(board.controller.archive.board()) == own
    if answer != "Esc":
        assert shown(board) == own
        press(app, "U")
        assert shown(board) == "TTT"


def test_another_learner_gets_their_own_shoe(open_board):
    app, board = open_board("BPP")
    with app.services.replacing_data():
        app.store.learners.switch("Second")
    assert shown(board) == ""


def test_a_paste_is_previewed_then_joined_reversed_and_loaded(open_board):
    app, board = open_board("TT")
    paste(app, "March\nBPP\nTB")
    assert "5 coups in 2 shoes." in app.text
    assert "This was taken as a title and left out: line 1, 'March'." in app.text
    assert shown(board) == "TT"
    press(app, "J", "R", "Return")
    assert (shown(board), archived(board)) == ("BTPPB", ["TT"])


def test_every_shoe_of_a_record_can_be_archived(open_board):
    app, board = open_board()
    paste(app, "BPP\nTB")
    press(app, "Down", "A")
    assert (shown(board), archived(board)) == ("TB", ["BPP", "TB"])


def test_the_preview_hides_none_of_its_notes(open_board):
    app, _ = open_board()
    paste(app, "Friday\nHand,Result,Other\n1,B,P\n3,P,\n" + "4,T,\n" * 110 + "5,,")
    assert "hold no coup" in app.text
    assert "more than a real shoe holds" in app.text


def test_a_failed_import_changes_nothing(open_board):
    app, board = open_board("TT")
    paste(app, "BPXB")
    assert "line 1, column 3, 'X'" in app.text
    press(app, "Return", "Esc")
    assert (shown(board), archived(board)) == ("TT", [])


def test_a_dropped_file_with_two_likely_columns_lets_the_learner_pick(open_board, tmp_path):
    app, board = open_board()
    (tmp_path / "two.csv").write_text("Ann,Bo\nB,P\nP,T\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "two.csv")])
    board.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *NO_KEYS))
    wait_for_reading(app)
    assert "Which column holds the winners?" in app.text
    press(app, "Down", "Return")
    wait_for_reading(app)
    press(app, "Return")
    assert shown(board) == "PT"


def test_a_reading_can_be_cancelled(open_board, monkeypatch):
    app, board = open_board("TT")
    slow_disk = Event()
    monkeypatch.setattr(shoe_menu, "load_text", lambda text: slow_disk.wait(5) and b"BBB")
    press(app, "Ctrl+V")
    assert "Reading…" in app.text
    press(app, "Esc")
    slow_disk.set()
    app.settle()
    assert (app.window, shown(board)) == (app.main_window, "TT")


def test_what_is_copied_or_saved_comes_back(open_board, tmp_path):
    app, board = open_board()
    press(app, "Z", "B", "N", "P", "C", "G")
    shoe = list(board.shoe)
    choose_file(app, tmp_path / "board.png")
    assert QImage(tmp_path / "board.png").size() == board.explorer.picture.size()
    board.shoe_menu.save_csv()
    choose_file(app, tmp_path / "shoe.csv")
    assert QApplication.clipboard().text() == "B(banker-pair)P(natural)"
    board.controller.load("", ())
    board.shoe_menu.choose_file()
    choose_file(app, tmp_path / "shoe.csv")
    wait_for_reading(app)
    press(app, "Return")
    assert board.shoe == shoe


def test_the_standard_keys_undo_and_redo(open_board):
    app, board = open_board("B")
    press(app, "P", "T", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")
    assert shown(board) == "BP"
    press(app, "Ctrl+Y")
    assert shown(board) == "BPT"


def test_page_keys_work_from_the_board(open_board):
    app, _ = open_board()
    app.press("Ctrl+4")
    assert app.main_window.current is PageId.CHARTS


def test_the_names_of_shapes_are_never_cut_short(open_board):
    app, board = open_board("BBPPPPBBBBBB")
    assert "Straight down" in board.explorer.shapes.names.text()
    app.main_window.resize(SMALLEST)
    app.settle()
    names = board.explorer.shapes.names.text()
    assert (names.startswith("Dragon"), names.endswith("…")) == (True, False)


def test_the_compact_form_shows_the_shapes_or_one_reason(open_board):
    app, board = open_board(WORKED_SHOE)
    press(app, "M")
    assert (board.is_compact, "column 10 stops" in app.text) == (True, False)
    press(app, "Down")
    assert ("column 10 stops" in app.text, "column 9 stops" in app.text) == (False, True)


def test_on_a_small_screen_the_board_docks_beside_the_table_which_keeps_its_keys(launch):
    app = launch("table")
    main = app.main_window
    main.open_page(PageId.ROADS)
    app.settle()
    board = main.roads.board
    assert (board.window(), board.is_compact, app.page.isVisible()) == (main, True, True)
    assert (
        app.page.parentWidget().mapTo(main, app.page.parentWidget().rect().topRight()).x()
        < board.x()
    )
    app.press("B")
    assert not board.controller.has_own_shoe
    main.open_page(PageId.ROADS)
    app.press("B")
    assert shown(board) == "B"
    main.open_page(PageId.CHARTS)
    assert not board.isVisible()
    main.open_page(PageId.TABLE)
    assert board.isVisible()


@pytest.mark.parametrize("bets_first", [False, True])
def test_the_table_fits_beside_a_board_that_is_docked_during_a_coup(launch, bets_first):
    app = launch("table")
    app.main_window.resize(SMALLEST)
    app.press(*["B"] * bets_first, "Right", "Right", "Right")
    app.main_window.open_page(PageId.ROADS)
    app.press("B")
    app.qtbot.waitUntil(lambda: app.page.width() == app.page.parentWidget().width())


def test_away_from_the_table_the_docked_board_takes_the_pages_place(launch):
    app = launch("charts")
    app.main_window.open_page(PageId.ROADS)
    assert not app.page.isVisible()
    app.press("Ctrl+W")
    assert app.page.isVisible()
    assert app.page.hasFocus()


@pytest.mark.parametrize("platform_places", [True, False])
def test_a_wide_screen_gets_a_window_unless_windows_cannot_be_placed(
    launch, monkeypatch, platform_places
):
    monkeypatch.setattr(host.BoardHost, "_screen", QRect(0, 0, 2560, 1440))
    monkeypatch.setattr(host, "can_place_windows", lambda: platform_places)
    main = launch("table").main_window
    main.open_page(PageId.ROADS)
    assert main.roads.is_docked is not platform_places


def test_the_separate_window_is_remembered_and_can_stay_on_top(open_board):
    app, board = open_board("BP")
    app.press("D")
    app.qtbot.waitUntil(lambda: app.window.windowTitle() == "Road board")
    app.press("Shift+D", "B")
    assert shown(board) == "BPB"
    _, board = open_board()
    assert board.window().windowHandle().flags() & Qt.WindowType.WindowStaysOnTopHint


@pytest.mark.parametrize("screen_width", [1708, 1920, 2560, 3840])
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_the_board_goes_beside_the_main_window_wherever_both_fit(screen_width, share):
    screen = QRect(100, 0, screen_width, 1080)
    before = QRect(100 + int(share * (screen_width - 1280)), 90, 1280, 800)
    main, board = place_beside(before, screen)
    assert screen.contains(main.united(board))
    assert not main.intersects(board)
    assert (main.size(), 420 <= board.width() <= 600) == (before.size(), True)
    assert main == before or (share == 0.5 and screen_width <= 1920)


def test_a_narrow_screen_has_no_place_beside_the_main_window():
    assert place_beside(QRect(200, 0, 1280, 800), QRect(0, 0, 1700, 1080)) is None


def test_another_encoding_can_be_chosen_in_the_preview(open_board, tmp_path):
    app, board = open_board()
    (tmp_path / "shoe.txt").write_bytes("Jörg’s shoe: BPPT".encode("cp1252"))
    board.shoe_menu.choose_file()
    choose_file(app, tmp_path / "shoe.txt")
    wait_for_reading(app)
    app.window.pickers[2].box.setCurrentText("Windows-1252")
    wait_for_reading(app)
    press(app, "Return")
    assert board.controller.name == "shoe.txt, Jörg’s shoe"


def spoil(app, statement):
    with closing(sqlite3.connect(app.store.folder.database)) as connection, connection:
        connection.execute(statement)


def test_a_changed_letter_in_the_boards_shoe_is_reported_on_the_board(open_board):
    app, _ = open_board("BPP")
    spoil(app, "UPDATE board_coups SET result = 'X' WHERE number = 2")
    app, board = open_board()
    app.qtbot.waitUntil(lambda: "is damaged" in app.text)
    press(app, "T")
    assert shown(board) == format_results(board.controller.archive.board()) == "T"


def test_a_damaged_archived_shoe_leaves_the_board_showing_what_is_stored(open_board):
    open_board("BB")
    app, board = open_board("PT")
    spoil(app, "UPDATE shoes SET results = 'BX'")
    press(app, "A", "Return")
    app.qtbot.waitUntil(lambda: "is damaged" in app.text)
    app.settle()
    assert shown(board) == format_results(board.controller.archive.board()) == "PT"


def test_one_reason_says_that_no_smaller_road_has_begun(open_board):
    app, _ = open_board("B")
    assert app.text.count("There are too few columns so far.") == 1
