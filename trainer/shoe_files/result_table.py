"""Records with a result column among others."""

from collections import Counter
from collections.abc import Iterator

from trainer.engine.roads.outcome import Outcome
from trainer.i18n import Message, tr
from trainer.shoe_files.columns import Layout, is_word
from trainer.shoe_files.reading import SKIPPED_TITLES, ColumnError, ImportChoices, Reading
from trainer.shoe_files.sheet import Row, Sheet
from trainer.shoe_files.words import (
    NATURAL_TAG,
    PAIR_TAGS,
    Heading,
    Unknown,
    complaint,
    fold,
    quote,
    read_results,
    results_in,
    shoe_heading,
    tagged,
)

_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "是"), True)
_FLAGS |= dict.fromkeys(("", "no", "n", "false", "0", "-", "否"), False)
_TAGS = {Heading[f"{side.name}_PAIR"]: tag for side, tag in PAIR_TAGS.items()}
_TAGS[Heading.NATURAL] = NATURAL_TAG
_FEW_GAPS = 5
"""So many rows with no result may be left out, or a tenth of the rows."""

_NAME_COMES_BACK = Message("The name {items} comes back later, and was read as another shoe.")
_COUNTS = Message("If column {items} says how often a result repeats, coups are missing.")
_RIVALS = Message("Column {items} has results too, and was left out.")
_NO_RESULT = Message("These rows have no result, so they were left out: {items}.")
_NOT_FLAGS = Message("Column {items} holds more than yes and no, so it was left out.")


class TableReader:
    """Adds the rows of a table to a reading."""

    def __init__(
        self, sheet: Sheet, layout: Layout, choices: ImportChoices, reading: Reading
    ) -> None:
        self._sheet, self._layout, self._reading = sheet, layout, reading
        self._column = layout.picked(choices.column) if choices.column else layout.result_column()
        self._shoe_column = (
            layout.picked(choices.shoe_column) if choices.shoe_column else self._find(Heading.SHOE)
        )
        self._coup_column = self._find(Heading.COUP)
        if self._coup_column is None:
            counting = filter(layout.counts_rows, range(self._column or 1))
            self._coup_column = next((one for one in counting if one != self._shoe_column), None)
        self._shoe_a_row = layout.holds_shoes(self._column)
        self._tags = {at: _TAGS[kind] for kind in _TAGS for at in kind.among(layout.headings)[:1]}

    def read(self) -> None:
        self._note_layout()
        names: list[str] = []
        for name, row in self._rows():
            if not names or (name != names[-1] if name else self._shoe_a_row):
                self._reading.start_shoe(name or self._sheet.name)
                names.append(name)
            number = "" if self._coup_column is None else row.cell(self._coup_column)
            self._reading.extend(self._outcomes(row), number)
        repeated = [quote(name) for name, count in Counter(names).items() if name and count > 1]
        self._reading.note_each(_NAME_COMES_BACK, repeated)

    def _note_layout(self) -> None:
        layout, reading = self._layout, self._reading
        reading.columns = names = layout.columns
        titles = [f"{self._sheet.place(at)}, {quote(' '.join(row))}" for at, row in layout.titles]
        reading.note_each(SKIPPED_TITLES, titles)
        reading.notes.append(tr("The results are from column {name}.", name=names[self._column]))
        if (shoes := self._shoe_column) is not None:
            reading.notes.append(tr("The shoes are from column {name}.", name=names[shoes]))
        reading.note_each(_COUNTS, [names[each] for each in Heading.COUNT.among(layout.headings)])
        others = [at for at in self._tags if set(map(fold, layout.values(at))) - set(_FLAGS)]
        reading.note_each(_NOT_FLAGS, [names[each] for each in others])
        self._tags = {at: tag for at, tag in self._tags.items() if at not in others}
        reading.note_each(
            _RIVALS, [names[each] for each in layout.with_results if each != self._column]
        )

    def _rows(self) -> Iterator[tuple[str, Row]]:
        """The rows with a result, each with the name of its shoe."""
        first, headings = self._layout.data[0].number, self._layout.headings
        empty: list[int] = []
        name, last, gaps = "", first, 0
        for row in self._sheet.rows():
            result = row.cell(self._column)
            if self._shoe_column is None and not results_in(result):
                text, *others = filter(str.strip, row.cells)
                if not others and (announced := shoe_heading(text)):
                    name = announced
                    continue
            if row.number < first or row.cells == headings:
                continue
            if self._shoe_column is not None:
                # A shoe's name may stand in its first row only.
                name = row.cell(self._shoe_column) or ("" if self._shoe_a_row else name)
            if not result or (row.number > last + 1 and self._is_unnumbered(row)):
                empty.append(row.number)
            else:
                last, gaps = row.number, len(empty)
                yield name, row
        # Any number of rows at the end may wait for a result, or hold totals.
        if gaps > max(_FEW_GAPS, (last - first) // 10):
            message = Message("The result is missing from {count:,} rows, starting at {place}.")
            raise self._layout.refusal(message, count=gaps, place=self._sheet.place(empty[0]))
        self._reading.note_each(_NO_RESULT, [self._sheet.place(number) for number in empty])

    def _is_unnumbered(self, row: Row) -> bool:
        """Whether a word such as `Total` stands where the coups have their numbers."""
        column = self._coup_column
        return column is not None and self._layout.counts_rows(column) and is_word(row.cell(column))

    def _outcomes(self, row: Row) -> tuple[Outcome, ...]:
        outcomes = results_in(cell := row.cell(self._column))
        if not outcomes or (len(outcomes) > 1 and not self._shoe_a_row):
            unknown = read_results(cell)
            symbol = unknown.symbol if self._shoe_a_row and isinstance(unknown, Unknown) else cell
            place = self._sheet.place(row.number, self._column)
            around = self._layout.values(self._column)
            raise ColumnError(complaint(place, symbol, around), self._layout.columns)
        if self._shoe_a_row or not self._tags:
            return outcomes
        tags = " ".join(tag for column, tag in self._tags.items() if self._flag(row, column))
        return (tagged(outcomes[0].winner, tags),) if tags else outcomes

    def _flag(self, row: Row, column: int) -> bool:
        flag = _FLAGS.get(fold(row.cell(column)))
        if flag is None:
            place = self._sheet.place(row.number, column)
            message = Message("At {place}, {cell} is not yes or no.")
            raise self._layout.refusal(message, place=place, cell=quote(row.cell(column)))
        return flag

    def _find(self, heading: Heading) -> int | None:
        return next(iter(heading.among(self._layout.headings)), None)
