"""The thin line that shows how far a run has come."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.painting import fill, painting


class ProgressLine(QWidget):
    """Not a `QProgressBar`, whose every step a screen reader would say ahead of the verdict."""

    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setFixedHeight(4)

    def show_share(self, share: float) -> None:
        if share != self._share:
            self._share = share
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for share, colour in ((1, theme.LINE), (self._share, theme.ACCENT)):
                fill(painter, QRectF(0, 0, share * self.width(), self.height()), colour, 2)
