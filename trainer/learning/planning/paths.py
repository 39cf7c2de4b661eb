"""The two paths through the lessons and drills. It loads no lesson or drill, so it is quick."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

from trainer.i18n import Message
from trainer.learning.answers import Mode
from trainer.learning.drills import DEALING_DRILL, DEFAULT_DRILL
from trainer.learning.run_request import RunRequest, dealing_at
from trainer.learning.stages import Stage


class PathId(StrEnum):
    PLAY = "play"
    DEAL = "deal"


class LessonItem(NamedTuple):
    lesson_id: str
    minutes: int = 3
    proved_in: tuple[str, ...] = ()
    """Drills that ask all that it teaches. Whoever knows one of them has no need of it."""


class DrillItem(NamedTuple):
    drill_id: str
    minutes: int
    mode: Mode = Mode.PRACTICE
    length: int | None = None
    """So many questions, in place of the learner's usual number."""
    stage: Stage | None = None
    """For dealing by hand. It is done once that stage is known, or the audition is passed."""

    @property
    def request(self) -> RunRequest:
        if self.stage:
            return dealing_at(self.stage)
        return RunRequest(self.drill_id, self.mode, length=self.length)

    @property
    def teaches_rules(self) -> bool:
        """Such an item takes several runs, and is done when all nine rules are known."""
        return self.mode is Mode.GUIDED


class Activity(NamedTuple):
    """A step with a screen of its own. Its id is stored with the day on which it was done."""

    id: str
    minutes: int
    name: Message
    summary: Message
    on_the_day: bool = False
    """Whether Today offers it first on the date to be ready by, even if it was done before."""


PathItem = LessonItem | DrillItem | Activity


class PathStage(NamedTuple):
    """A few items under one name."""

    name: Message
    items: tuple[PathItem, ...]


class LearningPath(NamedTuple):
    """An order in which to take lessons and drills. It locks nothing."""

    id: PathId
    name: Message
    summary: Message
    stages: tuple[PathStage, ...]
    extra_drill_ids: tuple[str, ...] = ()
    """Drills that suit the path, but that it does not ask for."""
    aims_at_readiness: bool = False
    """Whether its goal is also that the nine rules are table-ready."""

    @property
    def items(self) -> tuple[PathItem, ...]:
        return tuple(item for stage in self.stages for item in stage.items)

    @property
    def lesson_ids(self) -> tuple[str, ...]:
        return tuple(item.lesson_id for item in self.items if isinstance(item, LessonItem))

    @property
    def drill_ids(self) -> tuple[str, ...]:
        asked = (item.drill_id for item in self.items if isinstance(item, DrillItem))
        return tuple(dict.fromkeys((*asked, *self.extra_drill_ids)))

    @property
    def has_rules(self) -> bool:
        return RULES in self.items

    def with_rules(self) -> "LearningPath":
        """The path with the nine rules added, ahead of any activity that ends it."""
        if self.has_rules:
            return self
        at = len(self.stages) - isinstance(self.items[-1], Activity)
        added = PathStage(Message("The nine rules"), (RULES,))
        return self._replace(stages=(*self.stages[:at], added, *self.stages[at:]))


class PathProgress(NamedTuple):
    """How far one learner has come along a path."""

    path: LearningPath
    done: frozenset[PathItem] = frozenset()
    done_today: frozenset[PathItem] = frozenset()
    rules_left: float = 1
    """The share of the nine rules that is not known."""

    @property
    def left(self) -> list[PathItem]:
        return [item for item in self.path.items if item not in self.done]

    @property
    def next_item(self) -> PathItem | None:
        """None once the path is finished."""
        return next(iter(self.left), None)

    @property
    def minutes_left(self) -> int:
        return sum(map(self.minutes_for, self.left))

    def minutes_for(self, item: PathItem) -> int:
        return ceil(item.minutes * self.rules_left) if item == RULES else item.minutes

    def stage_is_done(self, stage: PathStage) -> bool:
        return self.done.issuperset(stage.items)

    def item_after(self, lesson_id: str) -> PathItem | None:
        """The next item that is not done, going on from this lesson and then round to the start."""
        items = self.path.items
        ids = [item.lesson_id if isinstance(item, LessonItem) else None for item in items]
        place = ids.index(lesson_id)
        onwards = (*items[place + 1 :], *items[:place])
        return next((each for each in onwards if each not in self.done), None)


RULES = DrillItem(DEFAULT_DRILL, 15, Mode.GUIDED)
WORSE_BETS = DrillItem("which-bet-is-worse", 1, length=5)
"""One question for each of its facts."""
_HANDS = LessonItem("two-hands", 2, (DEFAULT_DRILL, "name-the-winner"))
_TOTALS = LessonItem("totals", 2, (DEFAULT_DRILL, "hand-total"))
_THIRD_CARDS = LessonItem("third-cards", 2, (DEFAULT_DRILL,))
_BETS = LessonItem("three-bets", 3)

REHEARSAL = Activity(
    "rehearsal",
    5,
    Message("Rehearse your visit"),
    Message("Sit at a table for five minutes, from buying chips to cashing out."),
    on_the_day=True,
)

_PLAY = LearningPath(
    PathId.PLAY,
    Message("Going to play"),
    Message("In about 20 minutes, learn what you need at a table. Then rehearse your visit."),
    (
        PathStage(Message("The game"), (_HANDS, _TOTALS)),
        PathStage(Message("The bets"), (_BETS, WORSE_BETS)),
        PathStage(
            Message("First visit"),
            (LessonItem("budget", 2), LessonItem("joining-a-table", 3)),
        ),
        PathStage(Message("Third cards"), (_THIRD_CARDS,)),
        PathStage(Message("The board"), (LessonItem("reading-the-board", 2),)),
        PathStage(Message("Rehearsal"), (REHEARSAL,)),
    ),
    extra_drill_ids=("hand-total", "name-the-winner", "draw-or-stand", "next-bead"),
)

_DEAL = LearningPath(
    PathId.DEAL,
    Message("Learning to deal"),
    Message("Learn the rules, the calls and the payouts, and then run a table by hand."),
    (
        PathStage(Message("The game"), (_HANDS, _TOTALS, _BETS, LessonItem("the-deal", 2))),
        PathStage(
            Message("Third cards"),
            (
                _THIRD_CARDS,
                RULES,
                LessonItem("calls", 3, ("call-the-coup",)),
                DrillItem("call-the-coup", 3),
                DrillItem(DEALING_DRILL, 5, stage=Stage.CARDS),
            ),
        ),
        PathStage(
            Message("Chips"),
            (
                LessonItem("chips", 3, ("read-the-stack",)),
                DrillItem("read-the-stack", 3),
                LessonItem("commission", 3, ("commission",)),
                DrillItem("pay-the-bet", 4),
            ),
        ),
        PathStage(
            Message("Take and pay"),
            (
                LessonItem("take-and-pay", 3, ("take-and-pay",)),
                LessonItem("commission-box", 3),
                DrillItem("take-and-pay", 5),
                DrillItem(DEALING_DRILL, 7, stage=Stage.ONE_SEAT),
            ),
        ),
        PathStage(
            Message("Audition"),
            (
                LessonItem("the-shoe", 3),
                LessonItem("mistakes", 4),
                DrillItem(DEALING_DRILL, 15, stage=Stage.FULL_TABLE),
                DrillItem(DEALING_DRILL, 20, Mode.TEST, stage=Stage.AUDITION),
            ),
        ),
    ),
    extra_drill_ids=("commission", "catch-the-error"),
    aims_at_readiness=True,
)

PATHS = {path.id: path for path in (_PLAY, _DEAL)}
