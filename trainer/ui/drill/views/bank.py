"""A coup of chemin de fer, from the Banker's seat."""

from trainer.engine.older.rules import Seat
from trainer.learning.drills.bankers_choice import BankScene
from trainer.ui.drill.views.coup import FeltView
from trainer.ui.felt.spread import Spread
from trainer.ui.games.spreads import spread_seen


class BankView(FeltView[BankScene]):
    def spread(self, scene: BankScene) -> Spread:
        return spread_seen(scene.before, Seat.BANKER)

    def play_on(self, scene: BankScene) -> None:
        self.felt.deal_to(spread_seen(scene.after, Seat.BANKER))
