"""What subcommands print."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.reporting import Report
from trainer.storage.folder import DataFolder
from trainer.storage.health import Health
from trainer.text.numbers import percent

T = TypeVar("T")

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""Windows gives the second, which has other causes too."""


@contextmanager
def printing() -> Iterator[None]:
    """Print UTF-8 whatever the system's code page, and stop quietly when the pipe is closed."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except OSError as error:
        if _can_print():
            raise
        # Python flushes again on exit, which would complain about the same stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED_PIPE:
            message = tr("The output is not complete: {reason}.", reason=error.strerror)
            raise InputError(message) from error


def _can_print() -> bool:
    with suppress(OSError):
        print(flush=True)
        return True
    return False


def warn_of_earlier_damage(folder: DataFolder) -> None:
    """Until the app's offer of a backup is answered, the history lacks what came before."""
    health = Health(folder.database)
    health.note_if_missing(folder)
    for notice in health.notices:
        if notice.kept_as:
            warning = tr(
                "This is not the whole history. The earlier part was damaged, and is kept as"
                " {file}. Open the app to restore a backup of it.",
                file=notice.kept_as,
            )
        else:
            warning = tr(
                "This is not the whole history. The earlier part is missing."
                " Open the app to restore a backup of it."
            )
        print(warning, file=sys.stderr)


def print_json(fields: Mapping[str, object]) -> None:
    """Print one object. An iterator becomes a list, item by item, so it may outgrow the memory."""
    write = partial(print, end="")
    write("{")
    for place, (key, value) in enumerate(fields.items()):
        write(", " * bool(place) + json.dumps(key) + ": ")
        if isinstance(value, Iterator):
            write("[")
            for number, item in enumerate(value):
                write(", " * bool(number) + json.dumps(item))
            write("]")
        else:
            write(json.dumps(value))
    write("}\n")


def with_progress(label: str, items: Iterable[T], count: int) -> Iterator[T]:
    """Yield items that are about to be printed. On a terminal, they are their own progress."""
    if sys.stdout.isatty():
        yield from items
        return
    with progress(label) as show:
        for done, item in enumerate(items):
            show(done / count)
            yield item


@contextmanager
def progress(label: str) -> Iterator[Report]:
    """Yield a `Report` that shows the share done, if standard error is a terminal."""
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        line = f"{label} {percent(share, 0)}"
        if line != shown and sys.stderr.isatty():
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr, flush=True)
