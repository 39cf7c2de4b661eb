"""The charts in words. Every number in these sentences is read from the tableau."""

from trainer.engine.cards import Card
from trainer.engine.tableau import (
    BANKER_DRAWS_AGAINST,
    CARD_VALUES,
    DRAWING_TOTALS,
    STANDING_TOTALS,
    Action,
    Cell,
    PlayerCell,
    is_natural,
)
from trainer.i18n import Message, tr
from trainer.text.caption import Caption
from trainer.text.cards import a_card_and_value, a_card_worth
from trainer.text.numbers import span


def cell_name(cell: Cell) -> Message:
    """`Banker 3 against 8`: the situation, without its answer."""
    if isinstance(cell, PlayerCell):
        return Message("Player {total}", total=cell.total)
    if cell.third is None:
        return Message("Banker {total} after the Player stood", total=cell.total)
    return Message("Banker {total} against {third}", total=cell.total, third=cell.third)


def explain_cell(cell: Cell, third: Card | None = None) -> Caption:
    """What this cell decides, and its rule. `third` is the Player's third card, if one is out."""
    draws = cell.action is Action.DRAW
    if isinstance(cell, PlayerCell):
        if is_natural(cell.total):
            title = Message("The Player has {total}, which is called a natural.")
            return Caption(title.format(total=cell.total), natural_rule())
        title = (
            Message("The Player has {total}, so the Player draws.")
            if draws
            else Message("The Player has {total}, so the Player stands.")
        )
        return Caption(title.format(total=cell.total), player_rule())
    if cell.third is None:
        title = (
            Message("The Banker has {total} and the Player stood, so the Banker draws.")
            if draws
            else Message("The Banker has {total} and the Player stood, so the Banker stands.")
        )
        return Caption(title.format(total=cell.total), banker_rule_after_stand())
    title = (
        Message("The Banker has {total} and the Player drew {card}, so the Banker draws.")
        if draws
        else Message("The Banker has {total} and the Player drew {card}, so the Banker stands.")
    )
    card = a_card_and_value(third) if third else a_card_worth(cell.third)
    return Caption(title.format(total=cell.total, card=card), banker_rule(cell.total))


def natural_rule() -> str:
    return tr("When either hand's first two cards total 8 or 9, neither hand draws a card.")


def player_rule() -> str:
    return tr(
        "The rule is that the Player draws a third card with a total of {draws},"
        " and stands with {stands}.",
        draws=span(DRAWING_TOTALS),
        stands=span(STANDING_TOTALS),
    )


def banker_rule_after_stand() -> str:
    return tr(
        "When the Player takes no third card, the Banker draws with a total of {draws},"
        " and stands with {stands}.",
        draws=span(DRAWING_TOTALS),
        stands=span(STANDING_TOTALS),
    )


def banker_rule(total: int) -> str:
    """One row of the Banker's chart, for when the Player drew."""
    against = BANKER_DRAWS_AGAINST[total]
    exceptions = [value for value in CARD_VALUES if value not in against]
    if not against:
        return tr("With {total}, the Banker always stands, whatever the Player drew.", total=total)
    if not exceptions:
        return tr("With {total}, the Banker always draws, whatever the Player drew.", total=total)
    if len(exceptions) == 1:
        return tr(
            "With {total}, the Banker draws unless the Player's third card is {card}.",
            total=total,
            card=a_card_worth(exceptions[0]),
        )
    return tr(
        "With {total}, the Banker draws when the Player's third card is {values},"
        " and stands against any other card.",
        total=total,
        values=span(against),
    )
