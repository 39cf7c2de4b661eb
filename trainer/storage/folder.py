"""The data folder, and safe ways to put files in it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

SQLITE_COMPANIONS = ("-wal", "-shm", "-journal")


@dataclass(frozen=True, slots=True)
class DataFolder:
    path: Path

    @classmethod
    def at(cls, path: Path | None) -> "DataFolder":
        """The given folder, or the platform's folder for user data."""
        if path is None:
            from platformdirs import user_data_path

            path = user_data_path("baccarat-trainer", appauthor=False)
        return cls(path.expanduser().absolute())

    @property
    def database(self) -> Path:
        return self.path / "history.sqlite3"

    @property
    def settings(self) -> Path:
        return self.path / "settings.json"

    @property
    def backups(self) -> Path:
        return self.path / "backups"


def with_companions(path: Path) -> list[Path]:
    """A file and those that SQLite may keep beside it."""
    return [path.with_name(path.name + ending) for ending in ("", *SQLITE_COMPANIONS)]


def set_aside(path: Path) -> Path:
    """Rename a damaged file, and its companions, to a name that nothing else has."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for old, new in zip(with_companions(path), with_companions(kept), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    return kept


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write. It takes the place of `path` whole, or not at all."""
    draft = path.with_name(f".draft-{os.urandom(6).hex()}")
    try:
        draft.touch()
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        for leftover in with_companions(draft):
            with suppress(OSError):
                leftover.unlink()
