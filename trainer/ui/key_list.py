"""The list of keys that `?` shows, read from the window itself so that it cannot go stale."""

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.ui.keys import hotkeys, legend
from trainer.ui.widgets.buttons import Button
from trainer.ui.widgets.dialogs import Dialog
from trainer.ui.widgets.text import Text

_COLUMNS = 3
_EVERYWHERE = {"Tab": "Move the focus", "Space or Enter": "Press the focused button"}


class KeyList(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "Keys")
        shown = [
            hotkey
            for hotkey in hotkeys(window)
            if hotkey.keys and hotkey.enabled and hotkey.owner.isVisible()
        ]
        shown.sort(key=lambda hotkey: hotkey.keys[0].startswith("Ctrl+"))
        self.entries = {
            " or ".join(map(legend, hotkey.keys)): hotkey.description for hotkey in shown
        } | _EVERYWHERE
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        lines = -(-len(self.entries) // _COLUMNS)
        for index, (keys, description) in enumerate(self.entries.items()):
            across, down = divmod(index, lines)
            grid.addWidget(Text(keys, "heading"), down, 2 * across)
            grid.addWidget(Text(description, "quiet", wrap=True), down, 2 * across + 1)
            grid.setColumnMinimumWidth(2 * across + 1, 170)
        self.lay_out(grid, buttons=(Button("Close", "Esc ? Enter", self.accept, look="primary"),))
