"""A coup as an immutable list of steps, and the one procedure that plays it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from trainer.engine.cards import Card, format_cards, is_pair, total
from trainer.engine.errors import OutOfCardsError
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import Action, BankerCell, Cell, PlayerCell, is_natural

DEALING_ORDER = (Side.PLAYER, Side.BANKER, Side.PLAYER, Side.BANKER)
MOST_CARDS = 6


@dataclass(frozen=True, slots=True)
class CardDealt:
    side: Side
    card: Card


@dataclass(frozen=True, slots=True)
class NaturalChecked:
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
    player_total: int
    banker_total: int

    @property
    def winner(self) -> Winner:
        return Winner.of(self.player_total, self.banker_total)


Step = CardDealt | NaturalChecked | Decision | Result


@dataclass(frozen=True, slots=True)
class Coup:
    """A coup, or its first steps. Everything is read from the steps, so a part tells no more."""

    steps: tuple[Step, ...] = ()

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
    used = 0
    while used < len(cards):
        ahead = cards[used : used + MOST_CARDS]
        try:
            coup = play(ahead)
        except OutOfCardsError as error:
            raise OutOfCardsError(
                f"From card {used + 1}, {format_cards(ahead)} is no whole coup. {error}"
            ) from None
        used += len(coup.cards)
        yield coup


def _steps(cards: Iterator[Card]) -> Iterator[Step]:
    hands: dict[Side, list[Card]] = {Side.PLAYER: [], Side.BANKER: []}
    player, banker = hands.values()

    def deal(side: Side) -> CardDealt:
        card = next(cards, None)
        if card is None:
            ordinal = ("first", "second", "third")[len(hands[side])]
            raise OutOfCardsError(f"The {side.label} still needs its {ordinal} card.")
        hands[side].append(card)
        return CardDealt(side, card)

    def decide(cell: Cell) -> Iterator[Step]:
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
