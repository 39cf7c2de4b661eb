"""Scenes with bets."""

from dataclasses import dataclass
from enum import Enum, auto

from trainer.engine.chips import stack_for
from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import BetOdds
from trainer.engine.seats import SeatBet, SeatedTable
from trainer.i18n import clauses, listed, sentence, stated, tr
from trainer.learning.questions.question import CoupScene, Scene
from trainer.text.bets import explain_bet
from trainer.text.caption import joined
from trainer.text.odds import describe_house
from trainer.text.payouts import describe_chips, house_sign, limit_lines
from trainer.text.procedure import name_seat_bet


class CloseUp(Enum):
    """What is drawn large, and what is written under its chips once the question is answered."""

    STACK = auto()
    """The lit bet, and what each colour is worth."""
    COMMISSION = auto()
    """The lit bet, and what each colour owes."""
    PAYOUT = auto()
    """The lit bet and the winnings that it was paid."""
    BOX = auto()
    """The markers in the lit seat's commission box."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatScene(CoupScene):
    """A table with seats, from the dealer's side. Its coup may be empty."""

    table: SeatedTable
    then: SeatedTable | None = None
    """The table once the question has been dealt with, if that moves any chips."""
    lit: SeatBet | None = None
    lit_box: int = 0
    """The seat whose commission box is asked about."""
    close_up: CloseUp | None = None
    totals: bool | None = None
    """Whether the hands' totals show. None leaves it to the learner's setting."""

    @property
    def is_magnified(self) -> bool:
        """Whether the close-up is all that there is to judge, and so takes the table's middle."""
        return self.close_up is CloseUp.PAYOUT or bool(self.close_up and not self.coup.steps)

    def describe(self, totals_shown: bool) -> str:
        table = self.table
        if self.close_up is CloseUp.BOX:
            markers = stack_for(table.owed[self.lit_box], table.house)
            return tr("The box holds markers of {values}.", values=listed(markers))
        parts = [CoupScene.describe(self, totals_shown if self.totals is None else self.totals)]
        if self.lit:
            chips, paid = self.lit.chips, table.paid.get(self.lit)
            name = name_seat_bet(self.lit.seat, self.lit.bet)
            parts.append(stated(name, describe_chips(chips)))
            if paid:
                parts.append(
                    tr("It was paid {chips}.", chips=describe_chips(stack_for(paid, table.house)))
                )
            if self.close_up is CloseUp.PAYOUT:
                parts += limit_lines(table.house)
            parts.append(house_sign(table.house))
        elif self.before.finished:
            names = (name_seat_bet(bet.seat, bet.bet) for bet in table.unpaid)
            parts.append(tr("Still on the table: {bets}.", bets=clauses(names)))
        return joined(*parts)


@dataclass(frozen=True, slots=True)
class OddsScene(Scene):
    """One or two bets with their pay tables. Their odds are for after the answer."""

    house: HouseRules
    bets: tuple[BetOdds, ...]

    def describe(self, totals_shown: bool) -> str:
        offers = " ".join(str(explain_bet(each.bet)) for each in self.bets)
        return f"{sentence(describe_house(self.house))} {offers}"
