"""Which of two bets costs less, and about how much a bet costs, at the learner's own table."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from trainer.engine.bets import COMMISSION, BetKind, bets
from trainer.engine.house import HouseRules, Variant
from trainer.engine.odds.edges import BetOdds, Odds, house_odds
from trainer.engine.sides import Side
from trainer.i18n import Message, tr
from trainer.learning.questions.drill import (
    WITHOUT_SHOE,
    Case,
    Drill,
    Fact,
    Group,
    QuestionSource,
    Skill,
)
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.money_scenes import OddsScene
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.sampling import blueprints_by_weight
from trainer.text.odds import QUOTED_STAKE, explain_cheaper, explain_cost, quoted_cost

_HANDS = {side.value for side in Side}
_COMPARISONS = ("cheaper-of-long-shots", "cheaper-hand-or-long-shot", "cheaper-hand")
"""By how many of the two bets are on a hand."""
_CLEARLY_MORE = 1.5
"""Nobody need tell apart two costs that are closer than this, but for Banker and Player."""
_OPTIONS = 4
_BELIEFS = (0.0, float(COMMISSION * QUOTED_STAKE), QUOTED_STAKE / 3, QUOTED_STAKE / 2)
"""That a bet is fair, that the commission is the edge, and that a third or a half is lost."""


def _build(fact: str, source: QuestionSource) -> Round:
    odds = house_odds(source.rules)
    if fact in _COMPARISONS:
        return (_comparison(fact, odds, source.rng),)
    costs = _costs_on_offer(odds.bets[fact.removeprefix("cost-")], odds.by_edge(), source.rng)
    return (_how_much(fact, odds, [f"{cost:.1f}" for cost in source.rng.sample(costs, _OPTIONS)]),)


def _comparison(fact: str, odds: Odds, rng: Random) -> Question:
    hands = _COMPARISONS.index(fact)
    matches = [
        (cheaper, dearer)
        for cheaper, dearer in combinations(odds.by_edge(), 2)
        if len(_HANDS & {cheaper.bet.id, dearer.bet.id}) == hands
        and (hands == len(_HANDS) or _far_apart(quoted_cost(cheaper), quoted_cost(dearer)))
    ]
    return compare_bets(fact, odds, [each.bet.id for each in rng.sample(rng.choice(matches), 2)])


def compare_bets(fact: str, odds: Odds, bet_ids: Sequence[str], *, worse: bool = False) -> Question:
    """Ask which of two bets costs less, or which is the `worse`."""
    shown = tuple(odds.bets[bet] for bet in bet_ids)
    cheaper, dearer = sorted(shown, key=quoted_cost)
    options = (Option(each.bet.id, each.bet.name, str(key)) for key, each in enumerate(shown, 1))
    return Question(
        fact=fact,
        scene=OddsScene(odds.house, shown),
        prompt=tr("Which bet is worse?") if worse else tr("Which bet costs less, on average?"),
        form=Choice(tuple(options)),
        expected=(dearer if worse else cheaper).bet.id,
        reason=explain_cheaper(cheaper, dearer, names_worse=worse),
        data=_data(odds.house, bet_ids),
    )


def _how_much(fact: str, odds: Odds, costs: Sequence[str]) -> Question:
    asked = odds.bets[fact.removeprefix("cost-")]
    options = (Option(cost, cost, key) for cost, key in zip(costs, "ABCD", strict=True))
    return Question(
        fact=fact,
        scene=OddsScene(odds.house, (asked,)),
        prompt=tr(
            "On average, about how much do you lose of every {stake} that you bet?",
            stake=QUOTED_STAKE,
        ),
        form=Choice(tuple(options)),
        expected=f"{quoted_cost(asked):.1f}",
        reason=explain_cost(asked),
        data=_data(odds.house, costs),
    )


def _data(house: HouseRules, options: Sequence[str]) -> str:
    return " ".join((house.variant, str(house.decks), str(house.tie_pays), *options))


def read_data(case: Case) -> tuple[Odds, list[str]]:
    """The odds that a logged question was asked under, and its options."""
    variant, decks, tie_pays, *options = case.data.split()
    house = HouseRules(variant=Variant(variant), decks=int(decks), tie_pays=int(tie_pays))
    return house_odds(house), options


def _rebuild(case: Case) -> Question:
    return (compare_bets if case.fact in _COMPARISONS else _how_much)(case.fact, *read_data(case))


def _costs_on_offer(asked: BetOdds, others: Sequence[BetOdds], rng: Random) -> list[float]:
    """The true cost, and then mistakes: another bet's cost, a belief, or how often it loses."""
    # Without some large mistakes, the largest option would be a safe guess.
    losing = float(asked.chances.get(None, 0) * QUOTED_STAKE)
    mistakes = [*map(quoted_cost, others), *_BELIEFS, losing]
    while True:
        costs = [quoted_cost(asked)]
        for mistake in rng.sample(mistakes, len(mistakes)):
            if all(_far_apart(mistake, cost) for cost in costs):
                costs.append(mistake)
            if len(costs) == _OPTIONS:
                return costs


def _far_apart(one: float, other: float) -> bool:
    return max(one, other) > _CLEARLY_MORE * min(one, other)


_COMPARING = Skill("comparing", Message("Comparing bets"))
_MAIN, _SIDE = Skill("main-bets", Message("Main bets")), Skill("side-bets", Message("Side bets"))
_FACTS = (
    Fact(_COMPARISONS[0], Message("Two bets other than Player and Banker"), _COMPARING, 5, pace=2),
    Fact(_COMPARISONS[1], Message("Player or Banker against another bet"), _COMPARING, 2, pace=2),
    Fact(_COMPARISONS[2], Message("Banker against Player"), _COMPARING, 2, pace=2),
    *(
        Fact(
            f"cost-{bet.id}",
            Message("The cost of {bet}", bet=bet.title),
            _MAIN if bet.kind is BetKind.MAIN else _SIDE,
            3 if bet.id in _HANDS else 1,
            guess=1 / _OPTIONS,
            pace=2,
        )
        for bet in bets().values()
    ),
)

DRILL = Drill(
    id="know-the-odds",
    name=Message("Know the odds"),
    group=Group.MONEY,
    summary=Message("Learn which bets cost the least, and about how much each one costs."),
    facts=_FACTS,
    build=_build,
    rebuild=_rebuild,
    blueprints=blueprints_by_weight(_FACTS, short=20, full=50),
    modes=WITHOUT_SHOE,
)
