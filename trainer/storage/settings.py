"""Typed keys, and the file that holds this machine's settings."""

import json
import math
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, TypeVar

from trainer.i18n import Message
from trainer.storage.folder import replacing
from trainer.storage.health import BadValue, Health, Notice, Trouble
from trainer.storage.storage_errors import NONSENSE, DamagedFileError, NewerVersionError, cause

T = TypeVar("T")
Values = dict[str, object]

VERSION = 1


class Setting(Generic[T]):
    """A stored value's key and default. Each feature declares its own.

    `read` turns stored JSON into the value and `write` turns it back. A bool, int, float, str or
    StrEnum needs neither, and nor does a default of None. What `read` refuses is reported as
    damaged, and gives the default.
    """

    def __init__(
        self,
        key: str,
        default: T,
        read: Callable[[Any], T] | None = None,
        write: Callable[[T], object] | None = None,
    ) -> None:
        self.key, self.default = key, default
        self._read, self._write = read or self._read_plain, write

    def decode(self, stored: object) -> T:
        """Raise one of `NONSENSE` for a value that `encode` could not have given."""
        if stored is None and self.default is None:
            return self.default
        return self._read(stored)

    def encode(self, value: T) -> object:
        """The value as it would come back from JSON."""
        stored = self._write(value) if self._write and value is not None else value
        return json.loads(json.dumps(stored))

    def _read_plain(self, stored: Any) -> T:
        kind: Any = type(self.default)
        if kind is float:
            fits = type(stored) in (int, float) and math.isfinite(stored)
        else:
            fits = type(stored) is (str if issubclass(kind, StrEnum) else kind)
        if not fits:
            raise TypeError(stored)
        value: T = kind(stored)
        return value


def bad_value(key: str, overwrite: Callable[[], object]) -> BadValue:
    sentence = Message(
        "The stored value “{key}” is damaged, so the app is using its default.", key=key
    )
    return BadValue(sentence, overwrite)


def parse_settings(text: str | bytes, name: str) -> Values:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        content = None
    match content:
        case {"version": int(version)} if version > VERSION:
            raise NewerVersionError(name)
        case {"version": int(), "settings": dict(values)}:
            return values
    raise DamagedFileError(name)


def format_settings(values: Values) -> str:
    return json.dumps({"version": VERSION, "settings": values}, indent=2, sort_keys=True) + "\n"


def read_settings(path: Path) -> Values:
    try:
        return parse_settings(path.read_bytes(), str(path))
    except (FileNotFoundError, NotADirectoryError):
        return {}


def write_settings(path: Path, values: Values) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with replacing(path, private=True) as draft:
        draft.write_text(format_settings(values), encoding="utf-8")


class Settings:
    """This machine's settings. A change that cannot be saved holds until it can."""

    def __init__(self, path: Path, health: Health) -> None:
        self._path = path
        self._health = health
        self.changed = False
        self.reload()

    def get(self, setting: Setting[T]) -> T:
        if setting.key in self.values:
            with suppress(*NONSENSE):
                return setting.decode(self.values[setting.key])
            bad = bad_value(setting.key, lambda: self.set(setting, self.get(setting)))
            self._health.found_bad_value(bad)
        return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        stored = setting.encode(value)
        old = self.values.get(setting.key, ...)
        if old != stored or type(old) is not type(stored):
            self.values[setting.key] = self._unsaved[setting.key] = stored
            self.changed = True
            self.save()

    def reload(self) -> None:
        self.values: Values = {}
        self._unsaved: Values = {}
        self.save()

    def save(self) -> None:
        """Lay the unsaved changes over what the file holds now, so that no other key is lost."""
        try:
            self.values = self._read() | self._unsaved
            if self._unsaved:
                write_settings(self._path, self.values)
        except NewerVersionError:
            self._health.post(Notice(Trouble.NEWER, self._path))
        except OSError as error:
            self._health.failed(self._path, cause(error))
        else:
            self._unsaved = {}
            self._health.saved(self._path)

    def _read(self) -> Values:
        try:
            return read_settings(self._path)
        except DamagedFileError:
            self._health.set_aside(self._path)
            self._unsaved = dict(self.values)
            return {}
