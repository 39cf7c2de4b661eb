"""The dealer's calls as the names of recorded clips. They are spoken in English in every language.

A name is its own words, joined by hyphens: `packaging/sounds/calls.py` speaks it as it is spelt.
"""

from itertools import combinations

from trainer.engine.coup import CardDealt, Coup, Decision, NaturalChecked, Result
from trainer.engine.sides import Side
from trainer.engine.tableau import CARD_VALUES, NATURAL_TOTALS, Action

PLACE_YOUR_BETS = "place-your-bets"
NO_MORE_BETS = "no-more-bets"
LAST_HAND = "last-hand"


def spoken_calls(so_far: Coup) -> tuple[str, ...]:
    """The clips for a coup's latest step, in order. The first four cards have none."""
    match so_far.steps[-1] if so_far.steps else None:
        case NaturalChecked(naturals=naturals):
            return tuple(_total(side, so_far.total(side), side in naturals) for side in Side)
        case Decision(side=side, action=action):
            return (_action(side, action),)
        case CardDealt(side) if so_far.decisions:
            return (_total(side, so_far.total(side), natural=False),)
        case Result() as result:
            low, high = sorted((result.player_total, result.banker_total))
            winner = result.winner.side
            called = (f"{winner}-wins", f"{high}-over-{low}") if winner else (f"tie-at-{high}",)
            return (*called, *(f"{side}-pair" for side in so_far.pairs))
    return ()


def every_call() -> list[str]:
    """The name of each clip that the app needs."""
    return [
        PLACE_YOUR_BETS,
        NO_MORE_BETS,
        LAST_HAND,
        *(_total(side, total, natural=False) for side in Side for total in CARD_VALUES),
        *(_total(side, total, natural=True) for side in Side for total in NATURAL_TOTALS),
        *(_action(side, action) for side in Side for action in Action),
        *(f"{side}-{word}" for side in Side for word in ("wins", "pair")),
        *(f"{high}-over-{low}" for low, high in combinations(CARD_VALUES, 2)),
        *(f"tie-at-{total}" for total in CARD_VALUES),
    ]


def _total(side: Side, total: int, natural: bool) -> str:
    return f"{side}-natural-{total}" if natural else f"{side}-{total}"


def _action(side: Side, action: Action) -> str:
    return f"card-for-the-{side}" if action is Action.DRAW else f"{side}-stands"
