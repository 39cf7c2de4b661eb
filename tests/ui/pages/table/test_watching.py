"""The Table as a new learner meets it, and “Let me call it”."""

import pytest
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.tableau import BankerCell
from trainer.learning.drills import load_drill
from trainer.ui.routes import PageId

SIX_CARDS = parse_cards("3H 4C KS 2S 6D AH")


def parts(app):
    shown = {type(each).__name__ for each in app.page.findChildren(QWidget) if each.isVisible()}
    return shown & {"Boxes", "FiveRoads", "ChartPanel", "StepsPanel", "RulePanel"}


def test_watching_shows_only_the_cards_and_the_row_by_which_the_banker_decides(launch):
    app = launch(cards=SIX_CARDS)
    for _ in range(8):
        app.press("Right")
        assert parts(app) == set()
    app.press("Right")
    assert parts(app) == {"RulePanel"}
    assert app.page.rule.chart.lit == BankerCell(6, 6)


def test_betting_and_the_roads_are_one_click_away_and_stay_as_they_are_left(launch):
    app = launch()
    calm = app.page.felt.places.area
    app.click(app.page.header.betting)
    app.click(app.page.header.roads)
    assert parts(app) == {"Boxes", "FiveRoads"}
    app = launch()
    assert parts(app) == {"Boxes", "FiveRoads"}
    app.press("B", "Shift+B", "Shift+R")
    assert (app.page.table.bankroll.stakes, app.page.felt.places.area) == ({}, calm)
    assert parts(launch()) == set()


def test_the_boxes_stay_until_the_bets_on_them_are_settled(launch):
    app = launch(cards=SIX_CARDS)
    app.press("P", "Right", "Shift+B")
    assert "Boxes" in parts(app)
    app.press("Space")
    assert ("Boxes" in parts(app), app.page.table.bankroll.chips) == (False, 1025)


def test_calls_are_waited_for_explained_and_counted_toward_the_rules(launch):
    app = launch(cards=SIX_CARDS)
    app.main_window.resize(1024, 640)
    app.settle()
    app.press(",", "L", "Space", "Space", "Right")
    assert "Does the Player draw or stand?" in app.text
    app.press("D")
    assert "Right. " in app.text
    app.press("Space")
    assert "Does the Banker draw or stand?" in app.text
    assert parts(app) == {"StepsPanel"}, "No chart may give the answer."
    app.press("S")
    assert "You said stand." in app.text
    assert "Right calls: 1 of 2" in app.text
    assert app.page.rule.chart.lit == BankerCell(6, 6)
    recent = launch().store.history.progress(load_drill("draw-or-stand"), None).recent
    assert [(each.fact, each.right) for each in recent] == [
        ("player-3", True),
        ("banker-6-vs-6", False),
    ]


@pytest.mark.parametrize("looks", ["at the settings", "at the charts", "at an example"])
def test_a_call_made_after_a_look_at_the_rules_is_logged_as_a_peek(launch, looks):
    app = launch(cards=SIX_CARDS)
    app.press("L", "Space")
    if looks == "at an example":
        app.page.table.show_example(play(SIX_CARDS))
        app.press("Esc")
    else:
        app.services.open_page(PageId.CHARTS if "charts" in looks else PageId.SETTINGS)
        app.services.open_page(PageId.TABLE)
    peeked = looks != "at the settings"
    assert ("will not count as known" in app.text) == peeked
    app.press("D")
    (answer,) = app.store.history.progress(load_drill("draw-or-stand"), None).recent
    assert answer.known != peeked


@pytest.mark.parametrize(("keys", "bare"), [((), True), (("/", "/"), False), (("L", "L"), False)])
def test_a_call_is_from_bare_cards_only_if_no_total_of_its_coup_was_shown(launch, keys, bare):
    app = launch(cards=SIX_CARDS)
    app.main_window.resize(1024, 640)
    app.settle()
    app.press("L", "Right", "Right", *keys, "Space", "D", "Left", "Right", "Space")
    assert "Does the Banker draw" in app.text
    assert ("so this is practice" in app.text) != bare
    assert "total" not in app.page.felt.accessibleDescription()
    assert not any("Banker 6" in step for step in app.page.table.steps)
    app.press("D")
    assert "total 6" in app.page.felt.accessibleDescription()
    recent = app.store.history.progress(load_drill("draw-or-stand"), None).recent
    assert [each.totals_shown for each in recent] == [not bare] * 2


def test_a_question_and_the_rack_fit_beside_the_docked_road_board(launch):
    app = launch(cards=SIX_CARDS)
    app.press("B", "L", "Space")
    app.page.setFixedWidth(510)
    app.settle()
    assert app.page.totals.isVisible()
    assert app.page.minimumSizeHint().width() <= 510
