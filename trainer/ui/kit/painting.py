"""Small helpers for painted widgets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QRegion,
)
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DONT_CLIP = Qt.TextFlag.TextDontClip.value


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """An antialiased painter with no pen, ended even if painting fails."""
    painter = QPainter(device)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def blank_pixmap(size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap((size * pixel_ratio).toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class CachedPicture:
    """A picture as large as a widget, painted again only when that size or a key changes."""

    def __init__(self, widget: QWidget, ground: QColor | None = None) -> None:
        """With no `ground` it is transparent, which is slower to copy."""
        self._widget, self._ground = widget, ground or QColor(Qt.GlobalColor.transparent)
        self._key: object = None

    def draw(
        self,
        painter: QPainter,
        key: object,
        paint: Callable[[QPainter], object],
        stale: QRegion | None = None,
    ) -> None:
        """Under the same key, only what is `stale` is painted again, over what was there."""
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        if (size, ratio, key) != self._key:
            # A pixel larger, since a fractional ratio may round the size down.
            self._key, self._pixmap = (size, ratio, key), QPixmap(size * ratio + QSize(1, 1))
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(self._ground)
            with painting(self._pixmap) as own:
                paint(own)
        elif stale is not None and not stale.isEmpty():
            with painting(self._pixmap) as own:
                own.setClipRegion(stale)
                paint(own)
        painter.drawPixmap(0, 0, self._pixmap)

    def forget(self) -> None:
        """Give its memory back until it is next drawn."""
        self._key, self._pixmap = None, QPixmap()


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def centred_on(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)


def disc_at(centre: QPointF, diameter: float) -> QRectF:
    return centred_on(centre, QSizeF(diameter, diameter))


def fill(painter: QPainter, rect: QRectF, colour: QColor | QBrush, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def outline(
    painter: QPainter, rect: QRectF, colour: QColor, radius: float, width: float = 1
) -> None:
    """Stroke a rounded rectangle just inside `rect`."""
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(grown(rect, -width / 2), radius, radius)


def ring_if_focused(painter: QPainter, widget: QWidget, radius: float = 8) -> None:
    if widget.hasFocus():
        outline(painter, QRectF(widget.rect()), theme.TEXT, radius, 2)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, align.value | _DONT_CLIP, text)


def write_wrapped(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """From the top of `rect` down, on as many lines as it takes."""
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, align.value | Qt.TextFlag.TextWordWrap.value, text)


def fitted_font(text: str, size: float, width: float, *, bold: bool = True) -> QFont:
    """A font of this size, or a smaller one if the text would be wider than `width`."""
    size = round(size)
    needed = QFontMetrics(theme.fixed_font(size, bold=bold)).horizontalAdvance(text)
    return theme.fixed_font(min(size, int(size * width / max(needed, 1))), bold=bold)
