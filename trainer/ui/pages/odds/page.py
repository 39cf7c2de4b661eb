"""The Odds page. Rules chosen on it are only tried out: the table keeps its own."""

from dataclasses import replace
from enum import Enum

from PySide6.QtWidgets import QStackedWidget

from trainer.engine.house import DECK_COUNTS, TIE_PAYOUTS, HouseRules
from trainer.i18n import Message, tr
from trainer.storage.preferences import HOUSE
from trainer.text.odds import describe_house, variant_names
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, boxed, column, row
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.odds.bets_view import BetsView
from trainer.ui.pages.odds.systems_view import SystemsView
from trainer.ui.routes import PageId, Route


class OddsTab(Enum):
    """The page's three views, each with its name."""

    FULL_SHOE = Message("Full shoe")
    TABLE_SHOE = Message("The table's shoe")
    SYSTEMS = Message("Does a system help?")


class OddsPage(Page):
    """The odds of a full shoe, those of the Table's shoe, and a simulation of systems."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._house = services.get(HOUSE)
        self._view = Choices(tr("Next view"), {view: str(view.value) for view in OddsTab}, "V")
        self._rules = {
            "decks": Choices(tr("Decks"), {decks: str(decks) for decks in DECK_COUNTS}, "D"),
            "variant": Choices(tr("Rules"), variant_names(), "R"),
            "tie_pays": Choices(tr("Tie pays"), {pays: str(pays) for pays in TIE_PAYOUTS}, "T"),
        }
        self.bets = BetsView(self._house, lambda: services.open_page(PageId.TABLE))
        self.systems = SystemsView(self._house, services.new_rng())
        self._stack = QStackedWidget()
        self._stack.addWidget(self.bets)
        self._stack.addWidget(self.systems)
        decks, variant, tie_pays = self._rules.values()
        before_decks, before_tie = Text(tr("Decks"), "quiet"), Text(tr("Tie pays"), "quiet")
        self._controls = boxed(
            row(before_decks, decks, STRETCH, variant, STRETCH, before_tie, tie_pays, gap=8)
        )
        self._table_rules = Text(role="quiet")
        self._table_rules.setMinimumHeight(decks.sizeHint().height())
        column(
            row(Text(tr("Odds"), "title"), STRETCH, self._view),
            self._controls,
            self._table_rules,
            (self._stack, 1),
            gap=6,
            on=self,
        )
        self._view.chosen.connect(self._change_view)
        for choices in self._rules.values():
            choices.chosen.connect(self._try_rules)
        services.shoe_changed.connect(self._refresh_if_seen)
        services.follow(self, HOUSE, self._adopt)

    def visit(self, route: Route) -> None:
        self._change_view()

    def leave(self) -> None:
        self.systems.cancel()

    def _adopt(self, house: HouseRules) -> None:
        self._house = house
        self._refresh_if_seen()

    def _try_rules(self) -> None:
        chosen = {name: choices.value for name, choices in self._rules.items()}
        self._adopt(replace(self._house, **chosen))

    def _change_view(self) -> None:
        view = self.systems if self._view.value is OddsTab.SYSTEMS else self.bets
        self._stack.setCurrentWidget(view)
        self._refresh()
        view.setFocus()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        view, shoe = self._view.value, self.services.shoe
        self._controls.setVisible(view is not OddsTab.TABLE_SHOE)
        self._table_rules.setVisible(view is OddsTab.TABLE_SHOE)
        for name, choices in self._rules.items():
            choices.set_value(getattr(self._house, name))
        if view is OddsTab.FULL_SHOE:
            self.bets.show_full_shoe(self._house)
        elif view is OddsTab.TABLE_SHOE:
            self._table_rules.setText(
                tr("At the table: {rules}.", rules=describe_house(shoe.rules))
            )
            self.bets.show_table_shoe(shoe)
        else:
            self.systems.set_house(self._house)
