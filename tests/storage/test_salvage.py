from datetime import timedelta
from random import Random

import pytest

from tests.storage.samples import NOON, answer, log_run, opened, run_sql, sitting
from tests.storage.test_released import RELEASED

PAGE = 4096


@pytest.fixture
def history(tmp_path):
    """Ann's six runs of 50 answers, each with a time of its own."""
    with opened(tmp_path / "home", "Ann") as store, store.database.together():
        for first in range(0, 300, 50):
            numbers = range(first, first + 50)
            log_run(store, [answer(ms=each, at=NOON + timedelta(seconds=each)) for each in numbers])
    return store.folder.database


def add(cli, file, folder):
    return cli("restore", "--add", file, "--json", "--data-dir", folder)


def times(cli, folder):
    return [each["ms"] for each in cli("scores", "--json", "--data-dir", folder).json["answers"]]


@pytest.mark.parametrize(
    "spoil",
    ["mode = 'tesq'", "given = CAST(x'ff' AS TEXT)", "cards = 'XX'", "at = 'x'", "is_right = 7"],
)
def test_one_bad_answer_costs_only_itself(cli, history, tmp_path, spoil):
    run_sql(history, f"UPDATE answers SET {spoil} WHERE ms = 70")
    before = history.read_bytes()
    assert add(cli, history, tmp_path / "new").json["rows_unreadable"] == 1
    assert times(cli, tmp_path / "new") == [each for each in range(300) if each != 70]
    assert history.read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    ["DELETE FROM runs WHERE id = 2", "UPDATE runs SET details = '{'", "DELETE FROM learners"],
)
def test_answers_outlive_their_run_and_their_learner(cli, history, tmp_path, spoil):
    run_sql(history, spoil)
    add(cli, history, tmp_path / "new")
    assert times(cli, tmp_path / "new") == list(range(300))


@pytest.mark.parametrize("order", [1, -1])
def test_a_backup_fills_the_gaps_and_doubles_nothing(cli, history, tmp_path, order):
    cli("backup", tmp_path / "good.backup", "--data-dir", history.parent)
    run_sql(
        history, "DELETE FROM runs WHERE id = 2; UPDATE answers SET mode = '' WHERE ms % 7 = 0;"
    )
    for file in (history, tmp_path / "good.backup")[::order]:
        add(cli, file, tmp_path / "new")
    assert times(cli, tmp_path / "new") == list(range(300))


def test_adding_to_a_damaged_history_first_saves_what_reads_in_it(cli, history, tmp_path):
    sitting(tmp_path / "other", 2, "Bo")
    cli("backup", tmp_path / "bo.backup", "--data-dir", tmp_path / "other")
    run_sql(history, "UPDATE answers SET mode = '' WHERE ms = 0")
    said = cli("restore", "--add", tmp_path / "bo.backup", "--data-dir", history.parent).out
    assert "history.damaged-1.sqlite3 is damaged. 1 record in it could not be read" in said
    assert times(cli, history.parent) == list(range(1, 300))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, start: data[:start] + bytes(PAGE) + data[start + PAGE :],
        lambda data, start: data[:start] + Random(start).randbytes(PAGE) + data[start + PAGE :],
    ],
    ids=["zeroes", "noise"],
)
def test_a_lost_page_of_answers_is_counted_exactly(cli, history, tmp_path, damage):
    data = history.read_bytes()
    pages = [at for at in range(0, len(data), PAGE) if b"Does the Banker" in data[at : at + PAGE]]
    history.write_bytes(damage(data, pages[3]))
    lost = add(cli, history, tmp_path / "new").json["rows_unreadable"]
    assert lost == data[pages[3] : pages[3] + PAGE].count(b"Does the Banker")
    assert len(set(times(cli, tmp_path / "new"))) == 300 - lost


def test_a_file_cut_short_gives_the_answers_before_the_cut(cli, history, tmp_path):
    history.write_bytes(data := history.read_bytes()[: -2 * PAGE])
    assert add(cli, history, tmp_path / "new").json["rows_unreadable"]
    assert len(times(cli, tmp_path / "new")) == data.count(b"Does the Banker")


@pytest.mark.parametrize("seed", range(24))
def test_flipped_bits_in_any_version_give_a_sound_history_or_a_refusal(cli, tmp_path, seed):
    rng = Random(seed)
    data = bytearray((RELEASED / str(seed % 3 + 1) / "history.sqlite3").read_bytes())
    for place in rng.sample([place for place, byte in enumerate(data) if byte], 12):
        data[place] ^= 1 << rng.randrange(8)
    (tmp_path / "flipped").write_bytes(data)
    added = add(cli, tmp_path / "flipped", tmp_path / "new")
    assert added.status == 0 or "flipped is" in added.refusal
    assert cli("scores", "--all", "--data-dir", tmp_path / "new").status == 0
