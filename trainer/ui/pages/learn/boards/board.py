"""What boards have in common: a demonstration that the lesson's main button plays."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.views.caption_bar import SteadyCaptionBar


class Board(QWidget):
    """It has no way forward of its own. The lesson calls `step` for as long as it offers one."""

    offer_changed = Signal()

    offer = ""
    """What the main button says while there is more to show."""
    asks = False
    """Whether it is waiting for an answer on buttons of its own."""

    def step(self) -> None:
        """Show the next part of the demonstration."""

    def set_offer(self, offer: str, *, asks: bool = False) -> None:
        self.offer, self.asks = offer, asks
        self.offer_changed.emit()


class CaptionedBoard(Board):
    """Its caption's height follows the board's alone, so a long caption never moves the picture."""

    def __init__(self, caption_share: float = 0.19) -> None:
        super().__init__()
        self.caption, self._caption_share = SteadyCaptionBar(), caption_share

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(max(self.window().height() - 80, theme.px(560)), theme.px(820))
        self.caption.setFixedHeight(round(height * self._caption_share))


def back_button(go_back: Callable[[], object]) -> Button:
    button = Button(tr("Back"), "Left", go_back, look="quiet", repeats=True)
    button.describe(tr("Go back one step"))
    return button
