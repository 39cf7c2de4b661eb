"""What the rest of the app gives away, and to which drills."""

from enum import Flag, auto


class Reference(Flag):
    """Something that a page shows, from which a question could be answered."""

    RULES = auto()
    ODDS = auto()
    ROADS = auto()


HELPS = {
    "cards": Reference.RULES,
    "money": Reference.RULES | Reference.ODDS,
    "roads": Reference.ROADS,
}
"""By a drill's group."""
