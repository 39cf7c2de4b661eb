from PySide6.QtWidgets import QComboBox

from trainer.engine.house import HouseRules
from trainer.storage.preferences import HOUSE, SCREEN_READER_PACE, TABLE_SPEED
from trainer.ui.pages.settings.rows import SwitchRow


def tick(app, text):
    next(box for box in app.page.findChildren(SwitchRow) if box.text().startswith(text)).click()


def test_house_rules_and_the_window_size_survive_a_restart(launch):
    app = launch("settings")
    app.press("H", "S")
    app.page.house.menus["decks"].setFocus()
    app.press("Up", "Up")
    app.main_window.resize(app.main_window.minimumWidth(), 700)
    app = launch("settings")
    assert app.services.get(HOUSE) == HouseRules(decks=6)
    assert app.main_window.height() == 700


def test_a_speed_from_the_command_line_is_not_stored_but_a_chosen_one_is(launch):
    launch(speed=4.0)
    app = launch(speed=None)
    assert app.services.get(TABLE_SPEED) == 1
    app.press("-", "-")
    assert launch(speed=None).services.get(TABLE_SPEED) == 0.5


def test_the_dealers_view_swaps_the_sides_at_the_table_and_in_drills(launch):
    app = launch("settings")
    tick(app, "Show the table from")
    app.press("Ctrl+3")
    felts = [app.page.felt]
    app.press("Ctrl+5", "D")
    for felt in (*felts, app.page.screen_shown.card.view.felt):
        assert felt.places.plate(0).x() > felt.places.plate(1).x()


def test_a_choice_can_be_put_back_to_automatic(launch):
    app = launch("settings")
    [menu] = [
        each
        for each in app.page.findChildren(QComboBox)
        if each.accessibleName() == "Wait for a screen reader"
    ]
    menu.setFocus()
    app.press("Down")
    assert app.services.get(SCREEN_READER_PACE) is True
    app.press("Up")
    assert (app.services.get(SCREEN_READER_PACE), app.store.health.has_trouble) == (None, False)


def test_larger_text_applies_at_once(launch):
    app = launch("settings")
    before = app.page.house.menus["decks"].font().pixelSize()
    tick(app, "Larger text")
    app.settle()
    assert app.page.house.menus["decks"].font().pixelSize() > before
