import csv
import io

import pytest

from tests.storage.samples import answer, contents, log_run, opened, sitting
from trainer.learning.answers import Mode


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
