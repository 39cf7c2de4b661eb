"""Traps, memory aids and reasons: what to say about the charts as a whole."""

from trainer.engine.coup import Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import BANKER_DRAWS_AGAINST, CARD_VALUES, Cell, PlayerCell, is_natural
from trainer.i18n import Message, tr
from trainer.text.caption import Caption
from trainer.text.numbers import span

_WINDOW_ROWS = (4, 5, 6)


def natural_trap() -> Caption:
    return Caption(
        tr("A natural stops both hands"),
        tr(
            "Look first for a natural, which is a two-card total of 8 or 9. Here the Banker has"
            " one, so the Player gets no card, even with a total of 0."
        ),
    )


def king_trap() -> Caption:
    return Caption(
        tr("A king is worth 0"),
        tr(
            "The Banker goes by the Player's third card, never by the Player's new total."
            " Here that card is a king, worth 0, so the Banker stands on 4."
        ),
    )


def window_aid() -> Caption:
    on_4, on_5, on_6 = (span(BANKER_DRAWS_AGAINST[total]) for total in _WINDOW_ROWS)
    reason = tr(
        "With 4, the Banker draws when the Player's third card is {on_4}. With 5 the range is"
        " {on_5}, and with 6 it is {on_6}. Each range ends at 7, and starts two higher than the one"
        " before.",
        on_4=on_4,
        on_5=on_5,
        on_6=on_6,
    )
    return Caption(tr("A memory aid"), reason)


def why_the_banker_rule() -> Caption:
    return Caption(
        tr("Why these rules?"),
        tr(
            "In the older game, chemin de fer, the Banker could choose, and saw only the Player's"
            " third card. A middling card usually improves the Player's hand, so the Banker needed"
            " a card too. An 8 or a 9 usually spoils it, so the Banker could stand. The chart"
            " keeps those best choices. The chart ignores the Player's total, so the Banker"
            " sometimes stands and loses."
        ),
    )


def explain_example(cell: Cell, so_far: Coup) -> str:
    """The example's cards at the moment when this cell decides."""
    if isinstance(cell, PlayerCell):
        sentence = (
            Message("In this example the Banker has {banker}, and gets no card either.")
            if is_natural(cell.total)
            else Message(
                "In this example the Banker has {banker}. Only a natural would make a difference."
            )
        )
        return sentence.format(banker=so_far.total(Side.BANKER))
    player = so_far.total(Side.PLAYER)
    if cell.third is None:
        return tr("In this example the Player stood on {player}.", player=player)
    goes_by_the_card = 0 < len(BANKER_DRAWS_AGAINST[cell.total]) < len(CARD_VALUES)
    sentence = (
        Message(
            "In this example the Player now has {player}, but the Banker goes by the third card"
            " and not by that total."
        )
        if goes_by_the_card
        else Message("In this example the Player now has {player}, which makes no difference.")
    )
    return sentence.format(player=player)


def how_to_read_the_chart() -> str:
    return tr(
        "Each row is a Banker total. Each column is the value of the Player's third card, and the"
        " first is for when the Player stood. D means draw, S means stand, and N is a natural."
    )
