import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from tests.runs import run_spec
from tests.storage.samples import (
    CHIPS,
    DRILL,
    NOON,
    VOLUME,
    answer,
    answer_count,
    contents,
    full_disk,
    log_run,
    opened,
    read_only,
    recover,
    restore_into,
    run_sql,
    sitting,
)
from trainer.storage import schema, sqlite_files
from trainer.storage.backup_folder import newest_good
from trainer.storage.database import Statement
from trainer.storage.health import Trouble
from trainer.storage.history import Scope

PAGE = 4096


def test_a_full_disk_loses_nothing(tmp_path):
    with opened(tmp_path) as store:
        heard = []
        store.health.listen(lambda: heard.append(bool(store.health.failure)))
        log = store.history.start(run_spec(drill=DRILL))
        log.append(answer(ms=1))
        with full_disk():
            log.append(answer(ms=2))
            store.learner_values.set(CHIPS, 9)
            store.save()
            log.append(answer(ms=3))
            seen_meanwhile = answer_count(store), store.learner_values.get(CHIPS)
        store.save()
        log.append(answer(ms=4))
        assert seen_meanwhile == (3, 9)
        assert (heard[0], heard[-1]) == (True, False)
    with opened(tmp_path) as store:
        progress = store.history.progress(DRILL, None)
        assert [each.ms for each in progress.recent] == [1, 2, 3, 4]
        assert (progress.record("banker-3-vs-8").asked, store.learner_values.get(CHIPS)) == (4, 9)


def test_a_disk_that_clears_a_little_at_a_time_stores_each_answer_once(tmp_path):
    with opened(tmp_path) as store:
        with full_disk():
            log_run(store, [answer()] * 40)
        for room in range(40_000, 400_000, 60_000):
            with full_disk(room):
                store.save()
            assert answer_count(store) == 40
    with opened(tmp_path) as store:
        assert answer_count(store) == 40


@pytest.mark.parametrize("before", [0, 3])
@pytest.mark.parametrize("fault", [lambda _: full_disk(), read_only], ids=["full", "read-only"])
def test_a_start_that_cannot_save_shows_the_past_and_saves_later(public_folder, fault, before):
    if before:
        sitting(public_folder, before)
    with fault(public_folder):
        opening = opened(public_folder)
        store = opening.thing
        log_run(store, [answer()] * 2)
        meanwhile = answer_count(store), bool(store.health.failure), store.health.notices
    with opening:
        store.save()
        assert (meanwhile, store.health.failure) == ((before + 2, True, []), None)
    with opened(public_folder) as store:
        assert answer_count(store) == before + 2


def test_another_writer_holds_nothing_up_for_long(tmp_path):
    with opened(tmp_path) as store, closing(sqlite3.connect(store.folder.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        log_run(store, [answer()])
        assert "locked" in store.health.failure
    with opened(tmp_path) as store:
        assert answer_count(store) == 1


DAMAGE = {
    "empty": lambda data: b"",
    "zeroes": lambda data: bytes(len(data)),
    "half": lambda data: data[: len(data) // 2],
    "header only": lambda data: data[:100],
    "noise": lambda data: Random(1).randbytes(len(data)),
    "all but the first pages": lambda data: data[: 2 * PAGE] + bytes(len(data) - 2 * PAGE),
    "a link between tables": lambda data: data.replace(b"REFERENCES runs", b"REFERENCES ruts"),
    "a column's name": lambda data: data.replace(b"is_right INTEGER", b"is_r\xffght INTEGER"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_a_backup_brings_everything_back(tmp_path, damage):
    sitting(tmp_path, 5)
    file = tmp_path / "history.sqlite3"
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    with opened(tmp_path) as store:
        store.check_and_back_up()
        log_run(store, [answer()])
        [notice] = store.health.notices
        assert (notice.trouble, notice.kept_as.read_bytes()) == (Trouble.DAMAGED, damaged)
        assert answer_count(store) == 1
        recover(store)
        assert (answer_count(store), store.health.notices) == (6, [])


def test_damage_to_any_one_page_is_found_and_never_spoils_the_backup(tmp_path):
    sitting(tmp_path / "whole", 40)
    data = (tmp_path / "whole" / "history.sqlite3").read_bytes()
    for start in range(0, len(data), PAGE):
        folder = shutil.copytree(tmp_path / "whole", tmp_path / str(start))
        (folder / "history.sqlite3").write_bytes(data[:start] + bytes(PAGE) + data[start + PAGE :])
        with opened(folder, day=1) as store:
            store.check_and_back_up()
            log_run(store, [answer(at=NOON + timedelta(days=1))])
            recover(store)
            assert answer_count(store) == 41


@pytest.mark.parametrize(
    "garble",
    [
        "UPDATE answers SET mode = 'practhce'",
        "UPDATE answers SET at = 1 << 62",
        "UPDATE answers SET ms = 'x'",
        "UPDATE learners SET name = x'00'",
    ],
)
def test_a_garbled_row_is_damage_too_and_is_never_backed_up(tmp_path, garble):
    sitting(tmp_path, 2, "Ann")
    run_sql(tmp_path / "history.sqlite3", garble)
    with opened(tmp_path, day=1) as store:
        store.check_and_back_up()
        store.history.progress(DRILL, None)
        store.history.runs(Scope(), 1)
        recover(store)
        assert answer_count(store) == 2


def test_a_run_goes_on_through_damage(tmp_path):
    with opened(tmp_path, "Ann") as store:
        log = store.history.start(run_spec(drill=DRILL))
        log.append(answer())
        store.database.report_damage()
        log.append(answer(at=NOON + timedelta(seconds=5)))
        assert (answer_count(store), store.learners.names()) == (1, ["Ann"])
        assert (recover(store), answer_count(store)) == (0, 2)


def test_a_damaged_file_in_a_read_only_folder_is_set_aside_later(public_folder):
    (public_folder / "history.sqlite3").write_bytes(b"junk")
    with read_only(public_folder):
        opening = opened(public_folder)
        store = opening.thing
        log_run(store, [answer()])
        [before] = store.health.notices
    with opening:
        store.save()
        [after] = store.health.notices
        assert (before.kept_as, after.kept_as.read_bytes()) == (None, b"junk")
        assert (answer_count(store), store.health.failure) == (1, None)


def test_a_read_only_folder_is_named_rather_than_the_file_in_it(public_folder):
    sitting(public_folder, 1)
    with read_only(public_folder), opened(public_folder) as store:
        assert store.health.failure == f"{public_folder.name} is read-only"


def test_a_newer_file_is_left_untouched(tmp_path):
    sitting(tmp_path, 1)
    run_sql(tmp_path / "history.sqlite3", "PRAGMA user_version = 99")
    before = contents(tmp_path)
    with opened(tmp_path, "Ann", day=1) as store:
        store.check_and_back_up()
        log_run(store, [answer()] * 2)
        assert answer_count(store) == 2
        assert [notice.trouble for notice in store.health.notices] == [Trouble.NEWER]
    assert contents(tmp_path) == before


def test_an_upgrade_is_backed_up_first(tmp_path, monkeypatch):
    sitting(tmp_path, 3)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (a);"])
    with opened(tmp_path) as store:
        assert (answer_count(store), store.database.read("SELECT * FROM later")) == (3, [])
        backup = newest_good(store.folder)
        assert backup.occasion == "before-upgrade"
        restore_into(store, backup.path)
        assert (answer_count(store), store.database.read("SELECT * FROM later")) == (3, [])


def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    sitting(tmp_path, 3)
    with monkeypatch.context() as patch:
        step = "CREATE TABLE later (a); DELETE FROM answers; SELECT missing;"
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
        with pytest.raises(sqlite3.OperationalError, match="missing"):
            opened(tmp_path)
    with opened(tmp_path) as store:
        assert (answer_count(store), store.health.notices) == (3, [])
        assert not store.database.read("SELECT 1 FROM sqlite_master WHERE name = 'later'")


def test_a_faulty_row_is_raised_and_blocks_no_other(tmp_path):
    with opened(tmp_path) as store:
        with pytest.raises(sqlite3.OperationalError):
            store.database.write(Statement("SELECT missing", ()))
        log_run(store, [answer()])
        assert (answer_count(store), store.health.notices, store.health.failure) == (1, [], None)


def test_each_commit_is_synced_into_the_one_file(tmp_path):
    with opened(tmp_path / "live") as store:
        log = store.history.start(run_spec(drill=DRILL))
        for _ in range(10):
            log.append(answer())
        assert store.database.read("PRAGMA synchronous") == [(3,)]
        assert list(store.folder.path.glob("history.sqlite3-*")) == []
        (tmp_path / "copy").mkdir()
        shutil.copy(store.folder.database, tmp_path / "copy")
    with opened(tmp_path / "copy") as store:
        assert answer_count(store) == 10


def test_rows_wait_until_they_are_saved_or_read(tmp_path):
    with opened(tmp_path) as store, opened(tmp_path) as onlooker:
        store.database.request_save = lambda: None
        log = store.history.start(run_spec(drill=DRILL))
        log.append(answer())
        assert answer_count(onlooker) == 0
        log.sync()
        assert answer_count(onlooker) == 1
        log.append(answer())
        assert answer_count(store) == 2


def test_values_that_are_set_together_are_one_commit(tmp_path):
    with opened(tmp_path) as store:
        statements = []
        store.database.use(lambda file: file.set_trace_callback(statements.append))
        with store.learner_values.together():
            store.learner_values.set(CHIPS, 1)
            store.learner_values.set(VOLUME, 2)
        assert (statements.count("COMMIT"), store.learner_values.get(VOLUME)) == (1, 2)


def test_a_snapshot_that_is_being_made_or_read_holds_up_no_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "_PAGES_A_STEP", 2)
    sitting(tmp_path, 20)
    with opened(tmp_path) as store:
        log, unsaved = store.history.start(run_spec(drill=DRILL)), []

        def answer_meanwhile(_share=0):
            if len(unsaved) < 4:
                log.append(answer())
                unsaved.append(store.database.has_unsaved)

        with closing(store.snapshot(answer_meanwhile)) as snapshot:
            rows = snapshot.connection.execute("SELECT 1 FROM answers")
            log.append(answer())
            assert (len(rows.fetchall()), any(unsaved), store.health.failure) == (24, False, None)


def test_answers_wait_out_another_programs_long_read(tmp_path):
    sitting(tmp_path, 3)
    with opened(tmp_path) as store:
        with closing(sqlite3.connect(store.folder.database)) as other:
            other.executescript("BEGIN; SELECT 1 FROM answers;")
            log_run(store, [answer()] * 2)
            assert (answer_count(store), store.database.has_unsaved) == (5, True)
        store.save()
        assert (store.database.has_unsaved, store.health.failure) == (False, None)


def test_a_history_that_is_deleted_while_it_is_open_is_noticed_at_the_next_answer(tmp_path):
    sitting(tmp_path, 3)
    with opened(tmp_path) as store:
        store.folder.database.unlink()
        log_run(store, [answer()])
        store.save()
        assert [notice.trouble for notice in store.health.notices] == [Trouble.MISSING]
        recover(store)
        assert answer_count(store) == 4


def test_writes_wait_while_the_file_is_paused(tmp_path):
    with opened(tmp_path) as store:
        for chips, replaced in ((5, False), (6, True)):
            store.database.pause()
            store.learner_values.set(CHIPS, chips)
            store.save()
            store.database.resume(replaced=replaced)
            assert (store.learner_values.get(CHIPS), store.database.has_unsaved) == (5, False)


def test_a_file_that_cannot_even_be_read_is_not_taken_for_an_empty_history(tmp_path):
    sitting(tmp_path, 3)
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        opening = opened(tmp_path)
        store = opening.thing
        assert (answer_count(store), store.database.is_unreadable) == (0, True)
    with opening:
        store.save()
        assert (answer_count(store), store.database.is_unreadable) == (3, False)
