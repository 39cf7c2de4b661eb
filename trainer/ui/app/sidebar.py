"""The list of pages down the left of the main window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.painting import CENTRE, LEFT, RIGHT, fill, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.routes import PAGE_KEYS, PageId

_MAIN_PAGES = (
    PageId.HOME,
    PageId.LEARN,
    PageId.TABLE,
    PageId.CHARTS,
    PageId.DRILL,
    PageId.ROADS,
    PageId.SCORES,
)
_FURTHER_PAGES = (PageId.ODDS, PageId.GAMES)
_WIDTH = 134
_DIVIDER_GAP = 19


class Link(Pressable):
    """One line of the sidebar."""

    def __init__(self, text: str, keys: str, action: Callable[[], object], size: int = 14) -> None:
        super().__init__(text, keys, action)
        self.current = False
        self._size = size

    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font(self._size, bold=True)).horizontalAdvance(self.text())
        return QSize(width + 20, 38)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self.current or self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 1 if self.current else 0.5), 8)
            if self.current:
                fill(painter, QRectF(0, 8, 3, rect.height() - 16), theme.ACCENT, 1.5)
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 8, 2)
            ink = theme.TEXT if self.current else theme.QUIET
            self._draw_label(painter, rect.adjusted(13, 0, -7, 0), ink)

    def _draw_label(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        write(painter, rect, self.text(), theme.font(self._size, bold=self.current), ink, LEFT)


class LearnerLink(Link):
    """The learner's initial and name, which open the app's menu."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_WIDTH), 38)

    def _draw_label(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        disc = QRectF(rect.left() - 2, rect.center().y() - 13, 26, 26)
        fill(painter, disc, theme.HOVER, 13)
        initial = self.text()[:1].upper()
        write(painter, disc, initial, theme.fixed_font(13, bold=True), theme.TEXT, CENTRE)
        font, room = theme.font(13), rect.adjusted(31, 0, -12, 0)
        name = QFontMetrics(font).elidedText(
            self.text(), Qt.TextElideMode.ElideRight, int(room.width())
        )
        write(painter, room, name, font, ink, LEFT)
        write(painter, rect, "▾", font, ink, RIGHT)


class Sidebar(QWidget):
    """The pages, the learner's menu, and the way to the list of keys."""

    def __init__(
        self, services: Services, list_keys: Callable[[], object], open_menu: Callable[[], object]
    ) -> None:
        super().__init__()
        self._services = services
        self._links = {
            page: Link(
                page.label,
                PAGE_KEYS.get(page, ""),
                partial(services.open_page, page),
                14 if page in _MAIN_PAGES else 13,
            )
            for page in PageId
        }
        self.menu_link = LearnerLink("", "F10", open_menu)
        brand = Text("Baccarat\nTrainer", "lead")
        brand.setStyleSheet(f"color: {theme.ACCENT.name()}; padding: 0 0 12px 8px;")
        keys = Link("?", "?", list_keys)
        keys.describe(tr("List the keys"))
        keys.hotkey.enabled = False  # Every window has that key already.
        keys.setFixedWidth(theme.px(34))
        layout = column(brand, *(self._links[page] for page in _MAIN_PAGES), gap=2, on=self)
        layout.addSpacing(_DIVIDER_GAP)
        foot = row((self._links[PageId.SETTINGS], 1), keys, gap=0)
        further = (self._links[page] for page in _FURTHER_PAGES)
        layout.addLayout(column(*further, STRETCH, self.menu_link, foot, gap=2))
        layout.setContentsMargins(8, 16, 8, 10)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def mark(self, current: PageId) -> None:
        """Show which page is in front, and whose it is."""
        for page, link in self._links.items():
            link.current = page == current
        name = self._services.store.learners.current
        self.menu_link.setText(name)
        self.menu_link.describe(tr("Menu for {name}", name=name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), theme.PANEL)
            above = self._links[_MAIN_PAGES[-1]].geometry().bottom()
            painter.fillRect(20, above + _DIVIDER_GAP // 2 + 1, self.width() - 40, 1, theme.LINE)
