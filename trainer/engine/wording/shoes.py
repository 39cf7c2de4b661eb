"""The life of a shoe in words."""

from trainer.engine.house import HouseRules
from trainer.engine.shoe import Burn, Deal
from trainer.engine.wording import Caption, say
from trainer.engine.wording.cards import a_card


def new_shoe(rules: HouseRules) -> Caption:
    sentence = (
        "One deck, shuffled, with the cut card {cut} from the end."
        if rules.decks == 1
        else "{decks} decks, shuffled, with the cut card {cut} from the end."
    )
    return Caption(say("New shoe."), say(sentence, decks=rules.decks, cut=rules.cut_card))


def explain_burn(burn: Burn) -> Caption:
    if burn.turned is None:
        return Caption(
            say("Burn {count}.", count=burn.discarded),
            say("This house discards a fixed number of cards, unseen."),
        )
    reason = (
        "The turned card says how many more to discard, unseen."
        if burn.turned.value
        else "The turned card says how many more to discard; here tens and court cards count 10."
    )
    title = say(
        "The burn card is {card}: burn {count}.", card=a_card(burn.turned), count=burn.discarded
    )
    return Caption(title, say(reason))


def cut_card(rules: HouseRules) -> Caption:
    reason = (
        "This coup is finished first. Then one last hand, if six cards remain."
        if rules.last_hand
        else "This coup is finished, and it ends the shoe."
    )
    return Caption(say("The cut card shows."), say(reason))


def last_hand() -> Caption:
    return Caption(say("Last hand."), say("The cut card is out, so this coup ends the shoe."))


def shoe_over(last: Deal, rules: HouseRules) -> Caption:
    ran_short = rules.last_hand and last.cut_card_after is not None
    reason = (
        "Under six cards are left, too few for a coup. The next deal opens a new shoe."
        if ran_short
        else "The next deal opens a new shoe."
    )
    return Caption(say("The shoe is over after {count} coups.", count=last.number), say(reason))
