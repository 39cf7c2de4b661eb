"""What every bet wins and costs, for any shoe."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from trainer.engine.bets import Bet, PayLine, bets
from trainer.engine.cards import Card
from trainer.engine.finish import Finish, Pairs
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding
from trainer.engine.odds.chances import Ways
from trainer.engine.odds.counting import count_finishes, count_pairs
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.engine.settlement import Settlement
from trainer.engine.sides import Side


@dataclass(frozen=True)
class BetOdds:
    """The chances and the cost of one bet."""

    bet: Bet
    chances: Mapping[PayLine | None, Fraction]
    """The chance of each line of the pay table. None is a loss."""

    @classmethod
    def of(cls, bet: Bet, outcomes: Mapping[Any, int]) -> "BetOdds":
        by_line: Counter[PayLine | None] = Counter()
        for outcome, ways in outcomes.items():
            by_line[bet.line_for(outcome)] += ways
        total = by_line.total()
        return cls(bet, {line: Fraction(ways, total) for line, ways in by_line.items()})

    @cached_property
    def win(self) -> Fraction:
        return sum((p for line, p in self.chances.items() if line and line.pays), Fraction())

    @cached_property
    def edge(self) -> Fraction:
        """The house's mean gain per unit staked, pushes included, with exact commission."""
        return self.cost(Decimal(1))

    def cost(self, stake: Decimal, rounding: Rounding = Rounding.EXACT) -> Fraction:
        """The mean loss on one such stake."""
        nets = (
            chance * Fraction(Settlement(self.bet, stake, line, rounding).net)
            for line, chance in self.chances.items()
        )
        return -sum(nets, Fraction())


@dataclass(frozen=True, slots=True)
class Odds:
    """The odds of every bet on the next coup from one shoe."""

    house: HouseRules
    cards: int
    ways: Ways
    bets: Mapping[str, BetOdds]

    def by_edge(self) -> list[BetOdds]:
        """The cheapest bet first."""
        return sorted(self.bets.values(), key=lambda each: each.edge)

    def share_of_decided(self, bet_id: str) -> Fraction | None:
        """For a bet on a hand, its share of the coups in which it wins or loses: pushes aside."""
        wins, loses = self.bets[bet_id].win, self.bets[bet_id].chances.get(None, 0)
        return wins / (wins + loses) if bet_id in tuple(Side) and wins + loses else None


def exact_odds(house: HouseRules = STANDARD_HOUSE, cards: Mapping[Card, int] | None = None) -> Odds:
    """The odds of the next coup from these cards, or else from the house's full shoe."""
    if cards is None:
        cards = unseen_cards(house.decks)
    finishes = count_finishes(value_counts(cards))
    outcomes: dict[type, Mapping[Any, int]] = {Finish: finishes, Pairs: count_pairs(cards)}
    every_bet = {bet.id: BetOdds.of(bet, outcomes[bet.reads]) for bet in bets(house).values()}
    return Odds(house, sum(cards.values()), Ways.of(finishes.items()), every_bet)


@lru_cache(maxsize=16)
def house_odds(house: HouseRules = STANDARD_HOUSE) -> Odds:
    """The odds from the house's full shoe. They are kept, since counting them is slow."""
    return exact_odds(house)
