"""Dealing by hand, as the catalogue, the paths and the log know it. It asks no questions."""

from types import ModuleType

from trainer.i18n import Message
from trainer.learning.answers import Mode
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.drill import Drill, Fact, Group, Skill
from trainer.learning.stages import Stage

_CLEAN_COUPS = 6
"""So many make a stage known."""
_BY_LUCK = 1 / 8
"""At this chance, a coup that is not clean takes back two clean ones."""


def _fact(stage: Stage, skill: Stage, pace: float) -> Fact:
    known_by = Skill(skill.value, skill.label, luck=_BY_LUCK**_CLEAN_COUPS)
    return Fact(stage.value, stage.label, known_by, guess=_BY_LUCK, pace=pace)


def _earlier_audition() -> ModuleType:
    """It needs the money drills, which are slow to import, and only an old log needs it."""
    from trainer.learning.drills import earlier_audition

    return earlier_audition


DRILL = Drill(
    id=DEALING_DRILL,
    name=Message("Deal by hand"),
    group=Group.MONEY,
    summary=Message("Run the table yourself, with no prompts. Its test is the audition."),
    facts=(
        _fact(Stage.CARDS, Stage.CARDS, pace=8),
        _fact(Stage.ONE_SEAT, Stage.ONE_SEAT, pace=12),
        _fact(Stage.FULL_TABLE, Stage.FULL_TABLE, pace=35),
        # Its table may be small, so a fault there tells against the full table, and no more.
        _fact(Stage.AUDITION, Stage.FULL_TABLE, pace=20)._replace(
            guess=1, offered=lambda house: True
        ),
    ),
    former_facts=lambda: _earlier_audition().FACTS,
    build=lambda fact, source: (),
    rebuild=lambda case: _earlier_audition().rebuild(case),
    modes=(Mode.PRACTICE, Mode.TEST),
)
