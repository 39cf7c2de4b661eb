"""The program's entry point: a subcommand, or else the app."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from trainer.cli.app import app_flags
from trainer.cli.parser import PROGRAM, parse
from trainer.engine.errors import InputError
from trainer.ui.launch import Launch

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a character gets a question mark, not a traceback.
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = parse(argv)
        if arguments.run is None:
            return _open_app(arguments)
        arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # Python flushes again on exit, which would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _open_app(arguments: argparse.Namespace) -> int:
    launch = Launch(**app_flags(arguments))
    from trainer.ui.app import run  # Only now is Qt imported.

    return run(launch, arguments.data_dir, arguments.profile)
