"""The time, as something that can be passed in."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple


class Clock(NamedTuple):
    """The two kinds of time. Tests pass in their own."""

    now: Callable[[], datetime]
    """The date and time in UTC, which the user can set back."""
    seconds: Callable[[], float]
    """A count that only goes forward. Every duration is measured with this one."""

    def today(self) -> date:
        """The date where the learner is."""
        return self.now().astimezone().date()


SYSTEM_CLOCK = Clock(now=lambda: datetime.now(UTC), seconds=time.perf_counter)
