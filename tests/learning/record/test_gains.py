from tests.learning.record.test_readiness import FIRST_DAY, READY
from tests.learning.simulation import DRILL, START, Student, expert, logged, missing, progress_of
from trainer.learning.answers import Mode
from trainer.learning.drills.nine_rules import ROWS
from trainer.learning.record.gains import gains, overall
from trainer.learning.record.progress import Progress


def after(student, learner, **run):
    before = student.progress
    student.take(learner, **run)
    return gains(before, student.progress, student.clock.now())


def test_a_level_that_was_reached_leads():
    gained = after(Student(), missing(), mode=Mode.PLACEMENT)
    assert (gained.headline, gained.losses) == ("You showed that you know 9 rules.", "")
    assert gained.risen == set(DRILL.skills)


def test_a_run_of_misses_claims_no_gain():
    gained = after(Student(), missing(*DRILL.fact_by_id), mode=Mode.SHOE, length=10)
    assert (gained.headline, gained.risen) == ("", set())


def test_a_level_that_drops_is_told_with_what_is_left():
    before = fallen = expert().progress
    for _ in range(2):
        fallen = fallen.after(logged("banker-6-vs-8", right=False, hours=1))
    said = "“Banker 6” no longer counts as known. One case is left: Banker 6 against 8."
    assert gains(before, fallen, START).losses == said
    assert overall(fallen, START, 8).caption.reason == said


def test_a_rule_that_an_earlier_version_called_known_says_what_is_left():
    facts = DRILL.fact_ids([ROWS[6]])
    with_totals = progress_of(logged(fact, totals_shown=True) for fact in facts * 2)
    assert "no longer" not in overall(with_totals, START, 8).caption.reason
    told = overall(with_totals, START, 8, known_before=["banker-6"]).caption.reason
    assert "main cases are right from bare cards. “Banker 6” no longer counts as known." in told


def test_a_new_learner_is_given_no_figure_of_nought_in_words():
    assert "0" not in str(overall(Progress(DRILL), START, 8).caption)


def test_rules_that_become_table_ready_name_the_pace():
    gained = gains(progress_of(FIRST_DAY), progress_of(READY), logged(hours=24).at)
    assert gained.headline == "You made 9 rules table-ready."
    assert gained.verdict == "Table-ready means every case right from bare cards within 3.0 s."


def test_the_known_share_stays_when_the_first_coups_become_ready():
    naturals = [*FIRST_DAY, *[logged("natural", hours=24)] * 2]
    shown = overall(progress_of(naturals), logged(hours=24).at, 8)
    assert 0 < shown.ready < shown.known == 1
