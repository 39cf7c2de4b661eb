"""What differs between a drill's modes: one policy for each."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from datetime import datetime
from enum import Flag, auto
from typing import Any, Protocol, cast

from trainer.controllers.policy import ALWAYS_AWAY_SECONDS, Policy, Reply
from trainer.i18n import Message, tr, tr_plural
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import Clock
from trainer.learning.coach.adding import needs_totals
from trainer.learning.coach.coach import Coach
from trainer.learning.coach.fact_picker import FactPicker
from trainer.learning.coach.guided import GuidedCoach
from trainer.learning.coach.placement import PlacementCoach
from trainer.learning.coach.practice import PracticeCoach, WrongRuleCoach
from trainer.learning.coach.upkeep import ReadinessCoach, ReviewCoach
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.question import Question, Round, RunStep
from trainer.learning.record.progress import Progress
from trainer.learning.record.tally import MISS_COST, Tally
from trainer.learning.run_spec import SPRINT_SECONDS, ExamTerms, RunSpec
from trainer.text.caption import Caption, joined

_AWAY_SECONDS = 30


class Control(Flag):
    """Something that the learner may change or ask for during a run."""

    LENGTH = auto()
    TOTALS = auto()
    FOCUS = auto()
    PEEK = auto()


class AnswerLog(Protocol):
    """Where one run stores its answers."""

    def begin(self, at: datetime) -> None: ...
    def append(self, answer: Answer) -> None: ...
    def sync(self) -> None: ...
    def finish(self, *, completed: bool, outcome: dict[str, Any] | None = None) -> None: ...


OpenLog = Callable[[RunSpec, dict[str, Any]], AnswerLog]
"""Takes the run, and the details that are stored with the run."""


class DrillPolicy(Policy):
    """A mode of a drill. Each answer goes into the learner's progress, and the log if any."""

    about: Message
    controls = Control.LENGTH | Control.TOTALS
    fades_totals = False
    """Whether the coach takes the totals away, and brings them back after misses."""

    def __init__(
        self,
        spec: RunSpec,
        progress: Progress,
        source: QuestionSource,
        clock: Clock,
        open_log: OpenLog | None,
    ) -> None:
        self.spec, self.progress, self._clock = spec, progress, clock
        self.answers: list[Answer] = []
        self.details: dict[str, Any] = {}
        self.length = spec.length
        """The questions planned. The last round may add to them."""
        self._steps = self._make_steps(source)
        self._log = (
            open_log(self.spec, {"length": self.length, **self.details}) if open_log else None
        )

    @abstractmethod
    def _make_steps(self, source: QuestionSource) -> Iterator[RunStep]: ...

    @property
    def introduction(self) -> Caption:
        return Caption(self.spec.name, str(self.about))

    @property
    def is_complete(self) -> bool:
        return self.length is not None and len(self.answers) >= self.length

    @property
    def share_done(self) -> float | None:
        return min(len(self.answers) / self.length, 1) if self.length else None

    def status(self, counted: Tally) -> str:
        """How the run is going, as far as the learner may know that."""
        return tr("{right} of {asked} right", right=counted.right, asked=counted.asked)

    def next_step(self) -> RunStep | None:
        return next(self._steps, None)

    def shows_totals(self, question: Question) -> bool:
        return self.spec.totals_shown and (not self.fades_totals or needs_totals(self.progress))

    def remark(self, question: Question) -> str:
        shown = self.shows_totals(question)
        if not (self.fades_totals and self.answers) or shown == self.answers[-1].totals_shown:
            return ""
        if shown:
            return tr("The totals are back for a few questions, so you can think about the rule.")
        return tr("The totals are now hidden, as they are at a table. Add up the cards yourself.")

    def waits_after(self, reply: Reply) -> bool:
        return super().waits_after(reply) or (self.spec.drill.always_explains and not self.is_race)

    def time_limit(self, question: Question) -> float | None:
        limit = self.spec.limit_seconds
        return limit and limit * self._pace(question)

    def longest_time(self, question: Question) -> float:
        return min(_AWAY_SECONDS * self._pace(question), ALWAYS_AWAY_SECONDS)

    def record(self, reply: Reply) -> None:
        answer = reply.as_answer(self.spec.drill.id, self.spec.mode, self._clock.now())
        self.answers.append(answer)
        self.progress = self.progress.after(answer)
        if self._log is not None:
            self._log.append(answer)

    def sync(self) -> None:
        if self._log is not None:
            self._log.sync()

    def finish(self, *, completed: bool) -> None:
        if self._log is not None:
            self._log.finish(completed=completed)

    def _pace(self, question: Question) -> float:
        return self.spec.drill.fact_by_id[question.fact].pace


class Coached(DrillPolicy):
    """A mode whose steps the coach chooses, one at a time, from the latest progress."""

    coach: type[Coach]
    controls = Control.TOTALS | Control.PEEK
    fades_totals = True

    def _make_steps(self, source: QuestionSource) -> Iterator[RunStep]:
        def picker() -> FactPicker:
            return FactPicker(source, self.progress, self._clock.now())

        self._coach = self.coach(self.spec, picker())
        return iter(lambda: self._coach.next_step(picker()), None)

    @property
    def share_done(self) -> float | None:
        return super().share_done if self.length else self._coach.share_done(self.progress)


class Practice(Coached):
    about = Message("Questions that you get wrong are explained, and asked again soon.")
    coach = PracticeCoach
    controls = Coached.controls | Control.LENGTH | Control.FOCUS

    @property
    def introduction(self) -> Caption:
        if not (focus := self.spec.focus):
            return super().introduction
        about = tr(
            "A new run has started. It practises “{focus}”, with some similar questions.",
            focus=focus.label,
        )
        return Caption(self.spec.name, about)


class Review(Coached):
    about = Message("A few questions keep what you have learnt from fading.")
    coach = ReviewCoach
    controls = Coached.controls | Control.FOCUS


class Readiness(Coached):
    about = Message("Answer from bare cards, as you would at a table. Nothing cuts you off.")
    coach = ReadinessCoach
    controls = Control.PEEK


class WrongRuleRepair(Coached):
    about = Message("These questions tell the true rule from the one that you have been using.")
    coach = WrongRuleCoach


class Guided(Coached):
    about = Message("You learn one rule at a time, and then mix it with the rules before.")
    coach = GuidedCoach


class Placement(Coached):
    about = Message(
        "These questions find out which rules you know already. "
        "Hand totals are hidden, and you get your results at the end."
    )
    coach = PlacementCoach
    controls = Control(0)
    gives_feedback = False

    def status(self, counted: Tally) -> str:
        return tr("{count} answered", count=counted.asked)


class RealShoe(DrillPolicy):
    about = Message("The questions come as they would at a table. A miss is explained.")

    def _make_steps(self, source: QuestionSource) -> Iterator[Round]:
        return self.spec.drill.as_they_come(self.progress.at_level(source))


class Sprint(DrillPolicy):
    about = Message(
        "Your first answer starts the clock. A right answer scores 1, and a miss costs {cost}.",
        cost=MISS_COST,
    )
    controls = Control.TOTALS
    seconds_allowed = SPRINT_SECONDS
    is_race = True

    def remark(self, question: Question) -> str:
        return "" if self.answers[-1].right else tr("Your misses are explained at the end.")

    def _make_steps(self, source: QuestionSource) -> Iterator[Round]:
        return self.spec.drill.by_weight(source)


class Exam(DrillPolicy):
    """A fixed test. Its paper's code gives the same questions to anyone who types it in."""

    controls = Control(0)
    gives_feedback = False

    @property
    def _terms(self) -> ExamTerms:
        return cast(ExamTerms, self.spec.exam)

    @property
    def introduction(self) -> Caption:
        terms = self._terms
        said = [
            tr("There are {count} questions, and each answer is timed.", count=self.length),
            tr("You see no results until the end. Leaving this page ends the test."),
        ]
        if code := self.details.get("paper"):
            said.append(tr("This test's code is {code}.", code=code))
        if terms.pass_mark:
            said.append(tr("The pass mark is {mark}%.", mark=terms.pass_mark))
        if terms.minutes:
            said.append(
                tr_plural("You have {count} minute.", "You have {count} minutes.", terms.minutes)
            )
        return Caption(self.spec.name, joined(*said))

    def _make_steps(self, source: QuestionSource) -> Iterator[Round]:
        # Imported here, as its codes need every bet, which the other modes can launch without.
        from trainer.learning.questions.papers import Paper, house_code

        terms = self._terms
        if terms.paper:
            paper = Paper.read(terms.paper)
        else:
            paper = Paper.new(source.rng, source.rules, terms.size)
        top = () if terms.paper else source.top
        rounds = self.spec.drill.exam(terms.size, paper.source()._replace(top=top))
        self.length = sum(map(len, rounds))
        self.seconds_allowed = terms.minutes and terms.minutes * 60
        self.details = {
            # Cards that were put on top of the shoe are not in the code.
            "paper": None if top else paper.code,
            "house": house_code(paper.house),
            "pass_mark": terms.pass_mark,
            "minutes": terms.minutes,
        }
        return iter(rounds)

    def status(self, counted: Tally) -> str:
        return tr("{count} of {length} answered", count=counted.asked, length=self.length)


_POLICIES: dict[Mode, type[DrillPolicy]] = {
    Mode.GUIDED: Guided,
    Mode.PLACEMENT: Placement,
    Mode.PRACTICE: Practice,
    Mode.SHOE: RealShoe,
    Mode.SPRINT: Sprint,
    Mode.TEST: Exam,
}


def policy_for(spec: RunSpec) -> type[DrillPolicy]:
    if spec.is_readiness:
        return Readiness
    if spec.focus and spec.focus.wrong_rule:
        return WrongRuleRepair
    return Review if spec.is_review else _POLICIES[spec.mode]
