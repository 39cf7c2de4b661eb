"""The main window: the sidebar, and whichever page is in front."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedLayout

from trainer.i18n import Message, tr
from trainer.storage.preferences import LANGUAGE, LARGER_TEXT
from trainer.text.languages import Language
from trainer.ui.app.language import NO_CHINESE_FONT, apply_language, can_show, system_language
from trainer.ui.app.page_factory import build_page
from trainer.ui.app.sidebar import Sidebar
from trainer.ui.data.notice_bar import NoticeBar
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import Scroller, boxed, column, discard, row
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.kit.window import Window
from trainer.ui.launch import Launch
from trainer.ui.routes import PageId, Route, page_of

if TYPE_CHECKING:
    from trainer.ui.pages.roads.host import BoardHost

TITLE = "Baccarat Trainer"


class MainWindow(Window):
    """Builds each page on first use, and follows every route, to a page or the road board."""

    def __init__(self, app: QApplication, services: Services) -> None:
        super().__init__(services, "main", TITLE)
        self._app = app
        services.follow(self, LARGER_TEXT, lambda _: self._apply_theme())
        self._language: Language | None = None
        self.current = PageId.HOME
        self.roads: BoardHost | None = None
        self._scrollers: dict[PageId, Scroller] = {}
        self._stack = QStackedLayout()
        self._pages = boxed(self._stack)
        self._dock = row((self._pages, 1))
        """The road board joins this row when it is docked."""
        self._content = column((self._dock, 1))
        self._content.setContentsMargins(theme.GAP, theme.GAP, theme.GAP, theme.GAP)
        self._across = row((self._content, 1), gap=0, on=self)
        self._use_language()
        self._add_sidebar_and_notices()
        services.follow(self, LANGUAGE, lambda _: QTimer.singleShot(0, self, self._retranslate))
        Hotkey(self, "Ctrl+Q", Message("Quit"), self.close)
        services.page_requested.connect(self.open_page)
        services.test_started.connect(self._close_road_board)
        services.data_closing.connect(self._save_state)
        services.data_replaced.connect(self._rebuild_pages)

    @property
    def page(self) -> Page:
        return cast(Page, self._scrollers[self.current].widget())

    def open_page(self, route: Route) -> None:
        name = page_of(route)
        if name is PageId.ROADS:
            self._open_road_board(route)
            return
        if name not in self._scrollers:
            # With its parent from the start, since each new parent restyles the whole page.
            self._scrollers[name] = Scroller(build_page(name, self.services), self._pages)
            self._stack.addWidget(self._scrollers[name])
        if name != self.current and self.current in self._scrollers:
            self.page.leave()
            self.services.came_from = self.current
        self.current = name
        self._stack.setCurrentWidget(self._scrollers[name])
        self._sidebar.mark(name)
        if self.roads is not None:
            self.roads.show_page()
        self._pages.setFocusProxy(self.page)
        self.page.setFocus()
        self.page.visit(route)
        if self.isVisible() and not self.isActiveWindow():
            self.bring_forward()

    def launch_again(self, launch: Launch) -> None:
        """Do what the flags of a later launch ask."""
        # An open dialog asks about the page and the learner behind it, so they must not change.
        if dialog := QApplication.activeModalWidget():
            dialog.activateWindow()
            return
        if launch.learner is not None:
            from trainer.ui.data.learner_actions import switch_learner

            switch_learner(self.services, launch.learner)
        for route in (launch.main_route, launch.board_route):
            if route is not None:
                self.open_page(route)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_state()
        if self.roads is not None:
            self.roads.close_window()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._apply_theme()

    def _apply_theme(self) -> None:
        # A maximised window is not given its size until it is on the screen.
        size = self.room if self.isMaximized() and not self.isVisible() else self.size()
        theme.apply(
            self._app,
            larger_text=self.services.get(LARGER_TEXT),
            zoom=theme.zoom_for(size),
        )

    def _add_sidebar_and_notices(self) -> None:
        self._sidebar = Sidebar(self.services, self.list_keys, self._open_menu)
        self._notices = NoticeBar(self.services)
        self._across.insertWidget(0, self._sidebar)
        self._content.insertWidget(0, self._notices)

    def _use_language(self) -> bool:
        """Put the chosen language into effect, and return whether that changed anything."""
        wanted = self.services.get(LANGUAGE) or system_language()
        if wanted is self._language:
            return False
        self._language = wanted
        has_font = can_show(wanted)
        apply_language(self._app, wanted if has_font else Language.ENGLISH)
        if not has_font:
            QTimer.singleShot(0, self, lambda: tell(self, TITLE, NO_CHINESE_FONT))
        return has_font

    def _retranslate(self) -> None:
        if not self._use_language():
            return
        self._save_state()
        for old in (self._sidebar, self._notices):
            discard(old)
        self._add_sidebar_and_notices()
        self._rebuild_pages()
        if (roads := self.roads) is not None:
            was_open, self.roads = roads.board.isVisible(), None
            roads.discard()
            if was_open:
                self.open_page(PageId.ROADS)

    def _close_road_board(self) -> None:
        if self.roads is not None:
            self.roads.close()

    def _open_road_board(self, route: Route) -> None:
        if self.services.in_test:
            return
        if self.roads is None:
            from trainer.ui.pages.roads.host import BoardHost

            self.roads = BoardHost(self, self._dock, self._pages, lambda: self.current)
            self.roads.page_covered.connect(self._give_way_to_roads)
            self.roads.crowded.connect(lambda crowded: self._sidebar.set_narrow(crowded))
        self.roads.open(route)

    def _give_way_to_roads(self) -> None:
        self.page.leave()
        self._sidebar.mark(PageId.ROADS)

    def _open_menu(self) -> None:
        from trainer.ui.app.about import show_about
        from trainer.ui.data.menu import menu_items
        from trainer.ui.kit.menus import pop_up

        link = self._sidebar.menu_link
        items = {
            **menu_items(self.services, link),
            tr("About"): lambda: show_about(self, TITLE),
            tr("Quit"): self.close,
        }
        pop_up(link, items)

    def _save_state(self) -> None:
        for scroller in self._scrollers.values():
            page = cast(Page, scroller.widget())
            page.leave()
            page.save_state()

    def _rebuild_pages(self) -> None:
        old, self._scrollers = self._scrollers, {}
        was_covered = self._pages.isHidden()
        # The page in front goes last, or the stack would show each of the others in turn.
        for name in sorted(old, key=lambda name: name == self.current):
            self._stack.removeWidget(old[name])
            discard(old[name])
        self.open_page(self.current)
        if was_covered and self.roads is not None:
            self.roads.cover_page()
