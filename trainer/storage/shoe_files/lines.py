"""Records with no columns: one result a line, or one shoe a line."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from trainer.engine.roads.outcome import Outcome, ResultsError
from trainer.storage.shoe_files.limits import MOST_COUPS, MOST_TITLE_LINES
from trainer.storage.shoe_files.reading import NoResultsError, Numbering, Reading
from trainer.storage.shoe_files.sheet import SAMPLE_ROWS, Sheet
from trainer.storage.shoe_files.symbols import (
    Unknown,
    complaint,
    fold,
    is_preamble,
    is_title,
    quote,
    read_results,
)

_LONGEST_LABEL = 120
_FEWEST_AFTER_A_NAME = 3
"""So that `Table: B` stays a title."""

# A number, date or time, which must be set apart from the results: `3B` could be three Bankers.
_NUMBERED = re.compile(
    r"""[\s"|]*(?P<label>(?:(?:shoe|hand|coup|round|game|no|第)[ .]*)?[#(]?"""
    r"""(?P<number>\d+)(?:[-/.: ]\d+|e[+-]?\d+)*+[局靴]?)(?:\)|(?<=[局靴])|(?=[^\w(]))"""
)
_LABEL_END = re.compile(r"[:,;\t|]")
_SHOE_HEADING = re.compile(r"\W*(?:shoe\W*\d+|第\d+靴)\W*")


class _Line(NamedTuple):
    label: str
    number: str
    outcomes: list[Outcome]
    """Empty for a heading such as `Shoe 2`."""


def read_lines(sheet: Sheet, reading: Reading) -> None:
    titles = _titles(sheet)
    reading.note_skipped(
        "as a title", [f"{sheet.place(number)}, {quote(text)}" for number, text in titles]
    )
    lines = _result_lines(sheet, {number for number, _ in titles})
    # Only a line with several results, or a second heading, shows that there are several shoes.
    ahead = list(islice(lines, MOST_COUPS + 2))
    headed = any(not line.outcomes for line in ahead[1:])
    shoe_a_line = not headed and any(len(line.outcomes) > 1 for line in ahead)
    numbering = Numbering(reading)
    name: str | None = sheet.name
    for line in chain(ahead, lines):
        if not line.outcomes:
            name = line.label
            continue
        if shoe_a_line or name is not None:
            reading.start_shoe((shoe_a_line and line.label) or name or "")
            numbering.restart()
            name = None
        numbering.see(line.number)
        reading.extend(line.outcomes)


def _result_lines(sheet: Sheet, titles: set[int]) -> Iterator[_Line]:
    for number, text in sheet.lines():
        if number in titles:
            continue
        line = _read_line(text)
        if isinstance(line, Unknown):
            place = sheet.place_in_line(number, text, line.offset)
            around = (text for _, text in islice(sheet.lines(), len(titles), SAMPLE_ROWS))
            raise ResultsError(complaint(place, line.symbol, around))
        yield line


def _titles(sheet: Sheet) -> list[tuple[int, str]]:
    """The lines of prose above the first results."""
    titles: list[tuple[int, str]] = []
    for number, text in islice(sheet.lines(), MOST_TITLE_LINES + 1):
        line = _read_line(text)
        if is_preamble(text) or (isinstance(line, Unknown) and is_title(text)):
            titles.append((number, text))
        elif isinstance(line, Unknown):
            return titles
        elif line.outcomes:
            # `1 void` above `2 Banker` is a bad result, not a title.
            above = _NUMBERED.match(fold(titles[-1][1][:_LONGEST_LABEL])) if titles else None
            in_step = above and line.number == str(int(above["number"]) + 1)
            return titles[:-1] if in_step else titles
    raise NoResultsError(_no_results(sheet))


def _read_line(text: str) -> _Line | Unknown:
    head = fold(text[:_LONGEST_LABEL])
    if _SHOE_HEADING.fullmatch(head):
        return _Line(_tidy(text), "", [])
    numbered = _NUMBERED.match(head)
    results = read_results(text, numbered.end() if numbered else 0)
    if isinstance(results, Unknown):
        return _read_named_line(text) or results
    if numbered is None:
        return _Line("", "", results)
    label = text[slice(*numbered.span("label"))]
    if not results:
        return Unknown(label, numbered.start("label"))
    return _Line(_tidy(label), numbered["number"], results)


def _read_named_line(text: str) -> _Line | None:
    """`Friday, table 4: BBPPT`. No part of the name may look like results."""
    start = 0
    for end in _LABEL_END.finditer(fold(text[:_LONGEST_LABEL])):
        if not is_title(text[start : end.start()]):
            break
        start = end.end()
        results = read_results(text, start)
        if isinstance(results, list) and len(results) >= _FEWEST_AFTER_A_NAME:
            return _Line(_tidy(text[: end.start()]), "", results)
    return None


def _tidy(label: str) -> str:
    return " ".join(label.split()).strip('"#(:,;|=- ')


def _no_results(sheet: Sheet) -> str:
    for number, text in sheet.lines():
        return (
            f"No results from {sheet.place(number)}, {quote(text)}, onwards: "
            "write B, P, T or Banker, Player, Tie."
        )
    return "No results: there is nothing here to read."
