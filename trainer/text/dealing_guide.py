"""What a trainee who deals by hand is told: the table in words, and the walk through a coup."""

from trainer.engine.bets import BetKind, offered_bets
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Close,
    Collect,
    Draw,
    Floor,
    LastHand,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.dealing.judging import JudgedCoup, Move
from trainer.engine.dealing.table import DealerTable
from trainer.engine.house import HouseRules
from trainer.engine.money import format_amount
from trainer.engine.seats import SeatBet
from trainer.engine.sides import Side
from trainer.i18n import Message, listed, stated, tr, tr_plural
from trainer.text.calls import call_winner
from trainer.text.caption import Caption, joined
from trainer.text.cards import describe_hand
from trainer.text.dealing import describe_action, explain_draw, explain_mistake, explain_void
from trainer.text.payouts import describe_chips, explain_payout, house_sign
from trainer.text.procedure import name_seat_bet

SCREEN_READER, SECOND_CUE = "screen-reader", "second-cue"
_AIDS = {
    SCREEN_READER: Message("Screen reader"),
    SECOND_CUE: Message("Numbers on the chips"),
}
"""By their stored ids."""


def name_aids(aids: list[str]) -> str:
    return listed([str(_AIDS.get(aid, aid)) for aid in aids]) or tr("None")


def name_collection(house: HouseRules) -> str:
    """How the dealer gets the commission, if there is any."""
    if house.marks_commission:
        return tr("Pay Banker in full, and mark the commission.")
    return tr("Pay Banker less the commission.") if house.charges_commission else ""


def describe_house_in_full(house: HouseRules) -> str:
    """Its decks and its sign, and on a second line its side bets."""
    offered = offered_bets(house).values()
    side_bets = listed([bet.name for bet in offered if bet.kind is not BetKind.MAIN])
    sign = house_sign(house)
    game = tr_plural("{count} deck. {sign}", "{count} decks. {sign}", house.decks, sign=sign)
    extras = tr("Side bets: {bets}.", bets=side_bets) if side_bets else tr("No side bets.")
    return f"{game}\n{extras}"


def describe_bet(bet: SeatBet, table: DealerTable) -> str:
    """For a screen reader: its chips, but not their sum."""
    chips = stated(name_seat_bet(bet.seat, bet.bet), describe_chips(bet.chips))
    return joined(chips, tr("It has been paid.") if bet in table.paid else "")


def describe_box(seat: int, table: DealerTable) -> str:
    if seat not in table.owed:
        return tr("The box of seat {seat} is empty.", seat=seat)
    owed = format_amount(table.owed[seat])
    return tr("The box of seat {seat} holds {owed}.", seat=seat, owed=owed)


def describe_table(table: DealerTable) -> str:
    """For a screen reader: all that can be seen, and no more."""
    return joined(
        *(describe_hand(side.label, table.hand(side), None) for side in Side if table.hand(side)),
        *(describe_bet(bet, table) for bet in table.bets),
        *(describe_box(seat, table) for seat in table.owed),
        *(
            tr("The player at seat {seat} leaves after this coup.", seat=seat)
            for seat in table.setup.leaving
        ),
        tr("The cut card is out.") if table.cut_card_out else "",
    ) or tr("No cards are out.")


def describe_events(move: Move) -> str:
    """For a screen reader: what else happened on the felt as a card was drawn."""
    before, after = move.before, move.after
    late = [bet for bet in after.bets if bet not in before.bets and isinstance(move.action, Draw)]
    return joined(
        tr("The cut card shows.") if after.cut_card_out > before.cut_card_out else "",
        *(tr("A bet is put down. {bet}", bet=describe_bet(bet, after)) for bet in late),
    )


def answer_the_call(coup: JudgedCoup) -> Caption:
    """What the supervisor says once the floor has been called. Only in practice is it help."""
    if coup.moves[-1].is_false_alarm:
        next_step = walk_through(coup.table).title if coup.supervised else tr("Carry on.")
        return Caption(_ruling(coup.moves[-1]), next_step)
    standing = [move for move in coup.moves if not (move.undone or move.action == Floor())]
    last = describe_action(standing[-1].action, standing[-1].before) if standing else ""
    return Caption(
        _ruling(coup.moves[-1]),
        tr("Your last step before it was: “{action}”", action=last)
        if last
        else tr("Start the coup again."),
    )


def retell(move: Move) -> Caption:
    """For a replay: what was done, or else what was wrong with it."""
    done = describe_action(move.action, move.before)
    if move.action == Floor():
        return Caption(done, _ruling(move))
    if not move.mistakes:
        return Caption(done)
    first, *others = (explain_mistake(each, move.before) for each in move.faults or move.mistakes)
    return Caption(first.title, joined(first.reason, *(each.title for each in others)))


def _ruling(floor_call: Move) -> str:
    if floor_call.is_false_alarm:
        return tr("The supervisor finds nothing wrong.")
    return tr("The supervisor puts the table back to just before your mistake.")


def judge_coup(coup: JudgedCoup) -> Caption:
    """After a coup of practice: whether it was clean, and its first slip."""
    title = tr("That coup was clean.") if coup.is_clean else tr("That coup was not clean.")
    if not coup.slips:
        return Caption(title)
    slip = explain_mistake(coup.slips[0].mistake, coup.slips[0].move.before)
    return Caption(title, tr("There was a slip, which fails nobody: {slip}", slip=slip))


def walk_through(table: DealerTable) -> Caption:
    """What is due and why, and then how to do it by mouse and by keys."""
    match due := table.due:
        case Close():
            return Caption(tr("First close the betting."), tr("Click “No more bets”, or press N."))
        case Draw(side):
            why = explain_draw(side, table) if table.is_opened else ""
            how = Message(
                "Click the {side}'s place, drag a card there from the shoe, or press {key}."
            )
            return Caption(
                joined(tr("Draw a card for the {side}.", side=side.label), why),
                how.format(side=side.label, key=side.name[0]),
            )
        case CallTotal(side, total):
            how = Message("Click {total} beside “{side} has”, or press {total} and then {key}.")
            return Caption(
                tr("Call the {side}'s total, which is {total}.", side=side.label, total=total),
                how.format(side=side.label, total=total, key=side.name[0]),
            )
        case CallResult(winner):
            return Caption(
                joined(tr("No more cards are due, so call the result."), call_winner(winner)),
                tr("Click that result below, or press Shift+{key}.", key=winner.letter),
            )
        case Take() | Pay() | Refuse() | Mark() | Collect():
            return _walk_through_chips(due, table)
        case LastHand():
            what = tr("The cut card has shown, so call the last hand.")
            return Caption(what, tr("Click “Last hand”, or press L."))
    what = tr("Nothing is left to do, so clear the cards.")
    return Caption(what, tr("Click the discards, or press X."))


def _walk_through_chips(due: Take | Pay | Refuse | Mark | Collect, table: DealerTable) -> Caption:
    if isinstance(due, Collect):
        return Caption(
            tr("Collect the commission that seat {seat} owes.", seat=due.seat),
            tr("Drag its box to the rack, or choose the seat with the arrows and press C."),
        )
    if isinstance(due, Mark):
        amount = format_amount(due.amount)
        return Caption(
            tr("Mark the commission of {amount} for seat {seat}.", amount=amount, seat=due.seat),
            tr(
                "Count it out and click the seat's box, or type {amount} and press M.",
                amount=amount,
            ),
        )
    bet = table.find(due.seat, due.bet)
    assert bet is not None
    name = name_seat_bet(bet.seat, bet.bet)
    if isinstance(due, Refuse):
        return Caption(
            joined(tr("Hand back this bet: {bet}.", bet=name), explain_void(bet, table)),
            tr("Choose it with a click or the arrows, and then click “Hand back” or press H."),
        )
    if isinstance(due, Take):
        return Caption(
            tr("Take the losing bets before you pay. This one is next: {bet}.", bet=name),
            tr("Drag it to the rack, or choose it with the arrows and press T."),
        )
    payout = explain_payout(table.settlement(bet), table.setup.house)
    return Caption(
        joined(tr("Pay this winner: {bet}.", bet=name), payout.title),
        tr(
            "Click chips in the rack and then the bet. "
            "Or choose it with the arrows, type {amount} and press Enter.",
            amount=format_amount(due.amount),
        ),
    )
