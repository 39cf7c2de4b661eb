import os
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tests.storage.samples import opened, sitting
from trainer.storage.folder import replacing
from trainer.storage.sqlite_files import file_uri

STALE = ".draft-0123456789ab"


def test_a_start_clears_the_drafts_that_a_kill_left_and_nobody_elses_files(tmp_path):
    sitting(tmp_path, 1)
    ours = [tmp_path / STALE, tmp_path / f"{STALE}-wal", tmp_path / "backups" / STALE]
    theirs = [tmp_path / ".draft-letter", tmp_path / "backups" / f"{STALE}.txt"]
    for file in ours + theirs:
        file.touch()
    with opened(tmp_path) as store, replacing(tmp_path / "export") as in_use:
        store.check_and_back_up()
        assert [file for file in (*ours, *theirs, in_use) if file.exists()] == [*theirs, in_use]


def test_saving_a_file_clears_old_drafts_beside_it_but_not_one_being_written(tmp_path):
    old, fresh = tmp_path / STALE, tmp_path / ".draft-ba9876543210"
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    with replacing(tmp_path / "scores.csv"):
        pass
    assert sorted(file.name for file in tmp_path.iterdir()) == [fresh.name, "scores.csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_a_file_is_synced_before_its_rename_and_its_folder_after(tmp_path, monkeypatch):
    target, synced = tmp_path / "settings.json", []

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), target.exists()))

    monkeypatch.setattr(os, "fsync", note)
    with replacing(target):
        pass
    assert synced == [(False, False), (True, True)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\class 1\a.backup"), "file:////school/class%201/a.backup"),
        (PureWindowsPath(r"C:\Users\Zoë\#1"), "file:///C:/Users/Zo%C3%AB/%231"),
        (PureWindowsPath(r"\\?\C:\data"), "file:////%3F/C:/data"),
        (PurePosixPath("/home/a?b%"), "file:///home/a%3Fb%25"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert file_uri(path) == uri


def test_sqlite_opens_that_uri(tmp_path):
    file = tmp_path / "Zoë #1 100%"
    with closing(sqlite3.connect(file_uri(file), uri=True)) as connection:
        connection.execute("CREATE TABLE made (a)")
    assert list(tmp_path.iterdir()) == [file]
