from collections import Counter
from itertools import product
from math import perm, prod
from types import SimpleNamespace

import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.coup import play
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.questions.wrong_rules import WRONG_RULES

RANK_WORTH = "KA23456789"
IN_EIGHT_DECKS = [128] + [32] * 9


@pytest.fixture(scope="module")
def situations():
    """The questions for each pair of totals and fifth card, with their exact chance."""
    ways = Counter()
    for values in product(range(10), repeat=5):
        count = prod(IN_EIGHT_DECKS[v] - values[:at].count(v) for at, v in enumerate(values))
        ways[sum(values[:2]) % 10, sum(values[2:4]) % 10, values[4]] += count
    return [
        (questions_about(play(parse_cards(text))), count / perm(416, 5))
        for (player, banker, fifth), count in ways.items()
        for text in [f"{RANK_WORTH[player]} {RANK_WORTH[banker]} K K {RANK_WORTH[fifth]} K"]
    ]


@pytest.mark.parametrize(
    ("rule", "percent"),
    [
        ("ignores-naturals", 23.54),
        ("player-rule-for-banker", 8.60),
        ("reads-new-total", 7.03),
        ("stands-4-5-after-stand", 3.59),
        ("draws-6-after-stand", 1.79),
        ("misses-6-vs-6-7", 0.90),
        ("misses-3-vs-8", 0.45),
    ],
)
def test_the_share_of_coups_that_exposes_each_typical_rule(situations, rule, percent):
    exposes = WRONG_RULES[rule].is_exposed_by
    share = sum(chance for questions, chance in situations if any(map(exposes, questions)))
    assert round(100 * share, 2) == percent


def test_rules_that_give_the_same_answers_are_merged(situations):
    questions = [question for asked, _ in situations for question in asked]
    assert len({tuple(map(rule.gives, questions)) for rule in WRONG_RULES.values()}) == len(
        WRONG_RULES
    )
    assert "window-3-closes-late" not in WRONG_RULES


@pytest.mark.parametrize(
    ("fault", "third"),
    [("opens-early", 3), ("opens-late", 4), ("closes-early", 7), ("closes-late", 8)],
)
def test_a_window_that_is_off_by_one_is_wrong_in_one_cell(situations, fault, third):
    exposes = WRONG_RULES[f"window-5-{fault}"].is_exposed_by
    facts = {question.fact for asked, _ in situations for question in asked if exposes(question)}
    assert facts == {f"banker-5-vs-{third}"}


@pytest.mark.parametrize("fact", ["natural", "banker-4-vs-2", "unheard-of"])
@pytest.mark.parametrize("cards", ["", "AS", "no cards"])
def test_an_answer_without_readable_cards_is_no_evidence_about_cards(fact, cards):
    case = SimpleNamespace(fact=fact, cards=cards, expected="stand")
    assert not WRONG_RULES["ignores-naturals"].is_exposed_by(case)
    assert not WRONG_RULES["reads-new-total"].is_exposed_by(case)
