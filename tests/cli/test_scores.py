import csv
import io
import re
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.learning.simulation import logged
from tests.sittings import deal, paper_for
from tests.storage.samples import DRILL, answer, contents, log_run, opened, sitting
from trainer.learning.answers import Mode
from trainer.learning.dealing.sittings import audition
from trainer.learning.drills import load_drill
from trainer.storage.preferences import TARGET_MS
from trainer.storage.store import Store


def test_json_gives_every_answer_oldest_first_while_the_app_is_open(cli, tmp_path):
    with opened(tmp_path) as store:
        log_run(store, [answer(right=False, ms=812, mode=Mode.SHOE)])
        log_run(store, [answer("natural", ms=None)])
        first, second = cli("scores", "--json", "--data-dir", tmp_path).json["answers"]
    assert first == {
        "run": 1,
        "at": "2026-03-02T12:00:00Z",
        "drill": "draw-or-stand",
        "mode": "shoe",
        "fact": "banker-3-vs-8",
        "given": "draw",
        "expected": "stand",
        "right": False,
        "ms": 812,
        "totals_shown": True,
        "peeked": False,
        "cards": "2H KS 3D 3C 8S",
    }
    assert (second["run"], second["ms"]) == (2, None)
    assert second["right"] is True


def test_an_unused_folder_has_no_answers(cli, tmp_path):
    folder = tmp_path / "new"
    assert cli("scores", "--json", "--data-dir", folder).json["answers"] == []
    assert "no answers yet" in cli("scores", "--data-dir", folder).out
    assert list(folder.iterdir()) == []


def test_text_sums_up(cli, tmp_path):
    with opened(tmp_path, "Ann") as store:
        log_run(store, [answer(ms=500), answer(right=False, ms=1500)])
        log_run(store, [answer(ms=700), answer(ms=900)])
    out = cli("scores", "--data-dir", tmp_path).out
    assert "draw-or-stand  practice  3 of 4 right (75.0%), median 0.80 s" in out
    assert "1 of 2 right (50.0%), median 1.00 s" in out


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2+3", "@SUM(A1)"])
def test_csv_holds_no_formula(cli, tmp_path, name):
    with opened(tmp_path, name) as store:
        log_run(store, [answer(given=name, expected="-25.00", ms=None)])
    [row] = csv.DictReader(io.StringIO(cli("scores", "--csv", "--data-dir", tmp_path).out))
    assert row["learner"] == row["given"] == f"'{name}"
    assert (row["expected"], row["right"], row["ms"]) == ("-25.00", "true", "")


def test_reading_a_profile_changes_nothing(cli, tmp_path):
    sitting(tmp_path, 2, "Ann")
    sitting(tmp_path, 1, "Bo")
    before = contents(tmp_path)
    scores = ("scores", "--json", "--data-dir", tmp_path)
    assert len(cli(*scores, "--profile", "ann").json["answers"]) == 2
    assert len(cli(*scores).json["answers"]) == 1
    assert "Ann, Bo" in cli(*scores, "--profile", "Cy").refusal
    assert contents(tmp_path) == before


@pytest.mark.parametrize("content", [b"", bytes(8192), b"junk"], ids=["empty", "zeroes", "junk"])
def test_a_damaged_file_is_named_and_left_alone(cli, tmp_path, content):
    (tmp_path / "history.sqlite3").write_bytes(content)
    before = contents(tmp_path)
    assert "history.sqlite3" in cli("scores", "--data-dir", tmp_path).refusal
    assert contents(tmp_path) == before


def test_json_gives_the_nine_rules_and_each_run(cli, tmp_path):
    with opened(tmp_path) as store:
        log_run(store, [answer(right=False)], completed=False)
        log_run(store, [answer(right=False, mode=Mode.SHOE)])
    scores = cli("scores", "--json", "--data-dir", tmp_path).json
    levels = {rule["id"]: rule["level"] for rule in scores["rules"]}
    assert (len(levels), levels.pop("banker-3"), set(levels.values())) == (9, "learning", {"new"})
    assert scores["runs"] == [
        {"run": 1, "drill": "draw-or-stand", "mode": "practice", "completed": False},
        {"run": 2, "drill": "draw-or-stand", "mode": "shoe", "completed": True},
    ]
    assert "unfinished after 1 of 30 questions" in cli("scores", "--data-dir", tmp_path).out


@pytest.fixture
def classroom(tmp_path):
    """Ann knows every rule, and has finished one audition and left another. 李 has not begun."""
    now, earlier = datetime.now(UTC), load_drill("dealers-test")
    with opened(tmp_path, "Ann") as store:
        for at in (now - timedelta(days=1), now):
            log_run(store, [logged(fact.id, at=at, totals_shown=False) for fact in DRILL.facts * 2])
        for rights, completed in (((True, False), True), ((True,), False)):
            answers = [answer(right=each, drill=earlier.id, mode=Mode.TEST) for each in rights]
            log_run(store, answers, drill=earlier, completed=completed)
        store.learners.switch("李")
    sitting(tmp_path, 1, "=Bo")
    return tmp_path


def test_the_class_is_one_table(cli, classroom):
    heading, bo, ann, li = cli("scores", "--all", "--data-dir", classroom).out.splitlines()
    assert heading == "Learner  Rules known  Table-ready  Last practice  Latest audition"
    assert re.fullmatch(r"=Bo      0 of 9       0 of 9       2026-03-0\d     -", bo)
    assert re.fullmatch(
        r"Ann      9 of 9       9 of 9 .* 1 of 2 right \(50.0%\), median 0.80 s; Earlier kind", ann
    )
    assert li == "李       0 of 9       0 of 9       -              -"
    assert cli("scores", "--all", "--json", "--data-dir", classroom).json["learners"][1] == {
        "learner": "Ann",
        "rules_known": 9,
        "rules_ready": 9,
        "last_practice": "2026-03-02T12:00:00Z",
        "audition_at": "2026-03-02T12:00:00Z",
        "audition_right": 1,
        "audition_asked": 2,
        "audition_completed": True,
        "audition_passed": None,
        "audition_attempt": None,
        "audition_by_hand": False,
        "audition_paper": None,
        "audition_rule": None,
        "audition_aids": "",
    }


def test_an_audition_dealt_by_hand_counts_clean_coups_and_attempts(cli, tmp_path):
    with closing(Store.open(tmp_path, "Ann")) as store:
        deal(store, stop_after=3)
        deal(store, audition(paper_for(seed=2)), stop_after=1)
        deal(store, aids=["screen-reader"])
        store.learners.switch("Bo")
        deal(store, stop_after=19)
    ann, bo = cli("scores", "--all", "--json", "--data-dir", tmp_path).json["learners"]
    fields = [f"audition_{name}" for name in ("right", "asked", "passed", "attempt", "aids")]
    assert [ann[field] for field in fields] == [20, 20, True, 2, "screen-reader"]
    assert [bo[field] for field in fields] == [19, 19, False, 1, ""]
    text = cli("scores", "--all", "--data-dir", tmp_path).out
    assert (
        "20 of 20 clean, passed; Pass rule: 0 faults, 90% clean; Attempt 2; Aids: Screen reader"
        in text
    )


@pytest.mark.parametrize(("pace", "ready"), [(3000, True), (500, False), (None, True)])
def test_a_rule_is_ready_at_the_pace_that_the_app_is_set_to(cli, classroom, pace, ready):
    with opened(classroom) as store:
        store.settings.set(TARGET_MS, pace)
    rules = cli("scores", "--json", "--profile", "Ann", "--data-dir", classroom).json["rules"]
    assert {(rule["level"], rule["ready"]) for rule in rules} == {("known", ready)}


def test_the_class_csv_has_every_answer_of_each(cli, classroom):
    rows = csv.DictReader(io.StringIO(cli("scores", "--all", "--csv", "--data-dir", classroom).out))
    assert Counter(row["learner"] for row in rows) == {"'=Bo": 1, "Ann": 4 * len(DRILL.facts) + 3}
    assert (
        "--profile" in cli("scores", "--all", "--profile", "Ann", "--data-dir", classroom).refusal
    )
