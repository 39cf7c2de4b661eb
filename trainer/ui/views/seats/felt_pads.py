"""Pads on the seated table: for choosing a stack, and for counting chips out of the rack."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from trainer.engine.chips import DENOMINATIONS, stack_for
from trainer.engine.money import ZERO, format_amount
from trainer.engine.seats import SEATS, Duty, SeatBet
from trainer.i18n import tr
from trainer.learning.drills.money.settling import NO_BET, FromTheRack, WhichBet
from trainer.text.payouts import describe_chips
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Pressable
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.painting import fill, fitted_font, grown, outline, painting, write
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.views.chip_art import draw_stack
from trainer.ui.views.pads import Pad
from trainer.ui.views.seats import art
from trainer.ui.views.seats.seat_geometry import SeatGeometry
from trainer.ui.views.seats.seated_felt import SeatedFelt

_MOST_OF_A_VALUE = 40
_BUTTON_HEIGHT = 34


class FeltPad(Pad):
    """A pad that covers the whole felt, and puts its parts where the table has them."""

    def __init__(self, felt: SeatedFelt) -> None:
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
        panel = grown(self.felt.places.right_panel, -7)
        return panel.adjusted(0, panel.height() - _BUTTON_HEIGHT * self.felt.places.zoom, 0, 0)


class StripPad(FeltPad):
    """One of the usual pads, laid along the dealer's edge in place of the rack."""

    def __init__(self, felt: SeatedFelt, inner: Pad) -> None:
        super().__init__(felt)
        self.inner = inner
        inner.setParent(self)
        inner.given.connect(self.given)

    def place_parts(self) -> None:
        places = self.felt.places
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

    def __init__(self, felt: SeatedFelt, form: WhichBet, last: SeatBet | None) -> None:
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
        if form.taking:
            Hotkey(self, "Enter Space T", tr("Take this bet"), self._choose)
        else:
            Hotkey(self, "Enter Space P", tr("Pay this bet"), self._choose)
        stop = partial(self.given.emit, NO_BET)
        self._none = Button(form.label(NO_BET), "N" if form.taking else "N U", stop, show_key=True)
        self._none.padding = 8
        self._adopt(*self._stacks, self._none)
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.current: SeatBet | None = None
        self.hint = tr("Click a bet on the table, or press its seat's number and then Enter.")
        self.update()

    def place_parts(self) -> None:
        places = self.felt.places
        for bet, stack in zip(self._form.bets, self._stacks, strict=True):
            stack.setGeometry(places.stack(bet).toRect())
        self._none.text_size = round(13 * places.zoom)
        self._none.setGeometry(self._button_line().toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.felt.places
        heading = tr("First, take the losers") if self._form.taking else tr("Now pay the winners")
        with painting(self) as painter:
            room = art.draw_panel(painter, places.right_panel, heading, places.text)
            _draw_rack(painter, places, markers=False, keys=False)
            if self.isEnabled():
                art.draw_hint(painter, room, self.hint, places.text)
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

    def __init__(self, felt: SeatedFelt, services: Services, form: FromTheRack) -> None:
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
            _Hotspot(tr("Add {value}", value=value), str(key), partial(self._add, value))
            for key, value in enumerate(DENOMINATIONS, 1)
        ]
        self._back = Button("⌫", "Backspace", lambda: self._put_back(None), repeats=True)
        self._back.describe(tr("Put the last one back"))
        self._back.padding = 6
        Hotkey(self, "Del", tr("Put them all back"), lambda: self._show([]))
        self.submit = Button(action, "Enter", self._give, look="primary")
        self._adopt(*self._rack, self._back, self.submit)

    def place_parts(self) -> None:
        for button, slot in zip(self._rack, _slots(self.felt.places.rack), strict=True):
            button.setGeometry(slot.toRect())
        self._back.text_size = self.submit.text_size = round(14 * self.felt.places.zoom)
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
        neat = list(stack_for(Decimal(expected)))
        self.shows_neater = given == expected and len(neat) < len(self.chips)
        if given != expected:
            self._heading = tr("The right amount")
        elif self.shows_neater:
            self._heading = tr("Right. This way is neater:")
            announce(self, f"{self._heading} {describe_chips(neat)}.")
        self.chips = neat
        self.update()

    def hand_over(self) -> None:
        """The chips leave the tray for the table."""
        self.chips, self._heading = [], self._own_heading
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a pile in the tray puts one of it back."""
        for value, column in art.pile_places(self._tray(), self.chips).items():
            if column.contains(event.position()):
                self._put_back(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.felt.places
        with painting(self) as painter:
            art.draw_panel(painter, places.right_panel, self._heading, places.text)
            art.draw_piles(painter, self._tray(), self.chips, art.how_many, markers=self._markers)
            if self.isEnabled() and not self.chips:
                hint = tr("Click in the rack, or press the keys 1 to 6.")
                art.draw_hint(painter, self._tray(), hint, places.text)
            _draw_rack(painter, places, markers=self._markers, keys=True)

    def _tray(self) -> QRectF:
        places = self.felt.places
        tray = places.right_panel.adjusted(6, places.text * 1.5 + 8, -6, 0)
        tray.setBottom(self._button_line().top() - 2)
        return tray

    def _add(self, value: Decimal) -> None:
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
        self.update(self.felt.places.right_panel.toAlignedRect())

    def _give(self) -> None:
        self.given.emit(format_amount(sum(self.chips, ZERO)) if self.chips else "")


def _slots(rack: QRectF) -> list[QRectF]:
    inside = grown(rack, -4)
    width = inside.width() / len(DENOMINATIONS)
    return [
        QRectF(inside.left() + place * width, inside.top(), width, inside.height())
        for place in range(len(DENOMINATIONS))
    ]


def _draw_rack(painter: QPainter, places: SeatGeometry, *, markers: bool, keys: bool) -> None:
    rack, size = places.rack, places.text
    fill(painter, rack, theme.INK, 10)
    outline(painter, rack, theme.faded(theme.ACCENT, 0.55), 10)
    cap = size * 1.7
    for key, (value, slot) in enumerate(zip(DENOMINATIONS, _slots(rack), strict=True), 1):
        width = min(slot.width() * 0.76, (slot.height() - cap) / 1.14)
        centre = QPointF(slot.center().x(), slot.top() + (slot.height() - cap * keys) / 2)
        if markers:
            art.draw_marker(painter, centre, width * 0.92, value)
        else:
            foot = centre + QPointF(0, width * 0.24)
            draw_stack(painter, foot, width, [value] * 4, labelled=True)
        if keys:
            # In words: a bare digit under a chip reads as the chip's value.
            line = QRectF(slot.left(), slot.bottom() - cap, slot.width(), cap)
            name = tr("Key {key}", key=key)
            font = fitted_font(name, size, line.width(), bold=False)
            write(painter, line, name, font, theme.QUIET)
