import pytest

from tests.sittings import deal, log_earlier_audition, paper_for
from tests.ui.driving import choose_file, pick
from tests.ui.histories import play
from tests.ui.pages.scores.test_scores_page import rows
from trainer.learning.answers import Mode
from trainer.ui.pages.scores.overview import Overview


@pytest.fixture
def app(launch):
    app = launch("scores")
    store = app.store
    store.learners.rename("cleo")
    play(store, mode=Mode.PLACEMENT, days_ago=1)
    deal(store, stop_after=1)
    deal(store, aids=["second-cue"])
    store.learners.switch("Ben")
    deal(store, stop_after=2)
    store.learners.switch("Dee")
    app.press("Ctrl+7", "C")
    return app


def names(app):
    return [row[0] for row in rows(app.page.view.table)]


def test_each_learner_has_rules_known_last_practice_and_latest_audition(app):
    shown = {name: rest for name, *rest in rows(app.page.view.table)}
    rules, ready, _, audition, paper = shown["cleo"]
    assert (rules, ready) == ("9 of 9", "0 of 9")
    assert (
        audition
        == "20 of 20 clean, passed\nPass rule: 0 faults, 90% clean\nAids: Numbers on the chips"
    )
    assert paper.startswith(f"{paper_for().code}\nAttempt 2, ")
    assert shown["Ben"][3].startswith("2 of 20, unfinished")
    assert shown["Dee"][:4] == ["0 of 9", "0 of 9", "Not yet", "Not yet"]


def test_an_audition_of_the_earlier_kind_is_marked(app):
    log_earlier_audition(app.store)
    app.press("Ctrl+1", "Ctrl+7")
    assert next(row for row in rows(app.page.view.table) if row[0] == "Dee")[-2].endswith(
        "Earlier kind"
    )


def test_sorting_reverses_and_keeps_the_selected_learner(app):
    for heading, order in (
        ("Learner", ["Ben", "cleo", "Dee"]),
        ("Learner", ["Dee", "cleo", "Ben"]),
        ("Latest audition", ["Dee", "Ben", "cleo"]),
        ("Last practice", ["Dee", "cleo", "Ben"]),
    ):
        pick(app, "S", heading)
        assert names(app) == order
        assert app.page.view.table.current.name == "Dee"


def test_enter_switches_to_the_selected_learner(app):
    pick(app, "S", "Learner")
    app.press("Home", "Return")
    assert app.store.learners.current == "Ben"
    assert isinstance(app.page.view, Overview)


def test_the_table_is_exported(app, tmp_path):
    app.press("X")
    choose_file(app, tmp_path / "class.csv")
    app.qtbot.waitUntil(lambda: "Exported" in app.text)
    assert len((tmp_path / "class.csv").read_text(encoding="utf-8-sig").splitlines()) == 4


def test_a_learner_is_saved_removed_and_added_again(app, tmp_path):
    def finish(words):
        app.qtbot.waitUntil(lambda: words in app.text)
        app.press("Return")

    pick(app, "S", "Learner")
    app.press("Home", "B")
    choose_file(app, tmp_path / "ben.backup")
    finish("Backed up")
    app.press("R", "Y")
    finish("emoved")
    assert sorted(names(app)) == ["Dee", "cleo"]
    app.press("A")
    choose_file(app, next(tmp_path.glob("ben.*")))
    finish("dded")
    assert sorted(names(app)) == ["Ben", "Dee", "cleo"]
