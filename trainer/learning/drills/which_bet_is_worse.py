"""A visitor's round: of two bets on the layout, which loses more?"""

from trainer.engine.bets import SIDE_BETS
from trainer.engine.odds.edges import house_odds
from trainer.i18n import Message
from trainer.learning.drills.know_the_odds import compare_bets, read_data
from trainer.learning.questions.drill import (
    WITHOUT_SHOE,
    Case,
    Drill,
    Fact,
    Group,
    QuestionSource,
    Skill,
)
from trainer.learning.questions.question import Question, Round

_HANDS, _PAIRS = ("banker", "player"), ("player-pair", "banker-pair")
_OTHERS = tuple(bet.id for bet in SIDE_BETS if bet.id not in (*_PAIRS, "big"))
_MATCHES = {
    "worse-tie": (Message("Tie against a hand"), ("tie",), _HANDS),
    "worse-pair": (Message("A pair against a hand"), _PAIRS, _HANDS),
    "worse-hand": (Message("Banker against Player"), ("banker",), ("player",)),
    "worse-side-bet": (Message("Another side bet against a hand"), _OTHERS, _HANDS),
    "worse-often-wins": (Message("A bet that often wins against a hand"), ("big",), _HANDS),
}
"""By fact: its name, and the bets from which each of the two is drawn."""


def _build(fact: str, source: QuestionSource) -> Round:
    groups = _MATCHES[fact][1:]
    bet_ids = [source.rng.choice(group) for group in source.rng.sample(groups, 2)]
    return (compare_bets(fact, house_odds(source.rules), bet_ids, worse=True),)


def _rebuild(case: Case) -> Question:
    return compare_bets(case.fact, *read_data(case), worse=True)


_SKILL = Skill("worse-bet", Message("Spotting the worse bet"))

DRILL = Drill(
    id="which-bet-is-worse",
    name=Message("Which bet is worse?"),
    group=Group.MONEY,
    summary=Message("See two bets, and pick the one that loses more in the long run."),
    facts=tuple(Fact(fact, name, _SKILL, pace=2) for fact, (name, _, _) in _MATCHES.items()),
    build=_build,
    rebuild=_rebuild,
    always_explains=True,
    modes=WITHOUT_SHOE,
)
