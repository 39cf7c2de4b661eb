"""JSON and JSON Lines as sheets: each list is one, and a list of records is a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from trainer.engine.roads.outcome import ResultsError
from trainer.i18n import Message, tr
from trainer.reporting import Report
from trainer.shoe_files import limits
from trainer.shoe_files.sheet import SAMPLE_ROWS, Sheet, SheetRow
from trainer.shoe_files.words import Heading, quote, results_in

JSON_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*(\{|\[\s*["'\d\]])|\[\s+"|\[".*\]\s*(\[|$))""")
FENCE_OR_COMMENT = re.compile(r"(?m)^(```|//).*")
_JSON_LINES = re.compile(r"\s*[\[{].*[\]}][ \r]*\n\s*[\[{]")
_LINE_END = re.compile(r"(?m)(?<=[\]}])[ \r]*$")
_RECORDS_COMPARED = 9
_TOO_BIG = Message("This passes the limit of {limit:,} characters of JSON. Save it as CSV.")


class ListSheet(Sheet):
    """A row for each item of a list, under its records' keys, or under its own if that is odd."""

    def __init__(self, name: str, key: str, items: list[Any], report: Report) -> None:
        self.name, self._items, self._report = name, items, report
        records = (item for item in items[:SAMPLE_ROWS] if isinstance(item, dict))
        fields = list({field: None for record in records for field in _fields(record)})
        self._keys = fields or ([] if Heading.COUPS.names(key or "results") else [key])
        self.has_keys = bool(self._keys)

    def every_row(self) -> Iterator[SheetRow]:
        yield SheetRow(0, self._keys)
        for number, item in enumerate(self._items, 1):
            if number % SAMPLE_ROWS == 0:
                self._report(number / len(self._items))
            values = map(_fields(item).get, self._keys) if isinstance(item, dict) else [item]
            if isinstance(item, list) and not results_in(_cell(item)):
                values = item
            yield SheetRow(number, [_cell(value) for value in values])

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
        return [ListSheet(*each, report) for each in _lists("", "", value)]
    except (json.JSONDecodeError, RecursionError) as error:
        message = Message("This JSON is broken or cut short at line {line}.")
        raise ResultsError(message.format(line=getattr(error, "lineno", 1))) from None


def _lists(name: str, key: str, value: Any) -> Iterator[tuple[str, str, list[Any]]]:
    """The lists that may hold results, each with its shoe's name and the key that it is under."""
    if isinstance(value, dict):
        names = (value[each] for each in value if Heading.SHOE.names(each))
        name = next((each for each in names if type(each) is str and not results_in(each)), name)
        for inner, field in value.items():
            if not Heading.BETTING.names(inner):
                yield from _lists(name or inner, key if key == "shoes" else inner, field)
    elif isinstance(value, list) and _is_list_of_shoes(value[:SAMPLE_ROWS]):
        for item in value:
            yield from _lists(name, key, item)
    elif isinstance(value, list) or len(results_in(_cell(value))) > 1:
        yield name, key, value if isinstance(value, list) else [value]


def _is_list_of_shoes(items: list[Any]) -> bool:
    """A record with a winner of its own is a coup, whatever lists of bets or cards it holds."""
    fields = (each for item in items if isinstance(item, dict) for each in _fields(item).items())
    own = [key for key, field in fields if len(results_in(_cell(field))) == 1]
    inner = [key for item in items for key in _keys_of_results(item)]
    return not Heading.RESULT.among(own) and bool(Heading.RESULT.among(inner) if own else inner)


def _keys_of_results(value: Any) -> Iterator[str]:
    """The keys that hold results in the lists of records inside this, bets aside."""
    for key in value if isinstance(value, dict) else ():
        if not Heading.BETTING.names(key):
            yield from _keys_of_results(value[key])
    for item in value[:_RECORDS_COMPARED] if isinstance(value, list) else ():
        if isinstance(item, dict):
            yield from (key for key, field in _fields(item).items() if results_in(_cell(field)))
            yield from _keys_of_results(item)


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    """A record's fields, with those of the records inside it, except its bet."""
    inner = (v for key, v in record.items() if type(v) is dict and not Heading.BETTING.names(key))
    return {key: field for each in (*inner, record) for key, field in each.items()}


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return " ".join("?" if isinstance(each, list | dict) else str(each) for each in value)
    return "" if value is None or isinstance(value, dict) else str(value)
