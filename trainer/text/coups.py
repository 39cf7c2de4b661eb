"""The steps of a coup in words: what happened, and why."""

from trainer.engine.coup import DEALING_ORDER, CardDealt, Coup, Decision, NaturalChecked, Result
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import DRAWING_TOTALS, is_natural
from trainer.i18n import Message, tr
from trainer.text.calls import call
from trainer.text.caption import Caption, joined
from trainer.text.cards import a_card, explain_third_card, pair_rule
from trainer.text.tableau import explain_cell, natural_rule


def caption(so_far: Coup) -> Caption:
    """Explain the latest step, knowing only the steps up to it."""
    step = so_far.steps[-1] if so_far.steps else None
    match step:
        case NaturalChecked():
            return _natural_check(step)
        case Decision(cell):
            return explain_cell(cell, *so_far.hand(Side.PLAYER)[2:])
        case Result():
            return _result(so_far)
        case CardDealt() if len(so_far.steps) > len(DEALING_ORDER):
            return _third_card(step, so_far)
    reason = tr("The two hands, called the Player and the Banker, get two cards each, in turn.")
    return Caption(tr("No more bets."), reason)


def captions(coup: Coup) -> list[Caption]:
    """A caption for each step after the first four cards."""
    counts = range(len(DEALING_ORDER) + 1, len(coup.steps) + 1)
    return [caption(coup.first(count)) for count in counts]


def explain_natural_stand(coup: Coup, side: Side) -> Caption:
    sentence = (
        Message("Both hands are naturals, so the {side} stands.")
        if is_natural(coup.total(side))
        else Message("The {other} has a natural {natural}, so the {side} stands, even on {total}.")
        if coup.total(side) in DRAWING_TOTALS
        else Message("The {other} has a natural {natural}, so the {side} stands.")
    )
    title = sentence.format(
        side=side.label,
        total=coup.total(side),
        other=side.other.label,
        natural=coup.total(side.other),
    )
    return Caption(title, natural_rule())


def announce_winner(coup: Coup) -> str:
    """The totals, and who wins by them."""
    player, banker = map(coup.total, Side)
    if coup.winner is Winner.TIE:
        return tr("Both hands have {player}, so it is a tie.", player=player)
    return tr(
        "The Player has {player} and the Banker has {banker}, so the {side} wins.",
        player=player,
        banker=banker,
        side=coup.winner.label,
    )


def _natural_check(check: NaturalChecked) -> Caption:
    title = tr(
        "The Player has {player} and the Banker has {banker}.",
        player=check.player_total,
        banker=check.banker_total,
    )
    match check.naturals:
        case ():
            reason = tr(
                "A two-card total of 8 or 9 is called a natural."
                " Neither hand has one, so play goes on."
            )
        case (side,):
            reason = tr(
                "A two-card total of 8 or 9 is called a natural."
                " The {side} has one, so neither hand draws a card.",
                side=side.label,
            )
        case _:
            reason = tr(
                "A two-card total of 8 or 9 is called a natural."
                " Both hands have one, so neither draws a card."
            )
    return Caption(title, reason)


def _third_card(dealt: CardDealt, so_far: Coup) -> Caption:
    before, after = so_far.first(len(so_far.steps) - 1).total(dealt.side), so_far.total(dealt.side)
    title = (
        Message("The {side} gets {card}, and now has {total}.")
        if dealt.card.value
        else Message("The {side} gets {card}, and still has {total}.")
    )
    return Caption(
        title.format(side=dealt.side.label, card=a_card(dealt.card), total=after),
        explain_third_card(before, dealt.card, after),
    )


def _result(coup: Coup) -> Caption:
    reasons = [
        tr("The higher total wins.")
        if coup.winner.side
        else tr("Bets on the Player and the Banker neither win nor lose."),
        tr("The dealer calls, “{call}”", call=call(coup)),
    ]
    if coup.pairs:
        reasons.append(pair_rule())
    return Caption(announce_winner(coup), joined(*reasons))
