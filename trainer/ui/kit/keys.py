"""Keys that work on any layout, with no widget needing the focus.

A `Hotkey` belongs to a widget and is live while that widget is visible and enabled. Its window
offers it every key press that the focused widget did not use.
"""

import sys
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from trainer.i18n import Message

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)

_NAMES = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Delete: "Del",
    Qt.Key.Key_Insert: "Ins",
}
_LEGENDS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "-": "−", "PgDown": "PgDn"}

# Where the keys of a US keyboard sit: by scan code on a PC, by virtual key on a Mac.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}
_PC_KEYS = {code: name for first, row in _PC_ROWS.items() for code, name in enumerate(row, first)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."))
_XKB_OFFSET = 8

_last_release: list[int] = []


class KeyScope(QWidget):
    """While it `shares_window` with a page, its keys are live only if it holds the focus."""

    shares_window = False

    @property
    def takes_keys(self) -> bool:
        focus = self.window().focusWidget()
        return not self.shares_window or (focus is not None and self.isAncestorOf(focus))


class Hotkey(QObject):
    """A key and its action. `?` lists it if it has a description."""

    def __init__(
        self,
        owner: QWidget,
        keys: str,
        description: str | Message,
        action: Callable[[], object],
        *,
        repeats: bool = False,
    ) -> None:
        """`keys` lists alternatives, such as `"D Right"` or `"Ctrl+Shift+Z Ctrl+Y"`."""
        super().__init__(owner)
        self.keys = keys.split()
        self.description = description
        self.action = action
        self.repeats = repeats
        self.enabled = True

    @property
    def owner(self) -> QWidget:
        return cast(QWidget, self.parent())

    @property
    def live(self) -> bool:
        if not (self.enabled and self.owner.isVisible() and self.owner.isEnabled()):
            return False
        around: QWidget | None = self.owner
        while around is not None and not isinstance(around, KeyScope):
            around = around.parentWidget()
        return around is None or around.takes_keys


def legend(key: str) -> str:
    """How a key is printed on its button."""
    if sys.platform == "darwin":
        key = key.replace("Ctrl+", "⌘")
    return _LEGENDS.get(key, key)


def hotkeys(window: QWidget) -> list[Hotkey]:
    """The keys of this window, without those of the windows that it owns."""
    return [hotkey for hotkey in window.findChildren(Hotkey) if hotkey.owner.window() is window]


def dispatch(window: QWidget, event: QKeyEvent) -> bool:
    """Run the live hotkey for a press, if there is one. A held key acts once."""
    candidates = hotkeys(window)
    for name in _readings(event):
        matches = [hotkey for hotkey in candidates if name in hotkey.keys and hotkey.live]
        if matches:
            hotkey = min(matches, key=lambda each: _distance_from_focus(each, window))
            if hotkey.repeats or not is_held(event):
                hotkey.action()
            return True
    return False


def note_release(event: QKeyEvent) -> None:
    _last_release[:] = event.key(), event.timestamp()


def is_held(event: QKeyEvent) -> bool:
    """Whether a press only repeats a key that is down.

    X11 repeats a key as a release and a press with one timestamp. On a busy machine Qt often
    fails to pair them, and reports a fresh press.
    """
    paired = event.timestamp() != 0 and _last_release == [event.key(), event.timestamp()]
    return event.isAutoRepeat() or paired


def _distance_from_focus(hotkey: Hotkey, window: QWidget) -> int:
    """Of two widgets with one key, such as two boards in a lesson, the nearer one gets it."""
    distance = 0
    around: QWidget | None = window.focusWidget()
    while around is not None and not around.isAncestorOf(hotkey.owner):
        distance, around = distance + 1, around.parentWidget()
    return distance


def _readings(event: QKeyEvent) -> list[str]:
    """The names that a press may go by, the most exact first."""
    held, modifier = event.modifiers(), Qt.KeyboardModifier
    if held & modifier.MetaModifier:
        return []
    prefix = "Ctrl+" * bool(held & modifier.ControlModifier)
    prefix += "Alt+" * bool(held & modifier.AltModifier)
    prefixes = [f"{prefix}Shift+", prefix] if held & modifier.ShiftModifier else [prefix]
    name = _NAMES.get(Qt.Key(event.key())) or QKeySequence(event.key()).toString()
    physical = _physical_key(event)
    if physical.isdigit() and not held & modifier.ShiftModifier:
        names = [physical, name]  # AZERTY has its digits on Shift, and a minus on the 6.
    elif name and name.isascii() and (name.isalpha() or physical.isalpha()):
        names = [name]  # Letters follow a Latin layout's labels.
    else:
        names = [name, physical]
    if sys.platform == "darwin" and name == "Backspace":
        names.append("Del")  # A Mac's key marked "delete".
    return [prefix + name for name in names for prefix in prefixes]


def _physical_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    offset = 0 if sys.platform == "win32" else _XKB_OFFSET
    return _PC_KEYS.get(event.nativeScanCode() - offset, "")


def came_by_tab(event: QFocusEvent) -> bool:
    return event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def standard_keys(standard: QKeySequence.StandardKey, others: str = "") -> str:
    """This system's keys for a standard action, and then any others."""
    keys = (key.toString() for key in QKeySequence.keyBindings(standard))
    # Keys such as Copy and F16, which few keyboards have, would only crowd the list under `?`.
    return " ".join((*(key for key in keys if "+" in key), others))
