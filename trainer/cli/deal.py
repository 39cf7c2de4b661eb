"""`deal`: play coups, explain each step and settle bets."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from random import Random

from trainer.cli.options import (
    add_decks,
    add_json,
    add_pay_tables,
    add_seed,
    checked,
    checked_coups,
    chosen_house,
)
from trainer.cli.output import print_json, with_progress
from trainer.engine.bets import BetError, bets, find_bet
from trainer.engine.cards import format_cards, parse_cards
from trainer.engine.coup import Coup, play_all
from trainer.engine.errors import InputError
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO, AmountError, decimal_string, format_net, parse_stake
from trainer.engine.settlement import settle
from trainer.engine.shoe import endless_coups
from trainer.engine.sides import Side
from trainer.text.bets import explain_settlement
from trainer.text.coups import captions

MOST_COUPS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cards",
        type=checked(parse_cards),
        help='play these cards, such as "3H 4C KS 2S 6D AH", in place of a shuffled shoe',
    )
    add_seed(parser)
    add_decks(parser)
    parser.add_argument(
        "--coups", type=int, metavar="N", help=f"up to {MOST_COUPS:,}, shoe after shoe (default: 1)"
    )
    parser.add_argument(
        "--bet",
        type=checked(_read_bet),
        action="extend",
        nargs="+",
        default=[],
        metavar="ID=STAKE",
        help=f"a bet on every coup; ID is one of {', '.join(bets())}",
    )
    add_pay_tables(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    house = chosen_house(arguments)
    stakes: dict[str, Decimal] = {}
    for bet_id, stake in arguments.bet:
        stakes[bet_id] = stakes.get(bet_id, ZERO) + stake
    coups = _shuffled_coups(arguments, house) if arguments.cards is None else _given(arguments)
    if arguments.json:
        print_json({"coups": (_record(coup, stakes, house) for coup in coups)})
    else:
        _print_text(coups, stakes, house)


def _read_bet(text: str) -> tuple[str, Decimal]:
    name, equals, stake = text.partition("=")
    if not equals:
        raise BetError(f"{text[:24]!r} is not a bet: write ID=STAKE, such as banker=25.")
    bet = find_bet(name.strip().lower())
    try:
        return bet.id, parse_stake(stake)
    except AmountError as error:
        raise BetError(f"The stake on {bet.id} is refused. {error}") from None


def _given(arguments: argparse.Namespace) -> list[Coup]:
    for flag in ("seed", "decks", "coups"):
        if getattr(arguments, flag) is not None:
            raise InputError(f"--{flag} is for a shuffled shoe, and cannot go with --cards.")
    if not arguments.cards:
        raise InputError("--cards names no cards: a coup needs at least four.")
    # All are played first, so that leftover cards are refused before anything is printed.
    return list(play_all(arguments.cards))


def _shuffled_coups(arguments: argparse.Namespace, house: HouseRules) -> Iterator[Coup]:
    count = checked_coups(1 if arguments.coups is None else arguments.coups, MOST_COUPS)
    coups = islice(endless_coups(Random(arguments.seed), house), count)
    return with_progress("Dealing", coups, count)


def _record(coup: Coup, stakes: Mapping[str, Decimal], house: HouseRules) -> dict[str, object]:
    record: dict[str, object] = {
        **{side: [*map(str, coup.hand(side))] for side in Side},
        **{f"{side}_total": coup.total(side) for side in Side},
        "winner": coup.winner,
        "natural": coup.natural,
        "captions": [*map(str, captions(coup))],
    }
    if stakes:
        settled = settle(stakes, coup, house)
        record["net"] = {each.bet.id: decimal_string(each.net) for each in settled}
    return record


def _print_text(coups: Iterable[Coup], stakes: Mapping[str, Decimal], house: HouseRules) -> None:
    net = ZERO
    for number, coup in enumerate(coups, 1):
        hands = (f"{s.label} {format_cards(coup.hand(s))} ({coup.total(s)})" for s in Side)
        settled = settle(stakes, coup, house)
        net += sum(each.net for each in settled)
        print("\n" * (number > 1) + f"Coup {number}: {', '.join(hands)}")
        for line in (*captions(coup), *map(explain_settlement, settled)):
            print(f"  {line}")
    if stakes:
        print(f"\nNet: {format_net(net)}")
