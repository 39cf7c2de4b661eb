from decimal import Decimal

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from trainer.controllers.purse import PAST_BETS
from trainer.engine.bets import bets
from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.engine.house import MACAU_HOUSE, HouseRules
from trainer.storage.preferences import DEALER_VIEW, HOUSE, REDUCED_MOTION, TABLE_SPEED
from trainer.storage.settings import Setting
from trainer.ui.data.learner_actions import switch_learner
from trainer.ui.kit.record_table import Table
from trainer.ui.views.felt.animation import MovingChips

BANKER_WINS = parse_cards("2C 9H 3S KS")
TIE = parse_cards("8C 8H QS KS")


def chips(app):
    return Decimal(app.page.tray.totals.chips)


def take_stake(app, text):
    app.press("K")
    app.type(text)
    app.press("Return")


def test_losers_are_taken_and_then_winners_paid(full_table):
    app = full_table(cards=BANKER_WINS)
    take_stake(app, "20")
    app.press("B", "2", "T")
    assert chips(app) == 975
    app.press("Space")
    assert app.page.panels.steps.list.steps[-3:] == [
        "Your Tie bet loses 5.",
        "Your Banker bet wins 19.",
        "You win 14.",
    ]
    assert chips(app) == 1014


def test_replaying_and_stepping_back_never_pay_twice(full_table):
    app = full_table(cards=BANKER_WINS)
    app.press("B", "Space", "R", *["Left"] * 9, "Space", "R")
    assert chips(app) == Decimal("1023.75")
    assert chips(full_table()) == Decimal("1023.75")


def test_looking_at_another_coup_mid_deal_settles_nothing(full_table):
    app = full_table(cards=TIE + BANKER_WINS)
    app.press("Space", "B", "Right", "Right", "PgUp")
    app.page.table.show_example(play(TIE))
    app.settle()
    assert app.page.table.bankroll.locked
    app.press("Esc", "Space")
    assert chips(app) == Decimal("1023.75")


def test_bets_are_locked_mid_coup_and_a_quit_settles_them(full_table):
    app = full_table(cards=BANKER_WINS)
    app.press("P", "Right", "Right", "B", "N")
    assert "the bets are locked until this coup is over" in app.text
    assert chips(app) == 975
    assert chips(full_table()) == 975


def test_after_a_tie_the_main_bets_stay_and_can_be_moved(full_table):
    app = full_table(cards=TIE)
    app.press("P", "Space")
    boxes = app.page.tray.boxes.boxes
    assert boxes["player"].stake == 25
    app.press("X", "B")
    assert (boxes["player"].stake, boxes["banker"].stake, chips(app)) == (0, 25, 975)


def test_undo_clear_repeat_and_side_bets(full_table):
    app = full_table(cards=BANKER_WINS)
    app.press("E")
    assert chips(app) == 1000
    app.services.set(HOUSE, HouseRules(side_bets=("player-pair", "either-pair")))
    assert app.page.tray.boxes.boxes["either-pair"].isVisible()
    app.press("E", "O", "P", "U")
    staked = {"either-pair": 25, "player-pair": 25}
    assert app.page.table.bankroll.stakes == staked
    app.press("Space", "G")
    assert app.page.table.bankroll.stakes == staked


def test_every_side_bet_has_a_key_even_while_its_row_is_hidden(full_table):
    others = list(bets())[5:]
    app = full_table()
    app.services.set(HOUSE, HouseRules(side_bets=tuple(others)))
    app.press(".")
    assert not app.page.tray.boxes.boxes["big"].isVisible()
    app.press(*"EFHIJ7890", "Shift+E", "Shift+F", "Shift+I", "Shift+J")
    assert list(app.page.table.bankroll.stakes) == others
    assert app.page.tray.boxes.boxes["big"].isVisible()


def test_the_menu_offers_more_side_bets_only_where_there_are_some(full_table):
    app = full_table()

    def offered():
        items = app.page.header.menu.items
        return any(item.isVisible() and "side bets" in item.text() for item in items)

    assert not offered()
    app.services.set(HOUSE, MACAU_HOUSE)
    assert offered()
    app.press("Shift+B")
    assert not offered()


def test_a_macau_table_has_its_own_chips(full_table):
    app = full_table()
    app.services.set(HOUSE, MACAU_HOUSE)
    app.press("N", "M", "B", "5", "P")
    assert app.page.table.bankroll.stakes == {"banker": 500, "player": 5000}
    assert app.page.tray.boxes.boxes["player"].stack(Decimal(5000)) == (5000,)


@pytest.mark.parametrize(("bet", "cost"), [("banker", 1.1), ("tie", 14.4), ("player-pair", 10.4)])
def test_a_box_says_what_it_loses_when_it_is_pointed_at_or_has_the_focus(full_table, bet, cost):
    app, said = full_table(), f"loses about {cost} of every 100 staked"
    box = app.page.tray.boxes.boxes[bet]
    box.setFocus()
    assert said in app.text
    assert f"Loses {cost} per 100" in box.accessibleDescription()
    app.page.setFocus()
    assert said not in app.text
    QTest.mouseMove(app.window.windowHandle(), box.mapTo(app.window, box.rect().center()))
    assert said in app.text
    QTest.mouseMove(app.window.windowHandle(), QPoint(1, 1))
    assert said not in app.text


@pytest.mark.parametrize("text", ["-5", "lots", "0", "nan"])
def test_a_stake_that_is_no_amount_is_asked_again(full_table, text):
    app = full_table()
    take_stake(app, text)
    assert app.window is not app.main_window
    assert app.page.tray.stake == 25


def test_limits_and_the_balance_refuse_with_the_reason_and_a_top_up_keeps_the_shoe(full_table):
    app = full_table()
    app.press("Space", "5", "O")
    assert "over the limit of 200" in app.text
    app.press("B", "B", "B")
    assert "your balance is 0" in app.text
    app.press("M")
    assert (chips(app), len(app.services.shoe.coups)) == (1000, 1)


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def button(app, text):
    buttons = app.window.findChildren(QAbstractButton)
    return next(each for each in buttons if each.text() == text and each.isVisible())


def test_a_bet_is_clicked_dragged_and_doubled_by_mouse(full_table):
    app = full_table()
    tray = app.page.tray
    click(tray.boxes.boxes["banker"])
    five, tie = tray.chips[1], tray.boxes.boxes["tie"]
    over_tie = five.mapFromGlobal(tie.mapToGlobal(tie.rect().center()))
    QTest.mousePress(five, Qt.MouseButton.LeftButton)
    QTest.mouseMove(five, over_tie)
    assert (tie.aimed_at, len(app.page.felt.layer.animations)) == (True, 1)
    QTest.mouseRelease(five, Qt.MouseButton.LeftButton, pos=over_tie)
    click(button(app, "Double"))
    assert app.page.table.bankroll.stakes == {"banker": 50, "tie": 10}
    assert (tray.totals.bet, tray.stake, app.page.felt.layer.animations) == ("60", 5, {})


def test_another_amount_is_entered_by_mouse(full_table):
    app = full_table()
    app.press("K")
    for label in ("8", "1", "⌫", "0", "Use it"):
        click(button(app, label))
    assert app.page.tray.stake == 80


def test_the_totals_open_the_history_of_bets(full_table):
    app = full_table(cards=BANKER_WINS)
    app.press("B", "T", "Space")
    assert app.page.tray.totals.net == "−1.25"
    click(app.page.tray.totals)
    app.settle()
    # 25 at the published edges of 1.0579% and 14.3596%.
    assert "Your result\n−1.25\nExpected result\n−3.85" in app.text
    assert "The rest of your result, +2.60, is luck." in app.text
    assert app.window.findChild(Table).model().rowCount() == 2


def test_a_bet_keeps_the_cost_of_its_own_rules_and_a_released_one_takes_todays(full_table):
    app = full_table(cards=BANKER_WINS)
    released = ["2026-05-01T10:00:00+00:00", 3, "player", "tie", "100", "-100"]
    app.store.learner_values.set(Setting(PAST_BETS.key, []), [released])
    app = full_table(cards=BANKER_WINS)
    app.press("4", "T", "Space")
    app.services.set(HOUSE, HouseRules(tie_pays=9))
    app = full_table()
    app.press("Shift+H")
    assert "Expected result\n−19.20" in app.text, "14.36 at 8 to 1, and 4.84 at 9 to 1."


@pytest.mark.parametrize("reduced", [False, True])
def test_chips_slide_unless_motion_is_reduced_and_then_no_timer_is_left(full_table, reduced):
    app = full_table(cards=BANKER_WINS)
    app.services.set(REDUCED_MOTION, reduced)
    felt, banker = app.page.felt, app.page.tray.boxes.boxes["banker"]
    app.press("B", "T", *["Right"] * 7)
    app.services.set(TABLE_SPEED, 4)
    for _ in ("take", "pay"):
        QTest.keyClick(app.page, Qt.Key.Key_Right)
        assert [type(each) for each in felt.layer.animations] == [MovingChips] * (not reduced)
        assert banker.net is None
        app.qtbot.waitUntil(lambda: not felt.moving)
    assert (banker.stake, banker.net) == (25, Decimal("23.75"))
    QTest.keyClick(app.page, Qt.Key.Key_P)
    assert bool(felt.layer.animations) != reduced
    app.qtbot.waitUntil(lambda: not felt.layer.animations)
    assert not any(timer.isActive() for timer in app.page.findChildren(QTimer))


def test_the_dealers_view_moves_the_hands_the_boxes_and_the_shoe(full_table):
    app = full_table()
    felt, boxes = app.page.felt, app.page.tray.boxes.boxes

    def on_the_left():
        places = felt.places
        xs = places.plate(0).x(), boxes["player"].x(), places.shoe.x()
        return [x < places.plate(1).x() for x in xs]

    assert on_the_left() == [True, True, False]
    app.services.set(DEALER_VIEW, True)
    app.settle()
    assert on_the_left() == [False, False, True]


def test_the_whole_felt_is_repainted_when_the_row_of_side_bets_comes_or_goes(full_table):
    app = full_table(cards=BANKER_WINS)
    app.services.set(HOUSE, HouseRules(side_bets=("big",)))
    app.main_window.resize(1024, 640)
    felt, widths = app.page.felt, set()
    for key in ("Space", ".", "."):
        app.press(key)
        widths.add(felt.places.card_width)
        on_screen = app.main_window.screen().grabWindow(app.main_window.winId()).toImage()
        cards = felt.places.area.toRect()
        seen = on_screen.copy(cards.translated(felt.mapTo(app.main_window, cards.topLeft())))
        assert seen == felt.grab(cards).toImage().convertToFormat(seen.format())
    assert len(widths) == 2


def test_switching_learner_in_a_coup_settles_it_and_shows_the_other_none_of_it(full_table):
    app = full_table(cards=TIE + BANKER_WINS)
    first = app.store.learners.current
    app.press("Space", "P", "Right", "Right")
    switch_learner(app.services, "Another")
    app.settle()
    assert (chips(app), app.services.shoe.coups) == (1000, ())
    switch_learner(app.services, first)
    app.settle()
    assert chips(app) == 975
    assert "your bets were settled" in app.text
