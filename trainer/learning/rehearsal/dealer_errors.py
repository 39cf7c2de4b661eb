"""The mistakes that a rehearsal's dealer makes on purpose: one wrong action in a right coup."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.chips import chips_of
from trainer.engine.dealing.actions import CallResult, DealerAction, Draw, Pay
from trainer.engine.dealing.table import DealerTable, automate
from trainer.engine.money import format_amount
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, Cell
from trainer.i18n import tr
from trainer.text.caption import Caption
from trainer.text.card_questions import explain_winner
from trainer.text.dealing import explain_draw
from trainer.text.rehearsal import explain_own_bet


class ErrorKind(Enum):
    PAYOUT = auto()
    RESULT = auto()
    THIRD_CARD = auto()


class DealerError(NamedTuple):
    """What the dealer does to the table `before`, in place of what is due."""

    kind: ErrorKind
    before: DealerTable
    action: DealerAction

    @property
    def explanation(self) -> Caption:
        before = self.before
        match self.action, before.due:
            case Pay(seat, bet_id, given), Pay(amount=due) if bet := before.find(seat, bet_id):
                amounts = {"given": format_amount(given), "due": format_amount(due)}
                title = tr("The dealer paid you {given} instead of {due}.", **amounts)
                return Caption(title, explain_own_bet(bet, before))
            case Draw(side), _:
                title = tr("The dealer gave the {side} a card too many.", side=side.label)
                return Caption(title, explain_draw(side, before))
            case _, Draw(side):
                title = tr("The dealer left out the {side}'s third card.", side=side.label)
                return Caption(title, explain_draw(side, before))
        reason = str(explain_winner(before.setup.coup))
        return Caption(tr("The dealer called the wrong result."), reason)


def possible_errors(
    table: DealerTable, seat: int, knows: Callable[[Cell], bool]
) -> Iterator[DealerError]:
    """Those that the bettor in this seat could notice. There is always a wrong result.

    A third card is misdealt only against a rule that the learner `knows`.
    """
    chip = chips_of(table.setup.house)[1]
    known = {each.side: each.action for each in table.setup.coup.decisions if knows(each.cell)}
    for due, after in automate(table):
        if isinstance(due, Pay) and due.seat == seat:
            for amount in (due.amount - chip, due.amount + chip):
                if amount > 0:
                    yield DealerError(ErrorKind.PAYOUT, table, Pay(seat, due.bet, amount))
        elif isinstance(due, CallResult):
            for side in Side:
                if side is not due.winner.side:
                    yield DealerError(ErrorKind.RESULT, table, CallResult(Winner(side)))
        if table.is_opened and isinstance(due, Draw | CallResult):
            yield from _misdeals(table, due, known)
        table = after


def _misdeals(
    table: DealerTable, due: Draw | CallResult, known: dict[Side, Action]
) -> Iterator[DealerError]:
    cards_out = len(table.dealt)
    if cards_out == 4 and known.get(Side.PLAYER) is Action.STAND:
        yield DealerError(ErrorKind.THIRD_CARD, table, Draw(Side.PLAYER))
    if isinstance(due, CallResult) and known.get(Side.BANKER) is Action.STAND:
        yield DealerError(ErrorKind.THIRD_CARD, table, Draw(Side.BANKER))
    if due == Draw(Side.BANKER) and Side.BANKER in known:
        early = CallResult(Winner.of(*map(table.called_total, Side)))
        yield DealerError(ErrorKind.THIRD_CARD, table, early)
