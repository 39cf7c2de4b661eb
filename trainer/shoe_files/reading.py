"""What was read from a record, and what the reader should know about how."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.engine.roads.outcome import Outcome, ResultsError
from trainer.i18n import Message, clauses, tr
from trainer.shoe_files import limits
from trainer.shoe_files.words import quote

NOTHING = Message("No results were found. Write Banker, Player or Tie, or B, P or T.")

_NAMED_IN_A_NOTE = 5
_TITLES = Message("This was taken as a title and left out: {items}.")
_TOO_MANY_SHOES = Message("This passes the limit of {limit:,} shoes a file.")
_TOO_MANY_COUPS = Message("This passes the limit of {limit:,} coups a file.")
_BACKWARDS = Message("The numbers go from {last} to {next}, so the record may be newest first.")
_SKIPS = Message("The numbers go from {last} to {next}, so coups may be missing.")
_STARTS_AGAIN = Message("The numbers go from {last} to {next}, so there may be more than one shoe.")


class NoResultsError(ResultsError):
    """A file or a sheet with no results in it."""


class TableColumn(NamedTuple):
    """A column as people would pick it: its number and heading, and its first values."""

    name: str
    preview: str
    has_results: bool


class ColumnError(ResultsError):
    """A table that might be read if another column were picked."""

    def __init__(self, message: str, columns: tuple[TableColumn, ...]) -> None:
        super().__init__(message)
        self.columns = columns


class UnnamedColumnError(ColumnError, NoResultsError):
    """A table with no column known to hold the winners, so the user must name one."""


class ImportChoices(NamedTuple):
    """What the user picked. A column is given by its heading, or by its number from 1."""

    column: str | None = None
    shoe_column: str | None = None
    encoding: str | None = None


class NamedShoe(NamedTuple):
    name: str
    outcomes: list[Outcome]


@dataclass(slots=True)
class OpenShoe:
    """A shoe that is being read, with the numbers of its first and latest coups."""

    name: str
    outcomes: list[Outcome]
    first: int | None = None
    last: int | None = None

    def is_restarted_by(self, label: str) -> bool:
        """Whether a coup's number turns back from the way that the numbers were going."""
        number, first, last = _number(label), self.first or 0, self.last or 0
        return number is not None and (last - first) * (number - last) < 0


@dataclass(slots=True)
class Reading:
    """The shoes of a record. A reader starts each shoe, and then extends it."""

    shoes: list[NamedShoe] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Everything that was skipped or chosen, in sentences."""
    columns: tuple[TableColumn, ...] = ()
    """Empty unless the record is a table."""
    coups: int = 0
    _numbering_noted: bool = False

    def start_shoe(self, name: str) -> OpenShoe:
        self.shoes.append(NamedShoe(name, []))
        limits.check(len(self.shoes), limits.MOST_SHOES, _TOO_MANY_SHOES)
        return OpenShoe(*self.shoes[-1])

    def extend(self, shoe: OpenShoe, outcomes: Sequence[Outcome], label: str) -> None:
        """Add a row's results to a shoe. Note the first coup number that is out of step."""
        last, number = shoe.last, _number(label)
        shoe.first, shoe.last = shoe.first if shoe.outcomes else number, number
        shoe.outcomes.extend(outcomes)
        self.coups += len(outcomes)
        limits.check(len(shoe.outcomes), limits.MOST_COUPS, limits.TOO_LONG_A_SHOE)
        limits.check(self.coups, limits.MOST_COUPS_IN_ALL, _TOO_MANY_COUPS)
        if self._numbering_noted or last is None or number is None or number == last + 1:
            return
        self._numbering_noted = True
        note = _BACKWARDS if number == last - 1 else _SKIPS if number > last else _STARTS_AGAIN
        self.notes.append(note.format(last=last, next=number))

    def note_titles(self, titles: Iterable[tuple[str, str]]) -> None:
        """Each title comes with its place."""
        items = [tr("{place}, {text}", place=place, text=quote(text)) for place, text in titles]
        self.note_each(_TITLES, items)

    def note_each(self, note: Message, items: Sequence[str]) -> None:
        """If there are any items, add a note whose placeholder `{items}` names the first few."""
        if items:
            named = clauses(items[:_NAMED_IN_A_NOTE])
            if (more := len(items) - _NAMED_IN_A_NOTE) > 0:
                named = tr("{items} and {count:,} more", items=named, count=more)
            self.notes.append(note.format(items=named))

    def joined(self) -> "Reading":
        """All the shoes as one, for a shoe that was written over several lines."""
        limits.check(self.coups, limits.MOST_COUPS, limits.TOO_LONG_A_SHOE)
        outcomes = [outcome for shoe in self.shoes for outcome in shoe.outcomes]
        return replace(self, shoes=[NamedShoe(self.shoes[0].name, outcomes)])

    def reversed(self) -> "Reading":
        """A newest-first record put in order: its shoes, and the coups in each."""
        shoes = [NamedShoe(shoe.name, shoe.outcomes[::-1]) for shoe in self.shoes[::-1]]
        return replace(self, shoes=shoes)


def _number(label: str) -> int | None:
    return int(label) if label.isdecimal() and len(label) < 10 else None
