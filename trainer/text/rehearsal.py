"""What a bettor hears from the dealer. No total is called, so the bettor has to add."""

from typing import NamedTuple

from trainer.engine.bets import BetKind, find_bet, limits_of
from trainer.engine.dealing.actions import (
    CallResult,
    Close,
    DealerAction,
    Draw,
    Mark,
    Pay,
    Refuse,
)
from trainer.engine.dealing.table import DealerTable
from trainer.engine.money import format_amount
from trainer.engine.seats import SeatBet
from trainer.engine.tableau import Action
from trainer.i18n import sentence, tr
from trainer.text.bets import explain_settlement
from trainer.text.calls import call_action
from trainer.text.caption import joined
from trainer.text.dealing import describe_action
from trainer.text.payouts import explain_payout
from trainer.text.procedure import explain_fate
from trainer.text.spoken_calls import spoken_action


class Speech(NamedTuple):
    """Something said at the table."""

    words: str
    clips: tuple[str, ...] = ()
    """The recordings that say it aloud, if there are any."""


def dealer_says(action: DealerAction, before: DealerTable, seat: int) -> Speech | None:
    """What the bettor in this seat hears as the dealer acts, right or wrong."""
    match action:
        case Close() | CallResult():
            return Speech(describe_action(action, before), spoken_action(action, before)[:1])
        case Draw(side) if before.is_opened:
            words = sentence(call_action(side, Action.DRAW))
            return Speech(words, spoken_action(action, before))
        case Pay(whose, bet_id, amount) if whose == seat:
            bet, paid = find_bet(bet_id).name, format_amount(amount)
            return Speech(tr("Your bet on {bet} wins. That is {paid} for you.", bet=bet, paid=paid))
        case Mark(whose, amount) if whose == seat:
            return Speech(tr("I am marking {owed} of commission.", owed=format_amount(amount)))
        case Refuse(whose, bet_id) if whose == seat:
            least, most = limits_of(find_bet(bet_id), before.setup.house)
            words = tr("Sorry, that bet must be from {least} to {most}.", least=least, most=most)
            return Speech(words)
    return None


def explain_own_bet(bet: SeatBet, table: DealerTable) -> str:
    """What the supervisor tells a bettor about their bet, by the cards as they lie."""
    settled, house = table.settlements(bet)[-1], table.setup.house
    why = explain_fate(settled, table.as_it_lies) if settled.bet.kind is BetKind.SIDE else ""
    is_marked = settled.commission and house.marks_commission
    return joined(
        why, str(explain_payout(settled, house)) if is_marked else explain_settlement(settled)
    )
