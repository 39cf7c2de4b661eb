from fractions import Fraction

import pytest

from tests.learning.simulation import DRILL, logged, progress_of
from trainer.engine.odds.coverage import share_covered
from trainer.learning.drills.nine_rules import ROWS
from trainer.learning.record.readiness import CellState, cell_states, coverage
from trainer.learning.record.standing import Level, standings

SIX = ROWS[6]
INNER, EDGE = "banker-6-vs-2", "banker-6-vs-7"


def sitting(hours, times=1, **changes):
    return [logged(fact, hours=hours, **changes) for fact in [*DRILL.fact_by_id] * times]


FIRST_DAY = sitting(0, times=4)
READY = [*FIRST_DAY, *sitting(24)]


def standing(answers, hours=24, **settings):
    shown = standings(progress_of(answers, **settings), logged(hours=hours).at)
    return next(each for each in shown if each.skill is SIX)


def test_table_ready_needs_the_core_on_a_second_day_and_names_the_pace():
    first, second = standing(FIRST_DAY, 0), standing(READY)
    assert (first.label, second.label, second.level) == ("Known", "Table-ready", Level.KNOWN)
    assert first.left == "To be table-ready, get the main cases right on a second day."
    assert "from bare cards within 3.0 s." in second.evidence


@pytest.mark.parametrize(
    ("hours", "ready"), [((14.9, 15.1), False), ((0, 13), False), ((13, 22), True)]
)
def test_a_second_day_is_another_date_after_a_night(hours, ready):
    """The first hour is nine in the morning."""
    answers = [*sitting(hours[0], times=4), *sitting(hours[1])]
    assert standing(answers, hours[1]).ready is ready


@pytest.mark.parametrize(
    "flaw", [{"ms": 3001}, {"ms": None}, {"totals_shown": True}, {"peeked": True}], ids=str
)
def test_every_cell_must_be_right_from_bare_cards_and_in_time(flaw):
    answers = [each._replace(**flaw) if each.fact == INNER else each for each in READY]
    assert not standing(answers).ready
    assert "One case is left: Banker 6 against 2." in standing(answers).left


def test_what_is_left_counts_the_cases_that_wait_for_a_second_day_too():
    left = standing([answer for answer in FIRST_DAY if answer.fact != INNER], 0).left
    assert left.endswith("Banker 6 against 2. 5 other cases need a second day.")


def test_the_first_day_must_have_been_at_pace_too():
    assert not standing([*sitting(0, times=4, ms=5000), *sitting(24, times=2)]).ready


def test_a_change_of_pace_changes_the_verdict_on_the_same_answers():
    slow = [answer._replace(ms=4000) for answer in READY]
    assert [standing(slow, target_ms=ms).ready for ms in (3000, 4000, None)] == [False, True, True]
    assert "the pace is waived" in standing(slow, target_ms=None).evidence


def test_the_pace_is_waived_for_a_screen_reader_and_the_verdict_says_so():
    by_ear = standing([answer._replace(ms=None, by_ear=True) for answer in READY])
    assert by_ear.ready
    assert "the pace is waived" in by_ear.evidence


@pytest.mark.parametrize("slip", [{"right": False}, {"ms": 9000}], ids=str)
def test_one_slip_does_not_undo_it_but_is_asked_again_and_a_second_does(slip):
    once = [*READY, logged(EDGE, hours=24, **slip)]
    assert standing(once).ready
    assert [fact.id for fact in progress_of(once).to_prove(once[-1].at)] == [EDGE]
    assert not standing([*once, logged(EDGE, hours=24, **slip)]).ready
    assert not standing([*once, logged(INNER, hours=24, **slip)]).ready


def test_a_slip_cannot_be_the_last_answer_on_the_way_to_it():
    answers = [*FIRST_DAY, logged(INNER, hours=24, ms=9000)]
    assert not standing([*answers, *(a for a in sitting(24) if a.fact != INNER)]).ready


def test_it_fades_as_known_does():
    faded = standing(READY, hours=24 * 90)
    assert (faded.level, faded.ready) == (Level.FADING, False)
    assert coverage(progress_of(READY), logged(hours=24 * 90).at).share == 0


def test_what_can_be_proved_today_ends_and_comes_back_tomorrow():
    progress = progress_of(FIRST_DAY)
    assert progress.to_prove(logged(hours=5).at) == []
    assert len(progress.to_prove(logged(hours=24).at)) == 40


def test_the_share_is_of_known_rules_until_some_coup_is_ready():
    known = coverage(progress_of(FIRST_DAY), logged().at)
    assert known.caption.title == "You know the rules for every coup."
    progress, now = progress_of(a for a in READY if a.fact != INNER), logged(hours=24).at
    ready = coverage(progress, now)
    assert ready.share == share_covered(set(DRILL.fact_by_id) - {INNER}) < Fraction(1)
    assert ready.caption.title == "You are ready for 99 of every 100 coups."
    states = cell_states(progress, now)
    assert (states.pop(INNER), set(states.values())) == (CellState.UNASKED, {CellState.READY})
