"""Where the road board is: docked in the main window, or in a window of its own."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from trainer.i18n import tr
from trainer.storage.settings import Setting
from trainer.ui.data.notice_bar import NoticeBar
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import column, discard
from trainer.ui.kit.services import Services
from trainer.ui.kit.window import USUAL, Window
from trainer.ui.pages.roads.board import RoadBoard
from trainer.ui.pages.roads.placement import NARROWEST, at_the_edge, centred, place_beside
from trainer.ui.routes import PAGE_KEYS, LoadShoe, PageId, Route


class BoardHome(StrEnum):
    DOCKED = "docked"
    WINDOW = "window"


CHOSEN_HOME: Setting[BoardHome | None] = Setting("roads.home", None, BoardHome)
"""None until the learner moves the board."""
CHOSEN_FORM = Setting("roads.form", "")
"""The window's: `compact` or `full`, once the learner has changed from one to the other."""
STAYS_ON_TOP = Setting("roads.on-top", False)

_LOWEST = 560
_NARROWEST_DOCK, _WIDEST_DOCK = 392, 660
_TABLE_SHARE, _DOCK_SHARE = 6, 5


def can_place_windows() -> bool:
    """Wayland lets no program place its windows, or keep one on top."""
    return not QGuiApplication.platformName().startswith("wayland")


class BoardWindow(Window):
    """The board's own window. `body` is the layout that takes the board."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, "roads", tr("Road board"), QSize(NARROWEST, _LOWEST))
        self.body = column(NoticeBar(services), gap=8, on=self)
        self.body.setContentsMargins(theme.GAP, 8, theme.GAP, 8)
        for page, key in PAGE_KEYS.items():
            Hotkey(self, key, page.label, partial(services.open_page, page))
        services.follow(self, STAYS_ON_TOP, self._stay_on_top)
        services.data_replaced.connect(self._close_dialogs)

    def _stay_on_top(self, stays: bool) -> None:
        flag = Qt.WindowType.WindowStaysOnTopHint
        # Not `setWindowFlag`, which hides the window and loses its place.
        self.overrideWindowFlags(self.windowFlags() | flag if stays else self.windowFlags() & ~flag)
        if handle := self.windowHandle():
            handle.setFlag(flag, stays)

    def _close_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()


class BoardHost(QObject):
    """Docked, the board stands beside the Table's cards, or else takes the place of the page."""

    page_covered = Signal()
    """The board has taken the page's place. It gives it back at `show_page`."""
    crowded = Signal(bool)
    """Whether the board stands beside the Table, which then needs all the width it can get."""

    def __init__(
        self, main: Window, dock: QBoxLayout, pages: QWidget, current: Callable[[], PageId]
    ) -> None:
        """`dock` is the row that holds `pages`."""
        super().__init__(main)
        self._main, self._dock, self._pages, self._current = main, dock, pages, current
        self._services = main.services
        dock.setStretchFactor(pages, _TABLE_SHARE)
        self.board = RoadBoard(self._services)
        self.board.setAccessibleName(PageId.ROADS.label)
        self._window: BoardWindow | None = None
        self._stays_by_table = False
        self._add_controls()
        self._move_into(dock)
        self.board.hide()

    @property
    def is_docked(self) -> bool:
        return self.board.window() is self._main

    @property
    def covers_page(self) -> bool:
        return self._pages.isHidden()

    def open(self, route: Route) -> None:
        if isinstance(route, LoadShoe):
            self.board.controller.load(tr("From the command line"), route.outcomes)
        # At launch the system has not placed the main window yet, and it shows no cards.
        is_placed = bool((handle := self._main.windowHandle()) and handle.isExposed())
        if not (is_placed or self._main.has_a_place):
            self._main.setGeometry(centred(self._main.size(), self._screen))
        if (self._services.get(CHOSEN_HOME) or self._best_home()) is BoardHome.WINDOW:
            self._show_window(shows_cards=is_placed and self._current() is PageId.TABLE)
        elif is_placed and self._current() is PageId.TABLE and not self.covers_page:
            was_there = self.board.isVisible()
            self._dock_by_table()
            # The Table keeps its keys until the board is asked for again, or clicked.
            if was_there:
                self.board.setFocus()
        else:
            self.cover_page()

    def show_page(self) -> None:
        """A page is coming to the front."""
        self._pages.show()
        if self.is_docked and self._stays_by_table and self._current() is PageId.TABLE:
            self._dock_by_table()
        elif self.is_docked:
            self._hide()

    def close(self) -> None:
        self._stays_by_table = False
        self.close_window()
        if self.covers_page:
            self._services.open_page(self._current())
        elif self.is_docked and self.board.isVisible():
            self._hide()
            self._pages.setFocus()

    def close_window(self) -> None:
        if self._window is not None:
            self._window.close()

    def discard(self) -> None:
        self._pages.show()
        if self._window is not None:
            self._window.close()
            discard(self._window)
        discard(self.board)
        self.deleteLater()

    @property
    def _screen(self) -> QRect:
        return self._main.screen().availableGeometry()

    def _best_home(self) -> BoardHome:
        if self.board.isVisible():
            return BoardHome.DOCKED if self.is_docked else BoardHome.WINDOW
        is_fixed = self._main.isMaximized() or self._main.isFullScreen()
        has_room = not is_fixed and place_beside(self._main.geometry(), self._screen)
        return BoardHome.WINDOW if has_room and can_place_windows() else BoardHome.DOCKED

    def _add_controls(self) -> None:
        menu = self.board.view_menu
        menu.add_separator()
        menu.add(tr("Compact or full size"), "M", self._change_form)
        self._separate = menu.add_ticked(tr("Separate window"), "D", self._change_home)
        self._on_top = menu.add_switch(self._services, STAYS_ON_TOP, tr("Stay on top"), "Shift+D")
        self._close = Button("✕", "Ctrl+W", self.close, look="link", compact=True)
        self._close.describe(tr("Close the road board"))
        self._close.padding = 10
        self.board.top.addWidget(self._close)

    def _move_into(self, layout: QBoxLayout, *, beside_table: bool = False) -> None:
        """Anywhere but beside the Table, the board takes all the room that there is."""
        if layout.indexOf(self.board) < 0:
            layout.addWidget(self.board, _DOCK_SHARE)
        widest = theme.px(_WIDEST_DOCK) if beside_table else self._main.maximumWidth()
        self.board.setMinimumWidth(theme.px(_NARROWEST_DOCK) if beside_table else 0)
        self.board.setMaximumWidth(widest)
        self.board.shares_window = beside_table
        self.crowded.emit(beside_table)
        self.board.setContentsMargins(8 if beside_table else 0, 0, 0, 0)
        self._separate.setChecked(layout is not self._dock)
        self._on_top.setEnabled(layout is not self._dock and can_place_windows())

    def _hide(self) -> None:
        self.board.hide()
        self.crowded.emit(False)

    def _dock_by_table(self) -> None:
        self._stays_by_table = True
        self._move_into(self._dock, beside_table=True)
        self.board.show()

    def cover_page(self) -> None:
        if not self.covers_page:
            self._pages.hide()
            self.page_covered.emit()
        self._move_into(self._dock)
        self.board.show()
        self.board.setFocus()

    def _show_window(self, *, shows_cards: bool) -> None:
        window = self._window = self._window or BoardWindow(self._services)
        self._move_into(window.body)
        place = self._main.geometry()
        is_clear = window.has_a_place and not window.geometry().intersects(place)
        if not (window.isVisible() or is_clear):
            suits = shows_cards or place_beside(place, self._screen)
            chosen = self._services.get(CHOSEN_FORM)
            self._shape(window, compact=chosen == "compact" if chosen else bool(suits))
        self.board.show()
        self.board.setFocus()
        window.bring_forward()

    def _shape(self, window: BoardWindow, *, compact: bool) -> None:
        main, screen = self._main, self._screen
        if window.isMaximized() and window.isVisible():
            window.showNormal()
        if not compact:
            window.setGeometry(centred(USUAL.boundedTo(window.room), screen))
        elif beside := place_beside(main.geometry(), screen):
            main.setGeometry(beside[0])
            window.setGeometry(beside[1])
        else:
            window.setGeometry(at_the_edge(main.geometry(), screen))

    def _change_form(self) -> None:
        if self._window is not None and not self.is_docked:
            compact = not self.board.is_compact
            self._services.set(CHOSEN_FORM, "compact" if compact else "full")
            self._shape(self._window, compact=compact)
        elif self.covers_page:
            self._stays_by_table = True
            self._services.open_page(PageId.TABLE)
            self.board.setFocus()
        else:
            self.cover_page()

    def _change_home(self) -> None:
        self._services.set(CHOSEN_HOME, BoardHome.WINDOW if self.is_docked else BoardHome.DOCKED)
        self.close()
        self._main.bring_forward()
        self.open(PageId.ROADS)
        self.board.setFocus()
