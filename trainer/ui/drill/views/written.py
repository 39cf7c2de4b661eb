"""The scene of a written check: its question, printed on the cloth."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent

from trainer.learning.lessons.checks import WrittenScene
from trainer.ui import theme
from trainer.ui.drill.views.base import SceneView
from trainer.ui.felt.furniture import draw_cloth
from trainer.ui.felt.geometry import Geometry
from trainer.ui.painting import painting
from trainer.ui.services import Services
from trainer.ui.widgets.layout import column
from trainer.ui.widgets.text import Text


class WrittenView(SceneView[WrittenScene]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._text = Text(wrap=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._text.setStyleSheet(f"font-size: {theme.px(26)}px; font-weight: 600;")
        column(self._text, on=self).setContentsMargins(72, 16, 72, 16)

    def present(self, scene: WrittenScene) -> None:
        self._text.setText(scene.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            draw_cloth(painter, rect, Geometry(rect, hands=1, mirrored=False))
