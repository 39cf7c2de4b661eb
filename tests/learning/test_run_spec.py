from random import Random

import pytest

from trainer.engine.house import STANDARD_HOUSE
from trainer.learning.answers import Mode
from trainer.learning.questions.drill import ExamSize
from trainer.learning.questions.papers import Paper
from trainer.learning.run_request import Focus, RunRequest
from trainer.learning.run_spec import ExamTerms, RunSettings, build_run

SET = RunSettings(length=100, limit_seconds=5, exam_size=ExamSize.FULL, pass_mark=90, minutes=4)
FOCUS = Focus("", ("player-5",))


@pytest.mark.parametrize(
    ("mode", "length", "totals", "focus", "variant"),
    [
        (Mode.PRACTICE, 100, True, FOCUS, "focused"),
        (Mode.SHOE, 100, True, None, "100"),
        (Mode.SPRINT, None, True, None, "60s"),
        (Mode.TEST, None, False, None, "full"),
        (Mode.GUIDED, None, True, FOCUS, "adaptive"),
        (Mode.PLACEMENT, None, False, None, "adaptive"),
    ],
)
def test_a_run_holds_only_what_its_mode_uses(mode, length, totals, focus, variant):
    spec = build_run(RunRequest(mode=mode, focus=FOCUS), SET)
    assert (spec.length, spec.totals_shown, spec.focus) == (length, totals, focus)
    assert (spec.variant, spec.limit_seconds) == (variant, 5)
    assert spec.exam == (ExamTerms(ExamSize.FULL, "", 90, 4) if mode is Mode.TEST else None)


def test_a_length_that_was_asked_for_outranks_the_usual_one():
    assert build_run(RunRequest(length=10), SET).length == 10


def test_readiness_is_shown_from_bare_cards_until_the_coach_ends_it():
    spec = build_run(RunRequest(focus=Focus("", readiness=True)), SET)
    assert (spec.totals_shown, spec.length) == (False, None)


def test_a_paper_code_brings_its_own_size():
    code = Paper.new(Random(0), STANDARD_HOUSE, ExamSize.SHORT).code
    assert build_run(RunRequest(mode=Mode.TEST, paper=code), SET).variant == "short"
