"""The strip that leads a page: a picture, what it means, and the main action."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Item, Panel, column, row
from trainer.ui.kit.painting import fitted_font, grown, painting, write

_FULL_TURN = 360 * 16
"""Qt measures angles in sixteenths of a degree."""


class Ring(QWidget):
    """A ring that fills clockwise, round a figure."""

    def __init__(self, size: int = 84) -> None:
        super().__init__()
        self.share, self.figure, self._ink, self.known = 0.0, "", theme.ACCENT, 0.0
        self.setFixedSize(theme.px(size), theme.px(size))

    def show_share(
        self, share: float, figure: str, ink: QColor = theme.ACCENT, known: float = 0
    ) -> None:
        """`known` is a share to draw under it, in the colour of what is known."""
        self.share, self.figure, self._ink, self.known = share, figure, ink, known
        self.setAccessibleName(figure)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.width()
        ring = grown(QRectF(self.rect()), -size * 0.06)
        with painting(self) as painter:
            painter.setPen(QPen(theme.LINE, size * 0.1))
            painter.drawEllipse(ring)
            for share, ink in ((self.known, theme.RIGHT), (self.share, self._ink)):
                painter.setPen(QPen(ink, size * 0.1, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(ring, _FULL_TURN // 4, -round(share * _FULL_TURN))
            font = fitted_font(self.figure, size * 0.24, size * 0.66)
            write(painter, ring, self.figure, font, theme.TEXT)


class Banner(Panel):
    """A headline and a sentence, between a picture and the page's buttons."""

    def __init__(self, picture: QWidget | None, *buttons: Item) -> None:
        self.headline = Text(role="title", wrap=True)
        self.sentence = Text(role="explanation", wrap=True)
        words = column(self.headline, self.sentence, gap=4)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        actions = column(STRETCH, row(*buttons, gap=8), STRETCH, gap=0)
        pictures = (picture,) if picture else ()
        super().__init__("", row(*pictures, (words, 1), actions, gap=20))

    def say(self, headline: str, sentence: str = "") -> None:
        self.headline.setText(headline)
        self.sentence.setText(sentence)
        self.sentence.setVisible(bool(sentence))
