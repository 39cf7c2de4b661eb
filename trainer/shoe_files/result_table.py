"""Records with a result column among others."""

from collections.abc import Iterator
from itertools import chain, groupby, islice, repeat

from trainer.engine.roads.outcome import Outcome
from trainer.engine.sides import Side
from trainer.i18n import Message, listed, tr
from trainer.shoe_files.columns import Layout
from trainer.shoe_files.reading import ColumnError, ImportChoices, OpenShoe, Reading
from trainer.shoe_files.sheet import Sheet, SheetRow
from trainer.shoe_files.warnings import is_summary
from trainer.shoe_files.words import (
    NATURAL_TAG,
    PAIR_TAGS,
    TOTAL_TAG,
    Heading,
    Unknown,
    complaint,
    fold,
    is_word,
    quote,
    read_results,
    results_in,
    shoe_heading,
    tagged,
)

_YES = ("yes", "y", "true", "1", "x", "✓", "是")
_NO = dict.fromkeys(("", "no", "n", "false", "0", "-", "否"), "")
_PAIRS = {
    word + ending: PAIR_TAGS[side]
    for side, words in {Side.BANKER: "b banker 庄 莊", Side.PLAYER: "p player 闲 閒 閑"}.items()
    for word in words.split()
    for ending in ("", " pair", "对", "對")
}
_TAGS = {
    **{
        Heading[f"{side.name}_PAIR"]: _NO | dict.fromkeys(_YES, PAIR_TAGS[side])
        for side in PAIR_TAGS
    },
    Heading.PAIRS: _NO
    | _PAIRS
    | dict.fromkeys(("both", "双对", "雙對"), " ".join(PAIR_TAGS.values())),
    Heading.NATURAL: _NO | dict.fromkeys(_YES, NATURAL_TAG),
    Heading.TOTAL: {"": ""} | {str(total): f"{TOTAL_TAG}{total}" for total in range(10)},
}
"""For each kind of column, the tag that each of its values stands for."""
_FEW_GAPS = 5
"""So many rows with no result may be left out, or a tenth of the rows."""
_LONGEST_TOTALS = 12
_WHOLE_SHOE = 30
"""So many unnumbered rows with no other shoe among them are a shoe that has ended."""

_GATHERED = Message("The rows of several shoes were mixed together, and were gathered by shoe.")
_NAME_COMES_BACK = Message("The name {items} comes back later, and was read as another shoe.")
_COUNTS = Message("If column {items} says how often a result repeats, coups are missing.")
_RIVALS = Message("Column {items} has results too, and was left out.")
_NO_RESULT = Message("These rows hold no coup, so they were left out: {items}.")
_NOT_TAGS = Message("Column {items} has values that do not suit its heading, so it was left out.")


class TableReader:
    """Adds the rows of a table to a reading."""

    def __init__(
        self, sheet: Sheet, layout: Layout, choices: ImportChoices, reading: Reading
    ) -> None:
        self._sheet, self._layout, self._reading = sheet, layout, reading
        self._column = layout.picked(choices.column) if choices.column else layout.result_column()
        shoes = layout.picked(choices.shoe_column) if choices.shoe_column else None
        self._table_column = layout.find(Heading.TABLE) if shoes is None else None
        self._shoe_column = layout.find(Heading.SHOE) if shoes is None else shoes
        self._coup_column = self._find_coup_numbers()
        self._shoe_a_row = layout.holds_shoes(self._column)
        self._tags = {at: _TAGS[kind] for kind in _TAGS if (at := layout.find(kind)) is not None}

    def read(self) -> None:
        self._note_layout()
        reading, shoe, is_mixed = self._reading, None, False
        latest: dict[tuple[str, str], OpenShoe] = {}
        returned: list[str] = []
        for (table, name), row in self._rows():
            key = fold(table), fold(name)
            number = self._number(row)
            before, shoe = shoe, latest.get(key) if name or not self._shoe_a_row else None
            if shoe and (is_mixed or shoe is not before):
                is_whole = not (is_mixed or number) and len(shoe.outcomes) >= _WHOLE_SHOE
                if is_whole or self._shoe_a_row or shoe.is_restarted_by(number):
                    returned.append(quote(shoe.name))
                    shoe = None
                else:
                    is_mixed = True
            shoe = latest[key] = shoe or reading.start_shoe(self._name(table, name))
            reading.extend(shoe, self._outcomes(row), number)
        reading.notes += [str(_GATHERED)] * is_mixed
        reading.note_each(_NAME_COMES_BACK, returned)

    def _name(self, table: str, shoe: str) -> str:
        column = self._table_column
        is_one_table = column is None or set(self._layout.values(column)) == {table}
        return listed(filter(None, ("" if is_one_table else table, shoe))) or self._sheet.name

    def _find_coup_numbers(self) -> int | None:
        """The column headed Hand or the like, or else one that counts up or down by one."""
        named = Heading.COUP.among(self._layout.headings)
        others = (self._shoe_column, *Heading.HAND.among(self._layout.headings))
        for at in (*named, *range(self._column or 1)):
            start = self._layout.values(at)[:3]
            if start and all(each.isdecimal() and len(each) < 10 for each in start):
                steps = [int(each) - int(start[0]) for each in start]
                if at in named or (at not in others and steps in ([0, 1, 2], [0, -1, -2])):
                    return at
        return None

    def _note_layout(self) -> None:
        layout, reading = self._layout, self._reading
        reading.columns = layout.columns
        names = [column.name for column in reading.columns]
        reading.note_titles((self._sheet.place(at), " ".join(row)) for at, row in layout.titles)
        reading.notes.append(tr("The results are from column {name}.", name=names[self._column]))
        if (shoes := self._shoe_column) is not None:
            reading.notes.append(tr("The shoes are from column {name}.", name=names[shoes]))
        reading.note_each(_COUNTS, [names[each] for each in Heading.COUNT.among(layout.headings)])
        unfit = [at for at in self._tags if set(map(fold, layout.values(at))) - set(self._tags[at])]
        reading.note_each(_NOT_TAGS, [names[each] for each in unfit])
        self._tags = {at: tags for at, tags in self._tags.items() if at not in unfit}
        bets = Heading.BETTING.among(layout.headings)
        known = (self._column, self._table_column, self._coup_column, shoes, *bets, *self._tags)
        reading.note_each(_RIVALS, [names[at] for at in layout.with_results if at not in known])

    def _rows(self) -> Iterator[tuple[tuple[str, str], SheetRow]]:
        """The rows with a coup, each with the names of its table and its shoe."""
        first, headings = self._layout.data[0].number, self._layout.headings
        empty: list[int] = []
        table, name, last, gaps = "", "", first, 0
        for row, is_totals in self._marked_rows():
            result = row.cell(self._column)
            is_alone = not results_in(result) and self._shoe_column is None and row.filled == 1
            if is_alone and (announced := shoe_heading(row.first)):
                name = announced
                continue
            if row.number < first or row.cells == headings:
                continue
            # A name may stand in its first row only.
            if self._table_column is not None:
                table = row.cell(self._table_column) or table
            if self._shoe_column is not None:
                name = row.cell(self._shoe_column) or ("" if self._shoe_a_row else name)
            if is_totals or not result or is_word(self._number(row)):
                empty.append(row.number)
            else:
                last, gaps = row.number, len(empty)
                yield (table, name), row
        # Any number of rows at the end may wait for a result, or hold totals.
        if gaps > max(_FEW_GAPS, (last - first) // 10):
            message = Message("The result is missing from {count:,} rows, starting at {place}.")
            raise self._refusal(message.format(count=gaps, place=self._sheet.place(empty[0])))
        self._reading.note_each(_NO_RESULT, [self._sheet.place(number) for number in empty])

    def _marked_rows(self) -> Iterator[tuple[SheetRow, bool]]:
        """Each row, and whether it is among totals that follow a gap or the last numbered coup."""
        rows = enumerate(self._sheet.rows())
        blocks = groupby(rows, lambda each: (each[1].number - each[0], not self._number(each[1])))
        for index, (_, block) in enumerate(blocks):
            rest = (row for _, row in block)
            head = list(islice(rest, _LONGEST_TOTALS + 1))
            is_totals = index > 0 and 1 < len(head) <= _LONGEST_TOTALS and is_summary(head)
            yield from zip(chain(head, rest), repeat(is_totals))

    def _number(self, row: SheetRow) -> str:
        return "" if self._coup_column is None else row.cell(self._coup_column)

    def _outcomes(self, row: SheetRow) -> tuple[Outcome, ...]:
        outcomes = results_in(cell := row.cell(self._column))
        if not outcomes or (len(outcomes) > 1 and not self._shoe_a_row):
            unknown = read_results(cell)
            symbol = unknown.symbol if self._shoe_a_row and isinstance(unknown, Unknown) else cell
            place = self._sheet.place(row.number, self._column)
            raise self._refusal(complaint(place, symbol, self._layout.values(self._column)))
        outcome = outcomes[0]
        for column, tags in () if self._shoe_a_row else self._tags.items():
            tag = tags.get(fold(row.cell(column)))
            if tag is None or (detailed := tagged(outcome, tag) if tag else outcome) is None:
                message = Message("At {place}, {cell} does not suit its heading or its coup.")
                place = self._sheet.place(row.number, column)
                raise self._refusal(message.format(place=place, cell=quote(row.cell(column))))
            outcome = detailed
        return (outcome, *outcomes[1:])

    def _refusal(self, message: str) -> ColumnError:
        return ColumnError(message, self._layout.columns)
