"""Plays a betting system through many shoes at once, from a table of its `Bettor`'s moves."""

from decimal import Decimal
from typing import NamedTuple

import numpy as np

from trainer.engine.bets import find_bet
from trainer.engine.fast.finishes import FINISHES, Integers, by_finish
from trainer.engine.finish import Finish
from trainer.engine.house import HouseRules
from trainer.engine.settlement import Settlement
from trainer.engine.sides import Side, Winner
from trainer.engine.systems import NEW_BETTOR, Bettor, System

CENTS = 100
"""Gains are counted in hundredths of a unit, which keeps them whole."""

_UNKNOWN = -1


class ShoeResults(NamedTuple):
    """What a bettor staked and won, with one entry for each shoe."""

    net_cents: Integers
    staked_on_player: Integers
    staked_on_banker: Integers


class _Event(NamedTuple):
    """The parts of a coup that a betting system depends on."""

    winner: Winner
    one_unit_on_player: Settlement
    one_unit_on_banker: Settlement

    @classmethod
    def of(cls, finish: Finish, house: HouseRules) -> "_Event":
        player, banker = (find_bet(side, house) for side in (Side.PLAYER, Side.BANKER))
        return cls(
            finish.winner,
            Settlement(player, Decimal(1), player.line_for(finish)),
            Settlement(banker, Decimal(1), banker.line_for(finish)),
        )


class SystemPlayer:
    """A table with a move for each bettor state and event, filled in as each first arises."""

    def __init__(self, system: System, house: HouseRules) -> None:
        events = {finish: _Event.of(finish, house) for finish in FINISHES}
        self._events = [*dict.fromkeys(events.values()), None]
        self._event_of = by_finish(
            lambda finish: self._events.index(events[finish]), no_coup=len(self._events) - 1
        )
        self._bettors: list[Bettor] = []
        self._first_move: dict[Bettor, int] = {}
        self._leads_to = np.empty(0, dtype=np.intp)
        self._results = np.empty((len(ShoeResults._fields), 0), dtype=np.int64)
        self._add_bettor(NEW_BETTOR[system])

    def play(self, finishes: Integers) -> ShoeResults:
        """Bet through shoes as `deal_shoes` gives them, with exact commission."""
        bettors = np.zeros(finishes.shape[1], dtype=np.intp)
        results = np.zeros((len(ShoeResults._fields), len(bettors)), dtype=np.int64)
        for coup in finishes:
            moves = bettors + self._event_of.take(coup)
            bettors = self._leads_to.take(moves)
            if bettors.min() == _UNKNOWN:
                for move in set(moves[bettors == _UNKNOWN].tolist()):
                    self._work_out(move)
                bettors = self._leads_to.take(moves)
            results += self._results.take(moves, axis=1)
        return ShoeResults(*results)

    def _work_out(self, move: int) -> None:
        bettor_number, event_number = divmod(move, len(self._events))
        bettor, event = self._bettors[bettor_number], self._events[event_number]
        if event is not None:
            fate = None
            if wager := bettor.wager:
                on_player = wager.side is Side.PLAYER
                settled = event.one_unit_on_player if on_player else event.one_unit_on_banker
                per_unit = (int(settled.net * CENTS), on_player, not on_player)
                self._results[:, move] = np.multiply(per_unit, wager.units)
                fate = settled.fate
            bettor = bettor.after(event.winner, fate)
        first_move = self._add_bettor(bettor)
        self._leads_to[move] = first_move

    def _add_bettor(self, bettor: Bettor) -> int:
        if bettor not in self._first_move:
            self._first_move[bettor] = len(self._leads_to)
            self._bettors.append(bettor)
            self._leads_to = np.append(self._leads_to, [_UNKNOWN] * len(self._events))
            blank = np.zeros((len(ShoeResults._fields), len(self._events)), dtype=np.int64)
            self._results = np.hstack((self._results, blank))
        return self._first_move[bettor]
