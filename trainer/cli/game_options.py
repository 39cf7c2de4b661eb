"""Flags that choose the game: the shoe, the pay tables and how many coups."""

import argparse

from trainer.engine.errors import InputError
from trainer.engine.house import STANDARD_HOUSE, TIE_PAYOUTS, HouseRules, Variant


def add_decks(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--decks", type=int, metavar="D", help=f"from 1 to 8 (default: {STANDARD_HOUSE.decks})"
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same shoes")


def add_pay_tables(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        choices=[variant.value for variant in Variant],
        default=STANDARD_HOUSE.variant.value,
        help="how a Banker bet is paid (default: %(default)s)",
    )
    parser.add_argument(
        "--tie-pays",
        type=int,
        choices=TIE_PAYOUTS,
        default=STANDARD_HOUSE.tie_pays,
        help="to 1 (default: %(default)s)",
    )


def chosen_house(arguments: argparse.Namespace) -> HouseRules:
    return HouseRules(
        decks=STANDARD_HOUSE.decks if arguments.decks is None else arguments.decks,
        variant=Variant(getattr(arguments, "rules", STANDARD_HOUSE.variant)),
        tie_pays=getattr(arguments, "tie_pays", STANDARD_HOUSE.tie_pays),
    )


def checked_coups(coups: int, most: int) -> int:
    if not 1 <= coups <= most:
        raise InputError(f"--coups must be from 1 to {most:,}, not {coups}.")
    return coups
