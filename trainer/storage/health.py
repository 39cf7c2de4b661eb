"""What the user should be told about their stored data."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    file: Path
    kept_as: Path | None = None
    """Where a damaged file now is, if it could be moved."""


class Health:
    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self._failures: dict[Path, str] = {}
        self._listeners: list[Callable[[], None]] = []

    def listen(self, listener: Callable[[], None]) -> None:
        """Call back whenever saving fails or recovers, or the notices change."""
        self._listeners.append(listener)

    @property
    def failure(self) -> str | None:
        """Why saving fails, or None while it works."""
        return next(iter(self._failures.values()), None)

    def failed(self, file: Path, cause: str) -> None:
        if self._failures.get(file) != cause:
            self._failures[file] = cause
            self._tell()

    def saved(self, file: Path) -> None:
        if self._failures.pop(file, None) is not None:
            self._tell()

    def post(self, notice: Notice) -> None:
        """Add a notice, in place of any earlier one about the same file."""
        if notice not in self.notices:
            self.notices = [*(old for old in self.notices if old.file != notice.file), notice]
            self._tell()

    def dismiss(self, file: Path) -> None:
        self.notices = [notice for notice in self.notices if notice.file != file]
        self._tell()

    def _tell(self) -> None:
        for listener in self._listeners:
            listener()
