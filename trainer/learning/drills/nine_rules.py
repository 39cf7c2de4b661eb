"""The nine rules that the 96 cells of the charts come down to, in the order they are taught."""

from trainer.engine.tableau import BANKER_DRAWS_AGAINST, CARD_VALUES, CELLS, Cell, PlayerCell
from trainer.i18n import Message
from trainer.learning.questions.drill import Skill


def _rule(rule_id: str, name: Message) -> Skill:
    # A guesser has about a hundred tries in a sitting, and may get no rule from any of them.
    return Skill(rule_id, name, luck=1 / 4096)


def _row(total: int) -> Skill:
    return _rule(f"banker-{total}", Message("Banker {total}", total=total))


PLAYER = _rule("player", Message("Player's rule"))
NATURAL = _rule("natural", Message("Naturals"))
STOOD = _rule("stood", Message("After a stand"))
BANKER_LOW = _rule("banker-0-2", Message("Banker 0 to 2"))
ROWS = {
    total: BANKER_LOW if len(against) == len(CARD_VALUES) else _row(total)
    for total, against in BANKER_DRAWS_AGAINST.items()
}
"""By the Banker's total, the rule for when the Player drew."""

RULES = (PLAYER, NATURAL, STOOD, ROWS[7], BANKER_LOW, ROWS[3], ROWS[6], ROWS[5], ROWS[4])


def rule_of(cell: Cell) -> Skill:
    if isinstance(cell, PlayerCell):
        return PLAYER
    return STOOD if cell.third is None else ROWS[cell.total]


def row_of_rule(cell: Cell) -> list[Cell]:
    """The cells of this cell's rule, as one row. Of Banker 0 to 2, it is the cell's own row."""
    rule = rule_of(cell)
    cells = [each for each in CELLS if rule_of(each) is rule]
    return [each for each in cells if rule is not BANKER_LOW or each.total == cell.total]
