"""The archive: reopen, rename and delete shoes."""

from trainer.controllers.road_board import RoadBoardController
from trainer.i18n import tr, tr_plural
from trainer.storage.archive import ArchivedShoe
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog, ask, confirm
from trainer.ui.kit.labels import Text
from trainer.ui.kit.record_table import Column, Table
from trainer.ui.kit.window import Window
from trainer.ui.pages.roads.shoe_list import with_roads


class ArchiveDialog(Dialog):
    """The learner's kept shoes, newest first."""

    def __init__(self, parent: Window, board: RoadBoardController) -> None:
        super().__init__(parent, tr("Archive"))
        self._board, self._archive = board, board.archive
        self.table = Table[ArchivedShoe](
            tr("Shoes"),
            Column(tr("Date"), lambda shoe: f"{shoe.at.astimezone():%Y-%m-%d %H:%M}"),
            Column(tr("Name"), lambda shoe: shoe.name, wide=True),
            Column(tr("Coups"), lambda shoe: f"{shoe.length:,}", figure=True),
        )
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.table.doubleClicked.connect(self._reopen)
        self._list = with_roads(self.table, parent.services, self._archive.outcomes)
        empty = tr(
            "Nothing is here yet. The board's shoe comes here when you load another or clear the "
            "board. The table's shoe is kept here as it is dealt."
        )
        self._empty = Text(empty, "quiet", wrap=True)
        self._actions = (
            Button(tr("Delete"), "Del Backspace", self._ask_to_delete),
            Button(tr("Rename"), "R F2", self._ask_for_name),
            Button(tr("Open"), "Enter", self._reopen, look="primary"),
        )
        close = Button(tr("Close"), "Esc", self.reject)
        self.lay_out(self._empty, (self._list, 1), buttons=(close, *self._actions))
        self._refresh()
        if self.table.records:
            self.resize(theme.px(760), 540)

    def _refresh(self) -> None:
        shoes = self._archive.shoes()
        self.table.show_records(shoes, max(self.table.currentIndex().row(), 0))
        self._empty.setVisible(not shoes)
        for widget in (self._list, *self._actions):
            widget.setVisible(bool(shoes))
        (self.table if shoes else self).setFocus()

    def _reopen(self) -> None:
        if shoe := self.table.current:
            # A damaged shoe comes back empty. The board keeps its own, under the damage bar.
            if outcomes := self._archive.outcomes(shoe):
                self._board.load(shoe.name, outcomes)
            self.accept()

    def _ask_for_name(self) -> None:
        shoe = self.table.records[self.table.currentIndex().row()]

        def rename(name: str) -> None:
            self._archive.rename(shoe, name)
            self._refresh()

        ask(self, tr("Rename the shoe"), tr("Type a new name."), tr("Rename"), rename, shoe.name)

    def _ask_to_delete(self) -> None:
        shoes = self.table.selected or [self.table.records[self.table.currentIndex().row()]]

        def delete() -> None:
            self._archive.delete(shoes)
            self._refresh()

        message = tr_plural(
            "{count:,} shoe, “{name}”, will be deleted. This cannot be undone.",
            "{count:,} shoes, starting with “{name}”, will be deleted. This cannot be undone.",
            len(shoes),
            name=shoes[0].name,
        )
        confirm(self, tr("Delete from the archive?"), message, tr("Delete"), delete)
