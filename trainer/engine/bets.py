"""Every bet and its pay table. Settlement, odds and simulation all derive from this file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, Decimal
from enum import StrEnum
from functools import cache
from typing import Any, Generic, TypeVar

from trainer.engine.coup import Coup
from trainer.engine.errors import InputError
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding, Variant
from trainer.engine.money import ZERO
from trainer.engine.outcomes import Finish, Match, Pairs
from trainer.engine.sides import Winner

COMMISSION = Decimal("0.05")
QUARTER = Decimal("0.25")

Seen = TypeVar("Seen", Finish, Pairs)
T = TypeVar("T")


class BetError(InputError):
    """A bet that the table does not take."""


class Kind(StrEnum):
    MAIN = "main"
    SIDE = "side"


@dataclass(frozen=True, slots=True, eq=False)
class Line(Generic[T]):
    """One line of a pay table. A line that pays 0 is a push."""

    pays: Decimal
    when: Callable[[T], bool]
    condition: str = ""
    """Words that tell this line from the bet's others, such as "with three cards"."""
    commission: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Bet(Generic[Seen]):
    """The first line that applies settles a bet. If none does, the bet loses."""

    id: str
    name: str
    kind: Kind = field(repr=False)
    wins_when: str = field(repr=False)
    reads: type[Seen] = field(repr=False)
    lines: tuple[Line[Seen], ...] = field(repr=False)
    _found: dict[Seen, Line[Seen] | None] = field(default_factory=dict, init=False, repr=False)

    def line_for(self, seen: Seen) -> Line[Seen] | None:
        if seen not in self._found:
            self._found[seen] = next((line for line in self.lines if line.when(seen)), None)
        return self._found[seen]

    def line_in(self, coup: Coup) -> Line[Seen] | None:
        return self.line_for(self.reads.of(coup))


AnyBet = Bet[Any]


def commission_on(win: Decimal, rounding: Rounding = Rounding.EXACT) -> Decimal:
    exact = win * COMMISSION
    if rounding is Rounding.EXACT:
        return exact
    # Rounding must not turn a tiny win into a loss.
    return min((exact / QUARTER).to_integral_value(ROUND_CEILING) * QUARTER, win)


def find_bet(bet_id: str, house: HouseRules = STANDARD_HOUSE) -> AnyBet:
    offered = bets(house)
    if bet_id not in offered:
        raise BetError(f"There is no bet {bet_id[:24]!r}. The bets are {', '.join(offered)}.")
    return offered[bet_id]


def bets(house: HouseRules = STANDARD_HOUSE) -> Mapping[str, AnyBet]:
    """Every bet by its id, main bets first, as this house pays it."""
    return _bets(house.variant, house.tie_pays)


@cache
def _bets(variant: Variant, tie_pays: int) -> Mapping[str, AnyBet]:
    player, banker, tie = Winner.PLAYER, Winner.BANKER, Winner.TIE
    tie_pushes = Line(ZERO, _won_by(tie), "on a tie")
    dragon = _won_by(banker, on=7, cards=3)
    banker_lines = {
        Variant.STANDARD: [Line(Decimal(1), _won_by(banker), commission=True)],
        Variant.NO_COMMISSION: [
            _pays("0.5", _won_by(banker, on=6), "on a winning 6"),
            _pays(1, _won_by(banker)),
        ],
        Variant.EZ: [Line(ZERO, dragon, "on a winning three-card 7"), _pays(1, _won_by(banker))],
    }[variant]
    every_bet: list[AnyBet] = [
        _main("player", "Player", "The Player wins", _pays(1, _won_by(player)), tie_pushes),
        _main("banker", "Banker", "The Banker wins", *banker_lines, tie_pushes),
        _main("tie", "Tie", "The totals are equal", _pays(tie_pays, _won_by(tie))),
        _pair(
            "player-pair",
            "Player Pair",
            "The Player's first two cards have one rank",
            _pays(11, lambda pairs: pairs.player >= Match.RANK),
        ),
        _pair(
            "banker-pair",
            "Banker Pair",
            "The Banker's first two cards have one rank",
            _pays(11, lambda pairs: pairs.banker >= Match.RANK),
        ),
        _pair(
            "either-pair",
            "Either Pair",
            "Either hand's first two cards have one rank",
            _pays(5, lambda pairs: max(pairs) >= Match.RANK),
        ),
        _pair(
            "perfect-pair",
            "Perfect Pair",
            "Either hand's first two cards have one rank and one suit",
            _pays(25, lambda pairs: Match.RANK_AND_SUIT in pairs),
        ),
        _side("dragon-7", "Dragon 7", "The Banker wins on a three-card 7", _pays(40, dragon)),
        _side(
            "panda-8",
            "Panda 8",
            "The Player wins on a three-card 8",
            _pays(25, _won_by(player, on=8, cards=3)),
        ),
        _side(
            "lucky-6",
            "Lucky 6",
            "The Banker wins on 6",
            _pays(12, _won_by(banker, on=6, cards=2), "with two cards"),
            _pays(20, _won_by(banker, on=6, cards=3), "with three cards"),
        ),
        _side(
            "player-bonus",
            "Player Bonus",
            "The Player wins with a natural, or by 4 or more",
            *_dragon_bonus(player),
        ),
        _side(
            "banker-bonus",
            "Banker Bonus",
            "The Banker wins with a natural, or by 4 or more",
            *_dragon_bonus(banker),
        ),
        _side("big", "Big", "The coup takes 5 or 6 cards", _pays("0.54", lambda f: f.cards > 4)),
        _side("small", "Small", "The coup takes 4 cards", _pays("1.5", lambda f: f.cards == 4)),
    ]
    return {bet.id: bet for bet in every_bet}


def _main(bet_id: str, name: str, wins_when: str, *lines: Line[Finish]) -> Bet[Finish]:
    return Bet(bet_id, name, Kind.MAIN, wins_when, Finish, lines)


def _side(bet_id: str, name: str, wins_when: str, *lines: Line[Finish]) -> Bet[Finish]:
    return Bet(bet_id, name, Kind.SIDE, wins_when, Finish, lines)


def _pair(bet_id: str, name: str, wins_when: str, *lines: Line[Pairs]) -> Bet[Pairs]:
    return Bet(bet_id, name, Kind.SIDE, wins_when, Pairs, lines)


def _pays(to_one: int | str, when: Callable[[T], bool], condition: str = "") -> Line[T]:
    return Line(Decimal(to_one), when, condition)


def _won_by(
    winner: Winner, *, on: int | None = None, cards: int | None = None, by: int | None = None
) -> Callable[[Finish], bool]:
    """A win, perhaps on one total, with so many cards in the winning hand, or by one margin."""

    def applies(finish: Finish) -> bool:
        held = finish.player_cards if winner is Winner.PLAYER else finish.banker_cards
        return (
            finish.winner is winner
            and on in (None, finish.winning_total)
            and cards in (None, held)
            and by in (None, finish.margin)
        )

    return applies


def _dragon_bonus(winner: Winner) -> list[Line[Finish]]:
    by_margin = {4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30}
    return [
        _pays(1, lambda f: f.natural and f.winner is winner, "on a natural"),
        Line(ZERO, lambda f: f.natural and f.winner is Winner.TIE, "on a natural tie"),
        *(
            _pays(pays, _won_by(winner, by=by), f"on a win by {by}")
            for by, pays in by_margin.items()
        ),
    ]
