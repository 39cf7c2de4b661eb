import os
import shutil
import sys

import pytest

from tests.storage.samples import (
    NOON,
    answer_count,
    contents,
    opened,
    restore_into,
    run_sql,
    sitting,
)
from tests.storage.test_released import RELEASED
from trainer.storage.backup_folder import list_backups
from trainer.storage.folder import replacing
from trainer.storage.learners import erase_history, erase_learners
from trainer.storage.removal import delete, erase_traces, find_traces
from trainer.text.names import clean_name, shown_name

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    return [path.name for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077]


@posix
def test_the_folder_and_every_backup_are_for_their_owner_alone(cli, tmp_path):
    sitting(tmp_path / "data", 1)
    cli("backup", tmp_path / "data" / "mine.backup", "--data-dir", tmp_path / "data")
    assert open_to_others(tmp_path / "data") == []


@posix
@pytest.mark.parametrize("is_shared", [False, True])
def test_an_upgrade_makes_our_files_private_and_nobody_elses(tmp_path, is_shared):
    folder = shutil.copytree(RELEASED / "2", tmp_path / "data")
    if not is_shared:
        for file in folder.glob("*.backup"):
            file.unlink()
    sitting(folder, 1)
    assert sorted(open_to_others(folder)) == ["all.backup", "data", "one.backup"] * is_shared


@posix
@pytest.mark.parametrize(
    ("before", "private", "after"),
    [(0o600, False, 0o600), (0o400, True, 0o400), (0o644, True, 0o600)],
)
def test_writing_a_file_again_never_loosens_its_permissions(tmp_path, before, private, after):
    (file := tmp_path / "file").touch(before)
    with replacing(file, private=private) as draft:
        draft.write_text("new")
    assert file.stat().st_mode & 0o777 == after


def test_a_removed_learner_is_found_and_erased_in_backups_of_any_version_and_name(tmp_path):
    shutil.copy(RELEASED / "2" / "history.sqlite3", tmp_path)
    with opened(tmp_path) as store:
        store.check_and_back_up()
        store.learners.rename("Zelda")
        store.learners.switch("Bo")
        (damaged := store.folder.backups / "0000-automatic-2026-01-01.backup").write_text("junk")
        own = delete(store.folder, erase_learners, "Zelda", NOON.date())
        traces = find_traces(store.folder, "Zelda", own)
        assert (list(traces.holders.values()), traces.unreadable) == (
            ["Zoë", "Zoë", "Zelda"],
            [damaged],
        )
        erase_traces(traces.holders)
        assert not any(
            "Zoë".encode() in data or b"Zelda" in data for data in contents(tmp_path).values()
        )
        restore_into(store, list_backups(store.folder)[1].path)
        assert (store.learners.names(), answer_count(store)) == (["Bo"], 2)


def test_a_learner_who_had_deleted_their_history_is_found_in_an_earlier_versions_backup(tmp_path):
    shutil.copy(RELEASED / "2" / "history.sqlite3", tmp_path)
    with opened(tmp_path) as store:
        for erase in (erase_history, erase_learners):
            own = delete(store.folder, erase, "Zoë", NOON.date())
        assert len(find_traces(store.folder, "Zoë", own).holders) == 3


def test_direction_marks_are_dropped_from_new_and_from_stored_names(tmp_path):
    assert clean_name("\u202eAnn\u200f") == "Ann"
    shutil.copy(RELEASED / "2" / "history.sqlite3", tmp_path)
    run_sql(tmp_path / "history.sqlite3", "UPDATE learners SET name = char(8238) || name")
    with opened(tmp_path) as store:
        assert store.learners.names() == ["Bo", "Zoë"]


def test_a_name_in_a_sentence_can_wrap_and_keeps_its_direction_to_itself():
    assert shown_name("Ann Smith") == "Ann Smith"
    assert shown_name("W" * 60).split("\u200b") == ["W" * 20] * 3
    assert shown_name("דנה") == "\u200e\u2068דנה\u2069\u200e"
