"""The part of the Settings page about the house rules."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QWidget

from trainer.engine import house as choices
from trainer.engine.bets import SIDE_BETS, offered_bets
from trainer.engine.house import (
    MACAU_HOUSE,
    STANDARD_HOUSE,
    BurnRule,
    Collection,
    HouseRules,
    Rounding,
    Variant,
)
from trainer.i18n import tr
from trainer.storage.preferences import HOUSE
from trainer.text.bets import explain_bet
from trainer.text.odds import describe_house
from trainer.text.payouts import house_sign, limit_lines
from trainer.ui.kit.banner import Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.drop_down import DropDown
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import boxed, column, row
from trainer.ui.kit.services import Services
from trainer.ui.pages.settings.rows import SettingsGroup, field_row, groups

_SIDE_BETS_ACROSS = 3


class HousePanels(QWidget):
    """The shoe, the payouts, the limits and the side bets."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.menus: dict[str, DropDown] = {}
        """By the name of the field of `HouseRules`."""
        self.maximums: dict[str, DropDown] = {}
        self.side_bets: dict[str, QCheckBox] = {}
        left = groups(self._payouts(), self._limits())
        right = column((self._side_bets(), 1), Fold(tr("The shoe"), self._shoe(), "S"), gap=2)
        self.usual = self._whole_house(tr("Usual table"), "U", STANDARD_HOUSE)
        self.macau = self._whole_house(tr("Macau table"), "M", MACAU_HOUSE)
        self._banner = Banner(None, self.usual, self.macau)
        self._banner.headline.setProperty("role", "lead")
        column(self._banner, (row((left, 1), (right, 1)), 1), on=self)
        services.follow(self, HOUSE, self._show)

    def _whole_house(self, name: str, key: str, house: HouseRules) -> Button:
        button = Button(name, key, lambda: self._services.set(HOUSE, house))
        button.setToolTip(" ".join((house_sign(house), *limit_lines(house))))
        return button

    def _payouts(self) -> SettingsGroup:
        variants = {
            Variant.STANDARD: tr("Pays less a commission"),
            Variant.NO_COMMISSION: tr("No commission: a 6 pays half"),
            Variant.EZ: tr("EZ: a three-card 7 pushes"),
        }
        roundings = {
            Rounding.EXACT: tr("Exact"),
            Rounding.UP_TO_QUARTER: tr("Rounded up to the next 0.25"),
        }
        collections = {
            Collection.FROM_PAYOUT: tr("From each payout"),
            Collection.MARKED: tr("Marked until the shoe ends"),
        }
        ties = {pays: tr("{pays} to 1", pays=pays) for pays in choices.TIE_PAYOUTS}
        fields = {
            tr("Banker bet"): self._menu("variant", variants),
            tr("Commission"): self._menu("rounding", roundings),
            tr("Collected"): self._menu("collection", collections),
            tr("Tie pays"): self._menu("tie_pays", ties),
        }
        return _group(tr("Payouts"), fields)

    def _shoe(self) -> SettingsGroup:
        burns = {
            BurnRule.TURNED_CARD: tr("By a turned card"),
            BurnRule.FIXED: tr("A fixed number"),
            BurnRule.NONE: tr("No burn"),
        }
        cuts = {n: tr("{place} from the end", place=n) for n in choices.CUT_CARD_PLACES}
        endings = {True: tr("Deal one last hand"), False: tr("Stop after this coup")}
        fields = {
            tr("Decks"): self._numbers("decks", choices.DECK_COUNTS),
            tr("Burn"): self._menu("burn", burns),
            tr("Fixed burn"): self._numbers("fixed_burn", choices.FIXED_BURNS),
            tr("Cut card"): self._menu("cut_card", cuts),
            tr("When it shows"): self._menu("last_hand", endings),
        }
        return _group("", fields)

    def _limits(self) -> SettingsGroup:
        fields = {
            tr("Smallest main bet"): self._numbers("minimum", choices.MINIMUMS),
            tr("Largest main bet"): self._maximum("maximum"),
            tr("Largest side bet"): self._maximum("side_maximum"),
        }
        return _group(tr("Limits"), fields)

    def _side_bets(self) -> SettingsGroup:
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, bet in enumerate(SIDE_BETS):
            box = self.side_bets[bet.id] = QCheckBox(bet.name)
            box.setToolTip(str(explain_bet(bet)))
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            box.clicked.connect(self._choose_side_bets)
            grid.addWidget(box, *divmod(place, _SIDE_BETS_ACROSS))
        note = tr("Only those that are ticked are on the table.")
        return SettingsGroup(
            tr("Side bets"), boxed(column(Text(note, wrap=True), (grid, 1), gap=4))
        )

    def _menu(self, name: str, options: Mapping[Any, str]) -> DropDown:
        self.menus[name] = DropDown(options, partial(self._change, name))
        return self.menus[name]

    def _numbers(self, name: str, numbers: Iterable[int]) -> DropDown:
        return self._menu(name, {number: str(number) for number in numbers})

    def _maximum(self, name: str) -> DropDown:
        """Its values are places in a list, as the amounts on offer depend on the minimum."""

        def choose(place: int) -> None:
            self._change(name, getattr(self._services.get(HOUSE).limit_choices, name)[place])

        self.maximums[name] = DropDown(dict(enumerate(getattr(choices.HIGH_STAKES, name))), choose)
        return self.maximums[name]

    def _change(self, name: str, value: Any) -> None:
        house = self._services.get(HOUSE)
        changed = (
            house.with_minimum(value) if name == "minimum" else replace(house, **{name: value})
        )
        self._services.set(HOUSE, changed)

    def _choose_side_bets(self) -> None:
        ticked = tuple(bet for bet, box in self.side_bets.items() if box.isChecked())
        self._change("side_bets", ticked)

    def _show(self, house: HouseRules) -> None:
        note = tr(
            "The Table takes new limits and side bets from the next coup, and other changes from "
            "the next shoe. A drill takes them from its next run."
        )
        self._banner.say(describe_house(house), note)
        for name, menu in self.maximums.items():
            limits = getattr(house.limit_choices, name)
            for place, limit in enumerate(limits):
                menu.setItemText(place, str(limit))
            menu.set_value(limits.index(getattr(house, name)))
        for name, menu in self.menus.items():
            menu.set_value(getattr(house, name))
        self.menus["fixed_burn"].setEnabled(house.burn is BurnRule.FIXED)
        for name in ("rounding", "collection"):
            self.menus[name].setEnabled(house.charges_commission)
        offered = offered_bets(house)
        for bet, box in self.side_bets.items():
            box.setChecked(bet in offered)


def _group(heading: str, fields: Mapping[str, QWidget]) -> SettingsGroup:
    widest = max(control.sizeHint().width() for control in fields.values())
    for control in fields.values():
        control.setMinimumWidth(widest)
    return SettingsGroup(heading, *(field_row(name, control) for name, control in fields.items()))
