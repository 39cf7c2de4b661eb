"""The dealer's whole job: every call, then every bet. Its test is the audition."""

from dataclasses import replace

from trainer.engine.coup import Coup
from trainer.engine.examples import coup_for
from trainer.engine.seats import SeatedTable
from trainer.engine.tableau import BANKER_CELLS, Action, BankerCell, Cell
from trainer.i18n import Message
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, call_the_coup
from trainer.learning.drills.money import settling
from trainer.learning.drills.money.made_up_bets import place_bets
from trainer.learning.drills.money.settling import TableCoup, question_about
from trainer.learning.drills.take_and_pay import PAYOUT_DRILLS, paper_coups, shoe_coups
from trainer.learning.questions.drill import (
    Case,
    Drill,
    ExamSize,
    Fact,
    Group,
    QuestionSource,
    Skill,
)
from trainer.learning.questions.money_scenes import SeatScene
from trainer.learning.questions.question import CoupScene, Question, Round
from trainer.learning.questions.sampling import coups_rich_in_pairs

_ROWS = {f"banker-{total}": total for total in (3, 4, 5, 6)}
"""The rows of the Banker's chart that turn on the Player's third card. Each is its own skill."""
_ROW_FACTS = tuple(
    Fact(row, name := Message("Banker {total}", total=total), Skill(row, name))
    for row, total in _ROWS.items()
)
_CALL_FACTS = (*call_the_coup.FACTS, *_ROW_FACTS)
_FACTS = (*_CALL_FACTS, *settling.FACTS)


def _row_of(cell: Cell | None) -> str:
    if isinstance(cell, BankerCell) and cell.third is not None and cell.total in _ROWS.values():
        return f"banker-{cell.total}"
    return ""


def _call_facts(coup: Coup) -> set[str]:
    """The facts of a coup's calls, without the cost of wording their questions."""
    facts = {"opening-total", "result", "pairs" if coup.pairs else "no-pairs"}
    if coup.natural:
        return facts | {"natural"}
    cell = coup.decisions[-1].cell
    stood = coup.decisions[0].action is Action.STAND
    facts.add(_row_of(cell) or f"banker-call-after-{'stand' if stood else 'draw'}")
    return facts | {"player-call"} | ({"new-total"} if coup.cards[4:] else set())


def _coup_asking(fact: str, source: QuestionSource) -> TableCoup:
    if all(fact != each.id for each in _CALL_FACTS):
        return settling.coup_asking(fact, source)
    coups = coups_rich_in_pairs(source)
    if fact in _ROWS:
        # Left to chance, Banker 3 would nearly always draw.
        action = source.rng.choice(list(Action))
        cells = [cell for cell in BANKER_CELLS if _row_of(cell) == fact and cell.action is action]
        made = iter(lambda: coup_for(source.rng.choice(cells), source.rng), None)
        coups = (each for each in made if len(set(each.cards)) == len(each.cards))
    coup = next(coup for coup in coups if fact in _call_facts(coup))
    return TableCoup(coup, SeatedTable(source.rules, place_bets(source)))


def _calls(played: TableCoup) -> list[Question]:
    coup, table = played.coup, played.table
    return [
        replace(
            call,
            fact=_row_of(call.cell) or call.fact,
            scene=SeatScene(
                coup, call.scene.steps_shown, call.scene.side, table=table, totals=False
            ),
        )
        for call in call_the_coup.calls(coup)
        if isinstance(call.scene, CoupScene)
    ]


def _round(played: TableCoup) -> Round:
    bets = (question_about(step, played, totals=False) for step in played.steps)
    return played.logged([*_calls(played), *bets])


def facts_asked(played: TableCoup) -> set[str]:
    return _call_facts(played.coup) | played.facts


def audition_coups(exam_size: ExamSize, source: QuestionSource) -> list[TableCoup]:
    return paper_coups(DRILL.facts_for(source.rules), _coup_asking, facts_asked, exam_size, source)


def _rebuild(case: Case) -> Question:
    """Only this question is worded, as a report may rebuild hundreds."""
    played, place = TableCoup.read(case)
    calls = _calls(played)
    if place < len(calls):
        return replace(calls[place], data=case.data)
    step = played.steps[place - len(calls)]
    return replace(question_about(step, played, totals=False), data=case.data)


DRILL: Drill = Drill(
    id="dealers-test",
    name=Message("Deal the table"),
    group=Group.MONEY,
    summary=Message("Do the whole job: every call and every bet. Its test is an audition."),
    facts=_FACTS,
    build=lambda fact, source: _round(_coup_asking(fact, source)),
    rebuild=_rebuild,
    stream=lambda source: map(_round, shoe_coups(source)),
    paper=lambda exam_size, source: [*map(_round, audition_coups(exam_size, source))],
    practised_in={
        **{fact.skill.id: "call-the-coup" for fact in call_the_coup.FACTS},
        **dict.fromkeys(_ROWS, DEFAULT_DRILL),
        **{fact.skill.id: "take-and-pay" for fact in settling.FACTS},
        **PAYOUT_DRILLS,
    },
    modes=(Mode.PRACTICE, Mode.SHOE, Mode.TEST),
)
