"""A lesson's steps as a row of marks: a dot for a board, a square for a check."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.lessons.lesson import Lesson
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, grown, outline, painting, write

_PITCH = 22
_SQUARE, _DOT = 7, 4


class StepTrack(QWidget):
    """Marks the present step and the checks passed. A click on a mark picks its step."""

    picked = Signal(int)

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._steps, self._checks = len(lesson.step), lesson.checks
        self._bookmark = Bookmark()
        self.setFixedSize(theme.px(_PITCH) * self._steps, theme.px(_PITCH))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_bookmark(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        right = len(bookmark.right & self._checks)
        self.setAccessibleName(
            tr("Questions answered: {right} of {all}", right=right, all=len(self._checks))
        )
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(min(int(event.position().x()) // self.height(), self._steps - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.scale(self.height() / _PITCH, self.height() / _PITCH)
            for step in range(self._steps):
                centre = QPointF((step + 0.5) * _PITCH, _PITCH / 2)
                point = QRectF(centre, centre)
                square = grown(point, _SQUARE)
                if step not in self._checks:
                    seen = step <= self._bookmark.step
                    fill(painter, grown(point, _DOT), theme.TEXT if seen else theme.DISABLED, _DOT)
                elif step in self._bookmark.right:
                    fill(painter, square, theme.RIGHT, 3)
                    write(painter, square, "✓", theme.fixed_font(11, bold=True), theme.INK)
                else:
                    outline(painter, square, theme.DISABLED, 3)
                    write(painter, square, "?", theme.fixed_font(10, bold=True), theme.QUIET)
                if step == self._bookmark.step:
                    outline(painter, grown(point, _PITCH / 2), theme.ACCENT, 6, 2)
