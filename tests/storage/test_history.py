from datetime import date, datetime, timedelta
from functools import reduce
from random import Random

import pytest

from tests.runs import run_spec
from tests.storage.samples import DRILL, NOON, answer, log_run, opened, run_sql
from trainer.learning.answers import Mode
from trainer.learning.record.progress import Progress
from trainer.learning.record.tally import Tally
from trainer.learning.run_request import focus_on
from trainer.storage.history import Scope


@pytest.fixture
def store(tmp_path):
    with opened(tmp_path, day=30) as store:
        yield store


def varied(count):
    rng = Random(1)
    return [
        answer(
            rng.choice(DRILL.facts).id,
            right=rng.random() < 0.8,
            at=NOON + timedelta(hours=hour, microseconds=7),
            ms=rng.choice([None, 500, 4000]),
            totals_shown=rng.random() < 0.5,
            peeked=rng.random() < 0.1,
            shown="Player: 2♥",
            data="banker 4",
        )
        for hour in range(count)
    ]


def test_answers_come_back_as_given(store):
    answers = varied(20)
    log_run(store, answers)
    [run] = store.history.runs(Scope(), 10)
    assert store.history.answers(run) == answers
    assert store.history.answers(run, 5, 10) == answers[10:15]


def test_an_answer_is_committed_before_its_run_ends(store, tmp_path):
    store.history.start(run_spec(drill=DRILL)).append(answer())
    with opened(tmp_path) as other:
        [run] = other.history.runs(Scope(), 10)
    assert (run.tally, run.completed) == (Tally(1, 1, 800), False)


def test_a_run_with_no_answers_leaves_no_trace(store):
    store.history.start(run_spec(drill=DRILL)).finish(completed=False)
    assert store.history.runs(Scope(), 10) == []


def test_a_dropped_time_is_left_out_of_the_median(store):
    log_run(store, [answer(ms=100), answer(ms=None, right=False), answer(ms=400)])
    assert store.history.runs(Scope(), 1)[0].tally == Tally(3, 2, 250)


@pytest.mark.parametrize(
    "spoil",
    [
        "SELECT 1",
        "DELETE FROM evidence",
        "UPDATE evidence SET version = 0, state = json_replace(state, '$[0][2]', 1)",
        "UPDATE evidence SET state = 'x'",
        "UPDATE evidence SET state = CAST(x'ff' AS TEXT)",
    ],
)
@pytest.mark.parametrize("later", [0, 50])
def test_the_stored_evidence_is_always_the_fold_of_the_log(store, spoil, later):
    answers = varied(350 + later)
    log_run(store, answers[:350])
    run_sql(store.folder.database, spoil)
    if later:
        log_run(store, answers[350:])
    expected = reduce(Progress.after, answers, Progress(DRILL, target_ms=900))
    found = store.history.progress(DRILL, 900)
    assert (found.evidence, found.recent) == (expected.evidence, expected.recent)


def test_bests_are_kept_apart(store):
    log_run(store, [answer(), answer(right=False)])
    log_run(store, [answer(ms=900)])
    log_run(store, [answer(ms=950)])
    log_run(store, [answer(ms=100)], completed=False)
    log_run(store, [answer(ms=2000, totals_shown=False)], show_totals=False)
    log_run(store, [answer(ms=50, totals_shown=False), answer(ms=2050)], show_totals=False)
    assert store.history.best(run_spec(drill=DRILL)).tally.median_ms == 900
    assert store.history.best(run_spec(drill=DRILL, show_totals=False)).tally.median_ms == 2000
    assert store.history.best(run_spec(drill=DRILL, length=10)) is None
    assert sorted(run.tally.median_ms for run in store.history.bests(DRILL.id)) == [900, 2000]


def test_bests_are_rebuilt_from_the_log(store):
    for ms in (900, 700, 950):
        log_run(store, [answer(ms=ms)])
    spoil = "UPDATE runs SET merit = id; DELETE FROM evidence;"
    run_sql(store.folder.database, spoil)
    assert store.history.best(run_spec(drill=DRILL)).tally.median_ms == 700


def test_only_right_answers_count_as_peeked(store):
    log_run(store, [answer(peeked=True), answer(right=False, peeked=True), answer()])
    assert store.history.runs(Scope(), 1)[0].tally == Tally(3, 2, 800, peeked=1)


def test_a_run_keeps_its_details(store):
    log = store.history.start(run_spec(drill=DRILL), {"paper": "7K2", "pass_mark": 80})
    assert store.history.runs(Scope(), 1) == []
    log.append(answer())
    assert store.history.runs(Scope(), 1)[0].details == {"paper": "7K2", "pass_mark": 80}


def test_a_scope_narrows_runs_misses_and_facts(store):
    later = NOON + timedelta(days=3)
    old = answer("player-5", right=False)
    new = answer("player-6", right=False, mode=Mode.SHOE, at=later)
    log_run(store, [old, answer("player-5")])
    log_run(store, [new])
    history = store.history
    assert history.misses(Scope(), 10) == [new, old]
    assert history.misses(Scope(), 10, skip=1) == [old]
    assert history.misses(Scope(DRILL.id, Mode.PRACTICE), 10) == [old]
    assert history.misses(Scope(since=later), 10) == [new]
    assert history.runs(Scope("another-drill"), 10) == []
    assert [run.started_at for run in history.runs(Scope(until=later), 10)] == [NOON]


def test_the_work_of_a_query_does_not_grow_with_the_log(store):
    def steps():
        taken = []
        store.database.use(lambda file: file.set_progress_handler(lambda: taken.append(1), 10))
        scope, history = Scope(DRILL.id), store.history
        history.progress(DRILL, None)
        history.runs(scope, 5)
        history.runs(Scope(), 5)
        history.misses(scope, 5)
        history.by_day(scope, 50)
        history.best(run_spec(drill=DRILL))
        history.last_answer()
        history.answers_by_day(date(2026, 6, 1))
        log_run(store, [answer()])
        return len(taken)

    def grow(runs):
        for _ in range(runs):
            log_run(store, [answer(right=False)] * 10)

    grow(31)
    short = steps()
    grow(90)
    assert steps() < 1.02 * short


def test_only_full_runs_can_be_asked_for(store):
    log_run(store, [answer(ms=1)])
    log_run(store, [answer(ms=2)], completed=False)
    log_run(store, [answer(ms=3, mode=Mode.SPRINT)])
    log_run(store, [answer(ms=4)], focus=focus_on(DRILL, ["player-5"]))
    log_run(store, [answer(ms=5, mode=Mode.GUIDED)])
    log_run(store, [answer(ms=6, mode=Mode.TEST)])
    log_run(store, [answer(ms=7)], completed=False, length=None)
    runs = store.history.runs(Scope(full_only=True), 9)
    assert [(run.tally.median_ms, run.length) for run in runs] == [(7, None), (6, None), (1, 30)]


def test_answers_are_counted_by_the_local_day_on_which_each_was_given(store):
    midnight = datetime(2026, 3, 3).astimezone()
    log_run(store, [answer(at=midnight - timedelta(days=5))])
    log_run(store, [answer(at=midnight + timedelta(seconds=late)) for late in (-2, -1, 0, 1, 7200)])
    first, second = date(2026, 3, 2), date(2026, 3, 3)
    assert store.history.answers_by_day(first) == {first: 2, second: 3}
    assert store.history.answers_by_day(second) == {second: 3}
