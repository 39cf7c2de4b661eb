"""A top-level window: it routes keys, lists them on `?`, and remembers its size."""

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QToolTip, QWidget

from trainer.i18n import Message, tr
from trainer.storage.settings import Setting
from trainer.ui.kit import theme
from trainer.ui.kit.keys import Hotkey, dispatch, note_release
from trainer.ui.kit.screen_reader import Announcer, announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import MUTE_KEYS, SOUND_ON

SMALLEST = QSize(1024, 640)
USUAL = QSize(1280, 800)
_TITLE_BAR = QSize(0, 40)
"""A guess: the frame's size is not known until the window is shown."""


class Window(QWidget):
    """`name` is the key under which the window's size and place are stored."""

    def __init__(
        self, services: Services, name: str, title: str, smallest: QSize = SMALLEST
    ) -> None:
        super().__init__()
        self.services = services
        self._geometry = Setting(f"window.{name}", "")
        self.setWindowTitle(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(smallest.boundedTo(self.room))
        self.resize(QSize(theme.px(USUAL.width()), theme.px(USUAL.height())).boundedTo(self.room))
        stored = QByteArray.fromBase64(services.get(self._geometry).encode())
        self.has_a_place = self.restoreGeometry(stored)
        """Whether it has been on the screen before, and so knows where it goes."""
        Announcer(self)
        Hotkey(self, "? F1", Message("List the keys"), self.list_keys)
        Hotkey(self, MUTE_KEYS, Message("Turn the sound on or off"), self._switch_sound)

    @property
    def room(self) -> QSize:
        """The largest size that fits the screen."""
        return self.screen().availableSize() - _TITLE_BAR

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def list_keys(self) -> None:
        from trainer.ui.kit.key_list import KeyList

        KeyList(self).open()

    def flash(self, message: str) -> None:
        """Say briefly that something was done."""
        QToolTip.showText(self.mapToGlobal(self.rect().center()), message, self, QRect(), 1500)
        announce(self, message)

    def _switch_sound(self) -> None:
        is_on = not self.services.get(SOUND_ON)
        self.services.set(SOUND_ON, is_on)
        self.flash(tr("The sound is on.") if is_on else tr("The sound is off."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not dispatch(self, event):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        note_release(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.has_a_place = True
        self.services.set(self._geometry, self.saveGeometry().toBase64().toStdString())
        super().closeEvent(event)
