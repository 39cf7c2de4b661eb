"""The real program, which also prints the words in its main window and dialogs as they are painted.

That tells a test what the user has seen, without asking the stored data. F5 to F8 each set off
a fault: in a slot, on a thread, in painting and in a timer.
"""

import json
from threading import Thread

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QLabel

from trainer.controllers.run import State
from trainer.main import main
from trainer.ui.app import start
from trainer.ui.kit.keys import Hotkey

CHANGES = (QEvent.Type.UpdateRequest, QEvent.Type.Paint, QEvent.Type.WindowActivate)


class Observer(QObject):
    def __init__(self, main_window):
        super().__init__(main_window)
        self.main_window = main_window

    def eventFilter(self, watched, event):
        if event.type() in CHANGES and watched.isWidgetType() and watched.isWindow():
            labels = self.main_window.findChildren(QLabel)
            words = [label.text() for label in labels if label.isVisible()]
            run = getattr(getattr(self.main_window.page, "screen_shown", None), "run", None)
            is_open = getattr(run, "state", None) is State.ASKING
            print(json.dumps(words + ["[a question is open]"] * is_open), flush=True)
        return False


class Unpaintable(QLabel):
    def paintEvent(self, event):
        fail("painting")


def fail(place):
    raise RuntimeError(f"<b>planted</b> in {place}")


def open_observed_windows(application, services, open_windows=start.open_windows):
    main_window = open_windows(application, services)
    observer = Observer(main_window)
    application.installEventFilter(observer)
    application.aboutToQuit.connect(lambda: application.removeEventFilter(observer))
    timer = QTimer(main_window, interval=10)
    timer.timeout.connect(lambda: fail("a timer"))
    faults = {
        "F5": lambda: QTimer.singleShot(0, lambda: fail("a slot")),
        "F6": lambda: Thread(target=fail, args=["a thread"]).start(),
        "F7": lambda: Unpaintable("?", main_window).show(),
        "F8": timer.start,
    }
    for key, fault in faults.items():
        Hotkey(main_window, key, "Plant a fault", fault)
    return main_window


if __name__ == "__main__":
    start.open_windows = open_observed_windows
    raise SystemExit(main())
