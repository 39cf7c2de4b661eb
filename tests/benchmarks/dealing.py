"""How soon a dealer's action is painted: `python -m tests.benchmarks.dealing`.

The real app deals auditions by keys on Xvfb, with the sound on. Each key is timed from its event
to the end of the next repaint of the window. The floor repaints a window of the same size with a
cached felt and six cards.
"""

import sys
import time
from importlib import import_module
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from tests.benchmarks import probes
from tests.benchmarks.app import FRAME_MS, percentile, probe, run, verdict
from tests.benchmarks.size import sized
from tests.end_to_end.desktop import virtual_screen
from tests.ui.pages.drill.by_hand import keys_for

KEYS = sized(400, 2000)
BETWEEN_KEYS_MS = 60


def actions(window):
    """Runs in the app's process. It reports the times, and how many keys a coup took."""
    times, pressed, coups = [], [], []

    def keys():
        while True:
            yield "Space"  # Start, and after a result ask for a new paper.
            screen = window.page.screen_shown.shown
            while hasattr(screen, "run") and not screen.run.over:
                for key in keys_for(screen.run.table.due, screen):
                    is_last = key == "X" and screen.run.table.setup.ends_shoe
                    coups.extend([key] * (key == "X"))
                    pressed[:] = [] if is_last else [time.perf_counter()]
                    yield key

    def press():
        combination = QKeySequence(next(to_press))[0]
        event = QKeyEvent(QEvent.Type.KeyPress, combination.key(), combination.keyboardModifiers())
        QApplication.sendEvent(window.focusWidget() or window, event)

    def painted(_, ended):
        if pressed:
            times.append((ended - pressed.pop()) * 1000)
        if len(times) == KEYS:
            probes.report([times, KEYS / len(coups)])

    to_press = keys()
    probes.Paints(window, painted)
    window.services.sounds.speaker._backends = [import_module("miniaudio").Backend.NULL]
    timer = QTimer(window, interval=BETWEEN_KEYS_MS)
    timer.timeout.connect(press)
    QTimer.singleShot(1500, timer.start)


def main():
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        floor = percentile(probe(screen, "frames", "floor"), 99)
        times, keys_a_coup = run(screen, "-m", "tests.benchmarks.dealing", folder)
    figure = percentile(times, 99)
    print(
        f"Key to painted action, p99 {figure:7.2f} ms   floor {floor:7.2f}"
        f"  median {median(times):.2f}, target {FRAME_MS:.1f} ms: {verdict(figure <= FRAME_MS)}"
    )
    print(f"Keys a coup, at three seats: {keys_a_coup:.0f}. 80 coups an hour allow 45 s for them.")


if __name__ == "__main__":
    if folder := sys.argv[1:]:
        flags = ["--drill", "dealers-test", "--mode", "test", "--seed", "1"]
        probes.run_app(actions, *folder, flags)
    else:
        main()
