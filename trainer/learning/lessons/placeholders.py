"""Figures in the text, such as `{edge banker}`, worked out by the engine."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from trainer.engine.bets import COMMISSION, commission_on, find_bet
from trainer.engine.errors import InputError
from trainer.engine.house import STANDARD_HOUSE, HouseRules, Rounding, Variant
from trainer.engine.money import format_amount, parse_stake
from trainer.engine.odds.chances import cell_odds, full_shoe_ways
from trainer.engine.odds.counting import count_finishes
from trainer.engine.odds.edges import BetOdds, house_odds
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.engine.older.games import Game
from trainer.engine.older.solution import solve, value_if_always
from trainer.engine.roads.road import Road
from trainer.engine.roads.shapes import Shape
from trainer.engine.sides import Side
from trainer.engine.tableau import (
    BANKER_CELLS,
    BANKER_DRAWS_AGAINST,
    CELLS,
    DRAWING_TOTALS,
    STANDING_TOTALS,
    Action,
)
from trainer.i18n import listed, tr
from trainer.learning.lessons.budget import average_loss, stakes_needed
from trainer.learning.lessons.loader import one_of
from trainer.learning.lessons.mistakes import share_exposing
from trainer.learning.lessons.passages import translate
from trainer.text.bets import payout, short_payout
from trainer.text.numbers import percent, span
from trainer.text.road_shapes import define_shape, name_shape
from trainer.text.roads import CHINESE_NAMES

_FIGURE = re.compile(r"\{([^{}]*)\}")


def fill(text: str) -> str:
    """Translate a passage, and work out each figure in it."""
    filled = _FIGURE.sub(lambda found: _figure(found[1]), translate(text))
    if "{" in filled or "}" in filled:
        raise InputError(tr("A figure's brace is never closed, or never opened."))
    return filled


Prose = Annotated[str, str, fill]
"""Text in a lesson file that may hold figures."""


def _figure(written: str) -> str:
    name, *words = written.split() or [""]
    work_out = FIGURES[one_of(FIGURES, name)]
    try:
        return str(work_out(*words))
    except (TypeError, ValueError, LookupError) as error:
        cause = error if isinstance(error, InputError) else tr("Check the words after its name.")
        raise InputError(f"{{{written}}}: {cause}") from None


def _house(*changes: str) -> HouseRules:
    """The standard house, changed by words such as `ez`, `decks=6` or `tie=9`."""
    house = STANDARD_HOUSE
    for change in changes:
        match change.split("="):
            case ["decks", count]:
                house = replace(house, decks=int(count))
            case ["tie", pays]:
                house = replace(house, tie_pays=int(pays))
            case _:
                house = replace(house, variant=Variant(change))
    return house


def _odds(bet: str, *changes: str) -> BetOdds:
    return house_odds(_house(*changes)).bets[find_bet(bet).id]


def _naturals() -> str:
    finishes = count_finishes(value_counts(unseen_cards(STANDARD_HOUSE.decks)))
    ways = sum(ways for finish, ways in finishes.items() if finish.natural)
    return percent(Fraction(ways, sum(finishes.values())), 1)


def _drawn_to(third: str) -> str:
    """The totals that a Player may have after drawing a card of this value."""
    *others, last = ((total + int(third)) % 10 for total in DRAWING_TOTALS)
    return tr("{others} or {last}", others=listed(others), last=last)


FIGURES: dict[str, Callable[..., object]] = {
    "decks": lambda: STANDARD_HOUSE.decks,
    "cut-card": lambda: STANDARD_HOUSE.cut_card,
    "draws-on": lambda: span(DRAWING_TOTALS),
    "stands-on": lambda: span(STANDING_TOTALS),
    "window": lambda total: span(BANKER_DRAWS_AGAINST[int(total)]),
    "cells": lambda: len(CELLS),
    "rarest-cell": lambda: f"{round(1 / min(cell_odds(c).frequency for c in BANKER_CELLS)):,}",
    "drawn-to": _drawn_to,
    "exposes": lambda rule: percent(share_exposing(rule)),
    "naturals": _naturals,
    "sequences": lambda *changes: f"{full_shoe_ways(_house(*changes).decks).total:,}",
    "decided": lambda side: percent(full_shoe_ways().share_of_decided(Side(side))),
    "wins": lambda *bet: percent(_odds(*bet).win),
    "one-in": lambda *bet: round(1 / _odds(*bet).win),
    "edge": lambda *bet: percent(_odds(*bet).edge),
    "fine-edge": lambda *bet: percent(_odds(*bet).edge, 3),
    "cost": lambda bet, stake, coups=1: format_amount(
        average_loss(bet, parse_stake(stake) * int(coups))
    ),
    "needed": lambda bet, stake, coups: format_amount(
        parse_stake(stake) * stakes_needed(bet, int(coups))
    ),
    "pays": lambda bet, *changes: short_payout(find_bet(bet, _house(*changes))),
    "pay-table": lambda bet, *changes: payout(find_bet(bet, _house(*changes))),
    "rate": lambda: percent(COMMISSION, 0),
    "commission": lambda win, rounding=Rounding.EXACT: format_amount(
        commission_on(parse_stake(win), Rounding(rounding))
    ),
    "paid": lambda win: format_amount(parse_stake(win) - commission_on(parse_stake(win))),
    "shape": lambda shape: define_shape(Shape(shape)),
    "shape-name": lambda shape: name_shape(Shape(shape), with_chinese=True),
    "chinese": lambda road: CHINESE_NAMES[Road(road)],
    "value": lambda game: percent(solve(Game(game)).value),
    "value-always": lambda game, move: percent(value_if_always(Game(game), Action(move))),
    "on-five": lambda game, *moves: solve(Game(game)).policy[tuple(map(Action, moves))],
}
