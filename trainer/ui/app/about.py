"""The About dialog: the version, and the licences."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from trainer import __version__
from trainer.i18n import Message, tr
from trainer.resources import asset
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.labels import Text

_ABOUT = Message(
    "Practice only: offline, with no account and no real money. Free software under the MIT "
    "licence. It uses Qt and Qt for Python, © The Qt Company Ltd and others, under the GNU LGPL "
    "version 3. The texts of the GPL and the LGPL are in {folder}. The dealer's calls were made "
    "with Piper's voice en_US-ljspeech-medium, from the public-domain LJ Speech recordings."
)


def show_about(parent: QWidget, name: str) -> None:
    folder = asset("licences")
    dialog = Dialog(parent, f"{name} {__version__}")
    licences = Button(
        tr("Open the licences"),
        "L",
        lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)),
    )
    close = Button(tr("Close"), "Enter", dialog.accept, look="primary")
    dialog.lay_out(Text(_ABOUT.format(folder=folder), wrap=True), buttons=(licences, close))
    dialog.open()
