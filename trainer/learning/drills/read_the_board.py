"""Recover results from the roads, asking only what the picture settles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from trainer.engine.roads.grid import ROWS
from trainer.engine.roads.outcome import BY_LETTER
from trainer.engine.roads.readings import has_plain_streaks, readings
from trainer.engine.roads.road import CASINO_DERIVED, Road
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr
from trainer.learning.drills.ask_the_road import SIDES
from trainer.learning.drills.name_the_winner import WINNERS
from trainer.learning.questions.drill import WITHOUT_SHOE, Drill, Fact, Group, QuestionSource, Skill
from trainer.learning.questions.forms import DIGIT, Series
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.road_scenes import (
    LONG_STREAKS,
    ROAD_SKILLS,
    RoadScene,
    RoadSheet,
    board_of,
    made_up_results,
)
from trainer.text import road_questions

_MISSING = 3
_MANY_TIES = 0.2
_DIGITS = range(2, 10)

_FOUND_ON = {"bead-plate-coup": Road.BEAD_PLATE, "big-road-coup": Road.BIG_ROAD}
_RECOVERED_FROM = {f"{road}-results": road for road in CASINO_DERIVED}


def _settles(results: str, read: Callable[[str], object]) -> bool:
    """Whether every shoe that draws this Big Road gives the same answer."""
    return len(set(map(read, readings(board_of(results))))) == 1


def _question(fact: str, data: str) -> Question:
    """The data is the results, and then the coup, winner or streak that is asked about, if any."""
    results, _, about = data.partition(" ")
    if not results:
        raise ValueError("no board")
    board, sheet = board_of(results), RoadSheet(Road.BIG_ROAD, results)
    if fact in _RECOVERED_FROM:
        return _missing_rings(fact, results)
    answer: Winner | int
    if fact in _FOUND_ON:
        sheet, coup = RoadSheet(_FOUND_ON[fact], results, int(about)), int(about)
        prompt = tr("What was the result of coup {coup}?", coup=coup)
        answer = board.outcomes[coup - 1].winner
        why = road_questions.explain_finding(board, sheet.road, coup)
    elif fact == "last-result":
        sheet, prompt = replace(sheet, lit=len(results)), tr("What was the last result?")
        answer, why = board.outcomes[-1].winner, road_questions.explain_last_result(board)
    elif fact == "streak-length":
        sheet, column = replace(sheet, outlined=(int(about),)), int(about)
        prompt = tr(
            "How many wins are in the streak that starts in column {column}?", column=column
        )
        answer, why = (
            board.big_road.depths[column - 1],
            road_questions.explain_streak(board, column),
        )
    else:
        winner = Winner(about)
        prompt = tr("How many ties were there?")
        if winner.side:
            prompt = tr("How many coups has the {side} won?", side=winner.label)
        answer, why = board.wins[winner], road_questions.explain_count(board, winner)
    return Question(
        fact=fact,
        scene=RoadScene((RoadSheet(sheet.road, results),), (sheet,)),
        prompt=prompt,
        form=WINNERS if isinstance(answer, Winner) else DIGIT,
        expected=str(answer),
        reason=why,
        data=data,
    )


def _missing_rings(fact: str, whole: str) -> Question:
    """Once both sides would mark a road they mark it differently, so each mark has one cause."""
    road, known = _RECOVERED_FROM[fact], whole[:-_MISSING]
    marks = RoadSheet(road, whole, len(known) + 1)
    return Question(
        fact=fact,
        scene=RoadScene(
            (RoadSheet(Road.BIG_ROAD, known), marks), (replace(marks, road=Road.BIG_ROAD), marks)
        ),
        prompt=tr(
            "The last {count} wins are missing from the Big Road, but the {road} has their marks. "
            "Who won each one, in order?",
            count=_MISSING,
            road=road.label,
        ),
        form=Series(SIDES.options, _MISSING),
        expected=whole[-_MISSING:],
        reason=road_questions.explain_recovery(board_of(whole), road, _MISSING),
        data=whole,
    )


def _numbered_coup(road: Road, rng: Random) -> str | None:
    letter = rng.choice(list(BY_LETTER))
    results = made_up_results(rng, rng.randint(6, 9), ties=_MANY_TIES)
    # Counting far along the Big Road would test only patience.
    reach = len(results) if road is Road.BEAD_PLATE else 12
    places = [place for place, each in enumerate(results[:reach]) if each == letter and place > 2]
    if not places:
        return None
    place = rng.choice(places)
    is_fair = road is Road.BEAD_PLATE or _settles(results, lambda reading: reading[place])
    return f"{results} {place + 1}" if is_fair else None


def _last_result(rng: Random) -> str | None:
    results = made_up_results(rng, rng.randint(4, 8), LONG_STREAKS) + rng.choice("BPT")
    return results if _settles(results, lambda reading: reading[-1]) else None


def _count(winners: tuple[Winner, ...], rng: Random) -> str | None:
    """Every reading of a board has the same counts."""
    winner = rng.choice(winners)
    results = made_up_results(rng, rng.randint(4, 8), ties=_MANY_TIES)
    return f"{results} {winner}" if board_of(results).wins[winner] in _DIGITS else None


def _streak(rng: Random) -> str | None:
    results = made_up_results(rng, rng.randint(4, 7), LONG_STREAKS)
    column, depth = rng.choice(list(enumerate(board_of(results).big_road.depths, 1)))
    is_fair = depth >= ROWS - 1 and _settles(
        results, lambda reading: board_of(reading).big_road.depths[column - 1]
    )
    return f"{results} {column}" if is_fair else None


def _unfinished_board(rng: Random) -> str | None:
    known = made_up_results(rng, rng.randint(4, 7), ties=0)
    missing = "".join(Winner(side).letter for side in rng.choices(list(Side), k=_MISSING))
    return known + missing if has_plain_streaks(board_of(known)) else None


# Each tries for the data of a question, and gives None if the board that it made will not do.
_ATTEMPTS: dict[str, Callable[[Random], str | None]] = {
    **{fact: partial(_numbered_coup, road) for fact, road in _FOUND_ON.items()},
    "last-result": _last_result,
    "win-count": partial(_count, (Winner.PLAYER, Winner.BANKER)),
    "tie-count": partial(_count, (Winner.TIE,)),
    "streak-length": _streak,
    **dict.fromkeys(_RECOVERED_FROM, _unfinished_board),
}


def _build(fact: str, source: QuestionSource) -> Round:
    data = None
    while data is None:
        data = _ATTEMPTS[fact](source.rng)
    return (_question(fact, data),)


_BEADS, _RINGS = ROAD_SKILLS[Road.BEAD_PLATE], ROAD_SKILLS[Road.BIG_ROAD]
_DERIVED = Skill("derived-roads", Message("The three smaller roads"))

DRILL = Drill(
    id="read-the-board",
    name=Message("Read the board"),
    group=Group.ROADS,
    summary=Message("Work out who won, and how often, from the scoreboard alone."),
    facts=(
        Fact("bead-plate-coup", Message("A coup on the Bead Plate"), _BEADS, guess=1 / 3, pace=2),
        Fact("big-road-coup", Message("A coup on the Big Road"), _RINGS, guess=1 / 3, pace=3),
        Fact("last-result", Message("The last result"), _RINGS, guess=1 / 3, pace=1.5),
        Fact("win-count", Message("A side's wins"), _RINGS, guess=0.2, pace=2.5),
        Fact("tie-count", Message("The number of ties"), _RINGS, guess=0.25, pace=2),
        Fact("streak-length", Message("A long streak's length"), _RINGS, guess=0.25, pace=2),
        *(
            Fact(fact, name, _DERIVED, guess=0.5**_MISSING, pace=7)
            for fact, road in _RECOVERED_FROM.items()
            for name in [Message("Results from {road}", road=ROAD_SKILLS[road].name)]
        ),
    ),
    build=_build,
    rebuild=lambda case: _question(case.fact, case.data),
    modes=WITHOUT_SHOE,
)
