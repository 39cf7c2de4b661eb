import csv
from threading import Event

import pytest
from PySide6.QtCore import QCoreApplication

from tests.storage.samples import (
    CHIPS,
    NOON,
    answer,
    answer_count,
    contents,
    full_disk,
    log_run,
    run_sql,
    sitting,
)
from tests.ui.driving import choose_file
from trainer.storage import export
from trainer.storage.backup_folder import list_backups
from trainer.storage.history import History
from trainer.ui.app.closing import Closing
from trainer.ui.data import backup_actions, export_actions, learner_actions
from trainer.ui.data.add_backups import add_backup
from trainer.ui.kit.progress_dialog import running_jobs


@pytest.fixture
def app(launch, tmp_path):
    sitting(tmp_path / "data", 1, "Bo")
    sitting(tmp_path / "data", 2, "Ann")
    return launch("charts")


@pytest.fixture
def backup(cli, tmp_path):
    """Of another computer, with an Ann, a Bo and a Cy of its own."""
    for name in ("Ann", "Bo", "Cy"):
        sitting(tmp_path / "other", 5, name)
    cli("backup", tmp_path / "other.backup", "--data-dir", tmp_path / "other")
    return tmp_path / "other.backup"


def wait_for(app, words):
    app.qtbot.waitUntil(lambda: words in app.text)


def counts(app):
    return {
        name: sum(
            stats.asked for stats in History(app.store.database, name, NOON).totals().values()
        )
        for name in app.store.learners.names()
    }


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        (["Return", "Y", "N"], {"Ann": 7, "Bo": 1, "Bo (2)": 5, "Cy": 5}),
        (["Return", "A"], {"Ann": 2, "Ann (2)": 5, "Bo": 1, "Bo (2)": 5, "Cy": 5}),
        (["End", "Return"], {"Ann": 2, "Bo": 1, "Cy": 5}),
    ],
)
def test_adding_a_backup_asks_about_each_name_that_is_taken(app, backup, keys, after):
    add_backup(app.services, app.main_window)
    choose_file(app, backup)
    wait_for(app, "Who should be added?")
    app.press(*keys)
    wait_for(app, "Cy is a new learner. 5 answers were added.")
    assert (counts(app), app.store.learners.current) == (after, "Ann")


def test_cancelling_any_question_adds_nothing(app, backup):
    add_backup(app.services, app.main_window)
    choose_file(app, backup)
    wait_for(app, "Who should be added?")
    app.press("Return", "Y", "Esc")
    assert counts(app) == {"Ann": 2, "Bo": 1}


@pytest.mark.parametrize(("name", "left"), [("Ann", {"Bo": 1}), ("Bo", {"Ann": 2})])
def test_a_learner_is_removed_after_a_backup_and_the_pages_do_not_bring_them_back(app, name, left):
    app.services.data_closing.connect(lambda: app.store.learner_values.set(CHIPS, 9))
    learner_actions.remove_learner(app.services, app.main_window, name)
    app.press("Y")
    wait_for(app, f"still hold {name}")
    assert all(backup.path.name in app.text for backup in list_backups(app.store.folder))
    assert counts(app) == left
    assert app.store.learner_values.get(CHIPS) == (9 if name == "Bo" else 0)


def test_adding_a_backup_after_a_removal_starts_where_its_backup_is(app):
    before = counts(app)
    learner_actions.remove_learner(app.services, app.main_window, "Ann")
    app.press("Y")
    wait_for(app, "still hold Ann")
    app.press("Return")
    add_backup(app.services, app.main_window)
    choose_file(app, list_backups(app.store.folder)[0].path.name)
    wait_for(app, "Backup added")
    assert counts(app) == before


def test_a_removed_learner_can_be_erased_from_the_backups_too(app):
    learner_actions.remove_learner(app.services, app.main_window, "Ann")
    app.press("Y")
    wait_for(app, "still hold Ann")
    app.press("E")
    wait_for(app, "No backup in the data folder holds Ann")
    assert not any(b"Ann" in data for data in contents(app.store.folder.path).values())


def test_an_unnamed_learner_is_asked_for_a_name_before_handing_in(launch, cli, tmp_path):
    sitting(tmp_path / "data", 2)
    app = launch("charts")
    backup_actions.back_up_learner(app.services, app.main_window, "Learner")
    assert "What is your name?" in app.text
    app.press("D", "I", "Return")
    choose_file(app, tmp_path / "mine.backup")
    wait_for(app, "Backed up")
    added = cli("restore", "--add", tmp_path / "mine.backup", "--data-dir", tmp_path / "school")
    assert "di is a new learner. 2 answers" in added.out.lower()


def test_a_restore_that_fails_leaves_the_table_and_its_shoe_as_they_were(app, backup):
    run_sql(backup, "UPDATE answers SET mode = 'tesq'")
    app.press("Ctrl+3", "Space")
    page, shoe = app.page, app.services.shoe
    assert shoe.other_cards or shoe.coups
    backup_actions.restore(app.services, app.main_window)
    choose_file(app, backup)
    app.press("Y")
    wait_for(app, "other.backup is damaged")
    assert (app.page, app.services.shoe, counts(app)) == (page, shoe, {"Ann": 2, "Bo": 1})
    assert not app.store.health.has_trouble


def test_what_the_pages_hold_is_not_saved_into_restored_data(app, backup):
    app.services.data_closing.connect(lambda: app.store.learner_values.set(CHIPS, 9))
    backup_actions.restore(app.services, app.main_window)
    choose_file(app, backup)
    app.press("Y")
    wait_for(app, "is restored")
    assert counts(app) == {"Ann": 5, "Bo": 5, "Cy": 5}
    assert app.store.database.read("SELECT * FROM progress WHERE key = ?", (CHIPS.key,)) == []


@pytest.mark.parametrize(
    ("action", "learners"),
    [
        (export_actions.export_csv, ["Ann"] * 3),
        (export_actions.export_class, ["Ann"] * 3 + ["Bo"]),
        (export_actions.export_class_table, ["Ann", "Bo"]),
    ],
)
def test_an_export_holds_what_could_not_be_saved(app, tmp_path, action, learners):
    with full_disk(2000):
        log_run(app.store, [answer()])
        action(app.services, app.main_window)
        choose_file(app, tmp_path / "out.csv")
        wait_for(app, "Exported")
        assert app.store.database.has_unsaved
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [row["learner"] for row in csv.DictReader(file)] == learners


def test_a_damaged_history_is_not_exported_and_its_backup_is_offered(app, tmp_path):
    run_sql(app.store.folder.database, "UPDATE answers SET run = 99 WHERE id = 2")
    export_actions.export_csv(app.services, app.main_window)
    choose_file(app, tmp_path / "out.csv")
    wait_for(app, "Not exported")
    app.press("Return")
    wait_for(app, "The newest good backup")
    assert not (tmp_path / "out.csv").exists()


@pytest.fixture
def exporting(app, tmp_path, monkeypatch):
    """An export that goes on until it is stopped or the event is set."""
    finish = Event()

    def slowly(learners, database, out, report):
        while not finish.wait(0.005):
            report(0)
        export.write_csv(learners, database, out, report)

    monkeypatch.setattr(export_actions, "write_csv", slowly)
    export_actions.export_csv(app.services, app.main_window)
    choose_file(app, tmp_path / "out.csv")
    yield finish
    finish.set()


def test_quitting_during_an_export_asks_first(app, exporting, tmp_path, monkeypatch):
    monkeypatch.setattr(Closing, "_listen_for_signals", lambda _: None)
    monkeypatch.setattr(QCoreApplication, "exit", lambda: None)
    Closing(app.main_window)
    app.main_window.close()
    wait_for(app, "“Exporting” has not finished")
    app.press("Esc")
    assert (app.main_window.isVisible(), len(running_jobs())) == (True, 1)
    app.main_window.close()
    app.press("Y")
    assert (app.main_window.isVisible(), running_jobs()) == (False, [])
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_the_learner_can_go_on_during_an_export_but_not_delete(app, exporting, tmp_path):
    log_run(app.store, [answer()])
    learner_actions.delete_history(app.services, app.main_window)
    app.press("Y")
    assert "Try again when it has" in app.text
    app.press("Return")
    exporting.set()
    wait_for(app, "Exported")
    assert (answer_count(app.store), (tmp_path / "out.csv").read_text().count("Ann")) == (3, 2)
