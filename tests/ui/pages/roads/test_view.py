from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from trainer.engine.roads.grid import Position
from trainer.engine.roads.outcome import WORKED_SHOE, parse_results
from trainer.engine.roads.road import Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.storage.store import Store
from trainer.ui.kit import theme
from trainer.ui.kit.services import Services
from trainer.ui.launch import Launch
from trainer.ui.views.roads.paper import Overlay
from trainer.ui.views.roads.road_view import RoadView

LEFT_BUTTON = Qt.MouseButton.LeftButton


@pytest.fixture
def show(qtbot, tmp_path):
    def make(road, outcomes, overlay=None):
        view = RoadView(road, services)
        qtbot.addWidget(view)
        view.resize(400, 186)
        view.show_board(Scoreboard(outcomes), overlay)
        view.show()
        return view

    with closing(Store.open(tmp_path)) as store:
        services = Services(store, Launch())
        yield make


def centre(view, column, row):
    return view.paper.cell(Position(column, row)).center().toPoint()


def test_marks_are_painted_in_their_cells_and_colours(show):
    view = show(Road.SMALL_ROAD, WORKED_SHOE)
    image = view.grab().toImage()
    colours = [image.pixelColor(centre(view, *cell)) for cell in ((1, 1), (2, 2), (1, 2))]
    assert colours == [theme.BANKER, theme.PLAYER, theme.PAPER]


def test_a_click_picks_a_coup_or_a_letter(show, qtbot):
    view = show(Road.BIG_ROAD, parse_results("BTBP"), Overlay(letters={Position(3, 1): "A"}))
    heard = []
    view.picked.connect(heard.append)
    view.letter_clicked.connect(heard.append)
    for cell in ((1, 2), (5, 5), (3, 1)):
        qtbot.mouseClick(view, LEFT_BUTTON, pos=centre(view, *cell))
    assert heard == [3, "A"]


def test_the_arrows_reach_every_mark_round_a_tail(show, qtbot):
    view = show(Road.BIG_ROAD, parse_results("B" * 8 + "TPP"))
    reached = []
    view.moved_to.connect(reached.append)
    for key in [Qt.Key.Key_Home] + [Qt.Key.Key_Down] * 9 + [Qt.Key.Key_Left]:
        qtbot.keyClick(view, key)
    assert reached == [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 2]
    with qtbot.waitSignal(view.picked) as picked:
        qtbot.keyClick(view, Qt.Key.Key_Return)
    assert picked.args == [2]


@pytest.mark.parametrize("results", ["BP" * 200, "B" * 300 + "PB", "BP" * 50 + "B" * 90])
@pytest.mark.parametrize("road", Road)
def test_the_newest_mark_is_in_view(show, results, road):
    view = show(road, parse_results(results))
    newest = view.board.position(road, len(results))
    assert newest is None or view.rect().contains(view.paper.cell(newest).toRect())


def test_the_wheel_scrolls_back_and_a_new_coup_returns(show, qapp):
    view = show(Road.BIG_ROAD, parse_results("BP" * 50))
    first, point = view.paper.first, QPointF(9, 9)
    no_keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(
        point, point, QPoint(), QPoint(0, 120), *no_keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    qapp.sendEvent(view, turn)
    assert view.paper.first == first - 3
    view.show_board(view.board)
    assert view.paper.first == first


def test_a_road_has_a_text_form(show):
    view = show(Road.BIG_ROAD, parse_results("BBP"))
    assert view.accessibleName() == "Big Road"
    assert "2 Banker, 1 Player" in view.accessibleDescription()
