"""The cards that may still come, which is all that odds depend on."""

from collections import Counter
from collections.abc import Iterable, Mapping

from trainer.engine.cards import DECK, Card
from trainer.engine.coup import MOST_CARDS
from trainer.engine.errors import InputError
from trainer.engine.tableau import CARD_VALUES
from trainer.i18n import tr

ValueCounts = tuple[int, ...]
"""How many cards are worth 0, 1, and so on up to 9."""


class ImpossibleShoeError(InputError):
    """Cards that no shoe could hold, or too few for a coup."""


def unseen_cards(decks: int, removed: Iterable[Card] = ()) -> Counter[Card]:
    """A shoe of so many decks, less the cards that are known to have left it."""
    cards = Counter(DECK * decks)
    cards.subtract(removed)
    for card, left in cards.items():
        if left < 0:
            raise ImpossibleShoeError(
                tr(
                    "{card} is removed {times} times, but this shoe holds only {decks}.",
                    card=card,
                    times=decks - left,
                    decks=decks,
                )
            )
    return cards


def value_counts(cards: Mapping[Card, int]) -> ValueCounts:
    counts = [0 for _ in CARD_VALUES]
    for card, count in cards.items():
        counts[card.value] += count
    return tuple(counts)


def require_a_coup(counts: ValueCounts) -> None:
    if sum(counts) < MOST_CARDS:
        raise ImpossibleShoeError(
            tr(
                "No coup starts with fewer than six cards, and this shoe has {n} left.",
                n=sum(counts),
            )
        )
