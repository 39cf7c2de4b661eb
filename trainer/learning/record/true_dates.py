"""When runs took place, where the computer's clock was wrong for some of them.

The log's order is always right, and the present time is trusted. Times are in seconds.
"""

from bisect import bisect_left
from collections.abc import Sequence

_DAY = 24 * 3600
_YEAR = 365 * _DAY
TOLERANCE = _DAY
"""A smaller error, such as a wrong time zone, hardly moves a review."""


def corrections(logged: Sequence[int], earlier: Sequence[int], now: int) -> list[int]:
    """What to add to the start of each run, oldest first. An `earlier` correction stays if it fits.

    A run is misdated if it lies in the future, or out of order with the runs of most other days.
    """
    trusted = _trusted(logged, now)
    ceilings, ceiling = [], now
    for place in reversed(range(len(logged))):
        ceiling = logged[place] if place in trusted else ceiling
        ceilings.append(ceiling)
    found, floor = [], None
    for start, correction, ceiling in zip(logged, earlier, reversed(ceilings), strict=True):
        # A wrong clock is most often right but for its year.
        whole_years = (ceiling + TOLERANCE - start) // _YEAR * _YEAR
        lowest = (ceiling - _YEAR if floor is None else floor) - TOLERANCE
        guesses = (0, correction, whole_years, ceiling - start)
        fits = (each for each in guesses if lowest <= start + each <= ceiling + TOLERANCE)
        found.append(next(fits, 0))
        floor = min(start + found[-1], ceiling)
    return found


def _trusted(logged: Sequence[int], now: int) -> set[int]:
    """The places of a longest series of runs on rising days. Of two, the later days are taken."""
    days: list[int] = []  # Negated, since the search goes back from the newest run.
    places: list[int] = []
    following: dict[int, int | None] = {}
    for place in reversed(range(len(logged))):
        if logged[place] <= now + TOLERANCE:
            day = -(logged[place] // _DAY)
            length = bisect_left(days, day)
            following[place] = places[length - 1] if length else None
            days[length : length + 1], places[length : length + 1] = [day], [place]
    trusted, chosen = set(), places[-1] if places else None
    while chosen is not None:
        trusted.add(chosen)
        chosen = following[chosen]
    return trusted
