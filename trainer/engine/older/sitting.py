"""A learner's coups against the computer, one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from trainer.engine.cards import DECK, Card
from trainer.engine.older.games import DECKS, DecisionContext, Seat
from trainer.engine.older.older_coup import OlderCoup, play
from trainer.engine.older.solution import Plan, Solution, Worth
from trainer.engine.tableau import Action


class Computer:
    """Best play for one coup. It is handed contexts, never cards, so it cannot peek."""

    def __init__(self, solution: Solution, rng: Random, learner: Seat) -> None:
        self._solution, self._rng = solution, rng
        self._on_five = dict(zip(solution.game.players, self._plan(learner), strict=True))

    def choose(self, context: DecisionContext) -> Action:
        if context.seat is not Seat.BANKER:
            return self._on_five[context.seat]
        draws = self._rng.random() < self._solution.banker_draws[context]
        return Action.DRAW if draws else Action.STAND

    def _plan(self, learner: Seat) -> Plan:
        policy = self._solution.policy
        if learner is Seat.BANKER:
            return self._rng.choices(list(policy), list(map(float, policy.values())))[0]
        # The learner's partner draws on 5, so that the pair keeps to the policy either way.
        return (Action.DRAW,) * len(self._solution.game.players)


@dataclass(frozen=True, slots=True)
class Grade:
    """A choice, judged by what it was worth when it was made."""

    worth: Worth
    action: Action

    @property
    def cost(self) -> Fraction:
        return self.worth.cost(self.action)

    @property
    def right(self) -> bool:
        return not self.cost


class OlderSitting:
    """A run of coups against the computer. Call `deal`, then `choose` if `coup.awaited`."""

    def __init__(
        self, solution: Solution, rng: Random, seat: Seat = Seat.BANKER, *, top: Sequence[Card] = ()
    ) -> None:
        """Cards given as `top` come out first."""
        self.solution, self.game, self.seat = solution, solution.game, seat
        self.coups = self.net = 0
        self.grades: list[Grade] = []
        self._rng = rng
        self._shoe = [*top, *self._shuffled()]
        self._coup = OlderCoup(self.game)
        self._choices: list[Action] = []

    @property
    def coup(self) -> OlderCoup:
        """The latest coup, as the learner sees it."""
        return self._coup.seen_by(self.seat)

    def history(self) -> list[OlderCoup]:
        """What the learner saw before each step of the latest coup, and after the last."""
        counts = range(len(self._coup.steps) + 1)
        return [self._coup.first(count).seen_by(self.seat) for count in counts]

    def deal(self) -> None:
        """Begin the next coup. Does nothing while a choice is awaited."""
        if self._coup.awaited:
            return
        if self._coup.finished and self._coup.bank_passes:
            self.seat = Seat.PLAYER if self.seat is Seat.BANKER else Seat.BANKER
        del self._shoe[: self._coup.cards_used]
        if len(self._shoe) < 3 * len(self.game.seats):
            self._shoe = self._shuffled()
        self._choices = []
        self._computer = Computer(self.solution, self._rng, self.seat)
        self._play_on()

    def deal_to_a_choice(self) -> None:
        """Play through the coups in which the learner has nothing to decide."""
        while not self._coup.awaited:
            self.deal()

    def choose(self, action: Action) -> Grade:
        context = self._coup.awaited
        if context is None:
            raise ValueError("No choice is awaited.")
        grade = Grade(self.solution.worth(context), action)
        self.grades.append(grade)
        self._choices.append(action)
        self._play_on()
        return grade

    def _play_on(self) -> None:
        self._coup = play(self.game, self._shoe, self._choices)
        context = self._coup.awaited
        if context is None:
            self.coups += 1
            self.net += self._coup.gain(self.seat)
        elif context.seat is not self.seat:
            self._choices.append(self._computer.choose(context))
            self._play_on()

    def _shuffled(self) -> list[Card]:
        return self._rng.sample(DECK * DECKS, len(DECK) * DECKS)
