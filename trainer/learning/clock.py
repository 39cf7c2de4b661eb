"""The time, as something that can be passed in."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any


@dataclass(frozen=True)
class Clock:
    now: Callable[[], datetime]
    """The date and time in UTC, which the user can set back."""
    seconds: Callable[[], float]
    """A count that only goes forward. Every duration is measured with this one."""

    def _replace(self, **changes: Any) -> "Clock":
        return replace(self, **changes)


SYSTEM_CLOCK = Clock(now=lambda: datetime.now(UTC), seconds=time.perf_counter)
