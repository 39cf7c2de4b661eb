"""Bets, seats and amounts as words in a logged question's data."""

from decimal import Decimal

from trainer.engine.bets import find_bet
from trainer.engine.chips import stack_for
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.money import parse_stake
from trainer.engine.seats import SEATS, SeatBet

_LARGEST_LOGGED = 500_000


def read_bet(word: str, house: HouseRules = STANDARD_HOUSE) -> SeatBet:
    """A logged bet, such as `3:banker:145`. Nonsense raises ValueError."""
    seat, bet, stake = word.split(":")
    return SeatBet(read_seat(seat), find_bet(bet).id, stack_for(read_amount(stake), house))


def write_bet(bet: SeatBet) -> str:
    return f"{bet.id}:{bet.stake}"


def read_seat(word: str) -> int:
    return SEATS[SEATS.index(int(word))]


def read_amount(word: str) -> Decimal:
    """A damaged amount is refused before it is counted out in chips."""
    if (amount := parse_stake(word)) > _LARGEST_LOGGED:
        raise ValueError("No drill asks about such an amount.")
    return amount
