"""The data folder, and safe ways to put files in it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath

from trainer.i18n import tr
from trainer.storage.storage_errors import DATABASE_NAME, StorageError

_SQLITE_COMPANIONS = ("-wal", "-shm", "-journal")
_DRAFT_PREFIX = ".draft-"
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

    @classmethod
    def at(cls, path: Path | None) -> "DataFolder":
        """The given folder, or the platform's folder for user data."""
        if path is None:
            from platformdirs import user_data_path

            path = user_data_path("baccarat-trainer", appauthor=False)
        path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - Path's own raises
        if is_network_path(path):
            raise StorageError(
                tr(
                    "{path} is on a network, where the data could be damaged while it is in use."
                    " Choose a data folder on this computer. You can keep backups on the network.",
                    path=path,
                )
            )
        with suppress(OSError):
            nearest = next((place for place in (path, *path.parents) if place.exists()), None)
            if nearest and not nearest.is_dir():
                raise StorageError(tr("{path} is a file, not a folder.", path=nearest))
        return cls(path)

    def checked_target(self, file: Path) -> Path:
        """Where to write a file that the user named. It must not replace the stored data."""
        target = Path(os.path.realpath(file))
        own = (*with_companions(self.database), self.settings)
        if any(_is_same_file(target, path) for path in own):
            raise StorageError(tr("{file} holds your stored data. Choose another name.", file=file))
        if target.exists() and not target.is_file():
            raise StorageError(tr("{file} is not a plain file. Choose another name.", file=file))
        return target


def is_network_path(path: PurePath) -> bool:
    """Whether it names a Windows share, where SQLite's write-ahead log is not safe."""
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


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
def drafting(beside: Path) -> Iterator[Path]:
    """Yield a new, empty file, which is removed afterwards."""
    clear_stale_drafts(beside.parent)
    draft = beside.with_name(_DRAFT_PREFIX + os.urandom(_DRAFT_DIGITS // 2).hex())
    _drafts_in_use.add(draft.name)
    try:
        draft.touch()
        yield draft
    finally:
        _remove(draft)
        _drafts_in_use.remove(draft.name)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write. It takes the place of `path` whole, or not at all."""
    with drafting(path) as draft:
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(path)
        _sync_folder(path.parent)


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
