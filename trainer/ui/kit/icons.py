"""The line drawings in `assets/icons`, in any colour."""

from functools import cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from trainer.resources import asset
from trainer.ui.kit.painting import painting


def draw_icon(painter: QPainter, name: str, room: QRectF, ink: QColor) -> None:
    """Draw a square icon as wide as `room`, halfway down it."""
    size = round(room.width())
    pixmap = _tinted(name, size, painter.device().devicePixelRatioF(), ink.rgba())
    painter.drawPixmap(round(room.left()), round(room.center().y() - size / 2), pixmap)


@cache
def _tinted(name: str, size: int, pixel_ratio: float, rgba: int) -> QPixmap:
    pixmap = QIcon(str(asset(f"icons/{name}.svg"))).pixmap(QSize(size, size), pixel_ratio)
    with painting(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor.fromRgba(rgba))
    return pixmap
