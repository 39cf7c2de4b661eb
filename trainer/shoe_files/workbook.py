"""The sheets of an xlsx workbook. Imported only when one is met: openpyxl is slow to load."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from defusedxml import EntitiesForbidden  # type: ignore[import-untyped]
from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from trainer.engine.roads.outcome import ResultsError
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.shoe_files import limits
from trainer.shoe_files.sheet import Sheet, SheetRow, WatchedBytes
from trainer.shoe_files.words import quote

_SHEET_OR_PICTURE = re.compile(r"xl/(worksheets|media)/[^/]+")
_TOO_MANY_ROWS = Message("A sheet passes the limit of {limit:,} rows.")
_TOO_MANY_CELLS = Message("A sheet passes the limit of {limit:,} cells.")
_TOO_BIG = Message("Unpacked, this workbook passes the limit of {limit:,} bytes. Save it as CSV.")
_TOO_WORDY = Message("This workbook's text and styles pass the limit of {limit:,} bytes.")
_DAMAGED = Message("This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.")
_HAS_ENTITIES = Message(
    "This workbook declares XML entities, which are abbreviations that can fill the memory. "
    "Save it again as xlsx or CSV."
)


class Worksheet(Sheet):
    """One sheet, read row by row from the file."""

    def __init__(self, sheet: Any, saved_values: Callable[[], Any]) -> None:
        self.name, self._sheet, self._saved_values = sheet.title, sheet, saved_values
        self.unsaved_formulas: dict[str, None] = {}

    def every_row(self) -> Iterator[SheetRow]:
        count, saved = 0, None
        with _damage_named():
            for number, cells in enumerate(_rows(self._sheet, 1), 1):
                count += len(cells)
                limits.check(number, limits.MOST_WORKBOOK_ROWS, _TOO_MANY_ROWS)
                limits.check(count, limits.MOST_WORKBOOK_CELLS, _TOO_MANY_CELLS)
                # openpyxl gives formulas or their values, so a second reader joins at the first.
                if formulas := [at for at, cell in enumerate(cells) if cell.data_type == "f"]:
                    saved = saved or _rows(self._saved_values()[self.name], number)
                values = next(saved) if saved else cells
                for at in formulas:
                    if values[at].value is None and values[at].data_type == "n":
                        self.unsaved_formulas[self.place(number, at)] = None
                yield SheetRow(
                    number, ["" if cell.value is None else str(cell.value) for cell in values]
                )

    def place(self, row: int, column: int | None = None) -> str:
        if column is None:
            return tr("sheet {name}, row {row}", name=quote(self.name), row=row)
        cell = f"{get_column_letter(column + 1)}{row}"
        return tr("sheet {name}, cell {cell}", name=quote(self.name), cell=cell)


def worksheets(data: bytes, report: Report) -> list[Worksheet]:
    """With `defusedxml` installed, openpyxl refuses XML entities, which can fill the memory."""
    # They are about styles and extensions that openpyxl would lose on saving, and nothing is saved.
    warnings.filterwarnings("ignore", module="openpyxl")
    file = WatchedBytes(data, report)
    with _damage_named():
        # Judged by the stated sizes, which zipfile never reads beyond, before unpacking anything.
        sizes = [(part.filename, part.file_size) for part in ZipFile(file).infolist()]
        extras = sum(size for name, size in sizes if not _SHEET_OR_PICTURE.fullmatch(name))
        limits.check(sum(size for _, size in sizes), limits.LARGEST_UNPACKED_WORKBOOK, _TOO_BIG)
        limits.check(extras, limits.LARGEST_WORKBOOK_EXTRAS, _TOO_WORDY)
        load = partial(load_workbook, read_only=True, keep_links=False)
        saved_values = cache(lambda: load(BytesIO(data), data_only=True))
        return [Worksheet(sheet, saved_values) for sheet in load(file).worksheets]


def _rows(sheet: Any, first: int) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state too small a size, which would lose rows.
    yield from sheet.iter_rows(min_row=first)


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except ResultsError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise almost anything.
        # While it opens the workbook, it wraps the cause in an error of its own.
        if isinstance(error.__cause__ or error, EntitiesForbidden):
            raise ResultsError(str(_HAS_ENTITIES)) from error
        raise ResultsError(str(_DAMAGED)) from error
