import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.samples import (
    CHIPS,
    VOLUME,
    answer,
    answer_count,
    contents,
    full_disk,
    log_run,
    opened,
    run_sql,
    sitting,
)


@pytest.fixture
def backup(cli, tmp_path):
    """Made while the app is open."""
    file = tmp_path / "all of it #1 100%.backup"
    with opened(tmp_path / "old", "Bo") as store:
        log_run(store, [answer()])
        store.learners.switch("Ann")
        log_run(store, [answer()] * 3)
        store.learner_values.set(CHIPS, 40)
        store.settings.set(VOLUME, 8)
        assert cli("backup", file, "--data-dir", store.folder.path).status == 0
    return file


@pytest.fixture
def folder(tmp_path):
    sitting(tmp_path / "in use", 5)
    return tmp_path / "in use"


def test_a_backup_carries_everything_to_another_machine(cli, backup, tmp_path):
    assert cli("restore", backup, "--json", "--data-dir", tmp_path / "new").json["replaced"] is None
    with opened(tmp_path / "new") as store:
        assert (store.learners.current, store.learners.names()) == ("Ann", ["Ann", "Bo"])
        assert answer_count(store) == 3
        assert (store.learner_values.get(CHIPS), store.settings.get(VOLUME)) == (40, 8)
        assert store.database.read("PRAGMA journal_mode") == [("delete",)]


def test_a_restore_can_be_undone(cli, backup, folder):
    replaced = cli("restore", backup, "--json", "--data-dir", folder).json["replaced"]
    assert cli("restore", replaced, "--data-dir", folder).status == 0
    with opened(folder) as store:
        assert (answer_count(store), store.settings.get(VOLUME)) == (5, 5)


def test_a_restore_keeps_the_damaged_files_it_replaces(cli, backup, folder):
    for name in ("history.sqlite3", "settings.json"):
        (folder / name).write_bytes(b"junk")
    assert cli("restore", backup, "--data-dir", folder).status == 0
    assert [path.read_bytes() for path in folder.glob("*.damaged-1.*")] == [b"junk", b"junk"]
    with opened(folder) as store:
        assert (answer_count(store), store.health.notices) == (3, [])


WRONG = {
    "missing": Path.unlink,
    "empty": lambda file: file.write_bytes(b""),
    "text": lambda file: file.write_text("BBPPT" * 500),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-100]),
    "cut in half": lambda file: file.write_bytes(file.read_bytes()[:40960]),
    "hole": lambda file: file.write_bytes(
        file.read_bytes()[:20480] + bytes(4096) + file.read_bytes()[24576:]
    ),
    "another program's": lambda file: run_sql(file, "PRAGMA application_id = 0"),
    "newer": lambda file: run_sql(file, "PRAGMA user_version = 99"),
    "without a table": lambda file: run_sql(file, "DROP TABLE answers"),
    "bad settings": lambda file: run_sql(file, "UPDATE settings SET json = '{'"),
}


@pytest.mark.parametrize("wrong", WRONG)
def test_a_wrong_file_changes_nothing(cli, backup, folder, wrong):
    WRONG[wrong](backup)
    before = contents(folder)
    assert backup.name in cli("restore", backup, "--data-dir", folder).refusal
    assert contents(folder) == before


def test_a_restore_is_refused_while_the_app_is_open(cli, backup, folder):
    with opened(folder) as store:
        assert "Close Baccarat Trainer" in cli("restore", backup, "--data-dir", folder).refusal
        log_run(store, [answer()])
    with opened(folder) as store:
        assert (answer_count(store), store.settings.get(VOLUME)) == (6, 5)


def test_a_restore_is_still_refused_once_the_app_has_browsed_its_own_folder(backup, folder):
    with opened(folder) as store:
        store.folder.lock.read_bytes()  # As a file dialog does, to choose an icon.
        command = [sys.executable, "-m", "trainer", "restore", backup, "--data-dir", folder]
        done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Close Baccarat Trainer" in done.stderr) == (2, True)


def test_a_restore_never_replaces_newer_data(cli, backup, folder):
    run_sql(folder / "history.sqlite3", "PRAGMA user_version = 99")
    before = contents(folder)
    assert "newer version" in cli("restore", backup, "--data-dir", folder).refusal
    assert contents(folder) == before


def test_a_full_disk_spoils_neither_the_data_nor_an_earlier_backup(cli, backup, folder, tmp_path):
    before = contents(tmp_path)
    with full_disk(40_000):
        refusals = [cli(name, backup, "--data-dir", folder) for name in ("backup", "restore")]
    assert all("Cannot" in printed.refusal for printed in refusals)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("target", ["history.sqlite3", "settings.json", "backups", "no/such"])
def test_a_backup_refuses_a_bad_target(cli, folder, target):
    before = contents(folder)
    assert Path(target).name in cli("backup", folder / target, "--data-dir", folder).refusal
    assert contents(folder) == before


def test_a_backup_refuses_a_folder_with_no_history_or_an_empty_one(cli, backup, tmp_path):
    before = backup.read_bytes()
    assert "no history" in cli("backup", backup, "--data-dir", tmp_path / "typo").refusal
    assert not (tmp_path / "typo").exists()
    with opened(tmp_path / "typo"):
        assert "is empty" in cli("backup", backup, "--data-dir", tmp_path / "typo").refusal
    assert backup.read_bytes() == before


@pytest.mark.parametrize("name", ["thesis.docx", "old/history.sqlite3"])
def test_a_backup_replaces_an_earlier_backup_and_no_other_file(cli, backup, folder, tmp_path, name):
    (tmp_path / "thesis.docx").write_text("Chapter one")
    before = contents(tmp_path)
    assert "is not a backup" in cli("backup", tmp_path / name, "--data-dir", folder).refusal
    assert contents(tmp_path) == before
    assert cli("backup", backup, "--data-dir", folder).status == 0
