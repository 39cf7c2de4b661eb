"""`odds`: count the exact odds of every bet."""

import argparse

from trainer.cli.options import add_decks, add_json, add_pay_tables, chosen_house
from trainer.cli.output import print_json
from trainer.engine.cards import parse_cards
from trainer.engine.odds.edges import Odds, exact_odds
from trainer.engine.odds.unseen import unseen_cards
from trainer.engine.sides import Winner
from trainer.text.bets import short_payout
from trainer.text.numbers import percent
from trainer.text.odds import describe_house

_WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_decks(parser)
    parser.add_argument(
        "--removed",
        action="append",
        default=[],
        metavar="CARDS",
        help='cards that have left the shoe, such as "AS 9H 9H"',
    )
    add_pay_tables(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    house = chosen_house(arguments)
    odds = exact_odds(house, unseen_cards(house.decks, parse_cards(" ".join(arguments.removed))))
    (_print_json if arguments.json else _print_text)(odds)


def _print_json(odds: Odds) -> None:
    ways = {"total": odds.ways.total} | {each.value: odds.ways.count(each) for each in _WINNERS}
    bets = {
        bet_id: {"win": float(each.win), "edge": float(each.edge)}
        for bet_id, each in odds.bets.items()
    }
    print_json({"ways": ways, "bets": bets})


def _print_text(odds: Odds) -> None:
    print(f"{describe_house(odds.house)}. {odds.cards} cards in the shoe.\n")
    print("Ordered six-card sequences")
    for winner in _WINNERS:
        print(f"{winner.label:<8}{odds.ways.count(winner):>22,}")
    print(f"{'Total':<8}{odds.ways.total:>22,}\n")
    row = "{:<14}{:>15}{:>11}{:>12}{:>13}".format
    print(row("Bet", "Pays", "Wins", "Ties aside", "House edge"))
    for each in odds.by_edge():
        decided = odds.share_of_decided(each.bet.id)
        share = "" if decided is None else percent(decided, 4)
        pays, wins, edge = short_payout(each.bet), percent(each.win, 4), percent(each.edge, 4)
        print(row(each.bet.id, pays, wins, share, edge))
