"""Which wrong rule, if any, explains a learner's misses."""

from dataclasses import dataclass

from trainer.engine.wording import say
from trainer.learning.answers import Answer
from trainer.learning.drill import WrongRule
from trainer.learning.plans import Focus
from trainer.learning.progress import Progress


@dataclass(frozen=True, slots=True)
class Diagnosis:
    rule: WrongRule
    evidence: tuple[Answer, ...]
    """The misses that the rule explains, oldest first."""
    misses: int
    """How many misses there have been from the first of those on."""

    @property
    def sentence(self) -> str:
        return say(self.rule.finding, count=len(self.evidence), misses=self.misses)

    @property
    def focus(self) -> Focus:
        return Focus(say("Unlearn a wrong rule"), wrong_rule=self.rule.id)


def diagnose(progress: Progress) -> Diagnosis | None:
    return None
