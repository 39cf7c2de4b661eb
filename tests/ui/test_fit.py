"""The smallest window, in the widest of the common fonts."""

import pytest
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QLabel

from trainer.ui import theme
from trainer.ui.table.boxes import Box
from trainer.ui.widgets.chart import BANKER_ROWS
from trainer.ui.window import SMALLEST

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
        app.shell.resize(SMALLEST)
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
        and each.width() < each.sizeHint().width()
    ]
    assert squashed == []


@pytest.mark.parametrize("page", ["table", "charts", "drill", "settings"])
def test_a_page_fits(small, page):
    assert_fits(small(page))


def test_the_table_stays_still_through_a_coup_with_many_bets(small):
    app = small("table")
    app.press("S", "B", "P", "T", "D", "I", "J", "Right")
    felt = app.page.felt.size()
    while not app.page.croupier.playback.at_end:
        app.press("Right")
        assert app.page.felt.size() == felt
    assert_fits(app)


def test_every_explanation_fits_under_its_cards(small):
    app = small("charts")
    for cell in (cell for cells in BANKER_ROWS for cell in cells):
        app.page.visit(cell)
        app.settle()
        assert app.page.words.verticalScrollBar().maximum() == 0
    assert_fits(app)


def test_a_long_list_of_misses_scrolls_by_itself(small):
    app = small("drill", mode="test")
    app.press(*["D"] * 20, "Esc")
    assert_fits(app)


def test_a_new_window_leaves_room_on_the_screen_for_its_title_bar(launch):
    shell = launch().shell
    assert shell.height() < shell.screen().availableSize().height()
