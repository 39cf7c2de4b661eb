"""The screens of a lesson: a board with its text, a written question, and the end."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.i18n import sentence, tr
from trainer.learning.lessons.lesson import BoardStep, Lesson
from trainer.text.caption import Caption
from trainer.ui.kit import theme
from trainer.ui.kit.keys import ENTER_KEYS
from trainer.ui.kit.labels import Text, Tick
from trainer.ui.kit.layout import STRETCH, Item, Panel, Scroller, column, row
from trainer.ui.kit.painting import CachedPicture, painting
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards import board_view
from trainer.ui.pages.learn.boards.board import CaptionedBoard
from trainer.ui.views.chart import Chart
from trainer.ui.views.felt.table_art import draw_cloth

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_TEXT_SHARE = 0.37
_LETTERS_ACROSS = 20
"""The width of a step's text, in units of its font's size."""


class _TextPanel(Panel):
    """Text that takes the focus as a whole, so that a screen reader reads it on arrival."""

    def __init__(self, *items: Item, gap: int) -> None:
        super().__init__("", *items, gap=gap)
        lines = (label.text().strip("• ") for label in self.findChildren(Text))
        # A heading gets a full stop, so that the voice pauses after it.
        self.setAccessibleName(
            " ".join(sentence(line) if line[-1].isalnum() else line for line in lines if line)
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_text_size(self, size: float) -> None:
        size = min(max(round(size), theme.px(16)), theme.px(24))
        self.body.setSpacing(round(size * 0.7))
        self.setStyleSheet(
            f"QLabel {{ font-size: {size}px; }}"
            f"QLabel[role=title] {{ font-size: {round(size * 1.35)}px; }}"
        )


class BoardScreen(QWidget):
    """A step's text beside its board."""

    def __init__(self, step: BoardStep, services: Services, rng: Random) -> None:
        super().__init__()
        self.board = board_view(step.board, services, rng)
        task = Text(tr("Try it: {task}", task=step.task), wrap=True)
        task.setStyleSheet(f"color: {theme.ACCENT.name()};")
        paragraphs = (Text(paragraph, wrap=True) for paragraph in step.text.split("\n\n"))
        self._words = _TextPanel(
            Text(step.title, "title", wrap=True), *paragraphs, task, STRETCH, gap=11
        )
        if isinstance(self.board, CaptionedBoard):
            self._words.setAccessibleName(
                f"{self._words.accessibleName()} {self.board.caption.caption}"
            )
        self._text_column = Scroller(self._words, modest=True)
        row((self._text_column, 100), (self.board, 1), gap=10, on=self)
        self.setFocusProxy(self._words)
        for chart in self.board.findChildren(Chart):
            chart.installEventFilter(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() - self.board.minimumSizeHint().width() - 10
        width = max(min(round(self.width() * _TEXT_SHARE), spare, theme.px(560)), 240)
        self._text_column.setMaximumWidth(width)
        self._text_column.setMinimumWidth(min(width, 240))
        margin = width // 21
        self._words.body.setContentsMargins(margin, margin - 2, margin, margin - 2)
        self._words.set_text_size(min(width / _LETTERS_ACROSS, self.height() / 36))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow key moves the focus from the text to a chart or a list, and acts there."""
        keyed = self.board.focusProxy()
        if keyed is not None and self._words.hasFocus() and event.key() in _ARROWS:
            keyed.setFocus()
            QApplication.sendEvent(keyed, event)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A chart would keep Enter for itself. Ignored, the key goes on to the lesson."""
        if isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS:
            event.ignore()
            return True
        return False


class QuestionHolder(QWidget):
    """Lays a question with no cards on the cloth, with its answers still as feedback grows."""

    def __init__(self, question: QWidget) -> None:
        super().__init__()
        self._layout = column(question, on=self)
        self._cloth = CachedPicture(self, theme.GROUND)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max((self.width() - theme.px(900)) // 2, self.width() // 10)
        self._layout.setContentsMargins(
            side, 16, side, max((self.height() - theme.px(440)) // 2, 0)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._cloth.draw(painter, None, lambda own: draw_cloth(own, QRectF(self.rect())))


class EndScreen(QWidget):
    """What was learnt and what comes next, over any other ways to go on."""

    def __init__(
        self, lesson: Lesson, next_up: Caption, others: Sequence[QWidget], *, done: bool
    ) -> None:
        super().__init__()
        title = (
            tr("You have finished “{title}”", title=lesson.title)
            if done
            else tr("You have nearly finished “{title}”", title=lesson.title)
        )
        points = (row(_bullet(), (Text(point, wrap=True), 1)) for point in lesson.remember)
        self._words = _TextPanel(
            STRETCH,
            row(*([Tick()] if done else []), (Text(title, "title", wrap=True), 1), gap=18),
            Text(tr("What you have learnt") if done else tr("What to remember"), "quiet"),
            *points,
            Text(" "),
            Text(tr("What comes next"), "quiet"),
            column(
                Text(next_up.title, "heading", wrap=True), Text(next_up.reason, wrap=True), gap=4
            ),
            STRETCH,
            row(*others, STRETCH, gap=8),
            gap=12,
        )
        column(Scroller(self._words), on=self)
        self.setFocusProxy(self._words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = round(self.width() * 0.09)
        self._words.body.setContentsMargins(margin, 16, margin, 24)
        self._words.set_text_size(min(self.width() / 50, self.height() / 34))


def _bullet() -> Text:
    bullet = Text("•")
    bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
    return bullet
