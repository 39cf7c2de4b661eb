"""The ways to set out a felt, as data. Any of them can show any `Spread`."""

from typing import NamedTuple


class FeltLayout(NamedTuple):
    """Whose side the table is seen from, and what stands on it."""

    dealers_side: bool | None = None
    """None leaves it to the learner's setting."""
    shoe: bool = True
    deals_face_up: bool = False
    """Whether a card leaves the shoe face up, rather than being turned in its place."""
    rack: bool = True
    """Whether the dealer's rack is shown at a table with seats."""
    by_hand: bool = False
    """Whether the dealer has a tray to count chips into, and discards that can be clicked."""
    own_seat: int = 0
    """The seat that is marked as the learner's."""


BETTORS_VIEW = FeltLayout()
CARDS_ALONE = FeltLayout(shoe=False)
DEALERS_VIEW = FeltLayout(dealers_side=True, deals_face_up=True, rack=False)
"""For questions, whose pads take the place of the rack."""
DEALING_BY_HAND = FeltLayout(dealers_side=True, deals_face_up=True, by_hand=True)


def at_seat(seat: int) -> FeltLayout:
    """The table as the bettor in this seat sees it."""
    return FeltLayout(dealers_side=False, own_seat=seat)
