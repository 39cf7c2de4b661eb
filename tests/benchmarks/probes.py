"""The processes that `tests.benchmarks.app` measures: the real app, or a bare floor.

Each prints one JSON value. The app runs through its own entry point, untouched but for a hook
that starts the probe when the event loop starts. Imports are few, since they count as launch time.
"""

import gc
import os
import sys
import time
from importlib import import_module

if sys.argv[-1] != "floor":
    # The probes import Qt before `main` can, so first do what a launch does before that.
    gc.disable()
    from trainer.main import load_pyside, main

    load_pyside()

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

IS_FULL = bool(os.environ.get("BENCHMARKS_FULL"))
FRAMES = 250 if IS_FULL else 80
ANSWERS = 400 if IS_FULL else 100
COUPS = 80


class Paints(QObject):
    """Times each repaint of a window, from the request to the flush to the screen."""

    def __init__(self, window, painted):
        super().__init__(window)
        self._painted = painted
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        began = time.perf_counter()
        window.event(event)
        self._painted(began, time.perf_counter())
        return True


class Events(QObject):
    """Calls back on every event of these kinds, anywhere in the app."""

    def __init__(self, kinds, seen):
        super().__init__(QApplication.instance())
        self._kinds, self._seen = kinds, seen
        QApplication.instance().installEventFilter(self)

    def eventFilter(self, target, event):
        if event.type() in self._kinds:
            self._seen()
        return False


def report(value):
    import json

    print(json.dumps(value), flush=True)
    os._exit(0)


def press(window, key):
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window.focusWidget() or window, event)


def resident_mib():
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


def launch(window):
    class FirstPaint(QObject):
        def eventFilter(self, target, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, lambda: report(time.time()))
            return False

    window.installEventFilter(FirstPaint(window))


def today(window):
    """Until a returning learner's plan is painted, which follows the first paint."""

    def painted(_began, _ended):
        if "trainer.ui.pages.home.plan_panel" in sys.modules:
            report(time.time())

    Paints(window, painted)


def launch_memory(window):
    """Once the launch has settled, with the sound's libraries loaded."""
    QTimer.singleShot(3000, lambda: report(resident_mib()))


def memory(window):
    left = iter(range(COUPS))
    timer = QTimer(window, interval=40)
    timer.timeout.connect(
        lambda: (
            report(resident_mib()) if next(left, None) is None else press(window, Qt.Key.Key_Space)
        )
    )
    timer.start()


def frames(window):
    times = []
    felt = getattr(getattr(window, "page", None), "felt", None)

    def painted(began, ended):
        if felt is None or felt.moving:
            times.append((ended - began) * 1000)
        if len(times) == FRAMES:
            report(times)

    window.setGeometry(window.screen().geometry())
    QTimer.singleShot(1500, lambda: (Paints(window, painted), press(window, Qt.Key.Key_A)))


def chip_frames(window):
    """Frames of taking, paying and sweeping five bets. The cards before them are skipped."""
    from trainer.controllers.dealt_shoe import BETTING
    from trainer.controllers.table_controller import Phase
    from trainer.ui.pages.table.settings import SHOW_ROADS, SHOW_STEPS
    from trainer.ui.views.felt.animation import MovingCard

    times, page = [], window.page
    for part in (BETTING, SHOW_ROADS, SHOW_STEPS):
        window.services.set(part, True)
    moving = page.felt.layer.animations

    def painted(began, ended):
        if moving and not any(isinstance(each, MovingCard) for each in moving):
            times.append((ended - began) * 1000)
        if len(times) == 2 * FRAMES:
            report(times)

    def go_on():
        if not all(isinstance(each, MovingCard) for each in moving):
            return
        if page.table.phase is Phase.BETTING and not page.table.bankroll.stakes:
            for key in "PBTOV":
                press(window, Qt.Key(ord(key)))
        else:
            press(window, Qt.Key.Key_Right)

    window.setGeometry(window.screen().geometry())
    timer = QTimer(window, interval=50)
    timer.timeout.connect(go_on)
    QTimer.singleShot(1500, lambda: (Paints(window, painted), timer.start()))


def seat_frames(window):
    """Frames of dealing, taking and paying at a full table, from the dealer's side."""
    from random import Random

    from trainer.controllers.spread import spread_of
    from trainer.engine.dealing.table import DealerTable, Setup, automate
    from trainer.engine.seats import MAIN_ROWS, SEATS, SeatBet
    from trainer.engine.shoe import Shoe
    from trainer.ui.views.felt.felt import Felt
    from trainer.ui.views.felt.layouts import DEALING_BY_HAND

    times, shoe, felt = [], Shoe(Random(1)), Felt(window.services, DEALING_BY_HAND)
    bets = [SeatBet.of(seat, MAIN_ROWS[seat % 3], 35 * seat) for seat in SEATS]
    spreads = (
        spread_of(table.so_far)._replace(table=table.chips)
        for deal in shoe
        for _, table in automate(DealerTable(Setup.of(deal, shoe.rules, bets)))
    )

    def painted(began, ended):
        times.append((ended - began) * 1000)
        if len(times) == 4 * FRAMES:
            report(times)

    felt.setGeometry(window.screen().geometry())
    felt.deal_to(next(spreads))
    felt.show()
    timer = QTimer(felt, interval=20)
    timer.timeout.connect(lambda: felt.layer.animations or felt.deal_to(next(spreads)))
    QTimer.singleShot(1500, lambda: (Paints(felt, painted), timer.start()))


def answers(window):
    """With the sound on, played through miniaudio's null device."""
    times, pressed, waits = [], [], []

    def painted(_, ended):
        if pressed:
            times.append((ended - pressed.pop()) * 1000)
        if len(times) == ANSWERS:
            report(times)

    def answer():
        run = getattr(getattr(getattr(window, "page", None), "screen_shown", None), "run", None)
        if run is not None and run.teaching:
            run.go_on()
        if run is not None and run.state.name != "ASKING":
            press(window, Qt.Key.Key_Space)
            waits[:] = range(5)
            return
        if run is not None and waits:  # A key in a question's first 200 ms is no answer.
            waits.pop()
            return
        waits[:] = range(5)
        # One answer in five is wrong.
        draw = run is None or (run.question.expected == "draw") != (len(times) % 5 == 4)
        pressed[:] = [time.perf_counter()]
        press(window, Qt.Key.Key_D if draw else Qt.Key.Key_S)

    Paints(window, painted)
    if hasattr(window, "services"):
        window.services.sounds.speaker._backends = [import_module("miniaudio").Backend.NULL]
    timer = QTimer(window, interval=45)
    timer.timeout.connect(answer)
    QTimer.singleShot(
        1500, lambda: (press(window, Qt.Key.Key_L), press(window, Qt.Key.Key_L), timer.start())
    )


def idle(window):
    seen = []

    def watch():
        Events((QEvent.Type.Paint, QEvent.Type.Timer), lambda: seen.append(1))
        # The one event that is expected is this timer's own.
        QTimer.singleShot(3000, lambda: report(len(seen) - 1))

    QTimer.singleShot(3000, watch)


class BareFelt(QWidget):
    """The frame's floor: blit a felt and six cached cards."""

    def __init__(self):
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._felt = self._card = QPixmap()
        self._offset = 0
        self.startTimer(16)

    def resizeEvent(self, event):
        ratio = self.devicePixelRatioF()
        self._felt, self._card = QPixmap(self.size() * ratio), QPixmap(self.size() * ratio / 8)
        for pixmap, colour in ((self._felt, "#15654F"), (self._card, "#FEFAF8F2")):
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(QColor(colour))

    def timerEvent(self, event):
        self._offset = (self._offset + 3) % 200
        self.update()

    def paintEvent(self, event):
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._felt)
        for place in range(6):
            painter.drawPixmap(place * self.width() // 7, self._offset, self._card)
        painter.end()


class BareAnswer(QLabel):
    """The answer's floor: change a label."""

    def keyPressEvent(self, event):
        self.setText(str(time.time()))


def run_floor(probe):
    app = QApplication([])
    window = BareFelt() if probe is frames else BareAnswer() if probe is answers else QWidget()
    window.resize(1280, 800)
    window.show()
    probe(window)
    app.exec()


def run_app(probe, folder, flags):
    run_loop = QApplication.exec

    def probed_loop(*_):
        probe(next(each for each in QApplication.topLevelWidgets() if hasattr(each, "page")))
        return run_loop()

    QApplication.exec = probed_loop
    main(["--data-dir", folder, *flags])


if __name__ == "__main__":
    name, data_dir, *app_flags = sys.argv[1:]
    probes = (launch, today, launch_memory, memory, frames, chip_frames, seat_frames, answers, idle)
    chosen = {each.__name__: each for each in probes}[name]
    if app_flags == ["floor"]:
        run_floor(chosen)
    else:
        run_app(chosen, data_dir, app_flags)
