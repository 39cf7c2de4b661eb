import shutil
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
    contents,
    log_run,
    opened,
    sitting,
    stop_at,
)
from trainer.engine.roads.outcome import format_results, parse_results
from trainer.engine.shoe import Shoe
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.learning.record.progress import Progress
from trainer.storage.adding import add_backups, list_arrivals
from trainer.storage.folder import DataFolder
from trainer.storage.history import Scope
from trainer.storage.learners import erase_history, erase_learners
from trainer.storage.removal import delete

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


def add(cli, file, folder, *flags):
    return cli("restore", "--add", file, *flags, "--json", "--data-dir", folder).json["learners"]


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
    said = cli("restore", "--add", hand_in(), "--into", "ann", "--data-dir", school).out
    assert "Ann is taken as the same learner as ANN. 3 answers were added." in said
    once = contents(school)
    for flags in ([], ["--into", "Ann"]):
        assert [each["answers_added"] for each in add(cli, hand_in(), school, *flags)] == [0]
    assert contents(school) == once
    assert sum("before-add" in str(file) for file in once) == 1


def test_two_histories_of_one_learner_are_put_in_order_of_time(cli, home, school, hand_in):
    answers = [on_day(day, right=day != 4, ms=100 + day) for day in range(6)]
    for folder, days, chips in ((home, (0, 2, 3), 1), (school, (1, 4), 2)):
        with opened(folder, "Ann") as store:
            store.learner_values.set(CHIPS, chips)
            for day in days:
                log_run(store, [answers[day]])
    add(cli, hand_in(), school, "--into", "Ann")
    with opened(school, day=5) as store:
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


def counts(cli, folder):
    learners = cli("scores", "--all", "--json", "--data-dir", folder).json["learners"]
    return {
        name: len(cli("scores", "--json", "--profile", name, "--data-dir", folder).json["answers"])
        for name in (each["learner"] for each in learners)
    }


@pytest.mark.parametrize("teacher_answers", [0, 1])
def test_unnamed_trainees_stay_apart_from_each_other_and_the_teacher(
    cli, tmp_path, school, teacher_answers
):
    with opened(school) as store:
        for _ in range(teacher_answers):
            log_run(store, [answer()])
    with opened(tmp_path / "image") as store:
        store.learner_values.set(CHIPS, 5)
    files = [tmp_path / f"{answers}.backup" for answers in (2, 3)]
    for file in files:
        shutil.copytree(tmp_path / "image", file.with_suffix(""))
    for order in (1, -1):
        for file in files:
            sitting(file.with_suffix(""), int(file.stem))
            cli("backup", file, "--only", "Learner", "--data-dir", file.with_suffix(""))
        assert cli("restore", "--add", *files[::order], "--data-dir", school).status == 0
    assert counts(cli, school) == {"Learner": teacher_answers, "Learner (2)": 4, "Learner (3)": 6}
    assert not list(school.glob("backups/*"))


def test_a_learner_is_known_with_a_new_name_and_none_of_their_old_runs(cli, home, school, hand_in):
    sitting(school, 1)
    sitting(home, 3)
    add(cli, hand_in("Learner"), school)
    delete(DataFolder(home), erase_history, "Learner", TODAY)
    with opened(home) as store:
        store.learners.rename("Ann")
        log_run(store, [answer()])
    add(cli, hand_in(), school)
    assert counts(cli, school) == {"Ann": 4, "Learner": 1}


def test_runs_that_another_learner_has_are_left_out(cli, home, school, hand_in):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Bo")
    add(cli, hand_in(), school)
    said = cli("restore", "--add", hand_in(), "--into", "Bo", "--data-dir", school).out
    assert "0 answers were added. 3 answers were left out" in said


def test_one_learner_can_be_taken_from_a_backup_of_several(cli, home, school, tmp_path):
    for name in ("Ann", "Bo"):
        sitting(home, 2, name)
    sitting(school, 1, "Cy")
    cli("backup", file := tmp_path / "all.backup", "--data-dir", home)
    for flags, cause in (
        (["--add", "--into", "Cy"], "several learners"),
        (["--add", "--only", "Di"], "The learners are: Ann, Bo."),
        (["--add", "--only", "Bo", "--into", "Di"], "The learners are: Cy."),
        (["--only", "Bo"], "need --add"),
    ):
        assert cause in cli("restore", file, *flags, "--data-dir", school).refusal
    add(cli, file, school, "--only", "bo")
    assert counts(cli, school) == {"Bo": 2, "Cy": 1}


def test_one_wrong_file_among_several_adds_none(cli, home, school, hand_in):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Bo")
    before = contents(school)
    assert (
        "test_merge" in cli("restore", "--add", hand_in(), __file__, "--data-dir", school).refusal
    )
    assert contents(school) == before


@pytest.mark.parametrize("share", [0, 0.4, 0.5, 0.8])
def test_adding_that_is_stopped_adds_nothing(cli, home, school, hand_in, share):
    sitting(home, 3, "Ann")
    sitting(school, 1, "Bo")
    before = contents(school)
    with pytest.raises(StoppedError):
        add_backups(DataFolder(school), list_arrivals([hand_in()]), SYSTEM_CLOCK, stop_at(share))
    assert contents(school) == before


def test_undoing_a_removal_brings_back_only_that_learner(cli, school):
    for name in ("Ann", "Bo", "Cy"):
        sitting(school, 3, name)
    backups = [delete(DataFolder(school), erase_learners, name, TODAY) for name in ("Ann", "Bo")]
    add(cli, backups[0], school)
    assert counts(cli, school) == {"Ann": 3, "Cy": 3}
