"""Which drills an answer counts in. A draw-or-stand decision counts whichever drill asked it."""

from trainer.engine.sides import Side
from trainer.engine.tableau import NATURAL_FACT, Action
from trainer.learning.answers import Answer, Mode, logged_coup
from trainer.learning.drills import DEFAULT_DRILL

CALLING_DRILLS = ("call-the-coup", "dealers-test")
"""Those that log a decision as one of the dealer's calls, under a fact of their own."""

_ACTIONS = tuple(action.value for action in Action)


def credited(answer: Answer) -> tuple[Answer, ...]:
    """The answer, and if it is a call that decides a third card, the same as Draw or stand's."""
    if answer.drill not in CALLING_DRILLS or answer.expected not in (NATURAL_FACT, *_ACTIONS):
        return (answer,)
    if not (coup := logged_coup(answer.cards)):
        return (answer,)
    fact, expected = NATURAL_FACT, Action.STAND.value
    if not coup.natural:
        side = Side.PLAYER if answer.fact.startswith(Side.PLAYER) else Side.BANKER
        cell = next(each.cell for each in coup.decisions if each.side is side)
        fact, expected = cell.fact, cell.action.value
    # A wrong call about a natural is a miss, but is neither of that drill's two answers.
    is_opposite = {answer.given, expected} == set(_ACTIONS)
    given = expected if answer.right else answer.given if is_opposite else ""
    decision = answer._replace(drill=DEFAULT_DRILL, fact=fact, given=given, expected=expected)
    # No coach watched it, as none watches a real shoe.
    mode = answer.mode if answer.mode.is_exam else Mode.SHOE
    return answer, decision._replace(mode=mode, data="", prompt="", shown="")
