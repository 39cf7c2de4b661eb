from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.house import HouseRules
from trainer.engine.shoe import Shoe
from trainer.engine.tableau import BankerCell
from trainer.storage.preferences import HOUSE, INSTANT, TABLE_SPEED, TABLE_STYLE, TableStyle

SIX_CARDS = parse_cards("3H 4C KS 2S 6D AH")
NATURAL = parse_cards("9H 2C KS 3S")


def totals(page):
    return [hand.total for hand in page.felt.spread.hands]


def title(page):
    """The latest line in the list of steps."""
    return page.panels.steps.list.steps[-1]


def test_stepping_shows_each_step_and_nothing_ahead_of_it(full_table):
    app = full_table(cards=SIX_CARDS)
    page, seen = app.page, []
    for _ in range(11):
        app.press("Right")
        seen.append(
            (totals(page), title(page), len(page.roads.views[0].board), page.panels.chart.chart.lit)
        )
    cell = BankerCell(6, 6)
    assert seen == [
        ([None, None], "No more bets.", 0, None),
        ([3, None], "No more bets.", 0, None),
        ([3, 4], "No more bets.", 0, None),
        ([3, 4], "No more bets.", 0, None),
        ([3, 6], "No more bets.", 0, None),
        ([3, 6], "Player 3, Banker 6.", 0, None),
        ([3, 6], "Card for the Player.", 0, None),
        ([9, 6], "Player 9.", 0, None),
        ([9, 6], "Card for the Banker.", 0, cell),
        ([9, 7], "Banker 7.", 0, cell),
        ([9, 7], "Player wins, 9 over 7.", 1, cell),
    ]
    assert [hand.verdict for hand in page.felt.spread.hands] == ["Wins", ""]
    assert len(page.panels.steps.list.steps) == 7


def test_a_card_on_its_way_is_told_nowhere(full_table):
    app = full_table(cards=SIX_CARDS)
    app.press(*["Right"] * 7)
    app.services.set(TABLE_SPEED, 0.25)
    app.press("Right")
    assert app.page.felt.moving
    assert (totals(app.page), title(app.page)) == ([3, 6], "Card for the Player.")
    assert "diamonds" not in app.page.felt.accessibleDescription()
    assert set(app.services.shoe.other_cards) == set(SIX_CARDS[:4])
    app.services.set(TABLE_SPEED, INSTANT)
    app.qtbot.waitUntil(lambda: totals(app.page) == [9, 6])


def test_stepping_back_takes_the_result_off_the_roads(full_table):
    app = full_table(cards=SIX_CARDS)
    app.press("Space")
    assert len(app.services.shoe.coups) == 1
    app.press("Left", "Left")
    assert (totals(app.page), app.services.shoe.coups) == ([9, 6], ())
    app.press("Space")
    assert len(app.services.shoe.coups) == 1


def test_an_earlier_coup_replays_and_the_shoe_goes_on_after_it(full_table):
    app = full_table(seed=7)
    coups = [deal.coup for deal in Shoe(Random(7))]
    app.press("Space", "Space", "Space", "PgUp", "PgUp")
    assert app.page.table.playback.beat.so_far == coups[0]
    app.page.roads.views[0].picked.emit(2)
    app.settle()
    assert app.page.table.playback.beat.so_far == coups[1]
    app.press("Space")
    assert app.services.shoe.coups == tuple(coups[:4])


def test_typed_cards_play_beside_the_shoe(full_table):
    app = full_table()
    app.press("C")
    app.type("3 4 K 2 6")
    app.press("Return")
    assert "The Banker still needs a third card." in app.text
    app.type(" A")
    app.press("Return")
    assert title(app.page) == "Player wins, 9 over 7."
    assert app.services.shoe.coups == ()


@pytest.mark.parametrize("seed", range(4))
def test_a_shoe_is_captioned_from_its_burn_to_its_end_and_then_archived(full_table, seed):
    full_table().services.set(HOUSE, HouseRules(decks=1))
    app = full_table(seed=seed)
    said = list(app.page.panels.steps.list.steps)
    while not app.page.table.dealt.shoe.finished:
        app.press("Space")
        said += app.page.panels.steps.list.steps
    landmarks = (
        "The shoe is shuffled.",
        "The dealer turns",
        "The cut card shows.",
        "The next coup is the last.",
        "The shoe is over",
    )
    assert [mark for line in said for mark in landmarks if line.startswith(mark)] == list(landmarks)
    assert app.page.felt.spread.cut_card
    dealt = len(app.services.shoe.coups)
    app.press("Space")
    assert title(app.page).startswith("The dealer turns")
    assert app.services.shoe.coups == ()
    assert [shoe.length for shoe in app.store.archive.shoes()] == [dealt]


def test_new_house_rules_wait_for_the_next_shoe(full_table):
    app = full_table()
    app.press("Space", "Ctrl+0")
    app.services.set(HOUSE, replace(app.services.get(HOUSE), decks=6))
    app.press("Ctrl+3")
    assert "apply from the next shoe" in app.text
    assert app.services.shoe.rules.decks == 8
    app.press("N")
    assert "apply from the next shoe" not in app.text
    assert app.services.shoe.rules.decks == 6


def test_limits_changed_during_a_coup_are_not_said_to_wait_for_the_next_shoe(full_table):
    app = full_table()
    app.press("Right", "Ctrl+0")
    app.services.set(HOUSE, HouseRules(minimum=25))
    app.press("Ctrl+3")
    assert "apply from the next shoe" not in app.text
    app.press("Space", "Space")
    assert app.page.table.bankroll.house.minimum == 25


def test_dealing_continuously_stops_on_pause_and_leaves_no_timer(full_table):
    app = full_table()
    app.press("A")
    app.qtbot.waitUntil(lambda: len(app.services.shoe.coups) >= 2)
    app.press("Space")
    assert not any(timer.isActive() for timer in app.main_window.findChildren(QTimer))


def test_watching_is_slow_only_while_it_lasts(full_table):
    app = full_table("charts")
    app.services.watch(play(NATURAL))
    assert (app.main_window.current, app.services.get(TABLE_SPEED)) == ("table", 0.5)
    app.press("Esc")
    assert (app.main_window.current, app.services.get(TABLE_SPEED)) == ("charts", INSTANT)


def test_a_squeezed_card_counts_only_once_it_is_turned(full_table):
    app = full_table(cards=NATURAL)
    app.press("Z")
    assert app.services.get(TABLE_STYLE) is TableStyle.MIDI
    app.press("P", "Space")
    assert [hand.cards for hand in app.page.felt.spread.hands] == [(None, None)] * 2
    app.press("Q", "Q")
    assert (totals(app.page), app.services.shoe.other_cards) == ([None, None], ())
    app.press("Q")
    assert totals(app.page) == [9, None]
    app.press("W", "W", "W")
    assert title(app.page) == "Your Player bet wins 25."
    app.press("R")
    assert title(app.page) == "Your Player bet wins 25."


def test_at_instant_speed_each_press_is_a_whole_coup(full_table):
    app = full_table()
    for _ in range(3):
        QTest.keyClick(app.page, Qt.Key.Key_Space)
    assert len(app.services.shoe.coups) == 3


def test_resuming_does_not_wait_for_the_caption_to_be_read_again(full_table):
    app = full_table(cards=SIX_CARDS)
    app.press(*["Right"] * 7)
    app.services.set(TABLE_SPEED, 0.25)
    app.press("Space")
    assert app.page.felt.moving


def test_the_count_of_cards_does_not_tell_the_burn_card(full_table):
    app = full_table(speed=0.25)
    app.press("N")
    assert app.page.felt.spread.shoe.cards_left == 416
    app.press("Right", "Right")
    assert app.page.felt.spread.shoe.cards_left == 416 - app.page.table.dealt.shoe.burn.size < 416


def test_an_example_is_gone_when_the_learner_comes_back(full_table):
    app = full_table()
    app.press("B")
    app.services.watch(play(NATURAL))
    assert "This is an example" in app.text
    assert not app.page.tray.boxes.isVisible()
    app.press("Ctrl+4", "Ctrl+3")
    assert "This is an example" not in app.text
    assert (totals(app.page), app.page.tray.boxes.boxes["banker"].stake) == ([None, None], 25)


def test_a_total_is_spoken_only_once_its_card_is_turned(full_table, heard):
    app = full_table(cards=SIX_CARDS)
    app.press(*["Right"] * 7)
    app.services.set(TABLE_SPEED, 0.25)
    heard.clear()
    app.press("Right")
    assert heard == ["card"]
    app.press("Right")
    assert heard == ["card", "player-9"]


def test_at_instant_speed_only_the_result_is_spoken(full_table, heard):
    app = full_table(cards=SIX_CARDS)
    app.press("Space")
    assert heard == ["player-wins", "9-over-7"]


def test_escape_leads_out_of_an_example_and_space_plays_it_again(full_table):
    app = full_table("charts")
    app.services.watch(play(NATURAL))
    app.services.set(TABLE_SPEED, INSTANT)
    app.qtbot.waitUntil(lambda: app.page.table.playback.at_end)
    assert app.page.header.way_out.text() == "Back to Charts"
    app.press("Space")
    assert (app.main_window.current, len(app.page.table.dealt.played)) == ("table", 0)
    app.press("Esc")
    assert app.main_window.current == "charts"
    app.services.watch(play(NATURAL))
    app.press("Esc")
    assert app.main_window.current == "charts"
    app.press("Ctrl+3")
    app.page.table.show_example(play(NATURAL))
    app.press("Esc")
    assert app.page.felt.spread.banner == "Place your bets"
