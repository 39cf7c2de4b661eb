"""Ways to ask for a whole rule from memory, for when being shown it again has not helped."""

from itertools import pairwise
from typing import NamedTuple

from trainer.engine.tableau import (
    BANKER_DRAWS_AGAINST,
    DRAWING_TOTALS,
    NATURAL_TOTALS,
    BankerCell,
    Cell,
    PlayerCell,
)
from trainer.i18n import tr
from trainer.learning.drills.draw_or_stand import KEY_OF_ACTION, STAND_OR_DRAW
from trainer.learning.drills.nine_rules import BANKER_LOW, ROWS, row_of_rule
from trainer.learning.questions.forms import DIGIT, Form, Series


class Recall(NamedTuple):
    prompt: str
    form: Form
    expected: str


def fill_the_row(cell: Cell) -> Recall:
    row = row_of_rule(cell)
    if isinstance(cell, PlayerCell):
        prompt = tr("Fill in the Player's rule, for each total from 0 to 7.")
    elif cell.third is None:
        prompt = tr("The Player stood. Fill in the Banker's rule, for each total from 0 to 7.")
    else:
        prompt = tr("Fill in Banker {total}, for each third card from 0 to 9.", total=cell.total)
    keys = "".join(KEY_OF_ACTION[each.action] for each in row)
    return Recall(prompt, Series(STAND_OR_DRAW.options, len(row)), keys)


def name_the_edge(cell: Cell | None) -> Recall:
    """The edge nearest to the cell. None is a natural."""
    prompt, number = _edge(cell)
    return Recall(prompt, DIGIT, str(number))


def _edge(cell: Cell | None) -> tuple[str, int]:
    if cell is None:
        return tr("What is the lowest total that stops both hands at once?"), NATURAL_TOTALS[0]
    if isinstance(cell, PlayerCell):
        return tr("What is the highest total on which the Player draws?"), DRAWING_TOTALS[-1]
    if cell.third is None:
        prompt = tr("After the Player stands, what is the highest total on which the Banker draws?")
        return prompt, DRAWING_TOTALS[-1]
    return _edge_of_row(cell, cell.third)


def _edge_of_row(cell: BankerCell, third: int) -> tuple[str, int]:
    total, against = cell.total, BANKER_DRAWS_AGAINST[cell.total]
    if ROWS[total] is BANKER_LOW:
        highest = max(each for each in ROWS if ROWS[each] is BANKER_LOW)
        return tr("What is the highest total on which the Banker draws against any card?"), highest
    if not against:
        return tr("What is the lowest total on which the Banker never draws?"), total
    if gaps := [low + 1 for low, high in pairwise(against) if high > low + 1]:
        return tr("Against which third card does Banker {total} stand?", total=total), gaps[0]
    if abs(third - against[0]) < abs(third - against[-1]):
        prompt = tr("What is the lowest third card that Banker {total} draws against?", total=total)
        return prompt, against[0]
    prompt = tr("What is the highest third card that Banker {total} draws against?", total=total)
    return prompt, against[-1]
