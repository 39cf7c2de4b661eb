"""Dealing by hand, in the real window."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.sittings import deal, log_earlier_audition, paper_for
from tests.ui.driving import choose_file, pick
from tests.ui.pages.drill.by_hand import by_clicks, by_drags, by_keys, click, drag
from trainer.engine.cards import parse_cards
from trainer.engine.chips import stack_for
from trainer.engine.dealing.actions import Pay
from trainer.engine.house import MACAU_HOUSE, Collection, HouseRules
from trainer.learning.run_request import dealing_at
from trainer.learning.stages import Stage
from trainer.storage.auditions import AUDITIONS
from trainer.storage.preferences import HOUSE, SECOND_CUE
from trainer.ui.kit import screen_reader
from trainer.ui.routes import PageId, StartRun
from trainer.ui.views.felt import parts
from trainer.ui.views.replay import Replay

MARKING = HouseRules(collection=Collection.MARKED)
# Player 3 draws an 8, and Banker 3 stands.
CARDS = parse_cards("A K 2 3 8 A K 2 3 8")
OPENING = ("N", "P", "B", "P", "B", "3", "P", "3", "B")


def shown(app):
    return app.page.screen_shown.shown


def finish_coup(app, way=by_keys):
    screen = shown(app)
    run, place = screen.run, screen.run.place
    while run.place == place and not run.over:
        moves, due = len(run.coup.moves), run.table.due
        way(app, screen, due)
        assert run.over or run.place > place or len(run.coup.moves) == moves + 1, due
        assert not run.coup.faults


def start_audition(launch, **terms):
    app = launch("drill", drill="dealers-test", mode="test")
    shown(app).field.setFocus()
    app.type(paper_for(**terms).code)
    app.press("Return")
    return app


@pytest.mark.parametrize(
    ("way", "house"),
    [(by_keys, MARKING), (by_clicks, MARKING), (by_drags, MACAU_HOUSE.with_minimum(1000))],
)
def test_a_full_table_by_keys_alone_and_by_mouse_alone(launch, way, house):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.services.set(HOUSE, house)
    app.main_window.open_page(StartRun(dealing_at(Stage.FULL_TABLE)))
    run = shown(app).run
    while not run.over:
        finish_coup(app, way)
    assert run.result.clean == 10
    assert not any(coup.judged.slips for coup in run.dealt)
    assert "You are ready for “Audition”." in app.text


def test_a_first_coup_is_walked_through_and_spoken_and_later_ones_are_not_walked(launch, heard):
    app = launch("drill", drill="dealers-test", cards=CARDS)
    assert "First close the betting." in app.text
    app.press(*OPENING, "P", "1", "P", "Shift+B")
    calls = ["no-more-bets", "player-3", "banker-3", "card-for-the-player", "player-1"]
    assert [each for each in heard if "-" in each] == [*calls, "banker-wins", "3-over-1"]
    app.press("X")
    assert "Now deal on your own." in app.text
    finish_coup(app)
    assert "That coup was clean." in app.text
    assert "First close" not in launch("drill", drill="dealers-test").text


def test_the_supervisor_says_why_and_the_drill_is_one_key_away(launch):
    app = launch("drill", drill="dealers-test", cards=CARDS)
    app.press(*OPENING, "P", "1", "P", "B", "B", "X")
    assert "You gave the Banker a card too many." in app.text
    assert len(shown(app).felt.spread.hands[1].cards) == 3
    app.press("Space")
    assert len(shown(app).felt.spread.hands[1].cards) == 2
    app.press("B", "G")
    assert app.page.screen_shown.run.spec.focus.facts == ("banker-3-vs-8",)


def test_in_an_audition_no_control_changes_and_a_mistake_stays_until_the_floor_is_called(launch):
    def controls():
        buttons = shown(app).findChildren(QAbstractButton)
        return [
            (each.text(), each.isEnabled(), each.isVisible(), each.geometry()) for each in buttons
        ]

    app = start_audition(launch)
    screen, before = shown(app), controls()
    while not isinstance(due := screen.run.table.due, Pay):
        by_keys(app, screen, due)
        assert controls() == before
    by_keys(app, screen, Pay(due.seat, due.bet, due.amount + 1))
    assert controls() == before
    assert "instead" not in app.text
    assert list(screen.felt.spread.table.paid.values()) == [due.amount + 1]
    app.press("F")
    assert (screen.felt.spread.table.paid, screen.run.coup.faults[0].caught) == ({}, True)


def test_clearing_an_empty_felt_costs_no_coup(launch):
    app = start_audition(launch)
    finish_coup(app)
    app.press("N", "X")
    click(app, shown(app), parts.DiscardsPart())
    assert "No cards are out." in app.text
    finish_coup(app)
    assert shown(app).run.result.clean == 2


def test_a_stack_is_cut_down_only_when_asked(launch):
    app = start_audition(launch)
    app.press("Left")
    assert not shown(app).felt.spread.marks.cut
    app.press("D")
    assert shown(app).felt.spread.marks.cut == shown(app).run.table.bets[0].id
    app.services.set(SECOND_CUE, True)
    app.press("Left")
    assert shown(app).felt.spread.marks.cut == shown(app).run.table.bets[1].id


def test_chips_dragged_to_a_bet_one_by_one_are_one_payout(launch):
    app = start_audition(launch)
    screen = shown(app)
    while not isinstance(due := screen.run.table.due, Pay):
        by_keys(app, screen, due)
    bet, chips = screen.run.table.find(due.seat, due.bet), stack_for(due.amount, HouseRules())
    assert len(chips) > 1
    for chip in chips:
        drag(app, screen, parts.RackPart(chip), parts.StackPart(bet))
    assert "click where they go" in app.text
    click(app, screen, parts.StackPart(bet))
    assert (screen.run.table.paid, screen.run.coup.faults) == ({bet: due.amount}, [])


def test_a_player_leaves_the_full_table_owing_under_the_default_house(launch):
    app = launch("drill")
    app.main_window.open_page(StartRun(dealing_at(Stage.FULL_TABLE)))
    assert any(setup.leaving for setup in shown(app).run.sitting.setups)
    pick(app, "O", "Mark commission in the boxes")
    assert shown(app).run.sitting.house == app.services.get(HOUSE) == HouseRules()


def test_a_double_click_or_a_shift_held_too_long_is_no_fault(launch):
    app = launch("drill", drill="dealers-test", cards=CARDS)
    app.press("N", "P", "P", "B", "P", "B", "3", "Shift+P", "3", "B", "P", "1", "P", after=0)
    app.press("Shift+B", "X", "X", after=0)
    run = shown(app).run
    assert (run.last_coup.is_clean, run.coup.moves) == (True, ())


def test_a_screen_reader_hears_the_bets_and_the_cards_but_no_sum(launch, monkeypatch):
    said = []
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader.Announcer, "add", lambda _, message: said.append(message))
    app = start_audition(launch)
    assert sum("chip" in each and "Seat" in each for each in said) == 1
    said.clear()
    app.press("N", "P", "P", "Left", "V")
    assert said[0] == "No more bets."
    assert [each[:15] for each in said[1:3]] == ["The Player gets"] * 2
    assert said[3] in said[4]
    assert "total" not in said[4]


def test_the_start_page_shows_the_terms_of_a_code_and_refuses_a_wrong_one(launch):
    app = launch("drill", drill="dealers-test", mode="test")
    assert "leave no fault uncaught, and deal 90% of the coups clean" in app.text
    assert "the trainer's own" in app.text
    deal(app.store, stop_after=1)
    page = shown(app)
    page.field.setFocus()
    app.type("1VTW-48D0M")
    app.press("Return")
    assert "earlier version" in app.text
    for terms, words in (({}, "attempt 2"), ({"pace": 80, "from_left": True}, "from your left")):
        page.field.clear()
        app.type(paper_for(**terms).code)
        assert words in app.text
    assert "Deal at least 80 coups an hour." in app.text


def test_the_start_page_comes_back_when_the_name_changes(launch):
    app = launch("drill", drill="dealers-test", mode="test")
    with app.services.replacing_data():
        app.store.learners.rename("Mei")
    app.qtbot.waitUntil(lambda: "Pass rule" in app.text)
    assert "Mei" in app.text.splitlines()


def test_leaving_ends_an_audition_whose_result_replays_and_is_saved(launch, tmp_path):
    app = start_audition(launch)
    finish_coup(app)
    app.press("N", "B")
    app.main_window.open_page(PageId.CHARTS)
    app.main_window.open_page(PageId.DRILL)
    assert "Not passed.\nThe audition ended after 1 of its 20 coups." in app.text
    assert "You gave the Banker a card that belongs to the other hand." in app.text
    assert not app.services.in_test
    replay = shown(app).replay
    app.press("Left")
    assert (replay.shown, replay.felt.spread.cards) == (1, {})
    app.press("P")
    choose_file(app, tmp_path / "audition.pdf")
    assert (tmp_path / "audition.pdf").read_bytes().startswith(b"%PDF")


def test_escape_asks_before_it_ends_an_audition(launch):
    app = start_audition(launch)
    app.press("N", "5", "Esc")
    assert not shown(app).controls.hands.typed
    app.press("Esc")
    app.qtbot.waitUntil(lambda: "End the audition?" in app.text)
    app.press("Y")
    assert app.store.history.runs(AUDITIONS, 1)[0].passed is False


def test_scores_replay_a_coup_and_show_an_earlier_auditions_questions(launch):
    app = launch("drill")
    log_earlier_audition(app.store)
    deal(app.store, overpays=range(20))
    app.main_window.open_page(PageId.SCORES)
    assert "Clean coups, by day" in app.text
    app.press("V")
    while not hasattr(app.page.view, "runs"):
        app.press("V")
    assert "Not passed." in app.text
    assert app.page.findChild(Replay).isVisible()
    app.page.view.runs.selectRow(1)
    assert not app.page.findChild(Replay).isVisible()
    assert "What is the Player's total?" in app.text
