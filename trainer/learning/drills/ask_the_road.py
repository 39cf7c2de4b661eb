"""Which side's win would give these marks?"""

from collections.abc import Iterator, Sequence

from trainer.engine.roads.derived import Colour, RoadMark, Rule
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr_plural
from trainer.learning.drills.name_the_winner import WINNERS
from trainer.learning.questions.drill import Drill, Fact, Group, QuestionSource, Skill
from trainer.learning.questions.forms import Choice
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.road_scenes import (
    ROAD_SKILLS,
    LoneMark,
    RoadScene,
    RoadSheet,
    board_of,
    growing_shoes,
    results_marking,
)
from trainer.learning.questions.sampling import blueprints_by_weight
from trainer.text.road_questions import explain_answer_of_roads

SIDES = Choice(tuple(option for option in WINNERS.options if option.id != Winner.TIE))

_ASKED = {"all-roads": CASINO_DERIVED} | {road.value: (road,) for road in CASINO_DERIVED}


def _move(mark: RoadMark) -> str:
    return "across" if mark.rule is Rule.NEW_COLUMN else "down"


def _round(results: str, asked: str) -> Round:
    """Hide the last result, and show the marks that it made."""
    board, roads = board_of(results), _ASKED[asked]
    first = board.marks[roads[0]][-1]
    question = Question(
        fact=f"{asked}-{_move(first)}",
        scene=RoadScene(
            (RoadSheet(Road.BIG_ROAD, results[:-1]),),
            (RoadSheet(Road.BIG_ROAD, results, len(results), (first.column, first.compared)),),
            tuple(LoneMark(road, board.marks[road][-1].colour) for road in roads),
        ),
        prompt=tr_plural(
            "Who must win the next coup to give this mark?",
            "Who must win the next coup to give these marks?",
            len(roads),
        ),
        form=SIDES,
        expected=board.big_road.kinds[-1].value,
        reason=explain_answer_of_roads(board, roads),
        data=results,
    )
    return (question,)


def _build(fact: str, source: QuestionSource) -> Round:
    asked, move = fact.rsplit("-", 1)
    # Left to chance, red would mostly mean that the streak goes on.
    colours = source.rng.choices(list(Colour), k=len(_ASKED[asked]))
    results = results_marking(
        source.rng,
        _ASKED[asked],
        lambda marks: _move(marks[0]) == move and [mark.colour for mark in marks] == colours,
    )
    return _round(results, asked)


def _stream(source: QuestionSource) -> Iterator[Round]:
    for results in growing_shoes(source):
        before = board_of(results[:-1])
        can_ask = all(before.ask(road, side) for road in CASINO_DERIVED for side in Side)
        if can_ask and not results.endswith(Winner.TIE.letter):
            yield _round(results, "all-roads")


def _facts(asked: str, roads: Sequence[Road]) -> Iterator[Fact]:
    skill = Skill(asked, Message("All three roads")) if roads[1:] else ROAD_SKILLS[roads[0]]
    for move, name in (
        ("down", Message("{roads}, when the streak goes on", roads=skill.name)),
        ("across", Message("{roads}, when the winner changes", roads=skill.name)),
    ):
        yield Fact(f"{asked}-{move}", name, skill, len(roads), pace=2.5)


_FACTS = tuple(fact for asked, roads in _ASKED.items() for fact in _facts(asked, roads))

DRILL = Drill(
    id="ask-the-road",
    name=Message("Ask the road"),
    group=Group.ROADS,
    summary=Message("See the marks that the next coup would make, and say who must win it."),
    facts=_FACTS,
    build=_build,
    rebuild=lambda case: _round(case.data, case.fact.rsplit("-", 1)[0])[0],
    stream=_stream,
    blueprints=blueprints_by_weight(_FACTS, short=20, full=36),
)
