"""The registry. The drill `some-id` is the `DRILL` of the module `some_id`, loaded when needed."""

from importlib import import_module
from typing import TYPE_CHECKING

from trainer.engine.errors import InputError
from trainer.i18n import tr

if TYPE_CHECKING:
    from trainer.learning.questions.drill import Drill

DEFAULT_DRILL = "draw-or-stand"
DEALING_DRILL = "dealers-test"
"""Dealing by hand, which is run at its own table and asks no questions."""

DRILL_IDS: tuple[str, ...] = (
    DEFAULT_DRILL,
    "hand-total",
    "spot-the-natural",
    "name-the-winner",
    "call-the-coup",
    "fill-the-chart",
    "catch-the-error",
    "bankers-choice",
    "read-the-stack",
    "commission",
    "pay-the-bet",
    "take-and-pay",
    DEALING_DRILL,
    "which-bet-is-worse",
    "know-the-odds",
    "next-bead",
    "red-or-blue",
    "ask-the-road",
    "read-the-board",
)
"""In the order that they are offered."""


def load_drill(drill_id: str) -> "Drill":
    if drill_id not in DRILL_IDS:
        raise InputError(
            tr(
                "There is no drill {name}. Choose from {drills}.",
                name=repr(drill_id[:40]),
                drills=", ".join(DRILL_IDS),
            )
        )
    drill: Drill = import_module(f"{__name__}.{drill_id.replace('-', '_')}").DRILL
    return drill


def all_drills() -> list["Drill"]:
    return [load_drill(drill_id) for drill_id in DRILL_IDS]
