"""What is wrong with an action, if anything is."""

from collections.abc import Hashable, Iterator
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import total
from trainer.engine.coup import DEALING_ORDER
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Collect,
    DealerAction,
    Draw,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.dealing.table import DealerTable
from trainer.engine.money import ZERO
from trainer.engine.seats import SeatBet
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side, Winner


class Fault(Enum):
    """A mistake that changes, or could change, who gets what."""

    BETS_OPEN = auto()
    WRONG_HAND = auto()
    EXTRA_CARD = auto()
    MISSED_CARD = auto()
    WRONG_TOTAL = auto()
    MISSED_TOTAL = auto()
    WRONG_RESULT = auto()
    MISSED_RESULT = auto()
    NO_SUCH_BET = auto()
    SETTLED_EARLY = auto()
    WRONGLY_TAKEN = auto()
    WRONGLY_PAID = auto()
    PAID_TWICE = auto()
    WRONG_AMOUNT = auto()
    PAID_BEFORE_TAKING = auto()
    BET_LEFT = auto()
    WRONGLY_REFUSED = auto()
    WRONGLY_ACCEPTED = auto()
    WRONG_MARK = auto()
    MISSED_MARK = auto()
    WRONG_COLLECTION = auto()
    MISSED_COLLECTION = auto()


class Slip(Enum):
    """A mistake that is against convention only."""

    TOTAL_OUT_OF_TURN = auto()
    SEAT_ORDER = auto()
    LATE_MARK = auto()
    EARLY_COLLECTION = auto()
    MISSED_LAST_HAND = auto()
    EARLY_LAST_HAND = auto()


class Mistake(NamedTuple):
    """One thing that is wrong with an action. Only the fields that bear on its kind are set."""

    kind: Fault | Slip
    topic: Hashable
    """What went wrong: the cards, one total, one bet. Each topic is counted once in a coup."""
    explains: tuple[Hashable, ...] = ()
    """The other topics in which a later mistake would only follow from this one."""
    side: Side | None = None
    bet: SeatBet | None = None
    seat: int = 0
    given: Decimal = ZERO
    wanted: Decimal = ZERO

    @property
    def is_fault(self) -> bool:
        return isinstance(self.kind, Fault)


Mistakes = Iterator[Mistake]
_CARDS = "cards"
_CALLS_AFTER_A_MISDEAL = (Fault.MISSED_TOTAL, Fault.MISSED_RESULT)


def check(
    table: DealerTable, action: DealerAction, earlier: tuple[Mistake, ...] = ()
) -> list[Mistake]:
    """The mistakes in an action, but for those that follow from the coup's `earlier` ones."""
    found: list[Mistake] = []
    for mistake in _mistakes(table, action):
        if not any(_follows(mistake, cause) for cause in (*earlier, *found)):
            found.append(mistake)
    return found


def _follows(mistake: Mistake, cause: Mistake) -> bool:
    if cause.topic == _CARDS and mistake.kind in _CALLS_AFTER_A_MISDEAL:
        return True
    return mistake.topic == cause.topic or mistake.topic in cause.explains


def _mistakes(table: DealerTable, action: DealerAction) -> Mistakes:
    match action:
        case Draw(side):
            yield from _drawing(table, side)
        case CallTotal(side, called):
            yield from _calling_total(table, side, called)
        case CallResult(winner):
            yield from _calling_result(table, winner)
        case Take() | Pay() | Refuse():
            yield from _handling_bet(table, action)
        case Mark(seat, amount):
            yield from _marking(table, seat, amount)
        case Collect(seat, amount):
            yield from _collecting(table, seat, amount)
        case LastHand() if not table.cut_card_out:
            yield _slip(Slip.EARLY_LAST_HAND)
        case Clear():
            yield from _clearing(table)


def _slip(kind: Slip, bet: SeatBet | None = None, seat: int = 0) -> Mistake:
    return Mistake(kind, kind, bet=bet, seat=seat)


def _about(bet: SeatBet, kind: Fault, given: Decimal = ZERO, wanted: Decimal = ZERO) -> Mistake:
    return Mistake(kind, bet, bet=bet, seat=bet.seat, given=given, wanted=wanted)


# Cards and calls


def _drawing(table: DealerTable, side: Side) -> Mistakes:
    if not table.dealt:
        if not table.closed:
            yield Mistake(Fault.BETS_OPEN, Fault.BETS_OPEN)
        yield from _accepting(table)
        if table.setup.is_last_hand and not table.last_hand_called:
            yield _slip(Slip.MISSED_LAST_HAND)
    due = table.next_card()
    if side not in (due, table.next_card(as_called=True)):
        if not table.is_opened:
            yield Mistake(Fault.WRONG_HAND, _CARDS, side=side)
        elif due is Side.PLAYER:
            yield Mistake(Fault.MISSED_CARD, _CARDS, side=due)
        else:
            yield Mistake(Fault.EXTRA_CARD, _CARDS, side=side)
    elif side in table.uncalled:
        yield _missed_total(table, side)
    elif table.uncalled:
        yield _slip(Slip.TOTAL_OUT_OF_TURN)


def _calling_total(table: DealerTable, side: Side, called: int) -> Mistakes:
    hand = table.hand(side)
    # Adding the third card to a total that was called wrongly only carries that mistake on.
    carried = (table.called_total(side, 2) + total(hand[2:])) % 10 if hand[2:] else None
    if called not in (total(hand), carried):
        given, wanted = Decimal(called), Decimal(total(hand))
        yield Mistake(Fault.WRONG_TOTAL, (side, len(hand)), side=side, given=given, wanted=wanted)
    elif len(table.dealt) < len(DEALING_ORDER):
        yield _slip(Slip.TOTAL_OUT_OF_TURN)


def _calling_result(table: DealerTable, winner: Winner) -> Mistakes:
    yield from _unfinished(table)
    by_cards = Winner.of(*(total(table.hand(side)) for side in Side))
    if table.is_opened and winner not in (by_cards, Winner.of(*map(table.called_total, Side))):
        yield Mistake(Fault.WRONG_RESULT, Winner)


def _missed_total(table: DealerTable, side: Side) -> Mistake:
    hand = table.hand(side)
    return Mistake(Fault.MISSED_TOTAL, (side, len(hand)), side=side, wanted=Decimal(total(hand)))


def _unfinished(table: DealerTable) -> Mistakes:
    """What should have been done before the result is called."""
    if (side := table.next_card()) and table.next_card(as_called=True):
        yield Mistake(Fault.MISSED_CARD, _CARDS, side=side)
    yield from (_missed_total(table, side) for side in table.uncalled)
    if table.dealt:
        yield from _accepting(table)


def _uncalled(table: DealerTable) -> Mistakes:
    """What should have been done before a bet is settled, or the cards are cleared."""
    yield from _unfinished(table)
    if table.result is None:
        yield Mistake(Fault.MISSED_RESULT, Winner)


# Bets


def _accepting(table: DealerTable) -> Mistakes:
    void = filter(table.setup.is_void, table.bets)
    return (_about(bet, Fault.WRONGLY_ACCEPTED)._replace(explains=_box(bet)) for bet in void)


def _box(bet: SeatBet) -> tuple[Hashable, ...]:
    """The topic of marking a bet's commission."""
    return ((Mark, bet.seat),) if bet.bet == Side.BANKER else ()


def _handling_bet(table: DealerTable, action: Take | Pay | Refuse) -> Mistakes:
    bet = table.find(action.seat, action.bet)
    if bet is None:
        yield Mistake(Fault.NO_SUCH_BET, Fault.NO_SUCH_BET, seat=action.seat)
    elif isinstance(action, Refuse):
        if not table.setup.is_void(bet):
            yield _about(bet, Fault.WRONGLY_REFUSED)
    elif not table.is_opened:
        yield _about(bet, Fault.SETTLED_EARLY)._replace(topic=_CARDS, explains=(bet, *_box(bet)))
    else:
        yield from _uncalled(table)
        if table.unmarked:
            yield _slip(Slip.LATE_MARK, table.unmarked[0])
        if isinstance(action, Pay):
            yield from _paying(table, bet, action.amount)
        else:
            yield from _taking(table, bet)


def _fates(table: DealerTable, bet: SeatBet) -> set[Fate]:
    return {each.fate for each in table.settlements(bet)}


def _taking(table: DealerTable, bet: SeatBet) -> Mistakes:
    if Fate.LOSES not in _fates(table, bet):
        yield _about(bet, Fault.WRONGLY_TAKEN)
    else:
        yield from _out_of_order(table, bet, Fate.LOSES)


def _paying(table: DealerTable, bet: SeatBet, amount: Decimal) -> Mistakes:
    wins = [each for each in table.settlements(bet) if each.fate is Fate.WINS]
    if not wins:
        yield _about(bet, Fault.WRONGLY_PAID, amount)._replace(explains=_box(bet))
        return
    losers = [each for each in table.with_fate(Fate.LOSES) if _fates(table, each) == {Fate.LOSES}]
    if losers:
        yield _about(losers[0], Fault.PAID_BEFORE_TAKING)._replace(explains=tuple(losers))
    payouts = [table.chips.payout(won) for won in wins]
    if bet in table.paid:
        yield _about(bet, Fault.PAID_TWICE, amount)
    elif amount not in payouts:
        # Whoever takes the commission from the payout will not mark it as well.
        explains = _box(bet) if amount == wins[-1].net else ()
        yield _about(bet, Fault.WRONG_AMOUNT, amount, payouts[-1])._replace(explains=explains)
    else:
        yield from _out_of_order(table, bet, Fate.WINS)


def _out_of_order(table: DealerTable, bet: SeatBet, fate: Fate) -> Mistakes:
    waiting = table.with_fate(fate)
    if bet in waiting[1:]:
        yield _slip(Slip.SEAT_ORDER, waiting[0])


def _clearing(table: DealerTable) -> Mistakes:
    yield from _uncalled(table)
    # Where the cards are swept away before any result, that is why the bets were left.
    if not (table.is_opened and (table.result or table.taken or table.paid)):
        return
    for bet in table.unsettled:
        if Fate.PUSHES not in _fates(table, bet):
            yield _about(bet, Fault.BET_LEFT)
    for bet in table.unmarked:
        owes = table.settlement(bet).commission
        yield Mistake(Fault.MISSED_MARK, (Mark, bet.seat), bet=bet, seat=bet.seat, wanted=owes)
    for seat, owed in table.owed.items():
        if table.must_pay_up(seat):
            yield Mistake(Fault.MISSED_COLLECTION, (Collect, seat), seat=seat, wanted=owed)


# Commission


def _marking(table: DealerTable, seat: int, amount: Decimal) -> Mistakes:
    marks = table.setup.house.marks_commission and table.is_opened
    owing = {
        bet: owes
        for bet in (table.bets if marks else ())
        if bet.seat not in table.marked
        and (owes := max(each.commission for each in table.settlements(bet)))
    }
    bet = next((bet for bet in owing if bet.seat == seat), None)
    if bet and amount == owing[bet]:
        yield from _uncalled(table)
        return
    # Markers in the wrong box are missing from the right one.
    meant = tuple((Mark, other.seat) for other, owes in owing.items() if owes == amount)
    wanted = owing[bet] if bet else ZERO
    yield Mistake(Fault.WRONG_MARK, (Mark, seat), meant, None, bet, seat, amount, wanted)


def _collecting(table: DealerTable, seat: int, amount: Decimal) -> Mistakes:
    owed = table.owed.get(seat, ZERO)
    if amount != owed:
        yield Mistake(Fault.WRONG_COLLECTION, (Collect, seat), seat=seat, given=amount, wanted=owed)
    elif not table.must_pay_up(seat):
        yield _slip(Slip.EARLY_COLLECTION, seat=seat)
