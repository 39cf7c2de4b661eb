"""What the dealer says aloud, in the learner's language."""

from trainer.engine.coup import CardDealt, Coup, Decision, NaturalChecked, Result
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, is_natural
from trainer.i18n import sentence, tr
from trainer.text.caption import joined


def call(so_far: Coup) -> str:
    """The call for the latest step."""
    match so_far.steps[-1] if so_far.steps else None:
        case NaturalChecked():
            player, banker = (
                call_total(side, so_far.total(side), len(so_far.hand(side))) for side in Side
            )
            return tr("{player}, {banker}.", player=player, banker=banker)
        case Decision(side=side, action=action):
            return sentence(call_action(side, action))
        case CardDealt(side) if so_far.decisions:
            return sentence(call_total(side, so_far.total(side), len(so_far.hand(side))))
        case Result():
            pairs = (tr("{side} pair.", side=side.label) for side in so_far.pairs)
            return joined(call_result(so_far), *pairs)
    return tr("No more bets.")


def call_action(side: Side, action: Action) -> str:
    if action is Action.DRAW:
        return tr("Card for the {side}", side=side.label)
    return tr("{side} stands", side=side.label)


def call_winner(winner: Winner) -> str:
    return tr("{side} wins.", side=winner.label) if winner.side else tr("A tie.")


def call_result(coup: Coup) -> str:
    """`Player wins, 9 over 7.`"""
    low, high = sorted(map(coup.total, Side))
    if coup.winner is Winner.TIE:
        return tr("Tie at {total}.", total=high)
    return tr("{side} wins, {high} over {low}.", side=coup.winner.label, high=high, low=low)


def call_total(side: Side, total: int, cards: int) -> str:
    """`Player 3`, or `Player natural 8`."""
    if cards == 2 and is_natural(total):
        return tr("{side} natural {total}", side=side.label, total=total)
    return tr("{side} {total}", side=side.label, total=total)
