"""Where an answer is given: large buttons, digit keys, a series of keys or an amount."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from trainer.i18n import tr
from trainer.learning.questions.forms import Amount, Choice, Form, Option, Series
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.screen_reader import announce

_MOST_IN_A_ROW = 4
_MOST_LONG_IN_A_ROW = 3
_ROOMY_LABEL = 12
_ROOMY_ROW = 25
"""The most letters that a row of large buttons holds in the smallest window."""
_FIGURE = 4
_KEY_HEIGHT = 42


class Pad(QWidget):
    """Takes an answer. This base class is also the empty pad."""

    given = Signal(str)
    drafted = Signal(str)
    """The part of an answer that has been typed so far."""

    def open(self) -> None:
        """The question can be answered now."""

    def mark(self, given: str, expected: str) -> None:
        """Show how the answer went."""

    def reset(self) -> None:
        """Take the marks away."""

    def grow(self, scale: float) -> None:
        """Make the answer buttons this many times their usual size."""
        for button in self.findChildren(_AnswerButton):
            button.grow(scale)


def pad_for(form: Form) -> Pad:
    if isinstance(form, Amount):
        return AmountPad()
    if isinstance(form, Series):
        return SeriesPad(form)
    if isinstance(form, Choice):
        return OptionPad(form.options)
    return OptionPad(tuple(Option(digit, digit, digit) for digit in "0123456789"))


class _AnswerButton(Button):
    """One option, with its key and, once it is marked, a tick or a cross."""

    def __init__(self, option: Option, arrow: str, height: int, *, large: bool) -> None:
        label = str(option.label)
        super().__init__(label, f"{option.key} {arrow}", show_key=label != option.key)
        self._sizes = 19 if large else 14, height
        self.padding = (16 if large or arrow else 10) if self.show_key else 4
        self.grow(1)
        self._option = label
        self._right: bool | None = None
        # With the focus, Space would answer.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def grow(self, scale: float) -> None:
        self.text_size, self.base_height = (round(size * scale) for size in self._sizes)
        self.updateGeometry()

    def mark(self, right: bool | None) -> None:
        if right != self._right:
            self._right = right
            self.setText({None: "", True: "✓ ", False: "✕ "}[right] + self._option)
            self.setAccessibleName(self._option)

    def sizeHint(self) -> QSize:
        """Room for a mark is kept, so that the buttons do not move when it comes."""
        return super().sizeHint() + QSize(theme.px(22) if self._right is None else 0, 0)

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        if self._right is None:
            return theme.HOVER if self.underMouse() else theme.LINE, theme.HOVER, theme.TEXT
        colour = theme.RIGHT if self._right else theme.WRONG
        return theme.faded(colour, 0.12), colour, theme.TEXT


class OptionPad(Pad):
    """A button for each option. A pair also answers to the left and right arrows."""

    def __init__(self, options: tuple[Option, ...], across: int | None = None) -> None:
        """Unless `across` gives the number of columns, the labels' lengths decide it."""
        super().__init__()
        pair = len(options) == 2
        digits = all(option.label == option.key for option in options)
        lengths = [len(str(option.label)) for option in options]
        short = max(lengths) <= _ROOMY_LABEL
        few = len(options) < _MOST_IN_A_ROW and sum(lengths) <= _ROOMY_ROW
        large = not across and (max(lengths) <= _FIGURE or (short and few))
        one_row = digits or len(options) <= (_MOST_IN_A_ROW if short else _MOST_LONG_IN_A_ROW)
        across = across or (len(options) if one_row else 2)
        height = 52 if across >= len(options) else 44 if across == 1 else 38
        grid = QGridLayout()
        grid.setSpacing(theme.GAP if pair else 6)
        self._buttons: dict[str, _AnswerButton] = {}
        for place, option in enumerate(options):
            arrow = ("Left", "Right")[place] if pair else ""
            button = _AnswerButton(option, arrow, height, large=large)
            button.clicked.connect(lambda _=False, id=option.id: self.given.emit(id))
            grid.addWidget(button, *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
            self._buttons[option.id] = button
        row(grid, on=self)

    def mark(self, given: str, expected: str) -> None:
        for option, button in self._buttons.items():
            button.mark(option == expected if option in (given, expected) else None)

    def reset(self) -> None:
        self.mark("", "")


class SeriesPad(Pad):
    """A choice made several times over. The view shows the draft, and the last key gives it."""

    def __init__(self, form: Series) -> None:
        super().__init__()
        self._form = form
        self._draft = ""
        choice = OptionPad(form.options)
        choice.given.connect(self._add)
        self._back = Button(
            tr("Back"), "Backspace", lambda: self._show(self._draft[:-1]), look="quiet"
        )
        self._back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row((choice, 1), self._back, on=self)

    def mark(self, given: str, expected: str) -> None:
        self.setEnabled(False)

    def reset(self) -> None:
        self._draft = ""
        self._back.setEnabled(False)
        self.setEnabled(True)

    def _add(self, chosen: str) -> None:
        key = next(option.key for option in self._form.options if option.id == chosen)
        self._show(self._draft + key)
        if len(self._draft) == self._form.length:
            self.given.emit(self._draft)

    def _show(self, draft: str) -> None:
        self._draft = draft
        self._back.setEnabled(bool(draft))
        self.drafted.emit(draft)
        announce(self, self._form.label(draft))


class AmountPad(Pad):
    """A field to type in, over a keypad for the mouse."""

    def __init__(self) -> None:
        super().__init__()
        self._field = field = QLineEdit(placeholderText=tr("Amount"), maxLength=40)
        field.setAccessibleName(tr("Your answer"))
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setFixedHeight(theme.px(_KEY_HEIGHT))
        submit = _key(tr("Answer"), lambda: self.given.emit(field.text()), "Enter")
        submit.look = "primary"
        keys = [_key(sign, partial(field.insert, sign)) for sign in "1234567890."]
        keys[-1].describe(tr("Decimal point"))
        erase = _key("⌫", field.backspace)
        erase.describe(tr("Erase a digit"))
        column(row((field, 3), (submit, 1), gap=6), row(*keys, erase, gap=4), gap=6, on=self)
        self.reset()

    def open(self) -> None:
        self._take_input(True)
        self._field.setFocus()
        self._field.selectAll()

    def mark(self, given: str, expected: str) -> None:
        right = given == expected
        # No cross, which reads as "times" before a number. The feedback says it in words.
        amount = Amount().label(given) if given else ""
        self._show(f"✓ {amount}" if right else amount, theme.RIGHT if right else theme.WRONG)

    def reset(self) -> None:
        self._show("", theme.TEXT)

    def _take_input(self, taking: bool) -> None:
        self._field.setReadOnly(not taking)
        for button in self.findChildren(Button):
            button.setEnabled(taking)

    def _show(self, text: str, ink: QColor) -> None:
        self._take_input(False)
        self._field.setText(text)
        self._field.setStyleSheet(f"font-size: {theme.px(20)}px; color: {ink.name()};")


def _key(text: str, action: Callable[[], object], keys: str = "") -> Button:
    """A button that leaves the focus in the field."""
    button = Button(text, keys, action)
    button.text_size, button.base_height, button.padding = 17, _KEY_HEIGHT, 12 if keys else 8
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
