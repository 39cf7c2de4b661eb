"""Guided mode, repair and placement in the real window."""

import pytest

from tests.ui.pages.drill.test_running import answer_rightly, buttons, run
from tests.ui.pages.drill.test_views import scrolls
from trainer.controllers.run import State
from trainer.learning.answers import Mode
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.learning.record.verdicts import SkillGrade
from trainer.learning.run_request import Focus, RunRequest
from trainer.storage.preferences import LARGER_TEXT
from trainer.ui.kit.buttons import Pressable
from trainer.ui.routes import PageId, StartRun
from trainer.ui.views.chart import Chart


def hands(app):
    return app.page.screen_shown.card.view.felt.spread.hands


def button(app, text):
    shown = (each for each in app.page.findChildren(Pressable) if each.isVisible())
    return next(each for each in shown if each.text().startswith(text))


def test_a_new_learners_main_button_teaches_and_the_mouse_alone_gets_through(launch):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.click(button(app, "End"))
    app.click(button(app, "Learn the first rule"))
    guided, taught = run(app), []
    while guided.state is not State.OVER:
        assert not scrolls(app)
        if guided.teaching:
            taught.append(guided.teaching.rule)
            assert guided.teaching.caption.reason in app.text
            assert any(hand.pointer for hand in hands(app))
            app.click(button(app, "Go on"))
        else:
            assert not any(hand.pointer or hand.dimmed or hand.struck for hand in hands(app))
            app.click(button(app, guided.question.expected.title()))
    assert taught == ["", "player", "natural", "stood"]
    assert "3 of 9 known" in app.text
    app.press("Space")
    assert run(app).teaching.rule == "banker-7"


def test_a_repair_asks_which_number_counts_and_links_its_lesson(launch):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.services.open_page(StartRun(RunRequest(focus=Focus("", wrong_rule="reads-new-total"))))
    app.settle()
    assert not any(hand.pointer or hand.struck for hand in hands(app))
    check = run(app).teaching.check
    keys = {option.id == check.expected: option.key for option in check.form.options}
    app.press(keys[False], "Space")
    assert "Try again." in app.text
    assert any(hand.pointer for hand in hands(app))
    assert not scrolls(app)
    app.press("O")
    assert app.main_window.current is PageId.LEARN
    app.press("Ctrl+5", keys[True])
    assert not scrolls(app)
    app.press("Space")
    answer_rightly(app)
    assert run(app).answers[-1].known


def test_placement_credits_what_is_known_and_leads_to_the_first_gap(launch):
    app = launch("drill", mode="placement")
    placement = run(app)
    while placement.state is not State.OVER:
        question = placement.question
        draws = (question.expected == "draw") != question.fact.startswith("banker-5-vs")
        app.press("D" if draws else "S")
    rows = [text for text in buttons(app) if "·" in text]
    assert [text.partition(":")[0] for text in rows if SkillGrade.SOUND.label not in text] == [
        "Banker 5"
    ]
    app.press("Space")
    assert run(app).teaching.rule == "banker-5"


def test_the_map_of_cells_is_the_detail_and_a_peek_shows_the_chart(launch):
    app = launch("drill")
    app.click(button(app, "Show my answer chart"))
    assert "Every cell" in app.text
    app.press("K")
    assert "The chart" in app.text
    answer_rightly(app)
    assert "The chart\n" not in app.text


def test_a_click_on_a_cell_that_the_drill_never_asks_starts_no_run(launch):
    app = launch("drill", drill="bankers-choice")
    begun = run(app)
    app.click(button(app, "Show my answer chart"))
    players = app.page.findChild(Chart)
    app.click(players, players.cell_rect(players.rows[0][0]).center().toPoint())
    assert run(app) is begun


@pytest.mark.parametrize("larger_text", [False, True])
def test_the_repair_of_each_wrong_rule_fits_the_smallest_window(launch, larger_text):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.services.set(LARGER_TEXT, larger_text)
    drill = run(app).spec.drill
    too_large = []
    for wrong in WRONG_RULES.values():
        app.services.open_page(StartRun(RunRequest(drill.id, focus=Focus("", wrong_rule=wrong.id))))
        app.settle()
        assert run(app).teaching.wrong_rule == wrong.id
        too_large += [wrong.id] * scrolls(app)
    app.services.set(LARGER_TEXT, False)
    assert too_large == []


def test_the_rule_after_a_stand_is_charted_by_the_bankers_total(launch):
    """The Banker's usual row has its numbers for third cards, and would seem to say the reverse."""
    app = launch("drill", mode=Mode.GUIDED)
    while not (run(app).teaching and run(app).teaching.rule == "stood"):
        app.press("Space" if run(app).teaching else run(app).question.expected[0].upper())
    [cells] = app.page.screen_shown.view.teaching.rows.rule.rows
    assert [cell.fact for cell in cells] == [f"banker-{total}-stood" for total in range(8)]
