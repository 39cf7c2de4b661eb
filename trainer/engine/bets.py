"""Every bet and its pay table. Settlement, odds and simulation all derive from this file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import ROUND_CEILING, Decimal
from enum import StrEnum
from functools import cache, partial
from typing import Any, NamedTuple

from trainer.engine.chips import QUARTER
from trainer.engine.coup import Coup
from trainer.engine.errors import InputError
from trainer.engine.finish import Finish, Match, Pairs
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding, Variant
from trainer.engine.sides import Winner
from trainer.i18n import Message

COMMISSION = Decimal("0.05")
_SIDE_MINIMUM, _HIGH_SIDE_MINIMUM = 5, 100


class BetError(InputError):
    """A bet that the table does not take."""


class BetKind(StrEnum):
    """Player, Banker and Tie are the main bets. Every other is a side bet."""

    MAIN = "main"
    SIDE = "side"


class PayLine:
    """One line of a pay table: so many to 1 when a test passes. A line that pays 0 is a push.

    `condition` tells this line from the bet's others, in words such as "with three cards".
    """

    def __init__(
        self,
        pays: int | str,
        when: Callable[[Any], bool],
        condition: Message | None = None,
        *,
        commission: bool = False,
    ) -> None:
        self.pays, self.when = Decimal(pays), when
        self.condition, self.commission = condition, commission


class Bet:
    """A bet and its pay table. The first line that applies settles it; with none, it loses.

    `reads` is what its lines are given to test. `usual_with` are the variants whose tables offer
    this side bet unless the house chooses its own.
    """

    def __init__(
        self,
        bet_id: str,
        title: Message,
        wins_when: Message,
        *lines: PayLine,
        kind: BetKind = BetKind.SIDE,
        reads: type[Finish | Pairs] = Finish,
        usual_with: Iterable[Variant] = (),
    ) -> None:
        self.id, self.title, self.wins_when, self.lines = bet_id, title, wins_when, lines
        self.kind, self.reads, self.usual_with = kind, reads, usual_with
        self._found: dict[Finish | Pairs, PayLine | None] = {}

    @property
    def name(self) -> str:
        return str(self.title)

    def line_for(self, seen: Finish | Pairs) -> PayLine | None:
        # Remembered, as the odds ask about every finish again after each coup.
        if seen not in self._found:
            self._found[seen] = next((line for line in self.lines if line.when(seen)), None)
        return self._found[seen]

    def line_in(self, coup: Coup) -> PayLine | None:
        return self.line_for(self.reads.of(coup))


class Limits(NamedTuple):
    least: Decimal
    most: Decimal


def limits_of(bet: Bet, house: HouseRules) -> Limits:
    """A side bet may be smaller than the table's minimum."""
    if bet.kind is BetKind.MAIN:
        return Limits(Decimal(house.minimum), Decimal(house.maximum))
    least = _HIGH_SIDE_MINIMUM if house.high_stakes else min(house.minimum, _SIDE_MINIMUM)
    return Limits(Decimal(least), Decimal(house.side_maximum))


def offered_bets(house: HouseRules) -> Mapping[str, Bet]:
    """The main bets and the house's side bets, by id."""
    return {
        bet.id: bet
        for bet in bets(house).values()
        if bet.kind is BetKind.MAIN
        or (
            house.variant in bet.usual_with
            if house.side_bets is None
            else bet.id in house.side_bets
        )
    }


def commission_on(win: Decimal, rounding: Rounding = Rounding.EXACT) -> Decimal:
    exact = win * COMMISSION
    if rounding is Rounding.EXACT:
        return exact
    # Rounding must not turn a tiny win into a loss.
    return min((exact / QUARTER).to_integral_value(ROUND_CEILING) * QUARTER, win)


def find_bet(bet_id: str, house: HouseRules = STANDARD_HOUSE) -> Bet:
    known = bets(house)
    if bet_id not in known:
        refusal = Message("There is no bet {id!r}. The bets are {ids}.")
        raise BetError(refusal.format(id=bet_id[:24], ids=", ".join(known)))
    return known[bet_id]


def bets(house: HouseRules = STANDARD_HOUSE) -> Mapping[str, Bet]:
    """Every bet by its id, main bets first, as this house would pay it, offered or not."""
    return _bets(house.variant, house.tie_pays)


@cache
def _bets(variant: Variant, tie_pays: int) -> Mapping[str, Bet]:
    return {bet.id: bet for bet in (*_main_bets(variant, tie_pays), *SIDE_BETS)}


def _main_bets(variant: Variant, tie_pays: int) -> Iterator[Bet]:
    player_wins, banker = PayLine(1, _won_by(Winner.PLAYER)), _won_by(Winner.BANKER)
    on_a_tie = PayLine(0, _won_by(Winner.TIE), Message("on a tie"))
    banker_lines = {
        Variant.STANDARD: [PayLine(1, banker, commission=True)],
        Variant.NO_COMMISSION: [
            PayLine("0.5", banker_six, Message("on a winning 6")),
            PayLine(1, banker),
        ],
        Variant.EZ: [
            PayLine(0, dragon_seven, Message("on a winning three-card 7")),
            PayLine(1, banker),
        ],
    }[variant]
    main = partial(Bet, kind=BetKind.MAIN)
    yield main("player", Message("Player"), Message("The Player wins."), player_wins, on_a_tie)
    yield main("banker", Message("Banker"), Message("The Banker wins."), *banker_lines, on_a_tie)
    yield main(
        "tie",
        Message("Tie"),
        Message("The totals are equal."),
        PayLine(tie_pays, _won_by(Winner.TIE)),
    )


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


def _dragon_bonus(winner: Winner) -> Iterator[PayLine]:
    yield PayLine(1, lambda f: f.natural and f.winner is winner, Message("on a natural"))
    yield PayLine(0, lambda f: f.natural and f.winner is Winner.TIE, Message("on a natural tie"))
    for by, pays in {4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30}.items():
        yield PayLine(pays, _won_by(winner, by=by), Message("on a win by {margin}", margin=by))


def _seven_over_six(cards: int) -> Callable[[Finish], bool]:
    wins = _won_by(Winner.PLAYER, on=7, by=1)
    return lambda finish: wins(finish) and finish.cards == cards


banker_six = _won_by(Winner.BANKER, on=6)
dragon_seven = _won_by(Winner.BANKER, on=7, cards=3)
_pair_bet = partial(Bet, reads=Pairs)

SIDE_BETS = (
    _pair_bet(
        "player-pair",
        Message("Player Pair"),
        Message("The Player's first two cards have the same rank."),
        PayLine(11, lambda pairs: pairs.player >= Match.RANK),
        usual_with=Variant,
    ),
    _pair_bet(
        "banker-pair",
        Message("Banker Pair"),
        Message("The Banker's first two cards have the same rank."),
        PayLine(11, lambda pairs: pairs.banker >= Match.RANK),
        usual_with=Variant,
    ),
    _pair_bet(
        "either-pair",
        Message("Either Pair"),
        Message("Either hand's first two cards have the same rank."),
        PayLine(5, lambda pairs: max(pairs) >= Match.RANK),
    ),
    _pair_bet(
        "perfect-pair",
        Message("Perfect Pair"),
        Message("Either hand's first two cards have the same rank and suit."),
        PayLine(25, lambda pairs: Match.RANK_AND_SUIT in pairs),
    ),
    Bet(
        "dragon-7",
        Message("Dragon 7"),
        Message("The Banker wins with three cards that total 7."),
        PayLine(40, dragon_seven),
        usual_with=[Variant.EZ],
    ),
    Bet(
        "panda-8",
        Message("Panda 8"),
        Message("The Player wins with three cards that total 8."),
        PayLine(25, _won_by(Winner.PLAYER, on=8, cards=3)),
        usual_with=[Variant.EZ],
    ),
    Bet(
        "lucky-6",
        Message("Lucky 6"),
        Message("The Banker wins with a total of 6."),
        PayLine(12, _won_by(Winner.BANKER, on=6, cards=2), Message("with two cards")),
        PayLine(20, _won_by(Winner.BANKER, on=6, cards=3), Message("with three cards")),
        usual_with=[Variant.NO_COMMISSION],
    ),
    Bet(
        "player-bonus",
        Message("Player Bonus"),
        Message("The Player wins with a natural, or by 4 points or more."),
        *_dragon_bonus(Winner.PLAYER),
    ),
    Bet(
        "banker-bonus",
        Message("Banker Bonus"),
        Message("The Banker wins with a natural, or by 4 points or more."),
        *_dragon_bonus(Winner.BANKER),
    ),
    Bet(
        "big",
        Message("Big"),
        Message("The coup takes 5 or 6 cards."),
        PayLine("0.54", lambda f: f.cards > 4),
    ),
    Bet(
        "small",
        Message("Small"),
        Message("The coup takes 4 cards."),
        PayLine("1.5", lambda f: f.cards == 4),
    ),
    Bet(
        "small-6",
        Message("Small 6"),
        Message("The Banker wins with two cards that total 6."),
        PayLine(22, _won_by(Winner.BANKER, on=6, cards=2)),
    ),
    Bet(
        "big-6",
        Message("Big 6"),
        Message("The Banker wins with three cards that total 6."),
        PayLine(50, _won_by(Winner.BANKER, on=6, cards=3)),
    ),
    Bet(
        "lucky-7",
        Message("Lucky 7"),
        Message("The Player wins with a total of 7."),
        PayLine(6, _won_by(Winner.PLAYER, on=7, cards=2), Message("with two cards")),
        PayLine(15, _won_by(Winner.PLAYER, on=7, cards=3), Message("with three cards")),
    ),
    Bet(
        "super-lucky-7",
        Message("Super Lucky 7"),
        Message("The Player wins with a total of 7 against the Banker's 6."),
        PayLine(30, _seven_over_six(4), Message("with four cards dealt")),
        PayLine(40, _seven_over_six(5), Message("with five cards dealt")),
        PayLine(100, _seven_over_six(6), Message("with six cards dealt")),
    ),
)
"""To add a bet, add one entry at the end. Stored house codes depend on this order."""
