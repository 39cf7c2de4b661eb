"""The money drills in the real window, by keys and by mouse."""

from decimal import Decimal
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.views.seats.hands import by_keys, by_mouse, click_at, run_of, view_of
from trainer.controllers.run import State
from trainer.engine.chips import stack_for
from trainer.engine.house import Collection, HouseRules, Variant
from trainer.engine.seats import MAIN_ROWS, SEATS, SeatBet
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.drills.money.chip_forms import WhichBet
from trainer.learning.questions.drill import ExamSize, QuestionSource
from trainer.learning.questions.papers import Paper
from trainer.learning.run_request import RunRequest, focus_on
from trainer.storage.preferences import DRILL_SPEED, HOUSE, REDUCED_MOTION
from trainer.storage.run_settings import LENGTH
from trainer.ui.kit.painting import grown
from trainer.ui.kit.sound import Sound
from trainer.ui.routes import StartRun
from trainer.ui.views.felt.layouts import DEALERS_VIEW, at_seat
from trainer.ui.views.felt.seat_geometry import SeatGeometry
from trainer.ui.views.scenes import seat_pads, view_for

MARKED = HouseRules(collection=Collection.MARKED)


def start(launch, drill, fact="", house=MARKED, **plan):
    app, drill = launch("charts"), load_drill(drill)
    app.main_window.resize(1024, 640)
    app.services.set(HOUSE, house)
    focus = focus_on(drill, [fact]) if fact else None
    app.services.set(LENGTH, None)
    app.main_window.open_page(StartRun(RunRequest(drill.id, focus=focus, **plan)))
    app.settle()
    return app


def reach(app, wanted):
    for _ in range(150):
        if wanted(question := run_of(app).question):
            return question
        by_keys(app, question.expected)
    raise AssertionError("The drill never asked it.")


@pytest.mark.parametrize(
    ("answer", "house"), [(by_keys, MARKED), (by_mouse, HouseRules(variant=Variant.EZ))]
)
def test_a_whole_test_of_taking_and_paying(launch, answer, house):
    paper = Paper.new(Random(7), house, ExamSize.SHORT)
    app = start(launch, "take-and-pay", house=HouseRules(), mode=Mode.TEST, paper=paper.code)
    run, sizes = run_of(app), set()
    for questions in run.spec.drill.exam(paper.exam_size, paper.source()):
        for question in questions:
            assert (run.state, run.question) == (State.ASKING, question)
            sizes.add(view_of(app).size().toTuple())
            answer(app, question.expected)
    assert (run.completed, run.tally.accuracy) == (True, 1)
    assert {each.fact for each in run.answers} == {f.id for f in run.spec.drill.facts_for(house)}
    assert len(sizes) == 1, "The table must not jump between questions."


@pytest.mark.parametrize("drill", ["read-the-stack", "commission", "pay-the-bet", "take-and-pay"])
def test_a_money_drill_by_mouse_alone(launch, drill):
    app = start(launch, drill)
    for _ in range(6):
        by_mouse(app, run_of(app).question.expected)
    assert [each.given == each.expected for each in run_of(app).answers] == [True] * 6


def test_any_right_amount_is_right_and_a_neater_way_is_shown(launch, qtbot):
    app = start(launch, "pay-the-bet", "pay-player")
    question = reach(
        app, lambda each: each.fact == "pay-player" and 5 < Decimal(each.expected) < 40
    )
    app.services.set(DRILL_SPEED, 1.0)
    pad, amount = view_of(app).pad, int(Decimal(question.expected))
    app.press(*"2" * amount, "Return")
    assert run_of(app).replies[-1].right
    assert pad.shows_neater
    assert sum(pad.chips) == amount > len(pad.chips)


def test_chips_can_be_put_back_and_an_empty_tray_is_no_answer(launch):
    app = start(launch, "pay-the-bet")
    view = view_of(app)
    app.press("Return")
    assert "Nothing has been counted out" in app.text
    app.press("5", "4", "3", "3", "Backspace")
    assert view.pad.chips == [100, 25, 5]
    panel = view.felt.seat_places.right_panel
    click_at(app, panel.center().toPoint())
    assert view.pad.chips == [100, 5]
    app.press("Del")
    assert (view.pad.chips, run_of(app).answers) == ([], [])


def test_a_bet_taken_out_of_turn_is_a_miss_that_names_the_convention(launch):
    app = start(launch, "take-and-pay", "settling-order")
    question = reach(app, lambda each: each.fact == "settling-order")
    table, coup = question.scene.table, question.scene.coup
    fates = {bet.id: table.settle(bet, coup).fate for bet in table.unpaid}
    later = [bet for bet in fates if fates[bet] is fates[question.expected]][1]
    by_keys(app, later)
    assert not run_of(app).replies[-1].right
    assert "this house" in app.text
    assert view_of(app).felt.spread.table == table
    app.press("Space")
    assert view_of(app).felt.spread.table == question.scene.then


def test_reaching_for_a_stack_names_it_and_keeps_the_focus_on_the_question(launch, monkeypatch):
    """When the focus came back from a stack, Orca read the whole question again."""
    app, said = start(launch, "take-and-pay"), []
    monkeypatch.setattr(seat_pads, "announce", lambda _, words: said.append(words))
    form = run_of(app).question.form
    app.press("Tab", "Left")
    assert app.window.focusWidget() is app.page.screen_shown.card
    app.press("Return")
    assert said == [form.label(form.bets[0].id)]
    assert run_of(app).answers[0].given == form.bets[0].id


def test_the_number_of_an_empty_seat_says_so_and_lets_go_of_the_last_bet(launch):
    app = start(launch, "take-and-pay")
    pad = view_of(app).pad
    playing = {bet.seat for bet in run_of(app).question.form.bets}
    empty = min(set(SEATS) - playing)
    app.press(str(min(playing)), str(empty), "Return")
    assert pad.hint == f"Seat {empty} has no bet left to settle."
    assert run_of(app).answers == []


@pytest.mark.parametrize("house", [HouseRules(), MARKED])
@pytest.mark.parametrize("size", [(720, 370), (850, 420), (850, 450), (1100, 600), (1740, 870)])
def test_nothing_hides_a_seat_number_or_the_name_of_a_side_bet(qapp, house, size):
    places = SeatGeometry(QRectF(0, 0, *size), house, DEALERS_VIEW, mirrored=True, strip=True)
    signs = [grown(places.house_sign(left=left), places.text / 2) for left in (True, False)]
    for place, seat in enumerate(SEATS):
        assert not any(sign.contains(places.number(place)) for sign in signs)
        tag = places.name_tag(SeatBet.of(seat, "player-pair", 5))
        assert tag.y() + places.text * 0.7 <= places.left_panel.top()
    numbers = [places.number(place) for place in range(len(SEATS))]
    for seat, bet, amount in product(SEATS, MAIN_ROWS, (5, 45, 170, 1995)):
        tag = grown(places.tag(SeatBet.of(seat, bet, amount), "This one"), places.text * 0.6)
        assert not any(map(tag.contains, numbers))


@pytest.mark.parametrize("size", [(850, 440), (1740, 870)])
def test_a_visitors_amounts_hide_none_of_their_own_bets(qapp, size):
    places = SeatGeometry(
        QRectF(0, 0, *size), HouseRules(), at_seat(5), mirrored=False, strip=False
    )
    bets = [SeatBet.of(5, bet, 50) for bet in (*MAIN_ROWS, "player-pair")]
    for bet, other in product(bets, bets):
        tag = places.tag(bet, "50 + 47.50")
        assert not tag.contains(places.foot(other))
        assert not tag.contains(places.name_tag(bets[-1]))


@pytest.mark.parametrize("reduced", [False, True])
def test_chips_slide_unless_motion_is_reduced_and_then_nothing_runs(launch, qtbot, reduced):
    app = start(launch, "take-and-pay")
    question = reach(app, lambda each: each.scene.then.bets != each.scene.table.bets)
    app.services.set(REDUCED_MOTION, reduced)
    app.services.set(DRILL_SPEED, 0.5)
    felt = view_of(app).felt
    by_keys(app, question.expected)

    def running():
        return any(timer.isActive() for timer in felt.findChildren(QTimer))

    assert running() is not reduced
    qtbot.waitUntil(lambda: not running())


@pytest.mark.parametrize("fact", ["fate-pair", "pay-banker", "collect-commission"])
def test_an_answered_question_is_a_still_picture_that_fits_a_report(launch, fact):
    app = launch("charts")
    questions = load_drill("take-and-pay").build(fact, QuestionSource(Random(1), MARKED, level=1))
    question = next(each for each in questions if each.fact == fact)
    view = view_for(question.scene, app.services)
    view.review(question, "")
    assert view.minimumSizeHint().width() <= 400
    view.resize(400, 200)
    assert view.grab().size().toTuple() == (400, 200)
    assert view.felt.spread.table == question.scene.table


def test_chips_are_heard_as_they_are_counted_out_and_handed_over(launch, monkeypatch):
    app, heard = start(launch, "pay-the-bet", house=HouseRules()), []
    monkeypatch.setattr(app.services.sounds, "play", heard.append)
    amount = run_of(app).question.expected
    by_keys(app, amount)
    assert heard.count(Sound.CHIP) == len(stack_for(Decimal(amount)))
    assert heard.count(Sound.CHIPS) == 1


def test_the_pad_follows_the_felt_after_earlier_pads_have_gone(launch):
    app = start(launch, "take-and-pay")
    reach(app, lambda each: not isinstance(each.form, WhichBet))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.main_window.resize(1366, 768)
    app.settle()
    assert view_of(app).pad.size() == view_of(app).felt.size()
