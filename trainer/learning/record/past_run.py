"""A run as the log has it, and its result in words."""

import math
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import ENDLESS, FOCUSED, Mode
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.drill import ExamSize, exam_name
from trainer.learning.record.tally import Tally
from trainer.learning.stages import WHILE_DEALING, Stage
from trainer.text.numbers import percent, score_text, seconds

Details = Mapping[str, Any]


class PastRun(NamedTuple):
    """One logged run, without its answers."""

    id: int
    started_at: datetime
    drill: str
    mode: Mode
    variant: str
    totals_shown: bool
    completed: bool
    merit: float | None
    tally: Tally
    details: Details
    """What was stored when it started, such as the house rules or a paper's code."""

    @property
    def length(self) -> int | None:
        """How many questions were planned, if that is known."""
        return self.details.get("length") or (
            int(self.variant) if self.variant.isdecimal() else None
        )

    @property
    def paper(self) -> str:
        return str(self.details.get("paper") or "")

    @property
    def stage(self) -> Stage | None:
        """None unless it was dealt by hand. Its tally then counts clean coups and coups."""
        return next((stage for stage in Stage if stage == self.details.get("stage")), None)

    @property
    def is_earlier_kind(self) -> bool:
        """Whether it is from when the dealer's test was a series of questions."""
        return self.drill == DEALING_DRILL and self.stage is None

    @property
    def passed(self) -> bool | None:
        """None unless a pass mark was set. An audition's verdict is stored once it is finished."""
        if self.stage is Stage.AUDITION:
            return self.completed and self.details.get("passed") is True
        mark = self.details.get("pass_mark")
        return self.tally.reaches(mark, self.length or self.tally.asked) if mark else None

    @property
    def name(self) -> str:
        """Such as `Practice, 30` or `Full test`."""
        return tr("{run}, earlier kind", run=self._name) if self.is_earlier_kind else self._name

    @property
    def _name(self) -> str:
        if self.mode.has_paper:
            size = ExamSize.FULL if self.variant.endswith(ExamSize.FULL) else ExamSize.SHORT
            return exam_name(self.drill, size)
        if self.stage:
            return str(self.stage.label)
        if self.variant == WHILE_DEALING:
            return tr("While dealing by hand")
        if self.variant == FOCUSED:
            return tr("Focused practice")
        if self.variant == ENDLESS:
            return tr("{mode}, endless", mode=self.mode.label)
        if self.variant.isdigit():
            return tr("{mode}, {length}", mode=self.mode.label, length=self.variant)
        return self.mode.label

    @property
    def result(self) -> str:
        """What the run is judged by. A percentage of a part would pass for one of the whole."""
        asked = self.tally.asked
        if not self.completed and self.variant not in (ENDLESS, WHILE_DEALING):
            if self.length is None:
                return tr("{asked:,} answered, unfinished", asked=asked)
            return tr("{asked:,} of {length:,}, unfinished", asked=asked, length=self.length)
        if self.stage:
            return tr("{clean} of {coups} clean", clean=self.tally.right, coups=asked)
        if self.mode.is_race:
            return tr("Score {points}", points=score_text(self.tally.score))
        return percent(self.tally.accuracy, 0)

    @property
    def verdict(self) -> str:
        """The result, and whether it passed if it was finished and had a mark to reach."""
        if not self.completed or self.passed is None:
            return self.result
        if self.passed:
            return tr("{result}, passed", result=self.result)
        return tr("{result}, not passed", result=self.result)

    @property
    def as_best(self) -> str:
        """A sprint's score, an endless run's streak, or else the accuracy and the median time."""
        if self.mode.is_race or self.variant == ENDLESS:
            return str(math.floor(self.merit or 0))
        return f"{percent(self.tally.accuracy, 0)}, {seconds(self.tally.median_ms)}"
