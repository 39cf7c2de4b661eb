"""The earlier kind of audition, which asked a question at each step. Only its logs are left."""

from dataclasses import replace

from trainer.engine.tableau import BankerCell
from trainer.i18n import Message
from trainer.learning.drills import call_the_coup
from trainer.learning.drills.money import settling
from trainer.learning.drills.money.settling import TableCoup, question_about
from trainer.learning.questions.drill import Case, Fact, Skill
from trainer.learning.questions.money_scenes import SeatScene
from trainer.learning.questions.question import CoupScene, Question

_ROWS = {total: f"banker-{total}" for total in (3, 4, 5, 6)}
"""The rows of the Banker's chart that turn on the Player's third card. Each was its own skill."""
_ROW_FACTS = tuple(
    Fact(row, name := Message("Banker {total}", total=total), Skill(row, name))
    for total, row in _ROWS.items()
)
FACTS = (*call_the_coup.FACTS, *_ROW_FACTS, *settling.FACTS)


def rebuild(case: Case) -> Question:
    """Its data gives its place among the coup's calls and then the steps of settling."""
    played, place = TableCoup.of(case), int(case.data.split()[0])
    calls = call_the_coup.calls(played.coup)
    if place >= len(calls):
        step = played.steps[place - len(calls)]
        return replace(question_about(step, played, totals=False), data=case.data)
    call = calls[place]
    cell, seen = call.cell, call.scene
    assert isinstance(seen, CoupScene)
    is_row = isinstance(cell, BankerCell) and cell.third is not None
    return replace(
        call,
        fact=_ROWS.get(cell.total, call.fact) if cell and is_row else call.fact,
        scene=SeatScene(played.coup, seen.steps_shown, seen.side, table=played.table, totals=False),
        data=case.data,
    )
