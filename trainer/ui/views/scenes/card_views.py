"""The views of the card drills that ask something other than "draw or stand?"."""

from itertools import zip_longest
from typing import Any

from trainer.controllers.game_spread import spread_seen
from trainer.controllers.spread import Hand, Spread, spread_of
from trainer.engine.coup import Coup
from trainer.engine.older.games import Seat
from trainer.engine.sides import Side
from trainer.engine.tableau import BANKER_ROWS, Action, Cell
from trainer.i18n import Message, tr
from trainer.learning.drills.bankers_choice import BankScene
from trainer.learning.drills.draw_or_stand import ACTION_OF_KEY
from trainer.learning.questions.card_scenes import CountingScene, DealtScene, RowScene
from trainer.learning.questions.question import Question, Scene
from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.services import Services
from trainer.ui.views.chart import Chart, Tile, action_tile, rule_tile
from trainer.ui.views.scenes.coup_view import FeltView
from trainer.ui.views.scenes.scene_view import S, SceneView

_TO_FILL = Tile("", theme.GROUND, theme.TEXT, Message("to fill"), theme.DISABLED)
_BLANK = Tile("", theme.faded(theme.GROUND, 0.6), theme.TEXT, Message("blank"))


def _bare_spread(so_far: Coup, asked: Side | None = None) -> Spread:
    """Only the cards: no ring or word tells what was last decided, or who won."""
    return Spread(tuple(Hand(side, so_far.hand(side), active=side is asked) for side in Side))


class _HiddenTotalsView(FeltView[S]):
    """Cards that the learner must add up: their totals show only with the answer."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._set_revealed(False)

    def ask(self, scene: S, *, fresh: bool) -> None:
        if fresh:
            self._set_revealed(False)
        super().ask(scene, fresh=fresh)

    def show_totals(self, shown: bool) -> None:
        """The setting does not apply: the totals are the question."""

    def reveal(self, scene: S) -> None:
        self._set_revealed(True)
        self.present(scene)

    def _set_revealed(self, revealed: bool) -> None:
        self.revealed = revealed
        self.felt.show_totals(revealed)


class CountingView(_HiddenTotalsView[CountingScene]):
    """A coup whose total, natural or winner is asked for."""

    def spread(self, scene: CountingScene) -> Spread:
        if self.revealed and scene.after.finished:
            return spread_of(scene.after)
        # Beside a total, the ring would read as a win.
        return _bare_spread(scene.before, None if self.revealed else scene.side)

    def reveal(self, scene: CountingScene) -> None:
        if scene.totals_after:
            super().reveal(scene)


class DealtView(_HiddenTotalsView[DealtScene]):
    """A coup as a dealer left it, with the dealer's call."""

    def spread(self, scene: DealtScene) -> Spread:
        hands = _bare_spread(scene.dealt).hands
        return Spread(tuple(hand._replace(verdict=self._word(scene, hand.side)) for hand in hands))

    def _word(self, scene: DealtScene, side: Side) -> str:
        if self.revealed and scene.misdealt:
            return tr("Misdealt") if side is scene.misdealt else ""
        if scene.called.side is None:
            return tr("Dealer says: tie")
        return tr("Dealer says: wins") if side is scene.called.side else ""


class BankView(FeltView[BankScene]):
    """A coup of chemin de fer, from the Banker's seat."""

    def spread(self, scene: BankScene) -> Spread:
        return spread_seen(scene.before, Seat.BANKER)

    def play_on(self, scene: BankScene) -> None:
        self.felt.deal_to(spread_seen(scene.after, Seat.BANKER))


class RowView(SceneView[RowScene]):
    """A blank Banker's chart, which fills as the learner types."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._typed: dict[Cell, Action | None] = {}
        self._total, self._revealed = 0, False
        self.chart = Chart(BANKER_ROWS, self.tile, largest=60)
        key = tr("Each row is a Banker total, and each column is the Player's third card.")
        column(Panel("", Text(key, "small"), (self.chart, 1), gap=2), on=self)

    def ask(self, scene: RowScene, *, fresh: bool) -> None:
        if fresh:
            self._typed.clear()
        super().ask(scene, fresh=fresh)

    def present(self, scene: RowScene) -> None:
        self._total, self._revealed = scene.total, False
        self.show_draft("")

    def show_draft(self, draft: str) -> None:
        cells = BANKER_ROWS[self._total]
        self._typed.update(zip_longest(cells, map(ACTION_OF_KEY.get, draft)))
        self.chart.set_rows(BANKER_ROWS, self.tile)
        self.chart.light(None if self._revealed else next(iter(cells[len(draft) :]), None))

    def mark(self, question: Question, given: str) -> None:
        self._revealed = True
        self.show_draft(given)

    def tile(self, cell: Cell) -> Tile:
        typed, asked = self._typed.get(cell), cell.total == self._total
        if asked and self._revealed and typed is not cell.action:
            true = rule_tile(cell)
            meaning = tr("{action}, missed", action=true.meaning)
            return Tile(f"{true.text}!", theme.WRONG, theme.INK, meaning)
        return action_tile(typed) if typed else _TO_FILL if asked else _BLANK


CARD_VIEWS: dict[type[Scene], type[SceneView[Any]]] = {
    CountingScene: CountingView,
    DealtScene: DealtView,
    BankScene: BankView,
    RowScene: RowView,
}
