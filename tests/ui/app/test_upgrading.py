import shutil
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from tests.storage.samples import answer_count, contents, opened
from trainer.storage import evidence_cache, maintenance
from trainer.storage.backup_folder import newest_good
from trainer.storage.folder import DataFolder
from trainer.storage.sqlite_files import is_of_an_earlier_version
from trainer.ui.app.upgrading import upgrade_with_progress
from trainer.ui.kit.progress_dialog import running_jobs

RELEASED = Path(__file__).parents[2] / "storage" / "released" / "1"


@pytest.fixture
def folder(tmp_path):
    return DataFolder(shutil.copytree(RELEASED, tmp_path / "data"))


def upgrade_slowly(qapp, folder, monkeypatch, meanwhile):
    """The upgrade goes on only once the interface thread has called `meanwhile`."""
    called = []

    def rebuild_all(connection, now, report):
        while not called:
            time.sleep(0.005)
        evidence_cache.rebuild_all(connection, now, report)

    monkeypatch.setattr(maintenance, "rebuild_all", rebuild_all)
    QTimer.singleShot(0, lambda: called.append(meanwhile(*running_jobs())))
    return upgrade_with_progress(qapp, folder)


def test_the_upgrade_runs_behind_a_dialog_and_leaves_nothing_to_rebuild(qapp, folder, monkeypatch):
    shown = []
    assert upgrade_slowly(qapp, folder, monkeypatch, lambda job: shown.append(job.isVisible()))
    assert (shown, is_of_an_earlier_version(folder.database)) == ([True], False)
    with opened(folder.path) as store:
        assert store.database.read("SELECT count(DISTINCT learner) FROM evidence") == [(2,)]
        assert (answer_count(store), newest_good(store.folder).occasion) == (3, "before-upgrade")


def test_stopping_the_upgrade_changes_nothing(qapp, folder, monkeypatch):
    assert not upgrade_slowly(qapp, folder, monkeypatch, lambda job: job.reject())
    assert is_of_an_earlier_version(folder.database)
    assert contents(folder.path).keys() == contents(RELEASED).keys()
