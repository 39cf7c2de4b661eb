"""A text file, as lines or as the rows of a CSV or TSV table."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from trainer.engine.roads.outcome import ResultsError
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.shoe_files import limits
from trainer.shoe_files.sheet import SAMPLE_ROWS, Sheet, SheetRow, WatchedBytes
from trainer.shoe_files.words import Heading, is_blank, quote, read_results, share_of_known_words

ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "utf_32": "UTF-32",
    "gb18030": "GBK",
    "cp950": "Big5",
    "big5hkscs": "Big5-HKSCS",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "cp874": "Windows-874",
    "cp1252": "Windows-1252",
}
"""Offered every encoding that it knows, charset-normalizer gets half of short records wrong."""

_NOT_TEXT = Message(
    "This is neither text nor an xlsx workbook. Save it as CSV or xlsx, or choose its encoding."
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DELIMITERS = "\t;,|，"
_SAMPLE_CHARACTERS = 50_000


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding. Of the texts that fit, the words of baccarat choose one."""
    if encoding is None:
        matches = from_bytes(data, cp_isolation=list(ENCODINGS), threshold=inf)
        ranked = sorted(matches, key=_rank)
        if not ranked:
            raise ResultsError(str(_NOT_TEXT))
        text, encoding = str(ranked[0]), ranked[0].encoding
    else:
        try:
            text = data.decode(encoding, "replace").removeprefix("\ufeff")
        except (LookupError, ValueError):
            raise ResultsError(
                tr("{name} is not an encoding. Try utf-8, gbk or big5.", name=quote(encoding))
            ) from None
    head = text[:_SAMPLE_CHARACTERS]
    if len(_CONTROL.findall(head)) > max(2, len(head) // 50):
        raise ResultsError(str(_NOT_TEXT))
    return text, ENCODINGS.get(encoding, encoding)


def _rank(match: CharsetMatch) -> tuple[bool, float, bool]:
    is_rare = match.encoding in ("cp932", "cp949", "cp874")
    return not match.bom, -share_of_known_words(str(match)), is_rare


class TextSheet(Sheet):
    """Text, with the delimiter that puts the most results in cells of their own."""

    def __init__(self, text: str, report: Report) -> None:
        # As UTF-8, which takes a quarter of the memory that `StringIO` would.
        self._data, self._report = text.rstrip().encode(errors="replace"), report
        head = io.StringIO(text[: 2 * _SAMPLE_CHARACTERS], None).readlines(_SAMPLE_CHARACTERS)
        samples = {delimiter: _sample(head, delimiter) for delimiter in _DELIMITERS + " "}
        self._delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(samples[delimiter]))
        if _is_spaced_table(samples[" "]):
            self._delimiter = " "
        self.sample = samples[self._delimiter]

    def every_row(self) -> Iterator[SheetRow]:
        # Strictly, or one stray quotation mark would swallow every row after it.
        return _split(self._every_line(), self._delimiter, strict=True)

    def lines(self) -> Iterator[tuple[int, str]]:
        return (each for each in enumerate(self._every_line(), 1) if not is_blank(each[1]))

    def place(self, row: int, column: int | None = None) -> str:
        if column is None:
            return tr("line {row}", row=row)
        return tr("line {row}, column {column}", row=row, column=column + 1)

    def column_at(self, line: str, offset: int) -> int:
        return offset

    def _every_line(self) -> Iterator[str]:
        too_long = Message("A line passes the limit of {limit:,} characters a line.")
        with io.TextIOWrapper(WatchedBytes(self._data, self._report), "utf-8") as text:
            while line := text.readline(limits.LONGEST_LINE + 1):
                limits.check(len(line), limits.LONGEST_LINE, too_long)
                yield line


def _split(lines: Iterable[str], delimiter: str, *, strict: bool) -> Iterator[SheetRow]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            yield SheetRow(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        message = Message("At line {line}, the quotation marks do not make a whole cell.")
        if "field limit" in str(error):
            message = Message("At line {line}, a cell passes the limit of {limit:,} characters.")
        raise ResultsError(message.format(line=number, limit=csv.field_size_limit())) from None


def _sample(lines: list[str], delimiter: str) -> list[SheetRow]:
    rows = _split(lines, delimiter, strict=False)
    return list(islice((row for row in rows if row.filled), SAMPLE_ROWS))


def _is_spaced_table(rows: list[SheetRow]) -> bool:
    """Spaces part columns only under known headings, such as `Hand Bet Result`, one to a column."""
    for index, row in enumerate(rows[:-1]):
        kinds = {kind for kind in Heading if kind.among(row.cells)}
        if kinds > {Heading.RESULT} and set(_DELIMITERS).isdisjoint("".join(row.cells)):
            return len({sum(map(bool, below.cells)) for below in rows[index:]}) == 1
    return False


def _fit(rows: list[SheetRow]) -> tuple[int, int]:
    """How well a delimiter suits: the cells of results that it gives, and then all its cells."""
    cells = [cell for row in rows if len(row.cells) > 1 for cell in row.cells if not is_blank(cell)]
    return sum(isinstance(read_results(cell), list) for cell in cells), len(cells)
