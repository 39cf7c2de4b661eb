"""How much is this bet? Stacks with no label, from one colour up to four."""

from decimal import Decimal

from trainer.engine.bets import find_bet, limits_of
from trainer.engine.chips import chips_of
from trainer.engine.coup import Coup
from trainer.engine.house import HouseRules
from trainer.engine.seats import SEATS, SeatBet, SeatedTable
from trainer.i18n import Message, tr
from trainer.learning.drills.money.logged_bets import read_seat
from trainer.learning.drills.money.made_up_bets import HANDS
from trainer.learning.questions.drill import (
    WITHOUT_SHOE,
    Case,
    Drill,
    ExamSize,
    Fact,
    Group,
    QuestionSource,
    Skill,
)
from trainer.learning.questions.forms import AMOUNT
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.learning.questions.papers import house_code, read_house
from trainer.learning.questions.question import Question, Round
from trainer.text.payouts import explain_stack

_NAMES = (
    Message("One colour"),
    Message("Two colours"),
    Message("Three colours"),
    Message("Four colours"),
)
_FACTS = tuple(
    Fact(fact := f"colours-{count}", name, Skill(fact, name), guess=0, pace=1 + count)
    for count, name in enumerate(_NAMES, 1)
)
_MOST_OF_A_COLOUR = {1: 9, 2: 6, 3: 4, 4: 4}
_MOST_FOR_A_NEWCOMER = 2
_STACKS_OF_EACH_KIND = {ExamSize.SHORT: 4, ExamSize.FULL: 10}


def _build(fact: str, source: QuestionSource) -> Round:
    rng, colours = source.rng, int(fact.removeprefix("colours-"))
    seat, bet = rng.choice(SEATS), rng.choice(HANDS)
    least, most = limits_of(find_bet(bet), source.rules)
    most_alike = _MOST_OF_A_COLOUR[colours]
    if colours > 1:
        most_alike = round(
            _MOST_FOR_A_NEWCOMER + source.level * (most_alike - _MOST_FOR_A_NEWCOMER)
        )
    while True:
        piles = sorted(rng.sample(chips_of(source.rules), colours), reverse=True)
        chips = [chip for chip in piles for _ in range(rng.randint(1, most_alike))]
        if least <= sum(chips) <= most:
            return (_question(SeatBet(seat, bet, tuple(chips)), source.rules),)


def _paper(exam_size: ExamSize, source: QuestionSource) -> list[Round]:
    """A test climbs from one colour to four."""
    source, each = source._replace(level=1), _STACKS_OF_EACH_KIND[exam_size]
    return [_build(fact.id, source) for fact in _FACTS for _ in range(each)]


def _question(bet: SeatBet, house: HouseRules) -> Question:
    table = SeatedTable(house, (bet,))
    return Question(
        fact=f"colours-{len(set(bet.chips))}",
        scene=SeatScene(Coup(), 0, table=table, lit=bet, close_up=CloseUp.STACK),
        prompt=tr("How much is this bet?"),
        form=AMOUNT,
        expected=str(bet.stake),
        reason=explain_stack(bet.chips),
        data=" ".join(map(str, (house_code(house), bet.seat, bet.bet, *bet.chips))),
    )


def _rebuild(case: Case) -> Question:
    """The data is the house's code, the seat, the bet, and each chip from the bottom up."""
    code, seat, bet, *chips = case.data.split()
    house = read_house(code)
    known = chips_of(house)
    stack = tuple(known[known.index(Decimal(int(chip)))] for chip in chips)
    return _question(SeatBet(read_seat(seat), find_bet(bet).id, stack), house)


DRILL = Drill(
    id="read-the-stack",
    name=Message("Read the stack"),
    group=Group.MONEY,
    summary=Message("Say how much a stack of chips is worth, at a glance."),
    facts=_FACTS,
    build=_build,
    rebuild=_rebuild,
    paper=_paper,
    modes=WITHOUT_SHOE,
)
