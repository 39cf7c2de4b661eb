"""A corner of felt that opens a slow deal at the table."""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.cards import parse_cards
from trainer.engine.chips import stack_for
from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.painting import LEFT, outline, painting, write
from trainer.ui.views.chip_art import draw_stack
from trainer.ui.views.felt.card_art import ASPECT, draw_card
from trainer.ui.views.felt.table_art import draw_cloth


class WatchCard(Pressable):
    """Two cards and a stack of chips on the cloth, as one button."""

    def __init__(self, watch: Callable[[], object]) -> None:
        super().__init__(tr("Watch a slow deal"), "W", watch)
        self.setMinimumHeight(theme.px(110))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        label = QRectF(22, rect.height() - theme.px(46), rect.width(), theme.px(34))
        width = min((label.top() - 36) / ASPECT, rect.width() / 4.6)
        middle = QPointF(rect.center().x(), (label.top() + 18) / 2)
        with painting(self) as painter:
            draw_cloth(painter, rect)
            for across, card in zip((-1.2, -0.12), parse_cards("KH 9D"), strict=True):
                draw_card(painter, card, middle + QPointF(across * width, 0), round(width))
            draw_stack(
                painter, middle + QPointF(1.3, 0.5) * width, width * 0.8, stack_for(Decimal(115))
            )
            write(painter, label, f"{self.text()}  →", theme.font(15, bold=True), theme.WHITE, LEFT)
            if self.hasFocus() or self.underMouse():
                outline(painter, rect, theme.TEXT if self.hasFocus() else theme.ACCENT, 18, 2)
