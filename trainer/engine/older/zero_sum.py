"""Exact solutions of zero-sum games with a few rows and too many columns to list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

Reply = TypeVar("Reply")
Mix = Sequence[Fraction]
Column = Sequence[Fraction]
"""What each row gains against one reply."""


@dataclass(frozen=True, slots=True)
class Equilibrium(Generic[Reply]):
    value: Fraction
    """To the rows' side."""
    rows: Mix
    replies: dict[Reply, Fraction]


def equilibrium(
    rows: int, best_reply: Callable[[Mix], Reply], gains: Callable[[Reply], Column]
) -> Equilibrium[Reply]:
    """Solve the game of the replies found so far, and add the best reply to that, until none
    does better. Both mixes are then optimal in the whole game."""
    first = best_reply([Fraction(1, rows)] * rows)
    columns = {first: gains(first)}
    while True:
        value, mix, weights = _solve_matrix(list(columns.values()))
        reply = best_reply(mix)
        column = gains(reply)
        if sum(share * gain for share, gain in zip(mix, column, strict=True)) == value:
            return Equilibrium(value, mix, dict(zip(columns, weights, strict=True)))
        columns[reply] = column


def _solve_matrix(columns: Sequence[Column]) -> tuple[Fraction, Mix, Mix]:
    """The value, the rows' mix and the columns' mix, by the simplex method with Bland's rule.

    With every gain made positive, the columns' mix is the largest `y` for which no row of
    `gains × y` passes 1, scaled to sum to 1. The rows' mix is the dual solution.
    """
    width, height = len(columns), len(columns[0])
    shift = 1 - min(map(min, columns))
    table = [
        [column[row] + shift for column in columns]
        + [Fraction(slack == row) for slack in range(height)]
        + [Fraction(1)]
        for row in range(height)
    ]
    table.append([Fraction(-1)] * width + [Fraction(0)] * (height + 1))
    basis = list(range(width, width + height))
    while improving := [place for place, cost in enumerate(table[-1]) if cost < 0]:
        entering = improving[0]
        _, _, leaving = min(
            (table[row][-1] / table[row][entering], basis[row], row)
            for row in range(height)
            if table[row][entering] > 0
        )
        table, basis[leaving] = _pivoted(table, leaving, entering), entering
    *duals, scale = table[-1][width:]
    chosen = {place: table[row][-1] for row, place in enumerate(basis)}
    weights = [chosen.get(place, 0) / scale for place in range(width)]
    return 1 / scale - shift, [dual / scale for dual in duals], weights


def _pivoted(table: list[list[Fraction]], row: int, place: int) -> list[list[Fraction]]:
    unit = [entry / table[row][place] for entry in table[row]]
    return [
        unit
        if index == row
        else [entry - line[place] * part for entry, part in zip(line, unit, strict=True)]
        for index, line in enumerate(table)
    ]
