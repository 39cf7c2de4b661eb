"""What the user should be told about their stored data."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from trainer.i18n import Message
from trainer.storage.folder import DataFolder, set_aside


class Trouble(Enum):
    DAMAGED = auto()
    MISSING = auto()
    NEWER = auto()


class Notice(NamedTuple):
    """A file that the app cannot use or find."""

    trouble: Trouble
    file: Path
    kept_as: Path | None = None
    """Where a damaged file now is, if it could be moved."""


class BadValue(NamedTuple):
    """One stored value that makes no sense, in a file that is otherwise sound."""

    sentence: Message
    overwrite: Callable[[], object]
    """Stores what the app uses in its place."""


class Health:
    """The troubles with a data folder.

    A damaged or missing file leaves a marker, so that its notice lasts until it is dismissed.
    """

    def __init__(self, *files: Path) -> None:
        self._files = files
        self._failures: dict[Path, str] = {}
        self._listeners: list[Callable[[], None]] = []
        self.reload()

    def reload(self) -> None:
        """Forget every notice but those that have a marker."""
        self.notices: list[Notice] = []
        self.bad_values: list[BadValue] = []
        for file in self._files:
            with suppress(OSError, ValueError):
                kept_as = _marker(file).read_text(encoding="utf-8")
                damaged = kept_as and Notice(Trouble.DAMAGED, file, file.with_name(kept_as))
                self.notices.append(damaged or Notice(Trouble.MISSING, file))
        self.tell_listeners()

    def listen(self, listener: Callable[[], None]) -> None:
        """Call back whenever saving fails or recovers, or the notices change."""
        self._listeners.append(listener)

    @property
    def failure(self) -> str | None:
        """Why saving fails, or None while it works."""
        return next(iter(self._failures.values()), None)

    @property
    def has_trouble(self) -> bool:
        return bool(self._failures or self.notices or self.bad_values)

    def failed(self, file: Path, cause: str) -> None:
        if self._failures.get(file) != cause:
            self._failures[file] = cause
            self.tell_listeners()

    def saved(self, file: Path) -> None:
        if self._failures.pop(file, None) is not None:
            self.tell_listeners()

    def set_aside(self, file: Path) -> Path:
        """Move a damaged file out of the way, and say so even if that fails."""
        try:
            kept_as = set_aside(file)
        except OSError:
            self.post(Notice(Trouble.DAMAGED, file))
            raise
        self.post(Notice(Trouble.DAMAGED, file, kept_as))
        return kept_as

    def note_if_missing(self, folder: DataFolder) -> None:
        """A history that is gone, though there are backups, gets the offer of one."""
        is_explained = any(notice.file == folder.database for notice in self.notices)
        if not (is_explained or folder.database.exists()) and any(folder.backups.glob("*.backup")):
            self.post(Notice(Trouble.MISSING, folder.database))

    def post(self, notice: Notice) -> None:
        """Add a notice, in place of any earlier one about the same file."""
        if notice not in self.notices:
            self.notices = [*(old for old in self.notices if old.file != notice.file), notice]
            if notice.kept_as or notice.trouble is Trouble.MISSING:
                kept_as = notice.kept_as.name if notice.kept_as else ""
                with suppress(OSError):
                    _marker(notice.file).write_text(kept_as, encoding="utf-8")
            self.tell_listeners()

    def dismiss(self, file: Path) -> None:
        remove_marker(file)
        self.notices = [notice for notice in self.notices if notice.file != file]
        self.tell_listeners()

    def found_bad_value(self, value: BadValue) -> None:
        if all(known.sentence != value.sentence for known in self.bad_values):
            self.bad_values.append(value)
            self.tell_listeners()

    def overwrite_bad_values(self) -> None:
        for value in tuple(self.bad_values):
            value.overwrite()
        self.bad_values = []
        self.tell_listeners()

    def tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()


def remove_marker(file: Path) -> None:
    """End the offer of a backup for a file that was damaged or missing."""
    with suppress(OSError):
        _marker(file).unlink()


def _marker(file: Path) -> Path:
    return file.with_suffix(".was-damaged")
