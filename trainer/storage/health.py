"""What the user should be told about their stored data."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from trainer.storage.folder import set_aside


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
    """A notice of damage outlives the program, as a marker file, until it is dismissed."""

    def __init__(self, *files: Path) -> None:
        self.notices: list[Notice] = []
        self._failures: dict[Path, str] = {}
        self._listeners: list[Callable[[], None]] = []
        for file in files:
            with suppress(OSError, ValueError):
                kept_as = file.with_name(_marker(file).read_text(encoding="utf-8"))
                self.notices.append(Notice(Trouble.DAMAGED, file, kept_as))

    def listen(self, listener: Callable[[], None]) -> None:
        """Call back whenever saving fails or recovers, or the notices change."""
        self._listeners.append(listener)

    def forget(self, listener: Callable[[], None]) -> None:
        self._listeners.remove(listener)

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

    def set_aside(self, file: Path) -> None:
        """Move a damaged file out of the way, and say so even if that fails."""
        try:
            self.post(Notice(Trouble.DAMAGED, file, set_aside(file)))
        except OSError:
            self.post(Notice(Trouble.DAMAGED, file))
            raise

    def post(self, notice: Notice) -> None:
        """Add a notice, in place of any earlier one about the same file."""
        if notice not in self.notices:
            self.notices = [*(old for old in self.notices if old.file != notice.file), notice]
            if notice.kept_as:
                with suppress(OSError):
                    _marker(notice.file).write_text(notice.kept_as.name, encoding="utf-8")
            self._tell()

    def dismiss(self, file: Path) -> None:
        with suppress(OSError):
            _marker(file).unlink()
        self.notices = [notice for notice in self.notices if notice.file != file]
        self._tell()

    def _tell(self) -> None:
        for listener in self._listeners:
            listener()


def _marker(file: Path) -> Path:
    return file.with_suffix(".was-damaged")
