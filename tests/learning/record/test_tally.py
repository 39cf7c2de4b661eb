from statistics import median

import pytest

from tests.learning.simulation import logged
from trainer.learning.answers import Mode, median_ms
from trainer.learning.record.tally import Tally, best_streak, merit, tally

RIGHT, WRONG = logged(), logged(right=False)


def test_a_tally_counts_and_leaves_dropped_times_out():
    answers = [logged(ms=None), logged(ms=500), WRONG, logged(ms=4000)]
    assert tally(answers) == Tally(asked=4, right=3, median_ms=1000)
    assert (best_streak(answers), tally(answers).score) == (2, 1)


def test_an_empty_run_has_no_time_or_streak():
    assert (tally([]).median_ms, best_streak([])) == (None, 0)


def test_accuracy_outranks_time():
    runs = [[RIGHT] * 9 + [WRONG], [logged(ms=None)] * 2, [logged(ms=9000)] * 2, [RIGHT] * 2]
    merits = [merit(Mode.PRACTICE, "10", answers, completed=True) for answers in runs]
    assert merits == sorted(set(merits))


def test_a_sprint_goes_by_score_and_an_endless_run_by_streak():
    long, clean = [RIGHT] * 9 + [WRONG], [RIGHT] * 6
    for mode, variant, completed in ((Mode.SPRINT, "60s", True), (Mode.SHOE, "endless", False)):
        better, worse = (merit(mode, variant, each, completed=completed) for each in (long, clean))
        assert better > worse


def test_a_focused_or_unfinished_run_sets_no_best():
    assert merit(Mode.PRACTICE, "focused", [RIGHT], completed=True) is None
    assert merit(Mode.TEST, "short", [RIGHT], completed=False) is None


@pytest.mark.parametrize(
    ("mode", "variant", "answers"),
    [
        (Mode.SPRINT, "60s", [WRONG] * 4),
        (Mode.SPRINT, "60s", [logged(peeked=True)] * 9),
        (Mode.TEST, "short", [RIGHT] * 8 + [WRONG] * 17),
        (Mode.PRACTICE, "10", [logged(peeked=True)] * 10),
        (Mode.PRACTICE, "endless", [RIGHT]),
        (Mode.GUIDED, "adaptive", [RIGHT] * 20),
    ],
)
def test_a_poor_helped_or_adaptive_run_sets_no_best(mode, variant, answers):
    assert merit(mode, variant, answers, completed=True) is None


def test_a_few_timed_answers_do_not_give_a_run_its_time():
    assert tally([logged(ms=None)] * 9 + [logged(ms=210)]).median_ms is None


def test_a_pass_mark_is_reached_exactly_and_never_by_rounding():
    assert (Tally(9, 9, None).reaches(90, 10), Tally(69, 62, None).reaches(90, 69)) == (True, False)


@pytest.mark.parametrize("times", [[700], [900, 300], [5, 1, 3], [1, 2, 3, 9], [4, 1, 2, 1]])
def test_the_median_is_the_standard_one_to_the_millisecond(times):
    assert median_ms(times) == round(median(times))
