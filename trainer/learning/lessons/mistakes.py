"""The cells that a typical wrong rule gets wrong, and the share of coups that it misdeals."""

from fractions import Fraction
from functools import cache
from random import Random

from trainer.engine.examples import coup_from
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.odds.counting import count_openings
from trainer.engine.odds.unseen import unseen_cards, value_counts
from trainer.engine.tableau import Cell
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.lessons.loader import one_of
from trainer.learning.questions.question import Round
from trainer.learning.questions.wrong_rules import WRONG_RULES, WrongRule


def share_exposing(rule_id: str) -> Fraction:
    """The exact share of coups, off a full shoe, that someone with this rule would misdeal."""
    exposes = _find(rule_id).is_exposed_by
    exposing = sum(ways for asked, ways in _situations() if any(map(exposes, asked)))
    return Fraction(exposing, sum(ways for _, ways in _situations()))


def cells_missed(rule_id: str) -> frozenset[Cell]:
    rule = _find(rule_id)
    questions = (question for asked, _ in _situations() for question in asked)
    return frozenset(each.cell for each in questions if each.cell and rule.is_exposed_by(each))


def _find(rule_id: str) -> WrongRule:
    return WRONG_RULES[one_of(WRONG_RULES, rule_id)]


@cache
def _situations() -> list[tuple[Round, int]]:
    """The questions about each kind of coup, and how many deals from a full shoe give it."""
    naturals, turns = count_openings(value_counts(unseen_cards(STANDARD_HOUSE.decks)))
    rng = Random(0)
    coups = [
        (coup_from(finish.player_total, finish.banker_total, rng), ways)
        for finish, ways in naturals.items()
    ]
    for cell, player_total, ways_by_next_card in turns:
        first_two = (player_total - (cell.third or 0)) % 10
        coups.append((coup_from(first_two, cell.total, rng, cell.third), sum(ways_by_next_card)))
    return [(questions_about(coup), ways) for coup, ways in coups]
