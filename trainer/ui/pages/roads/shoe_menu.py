"""The road board's Shoe menu: the example, the archive, and import and export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from trainer.controllers.road_board import RoadBoardController
from trainer.engine.roads.outcome import WORKED_SHOE
from trainer.i18n import tr
from trainer.shoe_files.exporting import as_csv, as_text
from trainer.shoe_files.importing import load_file, load_text
from trainer.storage.folder import replacing
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.files import open_file, save_as
from trainer.ui.kit.keys import standard_keys
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.window import Window
from trainer.ui.pages.roads.archive_dialog import ArchiveDialog
from trainer.ui.pages.roads.import_dialog import ImportDialog


def load_example(board: RoadBoardController) -> None:
    board.load(tr("The example shoe"), WORKED_SHOE)


class ShoeMenu(MenuButton):
    """Puts whole shoes on the board, and copies or saves the one that is there."""

    def __init__(self, board: RoadBoardController, picture: QWidget) -> None:
        """`picture` is the part of the window that is saved as one."""
        super().__init__(tr("Shoe"), compact=True)
        self._board, key = board, QKeySequence.StandardKey
        self.add(tr("Show an example shoe"), "L", partial(load_example, board))
        self.add(tr("Import a file…"), standard_keys(key.Open, "O"), self.choose_file)
        self.add(tr("Paste results…"), standard_keys(key.Paste), self._paste)
        self.add(tr("Open the archive…"), "A", lambda: ArchiveDialog(self._window, board).open())
        self.add_separator()
        self.exports = (
            self.add(tr("Copy as text"), standard_keys(key.Copy, "C"), self._copy),
            self.add(tr("Save as CSV…"), standard_keys(key.Save, "S"), self.save_csv),
            self.add(tr("Save a picture…"), "G", partial(self._save_picture, picture)),
        )

    @property
    def _window(self) -> Window:
        return cast(Window, self.window())

    def choose_file(self) -> None:
        kinds = (
            f"{tr('Shoe records')} (*.txt *.csv *.tsv *.json *.jsonl *.xlsx);;{tr('All files')} (*)"
        )
        open_file(self._window, tr("Import shoes"), kinds, self._import_file)

    def _paste(self) -> None:
        self.import_data(QApplication.clipboard().mimeData())

    def import_data(self, data: QMimeData | None) -> None:
        """Preview what was pasted or dropped: one file, or text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            message = tr("These are {count} files. Import them one at a time.", count=len(files))
            tell(self._window, tr("Nothing was imported"), message)
        elif files:
            self._import_file(Path(files[0]))
        else:
            self._preview(tr("Pasted text"), partial(load_text, data.text() if data else ""))

    def _copy(self) -> None:
        QApplication.clipboard().setText(as_text(self._board.shoe))
        self._window.flash(tr("The shoe was copied as text."))

    def save_csv(self) -> None:
        self._save(tr("Save the shoe"), "shoe.csv", as_csv(self._board.shoe).encode())

    def _save_picture(self, roads: QWidget) -> None:
        picture = QBuffer()
        roads.grab().save(picture, "PNG")
        self._save(tr("Save the board"), "road-board.png", bytes(picture.data().data()))

    def _import_file(self, path: Path) -> None:
        self._preview(path.name, partial(load_file, path))

    def _preview(self, source: str, fetch: Callable[[], bytes]) -> None:
        ImportDialog(self._window, self._board, source, fetch).open()

    def _save(self, title: str, name: str, content: bytes) -> None:
        def write(path: Path) -> None:
            with replacing(self._window.services.store.folder.checked_target(path)) as draft:
                draft.write_bytes(content)
            self._window.flash(tr("{name} was saved.", name=path.name))

        save_as(self._window, title, name, f"*{Path(name).suffix}", write)
