"""Questions that follow the dealer's procedure.

A question's data is its step's name, the house's code, and a word for each bet and each
commission box as they were when the coup ended: `take/1:player 37G7 1:player:50 6=7.25 end`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial

from trainer.engine.chips import rack_of
from trainer.engine.coup import Coup
from trainer.engine.dealing.steps import DealerStep, Duty, settling_steps
from trainer.engine.money import format_amount
from trainer.engine.seats import SeatBet, SeatedTable
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr
from trainer.learning.drills.money.chip_forms import NO_BET, FromTheRack, WhichBet
from trainer.learning.drills.money.logged_bets import read_amount, read_bet, read_seat, write_bet
from trainer.learning.drills.money.made_up_bets import HANDS, dealt_bets, place_bets
from trainer.learning.drills.money.settling_facts import (
    COLLECT,
    MARK,
    ORDER,
    coup_and_bet,
    fate_fact,
    pay_fact,
    with_house_for,
)
from trainer.learning.questions.drill import Case, QuestionSource, coup_of
from trainer.learning.questions.forms import Form
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.learning.questions.papers import house_code, read_house
from trainer.learning.questions.question import Question
from trainer.text.payouts import explain_change, explain_commission_owed, explain_payout
from trainer.text.procedure import explain_turn

_ENDS_SHOE = "end"
_THREE_SEATS = 0.2
"""The level at which three seats play."""


@dataclass(frozen=True)
class TableCoup:
    """A finished coup and the chips that lie on the table when it ends."""

    coup: Coup
    table: SeatedTable
    ends_shoe: bool = False

    @classmethod
    def of(cls, case: Case) -> "TableCoup":
        """The coup of a logged question. The first word of its data says which question it was."""
        _, code, *words = case.data.split()
        boxes = (word.split("=") for word in words if "=" in word)
        table = SeatedTable(
            house := read_house(code),
            tuple(read_bet(word, house) for word in words if ":" in word),
            owed={read_seat(seat): read_amount(owed) for seat, owed in boxes},
        )
        return cls(coup_of(case), table, _ENDS_SHOE in words)

    @cached_property
    def steps(self) -> list[DealerStep]:
        return settling_steps(self.table, self.coup, ends_shoe=self.ends_shoe)

    @cached_property
    def fates(self) -> dict[SeatBet, Fate]:
        return {bet: self.table.settle(bet, self.coup).fate for bet in self.table.bets}

    @cached_property
    def facts(self) -> set[str]:
        return {fact_of(step, self) for step in self.steps}

    @cached_property
    def words(self) -> str:
        """The table, as it is logged."""
        return " ".join(
            (
                house_code(self.table.house),
                *map(write_bet, self.table.bets),
                *(f"{seat}={format_amount(owed)}" for seat, owed in self.table.owed.items()),
                *[_ENDS_SHOE] * self.ends_shoe,
            )
        )

    def question(self, step: DealerStep, totals: bool | None = None) -> Question:
        """With its data, which names the step."""
        return replace(_question_about(step, self, totals), data=f"{step_name(step)} {self.words}")

    def question_near(self, place: int, case: Case, totals: bool | None = None) -> Question:
        """Format 2 logged a step's place. That only chooses among those with the same answer."""
        for _, step in sorted(enumerate(self.steps), key=lambda each: abs(each[0] - place)):
            if fact_of(step, self) == case.fact:
                question = self.question(step, totals)
                if question.expected == case.expected:
                    return question
        raise LookupError(case.fact)


def step_name(step: DealerStep) -> str:
    """Which step of its coup this is, whatever their order, as in `pay/3:banker`. It is stored."""
    return f"{step.duty.name.lower()}/{step.bet.id if step.bet else step.seat}"


def _question_about(step: DealerStep, played: TableCoup, totals: bool | None) -> Question:
    table, coup, bet = step.before, played.coup, step.bet
    seen = partial(SeatScene, coup, len(coup.steps), table=table, then=step.after, totals=totals)
    form: Form = FromTheRack(step.duty, rack_of(table.house))
    expected = format_amount(step.amount)
    if step.duty is Duty.COLLECT:
        owed, scene = table.owed[step.seat], seen(lit_box=step.seat, close_up=CloseUp.BOX)
        prompt = tr(
            "The shoe is over. Seat {seat} hands you {given} for its commission. Give the change.",
            seat=step.seat,
            given=format_amount(owed + step.amount),
        )
        reason = explain_change(step.seat, owed, owed + step.amount)
    elif step.duty is Duty.MARK and bet:
        scene = seen(lit=bet, lit_box=bet.seat, close_up=CloseUp.COMMISSION)
        prompt = tr("Mark the commission on this bet in the box of seat {seat}.", seat=bet.seat)
        reason = explain_commission_owed(table.settle(bet, coup), table.house)
    elif step.duty is Duty.PAY and bet:
        won, marked = table.settle(bet, coup), table.house.marks_commission
        less = bool(won.commission) and not marked
        scene = seen(lit=bet, close_up=CloseUp.COMMISSION if less else CloseUp.STACK)
        if less:
            sentence = Message("Seat {seat} won on {bet}. Pay the winnings, less commission.")
        elif won.commission:
            sentence = Message("Seat {seat} won on {bet}. Pay it in full, before commission.")
        else:
            sentence = Message("Seat {seat} won on {bet}. Pay the winnings.")
        prompt = sentence.format(seat=bet.seat, bet=won.bet.name)
        reason = explain_payout(won, table.house)
    else:
        taking = step.duty in (Duty.TAKE, Duty.STOP_TAKING)
        scene, form = seen(), WhichBet(tuple(table.unpaid), taking)
        prompt = (
            tr("Take the next losing bet, if there is one. Work from your right.")
            if taking
            else tr("Choose the next winning bet, if there is one. Work from your right.")
        )
        expected, reason = bet.id if bet else NO_BET, explain_turn(step, coup)
    return Question(
        fact=fact_of(step, played),
        scene=scene,
        prompt=prompt,
        form=form,
        expected=expected,
        reason=reason,
    )


def fact_of(step: DealerStep, played: TableCoup) -> str:
    table, coup = step.before, played.coup
    if step.duty in (Duty.MARK, Duty.COLLECT):
        return MARK if step.duty is Duty.MARK else COLLECT
    if step.duty is Duty.PAY and step.bet:
        return pay_fact(step.bet.bet, coup, table.house)
    fates = {bet: played.fates[bet] for bet in table.unpaid}
    if step.bet is None:
        # Stopping is hardest where a bet that pushes might be taken or paid.
        hardest = max(fates, key=lambda bet: fates[bet] is Fate.PUSHES)
        return fate_fact(hardest.bet, coup, table.house)
    is_first = not table.paid if step.duty is Duty.CHOOSE else table.bets == played.table.bets
    if is_first and [*fates.values()].count(fates[step.bet]) > 1:
        return ORDER
    return fate_fact(step.bet.bet, coup, table.house)


def coup_asking(fact: str, source: QuestionSource) -> TableCoup:
    """A coup with bets at several seats, whose settling brings up the fact."""
    source = with_house_for(fact, source)
    while True:
        coup, bet = coup_and_bet(fact, source)
        # On a tie, the two hands' bets alone would leave nothing to do.
        other = [source.rng.choice(dealt_bets(source.rules))] * (coup.winner is Winner.TIE)
        table = SeatedTable(source.rules, place_bets(source, [bet, *other]))
        if fact == ORDER and len(table.bets) == len(HANDS):
            table = replace(table, bets=place_bets(source._replace(level=_THREE_SEATS)))
        if fact == COLLECT:
            table = replace(table, owed=_earlier_commission(table, source))
        if fact in (played := TableCoup(coup, table, ends_shoe=fact == COLLECT)).facts:
            return played


def in_one_shoe(coups: Iterable[TableCoup]) -> Iterator[TableCoup]:
    """Carry what is marked in the boxes from each coup to the next."""
    owed: Mapping[int, Decimal] = {}
    for played in coups:
        if owed:
            played = replace(played, table=replace(played.table, owed=owed))
        owed = played.steps[-1].after.owed
        yield played


def _earlier_commission(table: SeatedTable, source: QuestionSource) -> dict[int, Decimal]:
    most = 20 + round(source.level * 240)
    backers = (bet.seat for bet in table.bets if bet.bet == Side.BANKER)
    return {seat: source.rng.randint(1, most) * rack_of(source.rules)[0] for seat in backers}
