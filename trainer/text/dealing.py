"""A dealer's actions and mistakes, in words."""

from trainer.engine.bets import find_bet, limits_of
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Close,
    Collect,
    DealerAction,
    Draw,
    Floor,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.dealing.checking import Fault, Mistake, Slip
from trainer.engine.dealing.judging import JudgedCoup
from trainer.engine.dealing.table import DealerTable
from trainer.engine.money import format_amount
from trainer.engine.seats import SeatBet
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side
from trainer.i18n import Message, sentence, tr
from trainer.text.calls import call_total, call_winner
from trainer.text.caption import Caption, joined
from trainer.text.card_questions import explain_hand, explain_winner
from trainer.text.cards import a_card
from trainer.text.coups import caption, explain_natural_stand
from trainer.text.payouts import explain_commission_owed, explain_payout
from trainer.text.procedure import explain_fate, order_within_a_seat

_SAID: dict[type, Message] = {
    Close: Message("No more bets."),
    LastHand: Message("Last hand."),
    Floor: Message("You call the floor."),
    Clear: Message("You clear the cards."),
    Take: Message("You take the bet on {bet} at seat {seat}."),
    Refuse: Message("You hand back the bet on {bet} at seat {seat}."),
    Pay: Message("You pay {amount} on {bet} at seat {seat}."),
    Mark: Message("You mark {amount} in the box of seat {seat}."),
    Collect: Message("You collect {amount} from seat {seat}."),
}

_WHAT_HAPPENED: dict[Fault | Slip, Message] = {
    Fault.BETS_OPEN: Message("You drew a card while the betting was still open."),
    Fault.WRONG_HAND: Message("You gave the {side} a card that belongs to the other hand."),
    Fault.EXTRA_CARD: Message("You gave the {side} a card too many."),
    Fault.MISSED_CARD: Message("You went on when the {side} still needed a card."),
    Fault.WRONG_TOTAL: Message("You called {given} for the {side}, which has {wanted}."),
    Fault.MISSED_TOTAL: Message("You did not call the {side}'s total of {wanted}."),
    Fault.WRONG_RESULT: Message("You called the wrong result."),
    Fault.MISSED_RESULT: Message("You did not call the result."),
    Fault.NO_SUCH_BET: Message("You reached for a bet that seat {seat} does not have."),
    Fault.SETTLED_EARLY: Message("You settled a bet at seat {seat} before the hands were dealt."),
    Fault.WRONGLY_TAKEN: Message("You took the bet on {bet} at seat {seat}, which did not lose."),
    Fault.WRONGLY_PAID: Message("You paid the bet on {bet} at seat {seat}, which did not win."),
    Fault.PAID_TWICE: Message("You paid the bet on {bet} at seat {seat} twice."),
    Fault.WRONG_AMOUNT: Message("You paid {given} on {bet} at seat {seat}, instead of {wanted}."),
    Fault.PAID_BEFORE_TAKING: Message(
        "You paid a winner before taking the losing bet on {bet} at seat {seat}."
    ),
    Fault.BET_LEFT: Message("You left the bet on {bet} at seat {seat} unsettled."),
    Fault.WRONGLY_REFUSED: Message("You handed back a good bet on {bet} at seat {seat}."),
    Fault.WRONGLY_ACCEPTED: Message("You let the bet on {bet} at seat {seat} play."),
    Fault.WRONG_MARK: Message("You marked {given} for seat {seat}, instead of {wanted}."),
    Fault.MISSED_MARK: Message("You did not mark the commission of {wanted} for seat {seat}."),
    Fault.WRONG_COLLECTION: Message("You collected {given} from seat {seat}, which owed {wanted}."),
    Fault.MISSED_COLLECTION: Message("You did not collect the {wanted} that seat {seat} owed."),
    Slip.TOTAL_OUT_OF_TURN: Message("You called a total out of turn."),
    Slip.SEAT_ORDER: Message("You settled the bets out of order."),
    Slip.LATE_MARK: Message("You moved on before marking the commission."),
    Slip.EARLY_COLLECTION: Message("You collected from seat {seat} before it was time."),
    Slip.MISSED_LAST_HAND: Message("You did not call the last hand."),
    Slip.EARLY_LAST_HAND: Message("You called the last hand before the cut card showed."),
}

_WHEN_TO_CALL = Message(
    "Call both totals after the first four cards, and a hand's new total after its third card."
)
_RESULT_FIRST = Message("Finish the hands and call the result before you touch a bet or a card.")
_WHEN_TO_COLLECT = Message(
    "When a player leaves or the shoe ends, collect what is in the box before you clear the cards."
)
_WHEN_TO_WARN = Message("When the cut card shows, finish the coup and then call the last hand.")
_RULES: dict[Fault | Slip, Message] = {
    Fault.BETS_OPEN: Message("Say “No more bets” first, so that nobody bets after seeing a card."),
    Fault.WRONG_HAND: Message("The first four cards go to the Player and the Banker in turn."),
    Fault.MISSED_TOTAL: _WHEN_TO_CALL,
    Fault.MISSED_RESULT: _RESULT_FIRST,
    Fault.SETTLED_EARLY: _RESULT_FIRST,
    Fault.PAID_TWICE: Message("Its winnings were already beside it."),
    Fault.PAID_BEFORE_TAKING: Message("Take every losing bet before you pay any winner."),
    Fault.WRONGLY_REFUSED: Message("It was placed in time, and it is within the limits."),
    Fault.WRONG_MARK: Message(
        "Mark commission once for each winning Banker bet, if the sign says so."
    ),
    Fault.WRONG_COLLECTION: Message("A seat owes the sum of the markers in its box."),
    Fault.MISSED_COLLECTION: _WHEN_TO_COLLECT,
    Slip.TOTAL_OUT_OF_TURN: _WHEN_TO_CALL,
    Slip.LATE_MARK: Message("Pay a Banker bet and mark its commission before the next bet."),
    Slip.EARLY_COLLECTION: _WHEN_TO_COLLECT,
    Slip.MISSED_LAST_HAND: _WHEN_TO_WARN,
    Slip.EARLY_LAST_HAND: _WHEN_TO_WARN,
}


def describe_action(action: DealerAction, before: DealerTable) -> str:
    """What anyone at the table would hear or see. It does not say whether that was right."""
    match action:
        case Draw(side):
            drawn = before.after(action).dealt[len(before.dealt) :]
            if not drawn:
                return tr("The {side} has no room for another card.", side=side.label)
            return tr("The {side} gets {card}.", side=side.label, card=a_card(drawn[0].card))
        case CallTotal(side, total):
            return sentence(call_total(side, total, len(before.hand(side))))
        case CallResult(winner):
            return call_winner(winner)
        case Take(seat, bet) | Refuse(seat, bet):
            return _SAID[type(action)].format(seat=seat, bet=find_bet(bet).name)
        case Pay(seat, bet, amount):
            return _SAID[Pay].format(
                seat=seat, bet=find_bet(bet).name, amount=format_amount(amount)
            )
        case Mark(seat, amount) | Collect(seat, amount):
            return _SAID[type(action)].format(seat=seat, amount=format_amount(amount))
    return str(_SAID[type(action)])


def explain_mistake(mistake: Mistake, before: DealerTable) -> Caption:
    """What happened, and why it is wrong. `before` is the table that the action was done to."""
    title = _WHAT_HAPPENED[mistake.kind].format(
        side=mistake.side.label if mistake.side else "",
        bet=find_bet(mistake.bet.bet).name if mistake.bet else "",
        seat=mistake.seat,
        given=format_amount(mistake.given),
        wanted=format_amount(mistake.wanted),
    )
    return Caption(title, _why(mistake, before) or str(_RULES.get(mistake.kind, "")))


def explain_draw(side: Side, table: DealerTable) -> str:
    """Why this hand does or does not get a card now."""
    if not table.is_opened:
        return tr("Each hand starts with two cards.")
    if table.hand(side)[2:]:
        return tr("No hand gets more than three cards.")
    if table.is_misdealt:
        return ""  # An earlier misdeal has left the charts behind.
    coup = table.setup.coup
    if coup.natural:
        return str(explain_natural_stand(coup, side))
    decision = next(each for each in coup.decisions if each.side is side)
    return str(caption(coup.first(coup.steps.index(decision) + 1)))


def _explain_seat_bet(bet: SeatBet, table: DealerTable) -> str:
    """Why a bet loses, pushes, or wins so much, by the cards as they lie."""
    settled = table.settlements(bet)[-1]
    fate = explain_fate(settled, table.as_it_lies)
    if settled.fate is not Fate.WINS:
        return fate
    return joined(fate, str(explain_payout(settled, table.setup.house)))


def explain_void(bet: SeatBet, table: DealerTable) -> str:
    """Why a bet is handed back."""
    if bet == table.setup.late:
        return tr("It was put down after the first card. Hand it back before you call the result.")
    least, most = limits_of(find_bet(bet.bet), table.setup.house)
    return tr(
        "It is {stake}, and the limits are {least} to {most}. Hand it back before the first card.",
        stake=format_amount(bet.stake),
        least=least,
        most=most,
    )


def name_direction(from_left: bool) -> str:
    return tr("Settle from your left.") if from_left else tr("Settle from your right.")


def list_findings(coup: JudgedCoup) -> list[Caption]:
    """Each fault, each needless call for the floor and each slip: what kind it is, and what."""
    found = []
    for fault in coup.faults:
        kind = tr("Fault, caught") if fault.caught else tr("Fault, not caught")
        what = explain_mistake(fault.mistake, fault.move.before).title
        found.append(Caption(tr("Fault") if coup.supervised else kind, what))
    if coup.false_alarms:
        found.append(Caption(tr("Floor called"), tr("You called the floor with nothing wrong.")))
    for slip in coup.slips:
        found.append(Caption(tr("Slip"), explain_mistake(slip.mistake, slip.move.before).title))
    return found


def _why(mistake: Mistake, table: DealerTable) -> str:
    """The reason, where it depends on the cards or the chips."""
    side, bet = mistake.side, mistake.bet
    match mistake.kind:
        case Fault.EXTRA_CARD | Fault.MISSED_CARD if side:
            return explain_draw(side, table)
        case Fault.WRONG_TOTAL if side and table.hand(side):
            return explain_hand(side, table.hand(side)).reason
        case Fault.WRONG_RESULT:
            return str(explain_winner(table.as_it_lies))
        case Fault.WRONGLY_TAKEN | Fault.WRONGLY_PAID | Fault.WRONG_AMOUNT | Fault.BET_LEFT if bet:
            return _explain_seat_bet(bet, table)
        case Fault.WRONGLY_ACCEPTED if bet:
            return explain_void(bet, table)
        case Fault.WRONG_MARK | Fault.MISSED_MARK if bet:
            won = max(table.settlements(bet), key=lambda each: each.commission)
            return str(explain_commission_owed(won, table.setup.house))
        case Slip.SEAT_ORDER:
            return joined(name_direction(table.setup.from_left), order_within_a_seat())
    return ""
