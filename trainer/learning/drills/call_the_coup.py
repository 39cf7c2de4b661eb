"""Every call of a coup, from four cards to the result."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.engine.coup import DEALING_ORDER, Coup, Decision
from trainer.engine.sides import Side
from trainer.engine.tableau import Action, BankerCell, Cell
from trainer.i18n import Message, tr
from trainer.learning.drills.draw_or_stand import STAND_OR_DRAW
from trainer.learning.drills.hand_total import third_cards, total_question
from trainer.learning.drills.name_the_winner import PAIRS, RESULTS, result_questions
from trainer.learning.drills.spot_the_natural import NATURALS
from trainer.learning.questions.card_scenes import CountingScene
from trainer.learning.questions.drill import (
    Drill,
    ExamSize,
    Fact,
    Group,
    QuestionSource,
    Skill,
    coup_of,
)
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.sampling import coups_rich_in_pairs, round_asking
from trainer.text.calls import call_action
from trainer.text.caption import Caption
from trainer.text.card_questions import explain_naturals
from trainer.text.coups import caption

_OPENING = len(DEALING_ORDER)
_NATURAL = Option("natural", Message("Natural"), "N")
PLAYERS_RULE = Skill("players-rule", Message("Player's rule"))
BANKERS_RULE = Skill("bankers-rule", Message("Banker's rule"))


def _form(side: Side) -> Choice:
    actions = (
        option._replace(label=call_action(side, Action(option.id)))
        for option in STAND_OR_DRAW.options
    )
    # The first call is put in one way, natural or not, or the options would tell which it is.
    return Choice((_NATURAL, *actions) if side is Side.PLAYER else tuple(actions))


def calls(coup: Coup) -> Round:
    return tuple(_calls(coup))


def _calls(coup: Coup) -> Iterator[Question]:
    for side in Side:
        yield _total(coup, _OPENING, side, "opening-total")
    if coup.natural:
        yield _natural(coup)
    drawn = third_cards(coup)
    for decision in coup.decisions:
        yield _decision(coup, decision)
        if decision.side in drawn:
            yield _total(coup, drawn[decision.side], decision.side, "new-total")
    winner, pairs = result_questions(coup)
    yield replace(winner, fact="result")
    yield replace(pairs, fact="pairs" if coup.pairs else "no-pairs")


def _scene(coup: Coup, shown: int, side: Side | None = None) -> CountingScene:
    return CountingScene(coup, shown, side, shown, totals_after=False)


def _total(coup: Coup, shown: int, side: Side, fact: str) -> Question:
    scene = _scene(coup, shown, side)
    return replace(total_question(coup, shown, side), fact=fact, scene=scene, data=side.value)


def _natural(coup: Coup) -> Question:
    return Question(
        fact="natural",
        scene=_scene(coup, _OPENING),
        prompt=tr("What do you call next?"),
        form=_form(Side.PLAYER),
        expected=_NATURAL.id,
        reason=explain_naturals(coup),
    )


def _decision(coup: Coup, decision: Decision) -> Question:
    at, side = coup.steps.index(decision), decision.side
    return Question(
        fact=_fact_of(decision.cell),
        scene=_scene(coup, _OPENING) if side is Side.PLAYER else _scene(coup, at, side),
        prompt=tr("What do you call next?"),
        form=_form(side),
        expected=decision.action.value,
        reason=Caption(
            tr("The call is “{call}”.", call=call_action(side, decision.action)),
            str(caption(coup.first(at + 1))),
        ),
        cell=decision.cell,
    )


def _fact_of(cell: Cell) -> str:
    if not isinstance(cell, BankerCell):
        return "player-call"
    return "banker-call-after-stand" if cell.third is None else "banker-call-after-draw"


def _build(fact: str, source: QuestionSource) -> Round:
    coups = coups_rich_in_pairs(source)
    if fact != "natural":
        # Left to chance, "Card for the Banker" would be a safe guess.
        action = source.rng.choice(list(Action))
        coups = (coup for coup in coups if coup.decisions and coup.decisions[-1].action is action)
    return round_asking(fact, map(calls, coups))


def find_call(coup: Coup, fact: str, data: str) -> Question:
    """A coup asks each fact once, or once for each hand."""
    asked = {call.data: call for call in _calls(coup) if call.fact == fact}
    # Format 2 logged a place in the round, where the Player's totals came at 0 and 3.
    side = Side.PLAYER if data in (Side.PLAYER, "0", "3") else Side.BANKER
    return asked.get(side) or asked[""]


_TOTALS = Skill("totals", Message("Totals"))
FACTS = (
    Fact("opening-total", Message("A two-card total"), _TOTALS, guess=0.1),
    Fact("new-total", Message("The total after a third card"), _TOTALS, guess=0.1),
    Fact("natural", Message("A natural"), NATURALS, 3, guess=1 / 3),
    Fact("player-call", Message("The Player's call"), PLAYERS_RULE),
    Fact("banker-call-after-stand", Message("The Banker's call after a stand"), BANKERS_RULE),
    Fact("banker-call-after-draw", Message("The Banker's call after a draw"), BANKERS_RULE, 2),
    Fact("result", Message("The result"), RESULTS, guess=0.45),
    Fact("pairs", Message("A coup with a pair"), PAIRS, guess=0.25),
    Fact("no-pairs", Message("A coup without a pair"), PAIRS, guess=0.25),
)
_KINDS_OF_COUP = ["natural", "banker-call-after-stand", "banker-call-after-draw"]

DRILL = Drill(
    id="call-the-coup",
    name=Message("Call the coup"),
    group=Group.CARDS,
    summary=Message("Say all that a dealer says, from the first four cards to the result."),
    facts=FACTS,
    build=_build,
    rebuild=lambda case: find_call(coup_of(case), case.fact, case.data),
    stream=lambda source: map(calls, source.coups()),
    blueprints={ExamSize.SHORT: _KINDS_OF_COUP * 2, ExamSize.FULL: [*_KINDS_OF_COUP, "pairs"] * 5},
)
