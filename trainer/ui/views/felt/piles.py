"""Chips and markers laid out to be counted, and the panels that they lie in."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from trainer.engine.money import format_amount
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, disc_at, fill, fitted_font, outline, write, write_wrapped
from trainer.ui.views.chip_art import FACE_HEIGHT, THICKNESS, draw_stack

MARKER = QColor("#F2D04B")
_PANEL = QColor("#123029")
_CUT = 5
"""A dealer cuts a stack into piles of this many."""


def draw_marker(painter: QPainter, centre: QPointF, size: float, amount: Decimal | None) -> None:
    """A lammer: the button that marks commission owed."""
    disc = disc_at(centre, size)
    fill(painter, disc.translated(0, size / 12), MARKER.darker(190), size / 2)
    fill(painter, disc, MARKER, size / 2)
    text = format_amount(amount) if amount else ""
    write(painter, disc, text, fitted_font(text, size * 0.44, size * 0.86), theme.INK)


def draw_panel(painter: QPainter, rect: QRectF, heading: str, size: int) -> QRectF:
    """A dark inset with a heading. Returns the room that is left in it."""
    fill(painter, rect, _PANEL, 10)
    outline(painter, rect, theme.faded(theme.ACCENT, 0.4), 10)
    line = QRectF(rect.left() + 11, rect.top() + 6, rect.width() - 22, size * 1.5)
    font = fitted_font(heading, size * 1.1, line.width(), bold=False)
    write(painter, line, heading, font, theme.FELT_TEXT, LEFT)
    return QRectF(QPointF(rect.left() + 6, line.bottom() + 2), rect.bottomRight() - QPointF(6, 6))


def draw_hint(painter: QPainter, room: QRectF, text: str, size: int) -> None:
    write_wrapped(painter, room.adjusted(5, 2, 0, 0), text, theme.fixed_font(size), theme.TEXT)


def draw_whole_stack(painter: QPainter, room: QRectF, chips: Sequence[Decimal]) -> None:
    """As large as the room allows, so that each chip's edge can be counted."""
    width = min(room.width() * 0.5, room.height() / (0.85 + THICKNESS * max(len(chips), 4)))
    height = width * (FACE_HEIGHT + THICKNESS * len(chips))
    foot = QPointF(room.center().x(), room.center().y() + height / 2 - width * 0.28)
    draw_stack(painter, foot, width, chips, tallest=room.height())


def pile_places(room: QRectF, chips: Sequence[Decimal]) -> dict[Decimal, QRectF]:
    """A column for each value among the chips, with the largest on the left."""
    values = sorted(set(chips), reverse=True)
    width = min(room.width() / max(len(values), 1), room.height() * 0.72)
    left = room.center().x() - width * len(values) / 2
    return {
        value: QRectF(left + place * width, room.top(), width, room.height())
        for place, value in enumerate(values)
    }


def draw_piles(
    painter: QPainter,
    room: QRectF,
    chips: Sequence[Decimal],
    label: Callable[[Decimal, int], str],
    *,
    markers: bool = False,
) -> None:
    """A pile for each value, over the `label` of that value and its count."""
    counts = Counter(chips)
    for value, column in pile_places(room, chips).items():
        size = max(theme.px(12), min(column.width() * 0.22, column.height() * 0.1))
        tallest, in_widths = column.height() - size * 1.6, 0.75 + THICKNESS * max(counts.values())
        width = min(column.width() * 0.86, tallest / min(in_widths, 1.8))
        spare = max(tallest - width * (1.2 if markers else in_widths), 0)
        bottom = column.top() + tallest - spare * 0.4
        if markers:
            width = min(column.width() * 0.86, tallest * 0.8)
            centre = QPointF(column.center().x(), bottom - width * 0.62)
            draw_marker(painter, centre, width, value)
        else:
            foot = QPointF(column.center().x(), bottom - width * 0.34)
            draw_stack(
                painter, foot, width, [value] * counts[value], labelled=True, tallest=tallest
            )
        text = label(value, counts[value])
        line = QRectF(column.left(), bottom, column.width(), size * 1.6)
        write(painter, line, text, fitted_font(text, size, column.width() - 3), theme.WHITE)


def how_many(_value: Decimal, count: int) -> str:
    return f"× {count}"


def worth(value: Decimal, count: int) -> str:
    return format_amount(value * count)


def cut_down(chips: Sequence[Decimal]) -> list[list[Decimal]]:
    """Piles of one colour and at most five chips, with the largest value first."""
    return [
        [value] * min(_CUT, count - start)
        for value, count in sorted(Counter(chips).items(), reverse=True)
        for start in range(0, count, _CUT)
    ]


def draw_cut_down(painter: QPainter, room: QRectF, chips: Sequence[Decimal]) -> None:
    """No count or sum is written: that is the dealer's work."""
    piles = cut_down(chips)
    pitch = min(room.width() / max(len(piles), 1), room.height() * 0.88)
    left = room.center().x() - pitch * (len(piles) - 1) / 2
    for place, pile in enumerate(piles):
        foot = QPointF(left + place * pitch, room.center().y() + pitch * 0.32)
        if len(pile) == _CUT:
            draw_stack(painter, foot, pitch * 0.76, pile, labelled=True)
            continue
        # A short pile is splashed, as a dealer does, so that each of its chips can be seen.
        for at, chip in enumerate(pile):
            shifted = foot + QPointF(0.065 * (at - (len(pile) - 1) / 2), -0.19 * at) * pitch
            draw_stack(painter, shifted, pitch * 0.76, [chip], labelled=at == len(pile) - 1)
