"""Bets made up for the seated table: always payable, and harder as a level from 0 to 1 rises."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache

from trainer.engine.bets import Bet, find_bet, limits_of, offered_bets
from trainer.engine.chips import can_pay, chips_of, stack_for
from trainer.engine.finish import Pairs
from trainer.engine.house import HouseRules
from trainer.engine.odds.counting import count_pairs
from trainer.engine.odds.unseen import unseen_cards
from trainer.engine.seats import SEATS, SeatBet, in_order
from trainer.engine.settlement import Settlement
from trainer.engine.sides import Side
from trainer.learning.questions.drill import QuestionSource

HANDS = tuple(side.value for side in Side)
MOST_COLOURS = 4

_FEWEST_SEATS = 2
_SMALLEST_STAKE = 5
_LARGEST_ON_A_HAND, _LARGEST_AT_ODDS = 900, 60
_LARGE = 250
_HIGH_STAKES_SCALE = 10
"""How many times larger these three are at a table with high stakes."""
_SHARE_AWKWARD = 0.4
"""At level 1: the share of stakes that may be large, and of those that may have chips of 1."""
_TALLEST = 9
"""In chips. A taller stack would hide the bet behind it."""


@lru_cache(maxsize=16)
def dealt_bets(house: HouseRules) -> tuple[str, ...]:
    """The house's bets that a drill can use. One deck, for one, never gives a Perfect Pair."""
    pairs = +count_pairs(unseen_cards(house.decks))
    return tuple(
        bet.id
        for bet in offered_bets(house).values()
        if _stakes(bet, house) and (bet.reads is not Pairs or any(map(bet.line_for, pairs)))
    )


def bets_at_odds(house: HouseRules) -> list[str]:
    """Of those, Tie and the side bets."""
    return [bet for bet in dealt_bets(house) if bet not in HANDS]


def is_payable(bet: Bet, stake: Decimal, house: HouseRules) -> bool:
    """Whether a rack can pay the stake however it wins, so that no stake hints at the result."""
    wins = (Settlement(bet, stake, line, house.rounding) for line in bet.lines)
    return all(can_pay(won.win, house) and can_pay(won.commission, house) for won in wins)


def place_bet(seat: int, bet_id: str, source: QuestionSource) -> SeatBet:
    """A small stack of one colour at level 0. At level 1 it has three or four, and may be large."""
    rng, most = source.rng, 1 + round(source.level * (MOST_COLOURS - 1))
    colours = rng.randint(max(most - 1, 1), most)
    large, with_ones = (rng.random() < source.level * _SHARE_AWKWARD for _ in range(2))
    stakes = _likely_stakes(find_bet(bet_id, source.rules), source.rules, colours, large, with_ones)
    return SeatBet(seat, bet_id, stack_for(Decimal(rng.choice(stakes)), source.rules))


def place_bets(source: QuestionSource, wanted: Iterable[str] = ()) -> tuple[SeatBet, ...]:
    """Two seats play at level 0 and all at level 1. Each backs one hand, and some add a bet."""
    rng = source.rng
    seats = rng.sample(SEATS, _FEWEST_SEATS + round(source.level * (len(SEATS) - _FEWEST_SEATS)))
    # Both hands are always backed, so that there is something to take and something to pay.
    hands = [*HANDS, *rng.choices(HANDS, k=len(seats) - len(HANDS))]
    extras = [bet for bet in wanted if bet not in HANDS]
    at_odds = bets_at_odds(source.rules)
    extras += [rng.choice(at_odds) for _ in seats[1:] if rng.random() < source.level / 2]
    chosen = (
        *zip(seats, hands, strict=True),
        *zip(rng.sample(seats, len(seats)), extras, strict=False),
    )
    return tuple(in_order(place_bet(seat, bet, source) for seat, bet in chosen))


def _scale(house: HouseRules) -> int:
    return _HIGH_STAKES_SCALE if house.high_stakes else 1


@lru_cache(maxsize=512)
def _likely_stakes(
    bet: Bet, house: HouseRules, colours: int, large: bool, with_ones: bool
) -> list[int]:
    """The stakes that come nearest to this description, within the house's limits."""
    usual, round_chip = _LARGE * _scale(house), chips_of(house)[1]
    misfit = {
        stake: (
            stake > usual and not large,
            stake % round_chip > 0 and not with_ones,
            abs(count - colours),
        )
        for stake, count in _stakes(bet, house).items()
    }
    least = min(misfit.values())
    return [stake for stake in misfit if misfit[stake] == least]


@lru_cache(maxsize=64)
def _stakes(bet: Bet, house: HouseRules) -> Mapping[int, int]:
    """The stakes that a drill may put on a bet, each with the number of colours in its stack."""
    least, most = map(int, limits_of(bet, house))
    usual = (_LARGEST_ON_A_HAND if bet.id in HANDS else _LARGEST_AT_ODDS) * _scale(house)
    largest = min(most, max(usual, 2 * least))
    stakes = range(max(least, _SMALLEST_STAKE), largest + 1, int(chips_of(house)[0]))
    return {
        stake: len(set(stack))
        for stake in stakes
        if len(stack := stack_for(Decimal(stake), house)) <= _TALLEST
        and is_payable(bet, Decimal(stake), house)
    }
