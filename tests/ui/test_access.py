from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.cards import parse_cards
from trainer.storage.preferences import REDUCED_MOTION
from trainer.ui.kit import screen_reader, theme
from trainer.ui.kit.keys import hotkeys
from trainer.ui.kit.labels import ErrorText
from trainer.ui.routes import PageId
from trainer.ui.views import chip_art
from trainer.ui.views.felt.peel import SqueezedCard
from trainer.ui.views.progress.cell_rows import LOOKS

AA = 4.5


def luminance(colour):
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


INKS_ON_GROUNDS = [
    *(
        (ink, ground)
        for ink in (theme.TEXT, theme.QUIET, theme.ACCENT, theme.RIGHT, theme.WRONG)
        for ground in (theme.GROUND, theme.PANEL, theme.LINE)
    ),
    *((theme.INK, ground) for ground in (theme.ACCENT, theme.DRAW, theme.RIGHT, theme.WRONG)),
    *((side, theme.PAPER) for side in theme.SIDE_COLOURS.values()),
    *((theme.INK if value <= 1 else theme.WHITE, body) for value, body in chip_art.COLOURS.items()),
    *((look.ink, look.ground or theme.PANEL) for look in LOOKS.values() if look.mark),
    (theme.TEXT, theme.HOVER),
    (theme.FELT_TEXT, theme.FELT_LIGHT),
]


def test_text_meets_wcag_aa():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    weak = [
        (ink.name(), ground.name()) for ink, ground in INKS_ON_GROUNDS if contrast(ink, ground) < AA
    ]
    assert weak == []


@pytest.mark.parametrize("page", PageId)
def test_whatever_takes_the_focus_has_a_name_for_screen_readers(launch, page):
    app = launch(page)
    app.settle()
    focusable = [
        widget
        for widget in app.window.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.focusProxy() is None
    ]
    assert focusable
    assert [each for each in focusable if not name_of(each)] == []


def name_of(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    return interface.text(QAccessible.Text.Name)


@pytest.mark.parametrize("page", PageId)
def test_no_two_things_on_a_page_share_a_key(launch, page):
    app = launch(page)
    app.settle()
    keys = [key for hotkey in hotkeys(app.window) if hotkey.live for key in hotkey.keys]
    assert len(keys) == len(set(keys)) > 0


@pytest.mark.parametrize("page", PageId)
def test_no_key_needs_altgr_on_a_german_or_french_keyboard(launch, page):
    app = launch(page)
    if page is PageId.TABLE:
        app.press("Shift+B")
        assert "O" in [key for hotkey in hotkeys(app.window) for key in hotkey.keys]
    ends = {key[-1] for hotkey in hotkeys(app.window) for key in hotkey.keys}
    assert {end for end in ends if not end.isalnum()} <= set("+-=,./?")


def test_cards_and_roads_have_a_text_form(launch):
    app = launch("table", cards=parse_cards("9H 2C KS 3S"))
    app.press("Shift+R", "Space")
    assert app.page.felt.accessibleDescription() == (
        "Player: nine of hearts, king of spades; total 9. Wins. "
        "Banker: two of clubs, three of spades; total 5."
    )
    assert "Player" in app.page.roads.views[0].accessibleDescription()


@pytest.fixture
def spoken(monkeypatch):
    """What is announced, as if a screen reader were listening on a Mac or on Windows."""
    messages = []

    def hear(event):
        is_focus = event.type() == QAccessible.Event.Focus
        messages.append(event.object() if is_focus else event.message())

    reader = SimpleNamespace(
        isActive=lambda: True, updateAccessibility=hear, Event=QAccessible.Event
    )
    monkeypatch.setattr(screen_reader, "QAccessible", reader)
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform="darwin"))
    return messages


def test_captions_are_announced(launch, spoken):
    app = launch("table", cards=parse_cards("9H 2C KS 3S"))
    app.press("Space")
    app.qtbot.waitUntil(lambda: "so the Player wins." in " ".join(spoken))


def test_a_switch_says_its_new_state(launch, spoken):
    app = launch("charts")
    app.press("Ctrl+M")
    app.qtbot.waitUntil(lambda: "The sound is off." in " ".join(spoken))


def test_on_linux_a_message_borrows_the_focused_description_and_is_not_also_announced(
    launch, spoken
):
    screen_reader.sys.platform = "linux"
    app = launch("charts")
    chart, own = app.page.banker, app.page.banker.accessibleDescription()
    app.press("Down")
    app.qtbot.waitUntil(lambda: "Banker 4 against 8: stand." in chart.accessibleDescription())
    assert len(chart.accessibleDescription().split()) < 60
    app.page.player.setFocus()
    app.qtbot.waitUntil(lambda: chart.accessibleDescription() == own)
    assert spoken == []


def test_a_screen_reader_that_is_found_after_the_launch_hears_the_first_page(launch, spoken):
    screen_reader.QAccessible.isActive = lambda: False
    app = launch("scores")
    screen_reader.QAccessible.isActive = lambda: True
    app.qtbot.waitUntil(lambda: "Nine small rules decide every third card." in " ".join(spoken))


def test_on_linux_the_focus_is_reported_again_once_its_widget_has_gained_a_slot(launch, spoken):
    screen_reader.sys.platform = "linux"
    app = launch("table")
    app.press("B")  # It builds the boxes, and connects them to the page.
    app.qtbot.waitUntil(lambda: "25 on Banker" in app.page.accessibleDescription())
    assert spoken == [app.page]


def test_with_reduced_motion_a_card_does_not_travel(launch):
    app = launch("table", speed=0.25)
    app.services.set(REDUCED_MOTION, True)
    app.press("Right", "Right")
    before = app.page.felt.grab().toImage()
    app.qtbot.wait(60)
    assert app.page.felt.moving
    assert app.page.felt.grab().toImage() == before


@pytest.mark.parametrize(
    ("reduced", "travelling"),
    [(True, set()), (False, {"MovingCard", "SqueezedCard", "MovingChips", "SweptCards"})],
)
def test_reduced_motion_covers_chips_the_squeeze_and_the_sweep(launch, reduced, travelling):
    app = launch("table", speed=0.25, cards=parse_cards("2C 9H 3S KS"))
    app.services.set(REDUCED_MOTION, reduced)
    layer, drawn = app.page.felt.layer, set()
    draw = layer.draw

    def watch(animation, progress=None):
        draw(animation, progress)
        if not (isinstance(animation, SqueezedCard) and animation.progress == 1):
            drawn.add(type(animation).__name__)

    layer.draw = watch
    app.press("B", "Z", "T", "Right")
    while not app.page.felt.spread.banner.startswith("Place"):
        app.press("Right")
    assert app.page.table.purse.history
    assert drawn == travelling


def test_a_refused_import_is_said_once_after_its_heading(launch, spoken):
    app = launch("roads")
    QApplication.clipboard().setText("BBPQ")
    app.press("Ctrl+V")
    app.qtbot.waitUntil(lambda: "Nothing was imported." in " ".join(spoken))
    problem = app.window.findChild(ErrorText).text()
    assert problem
    assert " ".join(spoken).count(problem) == 1
    assert f"Nothing was imported. {problem}" in " ".join(spoken)
