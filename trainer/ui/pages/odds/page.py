"""The Odds page. Rules chosen on it are only tried out: the table keeps its own."""

from enum import Enum

from PySide6.QtWidgets import QStackedWidget

from trainer.engine.house import HouseRules
from trainer.i18n import Message, tr
from trainer.storage.preferences import HOUSE
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.odds.bets_view import BetsView
from trainer.ui.pages.odds.rules_menu import RulesMenu
from trainer.ui.pages.odds.systems_view import SystemsView
from trainer.ui.routes import Route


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
        self._rules = RulesMenu(self._house)
        self.bets = BetsView(services, self._house)
        self.systems = SystemsView(self._house, services.new_rng())
        self._stack = QStackedWidget()
        self._stack.addWidget(self.bets)
        self._stack.addWidget(self.systems)
        header = row(Text(tr("Odds"), "title"), self._rules, STRETCH, self._view)
        column(header, (self._stack, 1), on=self)
        self._view.chosen.connect(self._change_view)
        self._rules.chosen.connect(self._adopt)
        services.shoe_changed.connect(self._refresh_if_seen)
        services.follow(self, HOUSE, self._adopt)

    def visit(self, route: Route) -> None:
        self._change_view()

    def leave(self) -> None:
        self.systems.cancel()

    def _adopt(self, house: HouseRules) -> None:
        self._house = house
        self._refresh_if_seen()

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
        at_table = view is OddsTab.TABLE_SHOE
        self._rules.show_house(shoe.rules if at_table else self._house)
        self._rules.enable(not at_table)
        if view is OddsTab.FULL_SHOE:
            self.bets.show_full_shoe(self._house)
        elif at_table:
            self.bets.show_table_shoe(shoe)
        else:
            self.systems.set_house(self._house)
