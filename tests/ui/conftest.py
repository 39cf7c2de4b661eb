import gc

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from shiboken6 import createdByPython

from trainer.learning.clock import SYSTEM_CLOCK
from trainer.storage.preferences import INSTANT
from trainer.storage.store import Store
from trainer.ui.app.start import open_windows
from trainer.ui.kit.services import Services
from trainer.ui.launch import Launch

A_MOMENT = 0.8
"""Seconds between keys: a drill ignores any that come too soon to be meant."""


class App:
    """The real windows, driven as a user would drive them."""

    def __init__(self, qtbot, qapp, folder, **flags):
        self.qtbot = qtbot
        self.store = Store.open(folder)
        self.wound = 0
        clock = SYSTEM_CLOCK._replace(seconds=lambda: SYSTEM_CLOCK.seconds() + self.wound)
        launch = Launch(**{"speed": INSTANT, "seed": 1} | flags)
        self.services = Services(self.store, launch, clock)
        self.main_window = open_windows(qapp, self.services)
        qtbot.waitUntil(lambda: QApplication.activeWindow() is not None)
        self.open = True

    @property
    def page(self):
        return self.main_window.page

    @property
    def window(self):
        return QApplication.activeModalWidget() or QApplication.activeWindow() or self.main_window

    def wind(self, seconds=A_MOMENT):
        """Let time pass on the clock that times answers."""
        self.wound += seconds

    def press(self, *keys, after=A_MOMENT):
        """Press keys such as "D", "Space", "Return", "Esc" or "Ctrl+4" in the front window."""
        for key in keys:
            self.wind(after)
            combination = QKeySequence(key)[0]
            target = self.window.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def click(self, widget, at=None):
        self.wind()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
        self.settle()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def settle(self):
        """Let whatever is due at instant speed happen."""
        for _ in range(25):
            QApplication.processEvents()

    @property
    def text(self):
        """Every label that can be seen in the front window."""
        labels = self.window.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def close(self):
        if self.open:
            self.open = False
            self.main_window.close()
            for window in filter(createdByPython, QApplication.topLevelWidgets()):
                window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.store.close()


@pytest.fixture(autouse=True)
def _collect_garbage_between_tests():
    """As in the app, a widget must never be collected inside a Qt call or on another thread."""
    gc.disable()
    yield
    gc.collect(0)


@pytest.fixture
def launch(qtbot, qapp, tmp_path):
    """Start the app with these flags, at instant speed. A second call restarts it."""
    started = []

    def start(open="table", **flags):
        for earlier in started:
            earlier.close()
        started.append(App(qtbot, qapp, tmp_path / "data", open=open, **flags))
        return started[-1]

    yield start
    for app in started:
        app.close()
