"""A learner's shoes: those in the archive, and the one on the road board."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from trainer.engine.coup import Coup
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome
from trainer.i18n import Message, tr
from trainer.reporting import Report, unreported
from trainer.storage.database import Database, Decode, Statement
from trainer.storage.health import BadValue
from trainer.storage.learners import LEARNER_ID, OF_LEARNER, Enrolment, Learners
from trainer.storage.rows import (
    agrees_with_its_cards,
    decode_shoe,
    decode_time,
    encode_shoe,
    encode_time,
)
from trainer.storage.storage_errors import decoding_rows

_LONGEST_NAME = 120

NamedShoes = Sequence[tuple[str, Sequence[Outcome]]]

# A row that waited for the disk may go to another file, where the id is another shoe's.
_SAME_SHOE = "id = ? AND at = ?"
_SHOES_A_REPORT = 200
_INSERT = (
    "INSERT INTO shoes (learner, at, name, results, details)"
    f" SELECT {LEARNER_ID}, :at, :name, :results, :details"
)


class ArchivedShoe(NamedTuple):
    """A line of the archive's list. `Archive.outcomes` fetches its coups."""

    id: int
    at: datetime
    name: str
    length: int


class _Board(NamedTuple):
    learner: str
    outcomes: tuple[Outcome, ...]
    kept: int

    def write_to(self, connection: Connection) -> None:
        owner = Enrolment(self.learner).write_to(connection)
        # A file that took a damaged one's place does not have the coups that were kept.
        last_kept = "SELECT 1 FROM board_coups WHERE learner = ? AND number = ?"
        start = self.kept if connection.execute(last_kept, (owner, self.kept)).fetchall() else 0
        connection.execute(
            "DELETE FROM board_coups WHERE learner = ? AND number > ?", (owner, start)
        )
        coups = enumerate(self.outcomes[start:], start + 1)
        connection.executemany(
            "INSERT INTO board_coups VALUES (?, ?, ?, ?)",
            ((owner, number, *encode_shoe([outcome])) for number, outcome in coups),
        )


class Archive:
    """Reads and writes the current learner's shoes."""

    def __init__(self, database: Database, learners: Learners) -> None:
        self._database = database
        self._learners = learners

    def add(self, shoes: NamedShoes, at: datetime, report: Report = unreported) -> None:
        """Keep these named shoes, but not an empty one. Many are best added on another thread."""
        rows = []
        for done, (name, outcomes) in enumerate(shoes):
            if done % _SHOES_A_REPORT == 0:
                report(done / len(shoes))
            if outcomes:
                # JSON can hold half of a character, which SQLite refuses.
                whole = name[:_LONGEST_NAME].encode(errors="replace").decode()
                rows.append(Statement(_INSERT, self._shoe_row(at, whole, outcomes)))
        if rows:
            self._database.write(Enrolment(self._learners.current), *rows)
        if len(rows) > 1:
            self._database.save()  # On this thread, and not later on the interface's.

    def keep_dealt(self, coups: Iterable[Coup], began: datetime) -> None:
        """Keep the table's shoe with its cards, in place of the part of it that was kept before."""
        shoe = self._shoe_row(began, tr("Dealt at the table"), list(map(Outcome.of, coups)))
        grow = (
            f"UPDATE shoes SET results = :results, details = :details WHERE {OF_LEARNER}"
            " AND at = :at AND details != '' AND instr(:details, details) = 1"
        )
        if shoe["results"]:
            or_else_add = Statement(f"{_INSERT} WHERE changes() = 0", shoe)
            self._database.write(
                Enrolment(self._learners.current), Statement(grow, shoe), or_else_add
            )

    def holds(self, outcomes: Sequence[Outcome]) -> bool:
        results, details = encode_shoe(outcomes)
        condition = "AND results = :results AND details = :details"
        return bool(self._read("1", condition, results=results, details=details))

    def shoes(self) -> list[ArchivedShoe]:
        """Newest first. Shoes that came from one file stay in its order."""
        return self._read("id, at, name, length(results)", "ORDER BY at DESC, id", _listed)

    def outcomes(self, shoe: ArchivedShoe) -> list[Outcome]:
        """A damaged shoe is reported, and comes back empty."""
        found = self._read(
            "results, details", "AND id = :id", lambda row: decode_shoe(*row), id=shoe.id
        )
        damaged = Message("The shoe “{name}” is damaged, so it cannot be shown.", name=shoe.name)
        return self._verified(found[0] if found else [], damaged, lambda: None)

    def rename(self, shoe: ArchivedShoe, name: str) -> None:
        name = " ".join(name.split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise InputError(tr("Type a name of up to {most} characters.", most=_LONGEST_NAME))
        update = f"UPDATE shoes SET name = ? WHERE {_SAME_SHOE}"
        self._database.write(Statement(update, (name, *_key(shoe))))

    def delete(self, shoes: Iterable[ArchivedShoe]) -> None:
        delete = f"DELETE FROM shoes WHERE {_SAME_SHOE}"
        self._database.write(*(Statement(delete, _key(shoe)) for shoe in shoes))

    def board(self) -> list[Outcome]:
        """A damaged shoe is reported, and comes back empty."""
        learner = self._learners.current
        outcomes = self._database.use(lambda connection: _read_board(connection, learner))
        damaged = Message("The road board's shoe is damaged, so the board has started empty.")
        return self._verified(outcomes, damaged, lambda: self.keep_board(self.board()))

    def keep_board(self, outcomes: Sequence[Outcome], kept: int = 0) -> None:
        """The first `kept` coups are as they were last saved, so that adding one costs one row."""
        self._database.write(_Board(self._learners.current, tuple(outcomes), kept))

    def _shoe_row(self, at: datetime, name: str, outcomes: Sequence[Outcome]) -> dict[str, object]:
        results, details = encode_shoe(outcomes)
        row = {"at": encode_time(at), "name": name, "results": results, "details": details}
        return row | {"learner": self._learners.current}

    def _verified(
        self, outcomes: list[Outcome], sentence: Message, overwrite: Callable[[], object]
    ) -> list[Outcome]:
        """The outcomes, or none if their cards contradict them. That spoils this shoe only.

        Replaying every shoe would be too slow for the check that each backup makes.
        """
        if all(map(agrees_with_its_cards, outcomes)):
            return outcomes
        self._database.health.found_bad_value(BadValue(sentence, overwrite))
        return []

    def _read(
        self, columns: str, rest: str, into: Decode | None = None, **values: object
    ) -> list[Any]:
        query = f"SELECT {columns} FROM shoes WHERE {OF_LEARNER} {rest}"
        return self._database.read(query, {"learner": self._learners.current, **values}, into)


def _key(shoe: ArchivedShoe) -> tuple[int, int]:
    return shoe.id, encode_time(shoe.at)


def _listed(row: Any) -> ArchivedShoe:
    shoe_id, at, name, length = row
    return ArchivedShoe(shoe_id, decode_time(at), str.strip(name), int(length))


def _read_board(connection: Connection, learner: str) -> list[Outcome]:
    rows = connection.execute(
        f"SELECT number, result, detail FROM board_coups WHERE {OF_LEARNER} ORDER BY number",
        {"learner": learner},
    ).fetchall()
    with decoding_rows():
        outcomes = [each for _, *coup in rows for each in decode_shoe(*coup)]
        if [number for number, *_ in rows] != list(range(1, len(outcomes) + 1)):
            raise ValueError("a coup is missing")
        return outcomes
