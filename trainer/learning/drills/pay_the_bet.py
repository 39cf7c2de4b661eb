"""One winning bet: build its payout from the rack."""

from itertools import cycle

from trainer.engine.dealing.steps import Duty
from trainer.engine.seats import SEATS, SeatedTable
from trainer.i18n import Message
from trainer.learning.drills.money.made_up_bets import place_bet
from trainer.learning.drills.money.settling import TableCoup
from trainer.learning.drills.money.settling_facts import (
    PAY_FACTS,
    coup_and_bet,
    payout_facts,
    with_house_for,
)
from trainer.learning.questions.drill import (
    WITHOUT_SHOE,
    Case,
    Drill,
    ExamSize,
    Group,
    QuestionSource,
)
from trainer.learning.questions.question import Question, Round

_BETS_IN_A_TEST = {ExamSize.SHORT: 12, ExamSize.FULL: 30}


def _build(fact: str, source: QuestionSource) -> Round:
    source = with_house_for(fact, source)
    coup, bet = coup_and_bet(fact, source)
    placed = place_bet(source.rng.choice(SEATS), bet, source)
    return questions_about(TableCoup(coup, SeatedTable(source.rules, (placed,))))


def questions_about(played: TableCoup) -> Round:
    """The payout of its one bet, and any marking of the commission."""
    steps = (step for step in played.steps if step.duty in (Duty.PAY, Duty.MARK))
    return tuple(played.question(step, totals=True) for step in steps)


def _paper(exam_size: ExamSize, source: QuestionSource) -> list[Round]:
    """Each of the house's payouts in turn, from plain stacks to awkward ones."""
    facts = [fact.id for fact in payout_facts(source.rules)]
    size = _BETS_IN_A_TEST[exam_size]
    return [
        _build(fact, source._replace(level=place / (size - 1)))
        for place, fact in zip(range(size), cycle(source.rng.sample(facts, len(facts))))
    ]


def _rebuild(case: Case) -> Question:
    return {each.fact: each for each in questions_about(TableCoup.of(case))}[case.fact]


DRILL = Drill(
    id="pay-the-bet",
    name=Message("Pay the bet"),
    group=Group.MONEY,
    summary=Message("Build a winning bet's payout from the rack of chips."),
    facts=PAY_FACTS,
    build=_build,
    rebuild=_rebuild,
    paper=_paper,
    modes=WITHOUT_SHOE,
)
