"""The one clock that animations and pauses run on, and ways to wait for a paint."""

import math
from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

FRAME = 16


def after_paint(owner: QObject, action: Callable[[], object]) -> None:
    """Act once what is due has been painted. `QTimer.singleShot(0, …)` would act before that."""
    timer = QTimer(owner, singleShot=True)
    timer.timeout.connect(timer.deleteLater)
    timer.timeout.connect(action)
    timer.start(0)


class FirstPaint(QObject):
    """Acts once a window has been painted for the first time."""

    def __init__(self, window: QObject, action: Callable[[], object]) -> None:
        super().__init__(window)
        self._action = action
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, self, self._action)
        return False


def paint_now() -> None:
    """Paint what is due, before something that holds up the interface. No input is handled."""
    for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
        QCoreApplication.sendPostedEvents(None, kind)


class Pacer(QObject):
    """Runs from 0 to 1 over a time, at a speed that may change on the way."""

    moved = Signal()

    def __init__(self, parent: QObject, *, frames: bool = False) -> None:
        """With `frames` it emits `moved` each frame; without, it sleeps until the end."""
        super().__init__(parent)
        self.progress = 0.0
        self.active = False
        self._frames = frames
        self._speed = 1.0
        self._duration = 0.0
        self._since = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def speed(self) -> float:
        return self._speed

    def set_speed(self, speed: float) -> None:
        running = self._timer.isActive()
        self.pause()
        self._speed = speed
        if running:
            self.resume()

    def start(self, milliseconds: float, then: Callable[[], object]) -> None:
        """`then` is always called from the event loop, even at instant speed."""
        self._then = then
        self.progress, self._duration, self.active = 0.0, milliseconds, True
        self._timer.stop()
        self.resume()

    def stop(self) -> None:
        self.active = False
        self._timer.stop()

    def pause(self) -> None:
        if self._timer.isActive():
            self._catch_up()
            self._timer.stop()

    def resume(self) -> None:
        if self.active and not self._timer.isActive():
            self._since = monotonic()
            remaining = math.ceil((1 - self.progress) * self._duration / self._speed)
            self._timer.start(min(remaining, FRAME) if self._frames else remaining)

    def _catch_up(self) -> None:
        length = self._duration / self._speed / 1000
        elapsed = monotonic() - self._since
        self.progress = min(1.0, self.progress + elapsed / length) if length else 1.0

    def _tick(self) -> None:
        self._catch_up()
        if self.progress < 1:
            self.resume()
            self.moved.emit()
        else:
            self.active = False
            self._then()
