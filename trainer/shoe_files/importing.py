"""Read any record of shoes: a reading, or a `ResultsError` that names the place and the cause."""

from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path

from trainer.engine.roads.outcome import Outcome, ResultsError
from trainer.i18n import Message, tr
from trainer.reporting import Report, unreported
from trainer.shoe_files import limits
from trainer.shoe_files.columns import find_layout
from trainer.shoe_files.json_sheets import FENCE_OR_COMMENT, JSON_START, json_sheets
from trainer.shoe_files.lines import read_lines
from trainer.shoe_files.reading import NOTHING, ColumnError, ImportChoices, NoResultsError, Reading
from trainer.shoe_files.result_table import TableReader
from trainer.shoe_files.sheet import Sheet
from trainer.shoe_files.text import TextSheet, decode
from trainer.shoe_files.warnings import check_cells, check_for_codes, is_summary, note_doubts
from trainer.shoe_files.words import quote

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NO_CHOICES = ImportChoices()
_TOO_BIG = Message("This passes the limit of {limit:,} bytes a file.")
_TOO_MANY_LINES = Message("This passes the limit of {limit:,} lines a file.")
_READ_AS = Message("{cause} The text was read as {encoding}. If that is wrong, choose another.")
_UNSAVED = Message(
    "These formulas have no saved value, so they count as empty: {items}. "
    "To fill them in, open the workbook in a spreadsheet and save it again."
)


def load_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.LARGEST_FILE + 1)
    except OSError as error:
        message = tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)
        raise ResultsError(message) from None


def load_text(text: str) -> bytes:
    """Typed or pasted text. The mark says which encoding it is in, so none is guessed."""
    return text.encode("utf-8-sig", "replace")


def read_record(
    data: bytes, choices: ImportChoices = _NO_CHOICES, report: Report = unreported
) -> Reading:
    """Find the format from the bytes, turn it into sheets of rows, and read those."""
    limits.check(len(data), limits.LARGEST_FILE, _TOO_BIG)
    if data.startswith(_OLD_OFFICE):
        raise ResultsError(tr("This is an old xls file or has a password. Save it as CSV."))
    if data.startswith(_ZIP):
        from trainer.shoe_files.workbook import worksheets

        return _read_sheets(worksheets(data, report), choices)
    limits.check(max(data.count(b"\n"), data.count(b"\r")), limits.MOST_LINES, _TOO_MANY_LINES)
    text, encoding = decode(data, choices.encoding)
    try:
        if JSON_START.match(FENCE_OR_COMMENT.sub("", text[: limits.LONGEST_LINE])):
            return _read_sheets(json_sheets(text, report), choices)
        return _read_sheets([TextSheet(text, report)], choices)
    except ResultsError as error:
        if not (text.isascii() or data.startswith(BOM_UTF8)):
            error.args = (_READ_AS.format(cause=error, encoding=encoding),)
        raise


def read_shoe(text: str) -> tuple[Outcome, ...]:
    """Typed results as one shoe, however many lines they take."""
    return tuple(read_record(load_text(text)).joined().shoes[0].outcomes)


def _read_sheets(sheets: Sequence[Sheet], choices: ImportChoices) -> Reading:
    reading, alone = Reading(), len(sheets) == 1
    empty: dict[str, NoResultsError] = {}
    for sheet in sheets:
        try:
            if not (choices.column and alone) and is_summary(sheet.sample, alone=alone):
                raise NoResultsError(tr("These are totals for each winner, not coups in order."))
            check_for_codes(sheet.sample)
            if layout := find_layout(sheet, choices):
                TableReader(sheet, layout, choices, reading).read()
            else:
                check_cells(sheet, reading)
                read_lines(sheet, reading)
        except NoResultsError as error:
            empty[quote(sheet.name)] = error
    unsaved = [place for sheet in sheets for place in sheet.unsaved_formulas]
    reading.note_each(_UNSAVED, unsaved)
    if not reading.shoes:
        # A table that the user could pick a column from is the most useful to hear about.
        causes = sorted(empty.values(), key=lambda error: not isinstance(error, ColumnError))
        if unsaved or not causes:
            raise ResultsError(reading.notes[-1] if unsaved else NOTHING)
        raise causes[0]
    left_out = Message("No winners were found in these, so they were left out: {items}.")
    reading.note_each(left_out, list(empty))
    note_doubts(reading)
    return reading
