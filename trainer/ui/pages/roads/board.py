"""The road board: it follows the table, or holds a shoe of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout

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
from trainer.text.caption import Caption, joined
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog, tell
from trainer.ui.kit.keys import KeyScope, standard_keys
from trainer.ui.kit.labels import FittedText, Text
from trainer.ui.kit.layout import Scroller, boxed, column, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.painting import fill, painting
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import choices
from trainer.ui.kit.window import Window
from trainer.ui.pages.roads.display import EXTENDED_ROADS, NATURAL_MARKS
from trainer.ui.pages.roads.explorer import Explorer
from trainer.ui.pages.roads.shoe_menu import ShoeMenu, load_example
from trainer.ui.views.roads.result_entry import WINNERS, CoupDetails, ResultButton, ask_outcome

FOLLOWS_TABLE = Setting("roads.follows-table", True)

_FULL_FROM = 680
"""The width from which the reasons stand beside the roads."""


class RoadBoard(KeyScope):
    """It takes its compact form whenever it is narrow. `BoardHost` gives it a place."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.controller = RoadBoardController(services.store, services.clock, self._show)
        load = partial(load_example, self.controller)
        self.explorer = Explorer(
            services, Button(tr("Show an example shoe"), "", load, compact=True)
        )
        self.shoe_menu = ShoeMenu(self.controller, self.explorer.picture)
        self._add_edits(self.shoe_menu)
        self.view_menu = self._view_menu()
        self._name = FittedText("quiet")
        sources = {True: tr("Table"), False: tr("My shoe")}
        source = choices(services, FOLLOWS_TABLE, tr("Table or my shoe"), sources, "F")
        self.new_shoe = Button(tr("New shoe"), "K", self._start_new_shoe, compact=True)
        self.top = row(
            source, (self._name, 1), self.new_shoe, self.shoe_menu, self.view_menu, gap=4
        )
        self._entry_bar = boxed(self._entry())
        content = column(self.top, (self.explorer, 1), self._entry_bar, gap=6)
        column(Scroller(boxed(content)), on=self)
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.explorer)
        self.explorer.changed.connect(self._refresh)
        self.details.changed.connect(self._refresh)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._show_focus)
        services.shoe_changed.connect(self._see_table)
        services.data_replaced.connect(self._start_afresh)
        services.follow(self, FOLLOWS_TABLE, self.controller.follow_table)
        services.health_changed.connect(self._check_health)
        self._see_table()
        self._show(ShoeChanged(0))

    @property
    def shoe(self) -> Sequence[Outcome]:
        return self.controller.shoe

    @property
    def is_compact(self) -> bool:
        return self.width() < theme.px(_FULL_FROM)

    def add(self, winner: Winner) -> None:
        self._edit(lambda: self._add(self.details.outcome(winner)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        compact, direction = self.is_compact, QBoxLayout.Direction
        self.explorer.set_compact(compact)
        self.details.halves.setDirection(
            direction.TopToBottom if compact else direction.LeftToRight
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shares_window:
            with painting(self) as painter:
                ink = theme.ACCENT if self.takes_keys else theme.LINE
                fill(painter, QRectF(0, 0, 2, self.height()), ink, 1)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never as a move, after which the source would delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.shoe_menu.import_data(event.mimeData())

    def _add_edits(self, menu: MenuButton) -> None:
        menu.add_separator()
        self._corrections = (
            menu.add(tr("Correct this coup…"), "E", self._correct),
            menu.add(tr("Insert a coup before it…"), "I Ins", self._insert),
            menu.add(tr("Delete this coup"), "Del", lambda: self._change(self.explorer.coup, 1)),
        )
        keys = standard_keys(QKeySequence.StandardKey.Redo, "R Ctrl+Y")
        self._redo = menu.add(tr("Redo"), keys, self.controller.redo)

    def _view_menu(self) -> MenuButton:
        menu, services = MenuButton(compact=True), self.services
        self._replay = menu.add(tr("Replay the shoe"), "J", self.explorer.start_replay)
        menu.add_separator()
        menu.add_switch(services, EXTENDED_ROADS, tr("Extended roads"), "Y")
        menu.add_switch(services, NATURAL_MARKS, tr("Mark the naturals"), "Shift+N")
        menu.add_switch(services, SECOND_CUE, tr("Shapes as well as colours"), "H")
        return menu

    def _entry(self) -> QBoxLayout:
        self.details = CoupDetails()
        self.results = [ResultButton(winner, partial(self.add, winner)) for winner in WINNERS]
        keys = f"Backspace {standard_keys(QKeySequence.StandardKey.Undo, 'U')}"
        self.undo = Button(tr("Undo"), keys, self._undo)
        self.undo.base_height, self.undo.padding = 42, 10
        banker, player, tie = self.results
        buttons = row((banker, 3), (player, 3), (tie, 2), (self.undo, 1), gap=6)
        return column(self.details, buttons, gap=6)

    def _add(self, outcome: Outcome) -> None:
        board = self.controller
        if not board.follows_table:
            board.add_to_own(outcome)
        elif board.has_own_shoe:
            self._ask_which_shoe(outcome)
        else:
            board.add_to_tables(outcome)
        self.details.clear()

    def _ask_which_shoe(self, outcome: Outcome) -> None:
        dialog, board = Dialog(self, tr("Which shoe is this result for?")), self.controller

        def choose(add: Callable[[Outcome], object]) -> None:
            dialog.accept()
            self._edit(partial(add, outcome))

        said = tr(
            "The board is following the Table, and you also have a shoe of your own. "
            "If you go on from the Table's shoe, yours moves to the archive."
        )
        buttons = (
            Button(tr("Cancel"), "Esc", dialog.reject),
            Button(tr("Go on from the Table's"), "G", partial(choose, board.add_to_tables)),
            Button(
                tr("Add to my shoe"), "Enter", partial(choose, board.add_to_own), look="primary"
            ),
        )
        dialog.lay_out(Text(said, wrap=True), buttons=buttons)
        dialog.open()

    def _undo(self) -> None:
        """What was set for the next result is the latest thing entered, so it goes first."""
        if self.details.is_blank:
            self.controller.undo()
        else:
            self.details.clear()

    def _start_new_shoe(self) -> None:
        had_one = self.controller.has_own_shoe
        self.details.clear()
        self.controller.load("", ())
        if had_one:
            cast(Window, self.window()).flash(
                tr("Your last shoe is in the archive. Undo brings it back.")
            )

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
        self._edit(partial(self.controller.splice, coup - 1, replaces, outcomes))
        self.explorer.choose(None, coup if coup < len(self.shoe) else None)

    def _edit(self, edit: Callable[[], object]) -> None:
        try:
            edit()
        except InputError as error:
            tell(self, tr("Nothing was changed"), str(error))

    def _show_focus(self) -> None:
        """The line beside the Table is lit while the keys are the board's."""
        self.update(0, 0, 2, self.height())

    def _check_health(self) -> None:
        self.controller.check_health()

    def _see_table(self) -> None:
        self.controller.see_table(self.services.shoe.coups)

    def _start_afresh(self) -> None:
        self.details.clear()
        self.controller.reload()

    def _show(self, event: RoadBoardEvent) -> None:
        if isinstance(event, CoupsDealt):
            self.explorer.show_growth(self.shoe)
            return
        follows = self.controller.follows_table
        if follows != self.services.get(FOLLOWS_TABLE):
            self.services.set(FOLLOWS_TABLE, follows)
        how = tr("Add each result with the buttons below, or import a record from the Shoe menu.")
        order = tr("Set any pairs and the total first, then choose the result.")
        hint = Caption(tr("This shoe is empty."), joined(how, order))
        if follows:
            hint = Caption(
                tr("The table has dealt nothing yet."),
                tr("The roads fill in as you deal. You can also add results of your own below."),
            )
        self.explorer.show_shoe(self.shoe, event.unchanged, hint)

    def _refresh(self) -> None:
        board, replaying = self.controller, self.explorer.is_replaying
        own = not board.follows_table
        self._name.show_forms(board.name if own else tr("Following the table"), "")
        self._entry_bar.setVisible(not replaying)
        self.undo.enable(board.can_undo or not self.details.is_blank)
        self.new_shoe.enable(board.follows_table or board.has_own_shoe)
        self._redo.setEnabled(board.can_redo and not replaying)
        for item in (*self.shoe_menu.exports, self._replay):
            item.setEnabled(bool(self.shoe))
        for item in self._corrections:
            item.setEnabled(own and bool(self.shoe) and not replaying)
