"""The list of pages down the left of the main window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n import tr
from trainer.learning.planning.paths import PathId
from trainer.storage.course_progress import PATH
from trainer.storage.learners import learner_label
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable
from trainer.ui.kit.icons import draw_icon
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, column
from trainer.ui.kit.painting import LEFT, RIGHT, fill, fitted_font, outline, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.routes import PAGE_KEYS, PageId

_TUCKED_AWAY = {
    None: {PageId.GAMES},
    PathId.PLAY: {PageId.GAMES},
    PathId.DEAL: {PageId.ODDS, PageId.GAMES},
}
"""The pages that each path has no need of."""

_WIDTH, _NARROW_WIDTH, _HEIGHT = 134, 40, 38
_ICON = 20


class Link(Pressable):
    """One line of the sidebar: an icon and a name."""

    def __init__(self, text: str, icon: str, keys: str, action: Callable[[], object]) -> None:
        super().__init__(text, keys, action)
        self.current = self.narrow = False
        self._icon = icon
        # It may be squeezed, so that every page fits a low window with larger text.
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_NARROW_WIDTH if self.narrow else _WIDTH), theme.px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self.current or self.underMouse():
                fill(painter, rect, theme.faded(theme.LINE, 1 if self.current else 0.5), 8)
            if self.hasFocus():
                outline(painter, rect, theme.TEXT, 8, 2)
            ink = theme.TEXT if self.current else theme.QUIET
            self._draw_icon(painter, QRectF(theme.px(10), 0, theme.px(_ICON), rect.height()), ink)
            if not self.narrow:
                self._draw_name(painter, rect.adjusted(theme.px(_NARROW_WIDTH), 0, -4, 0), ink)

    def _draw_icon(self, painter: QPainter, room: QRectF, ink: QColor) -> None:
        draw_icon(painter, self._icon, room, theme.ACCENT if self.current else ink)

    def _draw_name(self, painter: QPainter, room: QRectF, ink: QColor) -> None:
        font = fitted_font(self.text(), theme.px(14), room.width(), bold=self.current)
        write(painter, room, self.text(), font, ink, LEFT)


class LearnerLink(Link):
    """The learner's initial and name, which open the app's menu."""

    def _draw_icon(self, painter: QPainter, room: QRectF, ink: QColor) -> None:
        size = theme.px(26)
        disc = QRectF(room.center().x() - size / 2, room.center().y() - size / 2, size, size)
        fill(painter, disc, theme.HOVER, size / 2)
        write(painter, disc, self.text()[:1].upper(), theme.font(13, bold=True), theme.TEXT)

    def _draw_name(self, painter: QPainter, room: QRectF, ink: QColor) -> None:
        font = theme.font()
        name = QFontMetrics(font).elidedText(
            self.text(), Qt.TextElideMode.ElideRight, int(room.width()) - theme.px(14)
        )
        write(painter, room, name, font, ink, LEFT)
        write(painter, room.adjusted(0, 0, -3, 0), "▾", font, ink, RIGHT)


class Sidebar(QWidget):
    """The pages, the learner's menu, and the way to the list of keys."""

    def __init__(
        self, services: Services, list_keys: Callable[[], object], open_menu: Callable[[], object]
    ) -> None:
        super().__init__()
        self._services = services
        self._wanted: set[PageId] = set()
        self.links: dict[PageId, Link] = {}
        for page in PageId:
            go = partial(services.open_page, page)
            self.links[page] = Link(page.label, page.value, PAGE_KEYS[page], go)
            self.links[page].keep_key_live(self)
        self.more = Link(tr("More"), "unfold", "", self._show_every_page)
        self.menu_link = LearnerLink("", "", "F10", open_menu)
        keys = Link(tr("Keys"), "keys", "?", list_keys)
        keys.describe(tr("List the keys"))
        keys.hotkey.enabled = False  # Every window has that key already.
        self._brand = brand = Text("Baccarat\nTrainer", "lead")
        brand.setStyleSheet(f"color: {theme.ACCENT.name()}; padding: 0 0 10px 6px;")
        *pages, settings = self.links.values()
        items = (brand, *pages, self.more, STRETCH, settings, keys, self.menu_link)
        column(*items, gap=2, on=self).setContentsMargins(8, 14, 8, 10)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def mark(self, current: PageId) -> None:
        """Show which page is in front, and whose it is."""
        for page, link in self.links.items():
            link.current = page == current
        self._wanted.add(current)
        self._tuck_away()
        name = learner_label(self._services.store.learners.current)
        self.menu_link.setText(name)
        self.menu_link.describe(tr("Menu for {name}", name=name))
        self.update()

    def set_narrow(self, narrow: bool) -> None:
        """Show only the icons, to leave more room for the page."""
        self._brand.setHidden(narrow)
        for link in self.findChildren(Link):
            link.narrow = narrow
            link.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), theme.PANEL)

    def _show_every_page(self) -> None:
        self._wanted.update(PageId)
        self._tuck_away()

    def _tuck_away(self) -> None:
        hidden = _TUCKED_AWAY[self._services.store.learner_values.get(PATH)] - self._wanted
        for page, link in self.links.items():
            link.setVisible(page not in hidden)
        self.more.setVisible(bool(hidden))
