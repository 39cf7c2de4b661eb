"""Whether a record is a table, and which of its columns is named as holding the winners."""

import re
from itertools import chain
from typing import NamedTuple

from trainer.i18n import Message, listed, tr, tr_context
from trainer.shoe_files.reading import ColumnError, ImportChoices, TableColumn, UnnamedColumnError
from trainer.shoe_files.sheet import Sheet, SheetRow
from trainer.shoe_files.words import (
    DRAW,
    Heading,
    is_title,
    is_word,
    plain_heading,
    quote,
    results_in,
)

_LONGEST_PREVIEW = 100
_NUMBERED_COUP = re.compile(r"(?i)(?!.*(shoe|靴))\D*\d+\D*")
_WON_OR_LOST = re.compile(r"(?i)w[io]n|los[set]|[wl]|yes|no|true|false|[赢贏输輸]")
_NO_WINNERS = Message("No column holds the winners: Banker, Player or Tie.")
_LEDGER = Message("No column holds the winners. These look like bets and whether they won.")
_UNNAMED = Message(
    "No column holds the winners under a heading such as Winner or Result. Column {name} names "
    "sides, but they may be bets or settings, not coups."
)


class Layout(NamedTuple):
    """The top of a table: its titles, its headings and its first rows of data."""

    titles: list[SheetRow]
    headings: list[str]
    data: list[SheetRow]

    @property
    def columns(self) -> tuple[TableColumn, ...]:
        width = max(len(self.headings), *(len(row.cells) for row in self.data))
        found = set(self.with_results)
        return tuple(self._describe(at, has_results=at in found) for at in range(width))

    def heading(self, column: int) -> str:
        return SheetRow(0, self.headings).cell(column)

    def _describe(self, column: int, *, has_results: bool) -> TableColumn:
        name = tr_context("a table's column", "{number}", number=column + 1)
        if heading := self.heading(column):
            name = tr("{column} ({heading})", column=name, heading=quote(heading))
        preview = " ".join(listed(self.values(column))[:_LONGEST_PREVIEW].split())
        return TableColumn(name, preview, has_results)

    @property
    def with_results(self) -> list[int]:
        """The columns with results. One of nothing but D is a table's letter, or a suit."""
        cells = ((at, results_in(cell)) for row in self.data for at, cell in enumerate(row.cells))
        return sorted({at for at, results in cells if any(each is not DRAW for each in results)})

    def values(self, column: int) -> list[str]:
        return list(filter(None, (row.cell(column) for row in self.data)))

    def find(self, heading: Heading) -> int | None:
        return next(iter(heading.among(self.headings)), None)

    def holds_shoes(self, column: int) -> bool:
        """Whether half the cells or more hold several results each."""
        values = self.values(column)
        return 2 * sum(len(results_in(value)) > 1 for value in values) >= len(values) > 0

    def picked(self, choice: str) -> int:
        """The column that the user named or numbered."""
        columns, named = self.columns, list(map(plain_heading, self.headings))
        if choice in (numbers := [str(at + 1) for at in range(len(columns))]):
            return numbers.index(choice)
        if named.count(plain_heading(choice)) == 1:
            return named.index(plain_heading(choice))
        message = Message("{choice} is not one column.")
        raise UnnamedColumnError(message.format(choice=quote(choice)), columns)

    def result_column(self) -> int:
        """The one column that can only be the winners. In any doubt, the user is asked."""
        found, columns = self.with_results, self.columns
        named = [at for at in Heading.RESULT.among(self.headings) if at in found]
        if len(named) > 1:
            message = Message("Columns {one} and {other} are equally likely to hold the results.")
            one, other = (columns[at].name for at in named[:2])
            raise ColumnError(message.format(one=one, other=other), columns)
        if named or (len(found) == 1 and self._is_only_coups(found[0])):
            return (named or found)[0]
        values = filter(None, map(self.values, range(len(columns))))
        is_ledger = any(all(map(_WON_OR_LOST.fullmatch, column)) for column in values)
        message = _NO_WINNERS if not found else _LEDGER if is_ledger else _UNNAMED
        raise UnnamedColumnError(message.format(name=found and columns[found[0]].name), columns)

    def _is_only_coups(self, column: int) -> bool:
        """Whether the sides stand beside the hands' points or, with no headings, after numbers."""
        if self.headings:
            hands = set(Heading.HAND.among(self.headings)) - {column}
            return len(hands) > 1 and self.find(Heading.BETTING) is None
        others = ((at, cell) for row in self.data for at, cell in enumerate(row.cells) if cell)
        return all(at == column or (at < column and not is_word(cell)) for at, cell in others)


def find_layout(sheet: Sheet, choices: ImportChoices) -> Layout | None:
    """The table at the top of a sheet, or None if it is to be read line by line."""
    sample, choice = sheet.sample, choices.column or choices.shoe_column
    starts = (at for at, row in enumerate(sample) if _has_coup(row, sample[at + 1 : at + 4]))
    if (start := next(starts, None)) is None:
        return None
    if sheet.has_keys:
        return Layout([], sample[0].cells, sample[1:]) if sample[1:] else None
    is_list = start > 0 and all(row.filled == 1 for row in sample)
    if is_list and Heading.BETTING.names(sample[start - 1].first):
        return Layout(sample[: start - 1], sample[start - 1].cells, sample[start:])
    worded = [at for at, row in enumerate(sample[:-1]) if _is_worded(row)]
    named = (at for at in worded if _names_winners(sample[at].cells, choice, sample[at + 1 :]))
    above = (at for at in worded[::-1] if at < start and all(map(_is_heading, sample[at].cells)))
    if (header := next(chain(named, above), None)) is not None:
        layout = Layout(sample[:header], sample[header].cells, sample[header + 1 :])
        if choice or _is_under_headings(layout):
            return layout
    first = next((at for at, row in enumerate(sample[:start]) if not is_word(row.first)), start)
    layout = Layout(sample[:first], [], sample[first:])
    is_table = (
        2 * sum(row.filled > 1 for row in layout.data) > len(layout.data) > 1
        and len(layout.with_results) <= 2
        and not any(map(layout.holds_shoes, layout.with_results))
    )
    return layout if choice or is_table else None


def _is_worded(row: SheetRow) -> bool:
    return row.filled > 1 and is_word(row.first)


def _has_coup(row: SheetRow, below: list[SheetRow]) -> bool:
    """`Player` above numbers or names is a heading."""
    found = [at for at, cell in enumerate(row.cells) if results_in(cell)]
    under = map(Layout([], [], below if _is_worded(row) else []).values, found)
    return any(not cells or any(map(results_in, cells)) for cells in under)


def _is_heading(cell: str) -> bool:
    return len(cell.strip()) == 1 or bool(results_in(cell)) or is_title(cell)


def _is_under_headings(layout: Layout) -> bool:
    """Whether each column of results has a heading. Under `Hand 1, Hand 2`, shoes run across."""
    found = layout.with_results
    tops = list(map(layout.heading, found))
    across = all(map(_NUMBERED_COUP.fullmatch, tops)) or all(map(layout.holds_shoes, found))
    is_ruled = all(tops) and any(row.filled > 1 for row in layout.data)
    return is_ruled and not (across and len(found) > 1 and layout.find(Heading.RESULT) is None)


def _names_winners(cells: list[str], choice: str | None, below: list[SheetRow]) -> bool:
    """A title may say `Results` too, so headings count only if results stand under them."""
    if choice and not choice.isdecimal():
        return plain_heading(choice) in map(plain_heading, cells)
    named = Heading.RESULT.among(cells)
    return not Heading.RESULT.among(below[0].cells) and any(
        results_in(row.cell(at)) for at in named for row in below
    )
