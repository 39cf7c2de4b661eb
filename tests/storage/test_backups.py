from contextlib import closing

import pytest

from tests.storage.samples import (
    CHIPS,
    DRILL,
    VOLUME,
    StoppedError,
    answer,
    answer_count,
    full_disk,
    log_run,
    opened,
    recover,
    restore_into,
    run_sql,
    sitting,
    stop_at,
)
from trainer.storage import sqlite_files
from trainer.storage.backup_folder import list_backups, newest_good
from trainer.storage.backups import save_backup
from trainer.storage.database import Snapshot, Statement
from trainer.storage.health import Trouble
from trainer.storage.learners import erase_history
from trainer.storage.maintenance import restore_settings
from trainer.storage.removal import delete
from trainer.storage.storage_errors import StorageError


def backup_names(folder):
    return sorted(path.stem.partition("-")[2] for path in (folder / "backups").iterdir())


def test_automatic_backups_keep_the_last_seven_days_of_use(tmp_path):
    for day in (*range(9), 8):
        sitting(tmp_path, 1, day=day)
    assert backup_names(tmp_path) == [f"automatic-2026-03-{day:02}" for day in range(4, 11)]
    with opened(tmp_path) as store:
        restore_into(store, newest_good(store.folder).path)
        assert answer_count(store) == 10


def test_the_newest_backup_is_the_last_made_whatever_the_clock_said(tmp_path):
    sitting(tmp_path, 1, day=50)
    sitting(tmp_path, 1, day=0)
    with opened(tmp_path) as store:
        assert str(newest_good(store.folder).day) == "2026-03-02"


def test_a_damaged_backup_is_passed_over(tmp_path):
    sitting(tmp_path, 1, day=0)
    sitting(tmp_path, 1, day=1)
    with opened(tmp_path) as store:
        newest, older = list_backups(store.folder)
        newest.path.write_bytes(newest.path.read_bytes()[:-4096] + bytes(4096))
        assert newest_good(store.folder) == older


def test_the_offer_stands_until_it_is_answered_and_the_backup_for_good(tmp_path):
    sitting(tmp_path, 5)
    (tmp_path / "history.sqlite3").write_bytes(b"")
    sitting(tmp_path, 1, day=1)
    with opened(tmp_path, day=2) as store:
        [notice] = store.health.notices
        newest_good(store.folder).keep_permanently()
        store.health.dismiss(notice.file)
    for day in range(3, 11):
        sitting(tmp_path, 1, day=day)
    with opened(tmp_path) as store:
        assert store.health.notices == []
        restore_into(store, list_backups(store.folder)[-1].path)
        assert answer_count(store) == 5


def test_recovering_the_settings_leaves_later_answers_alone(tmp_path):
    sitting(tmp_path, 5)
    (tmp_path / "settings.json").write_bytes(bytes(9))
    with opened(tmp_path) as store:
        log_run(store, [answer()])
        restore_settings(store.folder, newest_good(store.folder).path)
        store.settings.reload()
        store.health.dismiss(store.folder.settings)
        assert (store.settings.get(VOLUME), answer_count(store)) == (5, 6)
    with opened(tmp_path) as store:
        assert store.health.notices == []


def test_a_backup_holds_what_could_not_be_saved(tmp_path):
    file = tmp_path / "stick.backup"
    with opened(tmp_path / "old", "Ann") as store:
        with full_disk():
            log_run(store, [answer()] * 2)
            store.settings.set(VOLUME, 3)
        with closing(store.snapshot()) as snapshot:
            save_backup(snapshot.connection, store.settings.values, store.folder, file)
    with opened(tmp_path / "new") as store:
        restore_into(store, file)
        found = store.learners.current, answer_count(store), store.settings.get(VOLUME)
        assert found == ("Ann", 2, 3)


def test_the_store_goes_on_after_a_wrong_file(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    with opened(tmp_path / "data") as store:
        log_run(store, [answer()])
        with pytest.raises(StorageError, match=r"notes\.txt"):
            restore_into(store, tmp_path / "notes.txt")
        log_run(store, [answer()])
        assert (answer_count(store), store.health.failure) == (2, None)


def test_deleting_history_takes_only_that_learners_answers_and_leaves_a_backup(tmp_path):
    sitting(tmp_path, 2, "Bo")
    with opened(tmp_path, "Ann") as store:
        log_run(store, [answer()] * 3)
        store.learner_values.set(CHIPS, 7)
        backup = delete(store.folder, erase_history, store.learners.current, store.today())
        assert (answer_count(store), store.learner_values.get(CHIPS)) == (0, 7)
        assert not store.history.progress(DRILL, None).evidence.asked
        store.learners.switch("Bo")
        assert answer_count(store) == 2
        restore_into(store, backup)
        assert (store.learners.current, answer_count(store)) == ("Ann", 3)


def test_nothing_is_deleted_without_a_backup(tmp_path):
    with opened(tmp_path) as store:
        log_run(store, [answer()])
        with pytest.raises(StorageError, match="nothing was deleted"), full_disk():
            delete(store.folder, erase_history, store.learners.current, store.today())
        assert answer_count(store) == 1


@pytest.mark.parametrize("share", [0, 0.25, 0.7, 0.95])
def test_a_restore_that_is_stopped_changes_no_data(tmp_path, monkeypatch, share):
    monkeypatch.setattr(sqlite_files, "_PAGES_A_STEP", 2)
    sitting(tmp_path, 2)
    sitting(tmp_path, 3, day=1)
    with opened(tmp_path) as store:
        with pytest.raises(StoppedError):
            restore_into(store, list_backups(store.folder)[-1].path, report=stop_at(share))
        assert (answer_count(store), store.settings.get(VOLUME)) == (5, 3)
    assert not list(tmp_path.rglob(".draft-*"))


def test_a_snapshot_ends_and_is_of_one_moment_however_much_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "_PAGES_A_STEP", 1)
    sitting(tmp_path, 200)
    with opened(tmp_path) as store:

        def write_meanwhile(_share):
            store.database.write(Statement("UPDATE answers SET ms = ms + 1", ()))

        with closing(Snapshot.of(store.folder.database, write_meanwhile)) as snapshot:
            assert snapshot.read("SELECT count(*), count(DISTINCT ms) FROM answers") == [(200, 1)]


def test_a_missing_history_gets_the_offer_and_never_replaces_the_good_backup(cli, tmp_path):
    sitting(tmp_path, 5)
    (tmp_path / "history.sqlite3").unlink()
    assert "is missing" in cli("scores", "--data-dir", tmp_path).err
    for _ in range(2):
        sitting(tmp_path, 1)
    with opened(tmp_path) as store:
        assert [notice.trouble for notice in store.health.notices] == [Trouble.MISSING]
        recover(store)
        assert (answer_count(store), store.health.notices) == (7, [])


def test_rotation_never_drops_the_last_answers_for_backups_without_any(tmp_path):
    sitting(tmp_path, 5)
    run_sql(tmp_path / "history.sqlite3", "DELETE FROM answers; DELETE FROM runs;")
    for day in range(10):
        with opened(tmp_path, day=day) as store:
            store.check_and_back_up(again=True)
    assert len(backup_names(tmp_path)) == 8
    with opened(tmp_path) as store:
        restore_into(store, newest_good(store.folder).path)
        assert answer_count(store) == 5
