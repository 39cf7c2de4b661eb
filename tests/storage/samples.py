"""Answers to store, and faults to store them through."""

import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from tests.runs import run_spec
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import Clock
from trainer.learning.drills.draw_or_stand import DRILL
from trainer.storage import maintenance
from trainer.storage.backup_folder import newest_good
from trainer.storage.history import Scope
from trainer.storage.settings import Setting
from trainer.storage.store import Store

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
CHIPS = Setting("test.chips", 0)
VOLUME = Setting("test.volume", 0)

_NOBODY = 65534


def answer(fact="banker-3-vs-8", *, right=True, **fields):
    usual = {
        "at": NOON,
        "drill": DRILL.id,
        "mode": Mode.PRACTICE,
        "given": "stand" if right else "draw",
        "expected": "stand",
        "ms": 800,
        "totals_shown": True,
        "prompt": "Does the Banker draw or stand?",
        "cards": "2H KS 3D 3C 8S",
    }
    return Answer(fact=fact, right=right, **usual | fields)


def log_run(store, answers, *, completed=True, **plan):
    log = store.history.start(run_spec(**{"drill": DRILL, "mode": answers[0].mode} | plan))
    for each in answers:
        log.append(each)
    log.finish(completed=completed)


def opened(folder, profile=None, *, day=0):
    clock = Clock(lambda: NOON + timedelta(days=day), lambda: 0)
    return closing(Store.open(folder, profile, clock))


def sitting(folder, answers, profile=None, *, day=0):
    """Use the store as the app does, automatic backups included."""
    with opened(folder, profile, day=day) as store:
        store.check_and_back_up()
        log_run(store, [answer()] * answers)
        store.settings.set(VOLUME, answers)
        store.close(back_up=True)


def answer_count(store):
    return sum(run.tally.asked for run in store.history.runs(Scope(), 1000))


@contextmanager
def paused(store):
    store.pause()
    replaced = False
    try:
        yield
        replaced = True
    finally:
        store.resume(replaced=replaced)


def restore_into(store, file, **options):
    """Restore as the app does, while its store is open."""
    with paused(store):
        maintenance.restore(store.folder, file, store.clock, **options)


def recover(store):
    """Take the offer of the bar, and return how many rows of the damaged file did not read."""
    [notice] = store.health.notices
    assert notice.file == store.folder.database
    backup = newest_good(store.folder)
    files = [file for file in (notice.kept_as, backup and backup.path) if file]
    with paused(store):
        return maintenance.recover(store.folder, files, store.clock).get(notice.kept_as)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


class StoppedError(Exception):
    pass


def stop_at(limit):
    """A report that stops the work once so much of it is done."""

    def report(share):
        if share >= limit:
            raise StoppedError

    return report


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}


@contextmanager
def full_disk(room=0):
    """No file can be written beyond so many bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    if not hasattr(os, "setresuid"):
        pytest.skip("needs POSIX permissions")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    is_root = os.getuid() == 0
    if is_root:  # Permissions do not bind root.
        os.setresuid(_NOBODY, _NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path, mode in modes.items():
            path.chmod(mode)
