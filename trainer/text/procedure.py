"""Which bets a dealer takes, pays and leaves, and in what order, in words."""

from collections.abc import Sequence

from trainer.engine.bets import BetKind, find_bet
from trainer.engine.cards import Card, total
from trainer.engine.coup import Coup
from trainer.engine.dealing.steps import DealerStep, Duty
from trainer.engine.finish import Match, Pairs
from trainer.engine.settlement import Fate, Settlement
from trainer.engine.sides import Side
from trainer.engine.tableau import is_natural
from trainer.i18n import Message, tr
from trainer.text.calls import call_result
from trainer.text.caption import Caption, joined


def name_seat_bet(seat: int | str, bet_id: str) -> str:
    return tr("Seat {seat}, on {bet}", bet=find_bet(bet_id).name, seat=seat)


def order_within_a_seat() -> str:
    return tr("At each seat, this house works inwards: Player, Banker, Tie, side bet.")


def explain_turn(step: DealerStep, coup: Coup) -> Caption:
    """Why this bet is the next to be taken or paid, or why none is. It names no amount."""
    table = step.before
    settled = {bet: table.settle(bet, coup) for bet in table.unpaid}
    if step.bet is None:
        pushes = [each for each in settled.values() if each.fate is Fate.PUSHES]
        reason = explain_fate(pushes[0], coup) if pushes else call_result(coup)
        if step.duty is Duty.STOP_TAKING:
            return Caption(tr("No losing bet is left."), reason)
        return Caption(tr("No winning bet is left, so the other bets stay where they are."), reason)
    title = (
        Message("The bet on {bet} at seat {seat} loses, so take it next.")
        if step.duty is Duty.TAKE
        else Message("The bet on {bet} at seat {seat} wins, so pay it next.")
    )
    mine = settled.pop(step.bet)
    reasons = [explain_fate(mine, coup)]
    later = [bet.seat for bet, other in settled.items() if other.fate is mine.fate]
    if step.bet.seat in later:
        reasons.append(order_within_a_seat())
    elif later:
        reasons.append(tr("In this house, the dealer works from the right. Houses differ."))
    return Caption(title.format(bet=mine.bet.name, seat=step.bet.seat), joined(*reasons))


def explain_fate(settled: Settlement, coup: Coup) -> str:
    """The facts that make a bet lose, win or push."""
    if settled.line and settled.fate is Fate.PUSHES:
        return tr(
            "{result} A bet on {bet} pushes {condition}: it neither wins nor loses.",
            result=call_result(coup),
            bet=settled.bet.name,
            condition=settled.line.condition,
        )
    if settled.bet.kind is BetKind.MAIN:
        return call_result(coup)
    describe = _pairing if settled.bet.reads is Pairs else _finish
    return tr(
        "The Player has {player}, and the Banker has {banker}. "
        "A bet on {bet} wins only in this case: {condition}",
        bet=settled.bet.name,
        condition=settled.bet.wins_when,
        player=describe(coup.hand(Side.PLAYER)),
        banker=describe(coup.hand(Side.BANKER)),
    )


def _pairing(hand: Sequence[Card]) -> str:
    return {
        Match.NONE: tr("no pair"),
        Match.RANK: tr("a pair in different suits"),
        Match.RANK_AND_SUIT: tr("a pair in the same suit"),
    }[Match.of(hand)]


def _finish(hand: Sequence[Card]) -> str:
    if hand[2:]:
        return tr("a three-card {total}", total=total(hand))
    if is_natural(total(hand)):
        return tr("a natural {total}", total=total(hand))
    return tr("a two-card {total}", total=total(hand))
