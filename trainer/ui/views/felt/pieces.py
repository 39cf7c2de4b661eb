"""A picture as a list of pieces, so that only what differs from the last one is painted again."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QRegion

from trainer.ui.kit.painting import grown

_MARGIN = 8
"""Around each piece, for its shadow or its ring."""
_Args = ParamSpec("_Args")


class Piece(NamedTuple):
    """One call that paints. Two pieces are equal if they would paint the same."""

    draw: Callable[..., object]
    args: tuple[Any, ...]
    options: dict[str, Any]
    bounds: QRect


def piece(
    bounds: QRectF,
    draw: Callable[Concatenate[QPainter, _Args], object],
    *args: _Args.args,
    **options: _Args.kwargs,
) -> Piece:
    """`draw` must keep within `bounds`, and paint by its arguments alone."""
    return Piece(draw, args, options, grown(bounds, _MARGIN).toAlignedRect())


def difference(old: Sequence[Piece], new: Sequence[Piece]) -> QRegion:
    """Where two pictures may not be the same."""
    region = QRegion()
    for these, others in ((old, new), (new, old)):
        for each in these:
            if each not in others:
                region += each.bounds
    return region


def draw_pieces(painter: QPainter, pieces: Sequence[Piece]) -> None:
    """Those that lie outside the painter's clip are skipped."""
    clip = painter.clipRegion() if painter.hasClipping() else None
    for each in pieces:
        if clip is None or clip.intersects(each.bounds):
            each.draw(painter, *each.args, **each.options)
