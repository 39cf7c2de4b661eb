"""The list of keys that `?` shows, read from the window itself so that it cannot go stale."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.keys import hotkeys, legend
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import Scroller, boxed

_COLUMNS = 2
_WIDTH = 800
_AROUND_THE_LIST = 130


class KeyList(Dialog):
    """Each key that is live in a window, beside what it does."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("Keys"))
        shown = [
            hotkey
            for hotkey in hotkeys(window)
            if hotkey.keys and hotkey.description and hotkey.enabled and hotkey.owner.isVisible()
        ]
        shown.sort(key=lambda hotkey: hotkey.keys[0].startswith("Ctrl+"))
        self.entries = {
            " / ".join(map(legend, hotkey.keys)): str(hotkey.description) for hotkey in shown
        } | {"Tab": tr("Move the focus, for Space to press another button")}
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setContentsMargins(0, 0, 8, 0)
        lines = -(-len(self.entries) // _COLUMNS)
        for index, (keys, description) in enumerate(self.entries.items()):
            across, down = divmod(index, lines)
            cap, meaning = Text(keys, "heading"), Text(description, "quiet", wrap=True)
            # Orca reads a dialog's labels, but skips those of fewer than three words.
            cap.setAccessibleName(" ")
            meaning.setAccessibleName(tr("Key {keys}: {does}.", keys=keys, does=description))
            grid.addWidget(cap, down, 2 * across)
            grid.addWidget(meaning, down, 2 * across + 1)
            grid.setColumnStretch(2 * across + 1, 1)
        scroller = Scroller(boxed(grid))
        close = Button(tr("Close"), "Esc ? Enter", self.accept, look="primary")
        self.lay_out((scroller, 1), buttons=(close,))
        scroller.setFocus()
        height = theme.px(_AROUND_THE_LIST) + grid.heightForWidth(theme.px(_WIDTH) - 60)
        self.resize(QSize(theme.px(_WIDTH), height).boundedTo(window.size() * 0.94))
