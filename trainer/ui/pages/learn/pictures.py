"""A picture for each path, and for each stage of one."""

from trainer.engine.cards import parse_cards
from trainer.engine.roads.road import Road
from trainer.engine.sides import Winner
from trainer.engine.tableau import BankerCell
from trainer.learning.planning.paths import RULES, LessonItem, PathId, PathItem, PathStage
from trainer.ui.views.ornaments import Ornament, OrnamentRow, Stack, chips
from trainer.ui.views.roads.glyphs import Glyph

_AT_THE_TABLE: tuple[Ornament, ...] = (*parse_cards("8S"), None, Stack(chips(25, 25, 5)))
_BY_FIRST_LESSON: dict[str, tuple[Ornament, ...]] = {
    "two-hands": parse_cards("KH 9S"),
    "three-bets": chips(5, 25),
    "budget": (Stack(chips(25, 25, 25, 25)), Stack(chips(5) * 7)),
    "third-cards": (*parse_cards("AS 4D"), None),
    "reading-the-board": tuple(
        Glyph(Road.BIG_ROAD, each) for each in (Winner.BANKER, Winner.PLAYER)
    ),
    "chips": chips(100, 25, 5),
    "take-and-pay": (Stack(chips(100, 25, 25)),) * 2,
}
_BY_PATH: dict[PathId, tuple[Ornament, ...]] = {
    PathId.PLAY: (*parse_cards("KH 9S"), *chips(25)),
    PathId.DEAL: (Stack(chips(5) * 6), Stack(chips(25) * 8), *parse_cards("4D"), None),
}


def stage_picture(stage: PathStage) -> OrnamentRow:
    return OrnamentRow(_ornaments(stage.items[0]))


def path_picture(path_id: PathId) -> OrnamentRow:
    return OrnamentRow(_BY_PATH[path_id])


def _ornaments(first: PathItem) -> tuple[Ornament, ...]:
    if first == RULES:
        return tuple(BankerCell(5, third) for third in (3, 4, 5))
    lesson_id = first.lesson_id if isinstance(first, LessonItem) else ""
    return _BY_FIRST_LESSON.get(lesson_id, _AT_THE_TABLE)
