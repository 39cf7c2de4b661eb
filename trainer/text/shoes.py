"""The life of a shoe in words."""

from trainer.engine.house import HouseRules
from trainer.engine.shoe import Burn, Deal
from trainer.i18n import tr, tr_plural
from trainer.text.caption import Caption
from trainer.text.cards import a_card


def new_shoe(rules: HouseRules) -> Caption:
    reason = tr_plural(
        "The shoe is the box that cards are dealt from. It holds one shuffled deck, and a plastic"
        " cut card lies {cut} cards from the end.",
        "The shoe is the box that cards are dealt from. It holds {count} shuffled decks, and a"
        " plastic cut card lies {cut} cards from the end.",
        rules.decks,
        cut=rules.cut_card,
    )
    return Caption(tr("A new shoe begins."), reason)


def explain_burn(burn: Burn) -> Caption:
    reason = tr("This is called the burn. It does not change the odds.")
    if burn.turned is None:
        title = tr_plural(
            "The dealer discards one card unseen.",
            "The dealer discards {count} cards unseen.",
            burn.discarded,
        )
        return Caption(title, reason)
    title = tr_plural(
        "The dealer turns {card}, and so discards one more card.",
        "The dealer turns {card}, and so discards {count} more cards.",
        burn.discarded,
        card=a_card(burn.turned),
    )
    if burn.turned.value == 0:
        reason = tr(
            "This is called the burn. Only here do tens, jacks, queens and kings count as 10."
        )
    return Caption(title, reason)


def cut_card(rules: HouseRules) -> Caption:
    reason = (
        tr("The shoe is nearly empty. The dealer finishes this coup, and then deals one more.")
        if rules.last_hand
        else tr("The shoe is nearly empty. The dealer finishes this coup, and then shuffles.")
    )
    return Caption(tr("The cut card has come out."), reason)


def last_hand() -> Caption:
    reason = tr("The cut card has come out, so the next coup is the last of this shoe.")
    return Caption(tr("The dealer calls, “Last hand.”"), reason)


def shoe_over(last: Deal, rules: HouseRules) -> Caption:
    ran_short = rules.last_hand and last.cut_card_after is not None
    reason = (
        tr("Fewer than six cards are left, too few for a last hand. Deal again for a new shoe.")
        if ran_short
        else tr("Deal again for a new shoe.")
    )
    return Caption(tr("The shoe is over after {count} coups.", count=last.number), reason)
