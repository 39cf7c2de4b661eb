"""Buttons. The main action and the answers show their keys; the rest name theirs in a tooltip."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any, Literal

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from trainer.i18n import stated, tr
from trainer.ui.kit import theme
from trainer.ui.kit.keys import ENTER_KEYS, Hotkey, is_held, legend, note_release
from trainer.ui.kit.labels import Role, Text
from trainer.ui.kit.layout import Item, column, row
from trainer.ui.kit.painting import (
    CENTRE,
    LEFT,
    fill,
    grown,
    outline,
    painting,
    ring_if_focused,
    write,
)
from trainer.ui.kit.screen_reader import announce

Look = Literal["plain", "primary", "quiet", "link", "felt"]

_PRESS_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)
_SWITCH_WIDTH = 24


def key_cap_width(key: str) -> int:
    return max(theme.px(20), QFontMetrics(theme.font(11)).horizontalAdvance(legend(key)) + 12)


def draw_key_cap(painter: QPainter, right: float, middle: float, key: str, ink: QColor) -> None:
    width, height = key_cap_width(key), theme.px(20)
    cap = QRectF(round(right - width), round(middle - height / 2), width, height)
    outline(painter, cap, theme.faded(ink, 0.65), 5)
    write(painter, cap, legend(key), theme.font(11), ink)


def draw_switch(
    painter: QPainter, button: QAbstractButton, left: float, width: float, ink: QColor
) -> None:
    """Show whether a button is checked, halfway down it."""
    height, is_on = width * 0.6, button.isChecked()
    track = QRectF(left, (button.height() - height) / 2, width, height)
    is_lit = is_on and button.isEnabled()
    fill(painter, track, theme.ACCENT if is_lit else theme.HOVER, height / 2)
    knob = QRectF(left + (width - height) * is_on, track.top(), height, height)
    fill(painter, grown(knob, -height / 6), theme.INK if is_lit else ink, height / 2)


def describe_switch(name: str, is_on: bool) -> str:
    return tr("{name}: on.", name=name) if is_on else tr("{name}: off.", name=name)


class Pressable(QAbstractButton):
    """The behaviour of every button, with no look. A click does not take the focus."""

    def __init__(
        self,
        text: str,
        keys: str = "",
        action: Callable[[], object] | None = None,
        *,
        repeats: bool = False,
    ) -> None:
        super().__init__()
        self.hotkey = Hotkey(self, keys, text, self._press_by_key, repeats=repeats)
        self._full_name = ""
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        if keys:
            self.setAccessibleDescription(tr("Key: {key}", key=self.key))
        if action is not None:
            self.clicked.connect(lambda: action())

    @property
    def key(self) -> str:
        """The key shown on the button: the first of its alternatives."""
        return self.hotkey.keys[0] if self.hotkey.keys else ""

    def setText(self, text: str) -> None:
        self._text = text
        self._name_key(self._full_name or text)
        # Doubled, or Qt would make the next letter a shortcut.
        super().setText(text.replace("&", "&&"))

    def text(self) -> str:
        return self._text

    def describe(self, name: str) -> None:
        """Give a button with a terse label a full name, for its tip, `?` and screen readers."""
        self._full_name = name
        self.setAccessibleName(name)
        self._name_key(name)

    def keep_key_live(self, around: QWidget) -> None:
        """Let the key work for as long as `around` shows, even with the button tucked away."""
        self.hotkey.setParent(around)

    def enable(self, enabled: bool) -> None:
        """As `setEnabled`, but Qt cannot hand the focus to the next button, for Space to press."""
        if self.hasFocus() and not enabled and (parent := self.parentWidget()):
            parent.setFocus()
        self.setEnabled(enabled)

    def _name_key(self, name: str) -> None:
        self.hotkey.description = name
        if self.key or self._full_name:
            # As markup, escaped: Qt would otherwise guess whether a user's words are markup.
            key = f" &nbsp;<b>{escape(legend(self.key))}</b>" if self.key else ""
            self.setToolTip(f"<nobr>{escape(name)}{key}</nobr>")

    def _press_by_key(self) -> None:
        """A screen reader says a switch's new state by itself only if the switch has the focus."""
        self.click()
        if self.isCheckable() and not self.autoExclusive() and not self.hasFocus():
            announce(self, describe_switch(str(self.hotkey.description), self.isChecked()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would spend the arrows on moving the focus; the page has better uses for them.
        if event.key() not in _PRESS_KEYS:
            event.ignore()
        elif not is_held(event):
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        note_release(event)


class Button(Pressable):
    """A labelled button. Make it checkable for a switch."""

    text_size = 14
    base_height = 36
    padding = 14

    def __init__(
        self,
        text: str,
        keys: str = "",
        action: Callable[[], object] | None = None,
        *,
        look: Look = "plain",
        compact: bool = False,
        repeats: bool = False,
        show_key: bool = False,
    ) -> None:
        """The key is drawn on a `primary` button, and with `show_key`, which is for answers."""
        super().__init__(text, keys, action, repeats=repeats)
        self.look, self.show_key = look, show_key
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if compact or look == "felt":
            self.text_size, self.base_height, self.padding = 12, 30, 10

    def sizeHint(self) -> QSize:
        width = QFontMetrics(self._font()).horizontalAdvance(self.text())
        width += 2 * theme.px(self.padding)
        if self._has_cap:
            width += key_cap_width(self.key) + 6
        if self._is_switch:
            width += theme.px(_SWITCH_WIDTH) + 8
        return QSize(width, theme.px(self.base_height))

    def paintEvent(self, event: QPaintEvent) -> None:
        ground, edge, ink = self._colours()
        rect = QRectF(self.rect())
        with painting(self) as painter:
            fill(painter, rect, ground, 8)
            outline(painter, rect, edge, 8, 1 if edge == theme.LINE else 1.5)
            ring_if_focused(painter, self)
            inside = grown(rect, -theme.px(self.padding))
            if self._is_switch:
                draw_switch(painter, self, inside.left(), theme.px(_SWITCH_WIDTH), ink)
                inside.setLeft(inside.left() + theme.px(_SWITCH_WIDTH) + 8)
            align = LEFT if self._has_cap or self._is_switch else CENTRE
            write(painter, inside, self.text(), self._font(), ink, align)
            if self._has_cap:
                cap_ink = theme.QUIET if ink == theme.TEXT else ink
                draw_key_cap(painter, inside.right() + 3, rect.center().y(), self.key, cap_ink)

    @property
    def _has_cap(self) -> bool:
        return bool(self.key) and (self.show_key or self.look == "primary")

    @property
    def _is_switch(self) -> bool:
        return self.isCheckable() and not self.autoExclusive()

    def _font(self) -> QFont:
        return theme.font(self.text_size, bold=self.look not in ("quiet", "link"))

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        """The fill, the edge and the ink."""
        clear = QColor(Qt.GlobalColor.transparent)
        hot = self.underMouse() or self.isDown()
        if self.look == "felt":
            ink = theme.FELT_TEXT if self.isEnabled() else theme.faded(theme.FELT_TEXT, 0.4)
            return theme.faded(theme.INK, 0.6 if hot and self.isEnabled() else 0.35), clear, ink
        if self.look == "link":
            ink = (theme.TEXT if hot else theme.QUIET) if self.isEnabled() else theme.DISABLED
            return theme.LINE if hot and self.isEnabled() else clear, clear, ink
        if not self.isEnabled():
            return clear, theme.LINE, theme.DISABLED
        if self.look == "primary":
            return theme.ACCENT.lighter(112 if hot else 100), clear, theme.INK
        if self.isChecked() and not self._is_switch:
            return theme.LINE, theme.ACCENT, theme.TEXT
        if hot:
            return theme.LINE, theme.HOVER, theme.TEXT
        if self.look == "quiet":
            return clear, theme.LINE, theme.QUIET
        return theme.PANEL, theme.LINE, theme.TEXT


class Choices(QWidget):
    """A row of pills of which one is chosen. Its key moves to the next."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Mapping[Any, str], key: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._values = list(options)
        self._buttons = [Button(label, look="quiet") for label in options.values()]
        for value, button in zip(self._values, self._buttons, strict=True):
            button.text_size, button.base_height = 13, 32
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.clicked.connect(lambda _=False, value=value: self.chosen.emit(value))
        self._buttons[0].setChecked(True)
        row(*self._buttons, gap=4, on=self)
        if key:
            self.setToolTip(tr("Press {key} for the next choice.", key=legend(key)))
            Hotkey(self, key, name, self.choose_next)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> Any:
        return self._values[self._index()]

    def set_value(self, value: Any) -> None:
        """Show a choice without emitting `chosen`."""
        self._buttons[self._values.index(value)].setChecked(True)

    def _index(self) -> int:
        return next(index for index, button in enumerate(self._buttons) if button.isChecked())

    def choose_next(self) -> None:
        button = self._buttons[(self._index() + 1) % len(self._buttons)]
        announce(self, stated(self.accessibleName(), button.text()))
        button.click()


class CardButton(Pressable):
    """A title over other widgets."""

    def __init__(
        self,
        title: str,
        keys: str,
        action: Callable[[], object],
        *items: Item,
        role: Role = "heading",
    ) -> None:
        super().__init__(title, keys, action)
        heading = Text(title, role, wrap=True)
        column(heading, *items, gap=4, on=self).setContentsMargins(12, 10, 12, 9)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        said = [label.text() for label in self.findChildren(QLabel) if label is not heading]
        self.setAccessibleDescription(" ".join((*said, self.accessibleDescription())))
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            fill(painter, rect, theme.LINE if self.underMouse() else theme.PANEL, theme.RADIUS)
            ring_if_focused(painter, self, theme.RADIUS)
