"""The forms of an answer that is given with the chips on the table."""

from decimal import Decimal
from typing import NamedTuple

from trainer.engine.dealing.steps import Duty
from trainer.engine.seats import SeatBet
from trainer.i18n import listed, tr
from trainer.learning.questions.forms import AMOUNT, AnswerError
from trainer.text.procedure import name_seat_bet

NO_BET = "none"


class WhichBet(NamedTuple):
    """An answer that is one of the stacks on the table, by its id, or `NO_BET`."""

    bets: tuple[SeatBet, ...]
    taking: bool

    def read(self, given: str) -> str:
        if given != NO_BET and all(bet.id != given for bet in self.bets):
            raise AnswerError(tr("Choose one of the bets on the table."))
        return given

    def label(self, answer: str) -> str:
        if answer != NO_BET:
            return name_seat_bet(*answer.split(":"))
        return tr("No more losers") if self.taking else tr("No more winners")

    def how_to_answer(self) -> str:
        return tr(
            "Press a seat's number, or use the arrows, and then Enter. "
            "Press N if no such bet is left."
        )


class FromTheRack(NamedTuple):
    """An amount that is built from chips or markers. Any way of making it is the same answer."""

    duty: Duty
    rack: tuple[Decimal, ...]

    def read(self, given: str) -> str:
        if not given:
            raise AnswerError(tr("Nothing has been counted out yet. Start at the rack."))
        return AMOUNT.read(given)

    def label(self, answer: str) -> str:
        return AMOUNT.label(answer)

    def how_to_answer(self) -> str:
        return tr(
            "The keys 1 to 6 add these in turn: {chips}. Backspace puts one back. "
            "Press Enter when the amount is complete.",
            chips=listed(self.rack),
        )
