"""The data folder, and safe ways to put files in it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from trainer.i18n import tr
from trainer.storage.storage_errors import DATABASE_NAME, StorageError

_SQLITE_COMPANIONS = ("-wal", "-shm", "-journal")
_DRAFT_PREFIX = ".draft-"
_OWN_NAMES = ("history.", "settings.", "backups", "errors.log", "running.", _DRAFT_PREFIX)
_DRAFT_DIGITS = 12
_STALE_SECONDS = 60
"""Another process may still be working on a draft that changed more recently."""

_drafts_in_use: set[str] = set()


class DataFolder:
    """The folder that holds all stored data, and the names of its files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / DATABASE_NAME
        self.settings = path / "settings.json"
        self.backups = path / "backups"
        self.lock = path / "history.lock"

    @classmethod
    def at(cls, path: Path | None) -> "DataFolder":
        """The given folder, or the platform's folder for user data."""
        if path is None:
            from platformdirs import user_data_path

            path = user_data_path("baccarat-trainer", appauthor=False)
        path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - Path's own raises
        with suppress(OSError):
            nearest = next((place for place in (path, *path.parents) if place.exists()), None)
            if nearest and not nearest.is_dir():
                raise StorageError(tr("{path} is a file, not a folder.", path=nearest))
        return cls(path)

    def create(self) -> None:
        self.path.mkdir(0o700, parents=True, exist_ok=True)

    def make_private(self) -> None:
        """Take others' rights to our files away, and to the folder if it holds nothing else."""
        with suppress(OSError):
            entries = list(self.path.iterdir())
            ours = [each for each in entries if each.name.startswith(_OWN_NAMES)]
            folder = [self.path] if ours == entries else []
            for path in (*folder, *ours, *self.backups.glob("*.backup")):
                path.chmod(path.stat().st_mode & 0o700)

    def checked_target(self, file: Path) -> Path:
        """Where to write a file that the user named. It must not replace the stored data."""
        target = Path(os.path.realpath(file))
        own = (*with_companions(self.database), self.settings, self.lock)
        if any(_is_same_file(target, path) for path in own):
            raise StorageError(tr("{file} holds your stored data. Choose another name.", file=file))
        if target.exists() and not target.is_file():
            raise StorageError(tr("{file} is not a plain file. Choose another name.", file=file))
        return target


def _is_same_file(target: Path, path: Path) -> bool:
    return target == path.resolve() or (target.exists() and path.exists() and target.samefile(path))


def with_companions(path: Path) -> list[Path]:
    """A file and those that SQLite may keep beside it."""
    return [path.with_name(path.name + ending) for ending in ("", *_SQLITE_COMPANIONS)]


def set_aside(path: Path) -> Path:
    """Rename a damaged file, and its companions, to a name that nothing else has."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for old, new in zip(with_companions(path), with_companions(kept), strict=True):
        with suppress(FileNotFoundError):
            old.rename(new)
    _sync_folder(path.parent)
    return kept


def clear_stale_drafts(folder: Path, untouched_seconds: float = _STALE_SECONDS) -> None:
    """Remove the drafts that a kill left in this folder."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT_PREFIX + "[0-9a-f]" * _DRAFT_DIGITS):
            age = abs(time.time() - draft.stat().st_mtime)
            if age >= untouched_seconds and draft.name not in _drafts_in_use:
                _remove(draft)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a draft to write. It takes the place of `path` whole, or not at all.

    It gives nobody a right that the old file did not and, if `private`, none but its owner any.
    """
    clear_stale_drafts(path.parent)
    draft = path.with_name(_DRAFT_PREFIX + os.urandom(_DRAFT_DIGITS // 2).hex())
    allowed = (0o600 if private else 0o666) & (path.stat().st_mode if path.exists() else 0o666)
    _drafts_in_use.add(draft.name)
    try:
        draft.touch(allowed | 0o600)
        yield draft
        _sync(draft, os.O_RDWR)
        with suppress(OSError):  # Some file systems have no permissions.
            draft.chmod(draft.stat().st_mode & allowed)
        draft.replace(path)
        _sync_folder(path.parent)
    finally:
        _remove(draft)
        _drafts_in_use.remove(draft.name)


def _remove(draft: Path) -> None:
    for leftover in with_companions(draft):
        with suppress(OSError):
            leftover.unlink()


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks cannot sync a folder."""
    with suppress(OSError):
        _sync(folder, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's own cache. A network disk may refuse this.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
