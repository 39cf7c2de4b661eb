"""What there is to know about settling bets, and which houses and coups bring up each fact."""

from dataclasses import replace
from functools import partial

from trainer.engine.bets import SIDE_BETS, banker_six, dragon_seven, find_bet, offered_bets
from trainer.engine.coup import Coup
from trainer.engine.finish import Finish, Pairs
from trainer.engine.house import Collection, HouseRules, Variant
from trainer.engine.seats import MAIN_ROWS
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message
from trainer.learning.drills.money.made_up_bets import HANDS, dealt_bets
from trainer.learning.questions.drill import Fact, QuestionSource, Skill
from trainer.learning.questions.sampling import coups_rich_in_pairs, fresh_coups

ORDER, MARK, COLLECT = "settling-order", "mark-commission", "collect-commission"
ON_SIX, ON_SEVEN = "pay-banker-on-6", "fate-banker-on-three-card-7"


def payout_facts(house: HouseRules) -> list[Fact]:
    """A fact for each kind of payout that this house makes."""
    return [fact for fact in PAY_FACTS if fact.id != MARK and is_offered(fact.id, house)]


def with_house_for(fact: str, source: QuestionSource) -> QuestionSource:
    """The same source, or for a fact that its house never meets, one whose house does."""
    house = source.rules
    if is_offered(fact, house):
        return source
    if fact in _VARIANT_OF:
        house = replace(house, variant=_VARIANT_OF[fact], collection=Collection.MARKED)
    else:
        house = replace(house, side_bets=(*offered_bets(house), *_BETS_OF[fact]))
    return source._replace(rules=house)


def coup_and_bet(fact: str, source: QuestionSource) -> tuple[Coup, str]:
    """A coup, and a bet that brings up the fact on it."""
    house = source.rules
    bet = find_bet(source.rng.choice(_bets_for(fact, house)), house)
    for coup in (coups_rich_in_pairs if bet.reads is Pairs else fresh_coups)(source):
        line = bet.line_in(coup)
        if fact.startswith("fate-") or fact == ORDER:
            if fact in (ORDER, fate_fact(bet.id, coup, house)):
                break
        elif line and line.pays and fact in (MARK, COLLECT, pay_fact(bet.id, coup, house)):
            break
    return coup, bet.id


def fate_fact(bet: str, coup: Coup, house: HouseRules) -> str:
    """The fact of whether this bet wins, loses or pushes."""
    if bet in HANDS and coup.winner is Winner.TIE:
        return "fate-hand-on-tie"
    if bet == Side.BANKER and house.variant is Variant.EZ and dragon_seven(Finish.of(coup)):
        return ON_SEVEN
    return "fate-main" if bet in MAIN_ROWS else "fate-pair" if bet in _PAIRS else "fate-side"


def pay_fact(bet: str, coup: Coup, house: HouseRules) -> str:
    half = house.variant is Variant.NO_COMMISSION and bet == Side.BANKER
    if half and banker_six(Finish.of(coup)):
        return ON_SIX
    return next((fact for fact, (_, ids) in _PAID_ALIKE.items() if bet in ids), f"pay-{bet}")


def _bets_for(fact: str, house: HouseRules) -> list[str]:
    return [bet for bet in _BETS_OF[fact] if bet in dealt_bets(house)]


def is_offered(fact: str, house: HouseRules) -> bool:
    if fact in (MARK, COLLECT):
        return house.marks_commission
    return _VARIANT_OF.get(fact, house.variant) is house.variant and bool(_bets_for(fact, house))


_PAIRS = tuple(bet.id for bet in SIDE_BETS if bet.reads is Pairs)
_PAID_ALIKE = {
    "pay-pair": (Message("Paying a pair bet"), _PAIRS),
    "pay-bonus": (Message("Paying a Bonus bet"), ("player-bonus", "banker-bonus")),
    "pay-big-small": (Message("Paying Big or Small"), ("big", "small")),
}
_SIDE_PAYOUTS = _PAID_ALIKE | {
    f"pay-{bet.id}": (Message("Paying {bet}", bet=bet.title), (bet.id,))
    for bet in SIDE_BETS
    if all(bet.id not in ids for _, ids in _PAID_ALIKE.values())
}
_VARIANT_OF = {
    ON_SIX: Variant.NO_COMMISSION,
    ON_SEVEN: Variant.EZ,
    MARK: Variant.STANDARD,
    COLLECT: Variant.STANDARD,
}
_BETS_OF: dict[str, tuple[str, ...]] = {
    "fate-main": MAIN_ROWS,
    "fate-hand-on-tie": HANDS,
    "fate-pair": _PAIRS,
    "fate-side": tuple(bet.id for bet in SIDE_BETS if bet.id not in _PAIRS),
    ORDER: HANDS,
    **{f"pay-{bet}": (bet,) for bet in MAIN_ROWS},
    **dict.fromkeys(_VARIANT_OF, ("banker",)),
    **{fact: ids for fact, (_, ids) in _SIDE_PAYOUTS.items()},
}
"""The bets that each fact can be asked about."""
_TAKE_OR_PAY = Skill("take-or-pay", Message("Take or pay"))
_ORDER = Skill("order", Message("The order of settling"))
_HAND_PAYS = Skill("player-and-tie", Message("Player and Tie payouts"))
_BANKER_PAYS = Skill("banker-payouts", Message("Banker payouts"))
_SIDE_PAYS = Skill("side-bets", Message("Side bet payouts"))
_BOX = Skill("commission-box", Message("The commission box"))


def _fact(fact: str, name: Message, skill: Skill, weight: float = 1) -> Fact:
    picks = fact.startswith("fate-") or fact == ORDER
    everywhere = fact not in _VARIANT_OF and set(_BETS_OF[fact]) <= set(MAIN_ROWS)
    offered = None if everywhere else partial(is_offered, fact)
    return Fact(
        fact, name, skill, weight, guess=0.3 * picks, pace=2 if picks else 6, offered=offered
    )


PAY_FACTS = (
    _fact("pay-player", Message("Paying Player"), _HAND_PAYS),
    _fact("pay-tie", Message("Paying Tie"), _HAND_PAYS, 2),
    _fact("pay-banker", Message("Paying Banker"), _BANKER_PAYS, 3),
    _fact(ON_SIX, Message("Paying Banker on a 6"), _BANKER_PAYS),
    *(_fact(fact, name, _SIDE_PAYS) for fact, (name, _) in _SIDE_PAYOUTS.items()),
    _fact(MARK, Message("Marking commission"), _BOX, 2),
)
FACTS = (
    _fact("fate-main", Message("A main bet"), _TAKE_OR_PAY),
    _fact("fate-hand-on-tie", Message("Player or Banker on a tie"), _TAKE_OR_PAY, 2),
    _fact(ON_SEVEN, Message("Banker on a winning three-card 7"), _TAKE_OR_PAY),
    _fact("fate-pair", Message("A pair bet"), _TAKE_OR_PAY),
    _fact("fate-side", Message("Another side bet"), _TAKE_OR_PAY),
    _fact(ORDER, _ORDER.name, _ORDER),
    *PAY_FACTS,
    _fact(COLLECT, Message("Collecting commission"), _BOX),
)
