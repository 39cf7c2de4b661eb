"""The settings that more than one page reads."""

import math
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from trainer.engine.errors import InputError
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.i18n import tr
from trainer.learning.answers import DEFAULT_TARGET_MS
from trainer.storage.settings import Setting
from trainer.text.languages import Language

INSTANT = math.inf
SPEEDS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, INSTANT)


class TableStyle(StrEnum):
    MINI = "mini"
    MIDI = "midi"
    """Also the big table: at both, bettors squeeze the cards."""


def parse_speed(text: str) -> float:
    if text.strip().lower() == "instant":
        return INSTANT
    try:
        speed = float(text.strip().rstrip("x×").replace(",", "."))
    except ValueError:
        speed = math.nan
    if not SPEEDS[0] <= speed <= SPEEDS[-2]:
        raise InputError(
            tr(
                "The speed must be from {low:g} to {high:g}, or instant, not {text!r}.",
                low=SPEEDS[0],
                high=SPEEDS[-2],
                text=text,
            )
        )
    return speed


def format_speed(speed: float) -> str:
    return tr("Instant") if speed == INSTANT else f"{speed:g}×"


def _speed(key: str) -> Setting[float]:
    return Setting(
        key, 1.0, parse_speed, lambda speed: "instant" if speed == INSTANT else f"{speed:g}"
    )


def _read_house(stored: dict[str, Any]) -> HouseRules:
    kinds = {name: type(value) for name, value in asdict(STANDARD_HOUSE).items()}
    kinds["side_bets"] = tuple
    known = {name: value for name, value in stored.items() if name in kinds and value is not None}
    return HouseRules(**{name: kinds[name](value) for name, value in known.items()})


def _positive_or_none(stored: Any) -> int | None:
    return None if stored is None else max(1, int(stored))


def _flag(stored: Any) -> bool:
    return {True: True, False: False}[stored]


TABLE_SPEED = _speed("table.speed")
DRILL_SPEED = _speed("drill.speed")
HOUSE = Setting("table.house", STANDARD_HOUSE, _read_house, asdict)
TABLE_STYLE = Setting("table.style", TableStyle.MINI)
DEALER_VIEW = Setting("table.dealer-view", False)
TARGET_MS: Setting[int | None] = Setting("drill.target-ms", DEFAULT_TARGET_MS, _positive_or_none)
"""How quick an answer must be to count as fluent. None turns timing off."""
TIME_LIMIT: Setting[int | None] = Setting("drill.time-limit", None, _positive_or_none)
"""Seconds for each question, or None for no limit."""

LANGUAGE: Setting[Language | None] = Setting("app.language", None, Language)
"""None follows the system."""
SCREEN_READER_PACE: Setting[bool | None] = Setting("access.screen-reader-pace", None, _flag)
"""None is automatic. Touch screens and some desktops also look like a screen reader to Qt."""
REDUCED_MOTION = Setting("access.reduced-motion", False)
LARGER_TEXT = Setting("access.larger-text", False)
SECOND_CUE = Setting("access.second-cue", False)
