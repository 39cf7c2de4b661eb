"""Laying text and pictures down the pages of a PDF."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from trainer.storage.folder import replacing
from trainer.ui.kit import theme
from trainer.ui.kit.painting import painting

GREY = QColor("#55606B")
RULE = QColor("#D5DAE0")

_PIXELS_AN_INCH = 96
_PAPER_LOCALES = ("LC_ALL", "LC_PAPER", "LANG")
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"
"""Those that use Letter paper, by Unicode's CLDR."""
_MARGIN_MM = 16
_FOOTER = 34
_WRAPPED = (Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip).value


class Style(NamedTuple):
    """How a piece of text is set."""

    size: int
    bold: bool = False
    ink: QColor = theme.INK


class Pages:
    """A cursor, `y`, that moves down the pages. Lengths are in pixels, 96 to the inch."""

    def __init__(
        self, writer: QPdfWriter, painter: QPainter, draw_footer: Callable[["Pages"], None]
    ) -> None:
        self.painter, self.width = painter, writer.width()
        self.bottom = writer.height() - _FOOTER
        self.y, self.number = 0.0, 1
        self._writer, self._draw_footer = writer, draw_footer

    def height_of(self, text: str, style: Style, width: float) -> float:
        self.painter.setFont(theme.fixed_font(style.size, bold=style.bold))
        self.painter.setPen(style.ink)  # With no pen, Qt measures nothing.
        return self.painter.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).height()

    def put(
        self, text: str, style: Style, left: float = 0, width: float = 0, *, right: bool = False
    ) -> float:
        """Write at the cursor without moving it, and return the height of the text."""
        width = width or self.width - left
        height = self.height_of(text, style, width)
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.painter.drawText(QRectF(left, self.y, width, height), _WRAPPED | side.value, text)
        return height

    def paragraph(self, text: str, style: Style, left: float = 0, *, after: float = 4) -> None:
        self.y += self.put(text, style, left) + after

    def rule(self, left: float = 0, width: float = 0, colour: QColor = RULE) -> None:
        self.painter.fillRect(QRectF(left, self.y, width or self.width - left, 1), colour)

    def keep_together(self, height: float) -> None:
        """Turn the page unless so much fits on this one."""
        if self.y + height > self.bottom:
            self.turn()

    def turn(self) -> None:
        self.finish_page()
        self._writer.newPage()
        self.y, self.number = 0, self.number + 1

    def finish_page(self) -> None:
        self.y = self.bottom + _FOOTER / 2
        self._draw_footer(self)


def paper_size() -> QPageSize.PageSizeId:
    """Letter or A4, by the country that the system names for paper. Qt knows no locale's paper."""
    named = [value for name in _PAPER_LOCALES if (value := os.environ.get(name))]
    locale = QLocale(named[0]) if named else QLocale.system()
    is_letter = QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES.split()
    return QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4


@contextmanager
def writing_pdf(path: Path, title: str, draw_footer: Callable[[Pages], None]) -> Iterator[Pages]:
    # Written to memory first: QPdfWriter does not say when a file cannot be written.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setResolution(_PIXELS_AN_INCH)
    writer.setPageSize(QPageSize(paper_size()))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    with painting(writer) as painter:
        # Left to itself, Qt would turn round a line that starts with an Arabic or Hebrew name.
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        pages = Pages(writer, painter, draw_footer)
        yield pages
        pages.finish_page()
    with replacing(path) as draft:
        draft.write_bytes(buffer.data().data())
