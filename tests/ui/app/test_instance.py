import json
import os
import subprocess
import sys

import pytest

from tests.storage.samples import full_disk
from trainer.storage.folder import DataFolder
from trainer.storage.storage_errors import StorageError
from trainer.ui.app import instance as instances
from trainer.ui.app.instance import Instance

LAUNCH = """
import json, os, sys
from PySide6.QtCore import QCoreApplication
from trainer.storage.folder import DataFolder
from trainer.ui.app.instance import Instance
app, instance = QCoreApplication(), Instance(DataFolder.at(sys.argv[1]))
print(json.dumps(instance.claim(sys.argv[2:])), flush=True)
os._exit(0)  # As a kill would, leaving the lock behind.
"""


@pytest.fixture
def instance(qapp, tmp_path):
    instance = Instance(DataFolder(tmp_path))
    yield instance
    instance.release()


@pytest.fixture
def is_first(qtbot, tmp_path):
    """Launch in another process while this one runs its events, and say who got the folder."""

    def launch(*argv, meanwhile=lambda: None, **variables):
        command = [sys.executable, "-c", LAUNCH, tmp_path, *argv]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as later:
            meanwhile()
            qtbot.waitUntil(lambda: later.poll() is not None, timeout=30_000)
            return json.loads(later.stdout.read())

    return launch


def test_a_later_launch_sends_its_flags_and_its_wayland_token(instance, is_first, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "spent")
    received = []
    assert instance.claim([])
    instance.listen(received.append)
    assert not is_first("--profile", "李\n明", XDG_ACTIVATION_TOKEN="fresh")
    assert received == [["--profile", "李\n明"]]
    assert os.environ["XDG_ACTIVATION_TOKEN"] == "fresh"


def test_a_launch_with_another_temporary_folder_hands_over(instance, is_first, tmp_path):
    received = []
    assert instance.claim([])
    instance.listen(received.append)
    assert not is_first("--open", "odds", TMPDIR=str(tmp_path))
    assert received == [["--open", "odds"]]


def test_a_launch_takes_over_from_an_app_that_was_closing(instance, is_first, qtbot):
    assert instance.claim([])
    assert is_first("--open", "odds", meanwhile=lambda: (qtbot.wait(500), instance.release()))


def test_a_killed_app_does_not_keep_the_folder(instance, is_first):
    assert is_first()
    assert instance.claim([])


def test_a_killed_app_does_not_keep_a_folder_that_cannot_be_written(instance, is_first):
    assert is_first()
    with full_disk():
        assert instance.claim([])


def test_a_full_disk_still_raises_the_window(instance, is_first):
    received = []
    with full_disk():
        assert instance.claim([])
        instance.listen(received.append)
        took_over = is_first("--open", "odds")
    assert (received, took_over) == ([["--open", "odds"]], False)


def test_an_app_that_does_not_answer_is_not_waited_for_for_ever(instance, monkeypatch):
    monkeypatch.setattr(instances, "_PATIENCE_SECONDS", 1.5)  # Longer than a stale lock lasts.
    assert instance.claim([])
    with pytest.raises(StorageError, match="does not answer"):
        Instance(instance.folder).claim(["--open", "odds"])
