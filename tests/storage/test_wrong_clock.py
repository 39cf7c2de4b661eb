from datetime import timedelta

import pytest

from tests.storage.samples import DRILL, NOON, answer, log_run, opened
from trainer.learning.record.standing import standings


def practise(folder, day, clock_error=0, rounds=1):
    """Answer every fact rightly on this day, with the clock so many days out."""
    at = NOON + timedelta(days=day + clock_error)
    with opened(folder, day=day + clock_error) as store:
        store.history.progress(DRILL, None)
        answers = [
            answer(fact.id, at=at, given=str(place), totals_shown=False)
            for place, fact in enumerate(DRILL.facts * rounds)
        ]
        with store.database.together():
            log_run(store, answers)
        store.history.progress(DRILL, None)


def seen(folder, day):
    with opened(folder, day=day) as store:
        progress = store.history.progress(DRILL, None)
        return standings(progress, store.clock.now()), progress.evidence, progress.recent


@pytest.mark.parametrize("error", [-365, 365, -9000, 40])
def test_a_run_under_a_wrong_clock_counts_as_if_the_clock_had_been_right(tmp_path, error):
    wrong, right = tmp_path / "wrong", tmp_path / "right"
    for folder, days_out in ((wrong, error), (right, 0)):
        practise(folder, 0, rounds=3)
        practise(folder, 5, days_out)
    assert {rule.level for rule in seen(right, 5)[0]} == {"known"}
    for day in (5, 6, 30):
        assert seen(wrong, day) == seen(right, day)
    for folder in (wrong, right):
        practise(folder, 31)
        practise(folder, 35)
    for day in (35, 205, 500):
        assert seen(wrong, day) == seen(right, day)


@pytest.mark.parametrize("error", [-365, 365])
def test_a_wrong_year_is_put_right_even_if_the_app_is_not_opened_for_months(tmp_path, error):
    for folder, days_out in (("wrong", error), ("right", 0)):
        practise(tmp_path / folder, 0, rounds=3)
        practise(tmp_path / folder, 5, days_out)
    assert seen(tmp_path / "wrong", 205) == seen(tmp_path / "right", 205)


@pytest.mark.parametrize("error", [-20, -365, 365])
def test_only_looking_under_a_wrong_clock_leaves_no_trace(tmp_path, error):
    for day in (0, 10, 25):
        practise(tmp_path, day, rounds=2)
    before = seen(tmp_path, 26)
    seen(tmp_path, 26 + error)
    assert seen(tmp_path, 26) == before


def test_a_misdated_run_is_found_behind_later_ones_that_read_nothing(tmp_path):
    with opened(tmp_path, day=2) as store:
        for day in (0, 1 - 365, 2):
            log_run(store, [answer(at=NOON + timedelta(days=day))])
        recent = store.history.progress(DRILL, None).recent
        assert [(each.at - NOON).days for each in recent] == [0, 1, 2]
