"""What each kind of live board shows, as a lesson file describes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from itertools import islice
from random import Random
from typing import Annotated, Any

from trainer.engine.bets import find_bet
from trainer.engine.cards import Card, parse_cards, total
from trainer.engine.chips import DENOMINATIONS
from trainer.engine.coup import Coup, play
from trainer.engine.errors import InputError
from trainer.engine.examples import coup_from
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding, Variant
from trainer.engine.money import ZERO, parse_amount, parse_stake
from trainer.engine.older.games import Game, Seat
from trainer.engine.roads.outcome import WORKED_SHOE, Outcome, parse_results
from trainer.engine.roads.road import Road
from trainer.engine.settlement import settle
from trainer.engine.shoe import Shoe
from trainer.engine.sides import Side, Winner
from trainer.engine.systems import NEW_BETTOR, System
from trainer.engine.tableau import CARD_VALUES, CELL_OF_FACT, OPEN_TOTALS, Cell
from trainer.i18n import tr
from trainer.learning.lessons.loader import build, one_of
from trainer.learning.lessons.mistakes import cells_missed
from trainer.learning.lessons.placeholders import Prose

_ATTEMPTS = 5000
MOST_IN_A_HAND = 3


def _chips(text: str) -> tuple[Decimal, ...]:
    return tuple(one_of(DENOMINATIONS, parse_amount(word)) for word in text.split())


def _results(text: str) -> tuple[Outcome, ...]:
    return WORKED_SHOE if text == "worked" else parse_results(text)


_Digit = Annotated[int, int, partial(one_of, CARD_VALUES)]
_BetId = Annotated[str, str, lambda written: find_bet(written).id]
_Stake = Annotated[Decimal, int, lambda written: parse_stake(str(written))]
_Cards = Annotated[tuple[Card, ...], str, parse_cards]
_Amount = Annotated[Decimal, str, parse_amount]
Chips = tuple[Decimal, ...]
"""One stack, from the bottom up."""


@dataclass(frozen=True, kw_only=True)
class BoardSpec:
    """A step's `board` table: the fields are its keys. Each subclass has a widget that shows it."""


@dataclass(frozen=True, kw_only=True)
class HandSpec(BoardSpec):
    """One hand, which the learner builds card by card."""

    cards: _Cards = ()
    adds: _Cards = ()
    """The cards that its demonstration adds."""

    def __post_init__(self) -> None:
        if len(self.cards + self.adds) > MOST_IN_A_HAND:
            raise InputError(tr("A hand holds at most three cards."))


@dataclass(frozen=True, kw_only=True)
class DealSpec(BoardSpec):
    """A coup to step through, and then as many more like it as the learner wants."""

    cards: _Cards = ()
    player: tuple[_Digit, ...] = ()
    banker: tuple[_Digit, ...] = ()
    third: tuple[_Digit, ...] = ()
    winner: Winner | None = None
    wins: tuple[_BetId, ...] = ()
    stakes: Mapping[str, _Stake] = field(default_factory=dict)
    rules: Variant = STANDARD_HOUSE.variant
    card_by_card: bool = False
    result_only: bool = False
    chart: bool = False
    calls: bool = False
    squeeze: bool = False

    def __post_init__(self) -> None:
        for bet in self.stakes:
            find_bet(bet)
        list(islice(self.examples(Random(0)), 2))  # So that a fault shows as the lesson loads.

    @property
    def house(self) -> HouseRules:
        return HouseRules(variant=self.rules)

    def examples(self, rng: Random) -> Iterator[Coup]:
        if self.cards:
            yield play(self.cards)
        while True:
            yield self._random_example(rng)

    def _random_example(self, rng: Random) -> Coup:
        for _ in range(_ATTEMPTS):
            player, banker, third = (
                rng.choice(wanted or CARD_VALUES)
                for wanted in (self.player, self.banker, self.third)
            )
            coup = coup_from(player, banker, rng, third if self.third else None)
            if self._suits(coup):
                return coup
        raise InputError(tr("No coup meets all of this board's conditions."))

    def _suits(self, coup: Coup) -> bool:
        lines = (find_bet(bet).line_in(coup) for bet in self.wins)
        return (
            (not self.third or _is_clear(coup))
            and self.winner in (None, coup.winner)
            and (not self.wins or any(line and line.pays for line in lines))
        )


def _is_clear(coup: Coup) -> bool:
    """Whether the Player drew, and no total can be mistaken for another or for the third card."""
    player = coup.hand(Side.PLAYER)
    if len(player) < MOST_IN_A_HAND:
        return False
    deciding = {total(coup.hand(Side.BANKER)[:2]), player[-1].value}
    return len(deciding) == 2 and deciding.isdisjoint((total(player[:2]), total(player)))


@dataclass(frozen=True, kw_only=True)
class ChartSpec(BoardSpec):
    """The chart that holds `cell`, with the rule and an example for any cell."""

    cell: Annotated[Cell, str, lambda fact: CELL_OF_FACT[one_of(CELL_OF_FACT, fact)]]
    rows: tuple[Annotated[int, int, partial(one_of, OPEN_TOTALS)], ...] = tuple(OPEN_TOTALS)
    odds: bool = False
    mistake: Annotated[frozenset[Cell], str, cells_missed] = frozenset()

    def __post_init__(self) -> None:
        if self.cell.total not in self.rows:
            raise InputError(tr("The cell {cell} is not in these rows.", cell=self.cell.fact))


@dataclass(frozen=True, kw_only=True)
class RoadsSpec(BoardSpec):
    """A shoe drawn coup by coup. The captions explain the last of the roads."""

    roads: tuple[Road, ...]
    shoe: Annotated[tuple[Outcome, ...], str, _results] = ()
    start: int = 1
    steps: int = 5
    """The coups that its demonstration adds. The rest come on request."""
    ask: bool = False
    pairs: bool = True
    own_results: bool = True

    def __post_init__(self) -> None:
        one_of(range(1, len(self.results(Random(0))) + 1), self.start)

    def results(self, rng: Random) -> tuple[Outcome, ...]:
        coups = (deal.coup for deal in Shoe(rng))
        return self.shoe or tuple(
            Outcome.of(coup) if self.pairs else Outcome(coup.winner) for coup in coups
        )


@dataclass(frozen=True, kw_only=True)
class OddsSpec(BoardSpec):
    """Some bets side by side, each with its pay table and a picture of a hundred."""

    bets: tuple[_BetId, ...]


@dataclass(frozen=True, kw_only=True)
class CommissionSpec(BoardSpec):
    """A win that the learner changes, with its commission worked out."""

    win: _Stake
    by_chip: bool = False
    rounding: Rounding = STANDARD_HOUSE.rounding


@dataclass(frozen=True, kw_only=True)
class StackSpec(BoardSpec):
    """A bet that the learner builds from chips, perhaps beside a sign with the table's limits."""

    chips: Annotated[Chips, str, _chips]
    limits: tuple[_Stake, ...] = ()
    hidden: bool = False
    """Whether the amount waits until the learner asks for it."""


@dataclass(frozen=True, kw_only=True)
class Pile:
    """One labelled thing on the felt: stacks of chips, cards or a commission box."""

    label: Prose
    chips: Annotated[tuple[Chips, ...], str, lambda text: tuple(map(_chips, text.split(",")))] = ()
    spot: bool = False
    """Whether it lies on a betting spot."""
    cards: _Cards = ()
    lammer: _Amount | None = None


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One picture of a story, with its caption."""

    title: Prose
    text: Prose
    piles: tuple[Pile, ...]


@dataclass(frozen=True, kw_only=True)
class StorySpec(BoardSpec):
    """Something that happens at a table, to step through."""

    moment: tuple[Moment, ...]


class CostsSpec(BoardSpec):
    """The average loss on each main bet, for an amount that the learner changes."""


@dataclass(frozen=True, kw_only=True)
class BudgetSpec(BoardSpec):
    """What a visit costs, for a stake and a time that the learner changes."""

    bad_luck: bool = False


@dataclass(frozen=True, kw_only=True)
class BettorSpec(BoardSpec):
    """A betting system played through one simulated shoe after another."""

    system: System

    def play_shoe(self, rng: Random) -> tuple[list[Decimal], list[int]]:
        """The units won or lost so far, at the start and after each coup; and each stake."""
        bettor, nets, stakes = NEW_BETTOR[self.system], [ZERO], []
        for deal in Shoe(rng):
            fate, net = None, ZERO
            if wager := bettor.wager:
                (settled,) = settle({wager.side.value: Decimal(wager.units)}, deal.coup)
                fate, net = settled.fate, settled.net
                stakes.append(wager.units)
            nets.append(nets[-1] + net)
            bettor = bettor.after(deal.coup.winner, fate)
        return nets, stakes


class BurnSpec(BoardSpec):
    """The start of a shoe."""


class CutCardSpec(BoardSpec):
    """The end of a shoe."""


@dataclass(frozen=True, kw_only=True)
class OlderTableSpec(BoardSpec):
    """Chemin de fer or banque, played against the computer."""

    game: Game
    seat: Seat

    def __post_init__(self) -> None:
        one_of(self.game.seats, self.seat.value)


@dataclass(frozen=True, kw_only=True)
class BestPlaySpec(BoardSpec):
    """The chart of best Banker play, beside punto banco's."""

    game: Game


KINDS: dict[str, type[BoardSpec]] = {
    "hand": HandSpec,
    "deal": DealSpec,
    "chart": ChartSpec,
    "roads": RoadsSpec,
    "odds": OddsSpec,
    "commission": CommissionSpec,
    "stack": StackSpec,
    "story": StorySpec,
    "costs": CostsSpec,
    "budget": BudgetSpec,
    "bettor": BettorSpec,
    "burn": BurnSpec,
    "cut-card": CutCardSpec,
    "older-table": OlderTableSpec,
    "best-play": BestPlaySpec,
}


def read_board(table: dict[str, Any], place: str) -> BoardSpec:
    kind = one_of(KINDS, table.get("kind"))
    return build(KINDS[kind], {key: item for key, item in table.items() if key != "kind"}, place)
