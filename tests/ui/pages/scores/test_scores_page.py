import csv
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit

from tests.sittings import ASKING_DRILLS
from tests.storage.samples import DRILL, answer, answer_count, log_run, opened
from tests.ui.driving import choose_file, pick, requests
from tests.ui.histories import play
from trainer.engine.cards import format_cards
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.learning.run_request import focus_on
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.routes import page_of
from trainer.ui.views.felt.felt import Felt


@pytest.fixture
def scores(launch, tmp_path):
    """Open the page on these runs, each a list of answers."""

    def start(*runs, **plan):
        with opened(tmp_path / "data") as store:
            for answers in runs:
                log_run(store, answers, **plan)
        app = launch("scores")
        app.settle()
        return app

    return start


def rows(listing):
    model = listing.model()
    return [
        [model.index(line, place).data() for place in range(model.columnCount())]
        for line in range(model.rowCount())
    ]


def shown_felt(view):
    return next(felt for felt in view.detail.findChildren(Felt) if felt.isVisible())


def answered(question, given, drill=DRILL):
    return answer(
        question.fact,
        right=given == question.expected,
        drill=drill.id,
        mode=drill.modes[0],
        given=given,
        expected=question.expected,
        prompt="",
        cards=question.cards,
        data=question.data,
    )


def test_a_new_learner_sees_no_empty_view_and_one_way_to_begin(scores):
    app = scores()
    assert "Nine small rules" in app.text
    assert (app.page.tabs.isVisible(), app.page.view.trend.isVisible()) == (False, False)
    assert app.page.view.panel is None
    app.press("Down", "Space")
    assert app.main_window.current == "drill"


def test_a_drill_that_was_never_played_says_what_to_do_in_every_view(scores):
    app = scores([answer()])
    pick(app, "D", "Hand total")
    for words in ("No answers yet", "will be listed here", "that you miss", "Finish a run"):
        assert words in app.text
        app.press("V")


def test_the_class_is_in_the_menu_until_there_is_one(scores):
    app = scores([answer()])
    assert "Class" not in [each.text() for each in app.page.findChildren(Button)]
    app.press("C")
    assert "Manage menu" in app.text
    with app.services.replacing_data():
        app.store.learners.switch("Ben")
        log_run(app.store, [answer()])
    assert "Class" in [each.text() for each in app.page.findChildren(Button)]


def test_the_arrows_reach_a_cell_which_says_how_it_went_and_starts_practice(scores):
    app = scores([answer("player-2", ms=1200)] * 3 + [answer("player-2", right=False)])
    asked = requests(app)
    app.press("Down", "Right", "Right", "Right")
    assert "Player 2: Last answer wrong. You got 3 of 4 right. You usually take 1.2 s." in app.text
    app.press("Return")
    assert asked[0].request.focus.facts == ("player-2",)


def test_another_drill_lists_its_weakest_question_first_to_practise(scores):
    drill = load_drill("hand-total")
    app = scores([answer("3-cards-from-20", right=False, drill=drill.id)], drill=drill)
    asked = requests(app)
    app.press("Down", "P")
    assert asked[0].request.focus.facts == ("3-cards-from-20",)


def test_the_trend_has_a_point_for_each_day_oldest_first(scores):
    later = answer().at + timedelta(2)
    app = scores([answer(ms=2000)], [answer(ms=2000, right=False)], [answer(ms=500, at=later)])
    trend = app.page.view.trend
    assert [share for _, share in trend.accuracy.plot.days] == [0.5, 1]
    assert [ms for _, ms in trend.speed.plot.days] == [2000, 500]
    assert trend.speed.plot.aim == ("Table pace, 3.0 s", 3000)


def test_a_run_opens_down_to_each_questions_cards(scores):
    miss = answer(right=False, ms=1500)
    app = scores([answer("player-5", cards="2H KS 3D 3C 8S"), miss], [answer(ms=400)])
    app.press("V")
    view = app.page.view
    assert [row[1:] for row in rows(view.runs)] == [
        ["Practice, 30", "100%"],
        ["Practice, 30", "50%"],
    ]
    app.press("Down", "Right", "Down")
    assert rows(view.answers)[1] == ["Banker 3 against 8", "Missed", "1.5 s"]
    assert [format_cards(hand.cards) for hand in shown_felt(view).spread.hands] == [
        "2H 3D 8S",
        "KS 3C",
    ]
    assert "You said “Draw”, but the answer is “Stand”." in app.text


def test_every_miss_can_be_reached_and_replayed(scores):
    oldest = answer(right=False, cards="AH KS 4D 3C 8D")
    app = scores([oldest], [answer(right=False), answer()] * 95)
    asked = requests(app)
    app.press("V", "V", "End", "End", "End")
    assert len(app.page.view.answers.records) == 96
    app.press("W")
    [watch] = asked
    assert (page_of(watch), format_cards(watch.coup.cards)) == ("table", oldest.cards)


def test_filters_narrow_by_mode_and_date(scores):
    now = datetime.now(UTC)
    days_ago = now - timedelta(days=20)
    app = scores([answer(at=days_ago)], [answer(at=now, mode=Mode.SHOE)], [answer(at=now)])
    app.press("V")
    runs = app.page.view.runs
    pick(app, "M", "Practice")
    assert [run.started_at for run in runs.records] == [now, days_ago]
    pick(app, "T", "Last 7 days")
    assert [run.started_at for run in runs.records] == [now]
    pick(app, "T", "Choose dates…")
    for field in app.window.findChildren(QDateEdit):
        field.setDate(QDate(days_ago.astimezone().date()))
    app.press("Return")
    assert [run.started_at for run in runs.records] == [days_ago]


def test_bests_list_one_run_for_each_contest(scores):
    app = scores([answer(ms=900)], [answer(ms=300)], [answer(mode=Mode.SPRINT)] * 4)
    app.press("V", "V", "V")
    assert [row[1:] for row in rows(app.page.view.runs)] == [
        ["Practice, 30, totals shown", "100%"],
        ["Sprint, totals shown", "Score 4"],
    ]


def test_a_diagnosis_shows_its_hands_and_offers_its_run(scores):
    rule, dealer = WRONG_RULES["ignores-naturals"], QuestionSource(Random(1))
    facts = [fact.id for fact in DRILL.facts] + ["natural"] * 10
    questions = [DRILL.build(fact, dealer)[0] for fact in facts]
    app = scores([answered(question, rule.gives(question)) for question in questions])
    asked = requests(app)
    assert str(rule.remedy) in app.text
    app.press("H")
    hands = app.page.view.answers.records
    assert hands
    assert all(hand.given == rule.gives(hand) != hand.expected for hand in hands)
    app.press("V", "V", "Space")
    assert asked[-1].request.focus.wrong_rule == rule.id


def test_it_serves_every_drill_within_the_smallest_window(scores):
    app = scores()
    app.main_window.resize(1024, 640)
    for drill in map(load_drill, ASKING_DRILLS):
        question = drill.build(drill.facts[-1].id, QuestionSource(Random(1)))[0]
        log_run(app.store, [answered(question, "", drill)], drill=drill)
        app.press("Ctrl+7")
        for words in (
            "Right answers, by day",
            "The time ran out.",
            question.prompt,
            "Finish a run",
        ):
            assert words in app.text
            assert app.page.width() <= app.page.parentWidget().width()
            app.press("V")


def test_an_answer_to_a_fact_no_longer_asked_is_still_listed(scores):
    app = scores([answer("retired", right=False, cards="?")])
    app.press("V", "V")
    assert rows(app.page.view.answers)[0][0] == "retired"


def test_coming_back_keeps_the_place_until_there_are_new_answers(scores):
    app = scores([answer(right=False)] * 3)
    app.press("V", "V", "Down", "Ctrl+4", "Ctrl+7")
    misses = app.page.view.answers
    assert misses.currentIndex().row() == 1
    app.press("Ctrl+4")
    log_run(app.store, [answer(right=False)])
    app.press("Ctrl+7")
    assert len(misses.records) == 4


def test_export_writes_every_answer(scores, tmp_path):
    app = scores([answer(), answer(right=False)])
    app.press("E")
    choose_file(app, tmp_path / "mine.csv")
    app.qtbot.waitUntil(lambda: "Exported" in app.text)
    with (tmp_path / "mine.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["right"] for row in csv.DictReader(file)] == ["true", "false"]


def test_deleting_is_in_the_menu_and_asks_first(scores):
    app = scores([answer()])
    assert not any("Delete" in each.text() for each in app.page.findChildren(Button))
    app.press("Del", "Return", "Esc")
    assert answer_count(app.store) == 1


def test_an_unfinished_test_has_no_percentage_and_every_answer_makes_the_trend(scores):
    app = scores()
    play(app.store, mode=Mode.SHOE, length=10)
    play(app.store, mode=Mode.SPRINT, misses=(0,))
    play(app.store, focus=focus_on(DRILL, ["player-5"]), length=10, misses=(0,))
    test = play(app.store, mode=Mode.TEST, stop_after=3)
    app.press("Ctrl+7")
    asked = answer_count(app.store)
    assert app.page.view.trend.accuracy.plot.days == [("Today", (asked - 2) / asked)]
    app.press("V")
    assert rows(app.page.view.runs)[0][1:] == ["Short test", f"3 of {test.length}, unfinished"]


def test_the_rules_come_first_each_with_its_evidence(scores):
    app = scores()
    app.page.window().resize(1024, 640)
    play(app.store, mode=Mode.PLACEMENT)
    app.press("Ctrl+7")
    assert "9 of 9 known" in app.text
    asked = requests(app)
    shown = (each for each in app.page.findChildren(Pressable) if each.isVisible())
    [rule] = [each for each in shown if each.text() == "Banker 4: Known"]
    rule.setFocus()
    assert "answers right" in app.text
    app.press("Return")
    assert "banker-4-vs-2" in asked[0].request.focus.facts


def test_one_drills_facts_give_way_to_anothers_in_a_resized_window(scores):
    app = scores()
    for drill in (load_drill("take-and-pay"), DRILL, load_drill("hand-total")):
        log_run(app.store, [answer(drill.facts[0].id, drill=drill.id)], drill=drill)
        app.press("Ctrl+0")
        app.main_window.resize(app.main_window.width() + 60, app.main_window.height() + 60)
        app.press("Ctrl+7", "Down")
        assert (app.page.view.facts is None) == (drill is DRILL)
        if drill is not DRILL:
            listed = [name for name, *_ in rows(app.page.view.facts.table)]
            assert listed == [str(fact.name) for fact in drill.facts]
