"""Telling a screen reader what has changed."""

import sys
from time import monotonic
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_JOIN_MS = 80
_NEW_WINDOW_SECONDS = 0.9
"""Orca takes this much longer to reach the focus in a window that has just opened."""
_FOCUS_MS = 600
"""How long Orca may take to follow the focus. It repeats a description that changes meanwhile."""


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, message: str) -> None:
    """Have a screen reader say this, wherever the focus is. Messages of one moment are joined."""
    if message and source.isVisible():
        window = source.window()
        announcer = window.findChild(Announcer, options=_DIRECT)
        # Qt finds a screen reader only a moment after the first window opens.
        if is_listening() or (announcer and announcer.is_new):
            (announcer or Announcer(window)).add(message)


class Announcer(QObject):
    """Speaks for one window.

    Orca before 45.2 ignores announcements, but every version reads a change in the description of
    the focused widget. So Linux gets that alone, and nothing is said twice.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._messages: list[str] = []
        self._new_until = self._focus_moved = monotonic() + _NEW_WINDOW_SECONDS
        self._focused_slots = _focused_slots()
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._note_focus)

    @property
    def is_new(self) -> bool:
        return monotonic() < self._new_until

    def add(self, message: str) -> None:
        if not self._messages:
            QTimer.singleShot(_JOIN_MS, self, self._say)
        if message not in self._messages:
            self._messages.append(message)

    def _note_focus(self) -> None:
        self._focus_moved = max(self._focus_moved, monotonic())
        self._focused_slots = _focused_slots()

    def _report_focus_again(self) -> None:
        """Connecting to a widget's method adds a slot, and Qt then takes it for another widget."""
        if (focused := QApplication.focusWidget()) and _focused_slots() != self._focused_slots:
            QAccessible.updateAccessibility(QAccessibleEvent(focused, QAccessible.Event.Focus))
            self._note_focus()

    def _say(self) -> None:
        if not (is_listening() or self.is_new):
            self._messages.clear()
            return
        if sys.platform == "linux":
            self._report_focus_again()
        if (monotonic() - self._focus_moved) * 1000 < _FOCUS_MS:
            QTimer.singleShot(_JOIN_MS, self, self._say)
            return
        message, self._messages = " ".join(self._messages), []
        if sys.platform != "linux":
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, message))
        elif (focused := QApplication.focusWidget()) is not None:
            note = focused.findChild(_BorrowedDescription, options=_DIRECT)
            (note or _BorrowedDescription(focused)).say(message)


def _focused_slots() -> int:
    focused = QApplication.focusWidget()
    return focused.metaObject().methodCount() if focused else 0


class _BorrowedDescription(QObject):
    """Puts messages in a widget's description, and gives its own back when the focus leaves."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._own, self._said = widget, "", ""
        widget.installEventFilter(self)

    def say(self, message: str) -> None:
        if self._widget.accessibleDescription() != self._said:
            self._own = self._widget.accessibleDescription()
        # The same words again would be no change.
        self._said = f"{message} " if message == self._said else message
        self._widget.setAccessibleDescription(self._said)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            QTimer.singleShot(_FOCUS_MS, self, self._give_back)
        return False

    def _give_back(self) -> None:
        if not self._widget.hasFocus() and self._widget.accessibleDescription() == self._said:
            self._widget.setAccessibleDescription(self._own)
