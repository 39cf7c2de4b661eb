"""The odds of every bet, off a full shoe or from the table's."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from trainer.engine.bets import offered_bets
from trainer.engine.house import HouseRules
from trainer.engine.odds.edges import BetOdds, Odds, exact_odds
from trainer.engine.odds.unseen import ImpossibleShoeError
from trainer.i18n import tr
from trainer.learning.planning.paths import WORSE_BETS
from trainer.text.caption import joined
from trainer.text.numbers import percent
from trainer.text.odds import explain_commission, explain_edge, judge_bet
from trainer.ui.kit.banner import Banner, Ring
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fold import Fold
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, Scroller, column, row
from trainer.ui.kit.services import Services, ShownShoe
from trainer.ui.kit.worker import Worker
from trainer.ui.pages.odds.cost import CostPanel
from trainer.ui.pages.odds.shoe_trend import TrendPanel
from trainer.ui.routes import PageId, StartRun
from trainer.ui.views.odds.bets_table import BetsTable, cost_ink
from trainer.ui.views.odds.pay_table import PayTablePanel


class _CountedOdds(NamedTuple):
    """Odds, under a heading that says which cards they were counted from."""

    odds: Odds
    heading: str
    full: Odds | None = None
    """For a shoe in play, the odds that it began with."""


class BetsView(QWidget):
    """A verdict on the chosen bet, over the table of bets and that bet's figures."""

    def __init__(self, services: Services, house: HouseRules) -> None:
        super().__init__()
        self.counter = Worker(self)
        """Counting takes longer than a frame. The last figures stay until it is done."""
        self.counter.succeeded.connect(self._show)
        self.table = BetsTable(scrolls=True)
        self._cost, self._pay_table = CostPanel(self.table), PayTablePanel()
        self.trend, self._edge = TrendPanel(), Ring()
        quiz = partial(services.open_page, StartRun(WORSE_BETS.request))
        deal = partial(services.open_page, PageId.TABLE)
        self._quiz = Button(tr("Which bet is worse?"), "Space", quiz, look="primary")
        self._deal = Button(tr("Deal at the table"), "Space", deal, look="primary")
        self._verdict = Banner(self._edge, self._quiz, self._deal)
        self._counted = Text(role="heading", wrap=True)
        self._every_bet = Button(
            tr("Every side bet"), "A", lambda: self._show(self._count), look="quiet", compact=True
        )
        self._every_bet.setCheckable(True)
        self._legend, self._why = Text(wrap=True), Text(wrap=True)
        self._commission = Fold("", self._why, "W")
        heading = row((self._counted, 1), self._every_bet)
        bets = Panel("", heading, (self.table, 1), self._legend, self._commission, gap=6)
        self._pays = Scroller(self._pay_table, modest=True)
        side = column(self._cost, (self._pays, 1), (self.trend, 1))
        column(self._verdict, (row((bets, 13), (side, 7)), 1), on=self)
        for hidden in (self.trend, self._deal):
            hidden.hide()
        self.setFocusProxy(self.table)
        self.table.current_changed.connect(self._show_choice)
        self._show(_count_full_shoe(house))

    @property
    def odds(self) -> Odds:
        return self._count.odds

    def show_full_shoe(self, house: HouseRules) -> None:
        self._show_parts(at_table=False, has_trend=False)
        self.counter.start(lambda _: _count_full_shoe(house), after_paint=True)

    def show_table_shoe(self, shoe: ShownShoe) -> None:
        self._show_parts(at_table=True, has_trend=bool(shoe.coups))
        if shoe.coups:
            self.trend.show_shoe(shoe)
        self.counter.start(lambda _: _count_table_shoe(shoe), after_paint=True)

    def _show_parts(self, *, at_table: bool, has_trend: bool) -> None:
        self._quiz.setHidden(at_table)
        self._deal.setVisible(at_table)
        self._pays.setHidden(has_trend)
        self.trend.setVisible(has_trend)

    def _show(self, count: _CountedOdds) -> None:
        odds, heading, full = self._count = count
        self._counted.setText(heading)
        listed = odds.bets if self._every_bet.isChecked() else offered_bets(odds.house)
        self.table.show_odds(odds, listed, full)
        mark = tr("A white mark shows the edge from a full shoe.") if full else ""
        self._legend.setText(joined(explain_edge(), mark))
        why = explain_commission(odds)
        self._commission.heading.setText(why.title)
        self._why.setText(why.reason)

    def _show_choice(self, choice: BetOdds) -> None:
        verdict = judge_bet(self.odds, choice.bet.id)
        self._verdict.say(verdict.title, verdict.reason)
        self._edge.show_share(abs(float(choice.edge)), percent(choice.edge), cost_ink(choice))
        self._cost.show_bet(self.odds, choice.bet.id)
        self._pay_table.show_bet(choice, self.odds.share_of_decided(choice.bet.id))


def _count_full_shoe(house: HouseRules) -> _CountedOdds:
    odds = exact_odds(house)
    return _CountedOdds(odds, tr("Counted exactly, from a full shoe of {n} cards", n=odds.cards))


def _count_table_shoe(shoe: ShownShoe) -> _CountedOdds:
    full = exact_odds(shoe.rules)
    try:
        odds = exact_odds(shoe.rules, shoe.unseen)
    except ImpossibleShoeError as error:
        return _CountedOdds(full, tr("{error} These are the next shoe's odds.", error=error))
    if odds.cards == full.cards:
        return _CountedOdds(odds, tr("No card has been shown from the table's shoe yet"))
    return _CountedOdds(
        odds, tr("Counted exactly, from the {n} cards not yet shown", n=odds.cards), full
    )
