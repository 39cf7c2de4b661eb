import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from trainer.engine.cards import parse_cards
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.solution import solve
from trainer.engine.tableau import BankerCell
from trainer.ui.kit.worker import Worker
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.older_games import solver

SEVEN_AGAINST_FOUR = "4 7 K K 4 2"


@pytest.fixture
def games(launch):
    """Open the page with these cards on top, choose a game by its keys, and wait for it."""

    def start(cards="", *keys, **flags):
        app = launch("games", cards=parse_cards(cards), **flags)
        app.press(*keys)
        app.qtbot.waitUntil(lambda: bool(app.page.table.game.sitting and app.page.chart.solution))
        return app

    return start


def play(app, *keys):
    for key in keys:
        app.press(key)
        app.qtbot.waitUntil(lambda: not app.page.table.game.playback.playing)


def running_timers(app):
    return [timer for timer in app.page.findChildren(QTimer) if timer.isActive()]


def test_the_page_states_the_rules_and_shows_no_empty_panel(games):
    app = games()
    assert "You hold the bank." in app.text
    assert not app.page.table.choice.isVisible()
    assert not app.page.table.score.isVisible()
    assert not running_timers(app)


def test_a_lucky_mistake_is_still_a_mistake(games):
    app = games(SEVEN_AGAINST_FOUR)
    table = app.page.table
    play(app, "Space")
    assert "Draw or stand on 7 against a 4?" in app.text
    assert table.felt.spread.hands[0].cards[:2] == (None, None)
    assert table.choice.bars.worth is None
    play(app, "D")
    assert "It is better to stand on 7 against a 4." in app.text
    assert "You win, 9 over 8." in app.text
    assert "assume an endless shoe, no commission" in app.text
    assert "Draw (you): worth −" in table.choice.bars.accessibleDescription()
    assert (table.score.right.text(), table.score.net.text()) == ("0 of 1", "+1")


def test_keys_out_of_turn_do_nothing(games):
    app = games(SEVEN_AGAINST_FOUR)
    play(app, "D", "Space", "Space", "N", "Left", "D")
    sitting = app.page.table.game.sitting
    assert (sitting.coups, sitting.grades) == (0, [])
    play(app, "Right", "S", "D", "Left", "Left", "D")
    assert (sitting.coups, [grade.action for grade in sitting.grades]) == (1, ["stand"])


def test_the_bank_passes_and_a_mix_is_given(games):
    app = games("9 8 K K  5 7 K K")
    play(app, "Space")
    assert "The bank passes to the computer." in app.text
    play(app, "Space")
    player, banker = app.page.table.felt.spread.hands
    assert (player.label, banker.cards) == ("Player (you)", (None, None))
    play(app, "S")
    assert "Either move is right on 5. Best play draws 9/11 of the time" in app.text


def test_the_restricted_rule_forces_the_move(games):
    app = games("7 6 K K", "R")
    play(app, "Space", "Left")
    assert "You must stand on 6 against a stand." in app.text


def test_nothing_tells_the_result_before_the_showdown(games):
    app = games("7 6 K K", "R", speed=0.25)
    table = app.page.table
    app.press("Space", "Space")
    while not table.game.playback.at_end:
        assert not any(table.felt.spread.hands[0].cards)
        assert table.score.coups.text() == "0"
        app.press("Right")
    assert table.score.net.text() == "−1"


def test_banque_is_played_from_the_bank_or_a_hand_and_the_choice_is_kept(games):
    cards = "5 7 6 K K K"
    app = games(cards, "G", "B")
    play(app, "N")
    assert [any(hand.cards) for hand in app.page.table.felt.spread.hands] == [True, False, False]
    sitting = games(cards).page.table.game.sitting
    assert (sitting.game, sitting.seat) == (Game.BANQUE, Seat.FIRST)


def test_a_coup_waits_while_the_table_is_out_of_sight(games):
    app = games(speed=0.25)
    app.press("Space", "V")
    assert not running_timers(app)
    app.press("V")
    assert app.page.table.game.playback.playing


def test_the_charts_mark_their_difference_and_explain_a_hovered_cell(games):
    app = games("", "V")
    chart, cell = app.page.chart, BankerCell(6, None)
    assert "matches the usual chart in 87 of 88 cells" in app.text
    for each in (chart.best, chart.punto_banco):
        differing = [cell for cell, tile in each._tiles.items() if "unlike" in str(tile.meaning)]
        assert differing == [cell]
    QTest.mouseMove(chart.punto_banco, chart.punto_banco.cell_rect(cell).center().toPoint())
    app.qtbot.waitUntil(lambda: chart.best.lit == cell)
    assert "859/2288" in app.text
    app.press("Up")
    assert "Banker should draw on 5 against a stand." in app.text


def test_the_banque_chart_follows_the_other_hand(games):
    app = games("", "G", "V")
    assert "shows a stand, 76 of 88 cells match" in app.text
    assert "Banker should draw on 3 against an 8 and a stand." in app.text
    app.press(*"O" * 9)
    assert "Banker should stand on 3 against an 8 and an 8." in app.text


def test_keys_pressed_while_solving_count_and_a_stale_solution_is_dropped(launch, monkeypatch):
    may_finish = threading.Event()
    monkeypatch.setattr(solver, "solve", lambda game: may_finish.wait(20) and solve(game))
    app = launch("games")
    app.press("R", "G", "N")
    assert "Working out best play" in app.text
    may_finish.set()
    app.qtbot.waitUntil(lambda: not any(each.is_busy for each in app.page.findChildren(Worker)))
    assert app.page.table.game.sitting.game is app.page.chart.solution.game is Game.BANQUE
    assert app.page.table.game.asking


def test_the_charts_lead_to_the_drill(games):
    app = games("", "V")
    app.press("P")
    assert "Do you draw or stand?" in app.text


def test_the_drill_keeps_the_players_cards_down_and_explains_a_miss(launch):
    app = launch("drill", drill="bankers-choice", mode="shoe", cards=parse_cards("2 3 K K 8"))
    app.settle()
    assert app.page.findChild(Felt).spread.hands[0].cards[:2] == (None, None)
    app.press("D")
    assert "Banker should stand on 3 against an 8." in app.text
    assert "drawing makes +0.058 on average and standing makes +0.069" in app.text
