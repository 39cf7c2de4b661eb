from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from trainer.engine.coup import Decision
from trainer.engine.house import HouseRules
from trainer.engine.odds.chances import cell_odds
from trainer.engine.sides import Side
from trainer.engine.tableau import BankerCell, PlayerCell
from trainer.storage.preferences import HOUSE
from trainer.text import aids
from trainer.text.odds import explain_cell_odds
from trainer.text.tableau import explain_cell
from trainer.ui.pages.charts.notes import KING_TRAP, NATURAL_TRAP


def hover(chart, cell):
    at, none = chart.cell_rect(cell).center(), Qt.MouseButton.NoButton
    event = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(chart, event)


def rest_on(chart, cell):
    hover(chart, cell)
    chart.resting.timeout.emit()


def test_resting_the_pointer_on_any_cell_spells_it_out(launch):
    app = launch("charts")
    for chart in (app.page.player, app.page.banker):
        for cell in (cell for cells in chart.rows for cell in cells):
            rest_on(chart, cell)
            third = app.page.example.hand(Side.PLAYER)[2:] if isinstance(cell, BankerCell) else ()
            assert str(explain_cell(cell, *third)) in app.text.replace("\n", " ")
            assert Decision(cell) in app.page.example.steps or cell.total > 7
            card_decides = bool(third) and cell.total in (3, 4, 5, 6)
            assert ("the Banker goes by the third card" in app.text) == card_decides
            assert not (card_decides and "always" in app.text)


def test_the_arrows_cross_from_one_chart_to_the_other(launch):
    app = launch("charts")
    app.press("Down", "Left")
    assert app.page.cell == BankerCell(4, 7)
    app.press(*["Up"] * 5, "Right")
    assert app.page.cell == PlayerCell(1)
    app.press("Down")
    assert app.page.cell == BankerCell(0, None)


def test_watch_this_deals_the_example(launch):
    app = launch("charts")
    example = app.page.example
    app.press("Space")
    assert app.page.table.playback.beats[-1].so_far == example
    assert app.page.table.running


def test_a_cell_or_its_row_can_be_practised(launch):
    app = launch("charts")
    app.press("P")
    assert app.page.screen_shown.run.spec.focus.facts == ("banker-3-vs-8",)
    app.press("Ctrl+4", "R")
    assert len(app.page.screen_shown.run.spec.focus.facts) == 11
    app.press("Ctrl+4", *["Up"] * 4, "R")
    assert len(app.page.screen_shown.run.spec.focus.facts) == 9


def test_the_cell_pointed_at_is_still_there_when_the_pointer_reaches_the_buttons(launch):
    app = launch("charts")
    chart, cell = app.page.banker, BankerCell(6, 5)
    rest_on(chart, cell)
    example = app.page.example
    for on_the_way in (BankerCell(6, 6), BankerCell(6, 7), BankerCell(7, 8), BankerCell(7, 9)):
        hover(chart, on_the_way)
        assert app.page.cell == cell
    QApplication.sendEvent(chart, QEvent(QEvent.Type.Leave))
    chart.resting.timeout.emit()
    assert (app.page.cell, chart.lit, app.page.example) == (cell, cell, example)


def test_a_pause_on_the_way_to_the_buttons_is_not_taken_for_a_choice(launch):
    chart = launch("charts").page.banker
    rest_on(chart, BankerCell(6, 5))
    hover(chart, BankerCell(6, 6))
    beside = chart.resting.interval()
    hover(chart, BankerCell(7, 9))
    assert chart.resting.interval() >= 1000 > beside


def test_a_clicked_cell_stays_until_the_pointer_has_left_the_chart(launch):
    app = launch("charts")
    chart = app.page.banker
    app.click(chart, chart.cell_rect(BankerCell(6, 5)).center().toPoint())
    hover(chart, BankerCell(6, 6))
    assert not chart.resting.isActive()
    QApplication.sendEvent(chart, QEvent(QEvent.Type.Leave))
    hover(chart, BankerCell(6, 6))
    assert chart.resting.isActive()


def test_a_click_or_a_tap_chooses_a_cell_at_once(launch):
    app = launch("charts")
    chart, cell = app.page.banker, BankerCell(4, 2)
    app.click(chart, chart.cell_rect(cell).center().toPoint())
    assert app.page.cell == cell


def test_the_arrows_work_after_a_click_beside_the_charts(launch):
    app = launch("charts")
    app.page.setFocus(Qt.FocusReason.MouseFocusReason)
    app.press("Down")
    assert app.page.cell == BankerCell(4, 8)


def test_the_odds_follow_the_number_of_decks(launch):
    app = launch("charts")
    app.services.set(HOUSE, HouseRules(decks=1))
    app.press("O")
    assert explain_cell_odds(cell_odds(app.page.cell, 1)) in app.text


def test_each_trap_shows_cards_that_spring_it_and_can_be_watched(launch):
    assert (NATURAL_TRAP.total(Side.PLAYER), len(NATURAL_TRAP.cards)) == (0, 4)
    assert KING_TRAP.decisions[-1].cell == BankerCell(4, 0)
    assert BankerCell(4, KING_TRAP.total(Side.PLAYER)).action != BankerCell(4, 0).action
    app = launch("charts")
    app.press("N")
    for key, coup in (("E", NATURAL_TRAP), ("K", KING_TRAP)):
        app.press(key)
        assert app.page.table.playback.beats[-1].so_far == coup
        app.press("Esc")
    assert aids.window_aid().reason in app.text
