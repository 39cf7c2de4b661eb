"""What a run asks of its policy, and the replies that it hands back."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import Answer, Mode
from trainer.learning.questions.forms import Series
from trainer.learning.questions.question import Question, RunStep
from trainer.text.caption import Caption, correction

_LONGEST_QUOTED_SERIES = 6
ALWAYS_AWAY_SECONDS = 60


class Reply(NamedTuple):
    """A question with what the learner answered, which is empty if the time ran out."""

    question: Question
    given: str
    ms: int | None
    peeked: bool
    totals_shown: bool
    by_ear: bool = False

    @property
    def right(self) -> bool:
        return self.given == self.question.expected

    @property
    def correction(self) -> str:
        """For a miss: what was answered, and then what is right."""
        form, expected = self.question.form, self.question.expected
        if self.given and isinstance(form, Series) and form.length > _LONGEST_QUOTED_SERIES:
            wrong = sum(map(str.__ne__, self.given, expected))
            return tr("You got {count} of the {length} wrong.", count=wrong, length=form.length)
        return correction(self.given and form.label(self.given), form.label(expected))

    def as_answer(self, drill_id: str, mode: Mode, at: datetime) -> Answer:
        """Its record in the log."""
        question = self.question
        return Answer(
            at=at,
            drill=drill_id,
            mode=mode,
            fact=question.fact,
            given=self.given,
            expected=question.expected,
            right=self.right,
            ms=self.ms,
            totals_shown=self.totals_shown,
            peeked=self.peeked,
            cards=question.cards,
            data=question.data,
            by_ear=self.by_ear,
        )


class Policy(ABC):
    """Tells a `Run` what to ask, when to wait and when to end."""

    gives_feedback = True
    seconds_allowed: float | None = None
    """For the whole run."""
    is_race = False
    """A race is timed from its first answer to its planned end, and pauses when it is left."""

    @property
    @abstractmethod
    def introduction(self) -> Caption: ...

    @property
    @abstractmethod
    def is_complete(self) -> bool:
        """Whether to end once the present round is answered."""

    @abstractmethod
    def next_step(self) -> RunStep | None:
        """None completes the run."""

    @abstractmethod
    def shows_totals(self, question: Question) -> bool: ...

    @abstractmethod
    def record(self, reply: Reply) -> None: ...

    @property
    def share_done(self) -> float | None:
        return None

    def time_limit(self, question: Question) -> float | None:
        """The seconds after which a question counts as missed."""
        return None

    def longest_time(self, question: Question) -> float:
        """An answer slower than this means that the learner was away, so it is not timed."""
        return ALWAYS_AWAY_SECONDS

    def waits_after(self, reply: Reply) -> bool:
        return not (reply.right or self.is_race)

    def remark(self, question: Question) -> str:
        """Something to tell the learner as this question opens."""
        return ""

    def sync(self) -> None:  # noqa: B027
        """Wait until what has been recorded is on the disk."""

    def finish(self, *, completed: bool) -> None:  # noqa: B027
        """The run is over."""
