"""Keeping background work from competing with the interface."""

import time
from threading import Event

_SHIFT_SECONDS = 0.002
_REST_SECONDS = 0.012


class Pace:
    """Call `rest` often: it sleeps for most of the time, until someone is waiting for the work."""

    def __init__(self) -> None:
        self._hurried = Event()
        self._rested_at = time.perf_counter()

    def hurry(self) -> None:
        self._hurried.set()

    def rest(self) -> None:
        if time.perf_counter() - self._rested_at >= _SHIFT_SECONDS:
            self._hurried.wait(_REST_SECONDS)
            self._rested_at = time.perf_counter()
