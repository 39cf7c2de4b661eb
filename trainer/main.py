"""Running a command line: a subcommand, or else the app."""

import argparse
import gc
import sys
from collections.abc import Sequence

from trainer.cli.app import app_flags
from trainer.cli.output import printing
from trainer.cli.parser import PROGRAM, parse
from trainer.engine.errors import InputError
from trainer.storage.folder import DataFolder
from trainer.text.names import clean_name
from trainer.ui.app.qt_loading import advice, load_pyside
from trainer.ui.launch import Launch

BAD_INPUT = 2
INTERRUPTED = 130

_ONLY_AT_START = ("speed", "seed", "cards")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with printing():
            arguments = parse(argv)
            if arguments.run is not None:
                gc.enable()  # In the app, `gc_control` says when it runs.
                arguments.run(arguments)
                return 0
            return _open_app(arguments, list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _open_app(arguments: argparse.Namespace, argv: list[str]) -> int:
    launch, folder = parse_launch(arguments), DataFolder.at(arguments.data_dir)
    try:
        load_pyside()  # Only now is Qt imported.
        from trainer.ui.app.instance import Instance
        from trainer.ui.app.start import run, start_qt
    except ImportError as error:
        sys.exit(f"{PROGRAM}: {advice(str(error))}")
    app, instance = start_qt(), Instance(folder)
    if not instance.claim(argv):
        print(_already_open(arguments, folder))
        return 0
    try:
        return run(app, launch, instance, lambda later: parse_launch(parse(later)))
    finally:
        instance.release()


def parse_launch(arguments: argparse.Namespace) -> Launch:
    learner = None if arguments.profile is None else clean_name(arguments.profile)
    return Launch(learner=learner, language=arguments.language, **app_flags(arguments))


def _already_open(arguments: argparse.Namespace, folder: DataFolder) -> str:
    line = f"Baccarat Trainer is already open on {folder.path}: carry on in that window."
    if ignored := [f"--{name}" for name in app_flags(arguments) if name in _ONLY_AT_START]:
        line += f" Close it first to use {' and '.join(ignored)}."
    return line
