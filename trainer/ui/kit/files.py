"""Asking where to save a file or which to open, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from trainer.engine.errors import InputError
from trainer.i18n import stated, tr
from trainer.storage.storage_errors import cause
from trainer.ui.kit.dialogs import tell

Use = Callable[[Path], object]


def save_as(parent: QWidget, title: str, name: str, kinds: str, write: Use) -> QFileDialog:
    """If `write` raises `OSError` or `InputError`, the user is told why."""
    dialog = _dialog(parent, title, kinds, write, tr("The file was not saved"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()
    return dialog


def open_file(parent: QWidget, title: str, kinds: str, read: Use) -> QFileDialog:
    dialog = _dialog(parent, title, kinds, read, tr("The file was not opened"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()
    return dialog


def open_files(
    parent: QWidget, title: str, kinds: str, read: Callable[[list[Path]], object]
) -> QFileDialog:
    """`read` must tell the user of its own failures."""
    dialog = _dialog(parent, title, kinds, lambda _: None, "")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: read(list(map(Path, names))))
    dialog.open()
    return dialog


def _dialog(parent: QWidget, title: str, kinds: str, use: Use, failure: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder if Path(folder).is_dir() else str(Path.home())
    dialog = QFileDialog(parent.window(), title, start, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's Chinese catalogues lack these two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    window = parent.window()

    def chosen(name: str) -> None:
        try:
            use(Path(name))
        except OSError as error:
            tell(window, failure, stated(name, cause(error)))
        except InputError as error:
            tell(window, failure, str(error))

    dialog.fileSelected.connect(chosen)
    return dialog
