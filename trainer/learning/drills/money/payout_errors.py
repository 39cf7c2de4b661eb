"""For Catch the error: a winning bet that may have been paid wrongly, or be over the limit."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from trainer.engine.bets import commission_on, limits_of
from trainer.engine.chips import can_pay, chips_of, stack_for
from trainer.engine.coup import Coup
from trainer.engine.house import HouseRules
from trainer.engine.money import format_amount
from trainer.engine.seats import SEATS, SeatBet, SeatedTable
from trainer.engine.settlement import Settlement
from trainer.i18n import Message, tr
from trainer.learning.drills.money.logged_bets import read_amount, read_bet, write_bet
from trainer.learning.drills.money.made_up_bets import is_payable, place_bet
from trainer.learning.drills.money.settling_facts import coup_and_bet, payout_facts
from trainer.learning.questions.drill import Case, Fact, QuestionSource, Skill, coup_of
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.learning.questions.papers import house_code, read_house
from trainer.learning.questions.question import Question
from trainer.text.payouts import explain_mispayment, explain_over_limit, explain_sound_payout

_FORM = Choice(
    (
        Option("payout", Message("The amount paid"), "A"),
        Option("limit", Message("Over the limit"), "O"),
        Option("none", Message("No error"), "N"),
    )
)
_SOUND, _MISPAID, _OVER_LIMIT = "sound-payout", "wrong-payout", "over-the-limit"
_NEAR_THE_LIMIT = 0.5
"""The share of bets within the limit that come close to it, so that size alone tells nothing."""
_TALLEST = 24

_SKILL = Skill("payouts", Message("Payouts and limits"))
FACTS = tuple(
    Fact(fact, name, _SKILL, 2, neighbours=confused, guess=1 / 3, pace=6)
    for fact, name, confused in (
        (_SOUND, Message("A bet paid rightly"), (_MISPAID, _OVER_LIMIT)),
        (_MISPAID, Message("A wrong payout"), (_SOUND,)),
        (_OVER_LIMIT, Message("A bet over the limit"), (_SOUND,)),
    )
)


def build(fact: str, source: QuestionSource) -> Question:
    rng, house = source.rng, source.rules
    payouts, chips = payout_facts(house), chips_of(house)
    while True:
        (kind,) = rng.choices(payouts, [each.weight for each in payouts])
        coup, bet_id = coup_and_bet(kind.id, source)
        placed = place_bet(rng.choice(SEATS), bet_id, source)
        table = SeatedTable(house)
        bet = table.settle(placed, coup).bet
        most = limits_of(bet, house).most
        margin = rng.choice([chip for chip in chips[1:] if chip < most]) * rng.randint(1, 2)
        if fact == _OVER_LIMIT:
            placed = replace(placed, chips=stack_for(most + margin, house))
        elif rng.random() < _NEAR_THE_LIMIT:
            near = max(most - rng.choice((0, margin)), placed.stake)
            placed = replace(placed, chips=stack_for(near, house))
        won = table.settle(placed, coup)
        paid = table.payout(won)
        if fact == _MISPAID:
            paid = rng.choice([slip for slip in _slips(won, house) if slip != paid and slip > 0])
        fits = can_pay(paid, house) and paid <= chips[-1] * _TALLEST
        if fits and is_payable(bet, placed.stake, house):
            return _question(coup, placed, paid, house)


def rebuild(case: Case) -> Question:
    code, bet, paid = case.data.split()
    house = read_house(code)
    return _question(coup_of(case), read_bet(bet, house), read_amount(paid), house)


def _slips(won: Settlement, house: HouseRules) -> Iterator[Decimal]:
    """What a dealer pays by mistake: a chip out, the odds out by one, or commission misapplied."""
    for chip in sorted(set(stack_for(won.net, house)))[:2]:
        yield from (won.net + chip, won.net - chip)
    if won.line and won.line.pays > 1:
        yield from (won.win + won.stake, won.win - won.stake)
    else:
        yield from (won.stake, won.stake - commission_on(won.stake), won.win - 2 * won.commission)


def _question(coup: Coup, placed: SeatBet, paid: Decimal, house: HouseRules) -> Question:
    table = SeatedTable(house, (placed,), paid={placed: paid})
    won = table.settle(placed, coup)
    if won.line is None:
        raise ValueError("Only a winning bet is paid.")
    if placed.stake > limits_of(won.bet, house).most:
        fact, expected = _OVER_LIMIT, "limit"
        reason = explain_over_limit(won.bet, placed.stake, house)
    elif paid != table.payout(won):
        fact, expected = _MISPAID, "payout"
        reason = explain_mispayment(won, paid, house)
    else:
        fact, expected, reason = _SOUND, "none", explain_sound_payout(won, house)
    return Question(
        fact=fact,
        scene=SeatScene(
            coup, len(coup.steps), table=table, lit=placed, close_up=CloseUp.PAYOUT, totals=True
        ),
        prompt=tr("This bet on {bet} won and was paid. Is there an error?", bet=won.bet.name),
        form=_FORM,
        expected=expected,
        reason=reason,
        data=f"{house_code(house)} {write_bet(placed)} {format_amount(paid)}",
    )
