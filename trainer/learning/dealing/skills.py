"""How dealing by hand bears on the drills: the answers that it gives, and what to practise."""

from collections.abc import Iterator

from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.dealing.actions import CallResult, CallTotal, Draw, Mark, Pay
from trainer.engine.dealing.checking import Fault
from trainer.engine.dealing.judging import Finding, JudgedCoup, Move
from trainer.engine.money import decimal_string
from trainer.engine.seats import SeatedTable
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side
from trainer.engine.tableau import Action
from trainer.learning.drills import (
    DEFAULT_DRILL,
    draw_or_stand,
    hand_total,
    load_drill,
    pay_the_bet,
)
from trainer.learning.drills.money.settling import TableCoup
from trainer.learning.drills.money.settling_facts import COLLECT
from trainer.learning.questions.question import Question
from trainer.learning.run_request import SHORT_RUN, RunRequest, practice_of

Given = tuple[str, Question, str]
"""A drill's id, one of its questions, and the answer that an action gave to it."""

_DRILLS = {
    DEFAULT_DRILL: (Fault.EXTRA_CARD, Fault.MISSED_CARD),
    hand_total.DRILL.id: (Fault.WRONG_TOTAL,),
    "name-the-winner": (Fault.WRONG_RESULT,),
    "call-the-coup": (Fault.MISSED_TOTAL, Fault.MISSED_RESULT),
    "read-the-stack": (Fault.WRONGLY_ACCEPTED, Fault.WRONGLY_REFUSED),
    pay_the_bet.DRILL.id: (Fault.WRONG_AMOUNT, Fault.WRONG_MARK),
    "take-and-pay": (
        *(Fault.WRONGLY_TAKEN, Fault.WRONGLY_PAID, Fault.PAID_TWICE, Fault.PAID_BEFORE_TAKING),
        *(Fault.BET_LEFT, Fault.MISSED_MARK, Fault.WRONG_COLLECTION, Fault.MISSED_COLLECTION),
    ),
}
"""The faults that each drill mends. Those of mere procedure are mended by dealing."""


def latest_answers(coup: JudgedCoup) -> list[Given]:
    """The draws, total or payout that its latest action answers.

    There are none after a fault in an audition, or if the supervisor had given that action away.
    """
    *earlier, move = coup.moves
    if coup.supervised:
        helped = (each for each in earlier if each.is_wrong)
        is_void = any(each.before.due == move.action for each in helped)
    else:
        is_void = any(each.faults for each in earlier)
    return [] if is_void else list(_answers_in(move))


def drill_for(fault: Finding) -> RunRequest | None:
    """A short run on just what went wrong, if a drill asks that."""
    mistake, setup = fault.mistake, fault.move.before.setup
    drill_id = next((each for each, kinds in _DRILLS.items() if mistake.kind in kinds), None)
    if drill_id is None or (mistake.bet and mistake.bet == setup.late):
        return None
    facts = [
        question.fact
        for drill, question, given in _answers_in(fault.move)
        if drill == drill_id and given != question.expected
    ]
    facts += [COLLECT] * (mistake.kind in (Fault.WRONG_COLLECTION, Fault.MISSED_COLLECTION))
    request = practice_of(load_drill(drill_id), facts[:1]) if facts else RunRequest(drill_id)
    return request._replace(length=SHORT_RUN)


def _answers_in(move: Move) -> Iterator[Given]:
    table, coup = move.before, move.before.setup.coup
    if not table.is_opened or table.is_misdealt:
        return
    match move.action:
        case Draw(side):
            yield from _decisions(coup, len(table.dealt), side)
        case CallResult():
            yield from _decisions(coup, len(table.dealt), None)
        case CallTotal(side, total):
            has_third = len(table.hand(side)) > 2
            shown = hand_total.third_cards(coup)[side] if has_third else len(DEALING_ORDER)
            yield hand_total.DRILL.id, hand_total.total_question(coup, shown, side), str(total)
        case Pay() | Mark() if table.dealt == table.setup.right_deal:
            yield from _payouts(move)


def _decisions(coup: Coup, cards_out: int, drawn_to: Side | None) -> Iterator[Given]:
    """A card for the Banker also says that the Player stands, and the result that both do."""

    def said(is_drawn: bool) -> str:
        return (Action.DRAW if is_drawn else Action.STAND).value

    questions = draw_or_stand.questions_about(coup)
    if coup.natural:
        yield DEFAULT_DRILL, questions[0], said(drawn_to is not None)
        return
    if cards_out == len(DEALING_ORDER):
        yield DEFAULT_DRILL, questions[0], said(drawn_to is Side.PLAYER)
    if cards_out == len(coup.hand(Side.PLAYER)) + 2 and drawn_to is not Side.PLAYER:
        yield DEFAULT_DRILL, questions[1], said(drawn_to is Side.BANKER)


def _payouts(move: Move) -> Iterator[Given]:
    action, table, setup = move.action, move.before, move.before.setup
    assert isinstance(action, Pay | Mark)
    bet = table.find(action.seat, action.bet if isinstance(action, Pay) else Side.BANKER)
    if bet and not setup.is_void(bet) and table.settlements(bet)[-1].fate is Fate.WINS:
        alone = TableCoup(setup.coup, SeatedTable(setup.house, (bet,)))
        paying, *marking = pay_the_bet.questions_about(alone)
        for question in [paying] if isinstance(action, Pay) else marking:
            yield pay_the_bet.DRILL.id, question, decimal_string(action.amount)
