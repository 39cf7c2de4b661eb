"""The reasons that the drills give about totals, naturals, pairs, misdeals and the chart."""

from collections.abc import Sequence

from trainer.engine.cards import Card, is_pair, total
from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import Action, BankerCell, is_natural
from trainer.i18n import Message, tr
from trainer.text.calls import call_result
from trainer.text.caption import Caption, joined
from trainer.text.cards import a_card, explain_side_total, explain_total, pair_rule
from trainer.text.coups import announce_winner
from trainer.text.tableau import banker_rule


def explain_hand(side: Side, hand: Sequence[Card]) -> Caption:
    reasons = [explain_total(hand)]
    if any(card.value == 1 for card in hand):
        reasons.insert(0, tr("An ace is worth 1."))
    if any(card.value == 0 for card in hand):
        reasons.insert(0, tr("Tens, jacks, queens and kings are worth 0."))
    title = tr("The {side} has {total}.", side=side.label, total=total(hand))
    return Caption(title, joined(*reasons))


def explain_naturals(coup: Coup) -> Caption:
    """Which hands are naturals, from a coup of at least four cards."""
    openings = {side: coup.hand(side)[:2] for side in Side}
    match [side for side, hand in openings.items() if is_natural(total(hand))]:
        case []:
            title = tr("Neither hand is a natural.")
        case [side]:
            title = tr("The {side} has a natural.", side=side.label)
        case _:
            title = tr("Both hands are naturals.")
    rule = (
        tr("A natural is a total of 8 or 9 from the first two cards. A third card cannot make one.")
        if len(coup.cards) > len(DEALING_ORDER)
        else tr("A natural is a total of 8 or 9 from the first two cards.")
    )
    return Caption(title, joined(*(explain_side_total(*each) for each in openings.items()), rule))


def explain_winner(coup: Coup) -> Caption:
    """It says nothing of pairs, which are called afterwards."""
    sums = (explain_side_total(side, coup.hand(side)) for side in Side)
    return Caption(announce_winner(coup), joined(*sums))


def explain_pairs(coup: Coup) -> Caption:
    reasons = [pair_rule()]
    for side in Side:
        first, second, *_ = hand = coup.hand(side)
        if looks_like_pair(hand):
            sentence = (
                Message("The {side} has {first} and {second}. Both are worth 0, but they differ.")
                if first.value == second.value
                else Message("The {side}'s third card matches, but a third card does not count.")
            )
            reasons.append(
                sentence.format(side=side.label, first=a_card(first), second=a_card(second))
            )
    match coup.pairs:
        case ():
            title = tr("Neither hand is a pair.")
        case (side,):
            title = tr("The {side} has a pair.", side=side.label)
        case _:
            title = tr("Both hands are pairs.")
    return Caption(title, joined(*reasons))


def looks_like_pair(hand: Sequence[Card]) -> bool:
    """No pair, but two cards of one value, or a third card that matches."""
    matches = hand[0].value == hand[1].value or len({card.rank for card in hand}) < len(hand)
    return matches and not is_pair(hand)


def explain_misdeal(side: Side, proper: Action, rule: Caption) -> Caption:
    title = (
        Message("The {side} should have had a third card.")
        if proper is Action.DRAW
        else Message("The {side} should not have had a third card.")
    )
    return Caption(title.format(side=side.label), str(rule))


def explain_miscall(coup: Coup) -> Caption:
    title = tr("The right call is, “{call}”", call=call_result(coup))
    return Caption(title, explain_winner(coup).reason)


def explain_sound_coup(coup: Coup, rules: Sequence[Caption]) -> Caption:
    steps = (*(rule.title for rule in rules), explain_winner(coup).title)
    return Caption(tr("The dealer made no error."), joined(*steps))


def explain_row(total: int) -> Caption:
    after_stand = (
        Message("With {total}, the Banker draws after the Player stands.")
        if BankerCell(total, None).action is Action.DRAW
        else Message("With {total}, the Banker stands after the Player stands.")
    )
    return Caption(banker_rule(total), after_stand.format(total=total))
