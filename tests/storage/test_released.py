"""Files as each released version wrote them. Add a folder for a new version; never edit one."""

import csv
import shutil
import sqlite3
from contextlib import ExitStack, closing
from decimal import Decimal
from pathlib import Path

import pytest

from tests.runs import run_spec
from tests.storage.samples import (
    DRILL,
    NOON,
    answer,
    answer_count,
    contents,
    log_run,
    opened,
    read_only,
    run_sql,
)
from trainer.controllers.purse import CHIPS_HELD, PAST_BETS
from trainer.engine.cards import format_cards
from trainer.engine.house import HouseRules, Variant
from trainer.engine.roads.outcome import format_results
from trainer.learning.drills.past import past_question
from trainer.storage import preferences, schema
from trainer.storage.course_progress import KNOWN_BEFORE, PATH
from trainer.storage.history import History, Scope
from trainer.storage.integrity import check

RELEASED = Path(__file__).with_name("released")


def test_every_version_has_its_files():
    versions = {int(folder.name) for folder in RELEASED.iterdir()}
    assert versions == set(range(1, schema.latest_version() + 1))


@pytest.fixture(params=["in place", "restored"])
def open_version(request, tmp_path, cli):
    with ExitStack() as stack:

        def open_files(version):
            files = RELEASED / str(version)
            if request.param == "in place":
                shutil.copytree(files, tmp_path, dirs_exist_ok=True)
            else:
                assert cli("restore", files / "all.backup", "--data-dir", tmp_path).status == 0
            stores.append(stack.enter_context(opened(tmp_path)))
            return stores[0]

        stores = []
        yield open_files
        stores[0].database.use(lambda file: check(file, "the history"))
        assert not stores[0].health.has_trouble


@pytest.fixture
def version_1(open_version):
    return open_version(1)


@pytest.fixture
def version_2(open_version):
    return open_version(2)


def test_version_1_scores(version_1):
    store = version_1
    assert (store.learners.current, store.learners.names()) == ("Zoë", ["Bo", "Zoë"])
    progress = store.history.progress(DRILL, None)
    assert progress.recent[:2] == (answer(right=False, ms=812), answer(ms=None, peeked=True))
    assert progress.record("banker-3-vs-8").is_missed
    assert progress.record("player-5").streak == 1
    [run] = store.history.runs(Scope(), 9)
    assert (run.started_at, run.completed, run.tally.right) == (NOON, True, 2)
    # That version took this run for a best, though only one of its three answers was known.
    assert store.history.best(run_spec(drill=DRILL)) is None
    log_run(store, [answer()])
    assert answer_count(store) == 4


def test_version_1_answers_keep_their_text(version_1):
    [run] = version_1.history.runs(Scope(), 9)
    answers = version_1.history.answers(run)
    assert [each.prompt.split()[2] for each in answers] == ["Banker", "Banker", "Player"]
    assert ({each.data for each in answers}, run.details) == ({""}, {})


def test_version_1_is_exported_and_left_as_it_is(cli, tmp_path):
    shutil.copytree(RELEASED / "1", tmp_path, dirs_exist_ok=True)
    rows = csv.DictReader(cli("scores", "--csv", "--data-dir", tmp_path).out.splitlines())
    assert [(row["learner"], row["at"], row["fact"], row["right"], row["ms"]) for row in rows] == [
        ("Zoë", "2026-03-02T12:00:00Z", "banker-3-vs-8", "false", "812"),
        ("Zoë", "2026-03-02T12:00:00Z", "banker-3-vs-8", "true", ""),
        ("Zoë", "2026-03-02T12:00:00Z", "player-5", "true", "800"),
    ]
    assert contents(tmp_path) == contents(RELEASED / "1")


def test_version_1_chips_and_shoes(version_1):
    archive = version_1.archive
    entered, dealt = map(archive.outcomes, archive.shoes())
    assert (format_results(entered), format_results(archive.board())) == ("BBPPT", "PTB")
    assert format_cards(dealt[0].cards) == "2H KS 3D 3C 8S"
    assert version_1.learner_values.get(CHIPS_HELD) == Decimal("1023.75")


@pytest.mark.parametrize(("version", "language"), [(1, None), (2, "zh-Hant"), (3, "zh-Hans")])
def test_settings(open_version, version, language):
    get = open_version(version).settings.get
    assert get(preferences.LANGUAGE) == language
    assert get(preferences.TABLE_SPEED) == preferences.INSTANT
    assert get(preferences.HOUSE) == HouseRules(decks=6, variant=Variant.EZ)
    assert (get(preferences.TARGET_MS), get(preferences.SECOND_CUE)) == (None, True)


def test_version_2_scores(version_2):
    history = version_2.history
    assert (version_2.learners.current, version_2.learners.names()) == ("Zoë", ["Bo", "Zoë"])
    test, practice, added = history.runs(Scope(), 9)
    assert (test.id, practice.id, added.id) == (3, 2, 4)
    assert test.details == {"paper": "1VTW-8M228", "house": "37G7", "pass_mark": 90, "minutes": 5}
    assert (test.completed, practice.tally.right, practice.tally.asked) == (False, 9, 10)
    assert history.best(run_spec(drill=DRILL, length=10)) == practice
    progress = history.progress(DRILL, None)
    assert (progress.evidence.asked, progress.misses()) == (13, ["banker-3-vs-8"])


def test_version_2_answers_make_their_questions_again(version_2):
    histories = [History(version_2.database, name, NOON) for name in ("Bo", "Zoë")]
    answers = [a for each in histories for run in each.runs(Scope(), 9) for a in each.answers(run)]
    assert len(answers) == 17
    assert all(past_question(each) and not each.prompt for each in answers)


def test_version_2_values_and_shoes(version_2):
    archive = version_2.archive
    entered, dealt = map(archive.outcomes, archive.shoes())
    assert (format_results(entered), format_results(archive.board())) == ("BBPPT", "PTB")
    assert [format_cards(each.cards) for each in dealt] == ["3C 5H 4D 9C AC", "3H 3S 9S 2D KS"]
    get = version_2.learner_values.get
    assert (get(CHIPS_HELD), get(PATH)) == (Decimal("1023.75"), "deal")


def test_version_3_scores(open_version):
    store = open_version(3)
    assert (store.learners.current, store.learners.names()) == ("Zoë", ["Bo", "Zoë"])
    by_ear, misdated, practice = store.history.runs(Scope(DRILL.id, until=NOON), 9)
    assert (practice.tally.right, practice.tally.asked, practice.completed) == (9, 10, True)
    assert [each.by_ear for each in store.history.answers(by_ear)] == [True]
    assert all(map(past_question, store.history.answers(practice)))
    recent = store.history.progress(DRILL, None).recent
    assert (misdated.started_at.year, {each.at.year for each in recent}) == (2025, {2026})
    [audition] = store.history.runs(Scope("dealers-test"), 9)
    assert (audition.tally.right, audition.tally.asked, audition.completed) == (2, 3, False)
    assert (audition.details["paper"], audition.details["passed"]) == ("GTHW-TGCZ-2R7V", False)


def test_version_3_values_and_shoes(open_version):
    store = open_version(3)
    entered, dealt = map(store.archive.outcomes, store.archive.shoes())
    assert (format_results(entered), [bool(each.cards) for each in dealt]) == ("BBPPT", [True] * 2)
    assert [each.total for each in store.archive.board()] == [None, None, 6]
    get = store.learner_values.get
    assert (get(CHIPS_HELD), get(PATH)) == (Decimal("1023.75"), "deal")
    assert [(bet.net, bet.expected) for bet in get(PAST_BETS)] == [
        (Decimal("23.75"), Decimal("-0.26"))
    ]


def test_the_upgrade_notes_which_rules_version_2_showed_as_known(tmp_path):
    shutil.copy(RELEASED / "2" / "history.sqlite3", tmp_path)
    skills = """json('{"naturals":[true,"++"],"banker-6":[false,"-"]}')"""
    run_sql(
        tmp_path / "history.sqlite3",
        f"UPDATE summaries SET evidence = json_set(evidence, '$[1]', {skills})",
    )
    with opened(tmp_path) as store:
        assert store.learner_values.get(KNOWN_BEFORE) == ("naturals",)


def test_backups_of_each_version_can_be_added_to_version_1(cli, tmp_path):
    shutil.copytree(RELEASED / "1", tmp_path, dirs_exist_ok=True)
    added = [
        cli("restore", "--add", RELEASED / file, "--json", "--data-dir", tmp_path).json["learners"]
        for file in ("1/all.backup", "2/one.backup", "2/all.backup", "3/one.backup", "3/all.backup")
    ]
    assert [[each["answers_added"] for each in file] for file in added] == [
        [0, 0],
        [2],
        [2, 13],
        [35],
        [2, 0],
    ]


@pytest.fixture(params=[1, 2])
def killed(request, public_folder):
    """A folder as a kill of that version left it, with a change that is only in the -wal file."""
    live = shutil.copytree(RELEASED / str(request.param), public_folder / "live")
    with closing(sqlite3.connect(live / "history.sqlite3")) as database:
        database.executescript("PRAGMA journal_mode = WAL; UPDATE answers SET ms = 4321;")
        shutil.copytree(live, public_folder / "killed", ignore=shutil.ignore_patterns("*-shm"))
    assert (public_folder / "killed" / "history.sqlite3-wal").stat().st_size
    return public_folder / "killed"


def test_a_write_ahead_log_that_a_kill_left_goes_into_the_one_file(killed):
    with opened(killed) as store:
        assert store.database.read("SELECT DISTINCT ms FROM answers") == [(4321,)]
        assert store.database.read("PRAGMA journal_mode") == [("delete",)]
        assert list(killed.glob("history.sqlite3-*")) == []


def test_a_write_ahead_log_is_read_without_its_index_or_the_right_to_write(cli, killed):
    # Whatever the command imports must be loaded before the rights are given up.
    cli("scores", "--json", "--data-dir", killed.with_name("live"))
    before = contents(killed)
    with read_only(killed):
        answers = cli("scores", "--json", "--data-dir", killed).json["answers"]
        with opened(killed) as store:
            in_the_app = store.database.read("SELECT DISTINCT ms FROM answers")
    assert ({each["ms"] for each in answers}, in_the_app) == ({4321}, [(4321,)])
    assert contents(killed) == before
