"""Records with no columns: one result a line, or one shoe a line."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from trainer.engine.roads.outcome import Outcome, ResultsError
from trainer.i18n import Message
from trainer.shoe_files.limits import MOST_COUPS, MOST_TITLE_LINES
from trainer.shoe_files.reading import NOTHING, NoResultsError, Reading
from trainer.shoe_files.sheet import SAMPLE_ROWS, Sheet
from trainer.shoe_files.words import (
    Unknown,
    complaint,
    fold,
    is_preamble,
    is_spelt_out,
    is_title,
    quote,
    read_results,
    shoe_heading,
    tidy_name,
)

_LONGEST_LABEL = 120
_LINES_COMPARED = 3
_FEWEST_AFTER_A_NAME = 3
"""So that `Table: B` stays a title."""

# A number, date or time, which must be set apart from the results: `3B` could be three Bankers.
_NUMBERED = re.compile(
    r"""[\s"|]*(?P<label>(?:(?:shoe|hand|coup|round|game|no|第|靴)[ .]*)?[#(\[]?"""
    r"""(?P<number>\d+(?:[-/.: ]\d+|e[+-]?\d+)*+)(?: ?[ap]m\b)?[局靴]?)"""
    r"""(?:\)|(?<=[局靴])|(?=[^\w(]))"""
)
_LABEL_END = re.compile(r"[:,;\t|]")
_GAME = re.compile(r"\W*punto.banco[\W\d]*")


class _Line(NamedTuple):
    """One line, once it is read."""

    label: str
    number: str
    outcomes: list[Outcome]
    """Empty for a heading such as `Shoe 2`."""


def read_lines(sheet: Sheet, reading: Reading) -> None:
    titles = _titles(sheet)
    reading.note_titles((sheet.place(at), text) for at, text in titles)
    lines = _result_lines(sheet, {number for number, _ in titles})
    # Only a line with several results, or a second heading, shows that there are several shoes.
    ahead = list(islice(lines, MOST_COUPS + 2))
    headed = any(not line.outcomes for line in ahead[1:])
    shoe_a_line = not headed and any(len(line.outcomes) > 1 for line in ahead)
    name, shoe = sheet.name, None
    headings: list[str] = []
    for line in chain(ahead, lines):
        if not line.outcomes:
            name, shoe = line.label, None
            headings.append(name)
            continue
        if headed and shoe_heading(line.label):
            name, shoe = line.label, None
        if shoe_a_line or shoe is None:
            name, shoe = "", reading.start_shoe((shoe_a_line and line.label) or name)
        reading.extend(shoe, line.outcomes, line.number)
    read = {each.name for each in reading.shoes}
    empty = [quote(heading) for heading in headings if heading not in read]
    reading.note_each(Message("These shoes have no results: {items}."), empty)


def _result_lines(sheet: Sheet, titles: set[int]) -> Iterator[_Line]:
    for number, text in sheet.lines():
        if number in titles:
            continue
        line = _read_line(text)
        if isinstance(line, Unknown):
            place = sheet.place(number, sheet.column_at(text, line.offset))
            around = (text for _, text in islice(sheet.lines(), len(titles), SAMPLE_ROWS))
            raise ResultsError(complaint(place, line.symbol, around))
        yield line


def _titles(sheet: Sheet) -> list[tuple[int, str]]:
    """The lines of prose above the first results."""
    titles: list[tuple[int, str]] = []
    top = list(islice(sheet.lines(), MOST_TITLE_LINES + 1))
    for index, (number, text) in enumerate(top):
        line = _read_line(text)
        below = [text for _, text in top[index + 1 : index + 1 + _LINES_COMPARED]]
        if (
            is_preamble(text)
            or (isinstance(line, Unknown) and is_title(text))
            or _names_the_sides(text, below)
        ):
            titles.append((number, text))
        elif isinstance(line, Unknown):
            return titles
        elif line.outcomes:
            # `1 void` above `2 Banker` is a bad result, not a title.
            above = _NUMBERED.match(fold(titles[-1][1][:_LONGEST_LABEL])) if titles else None
            in_step = (
                above and line.number.isdecimal() and above["number"] == str(int(line.number) - 1)
            )
            return titles[:-1] if in_step else titles
    if len(top) > MOST_TITLE_LINES:
        message = Message("No results come within the limit of {limit} title lines.")
        raise NoResultsError(message.format(limit=MOST_TITLE_LINES))
    raise NoResultsError(NOTHING)


def _names_the_sides(text: str, below: list[str]) -> bool:
    """`Punto Banco` or `B/P/T` reads as results, but is a title if the record goes on unlike it."""
    if not below or _NUMBERED.match(fold(text[:_LONGEST_LABEL])):
        return False
    respelt = is_spelt_out(text) and not any(map(is_spelt_out, below))
    if _GAME.fullmatch(fold(text)):
        return respelt or _result_count(below[0]) < 2
    line = _read_line(text)
    if isinstance(line, Unknown) or not 1 < len(line.outcomes) == len(set(line.outcomes)):
        return False
    return respelt or list(map(_result_count, below)) == [1] * _LINES_COMPARED


def _result_count(text: str) -> int:
    line = _read_line(text)
    return 0 if isinstance(line, Unknown) else len(line.outcomes)


def _read_line(text: str) -> _Line | Unknown:
    if name := shoe_heading(text):
        return _Line(name, "", [])
    numbered = _NUMBERED.match(fold(text[:_LONGEST_LABEL]))
    results = read_results(text, numbered.end() if numbered else 0)
    if isinstance(results, Unknown):
        return _read_named_line(text) or results
    if numbered is None:
        return _Line("", "", results)
    label = text[slice(*numbered.span("label"))]
    if not results:
        return Unknown(label, numbered.start("label"))
    return _Line(tidy_name(label), numbered["number"], results)


def _read_named_line(text: str) -> _Line | None:
    """`Friday, table 4: BBPPT`. No part of the name may look like results."""
    start = 0
    for end in _LABEL_END.finditer(fold(text[:_LONGEST_LABEL])):
        if not is_title(text[start : end.start()]):
            break
        start = end.end()
        results = read_results(text, start)
        if isinstance(results, list) and len(results) >= _FEWEST_AFTER_A_NAME:
            return _Line(tidy_name(text[: end.start()]), "", results)
    return None
