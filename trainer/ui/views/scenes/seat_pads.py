"""Pads on the seated table: for choosing a stack, and for counting chips out of the rack."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent

from trainer.engine.chips import rack_of, stack_for
from trainer.engine.dealing.steps import Duty
from trainer.engine.money import ZERO, format_amount
from trainer.engine.seats import SEATS, SeatBet
from trainer.i18n import sentence, tr
from trainer.learning.drills.money.chip_forms import NO_BET, FromTheRack, WhichBet
from trainer.text.payouts import describe_chips
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.painting import fill, grown, outline, painting
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.views.felt import piles
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.parts import RackPart
from trainer.ui.views.felt.seat_art import draw_rack
from trainer.ui.views.pads import Pad

_RACK_KEYS = "123456"
_MOST_OF_A_VALUE = 40
_BUTTON_HEIGHT = 32


class FeltPad(Pad):
    """A pad that covers the whole felt, and puts its parts where the table has them."""

    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self.felt = felt

    def place_parts(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.place_parts()

    def reset(self) -> None:
        self.setEnabled(True)

    def mark(self, given: str, expected: str) -> None:
        self.setEnabled(False)

    def _adopt(self, *buttons: Pressable) -> None:
        """None takes the focus: Enter would press it, and Orca repeat the question afterwards."""
        for button in buttons:
            button.setParent(self)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _button_line(self) -> QRectF:
        """The foot of the panel at the dealer's right."""
        panel = grown(self.felt.seat_places.right_panel, -7)
        return panel.adjusted(0, panel.height() - _BUTTON_HEIGHT * self.felt.seat_places.zoom, 0, 0)


class StripPad(FeltPad):
    """One of the usual pads, laid along the dealer's edge in place of the rack."""

    def __init__(self, felt: Felt, inner: Pad) -> None:
        super().__init__(felt)
        self.inner = inner
        inner.setParent(self)
        inner.given.connect(self.given)

    def place_parts(self) -> None:
        places = self.felt.seat_places
        self.inner.grow(places.zoom)
        hint = self.inner.sizeHint()
        beside_shoe = places.strip.width() - 2 * (places.shoe.width() + 10)
        width = min(beside_shoe, max(places.rack.width() * 1.2, hint.width()))
        width = max(width, self.inner.minimumSizeHint().width())
        rect = QRectF(0, 0, width, hint.height())
        rect.moveCenter(places.strip.center())
        rect.moveBottom(min(rect.bottom() + 8, places.strip.bottom()))
        self.inner.setGeometry(rect.toRect())

    def open(self) -> None:
        self.inner.open()

    def reset(self) -> None:
        self.inner.reset()

    def mark(self, given: str, expected: str) -> None:
        self.inner.mark(given, expected)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, grown(QRectF(self.inner.geometry()), 5), theme.GROUND, 11)


class _Hotspot(Pressable):
    """An unseen button over a stack or a place in the rack, which is ringed under the pointer."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isEnabled() and self.underMouse():
            with painting(self) as painter:
                outline(painter, QRectF(self.rect()), theme.ACCENT, 10, 2.5)


class BetPicker(FeltPad):
    """Click a stack, or reach it by its seat's number or the arrows and press Enter."""

    def __init__(self, felt: Felt, form: WhichBet, last: SeatBet | None) -> None:
        """The arrows go on from the `last` bet that was chosen."""
        super().__init__(felt)
        self._form, self._last = form, last
        self._stacks = [
            _Hotspot(form.label(bet.id), action=partial(self.given.emit, bet.id))
            for bet in form.bets
        ]
        for seat in SEATS:
            Hotkey(self, str(seat), tr("Go to seat {seat}", seat=seat), partial(self._go_to, seat))
        Hotkey(self, "Left Down", tr("Go to the next bet"), partial(self._step, 1), repeats=True)
        Hotkey(self, "Right Up", tr("Go back one bet"), partial(self._step, -1), repeats=True)
        verb = tr("Take this bet") if form.taking else tr("Pay this bet")
        Hotkey(self, "Enter Space", verb, self._choose)
        stop = partial(self.given.emit, NO_BET)
        self._none = Button(form.label(NO_BET), "N", stop, show_key=True)
        self._none.padding = 8
        self._adopt(*self._stacks, self._none)
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.current: SeatBet | None = None
        self.hint = tr("Click a bet on the table, or press its seat's number and then Enter.")
        self.update()

    def place_parts(self) -> None:
        places = self.felt.seat_places
        for bet, stack in zip(self._form.bets, self._stacks, strict=True):
            stack.setGeometry(places.stack(bet).toRect())
        self._none.text_size = round(13 * places.zoom)
        self._none.setGeometry(self._button_line().toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.felt.seat_places
        heading = tr("First, take the losers") if self._form.taking else tr("Now pay the winners")
        with painting(self) as painter:
            room = piles.draw_panel(painter, places.right_panel, heading, places.text)
            draw_rack(painter, places)
            if self.isEnabled():
                piles.draw_hint(painter, room, self.hint, places.text)
                if self.current:
                    outline(painter, places.stack(self.current), theme.WHITE, 10, 2.5)

    def _reach_for(self, bet: SeatBet) -> None:
        self.current, self.hint = bet, tr("Press Enter for this bet.")
        if sum(each.seat == bet.seat for each in self._form.bets) > 1:
            self.hint = tr(
                "Press Enter for this bet, or {seat} for the seat's next bet.", seat=bet.seat
            )
        self.drafted.emit(bet.id)
        announce(self, self._form.label(bet.id))
        self.update()

    def _go_to(self, seat: int) -> None:
        """The same number again moves inwards to the seat's next bet."""
        here, current = [bet for bet in self._form.bets if bet.seat == seat], self.current
        if here:
            self._reach_for(here[(here.index(current) + 1) % len(here) if current in here else 0])
        else:
            # Or Enter would settle the bet that was chosen before, at another seat.
            self.current, self.hint = None, tr("Seat {seat} has no bet left to settle.", seat=seat)
            announce(self, self.hint)
            self.update()

    def _step(self, way: int) -> None:
        bets = self._form.bets
        if self.current:
            place = bets.index(self.current) + way
        else:
            last = (self._last.seat, self._last.row) if self._last else (0, 0)
            place = sum((bet.seat, bet.row) < last for bet in bets) - (way < 0)
        self._reach_for(bets[place % len(bets)])

    def _choose(self) -> None:
        if self.current:
            self.given.emit(self.current.id)


class RackPad(FeltPad):
    """Counts chips or markers out of the rack into a tray. No sum is shown: that is the work."""

    def __init__(self, felt: Felt, services: Services, form: FromTheRack) -> None:
        super().__init__(felt)
        self._services, self._markers = services, form.duty is Duty.MARK
        self.chips: list[Decimal] = []
        """In the order that they were taken."""
        self.shows_neater = False
        self._own_heading, action = {
            Duty.PAY: (tr("Your payout"), tr("Pay")),
            Duty.MARK: (tr("Your markers"), tr("Mark")),
            Duty.COLLECT: (tr("The change"), tr("Give")),
        }[form.duty]
        self._heading = self._own_heading
        self._rack = [
            _Hotspot("", key, partial(self._add, slot)) for slot, key in enumerate(_RACK_KEYS)
        ]
        self._back = Button("⌫", "Backspace", lambda: self._put_back(None), repeats=True)
        self._back.describe(tr("Put the last one back"))
        self._back.padding = 6
        Hotkey(self, "Del", tr("Put them all back"), lambda: self._show([]))
        self.submit = Button(action, "Enter", self._give, look="primary")
        self._adopt(*self._rack, self._back, self.submit)

    def place_parts(self) -> None:
        for value, button in zip(self._values, self._rack, strict=True):
            button.setText(tr("Add {value}", value=value))
            button.setGeometry(self.felt.seat_places.rect_of(RackPart(value)).toRect())
        self._back.text_size = self.submit.text_size = round(14 * self.felt.seat_places.zoom)
        line = self._button_line()
        back = line.height() * 1.2
        self._back.setGeometry(line.adjusted(0, 0, back - line.width(), 0).toRect())
        self.submit.setGeometry(line.adjusted(back + 5, 0, 0, 0).toRect())

    def reset(self) -> None:
        super().reset()
        self.chips, self._heading, self.shows_neater = [], self._own_heading, False
        self.update()

    def mark(self, given: str, expected: str) -> None:
        super().mark(given, expected)
        neat = list(stack_for(Decimal(expected), self.felt.seat_places.house))
        self.shows_neater = given == expected and len(neat) < len(self.chips)
        if given != expected:
            self._heading = tr("The right amount")
        elif self.shows_neater:
            self._heading = tr("Right. This way is neater:")
            announce(self, f"{self._heading} {sentence(describe_chips(neat))}")
        self.chips = neat
        self.update()

    def hand_over(self) -> None:
        """The chips leave the tray for the table."""
        self.chips, self._heading = [], self._own_heading
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a pile in the tray puts one of it back."""
        for value, column in piles.pile_places(self._tray(), self.chips).items():
            if column.contains(event.position()):
                self._put_back(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.felt.seat_places
        with painting(self) as painter:
            piles.draw_panel(painter, places.right_panel, self._heading, places.text)
            piles.draw_piles(
                painter, self._tray(), self.chips, piles.how_many, markers=self._markers
            )
            if self.isEnabled() and not self.chips:
                hint = tr("Click in the rack, or press the keys 1 to 6.")
                piles.draw_hint(painter, self._tray(), hint, places.text)
            draw_rack(painter, places, _RACK_KEYS, markers=self._markers)

    def _tray(self) -> QRectF:
        places = self.felt.seat_places
        tray = places.right_panel.adjusted(6, places.text * 1.5 + 8, -6, 0)
        tray.setBottom(self._button_line().top() - 2)
        return tray

    @property
    def _values(self) -> tuple[Decimal, ...]:
        return rack_of(self.felt.seat_places.house)

    def _add(self, slot: int) -> None:
        value = self._values[slot]
        if self.chips.count(value) < _MOST_OF_A_VALUE:
            self._show([*self.chips, value])

    def _put_back(self, value: Decimal | None) -> None:
        """One chip of this value, or else the last that was taken."""
        if self.chips:
            chips = self.chips[::-1]
            chips.remove(value or chips[0])
            self._show(chips[::-1])

    def _show(self, chips: list[Decimal]) -> None:
        self.chips = chips
        self._services.sounds.play(Sound.CHIP)
        announce(self, describe_chips(sorted(chips, reverse=True)) or tr("The tray is empty."))
        self.update(self.felt.seat_places.right_panel.toAlignedRect())

    def _give(self) -> None:
        self.given.emit(format_amount(sum(self.chips, ZERO)) if self.chips else "")
