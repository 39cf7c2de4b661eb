"""The mistaken versions of the tableau that learners follow."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from trainer.engine.coup import Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import (
    BANKER_CELLS,
    BANKER_DRAWS_AGAINST,
    CARD_VALUES,
    CELL_OF_FACT,
    CELLS,
    NATURAL_FACT,
    Action,
    BankerCell,
    Cell,
    PlayerCell,
)
from trainer.i18n import Message, tr
from trainer.learning.answers import logged_coup
from trainer.learning.questions.drill import Case
from trainer.text.tableau import banker_rule, banker_rule_after_stand, natural_rule

READS_NEW_TOTAL = "reads-new-total"
PLAYER_RULE_FOR_BANKER = "player-rule-for-banker"
COURT_AS_TEN = "counts-court-as-10"

_EDGE_FAULTS = ("opens-early", "opens-late", "closes-early", "closes-late")
_OPPOSITE: dict[str, str] = {Action.DRAW: Action.STAND.value, Action.STAND: Action.DRAW.value}
_KINDS_OF_HAND = 3


class WrongRule(NamedTuple):
    """A mistaken rule that learners follow."""

    id: str
    finding: Message
    """A sentence that tells the learner what they are doing."""
    true_rule: Callable[[], str]
    gives: Callable[[Case], str]
    """The answer of someone who follows it."""
    facts: tuple[str, ...]
    """The facts that it can get wrong."""
    variety: int = 0
    """How many kinds of question it must be seen on before it is named."""
    depends_on_cards: bool = False
    """Whether it gets one fact right with some cards and wrong with others."""
    allows_either: Callable[[Case], bool] = lambda _: False
    """The cases on which those who follow it differ."""

    @property
    def remedy(self) -> str:
        return self.true_rule()

    def is_exposed_by(self, case: Case) -> bool:
        return self.gives(case) != case.expected


def _in_cells(
    rule_id: str, finding: Message, true_rule: Callable[[], str], cells: Iterable[Cell]
) -> WrongRule:
    """A rule that answers these cells the wrong way, and all else rightly."""
    facts = tuple(cell.fact for cell in cells)

    def gives(case: Case) -> str:
        return _OPPOSITE[case.expected] if case.fact in facts else case.expected

    return WrongRule(rule_id, finding, true_rule, gives, facts)


def _by_cards(decide: Callable[[Cell, Coup], Action]) -> Callable[[Case], str]:
    """The answers of a rule that needs the cards as well as the cell."""

    def gives(case: Case) -> str:
        cell, coup = CELL_OF_FACT.get(case.fact), logged_coup(case.cards)
        return decide(cell, coup).value if cell and coup else case.expected

    return gives


def _ignores_naturals(case: Case) -> str:
    if case.fact != NATURAL_FACT or not (coup := logged_coup(case.cards)):
        return case.expected
    return PlayerCell(min(map(coup.total, Side))).action.value


def _reads_new_total(cell: Cell, coup: Coup) -> Action:
    if isinstance(cell, BankerCell) and cell.third is not None:
        return BankerCell(cell.total, coup.total(Side.PLAYER)).action
    return cell.action


def _points_ahead(cell: Cell, coup: Coup) -> int:
    """How far the hand that decides is ahead of the other, at that moment."""
    if isinstance(cell, BankerCell):
        return cell.total - coup.total(Side.PLAYER)
    return cell.total - coup.decisions[-1].cell.total if coup.decisions else 0


def _draws_when_behind(cell: Cell, coup: Coup) -> Action:
    return Action.DRAW if _points_ahead(cell, coup) < 0 else cell.action


def _may_stand_when_ahead(case: Case) -> bool:
    """Some who draw when behind also stand when ahead, and some apply it only to the Banker."""
    cell, coup = CELL_OF_FACT.get(case.fact), logged_coup(case.cards)
    if not (cell and coup):
        return False
    if cell.action is Action.DRAW:
        return _points_ahead(cell, coup) >= 0
    return cell.side is Side.PLAYER and _points_ahead(cell, coup) < 0


def _counts_court_as_ten(cell: Cell, coup: Coup) -> Action:
    """A king and a 3 look like 13, which is too high to draw on."""
    has_court = any(not card.value for card in coup.hand(cell.side)[:2])
    return Action.STAND if has_court else cell.action


def _typical() -> Iterator[WrongRule]:
    yield WrongRule(
        "ignores-naturals",
        Message("You are drawing when the other hand has a natural."),
        natural_rule,
        _ignores_naturals,
        (NATURAL_FACT,),
        variety=len(Side),
    )
    yield _in_cells(
        PLAYER_RULE_FOR_BANKER,
        Message("You are giving the Banker the Player's rule."),
        lambda: tr("Once the Player has drawn, the Banker also looks at that third card."),
        (cell for cell in BANKER_CELLS if cell.action is not PlayerCell(cell.total).action),
    )
    yield WrongRule(
        READS_NEW_TOTAL,
        Message("You are going by the Player's new total."),
        lambda: tr("The Banker looks at the third card itself. The new total plays no part."),
        _by_cards(_reads_new_total),
        tuple(
            cell.fact
            for cell in BANKER_CELLS
            if cell.third is not None
            and 0 < len(BANKER_DRAWS_AGAINST[cell.total]) < len(CARD_VALUES)
        ),
        variety=_KINDS_OF_HAND,
        depends_on_cards=True,
    )
    yield _in_cells(
        "stands-4-5-after-stand",
        Message("You are standing when the Player stood and the Banker has 4 or 5."),
        banker_rule_after_stand,
        (BankerCell(4, None), BankerCell(5, None)),
    )
    yield _in_cells(
        "draws-6-after-stand",
        Message("You are drawing when the Player stood and the Banker has 6."),
        banker_rule_after_stand,
        (BankerCell(6, None),),
    )
    yield _in_cells(
        "misses-6-vs-6-7",
        Message("You are standing when the Banker has 6 and the Player drew a 6 or a 7."),
        partial(banker_rule, 6),
        (BankerCell(6, 6), BankerCell(6, 7)),
    )
    yield _in_cells(
        "misses-3-vs-8",
        Message("You are drawing when the Banker has 3 and the Player drew an 8."),
        partial(banker_rule, 3),
        (BankerCell(3, 8),),
    )
    yield WrongRule(
        "draws-when-behind",
        Message("You are drawing whenever a hand is behind."),
        lambda: tr("The rules never ask who is ahead, so a hand may have to stand and lose."),
        _by_cards(_draws_when_behind),
        tuple(cell.fact for cell in BANKER_CELLS if cell.action is Action.STAND),
        variety=_KINDS_OF_HAND,
        depends_on_cards=True,
        allows_either=_may_stand_when_ahead,
    )
    yield WrongRule(
        COURT_AS_TEN,
        Message("You are counting a court card as 10."),
        lambda: tr("A jack, queen or king is called a court card. Like a ten, it is worth 0."),
        _by_cards(_counts_court_as_ten),
        tuple(cell.fact for cell in CELLS if cell.action is Action.DRAW),
        variety=_KINDS_OF_HAND,
        depends_on_cards=True,
    )


def _off_by_one(cell: BankerCell) -> Message:
    if cell.action is Action.DRAW:
        return Message(
            "You are standing when the Banker has {total} and the Player's card is worth {third}.",
            total=cell.total,
            third=cell.third,
        )
    return Message(
        "You are drawing when the Banker has {total} and the Player's card is worth {third}.",
        total=cell.total,
        third=cell.third,
    )


def _windows_off_by_one() -> Iterator[WrongRule]:
    for total, against in BANKER_DRAWS_AGAINST.items():
        # Row 3's window ends at 7 too: its 9 lies beyond a gap.
        window = [third for place, third in enumerate(against) if third == against[0] + place]
        if len(window) in (0, len(CARD_VALUES)):
            continue
        edges = (window[0] - 1, window[0], window[-1], window[-1] + 1)
        for third, fault in zip(edges, _EDGE_FAULTS, strict=True):
            if third in CARD_VALUES:
                cell, true_rule = BankerCell(total, third), partial(banker_rule, total)
                yield _in_cells(f"window-{total}-{fault}", _off_by_one(cell), true_rule, [cell])


def _distinct() -> dict[str, WrongRule]:
    """Of rules that miss the same cells, the first stands for all."""
    by_facts: dict[tuple[str, ...], WrongRule] = {}
    for rule in (*_typical(), *_windows_off_by_one()):
        by_facts.setdefault(rule.facts, rule)
    return {rule.id: rule for rule in by_facts.values()}


WRONG_RULES = _distinct()
"""By id, the typical ones first."""
