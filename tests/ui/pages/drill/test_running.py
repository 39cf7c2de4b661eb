import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from trainer.controllers.run import State
from trainer.engine.cards import parse_cards
from trainer.learning.answers import Mode
from trainer.learning.planning.paths import PathId
from trainer.learning.questions.drill import ExamSize
from trainer.learning.run_request import Focus, RunRequest
from trainer.learning.run_spec import ExamTerms
from trainer.storage.course_progress import PATH
from trainer.storage.preferences import DRILL_SPEED, SCREEN_READER_PACE, TIME_LIMIT
from trainer.storage.run_settings import EXAM_SIZE, LENGTH, PASS_MARK, TEST_MINUTES
from trainer.text.tableau import natural_rule
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.kit.sound import Sounds
from trainer.ui.pages.drill.side_panels import SkillsPanel
from trainer.ui.routes import NextUp, PageId, StartRun
from trainer.ui.views.chart import Chart
from trainer.ui.views.hands import Hands

THREE_AGAINST_EIGHT = parse_cards("AS QH 4D 3S 8C")
PLAYER_NATURAL = parse_cards("9S 2H KD 2S")


@pytest.fixture
def drill(launch):
    return lambda mode="shoe", **flags: launch("drill", mode=mode, **flags)


def run(app):
    return app.page.screen_shown.run


def buttons(app):
    return [each.text() for each in app.page.findChildren(Pressable) if each.isVisible()]


def stored(app):
    return app.store.history.progress(run(app).spec.drill, None).recent


def answer_rightly(app):
    app.press(run(app).question.expected[0].upper())


def test_a_coup_is_asked_in_order_and_goes_on_by_the_rules(drill):
    app = drill(cards=THREE_AGAINST_EIGHT + PLAYER_NATURAL)
    assert "Does the Player draw or stand?" in app.text
    app.press("S")
    assert "You said “Stand”, but the answer is “Draw”." in app.text
    app.press("D", "S", "Return")
    assert "Does the Banker draw or stand?" in app.text
    app.press("Space", "Left")
    assert "✓ Your last answer was right." in app.text
    app.press("Right")
    assert [(each.fact, each.given, each.right) for each in stored(app)] == [
        ("player-5", "stand", False),
        ("banker-3-vs-8", "stand", True),
        ("natural", "draw", False),
    ]


@pytest.mark.parametrize(
    ("key", "modifiers", "text"),
    [
        (Qt.Key.Key_D, Qt.KeyboardModifier.ShiftModifier, "D"),
        (Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier, ""),
        (Qt.Key.Key_Right, Qt.KeyboardModifier.KeypadModifier, ""),
    ],
)
def test_a_held_key_is_one_answer_whatever_is_held_with_it(drill, key, modifiers, text):
    app = drill(cards=THREE_AGAINST_EIGHT)
    for repeat in (False, True, True):
        app.wind()
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, repeat)
        QApplication.sendEvent(app.main_window.focusWidget(), event)
    assert [each.given for each in stored(app)] == ["draw"]


def test_no_input_method_stands_between_the_keys_and_the_drill(drill):
    assert (
        not drill()
        .main_window.focusWidget()
        .testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    )


def test_a_key_before_the_cards_are_readable_is_no_answer(drill):
    app = drill(speed=0.25)
    app.press("D")
    assert (run(app).state, stored(app)) == (State.DEALING, ())
    app.services.set(DRILL_SPEED, 8.0)
    app.qtbot.waitUntil(lambda: run(app).state is State.ASKING)
    answer_rightly(app)
    app.qtbot.waitUntil(lambda: run(app).state is State.ASKING)
    assert len(stored(app)) == 1


def test_totals_once_seen_are_logged_as_shown(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.press("H", "D", "H", "H", "S")
    answer_rightly(app)
    assert [each.totals_shown for each in stored(app)] == [False, True, False]
    assert "total" not in app.page.screen_shown.card.view.felt.accessibleDescription()


def test_the_time_is_dropped_when_the_window_loses_focus(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    QApplication.sendEvent(app.main_window, QEvent(QEvent.Type.WindowDeactivate))
    app.press("D", "S")
    assert [each.ms is None for each in stored(app)] == [True, False]


def test_a_run_finishes_its_last_coup_and_space_starts_another(drill):
    drill().services.set(LENGTH, 10)
    app = drill(cards=PLAYER_NATURAL + THREE_AGAINST_EIGHT * 5)
    app.press("D", "Space", *["D", "S"] * 5)
    assert "10 of 11" in app.text
    assert "You said “Draw”, but the answer is “Stand”." in app.text
    app.press("Space")
    assert (run(app).state, run(app).answers) == (State.ASKING, [])


def test_escape_keeps_the_run_and_then_lists_the_drills(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.press("D", "Esc")
    assert "1 of 30, unfinished" in app.text
    app.press("Esc", "D")
    assert (run(app).spec.mode, len(stored(app))) == ("practice", 1)


def test_a_miss_can_be_watched_and_the_run_goes_on_afterwards(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.press("S", "W")
    assert app.page.table.playback.beats[-1].so_far.cards == THREE_AGAINST_EIGHT
    app.press("Esc", "Space")
    assert run(app).question.fact == "banker-3-vs-8"


@pytest.mark.parametrize("keys", [("K",), ("Ctrl+4", "Ctrl+5"), ("Ctrl+4", "Ctrl+0", "Ctrl+5")])
def test_a_look_at_the_chart_counts_as_a_peek(drill, keys):
    app = drill("practice")
    app.press(*keys)
    answer_rightly(app)
    answer_rightly(app)
    assert [each.peeked for each in stored(app)] == [True, False]


def test_a_test_gives_nothing_away_and_ends_in_a_report(drill):
    app = drill("test")
    screen = app.page.screen_shown
    for _ in range(run(app).policy.length):
        assert not any(word in app.text for word in ("✓", "✕", "Right", "The nine rules", "draws"))
        assert "total" not in screen.card.view.felt.accessibleDescription()
        app.press("D")
    assert "Start with “Player's rule”" in app.text
    assert "Banker 7: Needs work" in buttons(app)


def test_a_test_can_be_changed_only_before_its_first_answer(drill):
    app = drill("test")
    app.press("L", "D")
    begun = run(app)
    assert begun.spec.exam.size == "full"
    app.press("M", "L", "D")
    assert run(app) is begun
    assert len(begun.answers) == 2


def test_leaving_a_test_ends_it(drill):
    app = drill("test")
    app.press("D", "Ctrl+4", "Ctrl+5")
    assert "1 of 40, unfinished" in app.text
    assert "100%" not in app.text


def test_a_sprint_ends_by_itself(drill):
    app = drill("sprint")
    answer_rightly(app)
    app.wind(61)
    app.qtbot.waitUntil(lambda: "a personal best" in app.text)
    assert not any(timer.isActive() for timer in app.main_window.findChildren(QTimer))
    summary = app.page.screen_shown
    app.press(*["Space", "D", "N", "Esc"] * 3, after=0.3)
    assert app.page.screen_shown is summary
    app.press("Space")
    assert app.page.screen_shown is not summary


def test_running_out_of_time_is_a_miss(drill):
    drill().services.set(TIME_LIMIT, 30)
    app = drill()
    app.wind(31)
    app.qtbot.waitUntil(lambda: "The time ran out." in app.text)
    assert [(each.given, each.right) for each in stored(app)] == [("", False)]


def test_practice_can_dwell_on_my_misses(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.press("D", "D", "Esc", "Esc", "D", "F", "M")
    assert run(app).spec.focus.facts == ("banker-3-vs-8",)


def test_a_chart_seen_before_the_run_is_no_peek(launch):
    app = launch("charts")
    app.press("Ctrl+5", "D", "Ctrl+5")
    answer_rightly(app)
    assert not stored(app)[0].peeked


def test_the_summary_shows_a_miss_with_the_cards_as_they_lay(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.press("S", "Esc")
    hands = app.page.findChild(Hands).spread.hands
    assert [hand.cards for hand in hands] == [parse_cards("AS 4D"), parse_cards("QH 3S")]


def test_the_summary_shows_like_misses_once_with_a_count(drill):
    app = drill(cards=PLAYER_NATURAL * 3)
    app.press(*["D", "Space"] * 2, "D", "Esc")
    assert "3 misses" in app.text
    assert "You did this 3 times." in app.text
    assert len(app.page.findChildren(Hands)) == 1


def test_the_summary_leads_with_the_levels_reached_and_marks_them(drill):
    app = drill("placement")
    placement = run(app)
    while placement.state is not State.OVER:
        answer_rightly(app)
    summary = app.page.screen_shown
    assert summary.banner.headline.text() == "You showed that you know 9 rules."
    assert {row.line.marked_label for row in summary.picture.rows.values()} == {"↑ Known"}
    assert "No misses" not in app.text


def test_the_focus_dialog_goes_when_its_run_does(drill):
    app = drill("practice")
    app.press("D", "F")
    run(app).stop()
    app.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)


def test_a_question_does_not_time_out_while_the_learner_is_away(drill):
    drill().services.set(TIME_LIMIT, 30)
    app = drill()
    away = run(app)
    app.press("Ctrl+0")
    app.wind(31)
    app.press("Ctrl+5")
    assert (away.state, away.question_seconds_left) == (State.ASKING, None)
    answer_rightly(app)
    assert away.question_seconds_left > 0


def test_a_longer_question_gets_a_longer_limit(drill):
    drill().services.set(TIME_LIMIT, 10)
    app = drill("practice", drill="catch-the-error")
    assert 20 < run(app).question_seconds_left <= 30


def test_a_double_tap_does_not_answer_the_next_question(drill):
    app = drill(cards=THREE_AGAINST_EIGHT)
    frozen = app.services.clock.seconds()
    run(app)._clock = app.services.clock._replace(seconds=lambda: frozen + app.wound)
    app.press("D")
    app.press("D", after=0.11)
    assert [each.fact for each in stored(app)] == ["player-5"]


@pytest.mark.parametrize("mode", ["shoe", "sprint"])
@pytest.mark.parametrize("page", ["Ctrl+4", "Ctrl+1"], ids=["charts", "today"])
def test_a_visit_to_a_page_with_the_tableau_is_a_peek_in_every_mode(drill, mode, page):
    app = drill(mode)
    app.press(page, "Ctrl+5")
    assert "will not count as known" in app.text
    answer_rightly(app)
    assert stored(app)[0].peeked


def test_the_road_board_stays_closed_during_a_test_and_opens_after_it(drill):
    app = drill("test", drill="red-or-blue")
    app.press("R", "Ctrl+6")
    assert app.main_window.roads is None
    assert "The road board stays closed" in app.text
    app.press("Esc", "Ctrl+6")
    assert app.main_window.roads.board.isVisible()


def test_no_chart_is_made_before_the_first_answer(drill):
    assert drill("practice").page.findChildren(Chart) == []


def test_a_test_whose_times_were_dropped_claims_no_time(drill):
    app = drill("test")
    for _ in range(3):
        QApplication.sendEvent(app.main_window, QEvent(QEvent.Type.WindowDeactivate))
        app.press("D")
    app.press("Esc")
    assert "3 answers\nNot timed" in app.text
    assert "Typical time" not in app.text


def test_a_sprint_waits_for_its_first_answer_and_pauses_when_left(drill):
    app = drill("sprint")
    assert "1:00\nAnswer to start" in app.text
    assert not any(timer.isActive() for timer in app.page.findChildren(QTimer))
    app.press("S" if run(app).question.expected == "draw" else "D")
    assert run(app).state is State.ASKING
    QApplication.sendEvent(app.main_window, QEvent(QEvent.Type.WindowDeactivate))
    app.wind(100)
    assert "Paused" in app.text
    QApplication.sendEvent(app.main_window, QEvent(QEvent.Type.WindowActivate))
    assert run(app).countdown.left > 50
    app.wind(61)
    app.qtbot.waitUntil(lambda: "1 miss" in app.text)
    assert "personal best" not in app.text


def test_a_sprint_stands_still_under_a_menu_and_its_cards_are_covered(drill):
    app = drill("sprint")
    answer_rightly(app)
    [cover] = (each for each in app.page.findChildren(QWidget) if each.accessibleName() == "Paused")
    assert not cover.isVisible()
    next(each for each in app.page.findChildren(Button) if "Options" in each.text()).click()
    app.wind(100)
    assert cover.isVisible()
    assert cover.rect().contains(app.page.screen_shown.view.rect())
    QApplication.activePopupWidget().close()
    assert (cover.isVisible(), run(app).countdown.running) == (False, True)
    assert run(app).countdown.left > 50


def test_the_pacer_fills_and_never_cuts_an_answer_off(drill):
    app = drill()
    assert app.page.screen_shown.pace_line is None
    app.services.open_page(StartRun(RunRequest(focus=Focus("", ("player-5",), readiness=True))))
    app.settle()
    line = app.page.screen_shown.pace_line
    app.wind(9)
    assert (line.share, run(app).state) == (1, State.ASKING)
    answer_rightly(app)
    assert stored(app)[0].right
    assert line.last_time.startswith("Last answer: 9.")


def test_a_paper_can_be_sat_again_with_a_pass_mark_and_a_time(drill):
    app = drill("test")
    code, first = run(app).policy.details["paper"], run(app).question
    assert code in app.text
    app.press("F")
    app.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    app.type("nonsense")
    app.press("Return")
    assert "No paper has the code" in app.text
    app.press("Ctrl+A")
    app.type(code.lower())
    for box, text in zip(app.window.findChildren(QComboBox), ("90%", "1 minute"), strict=True):
        box.setCurrentText(text)
    app.press("Return")
    app.main_window.activateWindow()
    app.qtbot.waitUntil(lambda: QApplication.activeWindow() is app.main_window)
    assert run(app).question == first
    answer_rightly(app)
    app.wind(60)
    app.qtbot.waitUntil(lambda: "The time ran out." in app.text)
    assert "You did not reach the pass mark of 90%." in app.text


def test_the_main_button_of_a_summary_follows_the_days_plan(drill):
    app = drill()
    plan = RunRequest(length=1)
    app.services.open_page(StartRun(plan, then=lambda: NextUp("On to the table", PageId.TABLE)))
    answer_rightly(app)
    assert "On to the table" in buttons(app)
    app.press("Space")
    assert app.main_window.current is PageId.TABLE


@pytest.mark.parametrize("known_at_launch", [True, False])
def test_with_a_screen_reader_a_right_answer_waits_and_is_not_timed(drill, known_at_launch):
    drill().services.set(SCREEN_READER_PACE, known_at_launch)
    app = drill(cards=THREE_AGAINST_EIGHT)
    app.services.set(SCREEN_READER_PACE, True)
    app.press("D", "S")
    assert [(each.right, each.ms) for each in stored(app)] == [(True, None)]
    app.press("Return")
    assert run(app).question.fact == "banker-3-vs-8"


def test_right_and_wrong_are_heard_except_in_a_test(drill, heard):
    def verdicts():
        return [name for name in map(str, heard) if "right" in name or "wrong" in name]

    drill(cards=THREE_AGAINST_EIGHT).press("D", "D")
    drill("test").press("D", "S")
    assert ["right" in name for name in verdicts()] == [True, False]


def test_a_drill_that_is_done_leads_on_along_the_path(drill):
    app = drill()
    app.store.learner_values.set(PATH, PathId.DEAL)
    app.services.open_page(StartRun(RunRequest("call-the-coup", length=1)))
    played = run(app)
    while played.state is not State.OVER:
        app.wind()
        played.answer(played.question.expected)
    app.press("G")
    assert app.main_window.current is PageId.LEARN


@pytest.mark.parametrize("seed", [7, 10**9])
def test_a_seed_repeats_a_test_and_its_paper_has_a_code(launch, seed):
    first, second = (run(launch("drill", mode="test", seed=seed)) for _ in range(2))
    assert first.question.cards == second.question.cards
    assert first.policy.details["paper"] == second.policy.details["paper"] is not None


def test_a_test_that_was_advised_is_sat_on_the_terms_that_were_set(drill):
    app = drill()
    for setting, value in {EXAM_SIZE: ExamSize.FULL, PASS_MARK: 90, TEST_MINUTES: 5}.items():
        app.services.set(setting, value)
    app.services.open_page(StartRun(RunRequest(mode=Mode.TEST)))
    assert run(app).spec.exam == ExamTerms(ExamSize.FULL, "", 90, 5)
    assert (run(app).policy.length, run(app).countdown.allowed) == (110, 300)


def test_a_peek_also_gives_the_rule_for_naturals(drill):
    app = drill("practice")
    assert natural_rule() not in app.text
    app.press("K")
    assert natural_rule() in app.text


def test_an_unfinished_drill_of_the_path_leads_on_and_offers_another_run_once(launch):
    app = launch("drill", drill="hand-total")
    app.store.learner_values.set(PATH, PathId.PLAY)
    answer_rightly(app)
    app.press("Esc")
    texts = [each.text() for each in app.page.findChildren(Button) if each.isVisible()]
    assert texts == ["Go on along your path", "All drills", "Another run"]
    app.press("G")
    assert app.main_window.current == "learn"


def test_no_card_is_heard_before_the_window_is_shown(drill, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play", lambda *_: heard.append(QApplication.activeWindow()))
    app = drill("practice", speed=1)
    app.qtbot.waitUntil(lambda: bool(heard))
    assert None not in heard


def test_hidden_totals_stay_hidden_in_a_run_that_another_page_starts(drill):
    app = drill("practice")
    app.press("H")
    assert not run(app).totals_shown
    for way_in in (("Ctrl+4", "P"), ("Ctrl+7", "Space")):
        before = run(app)
        app.press(*way_in)
        assert (run(app) is before, run(app).totals_shown) == (False, False)


def test_feedback_is_painted_before_the_rules_beside_it_are_worked_out(drill, monkeypatch):
    app, order = drill("practice"), []
    app.settle()
    monkeypatch.setattr(SkillsPanel, "refresh", lambda _: order.append("rules"))

    class Watcher(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.Paint:
                order.append("feedback")
            return False

    title = app.page.screen_shown.card.feedback.title
    title.installEventFilter(Watcher(title))
    app.press("D" if run(app).question.expected == "stand" else "S")
    assert order[0] == "feedback"
    assert "rules" in order
