"""Which hand, if either, is a natural?"""

from collections.abc import Collection

from trainer.engine.cards import total
from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import is_natural
from trainer.i18n import Message, tr
from trainer.learning.questions.card_scenes import CountingScene
from trainer.learning.questions.drill import Drill, Fact, Group, QuestionSource, Skill, coup_of
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.sampling import blueprints_by_weight, fresh_coups, round_asking
from trainer.text.card_questions import explain_naturals

WHICH_HANDS = Choice(
    (
        Option("player", Message("Player"), "P"),
        Option("banker", Message("Banker"), "B"),
        Option("both", Message("Both"), "O"),
        Option("neither", Message("Neither"), "N"),
    )
)
NATURALS = Skill("naturals", Message("Naturals"))
_THREE_CARDS = "three-card-8-or-9"


def which_hands(sides: Collection[Side]) -> str:
    """The option of `WHICH_HANDS` that names these hands."""
    return "both" if len(sides) == len(Side) else next((side.value for side in sides), "neither")


def _round(coup: Coup, shown: int = len(DEALING_ORDER)) -> Round:
    seen = coup.first(shown)
    naturals = [side for side in Side if is_natural(total(seen.hand(side)[:2]))]
    question = Question(
        fact=_fact_of(seen, naturals),
        scene=CountingScene(coup, shown, plays_to=shown),
        prompt=tr("Who has a natural?"),
        form=WHICH_HANDS,
        expected=which_hands(naturals),
        reason=explain_naturals(seen),
        data=str(shown),
    )
    return (question,)


def _fact_of(seen: Coup, naturals: list[Side]) -> str:
    if len(naturals) == len(Side):
        return "two-naturals"
    if naturals:
        by_sum = all(card.value for card in seen.hand(naturals[0]))
        return "natural-by-sum" if by_sum else "natural-with-zero"
    if any(is_natural(seen.total(side)) for side in Side):
        return _THREE_CARDS
    return "spoilt-8-or-9" if any(is_natural(card.value) for card in seen.cards) else "low-hands"


def _build(fact: str, source: QuestionSource) -> Round:
    played_out = fact == _THREE_CARDS
    rounds = (
        _round(coup, len(coup.steps) - 1) if played_out else _round(coup)
        for coup in fresh_coups(source)
    )
    return round_asking(fact, rounds)


# Weighted so that each of the four answers is about as common as the others.
_KINDS_OF_NATURAL = {
    "natural-with-zero": (Message("An 8 or 9 beside a ten or court card"), 3),
    "natural-by-sum": (Message("Two cards that make 8 or 9"), 4),
    "two-naturals": (Message("A natural in both hands"), 3),
}
_NEAR_MISSES = {
    "spoilt-8-or-9": (Message("An 8 or 9 in a hand with a lower total"), 2),
    "low-hands": (Message("No natural in either hand"), 1),
    _THREE_CARDS: (Message("Three cards that make 8 or 9"), 1),
}
_FACTS = tuple(
    Fact(fact, name, skill, weight, neighbours=tuple(opposites), guess=0.25)
    for skill, facts, opposites in (
        (NATURALS, _KINDS_OF_NATURAL, _NEAR_MISSES),
        (Skill("near-misses", Message("No natural")), _NEAR_MISSES, _KINDS_OF_NATURAL),
    )
    for fact, (name, weight) in facts.items()
)

DRILL = Drill(
    id="spot-the-natural",
    name=Message("Spot the natural"),
    group=Group.CARDS,
    summary=Message("Spot a natural, which is a total of 8 or 9 from the first two cards."),
    facts=_FACTS,
    build=_build,
    rebuild=lambda case: _round(coup_of(case), int(case.data))[0],
    stream=lambda source: map(_round, source.coups()),
    blueprints=blueprints_by_weight(_FACTS, short=20, full=40),
)
