from datetime import timedelta
from functools import reduce
from random import Random

import pytest

from tests.runs import run_spec
from tests.storage.samples import (
    CHIPS,
    DRILL,
    NOON,
    VOLUME,
    StoppedError,
    answer,
    answer_count,
    contents,
    log_run,
    opened,
    run_sql,
    sitting,
    stop_at,
)
from trainer.engine.roads.outcome import format_results, parse_results
from trainer.engine.shoe import Shoe
from trainer.learning.record.progress import Progress
from trainer.storage.folder import DataFolder
from trainer.storage.history import Scope
from trainer.storage.learners import erase_learner
from trainer.storage.maintenance import delete
from trainer.storage.merge import Clash, add_backup, find_clashes

TODAY = NOON.date()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def school(tmp_path):
    return tmp_path / "school"


@pytest.fixture
def hand_in(cli, tmp_path, home):
    def back_up(name="Ann", to="ann.backup"):
        assert cli("backup", tmp_path / to, "--only", name, "--data-dir", home).status == 0
        return tmp_path / to

    return back_up


def add(cli, file, folder):
    return cli("restore", "--add", file, "--json", "--data-dir", folder).json["learners"]


def on_day(day, **fields):
    return answer(at=NOON + timedelta(days=day), **fields)


def test_one_learners_backup_holds_nothing_of_the_others(home, hand_in):
    with opened(home, "Bartholomew") as store:
        log_run(store, [answer(given="secret-answer")] * 50)
        store.archive.add([("Secret shoe", parse_results("B"))], NOON)
    sitting(home, 2, "Ann")
    data = hand_in("ann").read_bytes()
    assert [
        word for word in (b"Ann", b"Barth", b"secret", b"Secret", b"volume") if word in data
    ] == [b"Ann"]


def test_a_new_learner_comes_whole_and_changes_nobody_else(cli, home, school, hand_in):
    with opened(home, "Ann") as store:
        log_run(store, [answer(), answer(right=False)])
        store.learner_values.set(CHIPS, 40)
        archive = store.archive
        archive.add([("a", parse_results("BP")), ("b", parse_results("BP"))], NOON)
        archive.keep_board(parse_results("TT"))
        progress = store.history.progress(DRILL, None)
    sitting(school, 5, "Teacher")
    before = cli("scores", "--json", "--data-dir", school).json
    assert add(cli, hand_in(), school) == [
        {"learner": "Ann", "already_here": False, "answers_added": 2, "answers_left_out": 0}
    ]
    assert cli("scores", "--json", "--data-dir", school).json == before
    with opened(school, "Ann") as store:
        archive = store.archive
        assert store.history.progress(DRILL, None) == progress
        assert (store.learner_values.get(CHIPS), store.settings.get(VOLUME)) == (40, 5)
        assert [shoe.name for shoe in archive.shoes()] == ["a", "b"]
        assert format_results(archive.board()) == "TT"


def test_adding_the_same_file_twice_changes_nothing(cli, home, school, hand_in):
    sitting(home, 3, "Ann")
    with opened(home) as store:
        store.learner_values.set(CHIPS, 40)
        store.archive.add([("a", parse_results("BP"))] * 2, NOON)
    sitting(school, 1, "ANN")
    said = cli("restore", "--add", hand_in(), "--data-dir", school).out
    assert "Ann is taken as the same learner as ANN. 3 answers were added." in said
    once = contents(school)
    assert "0 answers were added" in cli("restore", "--add", hand_in(), "--data-dir", school).out
    assert contents(school) == once
    assert sum("before-add" in str(file) for file in once) == 1


def test_two_histories_of_one_learner_are_put_in_order_of_time(cli, home, school, hand_in):
    answers = [on_day(day, right=day != 4, ms=100 + day) for day in range(6)]
    for folder, days, chips in ((home, (0, 2, 3), 1), (school, (1, 4), 2)):
        with opened(folder, "Ann") as store:
            store.learner_values.set(CHIPS, chips)
            for day in days:
                log_run(store, [answers[day]])
    add(cli, hand_in(), school)
    with opened(school) as store:
        log_run(store, [answers[5]])
        progress, expected = (
            store.history.progress(DRILL, None),
            reduce(Progress.after, answers, Progress(DRILL)),
        )
        assert (progress.evidence, list(progress.recent)) == (expected.evidence, answers)
        assert [run.tally.median_ms for run in store.history.runs(Scope(), 3)] == [105, 104, 103]
        assert store.learner_values.get(CHIPS) == 2
    exported = cli("scores", "--json", "--data-dir", school).json["answers"]
    assert [(each["ms"], each["run"]) for each in exported] == [
        *((100, 3), (101, 1), (102, 4), (103, 5), (104, 2), (105, 6))
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_run_and_a_shoe_caught_half_done_end_up_whole_and_once(cli, home, school, hand_in, order):
    coups = [deal.coup for deal in Shoe(Random(1))]
    with opened(home, "Ann") as store:
        log, files = store.history.start(run_spec(drill=DRILL)), []
        for length in (10, 20):
            log.append(answer(ms=length))
            if length == 20:
                log.finish(completed=True)
            store.archive.keep_dealt(coups[:length], NOON)
            files.append(hand_in(to=f"{length}.backup"))
    for file in files[::order]:
        add(cli, file, school)
    with opened(school) as store:
        [run] = store.history.runs(Scope(), 9)
        assert (run.completed, [each.ms for each in store.history.answers(run)]) == (True, [10, 20])
        assert store.history.best(run_spec(drill=DRILL)) == run
        assert [shoe.length for shoe in store.archive.shoes()] == [20]


def test_namesakes_can_be_kept_apart_and_are_known_by_their_runs_next_time(
    cli, home, school, hand_in
):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Ann")
    with opened(school) as store:
        assert find_clashes(hand_in(), store.database) == [Clash("Ann", "Ann", "Ann (2)")]
    add_backup(DataFolder(school), hand_in(), TODAY, known_as={"Ann": "Ann (2)"})
    with opened(school) as store:
        assert (store.learners.names(), answer_count(store)) == (["Ann", "Ann (2)"], 1)
        assert find_clashes(hand_in(), store.database) == [Clash("Ann", "Ann (2)", "Ann (3)")]
    said = cli("restore", "--add", hand_in(), "--data-dir", school).out
    assert "0 answers were added. 3 answers were left out" in said


@pytest.mark.parametrize("share", [0, 0.4, 0.5, 0.9])
def test_adding_that_is_stopped_adds_nothing(cli, home, school, hand_in, share):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Bo")
    before = contents(school)
    with pytest.raises(StoppedError):
        add_backup(DataFolder(school), hand_in(), TODAY, stop_at(share))
    assert contents(school) == before


def test_a_damaged_backup_is_not_added(cli, home, school, hand_in):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Bo")
    run_sql(file := hand_in(), "UPDATE answers SET mode = 'tesq'")
    before = contents(school)
    assert "ann.backup is damaged" in cli("restore", "--add", file, "--data-dir", school).refusal
    assert contents(school) == before


def test_a_removed_learner_can_be_added_back_from_the_backup_made_first(cli, school):
    sitting(school, 3, "Ann")
    sitting(school, 1, "Bo")
    backup = delete(DataFolder(school), erase_learner, "Ann", TODAY)
    sitting(school, 1, "Bo")
    with opened(school) as store:
        assert store.learners.names() == ["Bo"]
        assert store.database.read("SELECT count(*) FROM answers") == [(2,)]
    assert [each["answers_added"] for each in add(cli, backup, school)] == [3, 0]
