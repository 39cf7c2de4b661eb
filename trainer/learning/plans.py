"""What the learner chose to run."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.questions.drill import Drill, ExamSize

LENGTHS = (10, 30, 100, None)
"""In questions. None is endless."""
DEFAULT_LENGTH = 30
SPRINT_SECONDS = 60

# Variants that are no number of questions.
ENDLESS = "endless"
FOCUSED = "focused"
ADAPTIVE = "adaptive"


class Focus(NamedTuple):
    """What practice dwells on. Facts that these are confused with are mixed in."""

    label: str
    facts: tuple[str, ...] = ()
    wrong_rule: str = ""
    """The id of a wrong rule, to ask what separates it from the true one."""
    review: bool = False
    """Whether this is a review, which ends when its skills have been checked."""


class Plan(NamedTuple):
    """A run to start. Each mode ignores the fields that are not for it."""

    drill: Drill
    mode: Mode = Mode.PRACTICE
    length: int | None = DEFAULT_LENGTH
    """For practice and shoe."""
    exam_size: ExamSize = ExamSize.SHORT
    """For a test."""
    focus: Focus | None = None
    """For practice."""
    show_totals: bool = True
    limit_seconds: float | None = None
    """For each question. Running out is a miss."""
    paper: str = ""
    """For a test: the code of the paper to sit, or else a new paper is made."""
    seed: int | None = None
    """For a test: the seed of a new paper, where the launch gave one."""
    pass_mark: int | None = None
    """For a test, in percent."""
    minutes: int | None = None
    """The time allowed for a whole test."""

    @property
    def totals_shown(self) -> bool:
        is_exam = self.mode in (Mode.TEST, Mode.PLACEMENT)
        return self.show_totals and self.drill.has_totals and not is_exam

    @property
    def is_review(self) -> bool:
        return self.mode is Mode.PRACTICE and self.focus is not None and self.focus.review

    @property
    def name(self) -> str:
        if self.mode is not Mode.TEST:
            return tr("Review") if self.is_review else self.mode.label
        return exam_name(self.drill.id, self.exam_size)

    @property
    def variant(self) -> str:
        """With the drill, the mode and the totals, what makes runs comparable. It is stored."""
        if self.mode is Mode.TEST:
            return self.exam_size.value
        if self.mode is Mode.SPRINT:
            return f"{SPRINT_SECONDS}s"
        if self.mode is Mode.PRACTICE and self.focus:
            return FOCUSED
        if self.mode in (Mode.GUIDED, Mode.PLACEMENT):
            return ADAPTIVE
        return str(self.length or ENDLESS)


def exam_name(drill_id: str, exam_size: ExamSize) -> str:
    if drill_id == "dealers-test":
        return tr("Short audition") if exam_size is ExamSize.SHORT else tr("Full audition")
    return tr("Short test") if exam_size is ExamSize.SHORT else tr("Full test")


def focus_on(drill: Drill, fact_ids: Sequence[str]) -> Focus:
    """Focus on what was clicked in a chart: one fact, or a row of them."""
    ids = tuple(dict.fromkeys(fact_ids))
    facts = [drill.fact_by_id[each] for each in ids]
    if len(facts) == 1:
        return Focus(str(facts[0].name), ids)
    if len({fact.skill for fact in facts}) == 1:
        return Focus(str(facts[0].skill), ids)
    return Focus(tr("{count} facts", count=len(ids)), ids)
