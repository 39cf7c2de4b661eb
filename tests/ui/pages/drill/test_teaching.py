"""Guided mode, repair and placement in the real window."""

import pytest

from tests.ui.pages.drill.test_running import answer_rightly, run
from tests.ui.pages.drill.test_views import scrolls
from trainer.controllers.run import State
from trainer.learning.answers import Mode
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.learning.run_request import Focus, RunRequest
from trainer.storage.preferences import LARGER_TEXT
from trainer.ui.kit.buttons import Pressable
from trainer.ui.routes import PageId, StartRun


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
            assert any(hand.callout for hand in hands(app))
            app.click(button(app, "Go on"))
        else:
            assert not any(hand.callout or hand.dimmed or hand.struck for hand in hands(app))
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
    assert not any(hand.callout or hand.struck for hand in hands(app))
    check = run(app).teaching.check
    keys = {option.id == check.expected: option.key for option in check.form.options}
    app.press(keys[False], "Space")
    assert "Try again." in app.text
    assert any(hand.callout for hand in hands(app))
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
    assert [rule.id for rule in placement.progress.to_learn()] == ["banker-5"]
    app.press("Space")
    assert run(app).teaching.rule == "banker-5"


@pytest.mark.parametrize("larger_text", [False, True])
def test_a_failed_repair_is_followed_by_a_row_to_fill_and_then_an_edge_to_name(launch, larger_text):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.services.set(LARGER_TEXT, larger_text)
    row = Focus("", tuple(f"banker-6-vs-{third}" for third in range(10)))
    app.services.open_page(StartRun(RunRequest(focus=row, length=100)))

    def next_repair():
        while not run(app).teaching:
            app.press("Space" if run(app).waiting else "S")
        assert not scrolls(app)
        return app.page.screen_shown.view.teaching.rows

    rows = next_repair()
    assert "You have stood on Banker 6 every time." in app.text
    assert (rows.yours.isVisible(), rows.rule.isVisible()) == (True, True)
    app.press("Space")
    rows = next_repair()
    assert (rows.rule.isVisible(), any(hand.callout for hand in hands(app))) == (False, False)
    app.press(*"SSSSSSSSSS", "Space")
    assert (rows.rule.isVisible(), "Try again." in app.text, scrolls(app)) == (True, True, False)
    app.press(*"SSSSSSDDSS", "Space")
    assert not next_repair().isVisible()
    app.press("0")
    assert not scrolls(app)
    app.press(run(app).teaching.check.expected, "Space")
    assert run(app).teaching is None
    app.services.set(LARGER_TEXT, False)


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


def test_every_step_for_one_who_is_always_wrong_fits_the_smallest_window(launch):
    app = launch("drill")
    app.main_window.resize(1024, 640)
    app.services.set(LARGER_TEXT, True)
    too_large, drill = [], run(app).spec.drill
    for rule in ("stood", "banker-6"):
        facts = tuple(fact.id for fact in drill.facts if fact.skill.id == rule)
        for _ in range(2):
            app.services.open_page(StartRun(RunRequest(mode=Mode.GUIDED, focus=Focus("", facts))))
            app.settle()
            while len(run(app).answers) < 4:
                if teaching := run(app).teaching:
                    too_large += [teaching.caption.title] * scrolls(app)
                    app.press(*(teaching.check.expected if teaching.check else ""), "Space")
                else:
                    app.press("S" if run(app).question.expected == "draw" else "D", "Space")
    app.services.set(LARGER_TEXT, False)
    assert too_large == []
