"""How many coups can be dealt by someone who has only some cells of the charts."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.odds.counting import count_openings
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.engine.tableau import NATURAL_FACT, PlayerCell


def share_covered(facts: Iterable[str], decks: int = STANDARD_HOUSE.decks) -> Fraction:
    """The share of coups, off a full shoe, whose every decision is one of these facts."""
    have, ways = set(facts), _ways_by_decisions(decks)
    return Fraction(sum(ways[needed] for needed in ways if have.issuperset(needed)), ways.total())


@cache
def _ways_by_decisions(decks: int) -> Counter[tuple[str, ...]]:
    naturals, turns = count_openings(value_counts(unseen_cards(decks)))
    ways: Counter[tuple[str, ...]] = Counter({(NATURAL_FACT,): sum(naturals.values())})
    for turn in turns:
        player = PlayerCell((turn.player_total - (turn.cell.third or 0)) % 10)
        ways[player.fact, turn.cell.fact] += sum(turn.ways_by_next_card)
    return ways
