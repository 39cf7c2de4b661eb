from contextlib import closing
from random import Random

import pytest

from tests.controllers.learner import Learner, flawless
from tests.sittings import ASKING_DRILLS
from tests.storage.samples import (
    DRILL,
    NOON,
    answer,
    answer_count,
    log_run,
    opened,
    recover,
    run_sql,
    sitting,
)
from trainer.controllers.run import State
from trainer.engine.roads.outcome import parse_results
from trainer.engine.shoe import Shoe
from trainer.learning.drills import load_drill
from trainer.storage import integrity
from trainer.storage.health import Trouble
from trainer.storage.history import Scope
from trainer.storage.integrity import check

SECTOR = 512


@pytest.fixture
def folder(tmp_path):
    """Answers, a dealt shoe, a typed one, a shoe on the board, and a backup of them all."""
    with opened(tmp_path / "data", "Ann") as store:
        store.check_and_back_up()
        log_run(store, [answer()] * 3)
        archive = store.archive
        archive.keep_dealt([deal.coup for deal in Shoe(Random(1))], NOON)
        archive.add([("Evening", parse_results("BBPT"))], NOON)
        archive.keep_board(parse_results("PTBB"))
        store.close(back_up=True)
    return tmp_path / "data"


@pytest.mark.parametrize("flags", [["--csv"], []], ids=["csv", "summary"])
def test_with_any_sector_zeroed_scores_are_whole_or_refused(cli, tmp_path, flags):
    with opened(tmp_path, "Ann") as store:
        for run in range(3):
            log_run(store, [answer(fact.id, ms=500 + run) for fact in DRILL.facts[:30]])
    file = tmp_path / "history.sqlite3"
    data, whole, refused = file.read_bytes(), cli("scores", *flags, "--data-dir", tmp_path), 0
    for start in range(0, len(data), SECTOR):
        if any(data[start : start + SECTOR]):
            file.write_bytes(data[:start] + bytes(SECTOR) + data[start + SECTOR :])
            printed = cli("scores", *flags, "--data-dir", tmp_path)
            assert printed == whole or "history.sqlite3 is damaged" in printed.refusal
            refused += printed != whole
    assert refused > 30


SENSELESS_LOG = [
    "UPDATE answers SET drill = 'draw-or-stanf' WHERE id = 2",
    "UPDATE answers SET cards = '2H KS 3D 3X 8S' WHERE id = 2",
    "UPDATE answers SET given = 'st' || char(0) || 'nd' WHERE id = 2",
    "UPDATE answers SET prompt = CAST(x'ff' AS TEXT) WHERE id = 2",
    "UPDATE answers SET is_right = 3 WHERE id = 2",
    "UPDATE answers SET ms = -800 WHERE id = 2",
    "UPDATE answers SET at = at << 6 WHERE id = 2",
    "UPDATE answers SET run = 9 WHERE id = 2",
    "UPDATE runs SET learner = 9",
    "UPDATE runs SET details = '{'",
    "UPDATE runs SET details = '[]'",
    "UPDATE runs SET details = json_object('pass_mark', 8e9)",
]
SENSELESS_SHOES = [
    "UPDATE board_coups SET result = 'X' WHERE number = 2",
    "UPDATE board_coups SET detail = 'pq' WHERE number = 2",
    "DELETE FROM board_coups WHERE number = 2",
    "UPDATE shoes SET results = 'BBXT' WHERE name = 'Evening'",
    "UPDATE shoes SET details = replace(details, 'H', 'X')",
    "UPDATE shoes SET results = substr(results, 2) WHERE details != ''",
]


@pytest.mark.parametrize("spoil", SENSELESS_LOG)
def test_a_senseless_answer_is_not_exported(cli, folder, spoil):
    run_sql(folder / "history.sqlite3", spoil)
    assert "is damaged" in cli("scores", "--json", "--data-dir", folder).refusal


@pytest.mark.parametrize("spoil", SENSELESS_LOG + SENSELESS_SHOES)
def test_every_start_finds_a_senseless_value_and_none_is_backed_up(cli, folder, spoil):
    run_sql(folder / "history.sqlite3", spoil)
    assert "is damaged" in cli("backup", folder.parent / "copy", "--data-dir", folder).refusal
    with opened(folder) as store:  # Today's backup is already made.
        store.check_and_back_up()
        assert answer_count(store) == 0
        recover(store)
        assert (answer_count(store), len(store.archive.board())) == (3, 4)


@pytest.mark.parametrize("spoil", SENSELESS_SHOES)
def test_reading_a_senseless_shoe_is_damage_and_raises_nothing(cli, folder, spoil):
    run_sql(folder / "history.sqlite3", spoil)
    assert len(cli("scores", "--json", "--data-dir", folder).json["answers"]) == 3
    with opened(folder) as store:
        archive = store.archive
        assert [] in [archive.board(), *map(archive.outcomes, archive.shoes())]
        assert [notice.trouble for notice in store.health.notices] == [Trouble.DAMAGED]


def test_a_result_that_its_cards_contradict_spoils_that_shoe_alone(folder):
    run_sql(folder / "history.sqlite3", "UPDATE shoes SET results = replace(results, 'B', 'P')")
    with opened(folder) as store:
        archive = store.archive
        assert [len(archive.outcomes(shoe)) for shoe in archive.shoes()] == [0, 4]
        [bad] = store.health.bad_values
        assert "“Dealt at the table” is damaged" in str(bad.sentence)
        assert answer_count(store) == 3


def test_the_board_is_stored_whole_in_a_file_that_replaced_a_damaged_one(folder):
    with opened(folder) as store:
        store.database.report_damage()
        store.archive.keep_board(parse_results("PTBBP"), kept=4)
        assert store.archive.board() == list(parse_results("PTBBP"))


def test_scores_say_so_while_the_earlier_history_is_set_aside(cli, folder):
    (folder / "history.sqlite3").write_bytes(b"junk")
    sitting(folder, 1)
    assert "not the whole history" in cli("scores", "--csv", "--data-dir", folder).err
    with opened(folder) as store:
        recover(store)
    assert len(cli("scores", "--json", "--data-dir", folder).json["answers"]) == 3


def test_a_snapshot_is_of_one_moment(folder):
    with opened(folder) as store, closing(store.snapshot()) as snapshot:
        log_run(store, [answer()])
        assert snapshot.read("SELECT count(*) FROM answers") == [(3,)]


@pytest.mark.parametrize("drill", [*map(load_drill, ASKING_DRILLS)], ids=lambda drill: drill.id)
def test_what_each_drill_logs_is_never_taken_for_damage(tmp_path, drill):
    with opened(tmp_path) as store:
        for mode in drill.modes:
            learner = Learner(drill)
            run = learner.start(mode=mode, pass_mark=80, minutes=5)
            log = store.history.start(run.spec, run.policy.details)
            for _ in range(8):
                if run.state is not State.OVER:
                    learner.answer(run, flawless)
                    run.go_on()
            for each in run.answers:
                log.append(each)
            [past] = store.history.runs(Scope(), 1)
            assert store.history.answers(past) == list(run.answers)
        store.database.use(lambda file: check(file, "the log"))


def test_ctrl_c_stops_a_check_although_sqlite_swallows_it(folder, monkeypatch):
    monkeypatch.setattr(integrity, "_STEPS_A_REPORT", 10)
    pending = [KeyboardInterrupt]

    def report(_share):
        if pending:
            raise pending.pop()

    with opened(folder) as store, pytest.raises(KeyboardInterrupt):
        store.database.use(lambda file: check(file, "the history", report))
