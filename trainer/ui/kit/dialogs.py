"""Small dialogs in the app's own look. They never block: each calls back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import dispatch, note_release
from trainer.ui.kit.labels import ErrorText, Text
from trainer.ui.kit.layout import STRETCH, Item, column, row


class Dialog(QDialog):
    """A title, some items and a row of buttons with working keys. Show it with `open`."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumWidth(theme.px(440))

    def lay_out(self, *items: Item, buttons: tuple[Button, ...]) -> None:
        title = Text(self.windowTitle(), "lead", wrap=True)
        layout = column(title, *items, row(STRETCH, *buttons, gap=8), on=self)
        layout.setContentsMargins(20, 18, 20, 18)
        # Otherwise the first button would get the focus, and take Enter from the right one.
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not dispatch(self, event):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        note_release(event)


def tell(parent: QWidget, title: str, message: str) -> Dialog:
    dialog = Dialog(parent, title)
    close = Button(tr("Close"), "Enter", dialog.accept, look="primary")
    dialog.lay_out(Text(message, wrap=True), buttons=(close,))
    dialog.open()
    return dialog


def confirm(
    parent: QWidget, title: str, message: str, verb: str, action: Callable[[], object]
) -> Dialog:
    """Ask before something drastic. Y agrees, so that a stray Enter does not."""
    dialog = Dialog(parent, title)
    dialog.accepted.connect(action)
    cancel = Button(tr("Cancel"), "Esc", dialog.reject)
    agree = Button(verb, "Y", dialog.accept, look="primary")
    dialog.lay_out(Text(message, wrap=True), buttons=(cancel, agree))
    dialog.open()
    return dialog


def ask(
    parent: QWidget,
    title: str,
    hint: str,
    verb: str,
    action: Callable[[str], object],
    text: str = "",
) -> Dialog:
    """Ask for a line of text. If `action` raises `InputError`, say why and ask again."""
    dialog = Dialog(parent, title)
    field, problem = QLineEdit(text), ErrorText()
    field.setAccessibleName(title)

    def submit() -> None:
        try:
            action(field.text())
        except InputError as error:
            problem.show_error(str(error))
            dialog.adjustSize()
        else:
            dialog.accept()

    cancel = Button(tr("Cancel"), "Esc", dialog.reject)
    buttons = cancel, Button(verb, "Enter", submit, look="primary")
    dialog.lay_out(Text(hint, "quiet", wrap=True), field, problem, buttons=buttons)
    field.selectAll()
    field.setFocus()
    dialog.open()
    return dialog
