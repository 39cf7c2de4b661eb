"""The app's speed and memory, each beside its floor: `python -m tests.benchmarks.app [PART...]`.

Every figure is from a fresh process on Xvfb, with software painting. Launches alternate with the
floor's, and reuse a data folder as a returning learner would. A frame is one repaint of the window,
flush included, while a card is moving. An answer is timed from the key event to the end of
the repaint that shows the feedback. The commit follows that, and `history` times it.
"""

import json
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.size import sized
from tests.end_to_end.desktop import virtual_screen

LAUNCHES = sized(5, 21)
A_FEW_ANSWERS = Path(__file__).parents[1] / "storage" / "released" / "2"
FRAME_MS = 1000 / 60
PAGES = (
    "home",
    "table",
    "charts",
    "drill",
    "scores",
    "odds",
    "learn",
    "games",
    "settings",
    "roads",
)
# Apart from the probes, whose own imports would make this floor slower than it is.
EMPTY_WINDOW = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
app, window = QApplication([]), Empty()
window.resize(1280, 800)
window.show()
app.exec()
"""


def run(screen, *arguments):
    # An installed app has its bytecode.
    screen.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run(
        [sys.executable, *arguments], env=screen, stdout=subprocess.PIPE, check=True, timeout=1800
    )
    return json.loads(done.stdout)


def probe(screen, name, *flags, folder=None):
    with TemporaryDirectory() as fresh:
        return run(screen, "-m", "tests.benchmarks.probes", name, folder or fresh, *flags)


def opening(page):
    return () if page == "home" else ("--open", page)


def percentile(values, share):
    return quantiles(values, n=100)[share - 1]


def show(what, figure, floor, unit, most):
    ratio = f"{figure / floor:5.2f}x, target {most}x: {verdict(figure <= most * floor)}"
    print(f"{what:42} {figure:7.2f} {unit:3}  floor {floor:7.2f}  {ratio}")


def verdict(met):
    return "met" if met else "MISSED"


def launch():
    def seconds(measure):
        began = time.time()
        return measure() - began

    def medians(measure):
        empty = partial(run, screen, "-c", EMPTY_WINDOW)
        pairs = [(seconds(measure), seconds(empty)) for _ in range(LAUNCHES)]
        return [median(times) * 1000 for times in zip(*pairs, strict=True)]

    with virtual_screen() as screen, TemporaryDirectory() as folder:
        for page in ("home", "table", "drill"):
            measure = partial(probe, screen, "launch", *opening(page), folder=folder)
            show(f"Launch to first paint, {page}", *medians(measure), "ms", 2)
        begun = shutil.copytree(A_FEW_ANSWERS, Path(folder, "begun"))
        measure = partial(probe, screen, "today", "--language", "en", folder=begun)
        show("Launch until Today has its plan", *medians(measure), "ms", 2)


def memory():
    with virtual_screen() as screen:
        floor = probe(screen, "launch_memory", "floor")
        for page in ("home", "table", "drill"):
            app = probe(screen, "launch_memory", *opening(page))
            show(f"Memory at launch, {page}", app, floor, "MiB", 2)
        app = probe(screen, "memory", "--open", "table", "--speed", "instant")
        show(
            "Memory at the table, after 80 coups", app, probe(screen, "memory", "floor"), "MiB", 2.5
        )


def frames():
    screens = [("1280x800", 1), ("2560x1600", 1), ("2560x1600", 2)]
    for size, scale in sized(screens[:1], screens):
        with virtual_screen(size) as screen:
            screen["QT_SCALE_FACTOR"] = str(scale)
            cards, chips, seats, floor = [], [], [], []
            for seed in sized("1", "123"):
                flags = ("--open", "table", "--speed", "1", "--seed", seed)
                cards += probe(screen, "frames", *flags)
                chips += probe(screen, "chip_frames", *flags)
                seats += probe(screen, "seat_frames", *flags)
                floor += probe(screen, "frames", "floor")
            for moving, times in (("cards", cards), ("chips", chips), ("seats", seats)):
                what = f"Frame of {moving}, p95, {size} at {scale:.0%}"
                show(what, percentile(times, 95), percentile(floor, 95), "ms", 2)


def answers():
    with virtual_screen() as screen:
        floor = percentile(probe(screen, "answers", "floor"), 99)
        for speed in sized(["8"], ["8", "instant"]):
            times = probe(screen, "answers", "--open", "drill", "--speed", speed, "--seed", "1")
            figure = percentile(times, 99)
            what = f"Key to painted feedback, p99, speed {speed}"
            print(
                f"{what:42} {figure:7.2f} ms   floor {floor:7.2f}  median {median(times):.2f},"
                f" target {FRAME_MS:.1f} ms: {verdict(figure <= FRAME_MS)}"
            )


def idle():
    with virtual_screen() as screen:
        for page in sized(["table"], PAGES):
            count = probe(screen, "idle", *opening(page))
            print(f"Idle for 3 s, {page:28} {count:4} timer and paint events: {verdict(not count)}")


def main(names=()):
    for part in (launch, memory, frames, answers, idle):
        if part.__name__ in names or not names:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
