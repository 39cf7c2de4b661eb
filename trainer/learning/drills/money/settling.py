"""Questions that follow the dealer's procedure, and the facts that they are about.

A question's data is its step's name, the house's code, and a word for each bet and each
commission box as they were when the coup ended: `take/1:player 37G7 1:player:50 6=7.25 end`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial
from typing import NamedTuple

from trainer.engine.bets import SIDE_BETS, banker_six, dragon_seven, find_bet, offered_bets
from trainer.engine.chips import rack_of
from trainer.engine.coup import Coup
from trainer.engine.dealing.steps import DealerStep, Duty, settling_steps
from trainer.engine.finish import Finish, Pairs
from trainer.engine.house import Collection, HouseRules, Variant
from trainer.engine.money import format_amount
from trainer.engine.seats import MAIN_ROWS, SeatBet, SeatedTable
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, listed, tr
from trainer.learning.drills.money.made_up_bets import (
    HANDS,
    dealt_bets,
    place_bets,
    read_amount,
    read_bet,
    read_seat,
    write_bet,
)
from trainer.learning.questions.drill import Case, Fact, QuestionSource, Skill, coup_of
from trainer.learning.questions.forms import AMOUNT, AnswerError, Form
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.learning.questions.papers import house_code, read_house
from trainer.learning.questions.question import Question
from trainer.learning.questions.sampling import coups_rich_in_pairs, fresh_coups
from trainer.text.payouts import explain_change, explain_commission_owed, explain_payout
from trainer.text.procedure import explain_turn, name_seat_bet

NO_BET = "none"
ORDER, MARK, COLLECT = "settling-order", "mark-commission", "collect-commission"
ON_SIX, ON_SEVEN = "pay-banker-on-6", "fate-banker-on-three-card-7"
_ENDS_SHOE = "end"


class WhichBet(NamedTuple):
    """An answer that is one of the stacks on the table, by its id, or `NO_BET`."""

    bets: tuple[SeatBet, ...]
    taking: bool

    def read(self, given: str) -> str:
        if given != NO_BET and all(bet.id != given for bet in self.bets):
            raise AnswerError(tr("Choose one of the bets on the table."))
        return given

    def label(self, answer: str) -> str:
        if answer != NO_BET:
            return name_seat_bet(*answer.split(":"))
        return tr("No more losers") if self.taking else tr("No more winners")

    def how_to_answer(self) -> str:
        return tr(
            "Press a seat's number, or use the arrows, and then Enter. "
            "Press N if no such bet is left."
        )


class FromTheRack(NamedTuple):
    """An amount that is built from chips or markers. Any way of making it is the same answer."""

    duty: Duty
    rack: tuple[Decimal, ...]

    def read(self, given: str) -> str:
        if not given:
            raise AnswerError(tr("Nothing has been counted out yet. Start at the rack."))
        return AMOUNT.read(given)

    def label(self, answer: str) -> str:
        return AMOUNT.label(answer)

    def how_to_answer(self) -> str:
        return tr(
            "The keys 1 to 6 add these in turn: {chips}. Backspace puts one back. "
            "Press Enter when the amount is complete.",
            chips=listed(self.rack),
        )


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
        return _pay_fact(step.bet.bet, coup, table.house)
    fates = {bet: played.fates[bet] for bet in table.unpaid}
    if step.bet is None:
        # Stopping is hardest where a bet that pushes might be taken or paid.
        hardest = max(fates, key=lambda bet: fates[bet] is Fate.PUSHES)
        return _fate_fact(hardest.bet, coup, table.house)
    is_first = not table.paid if step.duty is Duty.CHOOSE else table.bets == played.table.bets
    if is_first and [*fates.values()].count(fates[step.bet]) > 1:
        return ORDER
    return _fate_fact(step.bet.bet, coup, table.house)


def payout_facts(house: HouseRules) -> list[Fact]:
    """A fact for each kind of payout that this house makes."""
    return [fact for fact in PAY_FACTS if fact.id != MARK and is_offered(fact.id, house)]


def with_house_for(fact: str, source: QuestionSource) -> QuestionSource:
    """The same source, or for a fact that its house never meets, one whose house does."""
    house = source.rules
    if is_offered(fact, house):
        return source
    if fact in _VARIANT_OF:
        house = replace(house, variant=_VARIANT_OF[fact], collection=Collection.MARKED)
    else:
        house = replace(house, side_bets=(*offered_bets(house), *_BETS_OF[fact]))
    return source._replace(rules=house)


def coup_and_bet(fact: str, source: QuestionSource) -> tuple[Coup, str]:
    """A coup, and a bet that brings up the fact on it."""
    house = source.rules
    bet = find_bet(source.rng.choice(_bets_for(fact, house)), house)
    for coup in (coups_rich_in_pairs if bet.reads is Pairs else fresh_coups)(source):
        line = bet.line_in(coup)
        if fact.startswith("fate-") or fact == ORDER:
            if fact in (ORDER, _fate_fact(bet.id, coup, house)):
                break
        elif line and line.pays and fact in (MARK, COLLECT, _pay_fact(bet.id, coup, house)):
            break
    return coup, bet.id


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


def _fate_fact(bet: str, coup: Coup, house: HouseRules) -> str:
    """The fact of whether this bet wins, loses or pushes."""
    if bet in HANDS and coup.winner is Winner.TIE:
        return "fate-hand-on-tie"
    if bet == Side.BANKER and house.variant is Variant.EZ and dragon_seven(Finish.of(coup)):
        return ON_SEVEN
    return "fate-main" if bet in MAIN_ROWS else "fate-pair" if bet in _PAIRS else "fate-side"


def _pay_fact(bet: str, coup: Coup, house: HouseRules) -> str:
    half = house.variant is Variant.NO_COMMISSION and bet == Side.BANKER
    if half and banker_six(Finish.of(coup)):
        return ON_SIX
    return next((fact for fact, (_, ids) in _PAID_ALIKE.items() if bet in ids), f"pay-{bet}")


def _bets_for(fact: str, house: HouseRules) -> list[str]:
    return [bet for bet in _BETS_OF[fact] if bet in dealt_bets(house)]


def is_offered(fact: str, house: HouseRules) -> bool:
    if fact in (MARK, COLLECT):
        return house.marks_commission
    return _VARIANT_OF.get(fact, house.variant) is house.variant and bool(_bets_for(fact, house))


_THREE_SEATS = 0.2
_PAIRS = tuple(bet.id for bet in SIDE_BETS if bet.reads is Pairs)
_PAID_ALIKE = {
    "pay-pair": (Message("Paying a pair bet"), _PAIRS),
    "pay-bonus": (Message("Paying a Bonus bet"), ("player-bonus", "banker-bonus")),
    "pay-big-small": (Message("Paying Big or Small"), ("big", "small")),
}
_SIDE_PAYOUTS = _PAID_ALIKE | {
    f"pay-{bet.id}": (Message("Paying {bet}", bet=bet.title), (bet.id,))
    for bet in SIDE_BETS
    if all(bet.id not in ids for _, ids in _PAID_ALIKE.values())
}
_VARIANT_OF = {
    ON_SIX: Variant.NO_COMMISSION,
    ON_SEVEN: Variant.EZ,
    MARK: Variant.STANDARD,
    COLLECT: Variant.STANDARD,
}
_BETS_OF: dict[str, tuple[str, ...]] = {
    "fate-main": MAIN_ROWS,
    "fate-hand-on-tie": HANDS,
    "fate-pair": _PAIRS,
    "fate-side": tuple(bet.id for bet in SIDE_BETS if bet.id not in _PAIRS),
    ORDER: HANDS,
    **{f"pay-{bet}": (bet,) for bet in MAIN_ROWS},
    **dict.fromkeys(_VARIANT_OF, ("banker",)),
    **{fact: ids for fact, (_, ids) in _SIDE_PAYOUTS.items()},
}
"""The bets that each fact can be asked about."""

_TAKE_OR_PAY = Skill("take-or-pay", Message("Take or pay"))
_ORDER = Skill("order", Message("The order of settling"))
_HAND_PAYS = Skill("player-and-tie", Message("Player and Tie payouts"))
_BANKER_PAYS = Skill("banker-payouts", Message("Banker payouts"))
_SIDE_PAYS = Skill("side-bets", Message("Side bet payouts"))
_BOX = Skill("commission-box", Message("The commission box"))


def _fact(fact: str, name: Message, skill: Skill, weight: float = 1) -> Fact:
    picks = fact.startswith("fate-") or fact == ORDER
    everywhere = fact not in _VARIANT_OF and set(_BETS_OF[fact]) <= set(MAIN_ROWS)
    offered = None if everywhere else partial(is_offered, fact)
    return Fact(
        fact, name, skill, weight, guess=0.3 * picks, pace=2 if picks else 6, offered=offered
    )


PAY_FACTS = (
    _fact("pay-player", Message("Paying Player"), _HAND_PAYS),
    _fact("pay-tie", Message("Paying Tie"), _HAND_PAYS, 2),
    _fact("pay-banker", Message("Paying Banker"), _BANKER_PAYS, 3),
    _fact(ON_SIX, Message("Paying Banker on a 6"), _BANKER_PAYS),
    *(_fact(fact, name, _SIDE_PAYS) for fact, (name, _) in _SIDE_PAYOUTS.items()),
    _fact(MARK, Message("Marking commission"), _BOX, 2),
)
FACTS = (
    _fact("fate-main", Message("A main bet"), _TAKE_OR_PAY),
    _fact("fate-hand-on-tie", Message("Player or Banker on a tie"), _TAKE_OR_PAY, 2),
    _fact(ON_SEVEN, Message("Banker on a winning three-card 7"), _TAKE_OR_PAY),
    _fact("fate-pair", Message("A pair bet"), _TAKE_OR_PAY),
    _fact("fate-side", Message("Another side bet"), _TAKE_OR_PAY),
    _fact(ORDER, _ORDER.name, _ORDER),
    *PAY_FACTS,
    _fact(COLLECT, Message("Collecting commission"), _BOX),
)
