"""What a winning Banker stack owes, and what is left to pay, from round stakes to awkward ones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

from trainer.engine.bets import find_bet, limits_of
from trainer.engine.coup import Coup
from trainer.engine.house import Collection, HouseRules, Rounding, Variant
from trainer.engine.money import format_amount
from trainer.engine.seats import SEATS, SeatBet, SeatedTable
from trainer.engine.settlement import Settlement
from trainer.engine.sides import Side
from trainer.i18n import Message, tr
from trainer.learning.drills.money.logged_bets import read_bet, write_bet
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
from trainer.text.payouts import explain_commission_owed, explain_payout

# From easy to hard: each kind of stake's name and amounts.
_STAKES = {
    "100s": (Message("Hundreds"), range(100, 2001, 100)),
    "20s": (Message("Twenties"), [stake for stake in range(20, 500, 20) if stake % 100]),
    "25s": (Message("Twenty-fives"), [stake for stake in range(25, 1000, 25) if stake % 100]),
    "5s": (Message("Fives"), [stake for stake in range(5, 500, 5) if stake % 20 and stake % 25]),
    "odd": (Message("Odd amounts"), [stake for stake in range(6, 500) if stake % 5]),
}
_OWED, _PAID = "commission", "payout"
_SHARE_FOR_A_NEWCOMER, _FEWEST_STAKES = 0.25, 4
"""A newcomer gets only the smallest amounts of each kind."""


def _is_offered(fact: str, house: HouseRules) -> bool:
    """A rack can pay the commission on an odd amount only once it has been rounded."""
    asked, kind = fact.split("-")
    rounds = house.rounding is Rounding.UP_TO_QUARTER
    return (kind != "odd" or rounds) and not (asked == _PAID and house.marks_commission)


def _build(fact: str, source: QuestionSource) -> Round:
    kind = fact.split("-")[1]
    # Only the standard rules charge commission.
    house = replace(source.rules, variant=Variant.STANDARD, collection=Collection.FROM_PAYOUT)
    if house.high_stakes:  # The kinds of stake are named for the usual chips.
        house = house.with_minimum(1)
    if kind == "odd":
        house = replace(house, rounding=Rounding.UP_TO_QUARTER)
    least, most = limits_of(find_bet(Side.BANKER), house)
    stakes = [stake for stake in _STAKES[kind][1] if least <= stake <= most]
    share = _SHARE_FOR_A_NEWCOMER + source.level * (1 - _SHARE_FOR_A_NEWCOMER)
    stake = source.rng.choice(stakes[: max(_FEWEST_STAKES, round(len(stakes) * share))])
    return (_question(fact, SeatBet.of(source.rng.choice(SEATS), Side.BANKER.value, stake), house),)


def _question(fact: str, placed: SeatBet, house: HouseRules) -> Question:
    banker = find_bet(Side.BANKER)
    won = Settlement(banker, placed.stake, banker.lines[0], house.rounding)
    if fact.startswith(_OWED):
        prompt = tr("This Banker bet won. How much is the commission?")
        amount, reason = won.commission, explain_commission_owed(won, house)
    else:
        prompt = tr("This Banker bet won. How much do you pay after taking off the commission?")
        deducting = replace(house, collection=Collection.FROM_PAYOUT)
        amount, reason = won.net, explain_payout(won, deducting)
    table = SeatedTable(house, (placed,))
    return Question(
        fact=fact,
        scene=SeatScene(Coup(), 0, table=table, lit=placed, close_up=CloseUp.COMMISSION),
        prompt=prompt,
        form=AMOUNT,
        expected=format_amount(amount),
        reason=reason,
        data=f"{house_code(house)} {write_bet(placed)}",
    )


def _rebuild(case: Case) -> Question:
    house, bet = case.data.split()
    return _question(case.fact, read_bet(bet), read_house(house))


def _ladder(source: QuestionSource) -> Iterator[Round]:
    """A test climbs from round stakes to awkward ones."""
    for kind in cycle(_STAKES):
        for fact in (f"{_OWED}-{kind}", f"{_PAID}-{kind}") * 2:
            if _is_offered(fact, source.rules):
                yield _build(fact, source._replace(level=1))


DRILL = Drill(
    id="commission",
    name=Message("Commission"),
    group=Group.MONEY,
    summary=Message("Work out 5% of a stack in your head, chip by chip."),
    facts=tuple(
        Fact(
            fact := f"{asked}-{kind}",
            name,
            Skill(kind, stakes),
            guess=0,
            pace=pace + step / 2,
            offered=partial(_is_offered, fact) if kind == "odd" or asked == _PAID else None,
        )
        for step, (kind, (stakes, _)) in enumerate(_STAKES.items())
        for asked, name, pace in (
            (_OWED, Message("Commission: {stakes}", stakes=stakes), 2.5),
            (_PAID, Message("Payout: {stakes}", stakes=stakes), 3.5),
        )
    ),
    build=_build,
    rebuild=_rebuild,
    stream=_ladder,
    blueprints={ExamSize.SHORT: 20, ExamSize.FULL: 40},
    modes=WITHOUT_SHOE,
)
