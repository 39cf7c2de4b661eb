"""The foot of the felt: the boxes, the chips to bet with, and the learner's totals."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.controllers import timing
from trainer.controllers.table_controller import Phase, TableController
from trainer.engine.bankroll import Bankroll
from trainer.engine.bets import offered_bets
from trainer.engine.chips import chips_of
from trainer.engine.money import format_amount
from trainer.i18n import Message, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import STRETCH, boxed, column, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.pages.table.settings import SHOW_OTHER_BETS
from trainer.ui.pages.table.tray_parts import LockedNotice, Totals
from trainer.ui.views.bet_boxes import Box, Boxes
from trainer.ui.views.chip_button import ChipButton
from trainer.ui.views.felt.animation import MovingChips
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.peel import Peel

_USUAL_CHIP = 2
"""The place in the row of the chip that is chosen at first."""

_STATUS = {
    Phase.DEALING: Message("No more bets"),
    Phase.PAYING: Message("Settling bets"),
    Phase.REPLAY: Message("Replay"),
}


class Tray(QWidget):
    """Shows the learner's bets, and forwards changes in them to the table."""

    def __init__(
        self,
        services: Services,
        felt: Felt,
        table: TableController,
        history: Callable[[], object],
    ) -> None:
        super().__init__()
        self._felt, self._table, self._sounds = felt, table, services.sounds
        values = chips_of(table.bankroll.house)
        self.stake = values[_USUAL_CHIP]
        """What one press of a box bets."""
        self._held: MovingChips | None = None
        self.boxes, self.totals, self.status = Boxes(), Totals(history), LockedNotice()
        self.boxes.bet_on.connect(self._bet_on)
        self.boxes.taken_back.connect(lambda box: self._change(lambda held: held.take_back(box)))
        services.follow(self, SHOW_OTHER_BETS, self.boxes.show_other_bets)
        self.chips = [ChipButton(value, str(place)) for place, value in enumerate(values, 1)]
        for chip in self.chips:
            chip.clicked.connect(lambda _=False, chip=chip: self.choose_stake(chip.value))
            chip.dragged.connect(partial(self._drag, chip))
            chip.dropped.connect(partial(self._drop, chip))
        self._tools = QStackedWidget()
        self._betting, self._squeezing = self._betting_buttons(), self._squeezing_buttons()
        for tools in (self._betting, self.status, self._squeezing):
            self._tools.addWidget(tools)
        self._rack = boxed(row((self.totals, 1), row(*self.chips, gap=0), (self._tools, 1), gap=4))
        self._column = column((self.boxes, 1), self._rack, gap=6, on=self)
        self._tick_chip()

    def refresh(self) -> None:
        table, phase = self._table, self._table.phase
        self._follow_chips(chips_of(table.bankroll.house))
        locked = phase in _STATUS
        self.boxes.offer(offered_bets(table.bankroll.house), table.bankroll.house)
        self.boxes.lock(locked)
        for chip in self.chips:
            if chip.dimmed != locked:
                chip.dimmed = locked
                chip.update()
        self.totals.show_totals(table.bankroll, table.purse.net)
        self.status.show_text(str(_STATUS.get(phase, "")))
        usual = self.status if locked else self._betting
        self._tools.setCurrentWidget(self._squeezing if self._felt.squeezing else usual)
        self._double.setVisible(bool(table.bankroll.stakes))
        self._repeat.setVisible(not table.bankroll.stakes)
        self._repeat.enable(bool(table.bankroll.last_stakes))

    def choose_stake(self, stake: Decimal) -> None:
        self.stake = stake
        self._tick_chip()
        announce(self, tr("Each press of a box now bets {stake}.", stake=format_amount(stake)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self._felt.height() * 0.105, self.width() / 14.5)
        self._rack.setFixedHeight(max(theme.px(40), round(unit)))
        for chip in self.chips:
            chip.setFixedWidth(max(32, min(46, self.width() // 16), round(unit * 1.08)))
        for button in self._rack.findChildren(Button):
            button.text_size = max(12, round(unit * 0.24))
            button.base_height = max(30, round(unit * 0.62))
            button.padding = max(7, round(unit / 6))
            button.updateGeometry()
        # Hidden buttons tell no layout that they have shrunk, which would keep the page too wide.
        self._tools.updateGeometry()
        # Now, or the boxes would be painted at their old height first.
        self._column.activate()

    def _follow_chips(self, values: Sequence[Decimal]) -> None:
        """A house with other chips also changes what a press bets."""
        if values[0] != self.chips[0].value:
            for chip, value in zip(self.chips, values, strict=True):
                chip.set_value(value)
            self.stake = values[_USUAL_CHIP]
            self._tick_chip()

    def _tick_chip(self) -> None:
        for chip in self.chips:
            chip.setAutoExclusive(False)
            chip.setChecked(chip.value == self.stake)
            chip.setAutoExclusive(True)

    def _betting_buttons(self) -> QWidget:
        def button(
            text: str, tip: str, change: Callable[[Bankroll], Bankroll], keys: str
        ) -> Button:
            made = Button(text, keys, partial(self._change, change), look="felt")
            made.describe(tip)
            made.padding = 7
            # The key stays live while the button is hidden, so that it can say why it is refused.
            made.hotkey.enabled = False
            Hotkey(self.boxes, keys, tip, partial(self._change, change))
            return made

        undo = button(tr("Undo"), tr("Undo the last change to your bets"), Bankroll.undo, "U")
        clear = button(tr("Clear"), tr("Take back all your bets"), Bankroll.clear, "X")
        self._repeat = button(tr("Repeat"), tr("Make your last bets again"), Bankroll.repeat, "G")
        self._double = button(tr("Double"), tr("Double your bets"), Bankroll.double, "Y")
        return boxed(row(STRETCH, undo, clear, self._repeat, self._double, gap=3))

    def _squeezing_buttons(self) -> QWidget:
        side = Button(
            tr("Side"), "Q", lambda: self._felt.peel(Peel.side()), look="felt", show_key=True
        )
        corner = Button(
            tr("Corner"), "W", lambda: self._felt.peel(Peel.corner()), look="felt", show_key=True
        )
        side.describe(tr("Bend back the card's side"))
        corner.describe(tr("Bend back the card's corner"))
        side.padding = corner.padding = 7
        return boxed(row(STRETCH, side, corner, gap=3))

    def _change(self, change: Callable[[Bankroll], Bankroll]) -> None:
        if self._table.change_bets(change):
            self._sounds.play(Sound.CHIPS)
            staked = format_amount(self._table.bankroll.staked)
            announce(self, tr("Your bets now come to {total}.", total=staked))

    def _bet_on(self, bet_id: str, *, dropped: bool = False) -> None:
        stake = self.stake
        if not self._table.change_bets(lambda held: held.place(bet_id, stake)):
            return
        box = self.boxes.boxes[bet_id]
        self._sounds.play(Sound.CHIP)
        if not box.hasFocus():  # A screen reader reads the new name of a box that has it.
            total = format_amount(box.stake)
            announce(self, tr("You have {stake} on {bet}.", stake=total, bet=box.bet.name))
        if self._felt.animates and not dropped:
            self._slide_to(box, stake)

    def _slide_to(self, box: Box, stake: Decimal) -> None:
        def arrive() -> None:
            box.in_flight -= stake
            box.update()

        source = next((chip for chip in self.chips if chip.value == stake), self.chips[_USUAL_CHIP])
        start = source.mapTo(self._felt, QRectF(source.rect()).center())
        moving = MovingChips(
            box.stack(stake), box.chip_width, start, box.mapTo(self._felt, box.foot())
        )
        box.in_flight += stake
        self._felt.layer.play(moving, timing.CHIP_LAID, arrive)

    def _drag(self, chip: ChipButton, point: QPointF) -> None:
        at = self._felt.mapFromGlobal(point)
        self._held = self._held or MovingChips([chip.value], chip.width(), at, at)
        self._held.start = at
        self._felt.layer.draw(self._held)
        self._aim_at(self._box_at(point))

    def _drop(self, chip: ChipButton, point: QPointF) -> None:
        self._felt.layer.remove(self._held)
        self._held = None
        self._aim_at(None)
        self.choose_stake(chip.value)
        if box := self._box_at(point):
            self._bet_on(box.bet.id, dropped=True)

    def _box_at(self, point: QPointF) -> Box | None:
        child = self.boxes.childAt(self.boxes.mapFromGlobal(point).toPoint())
        return child if isinstance(child, Box) else None

    def _aim_at(self, aimed: Box | None) -> None:
        for box in self.boxes.boxes.values():
            if box.aimed_at != (box is aimed):
                box.aimed_at = box is aimed
                box.update()
