"""Settle every seat's bets: take the losers in order, then pay the winners and mark commission."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.engine.seats import SeatedTable
from trainer.i18n import Message
from trainer.learning.drills.money.made_up_bets import place_bets
from trainer.learning.drills.money.settling import TableCoup, coup_asking, in_one_shoe, step_name
from trainer.learning.drills.money.settling_facts import COLLECT, FACTS, MARK, PAY_FACTS
from trainer.learning.questions.drill import Case, Drill, ExamSize, Group, QuestionSource
from trainer.learning.questions.question import Question, Round

_BUSY_TABLE = 0.5
_PAPER_LEVELS = {ExamSize.SHORT: (0.4, 0.6, 0.8), ExamSize.FULL: (0.6, 0.8, 1.0)}

_PAYOUT_DRILLS = {fact.skill.id: "pay-the-bet" for fact in PAY_FACTS if fact.id != MARK}
"""Where a weak skill at paying is best practised."""


def _shoe_coups(source: QuestionSource) -> Iterator[TableCoup]:
    """Real shoes at a table that is at least half full."""
    source = source._replace(level=max(source.level, _BUSY_TABLE))
    return in_one_shoe(
        TableCoup(deal.coup, SeatedTable(source.rules, place_bets(source)), deal.ends_shoe)
        for deal in source.deals()
    )


def _paper(exam_size: ExamSize, source: QuestionSource) -> list[Round]:
    """The end of a shoe that brings up each fact: twice in a full test."""
    # The last facts are the rarest, and their coups cover most of the others on the way.
    wanted = [fact.id for fact in DRILL.facts_for(source.rules) if fact.id != COLLECT][::-1]
    coups: list[TableCoup] = []
    for _ in range(2 if exam_size is ExamSize.FULL else 1):
        covered: set[str] = set()
        for fact in wanted:
            if fact not in covered:
                level = _PAPER_LEVELS[exam_size][len(coups) % len(_PAPER_LEVELS[exam_size])]
                coups.append(coup_asking(fact, source._replace(level=level)))
                covered |= coups[-1].facts
    source.rng.shuffle(coups)
    coups[-1] = replace(coups[-1], ends_shoe=True)
    return [_round(played) for played in in_one_shoe(coups)]


def _round(played: TableCoup) -> Round:
    return tuple(played.question(step) for step in played.steps)


def _rebuild(case: Case) -> Question:
    played, name = TableCoup.of(case), case.data.split()[0]
    if name.isdecimal():
        return played.question_near(int(name), case)
    return played.question({step_name(step): step for step in played.steps}[name])


DRILL: Drill = Drill(
    id="take-and-pay",
    name=Message("Take and pay"),
    group=Group.MONEY,
    summary=Message("Take the losing bets seat by seat, then pay the winners."),
    facts=FACTS,
    build=lambda fact, source: _round(coup_asking(fact, source)),
    rebuild=_rebuild,
    stream=lambda source: map(_round, _shoe_coups(source)),
    paper=_paper,
    practised_in=_PAYOUT_DRILLS,
    has_totals=True,
)
