"""A coup of an older game as an immutable list of steps, and the procedure that plays it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from trainer.engine.cards import Card, total
from trainer.engine.errors import OutOfCardsError
from trainer.engine.older.games import (
    NATURAL,
    PLAYERS_GAIN,
    DecisionContext,
    Game,
    Seat,
    VisibleHand,
)
from trainer.engine.sides import Winner
from trainer.engine.tableau import Action, is_natural
from trainer.i18n import tr


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    card: Card | None
    """None to someone who cannot see it."""
    face_up: bool = False


@dataclass(frozen=True, slots=True)
class NaturalsShown:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Choosing:
    """The coup waits for a free choice."""

    context: DecisionContext


@dataclass(frozen=True, slots=True)
class Moved:
    seat: Seat
    action: Action
    context: DecisionContext | None
    """None to someone who cannot see the hand: even "forced" would tell them it is no 5."""


@dataclass(frozen=True, slots=True)
class Showdown:
    """Every card is turned, and each Player's hand is settled against the Banker's."""


OlderStep = Dealt | NaturalsShown | Choosing | Moved | Showdown


@dataclass(frozen=True, slots=True)
class OlderCoup:
    """A coup of chemin de fer or banque, as an immutable list of steps."""

    game: Game
    steps: tuple[OlderStep, ...] = ()

    def first(self, count: int) -> "OlderCoup":
        return replace(self, steps=self.steps[:count])

    def seen_by(self, viewer: Seat) -> "OlderCoup":
        """The coup without what this seat cannot know. Views get this, so that nothing leaks."""
        if self.finished:
            return self
        known = {viewer, *self.naturals}
        seen: list[OlderStep] = []
        for step in self.steps:
            match step:
                case Dealt(seat, face_up=False) if seat not in known:
                    seen.append(Dealt(seat, None))
                case Moved(seat, action) if seat not in known:
                    seen.append(Moved(seat, action, None))
                case Choosing(context) if context.seat not in known:
                    pass
                case _:
                    seen.append(step)
        return replace(self, steps=tuple(seen))

    def hand(self, seat: Seat) -> tuple[Card | None, ...]:
        return tuple(
            step.card for step in self.steps if isinstance(step, Dealt) and step.seat is seat
        )

    def total(self, seat: Seat) -> int:
        hand = self.hand(seat)
        if None in hand:
            raise ValueError("A hand that lies face down has no known total.")
        return total(filter(None, hand))

    def visible_to(self, seat: Seat) -> tuple[VisibleHand, ...]:
        """What this seat goes by when it moves, besides its own total."""
        return tuple(map(self._visible, self.game.players)) if seat is Seat.BANKER else ()

    def _visible(self, player: Seat) -> VisibleHand:
        if player in self.naturals:
            return NATURAL
        return next((card.value for card in self.hand(player)[2:] if card), None)

    @property
    def cards_used(self) -> int:
        return sum(isinstance(step, Dealt) for step in self.steps)

    @property
    def naturals(self) -> tuple[Seat, ...]:
        return next((step.seats for step in self.steps if isinstance(step, NaturalsShown)), ())

    @property
    def stopped_by_naturals(self) -> bool:
        return Seat.BANKER in self.naturals or self.naturals == self.game.players

    @property
    def moves(self) -> tuple[Moved, ...]:
        return tuple(step for step in self.steps if isinstance(step, Moved))

    @property
    def last_step(self) -> OlderStep | None:
        return self.steps[-1] if self.steps else None

    @property
    def awaited(self) -> DecisionContext | None:
        """The choice that the coup is waiting for."""
        return self.last_step.context if isinstance(self.last_step, Choosing) else None

    @property
    def finished(self) -> bool:
        return isinstance(self.last_step, Showdown)

    def winner(self, player: Seat) -> Winner:
        """A natural beats a Banker who has none, even one who then draws to 9."""
        if not self.finished:
            raise ValueError("The coup has no winner until the showdown.")
        if player in self.naturals and Seat.BANKER not in self.naturals:
            return Winner.PLAYER
        return Winner.of(self.total(player), self.total(Seat.BANKER))

    @property
    def bank_passes(self) -> bool:
        """In chemin de fer the bank passes when it loses, and stays after a win or a tie."""
        return self.game is not Game.BANQUE and self.gain(Seat.BANKER) < 0

    def gain(self, seat: Seat) -> int:
        """What a seat made, with a stake of 1 on each Player's hand."""
        if seat is Seat.BANKER:
            return -sum(map(self.gain, self.game.players))
        return PLAYERS_GAIN[self.winner(seat)]


def play(game: Game, cards: Iterable[Card], choices: Iterable[Action] = ()) -> OlderCoup:
    """Play with these free choices, in turn, as far as the showdown or one that is missing."""
    coup, cards, choices = OlderCoup(game), iter(cards), iter(choices)

    def add(step: OlderStep) -> None:
        nonlocal coup
        coup = replace(coup, steps=(*coup.steps, step))

    for seat in game.seats * 2:
        add(Dealt(seat, _next_card(cards)))
    add(NaturalsShown(tuple(seat for seat in game.seats if is_natural(coup.total(seat)))))
    for seat in game.seats:
        if coup.stopped_by_naturals or seat in coup.naturals:
            continue
        seen = coup.seen_by(seat)
        context = DecisionContext(seat, seen.total(seat), seen.visible_to(seat))
        action = game.forced_move(context) or next(choices, None)
        if action is None:
            add(Choosing(context))
            return coup
        add(Moved(seat, action, context))
        if action is Action.DRAW:
            add(Dealt(seat, _next_card(cards), face_up=True))
    add(Showdown())
    return coup


def _next_card(cards: Iterator[Card]) -> Card:
    card = next(cards, None)
    if card is None:
        raise OutOfCardsError(tr("The cards ran out before the showdown."))
    return card
