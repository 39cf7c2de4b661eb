from itertools import islice
from random import Random

import pytest

from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.odds.chances import cell_odds
from trainer.engine.odds.coverage import share_covered
from trainer.engine.shoe import endless_deals
from trainer.engine.tableau import BANKER_CELLS, CELL_OF_FACT, NATURAL_FACT

ALL = {NATURAL_FACT, *CELL_OF_FACT}


def test_everything_covers_every_coup_and_one_chart_alone_covers_none():
    assert share_covered(ALL) == 1
    assert share_covered(cell.fact for cell in BANKER_CELLS) == 0
    assert float(share_covered([NATURAL_FACT])) == pytest.approx(0.343049, abs=1e-6)


@pytest.mark.parametrize("decks", [1, 8])
def test_a_missing_cell_costs_exactly_the_coups_that_reach_it(decks):
    for cell in BANKER_CELLS:
        assert 1 - share_covered(ALL - {cell.fact}, decks) == cell_odds(cell, decks).frequency


def test_it_agrees_with_dealt_coups():
    have = ALL - {"player-2", "player-7", "banker-4-vs-0", "banker-6-stood"}
    coups = [deal.coup for deal in islice(endless_deals(Random(0), STANDARD_HOUSE), 4000)]
    dealt = sum(all(each.cell.fact in have for each in coup.decisions) for coup in coups)
    assert dealt / len(coups) == pytest.approx(float(share_covered(have)), abs=0.02)
