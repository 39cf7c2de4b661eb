"""The flags of the app itself."""

import argparse

from trainer.cli.options import add_data_dir, add_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    add_profile(parser)


def refuse_app_flags(arguments: argparse.Namespace) -> None:
    pass
