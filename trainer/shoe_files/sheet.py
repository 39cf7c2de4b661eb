"""The rows of cells that every format is turned into."""

import io
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from trainer.reporting import Report
from trainer.shoe_files.words import is_blank

SAMPLE_ROWS = 200
"""How many rows are looked at to find a record's layout."""
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")


class SheetRow(NamedTuple):
    """A row's cells, with the number that it has in its file."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """A cell's text. Google Sheets and pandas store 1 as 1.0, which is 1 again here."""
        text = self.cells[column].strip() if column < len(self.cells) else ""
        whole = text.endswith((".0", ",0", "00")) and _WHOLE_NUMBER.fullmatch(text)
        return whole[1] if whole else text

    @property
    def first(self) -> str:
        """The first cell with anything in it."""
        return next(filter(None, map(str.strip, self.cells)), "")

    @property
    def filled(self) -> int:
        return sum(not is_blank(cell) for cell in self.cells)


class Sheet(ABC):
    """A text file, a JSON list or a worksheet. Each iterator starts from the top."""

    name = ""
    has_keys = False
    """Whether the first row is known to be headings."""
    unsaved_formulas: Collection[str] = ()
    """The places of formulas with no stored value, among the rows read so far."""

    @abstractmethod
    def every_row(self) -> Iterator[SheetRow]: ...

    @abstractmethod
    def place(self, row: int, column: int | None = None) -> str:
        """Where a row or a cell is, for a message. Columns count from 0."""

    def rows(self) -> Iterator[SheetRow]:
        return (row for row in self.every_row() if not is_blank("".join(row.cells)))

    @cached_property
    def sample(self) -> list[SheetRow]:
        return list(islice(self.rows(), SAMPLE_ROWS))

    def lines(self) -> Iterator[tuple[int, str]]:
        """The rows as numbered lines of text, for a record that is not a table."""
        for row in self.rows():
            cells = map(row.cell, range(len(row.cells)))
            yield row.number, "\t".join(cell.replace("\t", " ") for cell in cells)

    def column_at(self, line: str, offset: int) -> int:
        """The column, as `place` counts them, of a character in one of the `lines`."""
        return line.count("\t", 0, offset)


class WatchedBytes(io.BytesIO):
    """Reports how far it has been read, so that any parser on top of it shows progress."""

    def __init__(self, data: bytes, report: Report) -> None:
        super().__init__(data)
        self._size, self._report = max(len(data), 1), report

    def read(self, size: int | None = -1, /) -> bytes:
        self._report(min(self.tell() / self._size, 1))
        return super().read(size)

    read1 = read
