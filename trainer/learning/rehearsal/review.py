"""What happened on a rehearsal visit, and what the learner is told about it afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from trainer.engine.coup import Coup
from trainer.engine.house import HouseRules
from trainer.engine.money import ZERO, format_amount
from trainer.engine.odds.edges import exact_odds
from trainer.engine.seats import SeatBet
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr, tr_plural
from trainer.learning.rehearsal.dealer_errors import DealerError, ErrorKind
from trainer.text.caption import Caption, joined
from trainer.text.card_questions import explain_winner
from trainer.text.odds import explain_cost

LEAST_COUPS = 3
"""A visit counts as a rehearsal once the learner has had a bet on this many coups."""


class Blunder(Enum):
    """Something that a real dealer would have to correct."""

    CASH_DURING_A_COUP = auto()
    CASH_IN_THE_HAND = auto()
    OUTSIDE_THE_LIMITS = auto()
    TOUCHED_A_BET = auto()
    CASH_FROM_THE_DEALER = auto()


@dataclass
class Visit:
    """All that was seen of the learner."""

    house: HouseRules
    brought: Decimal
    left_with: Decimal = ZERO
    coups_bet_on: int = 0
    bets: list[SeatBet] = field(default_factory=list)
    """Those that played."""
    blunders: set[Blunder] = field(default_factory=set)
    winners: list[tuple[Coup, Winner | None]] = field(default_factory=list)
    """Each coup as it lay, and who the learner said had won."""
    caught: list[DealerError] = field(default_factory=list)
    missed: list[DealerError] = field(default_factory=list)
    needless_queries: int = 0

    @property
    def counts(self) -> bool:
        return self.coups_bet_on >= LEAST_COUPS


class Point(NamedTuple):
    """One thing to look at again, and the lesson that teaches it, if one does."""

    caption: Caption
    lesson_id: str = ""


class VisitReview(NamedTuple):
    headline: Caption
    went_well: list[str]
    look_again: list[Point]
    money: Caption
    is_clean: bool


_ADVICE = {
    Blunder.CASH_DURING_A_COUP: (
        Message("You offered your cash during a coup."),
        Message("Wait until the dealer has paid every bet and cleared the cards."),
    ),
    Blunder.CASH_IN_THE_HAND: (
        Message("You tried to hand your cash to the dealer."),
        Message("Lay it on the table, away from the betting spots, where the cameras can see it."),
    ),
    Blunder.OUTSIDE_THE_LIMITS: (
        Message("The dealer handed back a bet that was outside the limits."),
        Message("The sign gives the smallest and the largest bet."),
    ),
    Blunder.TOUCHED_A_BET: (
        Message("You reached for your bet after “No more bets”."),
        Message("That looks like changing it. Wait until the dealer has settled every bet."),
    ),
    Blunder.CASH_FROM_THE_DEALER: (
        Message("You asked the dealer for cash."),
        Message("A dealer sells chips, but only the cashier's desk, the cage, buys them back."),
    ),
}
_LESSONS = {
    ErrorKind.PAYOUT: "three-bets",
    ErrorKind.RESULT: "totals",
    ErrorKind.THIRD_CARD: "third-cards",
}


def review(visit: Visit) -> VisitReview:
    again = list(_look_again(visit))
    if not visit.counts:
        reason = tr("Bet on at least {count} coups to finish the rehearsal.", count=LEAST_COUPS)
        headline = Caption(tr("That was a short visit."), reason)
    elif again:
        title = tr_plural(
            "You finished the visit, with one thing to look at again.",
            "You finished the visit, with {count} things to look at again.",
            len(again),
        )
        headline = Caption(title)
    else:
        headline = Caption(tr("You finished the visit without a slip."))
    return VisitReview(
        headline, list(_went_well(visit)), again, _money(visit), visit.counts and not again
    )


def _went_well(visit: Visit) -> Iterator[str]:
    blunders = visit.blunders
    if not blunders & {Blunder.CASH_DURING_A_COUP, Blunder.CASH_IN_THE_HAND}:
        yield tr("You bought chips between coups, with your cash on the table.")
    if visit.bets and Blunder.OUTSIDE_THE_LIMITS not in blunders:
        yield tr("Every bet was within the limits.")
    if visit.bets and Blunder.TOUCHED_A_BET not in blunders:
        yield tr("You kept your hands off once bets were closed.")
    if visit.winners and all(said is coup.winner for coup, said in visit.winners):
        yield tr("You named the winner of every coup.")
    # Whoever queries every coup catches every mistake, and has noticed none.
    if visit.needless_queries <= 1:
        yield from (
            tr("You caught a mistake. {mistake}", mistake=each.explanation.title)
            for each in visit.caught
        )
    if visit.left_with and Blunder.CASH_FROM_THE_DEALER not in blunders:
        yield tr("You took your chips to the cage.")


def _look_again(visit: Visit) -> Iterator[Point]:
    for blunder in (each for each in Blunder if each in visit.blunders):
        lesson = "joining-a-table" if blunder is Blunder.OUTSIDE_THE_LIMITS else ""
        yield Point(Caption(*map(str, _ADVICE[blunder])), lesson)
    if visit.left_with < visit.house.minimum:
        reason = tr("Smaller bets make the same money last longer, and lose less on average.")
        yield Point(Caption(tr("You ran out of chips."), reason), "budget")
    if unnamed := [coup for coup, said in visit.winners if said is not coup.winner]:
        title = tr(
            "You named the winner of {right} of {count} coups.",
            right=len(visit.winners) - len(unnamed),
            count=len(visit.winners),
        )
        example = tr("This is one that you missed. {coup}", coup=explain_winner(unnamed[-1]))
        yield Point(Caption(title, example), "totals")
    for error in visit.missed:
        title = tr("A mistake went by. {mistake}", mistake=error.explanation.title)
        yield Point(Caption(title, error.explanation.reason), _LESSONS[error.kind])
    if visit.needless_queries > 1:
        title = tr(
            "You queried {count} coups in which nothing was wrong.", count=visit.needless_queries
        )
        reason = tr("You may always ask. First add up both hands and work out your payout.")
        yield Point(Caption(title, reason), "totals")


def _money(visit: Visit) -> Caption:
    if not visit.bets:
        return Caption(tr("You made no bet, so the visit cost nothing."))
    house, odds = visit.house, exact_odds(visit.house).bets
    cost = sum((odds[bet.bet].cost(bet.stake, house.rounding) for bet in visit.bets), Fraction())
    title = tr(
        "You staked {staked} in all. On average, those bets lose {cost:.2f}.",
        staked=format_amount(sum((bet.stake for bet in visit.bets), ZERO)),
        cost=float(cost),
    )
    real = tr("What you left with on this one visit is mostly luck.")
    dearest = max((odds[bet.bet] for bet in visit.bets), key=lambda each: each.edge)
    is_dear = dearest.bet.id not in tuple(Side)
    return Caption(title, joined(real, explain_cost(dearest).title if is_dear else ""))
