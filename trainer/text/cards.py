"""Cards and sums in words."""

from collections.abc import Iterable, Sequence

from trainer.engine.cards import DECK, Card, Rank, Suit, total
from trainer.engine.sides import Side
from trainer.i18n import Message, listed, stated, tr

_RANKS = {
    Rank.ACE: (Message("ace"), Message("an ace")),
    Rank.TWO: (Message("two"), Message("a 2")),
    Rank.THREE: (Message("three"), Message("a 3")),
    Rank.FOUR: (Message("four"), Message("a 4")),
    Rank.FIVE: (Message("five"), Message("a 5")),
    Rank.SIX: (Message("six"), Message("a 6")),
    Rank.SEVEN: (Message("seven"), Message("a 7")),
    Rank.EIGHT: (Message("eight"), Message("an 8")),
    Rank.NINE: (Message("nine"), Message("a 9")),
    Rank.TEN: (Message("ten"), Message("a 10")),
    Rank.JACK: (Message("jack"), Message("a jack")),
    Rank.QUEEN: (Message("queen"), Message("a queen")),
    Rank.KING: (Message("king"), Message("a king")),
}
_CARD_OF_SUIT = {
    Suit.SPADES: Message("{rank} of spades"),
    Suit.HEARTS: Message("{rank} of hearts"),
    Suit.DIAMONDS: Message("{rank} of diamonds"),
    Suit.CLUBS: Message("{rank} of clubs"),
}


def card_name(card: Card) -> str:
    """`king of hearts`: the text form of a card."""
    return _CARD_OF_SUIT[card.suit].format(rank=_RANKS[card.rank][0])


def a_card(card: Card) -> str:
    """`a king`, `an 8`."""
    return str(_RANKS[card.rank][1])


def a_card_and_value(card: Card) -> str:
    """`a 6`, or `a king, worth 0`: the value is added where the face does not show it."""
    if card.rank.label == str(card.value):
        return a_card(card)
    return tr("{card}, worth {value}", card=a_card(card), value=card.value)


def a_card_worth(value: int) -> str:
    """`an 8`, or `a card worth 0`."""
    if value == 0:
        return tr("a card worth {value}", value=value)
    return a_card_and_value(next(card for card in DECK if card.value == value))


def pair_rule() -> str:
    return tr("A hand is a pair when its first two cards have the same rank, like two jacks.")


def explain_total(cards: Sequence[Card]) -> str:
    """How the cards add up: `The sum 7 + 8 is 15. Only the last digit counts…`"""
    return _explain_sum([card.value for card in cards], total(cards))


def explain_side_total(side: Side, hand: Sequence[Card]) -> str:
    """How one hand's cards add up, for a caption that speaks of both hands."""
    values = [card.value for card in hand]
    sentence = (
        Message("For the {side}, {terms} is {sum}.")
        if sum(values) == total(hand)
        else Message("For the {side}, {terms} is {sum}, and only the last digit, {total}, counts.")
    )
    terms = " + ".join(map(str, values))
    return sentence.format(side=side.label, terms=terms, sum=sum(values), total=total(hand))


def explain_third_card(before: int, card: Card, after: int) -> str:
    """What a third card did to a total."""
    if card.value == 0:
        return tr("Tens, jacks, queens and kings are worth 0, so the total does not change.")
    return _explain_sum((before, card.value), after)


def _explain_sum(values: Sequence[int], total: int) -> str:
    sentence = (
        Message("The sum {terms} is {sum}.")
        if sum(values) == total
        else Message(
            "The sum {terms} is {sum}. Only the last digit counts, so the total is {total}."
        )
    )
    return sentence.format(terms=" + ".join(map(str, values)), sum=sum(values), total=total)


def name_cards(cards: Iterable[Card | None]) -> str:
    return listed(card_name(card) if card else tr("a card face down") for card in cards)


def describe_hand(name: str, cards: Iterable[Card | None], total: int | None = None) -> str:
    """A hand for a screen reader, with its total if that is given."""
    if total is None:
        return stated(name, name_cards(cards))
    return tr("{side}: {cards}; total {total}.", side=name, cards=name_cards(cards), total=total)
