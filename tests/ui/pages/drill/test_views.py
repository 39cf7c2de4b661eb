"""Every drill, played by key in the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QScrollArea

from tests.sittings import ASKING_DRILLS
from tests.ui.views.seats.hands import by_keys
from trainer.controllers.run import State
from trainer.engine.tableau import BankerCell
from trainer.learning.drills import DRILL_IDS, all_drills
from trainer.learning.drills.money.chip_forms import NO_BET, FromTheRack, WhichBet
from trainer.learning.planning.paths import PathId
from trainer.learning.questions.forms import Amount, Digit, Series
from trainer.learning.run_request import Focus, RunRequest
from trainer.storage.course_progress import PATH
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import CardButton, Pressable
from trainer.ui.routes import StartRun
from trainer.ui.views.progress.panel import ProgressPanel

RUNNER_KEYS = set("MLHFKW")


def screen(app):
    return app.page.screen_shown


def question(app):
    return screen(app).run.question


def give(app, *, right=True):
    form, expected = question(app).form, question(app).expected
    if isinstance(form, Amount):
        app.type(expected if right else "0.01")
        app.press("Return")
    elif isinstance(form, FromTheRack):
        by_keys(app, expected if right else "0.25")
    elif isinstance(form, WhichBet):
        others = (each for each in (NO_BET, *(bet.id for bet in form.bets)) if each != expected)
        by_keys(app, expected if right else next(others))
    elif isinstance(form, Digit):
        app.press(expected if right else str(9 - int(expected)))
    elif isinstance(form, Series):
        slip = next(option.key for option in form.options if option.key != expected[-1])
        app.press(*expected[:-1], expected[-1] if right else slip)
    else:
        assert not RUNNER_KEYS & {option.key for option in form.options}
        app.press(next(each.key for each in form.options if (each.id == expected) is right))


def focused(launch, drill, fact):
    app = launch("drill", drill=drill)
    app.services.open_page(StartRun(RunRequest(drill, focus=Focus("", (fact,)))))
    while question(app).fact != fact:
        give(app)
    return app


def scrolls(app):
    bars = (
        bar
        for area in app.main_window.findChildren(QScrollArea)
        if area.isAncestorOf(app.page)
        for bar in (area.horizontalScrollBar(), area.verticalScrollBar())
    )
    return any(bar.maximum() for bar in bars)


@pytest.mark.parametrize("drill", ASKING_DRILLS)
def test_a_miss_is_explained_and_right_answers_go_on(launch, drill):
    app = launch("drill", drill=drill)
    app.main_window.resize(1024, 640)
    missed = question(app)
    give(app, right=False)
    assert missed.reason.reason in app.text
    assert not scrolls(app)
    assert not app.main_window.grab().isNull()
    app.press("Space")
    for _ in range(5):
        app.qtbot.waitUntil(lambda: screen(app).run.state is State.ASKING)
        give(app)
        assert screen(app).run.waiting == (drill == "which-bet-is-worse")
        if screen(app).run.waiting:
            app.press("Space")
    assert [each.right for each in screen(app).run.answers] == [False] + [True] * 5


def test_a_test_shows_only_the_present_question_as_its_scenes_change(launch):
    app = launch("drill", drill="catch-the-error", mode="test", seed=2)
    run, prompts = screen(app).run, set()
    while not run.completed:
        prompts.add(question(app).prompt)
        assert {each for each in prompts if each in app.text} == {question(app).prompt}
        give(app)
    assert len(prompts) > 1


def test_every_skills_name_fits_beside_the_question_in_the_smallest_window(launch):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.settle()
    room = screen(app).findChild(ProgressPanel).width() - 40
    width = QFontMetrics(theme.font(11)).horizontalAdvance
    names = {str(skill) for drill in all_drills() for skill in drill.skills}
    assert [name for name in names if width(f"{name}Learning") > room] == []


def test_totals_come_with_the_answer_unless_a_later_call_needs_them(launch):
    for drill, shown in (("hand-total", True), ("call-the-coup", False)):
        app = launch("drill", drill=drill)
        card = screen(app).card
        card.show_totals(True)
        assert "total" not in card.view.felt.accessibleDescription()
        give(app, right=False)
        assert ("total" in card.view.felt.accessibleDescription()) is shown
        app.press("Space")
        assert "total" not in card.view.felt.accessibleDescription()


def test_the_chart_test_shows_what_was_typed_and_can_take_it_back(launch):
    app = launch("drill", drill="fill-the-chart", mode="test")
    chart = screen(app).card.view.chart
    app.press("D", "D", "Backspace", "S")
    assert chart.lit == BankerCell(0, 1)
    app.press(*"D" * 9)
    assert screen(app).run.answers[0].given == "DSDDDDDDDDD"
    tile = screen(app).card.view.tile
    assert [str(tile(BankerCell(total, 0)).meaning) for total in (0, 1)] == ["stand", "to fill"]


def test_a_cell_of_the_road_can_be_clicked(launch):
    app = focused(launch, "next-bead", "along-tail")
    (road,), asked = screen(app).card.view.roads, question(app)
    cell = next(at for at in asked.scene.asking[0].offered if "{},{}".format(*at) == asked.expected)
    app.click(road, road.paper.cell(cell).center().toPoint())
    assert screen(app).run.answers[-1].given == asked.expected


def test_typed_results_appear_on_the_big_road(launch):
    app = focused(launch, "read-the-board", "small-road-results")
    big_road, _ = screen(app).card.view.roads
    known = len(big_road.board)
    app.press("B", "P")
    assert [outcome.winner for outcome in big_road.board.outcomes[known:]] == ["banker", "player"]


def test_an_amount_is_asked_again_until_it_is_a_number(launch):
    app = launch("drill", drill="commission")
    app.type("lots")
    app.press("Return")
    assert screen(app).run.answers == []
    assert "an amount such as 23.75" in app.text
    app.type(f" $ {question(app).expected.replace('.', ',')} ")
    app.press("Return")
    assert [each.right for each in screen(app).run.answers] == [True]


def test_the_catalogue_fits_and_has_a_key_for_each_drill(launch):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.press("Esc")
    assert not scrolls(app)
    keys = {card.text(): card.key for card in screen(app).findChildren(CardButton)}
    assert len(set(keys.values())) == len(DRILL_IDS) - 1
    app.press("M", keys["Read the board"])
    assert screen(app).run.spec.drill.id == "read-the-board"


def test_an_amount_can_be_given_on_the_keypad(launch):
    app = launch("drill", drill="commission")
    keys = {each.text(): each for each in screen(app).card.findChildren(Pressable)}
    for sign in ("7", "⌫", *question(app).expected, "Answer"):
        app.click(keys[sign])
    assert [each.right for each in screen(app).run.answers] == [True]


def test_the_drills_of_the_learners_path_come_first_and_the_rest_are_folded_away(launch):
    app = launch("drill")
    app.store.learner_values.set(PATH, PathId.PLAY)
    app.press("Esc")
    cards = screen(app).findChildren(CardButton)
    shown = [card.text() for card in cards if card.isVisible()]
    assert shown == ["Which bet is worse?", "Hand total", "Name the winner", "Place the next ring"]
    assert len({card.key for card in cards} - {""}) == len(cards)
    app.press("M")
    assert all(card.isVisible() for card in cards)


def test_a_folded_drills_key_works(launch):
    app = launch("drill")
    app.press("Esc", "5")
    assert screen(app).run.spec.drill.id == "fill-the-chart"


def test_a_fold_that_is_opened_comes_into_view(launch):
    app = launch("drill")
    app.press("Esc", "M")
    more = screen(app).more
    QApplication.processEvents()
    assert more.mapTo(screen(app), QPoint()).y() < screen(app).height() / 2


@pytest.mark.parametrize("drill", ["draw-or-stand", "pay-the-bet"])
def test_a_sprints_clock_fits_beside_the_question(launch, drill):
    app = launch("drill", drill=drill, mode="sprint")
    app.main_window.resize(1024, 640)
    give(app, right=False)
    assert "−2\nScore" in app.text
    assert not scrolls(app)
