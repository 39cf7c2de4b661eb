"""Labels: plain text, an error, text that fits its room, and a large tick."""

import re
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, painting, write
from trainer.ui.kit.screen_reader import announce

Role = Literal[
    "title", "lead", "heading", "explanation", "body", "note", "quiet", "small", "error", "felt"
]
"""Sentences that a learner should read are an `explanation`. Only text on one line is ever grey."""


class Text(QLabel):
    """A label that never reads its text as markup."""

    def __init__(self, text: str = "", role: Role = "body", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


class ErrorText(Text):
    """Says what is wrong, aloud too. It takes no room while nothing is."""

    def __init__(self) -> None:
        super().__init__(role="error", wrap=True)
        self.hide()

    def show_error(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        announce(self, text)


class FittedText(Text):
    """A label that takes the room it is given and never asks for more."""

    def __init__(self, role: Role) -> None:
        super().__init__(role=role)
        self._forms: tuple[str, ...] = ("",)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_forms(self, *forms: str) -> None:
        """Show the first form that fits, or else the last, cut short."""
        self._forms = forms
        metrics, width = self.fontMetrics(), self.width()
        fitting = (form for form in forms if metrics.horizontalAdvance(form) <= width)
        cut = metrics.elidedText(forms[-1], Qt.TextElideMode.ElideRight, width)
        self.setText(next(fitting, cut))
        self.setAccessibleName(forms[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_forms(*self._forms)


class LastSentences(Text):
    """A paragraph of a fixed height, which leaves out its first sentences if it must."""

    def __init__(self, role: Role, height: int) -> None:
        super().__init__(role=role, wrap=True)
        self._whole = ""
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFixedHeight(height)

    def show_words(self, text: str) -> None:
        self._whole, room = text, self.contentsRect()
        for start in re.finditer(r"^|\. |。(?=.)", text):
            shown = text[start.end() :]
            needed = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, shown)
            if needed.height() <= room.height():
                break
        self.setText(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_words(self._whole)


class Tick(QWidget):
    """A large tick in a disc, beside words that say what has gone well."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(theme.px(60), theme.px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        disc = QRectF(self.rect())
        with painting(self) as painter:
            fill(painter, disc, theme.RIGHT, disc.height() / 2)
            write(painter, disc, "✓", theme.font(28, bold=True), theme.INK)
