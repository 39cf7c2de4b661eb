"""What a plot draws, as data: lines, bands and axes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QColor


@dataclass(frozen=True, slots=True)
class Line:
    x: Sequence[float]
    y: Sequence[float]
    colour: QColor
    dashed: bool = False
    dots: bool = False


@dataclass(frozen=True, slots=True)
class Band:
    x: Sequence[float]
    low: Sequence[float]
    high: Sequence[float]
    colour: QColor


@dataclass(frozen=True, slots=True)
class Axis:
    title: str = ""
    label: Callable[[float], str] = "{:zg}".format
    """Writes a tick's value."""
    limits: tuple[float, float] | None = None
    """None fits the data."""
    whole: bool = False
    """Whether ticks fall only on whole numbers."""
