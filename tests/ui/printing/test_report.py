from collections import defaultdict
from random import Random

import pytest
from PySide6.QtCore import QTimer

from tests.sittings import deal, log_earlier_audition, paper_for
from tests.storage.samples import answer, log_run
from tests.ui.driving import choose_file
from tests.ui.histories import play
from trainer.engine.bets import SIDE_BETS
from trainer.engine.house import HouseRules
from trainer.learning.answers import Mode
from trainer.learning.dealing.sittings import audition
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import ExamSize
from trainer.learning.questions.papers import Paper
from trainer.storage.history import Scope
from trainer.text.names import shown_name
from trainer.ui.kit import progress_dialog
from trainer.ui.printing.pdf import Pages
from trainer.ui.printing.report import write_report


@pytest.fixture
def app(launch):
    return launch("scores")


@pytest.fixture
def report(app, tmp_path, monkeypatch):
    """Write a run's report. Return the texts of each page, and the file's bytes."""
    written, put = defaultdict(list), Pages.put

    def record(pages, text, *more, **options):
        written[pages.number].append(text)
        height = put(pages, text, *more, **options)
        assert height > 0, text  # Or the next line would be written over it.
        return height

    def write(run):
        write_report(tmp_path / "report.pdf", app.services, run)
        return list(written.values()), (tmp_path / "report.pdf").read_bytes()

    monkeypatch.setattr(Pages, "put", record)
    return write


def after(texts, name):
    return texts[texts.index(name) + 1]


def test_page_one_has_all_that_a_teacher_signs_and_misses_follow_with_pictures(app, report):
    app.store.learners.rename("Mei")
    run = log_earlier_audition(app.store, misses=(1, 4), pass_mark=80, minutes=10)
    (first, second), pdf = report(run)
    assert after(first, "Learner") == "Mei"
    assert after(first, "Test") == "Short audition, earlier kind"
    assert after(first, "Paper code") == run.details["paper"]
    assert after(first, "House rules").startswith("8 decks. Mark 5% commission.")
    assert (after(first, "Pass mark"), after(first, "Time allowed")) == ("80%", "10 minutes")
    assert after(first, "Dropped times") == "None"
    assert {"The pass mark was reached.", "Teacher's signature"} <= set(first)
    assert {str(fact.skill) for fact in load_drill("dealers-test").former_facts()} <= set(first)
    assert sum("but the answer is" in text for text in second) == 2
    assert pdf.count(b"/DCTDecode") == 2


def test_the_fullest_first_page_still_has_its_lines_to_sign(app, report):
    house = HouseRules(side_bets=frozenset(bet.id for bet in SIDE_BETS))
    app.store.learners.rename("W" * 40)
    paper = Paper.new(Random(1), house, ExamSize.FULL).code
    plan = {"mode": Mode.TEST, "paper": paper, "pass_mark": 80, "minutes": 10}
    [page], _ = report(play(app.store, "take-and-pay", stop_after=3, **plan))
    assert "Lucky 6" in after(page, "House rules")
    assert "Teacher's signature" in page


def test_an_auditions_report_has_its_terms_its_faults_and_lines_for_the_instructor(app, report):
    app.store.learners.rename("Mei")
    deal(app.store, stop_after=1)
    run = deal(app.store, overpays=range(20), aids=["second-cue"])
    (first, *rest), _ = report(run)
    assert (after(first, "Learner"), after(first, "Paper code")) == ("Mei", paper_for().code)
    assert after(first, "Attempt") == "Number 2 on this code"
    assert after(first, "Pass rule").startswith("To pass, leave no fault uncaught, and deal 90%")
    assert after(first, "Aids") == "Numbers on the chips"
    faults = 20 - run.tally.right
    assert f"You overpaid {faults} bets, by {5 * faults} in all." in after(first, "Not passed.")
    assert {"Voice", "Hands: cards", "Hands: chips", "Coups an hour, 3 seats"} <= set(first)
    assert sum(page.count("Fault, not caught") for page in rest) == faults


def test_the_fullest_clean_audition_is_one_page(app, report):
    house = HouseRules(side_bets=frozenset(bet.id for bet in SIDE_BETS))
    app.store.learners.rename("W" * 60)
    paper = paper_for(house, surprises=True, pace=30)
    [page], _ = report(deal(app.store, audition(paper), aids=["second-cue", "screen-reader"]))
    assert {"Passed.", "Teacher's signature"} <= set(page)


def test_a_flawless_test_is_one_page(app, report):
    pages, _ = report(play(app.store, mode=Mode.TEST))
    assert len(pages) == 1
    assert "100%" in pages[0]
    assert set(after(pages[0], "Learner")) == {"_"}  # A learner with no name writes it in.


def test_an_unfinished_test_has_no_percentage_and_does_not_pass(app, report):
    run = play(app.store, mode=Mode.TEST, stop_after=3, pass_mark=50)
    [page], _ = report(run)
    assert "100%" not in page
    assert f"The test was not finished: 3 of its {run.length} questions were answered." in page
    assert "The pass mark was not reached." in page


def test_a_released_test_says_what_was_not_recorded(app, report):
    log_run(app.store, [answer(mode=Mode.TEST, ms=None), answer(mode=Mode.TEST, right=False)])
    (first, second), _ = report(app.store.history.runs(Scope(), 1)[0])
    assert after(first, "House rules") == "Not recorded"
    assert after(first, "Dropped times").startswith("1 answer has no time")
    assert "You said “Draw”, but the answer is “Stand”." in second


@pytest.mark.parametrize("name", ["ليلى حسن", "<b>Al & {Bo}"])
def test_a_name_is_set_apart_so_that_it_cannot_turn_the_date_round(app, report, name):
    app.store.learners.switch(name)
    [page], _ = report(play(app.store, mode=Mode.TEST, stop_after=1))
    assert [text for text in page if name in text] == [shown_name(name)] * 2


def test_any_past_test_is_saved_from_scores(app, tmp_path):
    play(app.store, mode=Mode.TEST, days_ago=9)
    play(app.store, length=10)
    app.press("Ctrl+7", "V", "P")
    assert app.window is app.main_window
    app.press("Down", "P")
    choose_file(app, tmp_path / "old.pdf")
    assert (tmp_path / "old.pdf").read_bytes().startswith(b"%PDF")


def test_a_report_is_saved_at_the_end_of_a_test(launch, tmp_path):
    app = launch("drill", mode=Mode.TEST)
    run = app.page.screen_shown.run
    app.press(*"D" * run.policy.length, "P")
    choose_file(app, tmp_path / "new.pdf")
    misses = sum(not each.right for each in run.answers)
    assert (tmp_path / "new.pdf").read_bytes().count(b"/DCTDecode") == misses > 0


def test_a_long_report_shows_its_progress_and_can_be_stopped(app, tmp_path, monkeypatch):
    def stop_half_way(bar, share):
        shown.append(share)
        if share >= 0.5:
            QTimer.singleShot(0, bar.window().reject)

    shown = []
    monkeypatch.setattr(progress_dialog, "QUICK_SECONDS", 0)
    monkeypatch.setattr(progress_dialog.ProgressBar, "show_share", stop_half_way)
    play(app.store, mode=Mode.TEST, misses=range(4))
    app.press("Ctrl+7", "V", "P")
    choose_file(app, tmp_path / "stopped.pdf")
    assert shown == [0, 0.25, 0.5]
    assert not (tmp_path / "stopped.pdf").exists()
