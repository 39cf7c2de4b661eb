"""JSON and JSON Lines as sheets: each list is one, and a list of records is a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from trainer.engine.roads.outcome import ResultsError
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.shoe_files import limits
from trainer.shoe_files.sheet import SAMPLE_ROWS, Row, Sheet
from trainer.shoe_files.words import Heading, quote, results_in

JSON_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*(\{|\[\s*["'\d\]])|\[\s+"|\[".*\]\s*(\[|$))""")
FENCE_OR_COMMENT = re.compile(r"(?m)^(```|//).*")
_JSON_LINES = re.compile(r"\s*[\[{].*[\]}][ \r]*\n\s*[\[{]")
_LINE_END = re.compile(r"(?m)(?<=[\]}])[ \r]*$")
_LONGEST_FALSE_SHOE = 3
"""A text of so few results, such as `TBD`, is more likely a word than a shoe."""
_TOO_BIG = Message("This passes the limit of {limit:,} characters of JSON. Save it as CSV.")


class ListSheet(Sheet):
    """A row for each item of a list, under a row of keys if the items are records."""

    def __init__(self, name: str, items: list[Any], report: Report) -> None:
        self.name, self._items, self._report = name, items, report

    def every_row(self) -> Iterator[Row]:
        records = (item for item in self._items[:SAMPLE_ROWS] if isinstance(item, dict))
        keys = list({key: None for record in records for key in _fields(record)})
        yield Row(0, keys)
        for number, item in enumerate(self._items, 1):
            if number % SAMPLE_ROWS == 0:
                self._report(number / len(self._items))
            values = map(_fields(item).get, keys) if isinstance(item, dict) else [item]
            if isinstance(item, list) and not results_in(_cell(item)):
                values = item
            yield Row(number, [_cell(value) for value in values])

    def place(self, row: int, column: int | None = None) -> str:
        if self.name:
            return tr("item {row} of {name}", row=row, name=quote(self.name))
        return tr("item {row}", row=row)


def json_sheets(text: str, report: Report) -> list[ListSheet]:
    limits.check(len(text), limits.LARGEST_JSON, _TOO_BIG)
    text = FENCE_OR_COMMENT.sub("", text)
    if '"' not in text:  # Lists as Python prints them.
        text = text.replace("'", '"')
    try:
        if _JSON_LINES.match(text):  # As one list, with each line where it was.
            text = f"[{_LINE_END.sub(',', text.rstrip()).removesuffix(',')}]"
        value = json.loads(text, parse_int=str)
        return [ListSheet(name, items, report) for name, items in _lists("", value)]
    except (json.JSONDecodeError, RecursionError) as error:
        message = Message("This JSON is broken or cut short at line {line}.")
        raise ResultsError(message.format(line=getattr(error, "lineno", 1))) from None


def _lists(name: str, value: Any) -> Iterator[tuple[str, list[Any]]]:
    """The lists that may hold results, each with the name of its shoe or its key."""
    if isinstance(value, dict):
        keys = list(value)
        names = [value[keys[at]] for at in Heading.SHOE.among(keys)]
        name = next((each for each in names if type(each) is str and not results_in(each)), name)
        chosen, others = Heading.RESULT.among(keys), Heading.NOT_RESULT.among(keys)
        for at, key in enumerate(keys):
            if at not in others and (at in chosen or not chosen or _has_records(value[key])):
                yield from _lists(name or key, value[key])
    elif isinstance(value, list) and any(map(_has_records, value[:SAMPLE_ROWS])):
        for item in value:
            yield from _lists(name, item)
    elif isinstance(value, list) or len(results_in(_cell(value))) > _LONGEST_FALSE_SHOE:
        yield name, value if isinstance(value, list) else [value]


def _has_records(value: Any) -> bool:
    """Whether this is, or holds, a list of records that name winners."""
    if isinstance(value, dict):
        return any(map(_has_records, value.values()))
    records = [each for each in value[:9] if isinstance(each, dict)] if type(value) is list else []
    return any(results_in(_cell(field)) for each in records for field in each.values())


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    """A record's fields, with those of the records inside it."""
    inner = (each for each in record.values() if isinstance(each, dict))
    return {key: field for each in (*inner, record) for key, field in each.items()}


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return " ".join("?" if isinstance(each, list | dict) else str(each) for each in value)
    return "" if value is None or isinstance(value, dict) else str(value)
