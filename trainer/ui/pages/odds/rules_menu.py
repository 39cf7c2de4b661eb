"""The menu of rules to try out on the Odds page."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from trainer.engine.house import DECK_COUNTS, TIE_PAYOUTS, HouseRules
from trainer.i18n import tr, tr_plural
from trainer.text.odds import describe_house, variant_names
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.screen_reader import announce


class RulesMenu(MenuButton):
    """Its title says what the rules are. Each rule has a key that moves to its next value."""

    chosen = Signal(object)
    """Carries the new `HouseRules`."""

    def __init__(self, house: HouseRules) -> None:
        super().__init__(look="quiet")
        self._values: dict[str, list[Any]] = {}
        self._meanings: list[tuple[str, Any]] = []
        decks = {n: tr_plural("{count} deck", "{count} decks", n) for n in DECK_COUNTS}
        ties = {pays: tr("Tie pays {pays} to 1", pays=pays) for pays in TIE_PAYOUTS}
        self._offer("variant", variant_names(), "R", tr("Rules"))
        self._offer("tie_pays", ties, "T", tr("Tie pays"))
        self._offer("decks", decks, "D", tr("Decks"))
        self.show_house(house)

    def show_house(self, house: HouseRules) -> None:
        self._house = house
        self.set_title(describe_house(house))
        choices = (item for item in self.items if item.isCheckable())
        for item, (field, value) in zip(choices, self._meanings, strict=True):
            item.setChecked(getattr(house, field) == value)

    def _offer(self, field: str, labels: Mapping[Any, str], key: str, name: str) -> None:
        self._values[field] = list(labels)
        for value, label in labels.items():
            self.add_ticked(label, "", partial(self._choose, field, value))
            self._meanings.append((field, value))
        self.add_separator()
        Hotkey(self, key, name, partial(self._choose_next, field))

    def _choose(self, field: str, value: Any) -> None:
        self.show_house(replace(self._house, **{field: value}))
        self.chosen.emit(self._house)

    def _choose_next(self, field: str) -> None:
        values = self._values[field]
        self._choose(field, values[(values.index(getattr(self._house, field)) + 1) % len(values)])
        announce(self, describe_house(self._house))
