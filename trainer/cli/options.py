"""Flags that several subcommands share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from trainer.engine.errors import InputError

T = TypeVar("T")


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Make an argparse `type` that keeps the reader's own message."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    # Suppressed defaults let these flags stand before or after a subcommand.
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=argparse.SUPPRESS,
        metavar="DIR",
        help="the folder for all stored data",
    )


def add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile",
        default=argparse.SUPPRESS,
        metavar="NAME",
        help="the learner (default: the one last used)",
    )
