"""A seeded storm of keys, clicks, resizes and page changes.

Run it with `python -m tests.storm [EVENTS [SEED]]`.
The test suite runs a short one. Any exception or Qt warning is a failure.
"""

import os
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from trainer.storage.preferences import DRILL_SPEED, SPEEDS, TABLE_SPEED
from trainer.storage.store import Store
from trainer.ui.app.gc_control import collect_garbage_when_idle
from trainer.ui.app.start import open_windows
from trainer.ui.kit.keys import hotkeys
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import VOLUME
from trainer.ui.launch import Launch
from trainer.ui.routes import PageId

ANY_KEYS = [
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[]+-.?",
    *["Space", "Return", "Esc", "Tab", "Left", "Right", "Up", "Down"] * 4,
    *["Backspace", "Del", "PgUp", "PgDown", "Home", "End", "Shift+Tab"],
]


def spin(milliseconds):
    """Run the real event loop, which also deletes what was discarded and collects garbage."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Storm:
    def __init__(self, main_window, seed):
        self.main_window, self.services, self.rng = main_window, main_window.services, Random(seed)
        self.recent = []

    def blow(self, events):
        gusts = {
            self.live_key: 40,
            self.any_key: 25,
            self.click: 20,
            self.hover: 5,
            self.wait: 5,
            self.change_page: 2,
            self.resize: 1,
            self.change_speed: 1,
        }
        for gust in self.rng.choices(list(gusts), list(gusts.values()), k=events):
            self.recent = [*self.recent[-11:], (self.main_window.current, gust.__name__, gust())]
            spin(0)
            # The storm stays inside its own data folder.
            if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
                dialog.reject()
            yield

    @property
    def window(self):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        active = QApplication.activeWindow()
        return front or (active if active and active.isVisible() else self.main_window)

    def live_key(self):
        keys = [key for each in hotkeys(self.window) if each.live for key in each.keys]
        # The window's own keys change the page, and would crowd out the page's.
        keys = [key for key in keys if not key[-1].isdigit() or len(key) == 1]
        return self.press(self.rng.choice([key for key in keys if key != "Ctrl+Q"] or ["Esc"]))

    def any_key(self):
        return self.press(self.rng.choice(ANY_KEYS))

    def press(self, key):
        combination, window = QKeySequence(key)[0], self.window
        QTest.keyClick(
            window.focusWidget() or window, combination.key(), combination.keyboardModifiers()
        )
        return key

    def click(self):
        button = self.rng.choice([Qt.MouseButton.LeftButton] * 9 + [Qt.MouseButton.RightButton])
        target, start = self.somewhere()
        dragged = QPoint(self.rng.randint(-150, 150), self.rng.randint(-150, 150))
        end = start + dragged if self.rng.random() < 0.15 else start
        QTest.mousePress(target, button, Qt.KeyboardModifier.NoModifier, start)
        QTest.mouseMove(target, end)
        QTest.mouseRelease(target, button, Qt.KeyboardModifier.NoModifier, end)
        return type(target).__name__

    def hover(self):
        QTest.mouseMove(*self.somewhere())

    def somewhere(self):
        window = self.window
        sidebar = 160 if window is self.main_window and self.rng.random() < 0.9 else 0
        at = QPoint(
            self.rng.randrange(sidebar, window.width()), self.rng.randrange(window.height())
        )
        target = window.childAt(at) or window
        return target, target.mapFrom(window, at)

    def wait(self):
        spin(self.rng.randrange(40))

    def change_page(self):
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return self.press("Esc")
        page = self.rng.choice([*PageId, PageId.TABLE, PageId.DRILL, PageId.DRILL])
        self.main_window.bring_forward()
        self.services.open_page(page)
        return page

    def resize(self):
        size = self.rng.randint(1024, 1700), self.rng.randint(640, 1100)
        self.rng.choice([self.main_window, QApplication.activeWindow() or self.main_window]).resize(
            *size
        )
        return size

    def change_speed(self):
        self.services.set(self.rng.choice([TABLE_SPEED, DRILL_SPEED]), self.rng.choice(SPEEDS))


def main(events=20_000, seed=1):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    faults = []
    app = QApplication([])
    collect_garbage_when_idle()
    QDesktopServices.openUrl = lambda url: True
    qInstallMessageHandler(
        lambda kind, _, message: (
            None if message.startswith("This plugin does not") else faults.append(message)
        )
    )
    sys.excepthook = lambda *fault: (faults.append(repr(fault[1])), sys.__excepthook__(*fault))
    with TemporaryDirectory() as folder:
        store = Store.open(Path(folder))
        store.settings.set(VOLUME, 0)
        storm = Storm(open_windows(app, Services(store, Launch(seed=seed))), seed)
        for count, _ in enumerate(storm.blow(events), 1):
            if faults:
                print(f"Event {count}: {faults}\n  after {storm.recent}")
                break
        storm.main_window.close()
        store.close()
    print(f"{count} events, seed {seed}: {len(faults)} exceptions or Qt warnings")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
