"""The tableau as a look-up table: how a coup finishes, from four digits."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.engine.finish import Finish
from trainer.engine.tableau import CARD_VALUES, Action, BankerCell, PlayerCell, is_natural

Integers = NDArray[np.integer[Any]]

FINISHES = tuple(Finish(*each) for each in product(CARD_VALUES, CARD_VALUES, (2, 3), (2, 3)))
"""Arrays hold a finish as its index here."""

NO_COUP = len(FINISHES)
"""Stands in for a finish once a shoe is over."""


@cache
def finish_table() -> Integers:
    """Finishes by the Player's and Banker's two-card totals and the next two cards' values."""
    player, banker, fifth, sixth = np.indices((len(CARD_VALUES),) * 4)
    player_draws, banker_draws = np.zeros((2, *player.shape), dtype=bool)
    for player_total, banker_total in product(CARD_VALUES, repeat=2):
        if is_natural(player_total) or is_natural(banker_total):
            continue
        draws = PlayerCell(player_total).action is Action.DRAW
        player_draws[player_total, banker_total] = draws
        for value in CARD_VALUES:
            cell = BankerCell(banker_total, value if draws else None)
            banker_draws[player_total, banker_total, value] = cell.action is Action.DRAW
    player_final = (player + fifth * player_draws) % 10
    banker_final = (banker + np.where(player_draws, sixth, fifth) * banker_draws) % 10
    table: Integers = np.ravel_multi_index(
        (player_final, banker_final, player_draws, banker_draws), (10, 10, 2, 2)
    )
    return table


def by_finish(read: Callable[[Finish], int], no_coup: int = 0) -> Integers:
    """A number for each finish, to be looked up with `take`."""
    return np.array([*map(read, FINISHES), no_coup])
