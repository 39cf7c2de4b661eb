"""What the road board shows: the table's shoe, or a shoe of its own that can be edited."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from trainer.engine.coup import Coup
from trainer.engine.roads.outcome import Outcome
from trainer.i18n import tr
from trainer.learning.clock import Clock
from trainer.shoe_files import limits
from trainer.storage.health import Notice
from trainer.storage.settings import Setting
from trainer.storage.store import Store

_NAME = Setting("roads.shoe-name", "")


@dataclass(frozen=True, slots=True)
class ShoeChanged:
    """The shoe on show is another, but for its first `unchanged` coups."""

    unchanged: int


@dataclass(frozen=True, slots=True)
class CoupsDealt:
    """The table has added to the shoe on show."""


RoadBoardEvent = ShoeChanged | CoupsDealt


@dataclass(frozen=True, slots=True)
class _Edit:
    """The outcomes that stand, from `start` on, in place of `replaces` coups."""

    start: int
    replaces: int
    outcomes: tuple[Outcome, ...]
    name: str
    whole_shoe: bool = False
    """Whether the shoe that it replaces goes to the archive first."""


class RoadBoardController:
    """Each edit is stored at once and can be undone. One that is refused raises `InputError`."""

    def __init__(
        self, store: Store, clock: Clock, listener: Callable[[RoadBoardEvent], object]
    ) -> None:
        self.follows_table = False
        self._store, self._clock, self._emit = store, clock, listener
        self.archive = store.archive
        self._dealt: list[Outcome] = []
        self._notices: set[Notice] = set()
        self._read_stored()

    @property
    def shoe(self) -> Sequence[Outcome]:
        return self._dealt if self.follows_table else self._own

    @property
    def name(self) -> str:
        """The name of the board's own shoe."""
        return self._name or tr("Entered on the board")

    @property
    def has_own_shoe(self) -> bool:
        return bool(self._own)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) and not self.follows_table

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.follows_table

    def reload(self) -> None:
        """Start again from what is stored, for another learner or after a restore."""
        self._read_stored()
        self._emit(ShoeChanged(0))

    def check_health(self) -> None:
        """If a damaged file has been set aside, store the shoe in the new one, which lacks it."""
        known, self._notices = self._notices, set(self._store.health.notices)
        if self._own and self._notices - known:
            self.archive.keep_board(self._own)
            self._store.learner_values.set(_NAME, self._name)

    def follow_table(self, follows: bool) -> None:
        if follows != self.follows_table:
            self.follows_table = follows
            self._emit(ShoeChanged(0))

    def see_table(self, coups: Iterable[Coup]) -> None:
        """Take note of the coups that the table has called so far."""
        before, self._dealt = self._dealt, [Outcome.of(coup) for coup in coups]
        if self.follows_table and self._dealt != before:
            self._emit(CoupsDealt() if self._dealt[: len(before)] == before else ShoeChanged(0))

    def add_to_own(self, outcome: Outcome) -> None:
        self.splice(len(self._own), 0, [outcome])

    def add_to_tables(self, outcome: Outcome) -> None:
        """Go on from a copy of the table's shoe, which takes the place of the board's own."""
        name = tr("Dealt at the table, then by hand") if self._dealt else ""
        self.load(name, [*self._dealt, outcome])

    def splice(self, start: int, replaces: int, outcomes: Sequence[Outcome]) -> None:
        """Insert, correct or delete in the board's own shoe."""
        self._make(_Edit(start, replaces, tuple(outcomes), self._name))

    def load(self, name: str, outcomes: Sequence[Outcome]) -> None:
        """Make this the board's own shoe. The one that was there goes to the archive."""
        self._make(_Edit(0, len(self._own), tuple(outcomes), name, whole_shoe=True))

    def undo(self) -> None:
        self._apply(self._earlier.pop(), way_back=self._undone)

    def redo(self) -> None:
        self._apply(self._undone.pop(), way_back=self._earlier)

    def _read_stored(self) -> None:
        self._own, self._name = self.archive.board(), self._store.learner_values.get(_NAME)
        self._notices = set(self._store.health.notices)
        self._undone: list[_Edit] = []
        self._earlier: list[_Edit] = []

    def _make(self, edit: _Edit) -> None:
        length = len(self._own) - edit.replaces + len(edit.outcomes)
        limits.check(length, limits.MOST_COUPS, limits.TOO_LONG_A_SHOE)
        self._undone.clear()
        self._apply(edit, way_back=self._earlier)

    def _apply(self, edit: _Edit, way_back: list[_Edit]) -> None:
        if edit.whole_shoe and not self.archive.holds(self._own):
            self.archive.add([(self.name, self._own)], self._clock.now())
        start, end = edit.start, edit.start + edit.replaces
        before = tuple(self._own[start:end])
        undoing = replace(edit, replaces=len(edit.outcomes), outcomes=before, name=self._name)
        way_back.append(undoing)
        self._own[start:end] = edit.outcomes
        self.archive.keep_board(self._own, start)
        if edit.name != self._name:
            self._name = edit.name
            self._store.learner_values.set(_NAME, edit.name)
        unchanged, self.follows_table = 0 if self.follows_table else start, False
        self._emit(ShoeChanged(unchanged))
