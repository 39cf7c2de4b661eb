"""What lies on the felt, as plain data. A face-down card is None, so it cannot leak."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.cards import Card, total
from trainer.engine.coup import CardDealt, Coup, Decision
from trainer.engine.sides import Side, Winner
from trainer.i18n import sentence, tr
from trainer.text.cards import describe_hand, name_cards

if TYPE_CHECKING:  # Most felts have no seats, and need not import the bets.
    from trainer.engine.seats import SeatedTable

CardPile = tuple[Card | None, ...]
CardPlace = tuple[int, int]
"""Where a card lies: its pile, and its index in that pile."""

_NO_CHIPS: Mapping[str, Decimal] = {}


class Callout(NamedTuple):
    """A ring and a label that say where to look."""

    card: int | None
    """The index of a card in the hand, or None for the hand's total."""
    label: str


class ShoeLevel(NamedTuple):
    """How far the shoe has been dealt."""

    cards_left: int
    size: int
    behind_cut: int
    burn_card: Card | None = None


class Hand(NamedTuple):
    """One hand's cards, and the marks around them."""

    side: Side
    cards: CardPile = ()
    name: str = ""
    """Shown instead of the side's name."""
    active: bool = False
    """Whether it is this hand's turn."""
    third_ringed: bool = False
    verdict: str = ""
    """A word under the hand's name, such as "Wins"."""
    squeezed: bool = False
    """Whether the learner turns this hand's cards."""
    dimmed: tuple[int, ...] = ()
    """The indexes of cards that play no part in what is being taught."""
    callout: Callout | None = None
    struck: str = ""
    """Strikes out the total, with this label beside it."""

    @property
    def label(self) -> str:
        return self.name or self.side.label

    @property
    def total(self) -> int | None:
        """The total of the turned cards, unless a hidden card lies before one of them."""
        turned = tuple(card for card in self.cards if card is not None)
        return total(turned) if turned and turned == self.cards[: len(turned)] else None

    @property
    def working(self) -> str:
        """How the turned cards make the total: `9 + 4 + 3 = 16 → 6`."""
        values = [card.value for card in self.cards if card is not None]
        if self.total is None or len(values) < 2:
            return ""
        added = f"{' + '.join(map(str, values))} = {sum(values)}"
        return added if sum(values) == self.total else f"{added} → {self.total}"


class Tag(NamedTuple):
    """A word or two over a stack or a seat."""

    text: str
    warning: bool = False


class SeatMarks(NamedTuple):
    """What is shown at a table with seats, besides its chips. Bets are named by `SeatBet.id`."""

    lit: str = ""
    """The bet that is ringed."""
    lit_box: int = 0
    """The seat whose commission box is ringed."""
    tags: Mapping[str, Tag] = {}
    seat_tags: Mapping[int, Tag] = {}
    cut: str = ""
    """The bet that is cut down into small piles, to be counted."""
    tray: tuple[Decimal, ...] = ()
    """The chips that the dealer has counted out."""
    handed_back: tuple[str, ...] = ()
    """Bets that have just gone back to their owners. Any other that has gone was taken."""
    owed_hidden: bool = False
    """Whether the commission boxes show markers without their amounts."""
    faint: bool = False
    """Whether the rows are faint and bare, to lie behind a close-up."""


class Spread(NamedTuple):
    """One picture of the felt: the hands, the shoe and the chips."""

    hands: tuple[Hand, ...] = (Hand(Side.PLAYER), Hand(Side.BANKER))
    """In dealing order."""
    burned: CardPile = ()
    """Cards in the middle of the table."""
    cut_card: bool = False
    shoe: ShoeLevel | None = None
    stakes: Mapping[str, Decimal] = _NO_CHIPS
    """What is on each box, by bet id."""
    nets: Mapping[str, Decimal] = _NO_CHIPS
    """The gain or loss on each box that has been settled."""
    banner: str = ""
    """Words across a felt that has no cards."""
    countdown: int = 0
    """The seconds left for bets, shown beside the banner."""
    table: "SeatedTable | None" = None
    """The seats and their chips. Without them, the cards take the whole felt."""
    marks: SeatMarks = SeatMarks()

    @property
    def piles(self) -> tuple[CardPile, ...]:
        return (*(hand.cards for hand in self.hands), self.burned)

    @property
    def cards(self) -> dict[CardPlace, Card | None]:
        return {
            (pile, index): card
            for pile, cards in enumerate(self.piles)
            for index, card in enumerate(cards)
        }

    def with_card(self, pile: int, index: int, card: Card | None) -> "Spread":
        cards = self.piles[pile]
        cards = (*cards[:index], card, *cards[index + 1 :])
        if pile == len(self.hands):
            return self._replace(burned=cards)
        hand = self.hands[pile]._replace(cards=cards)
        return self._replace(hands=(*self.hands[:pile], hand, *self.hands[pile + 1 :]))

    def cleared(self) -> "Spread":
        hands = tuple(Hand(hand.side, name=hand.name) for hand in self.hands)
        return self._replace(hands=hands, burned=(), nets=_NO_CHIPS, banner="", countdown=0)

    def leads_to(self, other: "Spread") -> bool:
        """Whether dealing and turning cards can make this spread into the other."""
        later = other.cards
        return len(self.hands) == len(other.hands) and all(
            place in later and card in (None, later[place]) for place, card in self.cards.items()
        )

    def describe(self, *, totals: bool) -> str:
        """The text form, for screen readers."""
        parts = []
        for hand in self.hands:
            if hand.cards:
                parts.append(describe_hand(hand.label, hand.cards, hand.total if totals else None))
                parts += [sentence(hand.verdict)] * bool(hand.verdict)
        if self.burned:
            parts.append(tr("Burned: {cards}.", cards=name_cards(self.burned)))
        return " ".join(parts) or tr("No cards are out.")


def spread_of(so_far: Coup, asked: Side | None = None) -> Spread:
    """The felt after these steps. `asked` marks a hand whose decision is still to come."""
    last = so_far.steps[-1] if so_far.steps else None
    deciding = asked or (last.side if isinstance(last, Decision) else None)
    drawing = last.side if isinstance(last, CardDealt) and so_far.decisions else None
    return Spread(
        tuple(
            Hand(
                side,
                so_far.hand(side),
                active=side is (deciding or drawing),
                third_ringed=side is Side.PLAYER and deciding is Side.BANKER,
                verdict=_verdict(so_far, side),
            )
            for side in Side
        )
    )


class Motion(NamedTuple):
    """One card slides from the shoe to its place, or `turns` over there."""

    place: CardPlace
    turns: bool
    shows: bool
    """Whether the card ends face up."""


def motions(start: Spread, end: Spread, *, face_up: bool = False) -> Iterator[Motion]:
    """The slides and turns from one spread to a later one, in true dealing order.

    Each card is turned as it arrives, or leaves the shoe `face_up`. If a hand is to be squeezed,
    none is turned until all are out.
    """
    before, after = start.cards, end.cards
    squeezed = any(hand.squeezed for hand in end.hands)
    to_turn = [place for place, card in after.items() if card and not before.get(place)]
    for place in sorted(after.keys() - before.keys(), key=lambda place: place[::-1]):
        shows_now = place in to_turn and not squeezed
        yield Motion(place, turns=False, shows=shows_now and face_up)
        if shows_now:
            to_turn.remove(place)
            if not face_up:
                yield Motion(place, turns=True, shows=True)
    for place in to_turn:
        yield Motion(place, turns=True, shows=True)


def _verdict(coup: Coup, side: Side) -> str:
    if not coup.finished:
        return ""
    return tr("Tie") if coup.winner is Winner.TIE else tr("Wins") * (coup.winner.side is side)
