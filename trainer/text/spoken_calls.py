"""The dealer's calls as the names of recorded clips. They are spoken in English in every language.

A name is its own words, joined by hyphens: `packaging/sounds/calls.py` speaks it as it is spelt.
"""

from itertools import combinations

from trainer.engine.coup import CardDealt, Coup, Decision, NaturalChecked, Result
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Close,
    DealerAction,
    Draw,
    LastHand,
)
from trainer.engine.dealing.table import DealerTable
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import CARD_VALUES, NATURAL_TOTALS, Action, is_natural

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
            called = _result(result.winner, result.player_total, result.banker_total)
            return (*called, *(f"{side}-pair" for side in so_far.pairs))
    return ()


def spoken_action(action: DealerAction, before: DealerTable) -> tuple[str, ...]:
    """The clips for what a dealer does. They repeat the dealer's own calls, right or wrong."""
    match action:
        case Close():
            return (NO_MORE_BETS,)
        case LastHand():
            return (LAST_HAND,)
        case Draw(side) if before.is_opened:
            return (_action(side, Action.DRAW),)
        case CallTotal(side, total):
            return (_total(side, total, len(before.hand(side)) == 2 and is_natural(total)),)
        case CallResult(winner):
            return _result(winner, *map(before.called_total, Side))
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


def _result(winner: Winner, player_total: int, banker_total: int) -> tuple[str, ...]:
    low, high = sorted((player_total, banker_total))
    if winner is Winner.TIE:
        return (f"tie-at-{high}",)
    fits = winner is Winner.of(player_total, banker_total)
    return (f"{winner}-wins", f"{high}-over-{low}") if fits else (f"{winner}-wins",)


def _action(side: Side, action: Action) -> str:
    return f"card-for-the-{side}" if action is Action.DRAW else f"{side}-stands"
