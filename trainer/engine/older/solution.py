"""Best play in the older games, and what each choice is worth.

The model: cards are replaced, only totals count, stakes are equal and there is no commission.
Two Players agree before the deal which of them would draw on 5, and share what they make.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import lcm

from trainer.engine.older.expectation import (
    WAYS_PER_HAND,
    PlayerGains,
    PlayerHand,
    finishes,
    gain_from_banker_naturals,
    player_gains,
)
from trainer.engine.older.games import FREE_TOTAL, NATURAL, DecisionContext, Game, Seat, VisibleHand
from trainer.engine.older.zero_sum import equilibrium
from trainer.engine.tableau import Action, BankerCell

Plan = tuple[Action, ...]
"""What each Player would do on 5."""
Policy = Mapping[Plan, Fraction]
Reply = frozenset[DecisionContext]
"""The contexts in which a Banker draws."""


@dataclass(frozen=True, slots=True)
class Worth:
    """The chooser's expected gain from each move, per unit at stake, against best play."""

    context: DecisionContext
    standing: Fraction
    drawing: Fraction
    draw_chance: Fraction
    """How often best play draws here."""

    @property
    def better(self) -> Action | None:
        """None where the moves are worth exactly the same, as they are wherever best play mixes."""
        if self.drawing == self.standing:
            return None
        return Action.DRAW if self.drawing > self.standing else Action.STAND

    def of(self, action: Action) -> Fraction:
        return self.drawing if action is Action.DRAW else self.standing

    def cost(self, action: Action) -> Fraction:
        """What a move gives up. A move is right when this is zero."""
        return max(self.drawing, self.standing) - self.of(action)


@dataclass(frozen=True, slots=True)
class Solution:
    """Best play for both sides of one game."""

    game: Game
    value: Fraction
    """The Players' expected gain a coup, as a share of their total stake."""
    policy: Policy
    banker_draws: Mapping[DecisionContext, Fraction]
    worth_of_five: tuple[Fraction, Fraction]
    """Of standing, and of drawing."""

    @property
    def draws_on_five(self) -> Fraction:
        """How often any one Player draws on 5."""
        return sum((p for plan, p in self.policy.items() if plan[0] is Action.DRAW), Fraction())

    def worth(self, context: DecisionContext) -> Worth:
        """Of a Player's choice on 5, or of any context of the Banker's."""
        if context.seat is not Seat.BANKER:
            return Worth(context, *self.worth_of_five, self.draws_on_five)
        parts = [(chance, _player_gains(plan)[context]) for plan, chance in self.policy.items()]
        ways = sum(chance * part.ways for chance, part in parts)
        lost_standing = sum(chance * part.if_stands for chance, part in parts)
        lost_drawing = sum(chance * part.if_draws for chance, part in parts)
        # A natural has been paid already, so it is no longer at stake.
        paid = context.visible.count(NATURAL)
        standing, drawing = (
            (paid - Fraction(lost, ways)) / (len(context.visible) - paid)
            for lost in (lost_standing, lost_drawing)
        )
        return Worth(context, standing, drawing, self.banker_draws[context])

    def leaves_chart(self, cell: BankerCell, *other_hands: VisibleHand) -> bool:
        """Whether best play ever differs from punto banco in this cell."""
        return self.banker_draws[DecisionContext.of(cell, *other_hands)] != (
            cell.action is Action.DRAW
        )

    def totals_behind(self, shown: VisibleHand) -> list[int]:
        """The final totals that a Player whose hand shows this may have."""
        moves = {action for plan, chance in self.policy.items() if chance for action in plan}
        return sorted({total for move in moves for total in finishes(PlayerHand(move))[shown]})


@cache
def solve(game: Game) -> Solution:
    # The hands are alike, so there is a best policy that treats them alike: the Players mix
    # over how many of them draw, and toss for which.
    plans = list(product(Action, repeat=len(game.players)))
    by_drawers = [
        [plan for plan in plans if plan.count(Action.DRAW) == drawers]
        for drawers in range(len(game.players) + 1)
    ]

    def policy_of(mix: Iterable[Fraction]) -> Policy:
        shares = zip(by_drawers, mix, strict=True)
        return {plan: share / len(alike) for alike, share in shares for plan in alike}

    def gains(reply: Reply) -> list[Fraction]:
        return [_gain(alike[0], reply) for alike in by_drawers]

    found = equilibrium(len(by_drawers), lambda mix: _best_reply(game, policy_of(mix)), gains)
    banker_draws = {
        context: sum(
            (share for reply, share in found.replies.items() if context in reply), Fraction()
        )
        for context in _player_gains(plans[0])
    }
    standing, drawing = (_worth_of_five(game, action, banker_draws) for action in Action)
    return Solution(game, found.value, policy_of(found.rows), banker_draws, (standing, drawing))


def value_if_always(game: Game, action: Action) -> Fraction:
    """What the Players make by always playing a 5 this way, against a Banker who knows it."""
    plan = (action,) * len(game.players)
    return _gain(plan, _best_reply(game, {plan: Fraction(1)}))


@cache
def _player_gains(plan: Plan) -> dict[DecisionContext, PlayerGains]:
    return player_gains([PlayerHand(action) for action in plan])


def _best_reply(game: Game, policy: Policy) -> Reply:
    scale = lcm(*(chance.denominator for chance in policy.values()))
    weighed = [(int(chance * scale), _player_gains(plan)) for plan, chance in policy.items()]

    def draws(context: DecisionContext) -> bool:
        if forced := game.forced_move(context):
            return forced is Action.DRAW
        return sum(weight * counts[context].saved_by_drawing for weight, counts in weighed) > 0

    return frozenset(filter(draws, weighed[0][1]))


def _gain(plan: Plan, reply: Reply) -> Fraction:
    gain = sum(
        part.if_draws if context in reply else part.if_stands
        for context, part in _player_gains(plan).items()
    )
    hands = len(plan)
    return gain_from_banker_naturals() + Fraction(gain, hands * WAYS_PER_HAND ** (hands + 1))


def _worth_of_five(
    game: Game, action: Action, banker_draws: Mapping[DecisionContext, Fraction]
) -> Fraction:
    """The Banker cannot see the 5, so it keeps to its best play even if the move is a mistake.

    In banque the worth is the two hands' together, with a partner who would draw on 5: the one
    plan for the partner with which either move keeps to the best policy.
    """
    partners = [PlayerHand(Action.DRAW) for _ in game.players[1:]]
    counted = player_gains([PlayerHand(action, (FREE_TOTAL,)), *partners])
    gain = sum((part.given(banker_draws[context]) for context, part in counted.items()), Fraction())
    return gain / sum(part.ways for part in counted.values()) / len(game.players)
