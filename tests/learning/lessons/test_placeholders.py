import pytest

from trainer.engine.errors import InputError
from trainer.learning.lessons.mistakes import cells_missed
from trainer.learning.lessons.placeholders import FIGURES, fill

KNOWN = {
    "decks": "8",
    "cut-card": "14",
    "draws-on": "0 to 5",
    "stands-on": "6 or 7",
    "window 5": "4 to 7",
    "cells": "96",
    "rarest-cell": "224",
    "drawn-to 8": "8, 9, 0, 1, 2 or 3",
    "exposes ignores-naturals": "23.54%",
    "exposes player-rule-for-banker": "8.60%",
    "exposes reads-new-total": "7.03%",
    "exposes stands-4-5-after-stand": "3.59%",
    "exposes draws-6-after-stand": "1.79%",
    "exposes misses-3-vs-8": "0.45%",
    "naturals": "34.3%",
    "sequences": "4,998,398,275,503,360",
    "sequences decks=6": "878,869,206,895,680",
    "decided banker": "50.68%",
    "wins banker ez": "43.61%",
    "one-in tie": "11",
    "edge banker": "1.06%",
    "edge banker no-commission": "1.46%",
    "edge tie tie=9": "4.84%",
    "edge player-pair decks=6": "11.25%",
    "fine-edge banker decks=6": "1.056%",
    "cost banker 25 90": "23.80",
    "pays banker": "0.95 to 1",
    "pay-table lucky-6": "12 to 1 with two cards; 20 to 1 with three cards",
    "rate": "5%",
    "commission 12": "0.60",
    "commission 12 up-to-quarter": "0.75",
    "paid 180": "171",
    "chinese cockroach-pig": "曱甴路",
    "shape dragon": "One side has won six times or more in a row.",
    "shape-name dragon": "Dragon 長龍",
    "needed player 10 2": "20",
    "value classical": "−1.28%",
    "value-always classical stand": "−1.54%",
    "on-five classical draw": "9/11",
    "on-five banque draw stand": "110/543",
}


@pytest.mark.parametrize(("figure", "value"), KNOWN.items())
def test_a_figure_has_its_known_value(figure, value):
    assert fill(f"It is {{{figure}}}.") == f"It is {value}."


def test_every_figure_is_checked():
    assert {figure.split()[0] for figure in KNOWN} == set(FIGURES)


def test_lines_are_joined_and_paragraphs_kept():
    assert fill("\nOne\n  line.\n \nAnother.\n") == "One line.\n\nAnother."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{egde banker}", "'egde' is not one of"),
        ("{}", "'' is not one of"),
        ("{edge}", "Check the words"),
        ("{edge bankr}", "no bet 'bankr'"),
        ("{edge banker decks=9}", "from 1 to 8"),
        ("{window 7}", "Check the words"),
        ("{edge banker", "never closed"),
    ],
)
def test_a_bad_figure_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        fill(text)


def test_the_cells_that_a_wrong_rule_misses():
    missed = {cell.fact for cell in cells_missed("stands-4-5-after-stand")}
    assert missed == {"banker-4-stood", "banker-5-stood"}
