"""Whether a record is a table, and which of its columns holds the results."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from trainer.i18n import Message
from trainer.shoe_files.reading import ColumnError
from trainer.shoe_files.sheet import Row
from trainer.shoe_files.words import DRAW, Heading, is_title, plain_heading, quote, results_in

_CONSTANT_ROWS = 8
"""A column with one value in this many rows is a label, such as a table's letter."""

_DIGIT = re.compile(r"\d")
_COUNT = re.compile(r"\d{1,9}")


class Layout(NamedTuple):
    """The top of a table: its titles, its headings and its first rows of data."""

    titles: list[Row]
    header: Row | None
    data: list[Row]

    @property
    def headings(self) -> list[str]:
        return self.header.cells if self.header else []

    @property
    def columns(self) -> tuple[str, ...]:
        """Each column as people would pick it: its number, and its heading or first value."""
        top = self.header or self.data[0]
        width = max(len(row.cells) for row in (top, *self.data))
        return tuple(
            f"{column + 1} ({quote(top.cell(column))})" if top.cell(column) else str(column + 1)
            for column in range(width)
        )

    def values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.data if row.cell(column)]

    def holds_shoes(self, column: int) -> bool:
        """Whether half the cells or more hold several results each."""
        values = self.values(column)
        return 2 * sum(len(results_in(value)) > 1 for value in values) >= len(values) > 0

    def counts_rows(self, column: int) -> bool:
        """Whether a column starts with numbers that go up or down by one."""
        start = [int(value) for value in self.values(column)[:3] if _COUNT.fullmatch(value)]
        return [after - before for before, after in pairwise(start)] in ([1, 1], [-1, -1])

    def picked(self, choice: str) -> int:
        """The column that the user named or numbered."""
        numbers = [str(column + 1) for column in range(len(self.columns))]
        if choice in numbers:
            return numbers.index(choice)
        named = [plain_heading(heading) for heading in self.headings]
        if named.count(plain_heading(choice)) == 1:
            return named.index(plain_heading(choice))
        message = Message("{choice} is not one column. The columns are {columns}.")
        raise self.refusal(message, choice=quote(choice), columns=", ".join(self.columns[:20]))

    def result_column(self) -> int:
        if named := Heading.RESULT.among(self.headings):
            likely = [column for column in named if column in _result_counts(self.data)]
        else:
            likely = [one for one in _likely_columns(self.data) if one in self.with_results]
            if len(self.data) >= _CONSTANT_ROWS:
                likely = [one for one in likely if len(set(self.values(one))) > 1] or likely
        if not likely:
            raise self.refusal(Message("No column holds the winners: Banker, Player or Tie."))
        if len(likely) > 1:
            message = Message("Columns {one} and {other} are equally likely to hold the results.")
            raise self.refusal(message, one=self.columns[likely[0]], other=self.columns[likely[1]])
        return likely[0]

    @property
    def with_results(self) -> list[int]:
        """The columns with results, unless their headings say that they are something else."""
        return sorted(set(_result_counts(self.data)) - set(Heading.NOT_RESULT.among(self.headings)))

    def refusal(self, message: Message, **values: object) -> ColumnError:
        return ColumnError(message.format(**values), self.columns)


def find_layout(sample: list[Row], *, column_picked: bool) -> Layout | None:
    """The table at the top of a record, or None if it is to be read line by line."""
    layout = _under_a_result_heading(sample) or _around_the_results(sample)
    return layout if layout and (column_picked or _is_table(layout)) else None


def _under_a_result_heading(sample: list[Row]) -> Layout | None:
    """A title may say `Results` too, so the header is the one with results closest below it."""
    for index, row in enumerate(sample[:-1]):
        if row.filled < 2 or not (named := Heading.RESULT.among(row.cells)):
            continue
        below = sample[index + 1 :]
        if Heading.RESULT.among(below[0].cells):
            continue
        if _result_counts(below[:1]) or any(column in _result_counts(below) for column in named):
            return Layout(sample[:index], row, below)
    return None


def _around_the_results(sample: list[Row]) -> Layout | None:
    """With no heading such as `Result`, the data starts where the results do."""
    if not (likely := _likely_columns(sample)):
        return None
    start = _first_coup(sample, likely)
    # A row shaped like the data is data, and its bad result must be reported, not skipped.
    while start and _is_shaped_like(sample[start - 1], sample[start], likely):
        start -= 1
    if start and _is_header(sample[start - 1], likely):
        return Layout(sample[: start - 1], sample[start - 1], sample[start:])
    return Layout(sample[:start], None, sample[start:])


def _first_coup(sample: list[Row], likely: list[int]) -> int:
    """The first row with a result, unless words such as `Table, B` stand above coups 1 and 2."""
    rows = [
        index
        for index, row in enumerate(sample)
        if any(results_in(row.cell(column)) for column in likely)
    ]
    for index, following in pairwise(rows):
        label = sample[index].cell(0)
        if (label, sample[following].cell(0)) == ("1", "2") and len(likely) == 1:
            return index
        if not is_word(label) or results_in(label):
            break
    return rows[0]


def is_word(cell: str) -> bool:
    """Whether a cell holds something, and not a number."""
    return bool(cell) and not _DIGIT.match(cell)


def _is_table(layout: Layout) -> bool:
    """Whether the results keep to columns of their own, rather than running across the rows."""
    counts = _result_counts(layout.data)
    if all(row.filled < 2 for row in layout.data):
        return False
    named = Heading.RESULT.among(layout.headings)
    if not named and sum(layout.holds_shoes(column) for column in counts) > 1:
        return False
    if layout.header:
        return all(layout.header.cell(column) for column in counts)
    return (
        len(layout.data) > 1
        and 2 * sum(row.filled > 1 for row in layout.data) > len(layout.data)
        and len(counts) <= 2
        and sorted(counts) == _likely_columns(layout.data)
        and not any(layout.holds_shoes(column) for column in counts)
    )


def _is_shaped_like(row: Row, data: Row, likely: list[int]) -> bool:
    """Whether a row has numbers where the data has, or a slip where the data has results."""
    others = [column for column in range(len(data.cells)) if column not in likely]
    numeric = [column for column in others if _DIGIT.match(data.cell(column))]
    one_coup = all(len(results_in(data.cell(column))) == 1 for column in likely)
    if one_coup and numeric and all(is_word(row.cell(column)) for column in numeric):
        return False
    return not all(is_title(row.cell(column)) for column in likely) or (
        bool(numeric)
        and row.filled > 1
        and all(_DIGIT.match(row.cell(column)) for column in numeric)
    )


def _is_header(row: Row, likely: list[int]) -> bool:
    headings = [plain_heading(row.cell(column)) for column in likely]
    # `1, 2, 3` or `Hand 1, Hand 2` above several columns means that shoes run across them.
    across = len(likely) > 1 and all(
        _DIGIT.search(heading) and "shoe" not in heading for heading in headings
    )
    return row.filled > 1 and all(headings) and not across


def _result_counts(rows: list[Row]) -> Counter[int]:
    """How many cells of each column hold results.

    A column of nothing but D does not count. That is a table's letter, a suit or a choice to draw.
    """
    cells = [(at, results_in(cell)) for row in rows for at, cell in enumerate(row.cells)]
    columns = {at for at, results in cells if any(each is not DRAW for each in results)}
    return Counter(at for at, results in cells if results and at in columns)


def _likely_columns(rows: list[Row]) -> list[int]:
    """The columns with results in more than half as many rows as the fullest has."""
    counts = _result_counts(rows)
    most = max(counts.values(), default=0)
    return sorted(column for column, count in counts.items() if 2 * count > most)
