"""What a trainee holds and points at between actions."""

from decimal import Decimal

from trainer.controllers.spread import SeatMarks
from trainer.engine.chips import can_pay
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Clear,
    Collect,
    Draw,
    Mark,
    Pay,
    Refuse,
    Take,
)
from trainer.engine.dealing.table import DealerTable
from trainer.engine.errors import InputError
from trainer.engine.money import ZERO, format_amount, parse_amount
from trainer.engine.seats import MAIN_ROWS, SeatBet
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.text.dealing_guide import describe_box

SeatSpot = tuple[int, int]
"""A seat, and a row of the layout or else `BOX`."""
BOX = len(MAIN_ROWS) + 1

_LONGEST_NUMBER = 9
_FULLEST_TRAY = 80
_LARGEST_ODDS = 100


class DealersHands:
    """A number that was typed, the chips counted out, and the bet or box that is pointed at.

    Its methods make these into actions. Where they make none, `InputError` says what is missing:
    that is a fumble with the controls, and never a fault.
    """

    def __init__(self) -> None:
        self.typed = ""
        self.tray: list[Decimal] = []
        self.spot: SeatSpot | None = None
        self.is_cut = False
        """Whether the bet that is pointed at is cut down."""

    def start_afresh(self) -> None:
        self.empty()
        self.spot, self.is_cut = None, False

    # Counting out

    def type(self, character: str) -> None:
        self.tray.clear()
        self.typed = (self.typed + character)[:_LONGEST_NUMBER]

    def count_out(self, chip: Decimal) -> None:
        self.typed, self.is_cut = "", False
        if len(self.tray) >= _FULLEST_TRAY:
            raise InputError(tr("There is no room for more chips. Use larger ones."))
        self.tray.append(chip)

    def put_one_back(self) -> None:
        self.is_cut &= not self.tray  # So that the chips are seen, and not the stack.
        self.typed, self.tray = self.typed[:-1], self.tray[:-1]

    def empty(self) -> None:
        self.typed, self.tray = "", []

    # Pointing

    def point_at(self, spot: SeatSpot) -> None:
        self.is_cut &= spot == self.spot
        self.spot = spot

    def move(self, table: DealerTable, *, leftwards: bool) -> None:
        """To the next bet, or the next box that has no bet at its seat, and round at the end."""
        seats = {bet.seat for bet in table.bets}
        spots = [(bet.seat, bet.row) for bet in table.bets]
        spots += [(seat, BOX) for seat in table.owed if seat not in seats]

        def order(spot: SeatSpot) -> SeatSpot:
            # A seat's bets come in the order for settling whenever one moves in that direction.
            seat, row = spot
            along = -seat if table.setup.from_left else seat
            return (along, row) if leftwards != table.setup.from_left else (-along, -row)

        onwards = [each for each in spots if self.spot is None or order(each) > order(self.spot)]
        if not spots:
            raise InputError(tr("There is no bet on the table."))
        self.point_at(min(onwards or spots, key=order))

    def bet(self, table: DealerTable) -> SeatBet | None:
        return next((bet for bet in table.bets if (bet.seat, bet.row) == self.spot), None)

    def cut_down(self, table: DealerTable) -> None:
        self._chosen_bet(table)
        self.is_cut = not self.is_cut

    # Actions

    def card_or_total(self, side: Side) -> Draw | CallTotal:
        """One key serves for both: after a digit, it calls that total."""
        typed, self.typed = self.typed, ""
        if not typed:
            return Draw(side)
        if len(typed) > 1 or not typed.isdecimal():
            raise InputError(tr("A total is one digit, from 0 to 9."))
        return CallTotal(side, int(typed))

    def result_or_total(self, side: Side) -> CallResult | Draw | CallTotal:
        """A French keyboard types its digits with Shift, which may still be down for the hand."""
        return self.card_or_total(side) if self.typed else CallResult(Winner(side))

    def take(self, table: DealerTable) -> Take:
        bet = self._chosen_bet(table)
        return Take(bet.seat, bet.bet)

    def hand_back(self, table: DealerTable) -> Refuse:
        bet = self._chosen_bet(table)
        return Refuse(bet.seat, bet.bet)

    def pay(self, table: DealerTable) -> Pay:
        bet = self._chosen_bet(table)
        return Pay(bet.seat, bet.bet, self._hand_over(table))

    def mark(self, table: DealerTable) -> Mark:
        return Mark(self._chosen_seat(table), self._hand_over(table))

    def collect(self, table: DealerTable) -> Collect:
        seat = self._chosen_seat(table)
        if seat not in table.owed:
            raise InputError(describe_box(seat, table))
        return Collect(seat, table.owed[seat])

    def clear(self, table: DealerTable) -> Clear:
        """A second press would end the next coup undealt, with no chance to call the floor."""
        if not table.dealt:
            raise InputError(tr("No cards are out."))
        return Clear()

    def marks(self, table: DealerTable, *, always_cut: bool = False) -> SeatMarks:
        bet = self.bet(table)
        seat, row = self.spot or (0, 0)
        return SeatMarks(
            lit=bet.id if bet else "",
            lit_box=seat if row == BOX else 0,
            cut=bet.id if bet and (self.is_cut or (always_cut and not self.tray)) else "",
            tray=tuple(self.tray),
        )

    def _chosen_bet(self, table: DealerTable) -> SeatBet:
        if bet := self.bet(table):
            return bet
        raise InputError(tr("Choose a bet first. Click it, or use the arrow keys."))

    def _chosen_seat(self, table: DealerTable) -> int:
        if not table.setup.house.marks_commission:
            raise InputError(tr("This table has no commission boxes."))
        if self.spot is None:
            raise InputError(tr("Choose a seat first. Click its box, or use the arrow keys."))
        return self.spot[0]

    def _hand_over(self, table: DealerTable) -> Decimal:
        house, typed = table.setup.house, self.typed
        self.typed = ""
        amount = parse_amount(typed) if typed else sum(self.tray, ZERO)
        if not amount:
            raise InputError(tr("Count chips out of the rack first, or type an amount."))
        largest = max(house.side_maximum * _LARGEST_ODDS, house.maximum * house.tie_pays)
        if not can_pay(amount, house) or amount > largest:
            raise InputError(tr("The rack cannot make {amount}.", amount=format_amount(amount)))
        self.empty()
        return amount
