"""A run as the log has it, and its result in words."""

import math
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import ENDLESS, FOCUSED, Mode
from trainer.learning.questions.drill import ExamSize, exam_name
from trainer.learning.record.tally import Tally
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
    def passed(self) -> bool | None:
        """None unless a pass mark was set."""
        mark = self.details.get("pass_mark")
        return self.tally.reaches(mark, self.length or self.tally.asked) if mark else None

    @property
    def name(self) -> str:
        """Such as `Practice, 30` or `Full test`."""
        if self.mode.has_paper:
            size = ExamSize.FULL if self.variant == ExamSize.FULL else ExamSize.SHORT
            return exam_name(self.drill, size)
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
        if not self.completed and self.variant != ENDLESS:
            if self.length is None:
                return tr("{asked:,} answered, unfinished", asked=asked)
            return tr("{asked:,} of {length:,}, unfinished", asked=asked, length=self.length)
        if self.mode.is_race:
            return tr("Score {points}", points=score_text(self.tally.score))
        return percent(self.tally.accuracy, 0)

    @property
    def as_best(self) -> str:
        """A sprint's score, an endless run's streak, or else the accuracy and the median time."""
        if self.mode.is_race or self.variant == ENDLESS:
            return str(math.floor(self.merit or 0))
        return f"{percent(self.tally.accuracy, 0)}, {seconds(self.tally.median_ms)}"
