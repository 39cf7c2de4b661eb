"""The whole description of a run, and the one function that builds it."""

from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import ADAPTIVE, ENDLESS, FOCUSED, Mode
from trainer.learning.drills import load_drill
from trainer.learning.questions.drill import Drill, ExamSize, exam_name
from trainer.learning.run_request import Focus, RunRequest

SPRINT_SECONDS = 60


class RunSettings(NamedTuple):
    """What the learner brings to every run, with the defaults."""

    length: int | None = 30
    """In questions. None is endless."""
    show_totals: bool = True
    limit_seconds: int | None = None
    exam_size: ExamSize = ExamSize.SHORT
    pass_mark: int | None = None
    minutes: int | None = None
    knows_basics: bool = False
    """Whether the lessons on hands and totals are done, so that teaching need not repeat them."""


class ExamTerms(NamedTuple):
    """The terms on which a test is sat."""

    size: ExamSize
    paper: str
    """The code of the paper to sit. Without one, a new paper is made."""
    pass_mark: int | None
    """In percent."""
    minutes: int | None
    """The time allowed for the whole test."""


class RunSpec(NamedTuple):
    """A run, fully decided. What its mode has no use for is None."""

    request: RunRequest
    """Ask for this again to get another run of the same kind."""
    drill: Drill
    focus: Focus | None
    length: int | None
    """The questions planned. None where the run is endless, or its mode decides when it ends."""
    totals_shown: bool
    limit_seconds: int | None
    """For each question. Running out is a miss."""
    exam: ExamTerms | None
    variant: str
    """With the drill, the mode and the totals, what makes runs comparable. It is stored."""
    knows_basics: bool

    @property
    def mode(self) -> Mode:
        return self.request.mode

    @property
    def is_review(self) -> bool:
        return self.focus is not None and self.focus.review

    @property
    def is_readiness(self) -> bool:
        return self.focus is not None and self.focus.readiness

    @property
    def repeats(self) -> bool:
        """Whether another run of the same kind makes sense. The coach's own runs move on."""
        return not (self.mode.is_adaptive or (self.focus and self.focus.ends_itself))

    @property
    def name(self) -> str:
        if self.exam:
            return exam_name(self.drill.id, self.exam.size)
        if self.is_readiness:
            return tr("At table pace")
        return tr("Review") if self.is_review else self.mode.label


def build_run(request: RunRequest, settings: RunSettings) -> RunSpec:
    """Every run is described here, so that each way into one gives the same run."""
    drill, mode = load_drill(request.drill_id), request.mode
    focus = request.focus if mode.takes_focus else None
    length = exam = None
    if mode.has_paper:
        size = _size_of(request.paper) if request.paper else settings.exam_size
        exam = ExamTerms(size, request.paper, settings.pass_mark, settings.minutes)
        variant = size.value
    elif mode.is_race:
        variant = f"{SPRINT_SECONDS}s"
    elif mode.is_adaptive:
        variant = ADAPTIVE
    else:
        length = None if focus and focus.ends_itself else request.length or settings.length
        variant = FOCUSED if focus else str(length or ENDLESS)
    from_bare_cards = mode.is_exam or (focus is not None and focus.readiness)
    return RunSpec(
        request=request,
        drill=drill,
        focus=focus,
        length=length,
        totals_shown=settings.show_totals and drill.has_totals and not from_bare_cards,
        limit_seconds=settings.limit_seconds,
        exam=exam,
        variant=variant,
        knows_basics=settings.knows_basics,
    )


def _size_of(code: str) -> ExamSize:
    # Imported here, as its codes need every bet, which other runs can launch without.
    from trainer.learning.questions.papers import Paper

    return Paper.read(code).exam_size
