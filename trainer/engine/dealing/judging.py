"""A coup as it was dealt by hand: every action, the mistakes, and where the money went."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from trainer.engine.dealing.actions import DealerAction, Floor
from trainer.engine.dealing.checking import Mistake, check
from trainer.engine.dealing.table import DealerTable
from trainer.engine.money import ZERO
from trainer.engine.settlement import settle_bet


class Move(NamedTuple):
    """One action, and what came of it."""

    action: DealerAction
    before: DealerTable
    after: DealerTable
    mistakes: tuple[Mistake, ...] = ()
    undone: bool = False
    """Whether the table was later put back to before it."""

    @property
    def faults(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if mistake.is_fault]

    @property
    def is_false_alarm(self) -> bool:
        """Whether the floor was called with nothing wrong."""
        return isinstance(self.action, Floor) and self.after is self.before

    @property
    def is_wrong(self) -> bool:
        """Whether it is a fault or a false alarm. A slip is neither."""
        return bool(self.faults) or self.is_false_alarm


class Finding(NamedTuple):
    """A mistake, and the move in which it was made."""

    mistake: Mistake
    move: Move

    @property
    def caught(self) -> bool:
        return self.move.undone


class JudgedCoup(NamedTuple):
    """Judges each action as it is done.

    Calling the floor puts the table back to just before the first fault that still stands. With
    `supervised`, that happens at each fault, so none stays on the felt.
    """

    start: DealerTable
    supervised: bool = False
    moves: tuple[Move, ...] = ()

    @property
    def table(self) -> DealerTable:
        if not self.moves:
            return self.start
        last = self.moves[-1]
        return last.before if last.undone else last.after

    def do(self, *actions: DealerAction) -> "JudgedCoup":
        """Nothing more happens once the cards are cleared."""
        coup = self
        for action in actions:
            if not coup.table.cleared:
                moves = coup._put_back() if isinstance(action, Floor) else coup._after(action)
                coup = coup._replace(moves=moves)
        return coup

    def _after(self, action: DealerAction) -> tuple[Move, ...]:
        table = self.table
        standing = tuple(each for move in self.moves if not move.undone for each in move.mistakes)
        move = Move(action, table, table.after(action), tuple(check(table, action, standing)))
        if self.supervised and move.faults:
            # One thing at a time: anything else that is wrong comes up again if it is repeated.
            move = move._replace(mistakes=(move.faults[0],), undone=True)
        return (*self.moves, move)

    def _put_back(self) -> tuple[Move, ...]:
        table = self.table
        for at, move in enumerate(self.moves):
            if move.faults and not move.undone:
                undone = (each._replace(undone=True) for each in self.moves[at:])
                return (*self.moves[:at], *undone, Move(Floor(), table, move.before))
        return (*self.moves, Move(Floor(), table, table))

    @property
    def faults(self) -> list[Finding]:
        return [Finding(fault, move) for move in self.moves for fault in move.faults]

    @property
    def slips(self) -> list[Finding]:
        standing = (move for move in self.moves if not move.undone)
        return [
            Finding(each, move) for move in standing for each in move.mistakes if not each.is_fault
        ]

    @property
    def false_alarms(self) -> int:
        return sum(move.is_false_alarm for move in self.moves)

    @property
    def is_clean(self) -> bool:
        return self.table.cleared and not self.faults and not self.false_alarms

    @property
    def errors(self) -> list[Decimal]:
        """How far each bet or box was overpaid, or underpaid if below 0, by the true coup."""
        return [error for error in self._errors() if error] if self.table.cleared else []

    def _errors(self) -> Iterable[Decimal]:
        table, setup = self.table, self.start.setup
        coup, marked = setup.coup, dict(table.marked)
        for bet in (*table.bets, *table.taken, *table.refused):
            due = (
                ZERO
                if setup.is_void(bet)
                else settle_bet(bet.bet, bet.stake, coup, setup.house).net
            )
            yield table.net(bet) - (marked.pop(bet.seat, 0) if bet.bet == "banker" else 0) - due
        yield from (-amount for amount in marked.values())
        yield from (table.emptied[seat] - amount for seat, amount in table.collected.items())
        yield from (owed for seat, owed in table.owed.items() if table.must_pay_up(seat))
