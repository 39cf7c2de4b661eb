"""The odds of every bet, off a full shoe or from the table's."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import Odds, exact_odds
from trainer.engine.odds.unseen import ImpossibleShoeError
from trainer.engine.wording.odds import explain_commission, explain_edge
from trainer.ui.odds.bets_table import BetsTable
from trainer.ui.odds.cost import CostPanel
from trainer.ui.odds.pay_table import PayTablePanel
from trainer.ui.odds.trend import TrendPanel
from trainer.ui.services import ShownShoe
from trainer.ui.widgets.layout import Panel, column, row
from trainer.ui.widgets.text import Text


class BetsView(QWidget):
    def __init__(self, house: HouseRules, open_table: Callable[[], object]) -> None:
        super().__init__()
        self.odds = exact_odds(house)
        self.table = BetsTable()
        self.cost = CostPanel(self.table)
        self.trend = TrendPanel(open_table)
        self._pay_table = PayTablePanel()
        self._legend = Text(role="small", wrap=True)
        self._why = Text(role="quiet", wrap=True)
        self._commission = Panel("Commission", self._why, gap=3)
        self._bets = Panel("Bets", (self.table, 1), self._legend, gap=4)
        side = column(self.cost, (self._pay_table, 1), (self.trend, 1))
        column((row((self._bets, 13), (side, 7)), 1), self._commission, on=self)
        self.trend.hide()
        self.setFocusProxy(self.table)
        self.table.chosen.connect(self._show_choice)

    def show_full_shoe(self, house: HouseRules) -> None:
        self.trend.hide()
        self._pay_table.show()
        odds = exact_odds(house)
        self._show(odds, f"Counted exactly, from a full shoe of {odds.cards} cards")

    def show_table_shoe(self, shoe: ShownShoe) -> None:
        self._pay_table.hide()
        self.trend.show()
        self.trend.show_shoe(shoe)
        full = exact_odds(shoe.rules)
        try:
            odds = exact_odds(shoe.rules, shoe.unseen)
        except ImpossibleShoeError as error:
            self._show(full, f"{error} These are the next shoe's odds.")
        else:
            self._show(odds, f"Counted exactly, from the {odds.cards} cards not yet shown", full)

    def _show(self, odds: Odds, heading: str, full: Odds | None = None) -> None:
        self.odds = odds
        self._bets.heading.setText(heading)
        self.table.show_odds(odds, full)
        key = "White marks: a full shoe." if full else "Main bets are gold."
        self._legend.setText(f"{explain_edge()} {key}")
        why = explain_commission(odds)
        self._commission.heading.setText(why.title)
        self._why.setText(why.reason)
        self._show_choice()

    def _show_choice(self) -> None:
        self.cost.show_bet(self.odds, self.table.choice)
        self._pay_table.show_bet(self.odds.bets[self.table.choice])
