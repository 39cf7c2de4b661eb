"""Who won this coup, and who has a pair?"""

from functools import partial

from trainer.engine.coup import Coup
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr
from trainer.learning.drills.spot_the_natural import WHICH_HANDS, which_hands
from trainer.learning.questions.card_scenes import CountingScene
from trainer.learning.questions.drill import Case, Drill, Fact, Group, Skill, coup_of
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import Question, Round
from trainer.learning.questions.sampling import (
    blueprints_by_weight,
    coups_rich_in_pairs,
    round_asking,
)
from trainer.text.card_questions import explain_pairs, explain_winner, looks_like_pair

WINNERS = Choice(
    (
        Option(Winner.PLAYER.value, Message("Player"), "P"),
        Option(Winner.TIE.value, Message("Tie"), "T"),
        Option(Winner.BANKER.value, Message("Banker"), "B"),
    )
)
RESULTS, PAIRS = Skill("results", Message("Results")), Skill("pairs", Message("Pairs"))


def result_questions(coup: Coup) -> Round:
    """The winner and then the pairs, with every card out."""
    scene = CountingScene(coup, len(coup.steps) - 1)
    winner = Question(
        fact=f"win-in-{len(coup.cards)}-cards" if coup.winner.side else "tie",
        scene=scene,
        prompt=tr("Who wins?"),
        form=WINNERS,
        expected=coup.winner.value,
        reason=explain_winner(coup),
    )
    tempting = any(looks_like_pair(coup.hand(side)) for side in Side)
    pairs = Question(
        fact="false-pair" if tempting else "pair" if coup.pairs else "no-pair",
        scene=scene,
        prompt=tr("Who has a pair?"),
        form=WHICH_HANDS,
        expected=which_hands(coup.pairs),
        reason=explain_pairs(coup),
    )
    return winner, pairs


def _rebuild(case: Case) -> Question:
    return {question.fact: question for question in result_questions(coup_of(case))}[case.fact]


_result = partial(Fact, skill=RESULTS, guess=1 / 3)
_pairing = partial(Fact, skill=PAIRS, guess=0.25)
_FACTS = (
    _result("win-in-4-cards", Message("A win with four cards out")),
    _result("win-in-5-cards", Message("A win with five cards out"), pace=1.3),
    _result("win-in-6-cards", Message("A win with six cards out"), pace=1.6),
    _result("tie", Message("Equal totals"), pace=1.6, weight=2, neighbours=("win-in-6-cards",)),
    _pairing("pair", Message("A pair")),
    _pairing("false-pair", Message("Cards that only look like a pair")),
    _pairing("no-pair", Message("No pair"), weight=0.5, neighbours=("pair",)),
)

DRILL = Drill(
    id="name-the-winner",
    name=Message("Name the winner"),
    group=Group.CARDS,
    summary=Message("Look at two finished hands, and say who wins and who has a pair."),
    facts=_FACTS,
    build=lambda fact, source: round_asking(
        fact, map(result_questions, coups_rich_in_pairs(source))
    ),
    rebuild=_rebuild,
    stream=lambda source: map(result_questions, source.coups()),
    blueprints=blueprints_by_weight(_FACTS, short=10, full=30),
)
