"""What most boards have in common: a picture over a caption and a row of buttons."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme
from trainer.ui.views.caption_bar import SteadyCaptionBar


class CaptionedBoard(QWidget):
    """Its caption's height follows the board's alone, so a long caption never moves the picture."""

    def __init__(self, caption_share: float = 0.19) -> None:
        super().__init__()
        self.caption, self._caption_share = SteadyCaptionBar(), caption_share

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(max(self.window().height() - 80, theme.px(560)), theme.px(820))
        self.caption.setFixedHeight(round(height * self._caption_share))
