"""Solving, off the interface thread."""

from threading import Lock

from trainer.engine.older.games import Game
from trainer.engine.older.solution import Solution, solve

_ONE_AT_A_TIME = Lock()


def solve_once(game: Game) -> Solution:
    """For a `Worker`. A second widget that wants the game waits for the first one's answer."""
    with _ONE_AT_A_TIME:
        return solve(game)
