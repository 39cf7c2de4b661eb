"""The dealer's controls: the buttons under the felt, the keys, and the mouse on the felt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from trainer.controllers.dealers_hands import BOX, DealersHands, SeatSpot
from trainer.engine.dealing.actions import (
    CallResult,
    CallTotal,
    Close,
    DealerAction,
    Draw,
    Floor,
    LastHand,
)
from trainer.engine.dealing.table import DealerTable
from trainer.engine.errors import InputError
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import CARD_VALUES
from trainer.i18n import tr
from trainer.text.caption import joined
from trainer.text.dealing_guide import describe_bet, describe_box, describe_table
from trainer.text.payouts import house_sign, limit_lines
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Panel, row
from trainer.ui.kit.screen_reader import announce
from trainer.ui.views.felt import parts
from trainer.ui.views.felt.pointing import Pointer

Gesture = Callable[[], DealerAction | None]
"""Makes an action, or only changes what the dealer holds or points at."""


class Controls(Panel):
    """Every control is live all the time, and none changes with what is due."""

    acted = Signal(object)
    """Carries a `DealerAction`."""
    fumbled = Signal(str)
    """A control was used in a way that does nothing. Carries what was missing."""
    hands_changed = Signal()

    def __init__(self, pointer: Pointer, table: Callable[[], DealerTable], *, seats: bool) -> None:
        """Without `seats` there are no bets and no end to the shoe, and no buttons for them."""
        super().__init__(gap=4)
        self.hands, self._table = DealersHands(), table
        self.body.setContentsMargins(8, 6, 8, 6)
        clear = self._button(tr("Clear the cards"), "X", lambda: self.hands.clear(table()))
        self.body.addLayout(
            self._calls(self._button(tr("Last hand"), "L", LastHand()) if seats else clear)
        )
        if seats:
            self.body.addLayout(row(*self._bet_buttons(), clear, gap=4))
        self._add_keys()
        pointer.clicked.connect(lambda part: self._make(partial(self._click, part)))
        pointer.right_clicked.connect(lambda part: self._make(partial(self._cut, part)))
        pointer.dropped.connect(lambda held, on: self._make(partial(self._drop, held, on)))

    def _make(self, gesture: Gesture) -> None:
        if self.isHidden():
            return
        try:
            action = gesture()
        except InputError as error:
            self.hands_changed.emit()
            self.fumbled.emit(str(error))
            return
        if action is None:
            self.hands_changed.emit()
        else:
            self.hands.typed, self.hands.is_cut = "", False
            self.acted.emit(action)

    # Buttons and keys

    def _button(self, text: str, keys: str, gesture: Gesture | DealerAction) -> Button:
        make = gesture if callable(gesture) else lambda: gesture
        button = Button(text, keys, partial(self._make, make), compact=True)
        button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        return button

    def _calls(self, under_the_first: Button) -> QGridLayout:
        grid, button = QGridLayout(), self._button
        grid.setSpacing(4)
        grid.addWidget(button(tr("No more bets"), "N", Close()), 0, 0)
        grid.addWidget(under_the_first, 1, 0)
        for line, side in enumerate(Side):
            name = Text(tr("{side} has", side=side.label), "heading")
            name.setStyleSheet(f"color: {_on_dark(theme.SIDE_COLOURS[side]).name()}")
            name.setContentsMargins(8, 0, 2, 0)
            digits = [button(str(total), "", CallTotal(side, total)) for total in CARD_VALUES]
            for total, digit in zip(CARD_VALUES, digits, strict=True):
                digit.padding = 7
                digit.describe(tr("{side} {total}", side=side.label, total=total))
            wins = tr("{side} wins", side=side.label)
            grid.addWidget(name, line, 1)
            grid.addLayout(row(*digits, gap=3), line, 2)
            grid.addWidget(
                button(wins, f"Shift+{side.name[0]}", partial(self.hands.result_or_total, side)),
                line,
                4,
            )
        grid.addWidget(button(tr("Tie"), "Shift+T", CallResult(Winner.TIE)), 0, 5, 2, 1)
        floor = _FloorButton(tr("Call the floor"), "F", partial(self._make, Floor), compact=True)
        floor.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        grid.addWidget(floor, 0, 7, 2, 1)
        for place, stretch in {0: 2, 2: 9, 4: 2, 5: 1, 7: 2}.items():
            grid.setColumnStretch(place, stretch)
        for gap in (3, 6):
            grid.setColumnMinimumWidth(gap, 2)
        return grid

    def _bet_buttons(self) -> list[Button]:
        hands, table = self.hands, self._table
        gestures: list[tuple[str, str, Gesture]] = [
            (tr("Cut down"), "D", lambda: hands.cut_down(table())),
            (tr("Take"), "T", lambda: hands.take(table())),
            (tr("Pay"), "Enter", lambda: hands.pay(table())),
            (tr("Hand back"), "H", lambda: hands.hand_back(table())),
        ]
        if table().setup.house.marks_commission:
            gestures += [
                (tr("Mark commission"), "M", lambda: hands.mark(table())),
                (tr("Collect commission"), "C", lambda: hands.collect(table())),
            ]
        return [self._button(*each) for each in gestures]

    def _add_keys(self) -> None:
        def key(keys: str, does: str, gesture: Gesture) -> None:
            Hotkey(self, keys, does, partial(self._make, gesture))

        hands = self.hands
        for side in Side:
            does = tr("Draw for the {side}. After a digit, call its total", side=side.label)
            key(side.name[0], does, partial(hands.card_or_total, side))
        for digit in map(str, CARD_VALUES):
            key(digit, "", partial(hands.type, digit))
        key(". ,", tr("With the digits, type an amount"), partial(hands.type, "."))
        key("Backspace", tr("Take back a digit or a chip"), hands.put_one_back)
        key("Del", tr("Take back the whole amount"), hands.empty)
        key("Left", tr("Choose the next bet to the left"), partial(self._move, leftwards=True))
        key("Right", tr("Choose the next bet to the right"), partial(self._move, leftwards=False))
        Hotkey(self, "V", tr("Have the screen reader describe the table"), self._describe)

    def _move(self, *, leftwards: bool) -> None:
        hands, table = self.hands, self._table()
        hands.move(table, leftwards=leftwards)
        bet, (seat, _) = hands.bet(table), hands.spot or (0, 0)
        box = describe_box(seat, table) if seat in table.owed else ""
        announce(self, joined(describe_bet(bet, table) if bet else "", box))

    def _describe(self) -> None:
        table = self._table()
        house = table.setup.house
        announce(self, joined(describe_table(table), house_sign(house), *limit_lines(house)))

    # The mouse

    def _click(self, part: parts.Part) -> DealerAction | None:
        hands = self.hands
        match part:
            case parts.HandPart(side):
                return Draw(side)
            case parts.DiscardsPart():
                return hands.clear(self._table())
            case parts.ShoePart():
                raise InputError(tr("Drag a card to a hand, or click the hand that it is for."))
            case parts.RackPart(value):
                hands.count_out(value)
            case parts.TrayPart():
                hands.put_one_back()
            case parts.StackPart() if not hands.tray and hands.spot == _spot_of(part):
                hands.cut_down(self._table())
            case parts.StackPart() | parts.CommissionPart():
                return self._put_chips_on(part)
        return None

    def _cut(self, part: parts.Part) -> None:
        if isinstance(part, parts.StackPart):
            self.hands.point_at(_spot_of(part))
            self.hands.cut_down(self._table())

    def _drop(self, held: parts.Part, on: parts.Part) -> DealerAction | None:
        hands, table = self.hands, self._table()
        match held, on:
            case parts.ShoePart(), parts.HandPart(side):
                return Draw(side)
            case parts.HandPart(), parts.DiscardsPart():
                return hands.clear(table)
            case parts.StackPart(), parts.RackPart() | parts.TrayPart():
                hands.point_at(_spot_of(held))
                return hands.take(table)
            case parts.CommissionPart(), parts.RackPart() | parts.TrayPart():
                hands.point_at(_spot_of(held))
                return hands.collect(table)
            case parts.RackPart(value), parts.TrayPart():
                hands.count_out(value)
            case parts.RackPart(value), parts.StackPart() | parts.CommissionPart():
                # More chips may follow, and the first of several is no wrong payout.
                hands.point_at(_spot_of(on))
                hands.count_out(value)
                raise InputError(tr("When all the chips are counted out, click where they go."))
            case parts.TrayPart(), parts.RackPart():
                hands.empty()
            case parts.TrayPart(), parts.StackPart() | parts.CommissionPart():
                return self._put_chips_on(on)
        return None

    def _put_chips_on(self, part: parts.Part) -> DealerAction | None:
        """Pay a bet or mark a box with what is counted out. With nothing, only point at it."""
        hands = self.hands
        hands.point_at(_spot_of(part))
        put = hands.pay if isinstance(part, parts.StackPart) else hands.mark
        return put(self._table()) if hands.tray else None


def _spot_of(part: parts.Part) -> SeatSpot:
    """Of a stack or a commission box."""
    if isinstance(part, parts.StackPart):
        return part.bet.seat, part.bet.row
    assert isinstance(part, parts.CommissionPart)
    return part.seat, BOX


class _FloorButton(Button):
    """In the colour of a warning, so that it is found at once."""

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        return super()._colours()[0], theme.WRONG, theme.WRONG


def _on_dark(colour: QColor) -> QColor:
    return QColor.fromHsl(colour.hslHue(), 255, 190)
