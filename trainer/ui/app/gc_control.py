"""Runs the garbage collector only while the interface is idle."""

import gc
import sys

from PySide6.QtCore import QAbstractEventDispatcher

_SWITCH_SECONDS = 0.0002


def collect_garbage_when_idle() -> None:
    """Collect garbage only when the interface thread has nothing to do.

    Left alone, the collector runs on any thread and inside any Qt call. If it deletes a widget
    there, the process crashes.
    """
    gc.disable()
    gc.freeze()  # What start-up made is here to stay, and need not be searched.
    dispatcher = QAbstractEventDispatcher.instance()
    if dispatcher is not None:
        dispatcher.aboutToBlock.connect(_collect_if_due)
    # A frame takes Python's lock hundreds of times, and waits this long for a worker each time.
    sys.setswitchinterval(_SWITCH_SECONDS)


def _collect_if_due() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else 1 if due[1] else 0)
        if due[1] and sys.platform == "linux":
            _give_memory_back()


def _give_memory_back() -> None:
    """glibc keeps the room of each freed picture, and every size of window leaves other holes."""
    from ctypes import CDLL

    if trim := getattr(CDLL(None), "malloc_trim", None):
        trim(0)
