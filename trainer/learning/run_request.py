"""What was asked for, when a run is started. `run_spec.build_run` adds the learner's settings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.drills import DEALING_DRILL, DEFAULT_DRILL
from trainer.learning.stages import Stage

if TYPE_CHECKING:
    from trainer.learning.questions.drill import Drill

SHORT_RUN = 10
"""The questions in a run that has one narrow purpose."""


class Focus(NamedTuple):
    """What practice dwells on. Facts that these are confused with are mixed in."""

    label: str
    facts: tuple[str, ...] = ()
    wrong_rule: str = ""
    """The id of a wrong rule, to ask what separates it from the true one."""
    review: bool = False
    """Whether this is a review, which ends when its skills have been checked."""
    readiness: bool = False
    """Whether this proves cases from bare cards at the pace, and ends when enough are proved."""

    @property
    def ends_itself(self) -> bool:
        """Whether the coach decides when the run is over, and not a length."""
        return self.review or self.readiness or bool(self.wrong_rule)


class RunRequest(NamedTuple):
    """A run as a button, a plan or the command line asks for it. It holds no setting."""

    drill_id: str = DEFAULT_DRILL
    mode: Mode = Mode.PRACTICE
    focus: Focus | None = None
    length: int | None = None
    """So many questions, in place of the learner's usual number."""
    paper: str = ""
    """The code of the test paper to sit, in place of a new one."""


def focus_on(drill: "Drill", fact_ids: Sequence[str]) -> Focus:
    """Focus on what was clicked in a chart: one fact, or a row of them."""
    ids = tuple(dict.fromkeys(fact_ids))
    facts = [drill.fact_by_id[each] for each in ids]
    if len(facts) == 1:
        return Focus(str(facts[0].name), ids)
    if len({fact.skill for fact in facts}) == 1:
        return Focus(str(facts[0].skill), ids)
    return Focus(tr("{count} facts", count=len(ids)), ids)


def practice_of(drill: "Drill", fact_ids: Sequence[str]) -> RunRequest:
    return RunRequest(drill.id, focus=focus_on(drill, fact_ids))


def dealing_at(stage: Stage) -> RunRequest:
    if stage is Stage.AUDITION:
        return RunRequest(DEALING_DRILL, Mode.TEST)
    return RunRequest(DEALING_DRILL, focus=Focus(str(stage.label), (stage.value,)))
