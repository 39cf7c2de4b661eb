"""A row for one skill: what every kind shares, and the kind with a bar."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n import labelled
from trainer.learning.questions.drill import Skill
from trainer.learning.record.standing import Level, Standing
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    fill,
    painting,
    ring_if_focused,
    write,
    write_wrapped,
)

INSET = 8
_SMALLEST_TEXT = 11
_WRAP = Qt.TextFlag.TextWordWrap.value
_LEVEL_COLOURS = {
    Level.NEW: theme.QUIET,
    Level.LEARNING: theme.TEXT,
    Level.KNOWN: theme.RIGHT,
    Level.FADING: theme.WRONG,
}


class SkillLine(NamedTuple):
    """What one row says."""

    skill: Skill
    label: str
    colour: QColor
    share: float
    evidence: str
    is_new: bool = False
    """Whether the level has just been reached."""

    @classmethod
    def of(cls, standing: Standing) -> "SkillLine":
        colour = theme.ACCENT if standing.ready else _LEVEL_COLOURS[standing.level]
        return cls(standing.skill, standing.label, colour, standing.strength, standing.evidence)

    @property
    def marked_label(self) -> str:
        return f"↑ {self.label}" if self.is_new else self.label


class SkillRow(Pressable):
    """A skill's name and level. A press asks to work on it."""

    pointed = Signal(str)
    """Carries the evidence for what was pointed at, focused or lit."""
    line: SkillLine

    def __init__(self) -> None:
        super().__init__("")
        self._lit = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_line(self, line: SkillLine) -> None:
        if line == getattr(self, "line", None):
            return
        self.line = line
        self.setText(labelled(line.skill, line.label))
        self.setAccessibleDescription(line.evidence)
        self.setToolTip(f"<p>{escape(line.evidence)}</p>")
        self.update()

    def light(self, lit: bool) -> None:
        if lit != self._lit:
            self._lit = lit
            self.update()
        if lit:
            self.pointed.emit(self.line.evidence)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.line.evidence)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(self.line.evidence)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self._lit or self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 0.7), 7)
            elif self.line.is_new:
                fill(painter, rect, theme.faded(self.line.colour, 0.13), 7)
            ring_if_focused(painter, self, 7)
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_words(self, painter: QPainter, words: QRectF, size: int) -> None:
        """The name and the level on one line, made smaller and then cut short to fit."""
        name, level = str(self.line.skill), self.line.marked_label
        while size > _SMALLEST_TEXT and _width(name + level, size) > words.width() - INSET:
            size -= 1
        font, small = theme.font(size), theme.font(max(size - 1, _SMALLEST_TEXT))
        room = int(words.width() - QFontMetrics(small).horizontalAdvance(level) - 6)
        name = QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, room)
        write(painter, words, name, font, theme.TEXT, LEFT)
        write(painter, words, level, small, self.line.colour, RIGHT)


class BarRow(SkillRow):
    """The name and the level over a bar, and the evidence under it if that is wanted and fits."""

    def __init__(self, *, explains: bool) -> None:
        super().__init__()
        self._explains = explains
        self.setMaximumHeight(theme.px(110 if explains else 62))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(30))

    def draw(self, painter: QPainter) -> None:
        size, width = 15 if self.height() > theme.px(54) else 13, self.width() - 2 * INSET
        said = QFontMetrics(theme.font(13)).boundingRect(0, 0, width, 0, _WRAP, self.line.evidence)
        spare = self.height() - theme.px(size + 13)
        explains = self._explains and said.height() + 8 <= spare
        words = QRectF(INSET, 4 if explains else spare / 2, width, theme.px(size + 5))
        self.draw_words(painter, words, size)
        bar = QRectF(INSET, words.bottom() + 3, width, theme.px(4))
        if explains:
            under = bar.adjusted(0, bar.height() + 4, 0, spare)
            write_wrapped(painter, under, self.line.evidence, theme.font(13), theme.SOFT)
        fill(painter, bar, theme.HOVER, 2)
        bar.setWidth(width * self.line.share)
        fill(painter, bar, self.line.colour, 2)


def _width(text: str, size: int) -> int:
    return QFontMetrics(theme.font(size)).horizontalAdvance(text)
