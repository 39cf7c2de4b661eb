"""The earlier kind of audition, which asked a question at each step. Only its logs are left."""

from dataclasses import replace

from trainer.i18n import Message
from trainer.learning.drills import call_the_coup
from trainer.learning.drills.money import settling_facts
from trainer.learning.drills.money.settling import TableCoup
from trainer.learning.questions.drill import Case, Fact, Skill
from trainer.learning.questions.money_scenes import SeatScene
from trainer.learning.questions.question import CoupScene, Question

_ROWS = {total: f"banker-{total}" for total in (3, 4, 5, 6)}
"""The rows of the Banker's chart that turn on the Player's third card. Each was its own skill."""
_ROW_FACTS = tuple(
    Fact(row, name := Message("Banker {total}", total=total), Skill(row, name))
    for total, row in _ROWS.items()
)
FACTS = (*call_the_coup.FACTS, *_ROW_FACTS, *settling_facts.FACTS)


def rebuild(case: Case) -> Question:
    """It is found by its fact and its answer. Its logged place only tells twins apart."""
    played, place = TableCoup.of(case), int(case.data.split()[0])
    coup = played.coup
    if any(case.fact == fact.id for fact in settling_facts.FACTS):
        calls = len(coup.cards) + (1 if coup.natural else 2)
        return played.question_near(place - calls, case, totals=False)
    fact = "banker-call-after-draw" if case.fact in _ROWS.values() else case.fact
    call = call_the_coup.find_call(coup, fact, str(place))
    seen = call.scene
    assert isinstance(seen, CoupScene)
    scene = SeatScene(coup, seen.steps_shown, seen.side, table=played.table, totals=False)
    return replace(call, fact=case.fact, scene=scene)
