from collections import Counter
from random import Random
from threading import current_thread

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.house import HouseRules, Variant
from trainer.engine.odds.edges import exact_odds
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Winner
from trainer.storage.preferences import HOUSE
from trainer.text.numbers import percent
from trainer.ui.kit.services import ShownShoe
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.odds import bets_view, systems_view

SLOW = 20_000


@pytest.fixture
def app(launch):
    return launch("odds")


def rows(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]


def wait_for_count(app):
    app.qtbot.waitUntil(lambda: not app.page.bets.counter.is_busy, timeout=SLOW)


def wait_for_picture(app, plot):
    app.qtbot.waitUntil(lambda: bool(plot.shapes and plot.canvas), timeout=SLOW)


def test_the_tables_own_bets_come_first_and_a_bad_one_is_called_bad(app):
    assert [(line[0], line[-1]) for line in rows(app.page.bets.table)] == [
        ("Banker", "Low cost"),
        ("Player", "Low cost"),
        ("Player Pair", "Very costly"),
        ("Banker Pair", "Very costly"),
        ("Tie", "Very costly"),
    ]
    assert "Even so, on average it loses 1.06 of every 100 staked." in app.text
    app.press("End")
    assert "Tie is a very costly bet." in app.text
    assert "loses 14.36 of every 100 staked, which is about 14 times as much as Banker." in app.text


def test_the_main_button_starts_a_short_round_of_which_bet_is_worse(app):
    app.press("Space")
    assert app.page.screen_shown.run.spec.length == 5
    assert app.page.screen_shown.run.question.prompt == "Which bet is worse?"


def test_every_bet_cheapest_first(app):
    app.press("A", "W")
    shown = rows(app.page.bets.table)
    assert shown[0] == ["Banker", "0.95 to 1", "45.86%", "1.06%", "Low cost"]
    assert "50.68% win" in app.text
    assert ["Big", "0.54 to 1", "62.11%", "4.35%", "Costly"] in shown
    assert ["Lucky 6", "up to 20 to 1", "5.39%", "16.68%", "Very costly"] in shown
    edges = [float(line[-2].rstrip("%")) for line in shown]
    assert edges == sorted(edges)
    assert "This bet costs 23.80 an hour" in app.text
    assert "takes away 2.293%" in app.text
    app.press(*["Down"] * [line[0] for line in shown].index("Lucky 6"))
    assert "20 to 1 with three cards" in app.text


def test_rules_are_tried_out_without_changing_the_table(app):
    app.press("R", "T")
    wait_for_count(app)
    shown = rows(app.page.bets.table)
    assert [(row[0], row[-2]) for row in shown[:2]] == [("Player", "1.24%"), ("Banker", "1.46%")]
    assert ["Tie", "9 to 1", "9.52%", "4.84%", "Costly"] in shown
    assert app.page.bets.table.current.bet.id == "banker"
    assert app.services.get(HOUSE) == HouseRules()


def test_new_rules_are_counted_off_the_interface_thread_and_the_last_choice_wins(app, monkeypatch):
    threads = set()

    def watched(*arguments):
        threads.add(current_thread())
        return exact_odds(*arguments)

    for view in (bets_view, systems_view):
        monkeypatch.setattr(view, "exact_odds", watched)
    app.press("D", "D", "V", "V", "R", "V", "D")
    wait_for_count(app)
    assert app.page.bets.odds.house == HouseRules(decks=3, variant=Variant.NO_COMMISSION)
    assert threads
    assert current_thread() not in threads


def test_a_shorter_pay_table_leaves_no_line_behind(app):
    app.press("A", "Down", "Down")
    assert "30 to 1 on a win by 9" in app.text
    app.press("Home")
    assert "30 to 1 on a win by 9" not in app.text


def test_follows_the_house_rules(app):
    app.services.set(HOUSE, HouseRules(decks=6, variant=Variant.EZ))
    wait_for_count(app)
    app.press("W")
    assert "312 cards" in app.text
    assert "three-card 7" in app.text


def test_cost_per_hour_by_keyboard(app):
    app.press("Down", "S")
    app.type("-5")
    assert "negative" in app.text
    assert "This bet costs" not in app.text
    app.press("Return", "S")
    app.type("100")
    app.press("Esc", "P")
    app.type("60")
    app.press("Return")
    assert "This bet costs 74.10 an hour" in app.text
    assert app.page.bets.table.hasFocus()


def test_the_tables_shoe_counts_only_cards_that_were_shown(app):
    shoe = Shoe(Random(3))
    coups = tuple(shoe.deal().coup for _ in range(40))
    shown = ShownShoe(shoe.rules, shoe.contents, coups, (shoe.burn.turned,))
    app.press("V")
    wait_for_count(app)
    assert "No card has been shown" in app.text
    assert not app.page.bets.trend.isVisible()
    app.services.publish_shoe(shown)
    wait_for_count(app)
    odds, plot = exact_odds(cards=shown.unseen), app.page.bets.trend.plot
    assert f"{shoe.cards_left + shoe.burn.discarded} cards not yet shown" in app.text
    assert percent(odds.bets["banker"].edge, 4) in app.text
    wait_for_picture(app, plot)
    app.qtbot.waitUntil(lambda: len(plot.shapes[0].y) == 41)
    assert plot.shapes[0].y[-1] == float(100 * odds.ways.chance(Winner.BANKER))


def test_a_spent_shoe_says_so(app):
    app.press("V")
    app.services.publish_shoe(app.services.shoe._replace(contents=Counter(parse_cards("A 2 3"))))
    wait_for_count(app)
    assert "has 3 left. These are the next shoe's odds." in app.text
    assert rows(app.page.bets.table)[0][-2] == "1.06%"


def test_simulation(app):
    systems = app.page.systems
    app.press("V", "V", "N", "N", "Space")
    wait_for_picture(app, systems.plot)
    assert "dealt 20,000 shoes" in app.text
    assert [row[-1] for row in rows(systems.table)] == ["1.06%", "1.06%", "1.15%", "1.15%"]
    flat = systems.plot.shapes[0].low[-1]
    app.press("Down")
    assert systems.plot.shapes[0].low[-1] < 3 * flat < 0
    app.press("T")
    assert systems.results, "No system bets on the Tie."
    app.press("R")
    assert not systems.results
    assert not systems.plot.isVisible()


@pytest.mark.parametrize("keys", [["Esc"], ["Ctrl+4", "Ctrl+8"]])
def test_a_simulation_is_cancelled_by_escape_or_by_leaving(app, keys):
    app.press("V", "V", "N", "Space")
    assert "Simulating 500,000 shoes" in app.text
    app.press(*keys)
    assert "was cancelled" in app.text
    assert not app.page.systems.results


def test_the_longest_list_and_pay_table_leave_the_smallest_window_unscrolled(app):
    app.main_window.resize(1024, 640)
    for keys in (("A", "W", "Down", "Down"), ("V",), ("V",)):
        app.press(*keys)
        assert app.page.size() == app.page.parentWidget().parentWidget().size()


def test_the_first_view_loads_no_plot(app):
    wait_for_count(app)
    app.qtbot.waitUntil(lambda: not any(each.is_busy for each in app.page.findChildren(Worker)))
    assert app.page.bets.trend.plot.canvas is None


def test_under_ez_rules_a_pushed_seven_is_no_win_and_there_is_no_commission(launch):
    app = launch("odds")
    app.press("R", "R", "W")
    app.qtbot.waitUntil(lambda: "three-card 7 only returns the stake" in app.text)
    assert "keeps 5%" not in app.text
    odds = app.page.bets.odds
    assert percent(odds.bets["banker"].win) == "43.61%"
    assert percent(odds.share_of_decided("banker")) == "49.42%"  # 43.6064 of 43.6064 + 44.6247
