"""The one place for SQL reads and writes."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from trainer.storage.health import Health
from trainer.storage.sqlite_files import open_to_write

T = TypeVar("T")
Parameters = Sequence[object] | Mapping[str, object]


class Database:
    def __init__(self, path: Path, health: Health) -> None:
        self._connection = open_to_write(path)

    def read(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return self._connection.execute(sql, parameters).fetchall()  # type: ignore[arg-type]

    def write(self, change: Callable[[Connection], T]) -> T:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            return change(self._connection)

    def close(self) -> None:
        self._connection.close()
