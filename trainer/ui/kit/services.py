"""What every page is given: the store, settings, the clock, and ways to reach other pages."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject, Qt, Signal

from trainer.engine.cards import DECK, Card
from trainer.engine.coup import Coup
from trainer.engine.house import HouseRules
from trainer.learning.clock import SYSTEM_CLOCK, Clock
from trainer.storage.preferences import (
    DRILL_SPEED,
    HOUSE,
    LANGUAGE,
    SCREEN_READER_PACE,
    TABLE_SPEED,
)
from trainer.storage.settings import Setting
from trainer.storage.store import Store
from trainer.ui.kit.pacing import after_paint
from trainer.ui.kit.screen_reader import is_listening
from trainer.ui.kit.sound import SOUND_ON, Sounds
from trainer.ui.launch import Launch
from trainer.ui.routes import PageId, Route, Watch

T = TypeVar("T")


class ShownShoe(NamedTuple):
    """The table's shoe as an onlooker knows it: only what has been turned face up."""

    rules: HouseRules
    contents: Counter[Card]
    coups: tuple[Coup, ...] = ()
    """The coups whose results have been called."""
    other_cards: tuple[Card, ...] = ()
    """The burn card, and the turned cards of the coup in play."""

    @classmethod
    def untouched(cls, rules: HouseRules) -> "ShownShoe":
        return cls(rules, Counter(DECK * rules.decks))

    @property
    def unseen(self) -> Counter[Card]:
        shown = Counter(card for coup in self.coups for card in coup.cards)
        return self.contents - shown - Counter(self.other_cards)


class Services(QObject):
    """One for the whole app. Pages reach each other and the stored data only through it."""

    page_requested = Signal(object)
    """Carries a `Route`."""
    shoe_changed = Signal()
    test_started = Signal()
    data_closing = Signal()
    """The learner or the stored data is about to change: pages save what they hold."""
    data_replaced = Signal()
    """It has changed. The main window drops every page, and builds them anew as they are needed."""
    health_changed = Signal()
    """Saving has failed or recovered, or the notices have changed."""
    _launched = Signal()
    _health_reported = Signal()
    _rows_queued = Signal()
    _setting_changed = Signal(str)

    def __init__(self, store: Store, launch: Launch, clock: Clock = SYSTEM_CLOCK) -> None:
        super().__init__()
        self.store, self.launch, self.clock = store, launch, clock
        # What the command line gave holds for this launch, and is not stored.
        flags = dict.fromkeys((TABLE_SPEED.key, DRILL_SPEED.key), launch.speed)
        self._from_flags = {
            key: value
            for key, value in (*flags.items(), (LANGUAGE.key, launch.language))
            if value is not None
        }
        self._is_launching = True
        self.in_test = False
        """Whether a test is under way, which the road board must not help with."""
        self._overrides: dict[str, Any] = {}
        self._shoe: ShownShoe | None = None
        self.sounds = Sounds(self.get)
        self.follow(self, SOUND_ON, lambda _: self.sounds.apply_settings())
        self.came_from: PageId | None = None
        """The page that was in front before this one."""
        # Queued: the news comes from the middle of a write, or from another thread.
        self._health_reported.connect(self.health_changed, Qt.ConnectionType.QueuedConnection)
        store.health.listen(lambda: self._health_reported.emit())
        self._rows_queued.connect(self._save_after_paint)
        store.database.request_save = lambda: self._rows_queued.emit()

    def after_launch(self, method: Callable[[], object]) -> None:
        """Call a widget's method now or, if the launch would wait for it, after the first paint."""
        if self._is_launching:
            self._launched.connect(method)
        else:
            method()

    def end_launch(self) -> None:
        self._is_launching = False
        self._launched.emit()

    def new_rng(self) -> Random:
        """A generator of the caller's own, so that `--seed` holds whatever other pages do."""
        return Random(self.launch.seed)

    def get(self, setting: Setting[T]) -> T:
        for layer in (self._overrides, self._from_flags):
            if setting.key in layer:
                return cast(T, layer[setting.key])
        return self.store.settings.get(setting)

    def set(self, setting: Setting[T], value: T) -> None:
        before = self.get(setting)
        self._from_flags.pop(setting.key, None)
        self._overrides.pop(setting.key, None)
        self.store.settings.set(setting, value)
        if value != before:
            self._setting_changed.emit(setting.key)

    def toggle(self, setting: Setting[bool]) -> None:
        self.set(setting, not self.get(setting))

    def override(self, setting: Setting[T], value: T) -> None:
        """Use a value without storing it, until `end_override` or a new choice."""
        self._overrides[setting.key] = value
        self._setting_changed.emit(setting.key)

    def end_override(self, setting: Setting[T]) -> None:
        self._overrides.pop(setting.key, None)
        self._setting_changed.emit(setting.key)

    def follow(self, owner: QObject, setting: Setting[T], apply: Callable[[T], object]) -> None:
        """Call `apply` with the setting now, and on each change for as long as `owner` lives."""
        follower = _Follower(owner, setting.key, lambda: apply(self.get(setting)))
        self._setting_changed.connect(follower.on_change)
        self.data_replaced.connect(follower.refresh)
        follower.refresh()

    @property
    def shoe(self) -> ShownShoe:
        return self._shoe or ShownShoe.untouched(self.get(HOUSE))

    def publish_shoe(self, shoe: ShownShoe | None) -> None:
        if shoe != self._shoe:
            self._shoe = shoe
            self.shoe_changed.emit()

    @property
    def waits_for_screen_reader(self) -> bool:
        """Whether questions wait for the learner, and are not timed, so that they can be heard."""
        chosen = self.get(SCREEN_READER_PACE)
        return is_listening() if chosen is None else chosen

    def set_in_test(self, in_test: bool) -> None:
        self.in_test = in_test
        if in_test:
            self.test_started.emit()

    def open_page(self, route: Route) -> None:
        self.page_requested.emit(route)

    def watch(self, coup: Coup | None = None) -> None:
        """Deal this coup slowly at the table, or the shoe's next one."""
        self.open_page(Watch(coup))

    @contextmanager
    def replacing_data(self) -> Iterator[None]:
        """Wrap a switch of learner, a restore or a deletion in this."""
        self.data_closing.emit()
        try:
            yield
        finally:
            self.publish_shoe(None)
            self.data_replaced.emit()

    def _save_after_paint(self) -> None:
        after_paint(self, self.store.database.save)


class _Follower(QObject):
    """A child of the owner, so that Qt disconnects it when the owner goes."""

    def __init__(self, owner: QObject, key: str, apply: Callable[[], object]) -> None:
        super().__init__(owner)
        self._key, self._apply = key, apply

    def on_change(self, key: str) -> None:
        if key == self._key:
            self._apply()

    def refresh(self) -> None:
        self._apply()
