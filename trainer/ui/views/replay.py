"""A coup that was dealt by hand, action by action, as the trainee dealt it."""

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.dealer_spread import mistake_marks, spread_at
from trainer.controllers.timing import reading_time
from trainer.engine.dealing.judging import JudgedCoup
from trainer.i18n import tr
from trainer.text.caption import Caption
from trainer.text.dealing_guide import retell
from trainer.text.spoken_calls import spoken_action
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Item, column, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.services import Services
from trainer.ui.views.caption_bar import SteadyCaptionBar
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import DEALERS_VIEW

_STEP_MS = 1100
_CARD_SPEED = 2


class Replay(QWidget):
    """It opens at the first mistake, or else at the end, and a replay lingers on each mistake."""

    def __init__(self, services: Services, *extras: Item, keys: str = "Left Right") -> None:
        """`keys` go back and on by one action."""
        super().__init__()
        self._services = services
        self._coup: JudgedCoup | None = None
        self.shown = 0
        """How many of its actions have been done."""
        self.felt = Felt(services, DEALERS_VIEW)
        self.felt.show_totals(False)
        self.felt.set_speed(_CARD_SPEED)
        self.bar = SteadyCaptionBar()
        self.bar.setFixedHeight(theme.px(92))
        self._pacer = Pacer(self)
        back_key, on_key = keys.split()
        self._play = Button(tr("Replay"), "R", self._play_or_pause, compact=True)
        back = Button("‹", back_key, lambda: self._step(-1), compact=True, repeats=True)
        on = Button("›", on_key, lambda: self._step(1), compact=True, repeats=True)
        back.describe(tr("Go back one step"))
        on.describe(tr("Go on one step"))
        self._count = Text(role="small")
        controls = row(self._play, back, on, self._count, STRETCH, *extras, gap=6)
        column((self.felt, 100), self.bar, controls, STRETCH, gap=6, on=self)

    def show_coup(self, coup: JudgedCoup) -> None:
        self._coup = coup
        wrong = (at for at, move in enumerate(coup.moves, 1) if move.is_wrong)
        slipped = (at for at, move in enumerate(coup.moves, 1) if move.mistakes)
        self._pause()
        self._show(next(wrong, 0) or next(slipped, len(coup.moves)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.felt.setMaximumHeight(round(self.width() * 0.66))

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _step(self, by: int) -> None:
        self._pause()
        if self._coup and 0 <= self.shown + by <= len(self._coup.moves):
            self._show(self.shown + by, moving=by > 0)

    def _play_or_pause(self) -> None:
        if self._pacer.active:
            self._pause()
        elif self._coup and self._coup.moves:
            self._play.setText(tr("Pause"))
            self._show(0)
            self._pacer.start(_STEP_MS, self._play_on)

    def _play_on(self) -> None:
        assert self._coup is not None
        self._show(self.shown + 1, moving=True)
        if self.shown == len(self._coup.moves):
            self._pause()
        else:
            reading = reading_time(self.bar.caption) * bool(self.bar.caption.reason)
            self._pacer.start(_STEP_MS + reading, self._play_on)

    def _pause(self) -> None:
        self._pacer.stop()
        self._play.setText(tr("Replay"))

    def _show(self, count: int, *, moving: bool = False) -> None:
        assert self._coup is not None
        self.shown, moves = count, self._coup.moves
        self._count.setText(tr("Step {step} of {count}", step=count, count=len(moves)))
        if not count:
            self.felt.place(spread_at(self._coup.start))
            self.bar.show_caption(Caption(tr("The bets are down.")), theme.LINE)
            return
        move = moves[count - 1]
        spread = spread_at(move.after, marks=mistake_marks(move))
        if moving and self.felt.spread.leads_to(spread):
            self.felt.deal_to(spread)
        else:
            self.felt.place(spread)
        if moving:
            self._services.sounds.speak(*spoken_action(move.action, move.before))
        self.bar.show_caption(retell(move), theme.WRONG if move.is_wrong else theme.LINE)
