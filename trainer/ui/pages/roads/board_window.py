"""The road board: it follows the table, or holds a shoe of its own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QDialog

from trainer.controllers.road_board import (
    CoupsDealt,
    RoadBoardController,
    RoadBoardEvent,
    ShoeChanged,
)
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome
from trainer.engine.sides import Winner
from trainer.i18n import tr
from trainer.storage.preferences import SECOND_CUE
from trainer.storage.settings import Setting
from trainer.text.caption import Caption
from trainer.ui.data.notice_bar import NoticeBar
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import FittedText
from trainer.ui.kit.layout import Scroller, boxed, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import choices
from trainer.ui.kit.window import SMALLEST, USUAL, Window
from trainer.ui.pages.roads.display import EXTENDED_ROADS, NATURAL_MARKS, derived_roads
from trainer.ui.pages.roads.explorer import Explorer
from trainer.ui.pages.roads.placement import NARROWEST, centred, place_beside, share_screen
from trainer.ui.pages.roads.shoe_menu import ShoeMenu, load_example, standard_keys
from trainer.ui.routes import PAGE_KEYS, LoadShoe, Route
from trainer.ui.views.roads.result_entry import WINNERS, PairSwitches, ResultButton, ask_outcome

FOLLOWS_TABLE = Setting("roads.follows-table", True)
CHOSEN_FORM = Setting("roads.form", "")
"""`compact` or `full`, once the learner has changed from one to the other."""

_FULL_FROM = 900
"""The width from which the reasons stand beside the roads."""
_LOWEST = 560


class RoadBoard(Window):
    """The road board's window. It takes its compact form whenever it is narrow."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, "roads", tr("Road board"), QSize(NARROWEST, _LOWEST))
        self.controller = RoadBoardController(services.store, services.clock, self._show)
        load = partial(load_example, self.controller)
        self.explorer = Explorer(
            services, Button(tr("Show an example shoe"), "", load, compact=True)
        )
        self.shoe_menu = ShoeMenu(self, self.controller, self.explorer.picture)
        self._main: Window | None = None
        self._main_moved: tuple[QRect, QRect] | None = None
        """The main window's place before it made room for the board, and after."""
        self._opened_compact = False
        self._name = FittedText("quiet")
        sources = {True: tr("Table"), False: tr("My shoe")}
        source = choices(services, FOLLOWS_TABLE, tr("Table or my shoe"), sources, "F")
        menus = self.shoe_menu, self._edit_menu(), self._view_menu()
        top = row(source, (self._name, 1), *menus, gap=6)
        content = column(NoticeBar(services), top, (self.explorer, 1), self._entry_bar(), gap=8)
        content.setContentsMargins(theme.GAP, 10, theme.GAP, 10)
        column(Scroller(boxed(content)), on=self)
        Hotkey(self, "Ctrl+W", tr("Close"), self.close)
        for page, key in PAGE_KEYS.items():
            Hotkey(self, key, page.label, partial(services.open_page, page))
        self.setAcceptDrops(True)
        self.setFocusProxy(self.explorer)
        self.explorer.setFocus()
        self.explorer.changed.connect(self._refresh)
        services.shoe_changed.connect(self._see_table)
        services.data_replaced.connect(self._start_afresh)
        services.follow(self, FOLLOWS_TABLE, self.controller.follow_table)
        services.follow(self, EXTENDED_ROADS, lambda _: self._refresh())
        services.health_changed.connect(self._check_health)
        self._see_table()
        self._show(ShoeChanged(0))

    @property
    def shoe(self) -> Sequence[Outcome]:
        return self.controller.shoe

    @property
    def is_compact(self) -> bool:
        return self.width() < min(theme.px(_FULL_FROM), SMALLEST.width())

    def visit(self, route: Route) -> None:
        if isinstance(route, LoadShoe):
            self.controller.load(tr("From the command line"), route.outcomes)

    def open_beside(self, main: Window, *, shows_cards: bool) -> None:
        """Come forward: compact if there is room beside `main`, or if it `shows_cards`."""
        self._main = main
        if not ((handle := main.windowHandle()) and handle.isExposed()):
            # At launch the system has not placed the main window yet, and it hides no cards.
            shows_cards = False
            if not main.has_a_place:
                main.setGeometry(centred(main.size(), main.screen().availableGeometry()))
        is_clear = self.has_a_place and not self.geometry().intersects(main.geometry())
        if not (self.isVisible() or is_clear):
            suits = shows_cards or place_beside(main.geometry(), main.screen().availableGeometry())
            chosen = self.services.get(CHOSEN_FORM)
            self._take_form(compact=chosen == "compact" if chosen else bool(suits))
        if not self.isVisible():
            self._opened_compact = self.is_compact
        self.bring_forward()

    def add(self, winner: Winner) -> None:
        self._splice(len(self.shoe), 0, [self._switches.take(winner)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        compact, direction = self.is_compact, QBoxLayout.Direction
        self.explorer.set_compact(compact)
        self._entry.setDirection(direction.BottomToTop if compact else direction.LeftToRight)
        self._compact.setChecked(compact)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and self.is_compact != self._opened_compact:
            self.services.set(CHOSEN_FORM, "compact" if self.is_compact else "full")
        self._put_main_back()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never as a move, after which the source would delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.shoe_menu.import_data(event.mimeData())

    def _take_form(self, *, compact: bool) -> None:
        self._put_main_back()
        main = self._main or self
        place, screen = main.geometry(), main.screen().availableGeometry()
        if self.isMaximized() and self.isVisible():
            self.showNormal()
        if compact:
            beside = place_beside(place, screen)
            moved, own = beside or share_screen(place, screen, main.minimumWidth())
            if moved != place and not (main.isMaximized() or main.isFullScreen()):
                main.setGeometry(moved)
                self._main_moved = place, moved
            self.setGeometry(own)
        elif self.is_compact:
            self.setGeometry(centred(USUAL.boundedTo(self.room), screen))

    def _put_main_back(self) -> None:
        """Give it back its width, wherever it is now, unless the learner has chosen another."""
        if self._main and self._main_moved:
            (before, after), self._main_moved = self._main_moved, None
            if before.width() != after.width() == self._main.width():
                now, screen = self._main.geometry(), self._main.screen().availableGeometry()
                left = now.left() + before.left() - after.left()
                left = max(min(left, screen.right() + 1 - before.width()), screen.left())
                self._main.setGeometry(left, now.top(), before.width(), now.height())

    def _edit_menu(self) -> MenuButton:
        menu, board = MenuButton(tr("Edit"), compact=True), self.controller
        key = QKeySequence.StandardKey
        self._undo = menu.add(tr("Undo"), standard_keys(key.Undo, "U"), board.undo)
        self._redo = menu.add(tr("Redo"), standard_keys(key.Redo, "R Ctrl+Y"), board.redo)
        menu.add_separator()
        self._corrections = (
            menu.add(tr("Correct this coup…"), "E", self._correct),
            menu.add(tr("Insert a coup before it…"), "I Ins", self._insert),
            menu.add(tr("Delete this coup"), "Del", lambda: self._change(self.explorer.coup, 1)),
        )
        menu.add_separator()
        self._clear = menu.add(tr("Clear the board"), "K", partial(board.load, "", ()))
        return menu

    def _view_menu(self) -> MenuButton:
        menu, services = MenuButton(tr("View"), compact=True), self.services
        self._compact = menu.add(
            tr("Compact window"), "M", lambda: self._take_form(compact=not self.is_compact)
        )
        self._compact.setCheckable(True)
        menu.add_separator()
        menu.add_switch(services, EXTENDED_ROADS, tr("Extended roads"), "X")
        menu.add_switch(services, NATURAL_MARKS, tr("Mark the naturals"), "N")
        menu.add_switch(services, SECOND_CUE, tr("Shapes as well as colours"), "H")
        return menu

    def _entry_bar(self) -> QBoxLayout:
        self.results = [
            ResultButton(winner, self.services, partial(self.add, winner)) for winner in WINNERS
        ]
        for button in self.results:
            button.asking.connect(self.explorer.ask)
        self._switches = PairSwitches()
        banker, player, tie = self.results
        buttons = row((banker, 3), (player, 3), (tie, 2), gap=8)
        self._entry = row(buttons, self._switches, gap=6)
        return self._entry

    def _correct(self) -> None:
        coup = self.explorer.coup
        change = partial(self._change, coup, 1)
        ask_outcome(self, tr("Correct coup {coup:,}", coup=coup), change, self.shoe[coup - 1])

    def _insert(self) -> None:
        coup = self.explorer.coup
        ask_outcome(
            self, tr("Insert before coup {coup:,}", coup=coup), partial(self._change, coup, 0)
        )

    def _change(self, coup: int, replaces: int, *outcomes: Outcome) -> None:
        self._splice(coup - 1, replaces, outcomes)
        self.explorer.choose(None, coup if coup < len(self.shoe) else None)

    def _splice(self, start: int, replaces: int, outcomes: Sequence[Outcome]) -> None:
        try:
            self.controller.splice(start, replaces, outcomes)
        except InputError as error:
            tell(self, tr("Nothing was changed"), str(error))

    def _check_health(self) -> None:
        self.controller.check_health()

    def _see_table(self) -> None:
        self.controller.see_table(self.services.shoe.coups)

    def _start_afresh(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.controller.reload()

    def _show(self, event: RoadBoardEvent) -> None:
        if isinstance(event, CoupsDealt):
            self.explorer.show_growth(self.shoe)
            return
        follows = self.controller.follows_table
        if follows != self.services.get(FOLLOWS_TABLE):
            self.services.set(FOLLOWS_TABLE, follows)
        hint = Caption(
            tr("This shoe is empty."),
            tr("Add each result with the buttons below, or import a record from the Shoe menu."),
        )
        if follows:
            hint = Caption(
                tr("The table has dealt nothing yet."),
                tr("The roads fill in as you deal. You can also add results of your own below."),
            )
        self.explorer.show_shoe(self.shoe, event.unchanged, hint)

    def _refresh(self) -> None:
        own = not self.controller.follows_table
        self._name.show_forms(self.controller.name if own else tr("Following the table"), "")
        for result in self.results:
            result.show_board(self.explorer.board, derived_roads(self.services))
        self._undo.setEnabled(self.controller.can_undo)
        self._redo.setEnabled(self.controller.can_redo)
        self._clear.setEnabled(own and bool(self.shoe))
        for item in self.shoe_menu.exports:
            item.setEnabled(bool(self.shoe))
        for item in self._corrections:
            item.setEnabled(own and bool(self.explorer.board))
