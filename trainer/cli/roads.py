"""`roads`: draw and explain the roads of a shoe, or of every shoe in a file."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from trainer.cli.options import add_json
from trainer.cli.output import print_json, progress, with_progress
from trainer.engine.errors import InputError
from trainer.engine.roads.grid import ROWS, bead_position
from trainer.engine.roads.outcome import format_results
from trainer.engine.roads.road import CASINO_DERIVED, DERIVED, Road
from trainer.engine.roads.scoreboard import Scoreboard
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.shoe_files.importing import load_file, load_text, read_record
from trainer.shoe_files.limits import LARGEST_FILE
from trainer.shoe_files.reading import ColumnError, ImportChoices, NamedShoe, Reading
from trainer.text import roads as wording

_COLUMNS_A_LINE = 40
_COLUMNS_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="*", metavar="RESULTS", help="results, such as BBPPT")
    parser.add_argument("--file", help="a text, CSV, JSON or xlsx file, or - for standard input")
    parser.add_argument("--column", help="the column of results: its heading, or number from 1")
    parser.add_argument("--shoe-column", metavar="COLUMN", help="the column that names each shoe")
    parser.add_argument("--encoding", metavar="NAME", help="the text's encoding, such as gbk")
    parser.add_argument("--join", action="store_true", help="join everything into one shoe")
    parser.add_argument("--reverse", action="store_true", help="the record is newest first")
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    reading = _read(arguments)
    shoes = with_progress("Drawing", reading.shoes, len(reading.shoes))
    if arguments.json:
        print_json({"shoes": map(_as_json, shoes), "notes": reading.notes})
        return
    for note in reading.notes:
        print(note)
    for number, shoe in enumerate(shoes, 1):
        print("\n".join(_as_text(number, shoe)), end="\n\n")
    print(wording.colours_mean(), wording.roads_predict_nothing())


def _read(arguments: argparse.Namespace) -> Reading:
    if bool(arguments.results) == (arguments.file is not None):
        raise InputError("Give either results, such as BBPPT, or --file FILE.")
    if arguments.file is None:
        data = load_text(" ".join(arguments.results))
    elif arguments.file == "-":
        data = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
    else:
        data = load_file(Path(arguments.file))
    encoding = None if arguments.file is None else arguments.encoding
    choices = ImportChoices(arguments.column, arguments.shoe_column, encoding)
    try:
        with progress("Reading") as show:
            reading = read_record(data, choices, show)
    except ColumnError as error:
        columns = ", ".join(each.name for each in error.columns[:_COLUMNS_LISTED])
        advice = f"If one of the columns holds the winners, give it with --column: {columns}."
        raise InputError(f"{error} {advice}") from None
    if arguments.join:
        reading = reading.joined()
    return reading.reversed() if arguments.reverse else reading


def _as_json(shoe: NamedShoe) -> dict[str, object]:
    board = Scoreboard(shoe.outcomes)
    return {
        "name": shoe.name,
        "results": format_results(shoe.outcomes),
        "depths": board.big_road.depths,
        "big_road": {
            "cells": board.big_road.positions,
            "ties": [board.ties_on(ring) for ring in range(len(board.big_road))],
        },
        "derived": {str(road.lookback): _derived_json(board, road) for road in DERIVED},
    }


def _derived_json(board: Scoreboard, road: Road) -> dict[str, object]:
    grid, pattern = board.derived[road], board.pattern(road)
    asked = {side: board.ask(road, side) for side in (Side.BANKER, Side.PLAYER)}
    return {
        "marks": "".join(grid.kinds),
        "cells": grid.positions,
        "why": [
            {"coup": coup, "rule": mark.rule, "text": wording.explain_mark(mark).reason}
            for coup, mark in zip(grid.coups, board.marks[road], strict=True)
        ],
        "next": {side: mark and mark.colour for side, mark in asked.items()},
        "pattern": pattern
        and {"name": pattern.name, "length": pattern.length, "kept_by": pattern.kept_by},
    }


def _as_text(number: int, shoe: NamedShoe) -> Iterator[str]:
    board = Scoreboard(shoe.outcomes)
    name = "".join(letter for letter in shoe.name if letter.isprintable())
    title = tr("Shoe {number}", number=number) + f" ({name})" * bool(name)
    yield f"{title}: {format_results(shoe.outcomes)}"
    yield wording.describe_wins(board)
    yield from ("", Road.BEAD_PLATE.label, *_picture(board, Road.BEAD_PLATE))
    yield from ("", tr("Big Road (a small letter is a win that was followed by a tie)"))
    yield from _picture(board, Road.BIG_ROAD)
    yield from _pattern(board, Road.BIG_ROAD)
    for road in CASINO_DERIVED:
        grid = board.derived[road]
        yield from ("", f"{road.label}: {''.join(grid.kinds) or tr('no marks yet')}")
        yield from _picture(board, road)
        if grid:
            why = wording.explain_mark(board.marks[road][-1]).reason
            yield "  " + tr("Coup {coup}: {reason}", coup=grid.coups[-1], reason=why)
        for side in (Side.BANKER, Side.PLAYER):
            yield f"  {wording.explain_asking(board, side, [road])}"
        yield from _pattern(board, road)


def _pattern(board: Scoreboard, road: Road) -> Iterator[str]:
    if pattern := board.pattern(road):
        yield f"  {wording.explain_pattern(pattern)}"


def _picture(board: Scoreboard, road: Road) -> Iterator[str]:
    """Six lines of letters, and six more whenever a long road runs out of width."""
    if road is Road.BEAD_PLATE:
        letters = {
            bead_position(coup): letter
            for coup, letter in enumerate(format_results(board.outcomes), 1)
        }
    else:
        grid = board.grid(road)
        letters = {at: kind[0].upper() for at, kind in zip(grid.positions, grid.kinds, strict=True)}
        if road is Road.BIG_ROAD:
            tied = [at for ring, at in enumerate(grid.positions) if board.ties_on(ring)]
            letters |= {at: letters[at].lower() for at in tied}
    rows = [["."] * board.width(road) for _ in range(ROWS)]
    for (column, row), letter in letters.items():
        rows[row - 1][column - 1] = letter
    for start in range(0, board.width(road), _COLUMNS_A_LINE):
        if start:
            yield ""
        yield from ("  " + " ".join(cells[start : start + _COLUMNS_A_LINE]) for cells in rows)
