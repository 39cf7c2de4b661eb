"""Records that can be read, but probably do not mean what the reading says."""

from itertools import pairwise

from trainer.engine.cards import DECK
from trainer.engine.house import DECK_COUNTS
from trainer.engine.roads.grid import ROWS
from trainer.engine.roads.outcome import ResultsError
from trainer.engine.sides import Winner
from trainer.storage.shoe_files.headings import Heading
from trainer.storage.shoe_files.layout import results_in
from trainer.storage.shoe_files.reading import Reading
from trainer.storage.shoe_files.sheet import Row, Sheet

_LONGEST_REAL_SHOE = max(DECK_COUNTS) * len(DECK) // 4
"""If every coup took only four cards."""


def is_summary(sheet: Sheet) -> bool:
    """Whether a sheet only names each winner once, as totals, a legend or a pick list do."""
    rows = sheet.sample()
    named = [winner for row in rows for winner in set(_winners(row).values())]
    return sorted(named) == sorted(Winner) and not any(
        heading.find(row.cells) for row in rows for heading in (Heading.SHOE, Heading.COUP)
    )


def check_cells(sheet: Sheet, reading: Reading) -> None:
    """Before a sheet is read across: an empty cell among results may be a coup, or a picture."""
    rows = [(row, winners) for row in sheet.sample() if (winners := _winners(row))]
    if len(rows) > 1 and _is_big_road(rows[0][1], rows[1][1]):
        raise ResultsError(
            f"From {sheet.place(rows[0][0].number)}, this looks like a Big Road, which runs down "
            "its columns. Write the results in the order that they came."
        )
    gaps = [
        sheet.place(row.number)
        for row, winners in rows
        if not all(map(row.cell, range(min(winners), max(winners))))
    ]
    reading.note_skipped("empty cells between results", gaps)


def note_odd_lengths(reading: Reading) -> None:
    lengths = [len(shoe.outcomes) for shoe in reading.shoes]
    longest = max(lengths)
    if longest > _LONGEST_REAL_SHOE:
        reading.notes.append(
            f"Shoe {lengths.index(longest) + 1} has {longest:,} coups, more than a real shoe "
            "holds: there may be several here."
        )
    elif len(lengths) > 3 and 2 * sum(length <= 2 for length in lengths) > len(lengths):
        reading.notes.append(
            "Most of these shoes have only one or two coups: they may be one shoe, to be joined, "
            "or columns, to be saved as CSV with headings."
        )
    elif (
        len(lengths) == ROWS
        and lengths == sorted(lengths, reverse=True)
        and longest - min(lengths) <= 1
        and sum(lengths) <= _LONGEST_REAL_SHOE
    ):
        reading.notes.append(
            "These six rows were read across. If they are a Bead Plate, which runs down its "
            "columns, this order is wrong."
        )


def _winners(row: Row) -> dict[int, Winner]:
    """By column, the cells that hold one result."""
    cells = enumerate(map(results_in, row.cells))
    return {column: results[0].winner for column, results in cells if len(results) == 1}


def _is_big_road(top: dict[int, Winner], second: dict[int, Winner]) -> bool:
    """Its top row changes side in every column, and the next repeats it, with gaps."""
    return (
        len(top) > 3
        and all(left is not right for left, right in pairwise(top.values()))
        and second.items() <= top.items()
        and list(second) != list(top)[: len(second)]
    )
