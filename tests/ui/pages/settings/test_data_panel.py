import pytest

from tests.storage.samples import answer, answer_count, log_run
from tests.ui.driving import choose_file, pick
from trainer.storage.backup_folder import list_backups


@pytest.fixture
def app(launch):
    app = launch("settings")
    log_run(app.store, [answer()])
    return app


def wait_for(app, words):
    app.qtbot.waitUntil(lambda: words in app.text)


def test_learners_are_added_switched_and_renamed(app):
    app.press("A")
    app.type("<b>R&D</b>")
    app.press("Return")
    assert "You are practising as <b>R&D</b>." in app.text
    assert answer_count(app.store) == 0
    pick(app, "L", "Learner")
    app.press("N")
    app.type("Ann")
    app.press("Return")
    assert (app.store.learners.names(), answer_count(app.store)) == (["<b>R&D</b>", "Ann"], 1)


def test_a_taken_name_is_asked_again(app):
    app.press("A")
    app.type("learner")
    app.press("Return")
    assert "already a learner named Learner" in app.text


def test_a_backup_is_restored_after_asking(app, tmp_path):
    app.press("B")
    choose_file(app, tmp_path / "mine.backup")
    wait_for(app, "Backed up")
    app.press("Return")
    log_run(app.store, [answer()])
    app.press("R")
    choose_file(app, tmp_path / "mine.backup")
    assert answer_count(app.store) == 2
    app.press("Y")
    wait_for(app, "mine.backup is restored")
    assert answer_count(app.store) == 1


def test_a_wrong_file_is_refused_at_once(app, tmp_path):
    (tmp_path / "notes.backup").write_text("hello" * 100)
    app.press("R")
    choose_file(app, tmp_path / "notes.backup")
    assert "notes.backup is damaged" in app.text
    assert answer_count(app.store) == 1


def test_history_is_deleted_after_asking_and_a_backup(app):
    app.press("Del")
    assert answer_count(app.store) == 1
    app.press("Y")
    wait_for(app, "History deleted")
    assert list_backups(app.store.folder)[0].path.name in app.text
    assert answer_count(app.store) == 0


def test_one_learner_is_backed_up_from_the_menu(app, cli, tmp_path):
    app.store.learners.switch("Bo")
    pick(app, "M", "Back up only this learner…")
    choose_file(app, tmp_path / "mine.backup")
    wait_for(app, "holds the data of Learner")
    added = cli(
        "restore", "--add", tmp_path / "mine.backup", "--json", "--data-dir", tmp_path / "new"
    )
    assert [each["learner"] for each in added.json["learners"]] == ["Learner"]
