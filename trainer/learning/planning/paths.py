"""The two paths through the lessons and drills. It loads no lesson or drill, so it is quick."""

from enum import StrEnum
from typing import NamedTuple

from trainer.i18n import Message
from trainer.learning.answers import Mode


class PathId(StrEnum):
    PLAY = "play"
    DEAL = "deal"


class LessonItem(NamedTuple):
    lesson_id: str
    minutes: int


class DrillItem(NamedTuple):
    drill_id: str
    minutes: int
    mode: Mode = Mode.PRACTICE


Item = LessonItem | DrillItem


class PathStage(NamedTuple):
    """A few items under one name."""

    name: Message
    items: tuple[Item, ...]


class LearningPath(NamedTuple):
    """An order in which to take lessons and drills. It locks nothing."""

    id: PathId
    name: Message
    summary: Message
    stages: tuple[PathStage, ...]
    extra_drill_ids: tuple[str, ...] = ()
    """Drills that suit the path, but that it does not ask for."""

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(item for stage in self.stages for item in stage.items)

    @property
    def lesson_ids(self) -> tuple[str, ...]:
        return tuple(item.lesson_id for item in self.items if isinstance(item, LessonItem))

    @property
    def drill_ids(self) -> tuple[str, ...]:
        asked = (item.drill_id for item in self.items if isinstance(item, DrillItem))
        return tuple(dict.fromkeys((*asked, *self.extra_drill_ids)))


class PathProgress(NamedTuple):
    """How far one learner has come along a path."""

    path: LearningPath
    done: frozenset[Item] = frozenset()
    done_today: frozenset[Item] = frozenset()

    @property
    def next_item(self) -> Item | None:
        """None once the path is finished."""
        return next((item for item in self.path.items if item not in self.done), None)

    @property
    def minutes_left(self) -> int:
        return sum(item.minutes for item in self.path.items if item not in self.done)

    def stage_is_done(self, stage: PathStage) -> bool:
        return self.done.issuperset(stage.items)

    def item_after(self, lesson_id: str) -> Item | None:
        """The next item that is not done, going on from this lesson and then round to the start."""
        items = self.path.items
        ids = [item.lesson_id if isinstance(item, LessonItem) else None for item in items]
        place = ids.index(lesson_id)
        onwards = (*items[place + 1 :], *items[:place])
        return next((each for each in onwards if each not in self.done), None)


_HANDS, _TOTALS = LessonItem("two-hands", 2), LessonItem("totals", 2)
_BETS, _THIRD_CARDS = LessonItem("three-bets", 3), LessonItem("third-cards", 2)

_PLAY = LearningPath(
    PathId.PLAY,
    Message("Going to play"),
    Message("In about 20 minutes, learn all that you need to sit down at a table."),
    (
        PathStage(Message("The game"), (_HANDS, _TOTALS)),
        PathStage(Message("The bets"), (_BETS, LessonItem("budget", 2))),
        PathStage(
            Message("First visit"),
            (
                LessonItem("joining-a-table", 2),
                LessonItem("table-manners", 3),
                LessonItem("leaving-the-table", 2),
            ),
        ),
        PathStage(Message("Third cards"), (_THIRD_CARDS,)),
        PathStage(Message("The board"), (LessonItem("reading-the-board", 2),)),
    ),
    extra_drill_ids=("hand-total", "name-the-winner", "draw-or-stand", "next-bead"),
)

_DEAL = LearningPath(
    PathId.DEAL,
    Message("Learning to deal"),
    Message("Learn the rules, the calls, the chips and the payouts."),
    (
        PathStage(Message("The game"), (_HANDS, _TOTALS, _BETS, LessonItem("the-deal", 2))),
        PathStage(
            Message("Third cards"),
            (
                _THIRD_CARDS,
                DrillItem("draw-or-stand", 15, Mode.GUIDED),
                LessonItem("calls", 3),
                DrillItem("call-the-coup", 3),
            ),
        ),
        PathStage(
            Message("Chips"),
            (
                LessonItem("chips", 3),
                DrillItem("read-the-stack", 3),
                LessonItem("commission", 3),
                DrillItem("pay-the-bet", 4),
            ),
        ),
        PathStage(
            Message("Take and pay"),
            (
                LessonItem("take-and-pay", 3),
                LessonItem("commission-box", 3),
                DrillItem("take-and-pay", 5),
            ),
        ),
        PathStage(
            Message("Audition"),
            (
                LessonItem("the-shoe", 3),
                LessonItem("mistakes", 3),
                DrillItem("dealers-test", 5),
                DrillItem("dealers-test", 10, Mode.TEST),
            ),
        ),
    ),
    extra_drill_ids=("commission", "catch-the-error"),
)

PATHS = {path.id: path for path in (_PLAY, _DEAL)}
