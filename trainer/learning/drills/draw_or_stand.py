"""Does this hand draw or stand? A fact for each of the 96 cells, and one for naturals."""

from collections.abc import Sequence

from trainer.engine.coup import DEALING_ORDER, Coup, Decision
from trainer.engine.examples import coup_for, coup_from
from trainer.engine.sides import Side
from trainer.engine.tableau import (
    BANKER_COLUMNS,
    BANKER_ROWS,
    CELL_OF_FACT,
    CELLS,
    DRAWING_TOTALS,
    NATURAL_FACT,
    NATURAL_TOTALS,
    OPEN_TOTALS,
    PLAYER_CELLS,
    Action,
    BankerCell,
    Cell,
    PlayerCell,
    is_natural,
)
from trainer.i18n import Message, tr
from trainer.learning.answers import Answer, Mode, logged_coup
from trainer.learning.drills.nine_rules import NATURAL, RULES, rule_of
from trainer.learning.questions.drill import (
    Case,
    Drill,
    ExamSize,
    Fact,
    Group,
    QuestionSource,
    coup_of,
)
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import CoupScene, Question, Round
from trainer.text.coups import caption, explain_natural_stand
from trainer.text.tableau import cell_name

STAND_OR_DRAW = Choice(
    (
        Option(Action.STAND.value, Message("Stand"), "S"),
        Option(Action.DRAW.value, Message("Draw"), "D"),
    )
)
KEY_OF_ACTION = {option.id: option.key for option in STAND_OR_DRAW.options}
ACTION_OF_KEY = {option.key: Action(option.id) for option in STAND_OR_DRAW.options}

_LINES: list[Sequence[Cell]] = [
    PLAYER_CELLS,
    [row[0] for row in BANKER_ROWS],
    *(row[1:] for row in BANKER_ROWS),
]
"""The Player's totals, the Banker's after a stand, and each total's third cards."""
_BESIDE = {
    cell: [line[near] for near in (at - 1, at + 1) if 0 <= near < len(line)]
    for line in _LINES
    for at, cell in enumerate(line)
}
_EDGES = {cell for cell in CELLS if any(near.action is not cell.action for near in _BESIDE[cell])}
_TRIVIAL = {cell for row in BANKER_ROWS if _EDGES.isdisjoint(row) for cell in row}
"""The cells of the rows that have only one answer."""

_EXCEPTIONS = (BankerCell(3, 8), BankerCell(6, None))
"""Each of two typical wrong rules shows in one of these cells, and nowhere else."""
_EXCEPTION_WEIGHT = 7
_EDGE_WEIGHT = 3
_NEAR_EDGE_WEIGHT = 2

_COMMON = {*PLAYER_CELLS, *(BankerCell(t, third) for t in OPEN_TOTALS for third in (None, 0))}
"""The cells that each come up in over 1% of coups. With the edges, they are the core facts."""


def questions_about(coup: Coup) -> Round:
    """The Player's decision and then the Banker's, or the one question that a natural leaves."""
    if coup.natural:
        return (_natural_question(coup),)
    player, banker = (at for at, step in enumerate(coup.steps) if isinstance(step, Decision))
    return _decision_question(coup, player, plays_to=banker), _decision_question(coup, banker)


def _natural_question(coup: Coup) -> Question:
    side = Side.PLAYER if is_natural(coup.total(Side.BANKER)) else Side.BANKER
    return Question(
        fact=NATURAL_FACT,
        scene=CoupScene(coup, len(DEALING_ORDER), side),
        prompt=_prompt(side),
        form=STAND_OR_DRAW,
        expected=Action.STAND.value,
        reason=explain_natural_stand(coup, side),
        data=side.value,
    )


def _decision_question(coup: Coup, at: int, plays_to: int | None = None) -> Question:
    decided = coup.first(at + 1)
    cell = decided.decisions[-1].cell
    # The natural check stays unseen, since it would answer half of the Player's question.
    shown = len(DEALING_ORDER) if cell.side is Side.PLAYER else at
    return Question(
        fact=cell.fact,
        scene=CoupScene(coup, shown, cell.side, plays_to),
        prompt=_prompt(cell.side),
        form=STAND_OR_DRAW,
        expected=cell.action.value,
        reason=caption(decided),
        cell=cell,
    )


def _prompt(side: Side) -> str:
    return tr("Does the {side} draw or stand?", side=side.label)


def _build(fact: str, source: QuestionSource) -> Round:
    rng = source.rng
    if fact == NATURAL_FACT:
        # A trap: the hand without the natural would otherwise draw.
        player, banker = rng.sample([rng.choice(NATURAL_TOTALS), rng.choice(DRAWING_TOTALS)], 2)
        return questions_about(coup_from(player, banker, rng))
    cell = CELL_OF_FACT[fact]
    coup = coup_for(cell, rng)
    return (_decision_question(coup, coup.steps.index(Decision(cell))),)


def _rebuild(case: Case) -> Question:
    return {question.fact: question for question in questions_about(coup_of(case))}[case.fact]


def _weight(cell: Cell) -> float:
    """How much practice it deserves. The cells of a trivial row share one cell's turn."""
    if cell in _TRIVIAL:
        return 1 / len(BANKER_COLUMNS)
    if cell in _EXCEPTIONS:
        return _EXCEPTION_WEIGHT
    if cell in _EDGES:
        return _EDGE_WEIGHT
    return 1 if _EDGES.isdisjoint(_BESIDE[cell]) else _NEAR_EDGE_WEIGHT


def _in_short_test(cell: Cell) -> bool:
    """Every edge and both ends of each row that has one, with a sample of the easy cells."""
    if isinstance(cell, PlayerCell):
        return cell.total >= 3
    if cell in _TRIVIAL:
        return cell.third == 8 or (cell.third is None and cell.action is Action.STAND)
    return cell in _EDGES or cell.third in (None, 0, 9)


def _neighbours(cell: Cell) -> tuple[str, ...]:
    """The cells beside it, and the two nearest with the other answer."""
    line: Sequence[Cell] = PLAYER_CELLS
    place, action = cell.total, cell.action
    if isinstance(cell, BankerCell):
        column = BANKER_COLUMNS.index(cell.third)
        line, place = BANKER_ROWS[cell.total], column
        if cell in _TRIVIAL:
            # Its row has no other answer, so look down the column, at the rows that do.
            line, place = [row[column] for row in BANKER_ROWS], cell.total
    unlike = [at for at, other in enumerate(line) if other.action is not action]
    nearest = [line[at] for at in sorted(unlike, key=lambda at: abs(at - place))[:2]]
    return tuple(dict.fromkeys(other.fact for other in (*_BESIDE[cell], *nearest)))


def _fact(cell: Cell) -> Fact:
    return Fact(
        cell.fact,
        cell_name(cell),
        rule_of(cell),
        weight=_weight(cell),
        proofs=2 if cell in _EDGES else int(cell in _COMMON),
        answer=cell.action.value,
        neighbours=_neighbours(cell),
    )


def _is_trap(answer: Answer) -> bool:
    """A real shoe also deals naturals beside a hand that would have stood anyway."""
    coup = logged_coup(answer.cards)
    return coup is None or min(map(coup.total, Side)) in DRAWING_TOTALS


_NATURAL = Fact(
    NATURAL_FACT,
    Message("A natural"),
    NATURAL,
    weight=8,
    proofs=1,
    answer=Action.STAND.value,
    # The draws that are also asked with four cards out.
    neighbours=tuple(
        cell.fact
        for total in DRAWING_TOTALS
        for cell in (PlayerCell(total), BankerCell(total, None))
    ),
    longest_gap=20,
    is_tested_by=_is_trap,
)

DRILL = Drill(
    id="draw-or-stand",
    name=Message("Draw or stand"),
    group=Group.CARDS,
    summary=Message("Say whether the Player, or the Banker, takes a third card."),
    facts=tuple(sorted((_NATURAL, *map(_fact, CELLS)), key=lambda fact: RULES.index(fact.skill))),
    build=_build,
    rebuild=_rebuild,
    stream=lambda source: map(questions_about, source.coups()),
    blueprints={
        ExamSize.SHORT: [
            *(cell.fact for cell in CELLS if _in_short_test(cell)),
            *[NATURAL_FACT] * 4,
        ],
        ExamSize.FULL: [*CELL_OF_FACT, *[NATURAL_FACT] * 14],
    },
    has_totals=True,
    facts_are_cells=True,
    modes=tuple(Mode),
)
