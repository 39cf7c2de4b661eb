"""Number formats."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from trainer.i18n import tr


def percent(share: Fraction | Decimal | float, places: int = 2) -> str:
    """A share of 1 as a percentage, with halves rounded up.

    Only all reads as 100% and only none as 0%, so 199 of 200 is 99% with no places.
    """
    whole = 100 * 10**places
    top, bottom = (Decimal(str(share)) if isinstance(share, float) else share).as_integer_ratio()
    steps = (2 * abs(top) * whole + bottom) // (2 * bottom)
    if 0 < abs(top) < bottom:
        steps = min(max(steps, 1), whole - 1)
    return f"{'−' * (share < 0)}{Decimal(steps).scaleb(-places):f}%"


def seconds(ms: float | None) -> str:
    """Milliseconds as `1.2 s`, or a dash for no time."""
    return "–" if ms is None else tr("{seconds} s", seconds=f"{ms / 1000:.1f}")


def span(values: Sequence[int]) -> str:
    """A run of numbers as it is said: `2 to 7`, or `6 or 7`."""
    if len(values) == 2:
        return tr("{first} or {last}", first=values[0], last=values[-1])
    return tr("{first} to {last}", first=values[0], last=values[-1])


def clock_time(duration: float) -> str:
    """Seconds as `1:05`, rounded up."""
    return "{}:{:02}".format(*divmod(math.ceil(duration), 60))


def score_text(score: int) -> str:
    return str(score).replace("-", "−")


def right_of(right: int, asked: int) -> str:
    return tr("{right:,} of {asked:,}", right=right, asked=asked)
