"""What does this hand count? A fact for each kind of sum."""

from collections.abc import Iterator, Sequence
from typing import cast

from trainer.engine.cards import Card, total
from trainer.engine.coup import DEALING_ORDER, CardDealt, Coup
from trainer.engine.sides import Side
from trainer.i18n import Message, tr
from trainer.learning.questions.card_scenes import CountingScene
from trainer.learning.questions.drill import (
    Case,
    Drill,
    Fact,
    Group,
    QuestionSource,
    Skill,
    coup_of,
)
from trainer.learning.questions.forms import DIGIT
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.sampling import fresh_coups, round_asking
from trainer.text.card_questions import explain_hand


def total_question(coup: Coup, shown: int, side: Side) -> Question:
    """Ask for a hand's total after this many steps."""
    hand = coup.first(shown).hand(side)
    return Question(
        fact=_fact_of(hand),
        scene=CountingScene(coup, shown, side, shown),
        prompt=tr("What is the {side}'s total?", side=side.label),
        form=DIGIT,
        expected=str(total(hand)),
        reason=explain_hand(side, hand),
        data=f"{side} {shown}",
    )


def third_cards(coup: Coup) -> dict[Side, int]:
    """For each hand that drew, how many steps are out once it has its card."""
    return {
        step.side: count
        for count, step in enumerate(coup.steps, 1)
        if isinstance(step, CardDealt) and count > len(DEALING_ORDER)
    }


def _fact_of(hand: Sequence[Card]) -> str:
    values = [card.value for card in hand]
    tens = sum(values) // 10
    kind = f"from-{10 * tens}" if tens else "with-zero" if 0 in values else "under-10"
    return f"{len(hand)}-cards-{kind}"


def _rounds(coups: Iterator[Coup], source: QuestionSource) -> Iterator[Round]:
    """One hand from each coup, since the answer shows both totals."""
    for coup in coups:
        moments = [*((side, len(DEALING_ORDER)) for side in Side), *third_cards(coup).items()]
        side, shown = source.rng.choice(moments)
        yield (total_question(coup, shown, side),)


def _build(fact: str, source: QuestionSource) -> Round:
    """The two totals differ, so that adding up the wrong hand is never right."""

    def has_two_totals(question: Question) -> bool:
        seen = cast(CountingScene, question.scene).before
        return seen.total(Side.PLAYER) != seen.total(Side.BANKER)

    rounds = _rounds(fresh_coups(source), source)
    return round_asking(fact, (each for each in rounds if has_two_totals(each[0])))


def _rebuild(case: Case) -> Question:
    side, shown = case.data.split()
    return total_question(coup_of(case), int(shown), Side(side))


_TWO, _THREE = Skill("2-cards", Message("Two cards")), Skill("3-cards", Message("Three cards"))


def _fact(fact: str, name: Message, weight: float, pace: float) -> Fact:
    skill = _TWO if fact.startswith(_TWO.id) else _THREE
    return Fact(fact, name, skill, weight, guess=0.1, pace=pace)


DRILL = Drill(
    id="hand-total",
    name=Message("Hand total"),
    group=Group.CARDS,
    summary=Message("Add up a hand of two or three cards at a glance."),
    facts=(
        _fact("2-cards-with-zero", Message("Two cards, with a ten or court card"), 1, 0.8),
        _fact("2-cards-under-10", Message("Two cards that add up to less than 10"), 1, 0.8),
        _fact("2-cards-from-10", Message("Two cards that add up to 10 or more"), 2, 1),
        _fact("3-cards-with-zero", Message("Three cards, with a ten or court card"), 1, 1),
        _fact("3-cards-under-10", Message("Three cards that add up to less than 10"), 1, 1.2),
        _fact("3-cards-from-10", Message("Three cards that add up to between 10 and 19"), 2, 1.4),
        _fact("3-cards-from-20", Message("Three cards that add up to 20 or more"), 1, 1.4),
    ),
    build=_build,
    rebuild=_rebuild,
    stream=lambda source: _rounds(source.coups(), source),
)
