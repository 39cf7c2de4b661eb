"""The dealer's work at the table, in words."""

from trainer.engine.settlement import Fate, Settlement
from trainer.engine.wording import Caption, say
from trainer.engine.wording.bets import explain_settlement

_ORDER = {
    Fate.LOSES: "Losing bets are taken first.",
    Fate.WINS: "Winners are paid once the losers are taken, main bets before side bets.",
    Fate.PUSHES: "A push neither wins nor loses. The bet may be moved before the next coup.",
}


def explain_settling(settlement: Settlement) -> Caption:
    return Caption(explain_settlement(settlement), say(_ORDER[settlement.fate]))


def squeeze() -> Caption:
    return Caption(
        say("Squeeze the cards: the Player's first."),
        say("Count the pips along the side: none is A–3, two is 4–5, three is 6–8, four is 9–10."),
    )
