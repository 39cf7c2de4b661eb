"""Legal coups made to order, with fresh cards and suits each time."""

from random import Random

from trainer.engine.cards import DECK, Card, total
from trainer.engine.coup import DEALING_ORDER, Coup, Decision, play
from trainer.engine.sides import Side
from trainer.engine.tableau import (
    CARD_VALUES,
    OPEN_TOTALS,
    PLAYER_CELLS,
    Action,
    Cell,
    PlayerCell,
    is_natural,
)

_CARDS_WORTH = {value: [card for card in DECK if card.value == value] for value in CARD_VALUES}


def card_worth(value: int, rng: Random) -> Card:
    return rng.choice(_CARDS_WORTH[value])


def hand_totalling(wanted: int, rng: Random) -> tuple[Card, Card]:
    first = rng.choice(DECK)
    return first, card_worth((wanted - first.value) % 10, rng)


def coup_from(player_total: int, banker_total: int, rng: Random, third: int | None = None) -> Coup:
    """A coup with these two-card totals, and with a fifth card of this value if one is given."""
    player, banker = hand_totalling(player_total, rng), hand_totalling(banker_total, rng)
    fifth = rng.choice(DECK) if third is None else card_worth(third, rng)
    return play((player[0], banker[0], player[1], banker[1], fifth, rng.choice(DECK)))


def coup_for(cell: Cell, rng: Random) -> Coup:
    """A coup in which this cell of the charts decides."""
    if isinstance(cell, PlayerCell):
        return coup_from(cell.total, rng.choice(OPEN_TOTALS), rng)
    action = Action.STAND if cell.third is None else Action.DRAW
    player = rng.choice([each for each in PLAYER_CELLS if each.action is action])
    return coup_from(player.total, cell.total, rng, cell.third)


def clear_example(cell: Cell, rng: Random) -> Coup:
    """A coup for this cell whose other totals differ from the cell's own numbers."""
    while True:
        coup = coup_for(cell, rng)
        before, after = (total(coup.hand(Side.PLAYER)[:count]) for count in (2, 3))
        if isinstance(cell, PlayerCell):
            is_clear = total(coup.hand(Side.BANKER)[:2]) != cell.total
        else:
            is_clear = {before, after}.isdisjoint((cell.total, cell.third))
        if is_clear:
            return coup


def as_far_as(cell: Cell, coup: Coup) -> Coup:
    """The example as far as this cell's decision, or as far as the check that finds a natural."""
    if is_natural(cell.total):
        return coup.first(len(DEALING_ORDER) + 1)
    return coup.first(coup.steps.index(Decision(cell)) + 1)
