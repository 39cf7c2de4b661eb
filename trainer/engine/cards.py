"""Cards, what they count, and how they are written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.errors import InputError
from trainer.i18n import tr


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def label(self) -> str:
        """The index printed in the card's corner."""
        return "10" if self is Rank.TEN else self.value


_VALUES = {rank: face if face < 10 else 0 for face, rank in enumerate(Rank, 1)}


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card. `str` gives its short form, such as `KH`."""

    rank: Rank
    suit: Suit

    @property
    def value(self) -> int:
        """An ace counts 1, 2–9 their face, tens and court cards 0."""
        return _VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


def total(cards: Iterable[Card]) -> int:
    """The last digit of the cards' sum."""
    return sum(card.value for card in cards) % 10


def is_pair(hand: Sequence[Card]) -> bool:
    """Whether the first two cards have one rank: a ten and a king are no pair."""
    return len(hand) >= 2 and hand[0].rank is hand[1].rank


# Suit symbols arrive filled, hollow, or followed by an emoji selector.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `AS 10d, k♥ 7`. A rank alone gets the suit that it has used least."""
    words = unicodedata.normalize("NFKC", text).replace(",", " ").split()
    read = [_rank_and_suit(word, place) for place, word in enumerate(words, 1)]
    used = Counter(read)
    cards = []
    for rank, written_suit in read:
        suit = written_suit or min(Suit, key=lambda suit: used[rank, suit])
        used[rank, suit] += written_suit is None
        cards.append(Card(rank, suit))
    return tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _rank_and_suit(word: str, place: int) -> tuple[Rank, Suit | None]:
    match = re.fullmatch(r"(10|[2-9ATJQK])([SHDC]?)", word.translate(_SYMBOLS).upper())
    if not match:
        raise InputError(
            tr(
                "Card {place}, {word!r}, is not a card: write a rank (A, 2 to 10, J, Q, K) "
                "and, if you like, a suit (S, H, D, C).",
                place=place,
                word=word[:20],
            )
        )
    rank, suit = match.groups()
    return Rank(rank.replace("10", "T")), Suit(suit) if suit else None
