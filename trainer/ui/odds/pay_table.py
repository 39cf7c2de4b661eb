"""One bet's pay table, with the chance of each line."""

from trainer.engine.odds.edges import BetOdds
from trainer.engine.wording.bets import describe_line, in_reading_order
from trainer.engine.wording.odds import percent
from trainer.ui.odds.hundred import HundredBets
from trainer.ui.widgets.layout import Panel, clear, column, row
from trainer.ui.widgets.text import Text


class PayTablePanel(Panel):
    def __init__(self) -> None:
        self._wins_when, self._lines = Text(role="small", wrap=True), column(gap=2)
        self._hundred = HundredBets()
        super().__init__("Pay table", self._wins_when, self._lines, (self._hundred, 1), gap=4)

    def show_bet(self, odds: BetOdds) -> None:
        self.heading.setText(odds.bet.name)
        self._wins_when.setText(f"{odds.bet.wins_when}.")
        self._hundred.show_bet(odds)
        clear(self._lines)
        for line in (*in_reading_order(odds.bet), None):
            what = Text(describe_line(line).capitalize() if line else "Loses", wrap=True)
            chance = Text(percent(odds.chances.get(line, 0), 4), "heading")
            self._lines.addLayout(row((what, 1), chance))
