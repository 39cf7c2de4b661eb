"""The two charts in a small form, to stand beside a question during a peek."""

from trainer.engine.tableau import BANKER_ROWS
from trainer.i18n import tr
from trainer.text.tableau import natural_rule
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel
from trainer.ui.views.chart import OPEN_PLAYER_ROWS, Chart


class PeekChart(Panel):
    def __init__(self) -> None:
        player, banker = (
            Chart(rows, smallest=16, largest=30) for rows in (OPEN_PLAYER_ROWS, BANKER_ROWS)
        )
        cost = Text(tr("An answer after a peek does not count as known."), "small", wrap=True)
        # The charts alone would give the wrong answer whenever the other hand has a natural.
        naturals = Text(natural_rule(), "small", wrap=True)
        super().__init__(tr("The chart"), cost, (player, 2), (banker, 9), naturals, STRETCH, gap=4)
        self.body.setContentsMargins(10, 12, 8, 12)
