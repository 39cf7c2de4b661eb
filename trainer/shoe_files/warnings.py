"""Records that can be read, but probably do not mean what the reading says."""

import re
from itertools import islice, pairwise

from trainer.engine.cards import DECK
from trainer.engine.house import DECK_COUNTS
from trainer.engine.roads.outcome import ResultsError
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message
from trainer.shoe_files.limits import MOST_TITLE_LINES
from trainer.shoe_files.reading import NoResultsError, Reading
from trainer.shoe_files.sheet import Sheet, SheetRow
from trainer.shoe_files.words import DRAW, Heading, WithEnding, is_word, results_in

_LONGEST_REAL_SHOE = max(DECK_COUNTS) * len(DECK) // 4
"""If every coup took only four cards."""
_WIDEST_PICTURE = 400
_SHORT_SHOE, _WRAP = 20, 60

_BIG_ROAD = Message(
    "From {place}, this looks like a Big Road, which runs down its columns. "
    "Write the results in the order that they came."
)
_TOO_LONG = Message("Shoe {shoe} has {coups:,} coups, more than a real shoe holds.")
_SHORT = Message(
    "Each of these short lines was read as a shoe. If they are one shoe, join them. If the "
    "results run down the columns, as on a Bead Plate, then this order is wrong."
)
_CODES = Message(
    "These are number codes, which do not say which number is Banker. Replace them with B, P and T."
)
_ENDINGS = Message("Of endings such as Super 6 or 8-5, only the winning total was kept.")
_DRAWS = Message("D or Draw was read as a tie. If it means Dragon, the roads will be wrong.")


def is_summary(rows: list[SheetRow], *, alone: bool = True) -> bool:
    """Whether a sheet is totals for each winner or, beside other sheets, a legend."""
    named = sorted(winner for row in rows for winner in set(_winners(row).values()))
    kinds = (Heading.SHOE, Heading.COUP, Heading.TABLE, Heading.BETTING)
    if named not in (sorted(Winner), sorted(Side)):
        return False
    # The cells as a pattern: w for a winner and 0 for a figure. In totals, each winner has a
    # figure after it or, in a row of winners, below it.
    shape = "\n".join("".join(map(_kind_of_cell, row.cells)) for row in rows)
    is_totals = "0w" not in shape and not re.search(r"w(?!w*(0|(?<=ww)\n0))", shape)
    is_legend = not alone and len(named) == len(Winner)
    return (is_totals or is_legend) and not any(k.among(row.cells) for row in rows for k in kinds)


def check_for_codes(rows: list[SheetRow]) -> None:
    """Refuse a sheet that has no results, but a few digits over and over where they would be."""
    if any(any(map(results_in, row.cells)) for row in rows):
        return
    named = [at for row in rows for at in Heading.RESULT.among(row.cells)][:1]
    # Without a heading, the first of several cells may number the row.
    cells = (row.cell(at) for row in rows for at in named or range(row.filled > 1, len(row.cells)))
    digits = re.findall(r"-?\d", " ".join(cell for cell in cells if not is_word(cell)))
    if 1 < len(set(digits)) <= len(Winner) < len(digits):
        raise NoResultsError(str(_CODES))


def check_cells(sheet: Sheet, reading: Reading) -> None:
    """Before a sheet is read across: an empty cell among results may be a coup, or a picture."""
    top = islice(sheet.lines(), MOST_TITLE_LINES)
    letters = [
        SheetRow(number, list(line[:_WIDEST_PICTURE])) for number, line in top if results_in(line)
    ]
    for rows in (sheet.sample, letters):
        grid = [row for row in rows if _winners(row)]
        if len(grid) > 1 and _is_big_road(_winners(grid[0]), _winners(grid[1])):
            raise ResultsError(_BIG_ROAD.format(place=sheet.place(grid[0].number)))
    gaps = [
        sheet.place(row.number)
        for row in sheet.sample
        if (at := _winners(row)) and not all(map(row.cell, range(min(at), max(at))))
    ]
    reading.note_each(Message("Empty cells between results were skipped: {items}."), gaps)


def note_doubts(reading: Reading) -> None:
    kinds = {type(outcome) for shoe in reading.shoes for outcome in shoe.outcomes}
    doubts = {type(DRAW): _DRAWS, WithEnding: _ENDINGS}
    reading.notes += [str(note) for kind, note in doubts.items() if kind in kinds]
    lengths = [len(shoe.outcomes) for shoe in reading.shoes]
    longest = max(lengths)
    is_wrapped = lengths[1:2] == [longest] and set(lengths[:-1]) == {longest} and longest <= _WRAP
    if longest > _LONGEST_REAL_SHOE:
        reading.notes.append(_TOO_LONG.format(shoe=lengths.index(longest) + 1, coups=longest))
    elif not reading.columns and (is_wrapped or (len(lengths) > 3 and longest < _SHORT_SHOE)):
        reading.notes.append(str(_SHORT))


def _kind_of_cell(cell: str) -> str:
    return "w" if results_in(cell) else "0" * bool(re.fullmatch(r"\s*[\d.,]+\s?%?\s*", cell))


def _winners(row: SheetRow) -> dict[int, Winner]:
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
