"""A finished coup, perhaps misdealt, miscalled or mispaid in a way that dealers go wrong."""

from collections.abc import Iterator, Sequence

from trainer.engine.cards import Card, format_cards, parse_cards, total
from trainer.engine.coup import DEALING_ORDER, CardDealt, Coup, play
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import DRAWING_TOTALS, NATURAL_FACT, Action, BankerCell, PlayerCell
from trainer.i18n import Message, tr
from trainer.learning.drills.call_the_coup import BANKERS_RULE, PLAYERS_RULE
from trainer.learning.drills.draw_or_stand import questions_about
from trainer.learning.drills.money import payout_errors
from trainer.learning.drills.name_the_winner import RESULTS
from trainer.learning.drills.spot_the_natural import NATURALS
from trainer.learning.questions.card_scenes import DealtScene
from trainer.learning.questions.drill import (
    WITHOUT_SHOE,
    Case,
    Drill,
    Fact,
    Group,
    QuestionSource,
    Skill,
    coup_of,
)
from trainer.learning.questions.forms import Choice, Option
from trainer.learning.questions.question import CoupScene, Question, Round
from trainer.learning.questions.sampling import blueprints_by_weight, six_cards
from trainer.learning.questions.wrong_rules import WRONG_RULES
from trainer.text.caption import Caption
from trainer.text.card_questions import explain_miscall, explain_misdeal, explain_sound_coup

_FORM = Choice(
    (
        Option("player", Message("The Player's cards"), "P"),
        Option("banker", Message("The Banker's cards"), "B"),
        Option("result", Message("The result called"), "R"),
        Option("none", Message("No error"), "N"),
    )
)
_SOUND, _MISCALLED, _NATURAL_IGNORED = "no-error", "wrong-result", "drew-after-natural"
_MISDEALS = ("player-drew", "player-stood", "banker-drew", "banker-stood", _NATURAL_IGNORED)
_ABOUT_MONEY = {fact.id for fact in payout_errors.FACTS}


def _build(fact: str, source: QuestionSource) -> Round:
    if fact in _ABOUT_MONEY:
        return (payout_errors.build(fact, source),)
    # A sound coup holds a trap too, or a tricky hand would mean an error.
    trap = fact if fact in _MISDEALS else source.rng.choice(_MISDEALS)
    while True:
        cards = six_cards(source)
        coup = play(cards)
        for side, decision in _traps(coup):
            if _misdeal_name(side, decision) != trap:
                continue
            if fact in _MISDEALS:
                return (_misdealt(cards, side, decision),)
            if fact == _SOUND:
                return (_sound(coup),)
            if miscalls := _miscalls(coup):
                return (_miscalled(coup, source.rng.choice(miscalls)),)


def _rebuild(case: Case) -> Question:
    """The data is the six cards of a misdeal, or the result that was wrongly called."""
    if case.fact in _ABOUT_MONEY:
        return payout_errors.rebuild(case)
    coup = coup_of(case)
    if case.fact == _SOUND:
        return _sound(coup)
    if case.fact == _MISCALLED:
        return _miscalled(coup, Winner(case.data))
    traps = {_misdeal_name(*trap): trap for trap in _traps(coup)}
    return _misdealt(parse_cards(case.data), *traps[case.fact])


def _traps(coup: Coup) -> Iterator[tuple[Side, Question]]:
    """The decisions that a typical wrong rule, or the Player's edge misplaced, would get wrong."""
    for decision in questions_about(coup):
        cell, scene = decision.cell, decision.scene
        if isinstance(cell, PlayerCell):
            is_trap = cell.total - DRAWING_TOTALS[-1] in (0, 1)
        else:
            is_trap = any(rule.is_exposed_by(decision) for rule in WRONG_RULES.values())
        if is_trap and isinstance(scene, CoupScene) and scene.side:
            yield scene.side, decision


def _misdeal_name(side: Side, decision: Question) -> str:
    if decision.fact == NATURAL_FACT:
        return _NATURAL_IGNORED
    return f"{side}-stood" if decision.expected == Action.DRAW else f"{side}-drew"


def _misdealt(cards: Sequence[Card], side: Side, decision: Question) -> Question:
    """One hand does the wrong thing. All else follows the rules, given the cards that lie there."""
    proper, action = play(cards), Action(decision.expected)
    draws = {each: len(proper.hand(each)) == 3 for each in Side} | {side: action is Action.STAND}
    if side is Side.PLAYER and not proper.natural:
        third = cards[len(DEALING_ORDER)].value if draws[side] else None
        cell = BankerCell(total(proper.hand(Side.BANKER)[:2]), third)
        draws[Side.BANKER] = cell.action is Action.DRAW
    order = (*DEALING_ORDER, *(each for each in Side if draws[each]))
    dealt = Coup(tuple(map(CardDealt, order, cards)))
    scene = DealtScene(dealt, Winner.of(*map(dealt.total, Side)), side, proper)
    reason = explain_misdeal(side, action, decision.reason)
    return _question(_misdeal_name(side, decision), scene, side.value, reason, format_cards(cards))


def _miscalls(coup: Coup) -> list[Winner]:
    """The wrong results of forgetting a third card, or of not dropping the tens."""
    hands = [coup.hand(side) for side in Side]
    by_two_cards = Winner.of(*(total(hand[:2]) for hand in hands))
    by_sum = Winner.of(*(sum(card.value for card in hand) for hand in hands))
    return [winner for winner in (by_two_cards, by_sum) if winner is not coup.winner]


def _miscalled(coup: Coup, called: Winner) -> Question:
    scene = DealtScene(coup, called, None, coup)
    return _question(_MISCALLED, scene, "result", explain_miscall(coup), called.value)


def _sound(coup: Coup) -> Question:
    reason = explain_sound_coup(coup, [decision.reason for decision in questions_about(coup)])
    return _question(_SOUND, DealtScene(coup, coup.winner, None, coup), "none", reason)


def _question(
    fact: str, scene: DealtScene, expected: str, reason: Caption, data: str = ""
) -> Question:
    prompt = tr("Another dealer did this. Where is the error, if there is one?")
    return Question(
        fact=fact,
        scene=scene,
        prompt=prompt,
        form=_FORM,
        expected=expected,
        reason=reason,
        data=data,
    )


def _fact(fact: str, name: Message, skill: Skill, weight: float) -> Fact:
    opposites = (*_MISDEALS, _MISCALLED) if fact == _SOUND else (_SOUND,)
    return Fact(fact, name, skill, weight, neighbours=opposites, guess=0.25, pace=3)


_FACTS = (
    _fact(
        _SOUND,
        Message("A coup dealt and called rightly"),
        Skill("sound-coups", Message("Sound coups")),
        5,
    ),
    _fact(_NATURAL_IGNORED, Message("A card after a natural"), NATURALS, 2),
    _fact("player-drew", Message("A card too many for the Player"), PLAYERS_RULE, 2),
    _fact("player-stood", Message("A card too few for the Player"), PLAYERS_RULE, 2),
    _fact("banker-drew", Message("A card too many for the Banker"), BANKERS_RULE, 2),
    _fact("banker-stood", Message("A card too few for the Banker"), BANKERS_RULE, 3),
    _fact(_MISCALLED, Message("The wrong result called"), RESULTS, 4),
    *payout_errors.FACTS,
)

DRILL = Drill(
    id="catch-the-error",
    name=Message("Catch the error"),
    group=Group.CARDS,
    summary=Message("Check a coup that may have been misdealt, miscalled or mispaid."),
    facts=_FACTS,
    build=_build,
    rebuild=_rebuild,
    blueprints=blueprints_by_weight(_FACTS, short=20, full=40),
    modes=WITHOUT_SHOE,
)
