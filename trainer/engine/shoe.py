"""A shuffled shoe, from the burn to the last hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from trainer.engine.cards import DECK, Card
from trainer.engine.coup import MOST_CARDS, Coup, play
from trainer.engine.errors import OutOfCardsError
from trainer.engine.house import STANDARD_HOUSE, BurnRule, HouseRules
from trainer.i18n import tr


@dataclass(frozen=True, slots=True)
class Burn:
    """The cards put away before a shoe's first coup."""

    turned: Card | None
    discarded: int
    """Cards put away unseen, after the turned one."""

    @property
    def size(self) -> int:
        return self.discarded + (self.turned is not None)


@dataclass(frozen=True, slots=True)
class Deal:
    """A coup and its place in the shoe."""

    coup: Coup
    number: int
    cards_before: int
    """How many cards the shoe held when the coup began."""
    cut_card_after: int | None
    """How many of this coup's cards were out when the cut card showed, if it showed."""
    ends_shoe: bool


def burn_count(turned_value: int) -> int:
    """How many cards a turned card burns: here alone, tens and court cards count 10."""
    return turned_value or 10


class Shoe:
    """Deals coups until the cut card ends it. Iterate over it, or call `deal`."""

    def __init__(
        self, rng: Random, rules: HouseRules = STANDARD_HOUSE, *, top: Sequence[Card] = ()
    ) -> None:
        """Shuffle and burn. Cards given as `top` come out first, with no burn."""
        rest = list((Counter(DECK * rules.decks) - Counter(top)).elements())
        rng.shuffle(rest)
        self.rules = rules
        self._cards = (*top, *rest)
        self.burn = Burn(None, 0) if top else self._burn()
        self._next = self.burn.size
        self._cut = max(len(self._cards) - rules.cut_card, len(top))
        self._dealt = 0
        self.finished = False

    @property
    def contents(self) -> Counter[Card]:
        """Every card that the shoe began with, in no order."""
        return Counter(sorted(self._cards, key=str))

    @property
    def cards_left(self) -> int:
        return len(self._cards) - self._next

    def deal(self) -> Deal:
        if self.finished:
            raise OutOfCardsError(tr("This shoe is finished."))
        start, cards_before = self._next, self.cards_left
        coup = play(self._cards[start : start + MOST_CARDS])
        self._next += len(coup.cards)
        self._dealt += 1
        cut_shows = start <= self._cut < self._next
        self.finished = (
            start > self._cut
            or (cut_shows and not self.rules.last_hand)
            or self.cards_left < MOST_CARDS
        )
        cut_card_after = self._cut - start if cut_shows else None
        return Deal(coup, self._dealt, cards_before, cut_card_after, self.finished)

    def __iter__(self) -> Iterator[Deal]:
        while not self.finished:
            yield self.deal()

    def _burn(self) -> Burn:
        if self.rules.burn is BurnRule.TURNED_CARD:
            return Burn(self._cards[0], burn_count(self._cards[0].value))
        return Burn(None, self.rules.fixed_burn if self.rules.burn is BurnRule.FIXED else 0)


def endless_deals(
    rng: Random, rules: HouseRules = STANDARD_HOUSE, *, top: Sequence[Card] = ()
) -> Iterator[Deal]:
    """Deals from one shoe after another, with `top` on the first."""
    while True:
        yield from Shoe(rng, rules, top=top)
        top = ()


def endless_coups(
    rng: Random, rules: HouseRules = STANDARD_HOUSE, *, top: Sequence[Card] = ()
) -> Iterator[Coup]:
    return (deal.coup for deal in endless_deals(rng, rules, top=top))
