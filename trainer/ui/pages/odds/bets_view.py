"""The odds of every bet, off a full shoe or from the table's."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import BetOdds, Odds, exact_odds
from trainer.engine.odds.unseen import ImpossibleShoeError
from trainer.i18n import tr
from trainer.text.odds import explain_commission, explain_edge
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, column, row
from trainer.ui.kit.services import ShownShoe
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.odds.cost import CostPanel
from trainer.ui.pages.odds.shoe_trend import TrendPanel
from trainer.ui.views.odds.bets_table import BetsTable
from trainer.ui.views.odds.pay_table import PayTablePanel


class _Count(NamedTuple):
    """Odds, under a heading that says which cards they were counted from."""

    odds: Odds
    heading: str
    full: Odds | None = None
    """For a shoe in play, the odds that it began with."""


class BetsView(QWidget):
    """The table of bets, with the chosen bet's cost and pay table beside it."""

    def __init__(self, house: HouseRules, open_table: Callable[[], object]) -> None:
        super().__init__()
        self.counter = Worker(self)
        """Counting takes longer than a frame. The last figures stay until it is done."""
        self.counter.succeeded.connect(self._show)
        self.table = BetsTable()
        self._cost = CostPanel(self.table)
        self.trend = TrendPanel(open_table)
        self._pay_table = PayTablePanel()
        self._legend = Text(role="small", wrap=True)
        self._why = Text(role="quiet", wrap=True)
        self._commission = Panel(tr("Commission"), self._why, gap=3)
        self._bets = Panel(tr("Bets"), (self.table, 1), self._legend, gap=4)
        side = column(self._cost, (self._pay_table, 1), (self.trend, 1))
        column((row((self._bets, 13), (side, 7)), 1), self._commission, on=self)
        self.trend.hide()
        self.setFocusProxy(self.table)
        self.table.current_changed.connect(self._show_choice)
        self._show(_count_full_shoe(house))

    def show_full_shoe(self, house: HouseRules) -> None:
        self.trend.hide()
        self._pay_table.show()
        self.counter.start(lambda _: _count_full_shoe(house), after_paint=True)

    def show_table_shoe(self, shoe: ShownShoe) -> None:
        self._pay_table.hide()
        self.trend.show()
        self.trend.show_shoe(shoe)
        self.counter.start(lambda _: _count_table_shoe(shoe), after_paint=True)

    def _show(self, count: _Count) -> None:
        odds, heading, full = count
        self.odds = odds
        self._bets.heading.setText(heading)
        self.table.show_odds(odds, full)
        key = (
            tr("A white mark shows the edge from a full shoe.")
            if full
            else tr("The main bets are gold. “Of decided” leaves out the bets that are returned.")
        )
        self._legend.setText(f"{explain_edge()} {key}")
        why = explain_commission(odds)
        self._commission.heading.setText(why.title)
        self._why.setText(why.reason)

    def _show_choice(self, choice: BetOdds) -> None:
        self._cost.show_bet(self.odds, choice.bet.id)
        self._pay_table.show_bet(choice)


def _count_full_shoe(house: HouseRules) -> _Count:
    odds = exact_odds(house)
    return _Count(odds, tr("Counted exactly, from a full shoe of {n} cards", n=odds.cards))


def _count_table_shoe(shoe: ShownShoe) -> _Count:
    full = exact_odds(shoe.rules)
    try:
        odds = exact_odds(shoe.rules, shoe.unseen)
    except ImpossibleShoeError as error:
        return _Count(full, tr("{error} These are the next shoe's odds.", error=error))
    return _Count(odds, tr("Counted exactly, from the {n} cards not yet shown", n=odds.cards), full)
