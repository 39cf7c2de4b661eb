"""The Banker's chart from memory. A whole row is one answer, since any cell hints at the next."""

from itertools import repeat

from trainer.engine.tableau import BANKER_COLUMNS, OPEN_TOTALS, BankerCell
from trainer.i18n import Message, tr
from trainer.learning.drills.draw_or_stand import KEY_OF_ACTION, STAND_OR_DRAW
from trainer.learning.questions.card_scenes import RowScene
from trainer.learning.questions.drill import WITHOUT_SHOE, Drill, ExamSize, Fact, Group, Skill
from trainer.learning.questions.forms import Series
from trainer.learning.questions.question import Question
from trainer.text.card_questions import explain_row

_TOTALS = {f"row-{total}": total for total in OPEN_TOTALS}


def _row(total: int) -> str:
    return "".join(KEY_OF_ACTION[BankerCell(total, third).action] for third in BANKER_COLUMNS)


def _question(fact: str) -> Question:
    total = _TOTALS[fact]
    return Question(
        fact=fact,
        scene=RowScene(total),
        prompt=tr("Fill the row for Banker {total}.", total=total),
        form=Series(STAND_OR_DRAW.options, len(BANKER_COLUMNS)),
        expected=_row(total),
        reason=explain_row(total),
    )


def _fact(fact: str, total: int) -> Fact:
    name = Message("Banker {total}", total=total)
    beside = tuple(other for other, row in _TOTALS.items() if abs(row - total) == 1)
    # Nobody guesses cell by cell, and one key all the way along is an even chance.
    if len(set(_row(total))) == 1:
        return Fact(fact, name, Skill(fact, name), neighbours=beside, guess=0.5, pace=2)
    return Fact(fact, name, Skill(fact, name), 4, neighbours=beside, guess=0.02, pace=3)


DRILL = Drill(
    id="fill-the-chart",
    name=Message("Fill the chart"),
    group=Group.CARDS,
    summary=Message("Fill in the Banker's chart from memory, one row at a time."),
    facts=tuple(_fact(fact, total) for fact, total in _TOTALS.items()),
    build=lambda fact, source: (_question(fact),),
    rebuild=lambda case: _question(case.fact),
    stream=lambda source: repeat(tuple(map(_question, _TOTALS))),
    blueprints={ExamSize.SHORT: 1, ExamSize.FULL: [*_TOTALS] * 2},
    modes=WITHOUT_SHOE,
)
