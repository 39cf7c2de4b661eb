"""The questions in a lesson: made by a drill, or written out."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from random import Random
from typing import Annotated

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.learning.drills import load_drill
from trainer.learning.lessons.placeholders import Prose
from trainer.learning.questions.drill import Drill, QuestionSource
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round, WrittenScene
from trainer.text.caption import Caption

NamedDrill = Annotated[Drill, str, load_drill]

MOST_WRONG_OPTIONS = 3


def facts_matching(drill: Drill, patterns: tuple[str, ...]) -> tuple[str, ...]:
    """The drill's facts that match any pattern, such as `banker-3-*`. Each must match some."""
    found: list[str] = []
    for pattern in patterns:
        matches = [fact for fact in drill.fact_by_id if fnmatchcase(fact, pattern)]
        if not matches:
            some = ", ".join(list(drill.fact_by_id)[:12])
            raise InputError(
                tr(
                    "No fact matches {pattern!r}. The drill's facts begin: {some}.",
                    pattern=pattern,
                    some=some,
                )
            )
        found += matches
    return tuple(dict.fromkeys(found))


@dataclass(frozen=True, kw_only=True)
class DrillCheck:
    """A fresh question each time, about one of these facts."""

    ask: NamedDrill
    facts: tuple[str, ...] = ("*",)
    whole_round: bool = False
    """Whether to ask everything that the drill would about the coup, not just the fact."""

    def __post_init__(self) -> None:
        facts_matching(self.ask, self.facts)

    def round(self, rng: Random) -> Round:
        fact = rng.choice(facts_matching(self.ask, self.facts))
        questions = self.ask.build(fact, QuestionSource(rng))
        if self.whole_round:
            return questions
        return (next(question for question in questions if question.fact == fact),)


@dataclass(frozen=True, kw_only=True)
class WrittenCheck:
    """A question written out in the lesson's file, with its answers shuffled."""

    question: Prose
    right: Prose
    wrong: tuple[Prose, ...]
    why: Prose

    def __post_init__(self) -> None:
        options = (self.right, *self.wrong)
        if len(self.wrong) > MOST_WRONG_OPTIONS:
            raise InputError(tr("Give from one to three wrong answers."))
        if len(set(options)) < len(options):
            raise InputError(tr("Two of the answers are the same."))

    def round(self, rng: Random) -> Round:
        answers = rng.sample(list(enumerate((self.right, *self.wrong))), 1 + len(self.wrong))
        # Letters, since a digit on the key would be mistaken for a numeric answer.
        options = (
            Option(str(n), text, key) for (n, text), key in zip(answers, "ABCD", strict=False)
        )
        question = Question(
            fact="",
            scene=WrittenScene(),
            prompt=self.question,
            form=Choice(tuple(options)),
            expected="0",
            reason=Caption(self.why),
        )
        return (question,)


Check = DrillCheck | WrittenCheck
