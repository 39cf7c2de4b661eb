"""Betting systems. Each is an immutable bettor who starts afresh with every shoe."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from trainer.engine.roads.derived import Colour, derive
from trainer.engine.roads.grid import Position
from trainer.engine.roads.road import Road
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side, Winner

MARTINGALE_LIMIT = 128
"""The largest stake, in units: every table has a limit."""


class System(StrEnum):
    FLAT = "flat"
    MARTINGALE = "martingale"
    STREAK = "streak"
    BIG_EYE = "big-eye"


class Wager(NamedTuple):
    side: Side
    units: int = 1


_ONE_ON_BANKER = Wager(Side.BANKER)


class Bettor(Protocol):
    """The state of a system in play. It is hashable and has few values, so it fits in a table."""

    @property
    def wager(self) -> Wager | None: ...

    def after(self, winner: Winner, fate: Fate | None) -> "Bettor":
        """The bettor once a coup is over. `fate` is that of its wager, if it made one."""


@dataclass(frozen=True, slots=True)
class _Flat:
    wager: Wager = _ONE_ON_BANKER

    def after(self, winner: Winner, fate: Fate | None) -> Bettor:
        return self


@dataclass(frozen=True, slots=True)
class _Martingale:
    wager: Wager = _ONE_ON_BANKER

    def after(self, winner: Winner, fate: Fate | None) -> Bettor:
        if fate is Fate.PUSHES:
            return self
        if fate is Fate.LOSES and self.wager.units * 2 <= MARTINGALE_LIMIT:
            return _Martingale(Wager(self.wager.side, self.wager.units * 2))
        return _Martingale()


@dataclass(frozen=True, slots=True)
class _StreakFollower:
    wager: Wager | None = None

    def after(self, winner: Winner, fate: Fate | None) -> Bettor:
        return _StreakFollower(Wager(winner.side)) if winner.side else self


@dataclass(frozen=True, slots=True)
class _BigEyeFollower:
    """Backs the side whose win would repeat Big Eye Boy's last mark."""

    last_winner: Side | None = None
    depths: tuple[int, ...] = ()
    """The Big Road's last two columns, which are all that Big Eye Boy reads."""
    last_mark: Colour | None = None

    @property
    def wager(self) -> Wager | None:
        if self.last_mark is None:
            return None
        return Wager(Side.BANKER if self._ask(Side.BANKER) is self.last_mark else Side.PLAYER)

    def after(self, winner: Winner, fate: Fate | None) -> Bettor:
        if winner.side is None:
            return self
        ring = self._ring(winner.side)
        depths = (*self.depths[: ring.column - 1], ring.row)
        return _BigEyeFollower(winner.side, depths[-2:], self._ask(winner.side))

    def _ring(self, side: Side) -> Position:
        if side is self.last_winner:
            return Position(len(self.depths), self.depths[-1] + 1)
        return Position(len(self.depths) + 1, 1)

    def _ask(self, side: Side) -> Colour | None:
        mark = derive(self.depths, self._ring(side), Road.BIG_EYE_BOY.lookback)
        return mark.colour if mark else None


NEW_BETTOR: dict[System, Bettor] = {
    System.FLAT: _Flat(),
    System.MARTINGALE: _Martingale(),
    System.STREAK: _StreakFollower(),
    System.BIG_EYE: _BigEyeFollower(),
}
