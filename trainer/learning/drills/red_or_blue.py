"""What colour does a derived road get? A fact for each road and each of the four rules."""

from collections.abc import Iterator

from trainer.engine.roads.derived import Colour, Rule
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.i18n import Message, tr
from trainer.learning.questions.drill import Drill, Fact, Group, QuestionSource
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.road_scenes import (
    ROAD_SKILLS,
    RoadScene,
    RoadSheet,
    board_of,
    growing_shoes,
    results_marking,
)
from trainer.learning.questions.sampling import blueprints_by_weight
from trainer.text.road_questions import explain_latest_mark

_FORM = Choice((Option("red", Message("Red"), "R"), Option("blue", Message("Blue"), "B")))
_CASES = {f"{road}-{rule.lower()}": (road, rule) for road in CASINO_DERIVED for rule in Rule}
_RULE_NAMES = {
    Rule.NEW_COLUMN: Message("a new column starts"),
    Rule.REACHES: Message("the earlier column has a ring in that row"),
    Rule.JUST_ENDED: Message("the earlier column stops one row above"),
    Rule.LONG_ENDED: Message("the earlier column stops further up"),
}
_FACT_OF = {case: fact for fact, case in _CASES.items()}


def _round(results: str, road: Road) -> Round:
    """Ask for the mark that the last result adds to this road."""
    board, coup = board_of(results), len(results)
    mark = board.marks[road][-1]
    question = Question(
        fact=_FACT_OF[road, mark.rule],
        scene=RoadScene(
            (RoadSheet(Road.BIG_ROAD, results, coup), RoadSheet(road, results[:-1])),
            (
                RoadSheet(Road.BIG_ROAD, results, coup, (mark.column, mark.compared)),
                RoadSheet(road, results, coup),
            ),
        ),
        prompt=tr(
            "The highlighted ring is new. What colour is the next mark on the {road}?",
            road=road.label,
        ),
        form=_FORM,
        expected=mark.colour.name.lower(),
        reason=explain_latest_mark(board, road),
        data=results,
    )
    return (question,)


def _build(fact: str, source: QuestionSource) -> Round:
    road, rule = _CASES[fact]
    # Left to chance, a new column would mostly be blue.
    colours = [source.rng.choice(list(Colour))] if rule is Rule.NEW_COLUMN else list(Colour)
    results = results_marking(
        source.rng, [road], lambda marks: marks[0].rule is rule and marks[0].colour in colours
    )
    return _round(results, road)


def _stream(source: QuestionSource) -> Iterator[Round]:
    for results in growing_shoes(source):
        board = board_of(results)
        if marked := [road for road in CASINO_DERIVED if board.mark(road, len(results))]:
            yield _round(results, source.rng.choice(marked))


_FACTS = tuple(
    Fact(
        fact,
        Message("{road}: {case}", road=ROAD_SKILLS[road].name, case=_RULE_NAMES[rule]),
        ROAD_SKILLS[road],
        # As much blue as red: only rule 2B is always blue.
        2 if rule in (Rule.NEW_COLUMN, Rule.JUST_ENDED) else 1,
        neighbours=tuple(_FACT_OF[road, other] for other in Rule if other is not rule),
        pace=2,
    )
    for fact, (road, rule) in _CASES.items()
)

DRILL = Drill(
    id="red-or-blue",
    name=Message("Red or blue"),
    group=Group.ROADS,
    summary=Message("Work out the colour of the next mark on each of the three smaller roads."),
    facts=_FACTS,
    build=_build,
    rebuild=lambda case: _round(case.data, _CASES[case.fact][0])[0],
    stream=_stream,
    blueprints=blueprints_by_weight(_FACTS, short=18, full=36),
)
