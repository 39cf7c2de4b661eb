"""Whether memory levels off: `python -m tests.benchmarks.memory [SITTING...]`.

Each sitting is three hours' worth of one activity in the real windows, at instant speed and on a
hurried clock, in a fresh process on Xvfb. Resident memory is read after each sixth of it. The
storm is random keys, clicks, resizes and page changes, at one a second.
"""

import sys
from importlib import import_module
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QDesktopServices

from tests.benchmarks.app import run, verdict
from tests.benchmarks.probes import report, resident_mib
from tests.end_to_end.desktop import virtual_screen
from tests.storm import Storm, spin
from tests.ui.pages.drill.by_hand import keys_for
from trainer.controllers.run import State
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.storage.preferences import INSTANT
from trainer.storage.store import Store
from trainer.ui.app.gc_control import collect_garbage_when_idle
from trainer.ui.app.start import open_windows, start_qt
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import VOLUME
from trainer.ui.launch import Launch
from trainer.ui.routes import PageId

READINGS = 6
LEVEL = 1.05
"""The most that the second half's peak may be of the first half's."""


def table(storm, press):
    """With a bet down, and the road board open."""
    storm.services.open_page(PageId.ROADS)
    storm.services.open_page(PageId.TABLE)
    press("Shift+B")
    while True:
        for key in ("1", "B", "Space"):
            press(key)
        while storm.main_window.page.table.running:
            spin(1)
        yield


def drill(storm, press):
    """One answer in ten is wrong, and Space takes the main button."""
    while True:
        run = getattr(storm.main_window.page.screen_shown, "run", None)
        if run is not None and run.teaching:
            run.go_on()
        elif run is not None and run.state is State.ASKING:
            press("D" if (run.question.expected == "draw") != (storm.rng.random() < 0.1) else "S")
            yield
        else:
            press("Space")


def dealing(storm, press):
    while True:
        press("Space")
        screen = storm.main_window.page.screen_shown.shown
        while hasattr(screen, "run") and not screen.run.over:
            for key in keys_for(screen.run.table.due, screen):
                press(key)
                if key == "X":
                    yield


def random_input(storm, _press):
    """What loads on first use is loaded first, or it would pass for growth."""
    for library in ("miniaudio", "openpyxl", "pyqtgraph"):
        import_module(library)
    return storm.blow(10**6)


SITTINGS = {
    "table": (table, 270, "coups", {"open": "table"}),
    "drill": (drill, 3600, "answers", {"open": "drill"}),
    "dealing": (dealing, 240, "coups", {"drill": "dealers-test", "mode": "test"}),
    "storm": (random_input, 10_800, "events", {}),
}


def sit(name, folder):
    activity, count, _, flags = SITTINGS[name]
    pressed = []

    def press(key):
        pressed.append(None)
        storm.press(key)
        spin(1)

    app = start_qt()
    qInstallMessageHandler(lambda *_: None)
    QDesktopServices.openUrl = lambda url: True
    clock = SYSTEM_CLOCK._replace(seconds=lambda: SYSTEM_CLOCK.seconds() + len(pressed))
    store = Store.open(Path(folder))
    store.settings.set(VOLUME, 0)
    launch = Launch(speed=INSTANT, seed=1, **flags)
    storm = Storm(open_windows(app, Services(store, launch, clock)), 1)
    collect_garbage_when_idle()
    spin(500)
    step = count // READINGS
    report([resident_mib() for _ in islice(activity(storm, press), step - 1, count, step)])


def main(names=()):
    for name in names or SITTINGS:
        with virtual_screen("1920x1200") as screen, TemporaryDirectory() as folder:
            sizes = run(screen, "-m", "tests.benchmarks.memory", "--sit", name, folder)
        _, count, unit, _ = SITTINGS[name]
        rise = max(sizes[READINGS // 2 :]) / max(sizes[: READINGS // 2])
        print(
            f"{name:8} {count:6,} {unit:8} {', '.join(f'{size:.0f}' for size in sizes)} MiB:"
            f" {rise:.2f}x, target {LEVEL}x: {verdict(rise <= LEVEL)}",
            flush=True,
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--sit"]:
        sit(*sys.argv[2:])
    else:
        main(sys.argv[1:])
