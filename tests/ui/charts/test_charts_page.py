from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from trainer.engine.coup import Decision
from trainer.engine.tableau import BankerCell, PlayerCell
from trainer.engine.wording.tableau import explain_cell


def hover(chart, cell):
    at, none = chart.cell_rect(cell).center(), Qt.MouseButton.NoButton
    event = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(chart, event)


def test_hovering_spells_out_every_cell(launch):
    app = launch("charts")
    for chart in (app.page.player, app.page.banker):
        for cell in (cell for cells in chart.rows for cell in cells):
            hover(chart, cell)
            assert explain_cell(cell).title in app.text
            assert Decision(cell) in app.page.example.steps or cell.total > 7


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
    app.press("W")
    assert app.page.croupier.playback.beats[-1].so_far == example
    assert app.page.croupier.running


def test_a_cell_or_its_row_can_be_practised(launch):
    app = launch("charts")
    app.press("P")
    assert app.page.screen_shown.run.plan.focus.facts == ("banker-3-vs-8",)
    app.press("Ctrl+2", "R")
    assert len(app.page.screen_shown.run.plan.focus.facts) == 11
    app.press("Ctrl+2", *["Up"] * 4, "R")
    assert len(app.page.screen_shown.run.plan.focus.facts) == 9
