"""A coup as an immutable list of steps, and the one procedure that plays it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from trainer.engine.cards import Card, format_cards, is_pair, total
from trainer.engine.errors import OutOfCardsError
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, BankerCell, Cell, PlayerCell, is_natural
from trainer.i18n import Message, tr

DEALING_ORDER = (Side.PLAYER, Side.BANKER, Side.PLAYER, Side.BANKER)
MOST_CARDS = 6
_STILL_NEEDS = (
    Message("The {side} still needs a first card."),
    Message("The {side} still needs a second card."),
    Message("The {side} still needs a third card."),
)


@dataclass(frozen=True, slots=True)
class CardDealt:
    """A card went to a hand."""

    side: Side
    card: Card


@dataclass(frozen=True, slots=True)
class NaturalChecked:
    """The two-card totals were checked for an 8 or 9."""

    player_total: int
    banker_total: int

    @property
    def naturals(self) -> tuple[Side, ...]:
        totals = {Side.PLAYER: self.player_total, Side.BANKER: self.banker_total}
        return tuple(side for side, points in totals.items() if is_natural(points))


@dataclass(frozen=True, slots=True)
class Decision:
    """A hand draws or stands, by the rule in this cell."""

    cell: Cell

    @property
    def side(self) -> Side:
        return self.cell.side

    @property
    def action(self) -> Action:
        return self.cell.action


@dataclass(frozen=True, slots=True)
class Result:
    """The final totals."""

    player_total: int
    banker_total: int

    @property
    def winner(self) -> Winner:
        return Winner.of(self.player_total, self.banker_total)


CoupStep = CardDealt | NaturalChecked | Decision | Result


@dataclass(frozen=True, slots=True)
class Coup:
    """A coup, or its first steps. Every property is computed from the steps alone."""

    steps: tuple[CoupStep, ...] = ()

    def first(self, count: int) -> "Coup":
        """The coup as it stood after `count` steps. Views get this, so that nothing leaks."""
        return Coup(self.steps[:count])

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in the order that they left the shoe."""
        return tuple(step.card for step in self.steps if isinstance(step, CardDealt))

    def hand(self, side: Side) -> tuple[Card, ...]:
        return tuple(
            step.card for step in self.steps if isinstance(step, CardDealt) and step.side is side
        )

    def total(self, side: Side) -> int:
        return total(self.hand(side))

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(step for step in self.steps if isinstance(step, Decision))

    @property
    def natural(self) -> bool:
        return any(isinstance(step, NaturalChecked) and step.naturals for step in self.steps)

    @property
    def pairs(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if is_pair(self.hand(side)))

    @property
    def finished(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1], Result)

    @property
    def winner(self) -> Winner:
        if not self.finished:
            raise ValueError("The coup has no winner until its last step.")
        return Winner.of(self.total(Side.PLAYER), self.total(Side.BANKER))


def play(cards: Iterable[Card]) -> Coup:
    """Play one coup, taking only the cards that it needs."""
    return Coup(tuple(_steps(iter(cards))))


def play_all(cards: Sequence[Card]) -> Iterator[Coup]:
    """Play coup after coup until the cards are used up. Leftovers are an error."""
    used, last = 0, Coup()
    while used < len(cards):
        try:
            last = play(cards[used : used + MOST_CARDS])
        except OutOfCardsError as error:
            raise OutOfCardsError(_why_no_coup(cards, used, last, error)) from None
        used += len(last.cards)
        yield last


def _why_no_coup(cards: Sequence[Card], used: int, last: Coup, error: OutOfCardsError) -> str:
    """A card or two left over were more likely meant for the last coup than for the next."""
    left = format_cards(cards[used:])
    if last.natural and len(cards) - used <= 2:
        return tr(
            "From card {place}, {cards} is left over. The coup before it ended with a natural, "
            "a two-card total of 8 or 9, so neither hand gets a third card.",
            place=used + 1,
            cards=left,
        )
    sentence = Message("From card {place}, {cards} is not enough for a whole coup. {why}")
    return sentence.format(place=used + 1, cards=left, why=error)


def _steps(cards: Iterator[Card]) -> Iterator[CoupStep]:
    hands: dict[Side, list[Card]] = {Side.PLAYER: [], Side.BANKER: []}
    player, banker = hands.values()

    def deal(side: Side) -> CardDealt:
        card = next(cards, None)
        if card is None:
            raise OutOfCardsError(_STILL_NEEDS[len(hands[side])].format(side=side.label))
        hands[side].append(card)
        return CardDealt(side, card)

    def decide(cell: Cell) -> Iterator[CoupStep]:
        yield Decision(cell)
        if cell.action is Action.DRAW:
            yield deal(cell.side)

    for side in DEALING_ORDER:
        yield deal(side)
    check = NaturalChecked(total(player), total(banker))
    yield check
    if not check.naturals:
        yield from decide(PlayerCell(check.player_total))
        third = player[2].value if len(player) == 3 else None
        yield from decide(BankerCell(check.banker_total, third))
    yield Result(total(player), total(banker))
