"""Menus: a button that holds rare actions, and a pop-up."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from trainer.i18n import tr
from trainer.storage.settings import Setting
from trainer.ui.kit.buttons import Button, Look, describe_switch
from trainer.ui.kit.keys import Hotkey, legend
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services


class MenuButton(Button):
    """Opens a menu. The keys of its items also work while it is closed, and are listed by `?`."""

    def __init__(
        self, text: str = "", keys: str = "", *, look: Look = "plain", compact: bool = False
    ) -> None:
        """With no text it shows three dots."""
        super().__init__("", keys, self._open, look=look, compact=compact)
        self.items: list[QAction] = []
        self.set_title(text)

    def set_title(self, text: str) -> None:
        self.setText(f"{text} ▾" if text else "⋯")
        self.describe(text or tr("More"))

    def add(self, text: str, keys: str = "", action: Callable[[], object] | None = None) -> QAction:
        """Add an item. Disable or hide it through the `QAction` that is returned."""
        item = QAction(_item_text(text, keys), self)
        if action is not None:
            item.triggered.connect(lambda: action())
        hotkey = Hotkey(self, keys, text, lambda: self._trigger(item, text))
        item.changed.connect(lambda: setattr(hotkey, "enabled", item.isEnabled()))
        self.items.append(item)
        return item

    def add_ticked(
        self, text: str, keys: str, action: Callable[[], object], *, ticked: bool = False
    ) -> QAction:
        """Add an item that can carry a tick."""
        item = self.add(text, keys, action)
        item.setCheckable(True)
        item.setChecked(ticked)
        return item

    def add_switch(
        self, services: Services, setting: Setting[bool], text: str, keys: str = ""
    ) -> QAction:
        item = self.add_ticked(text, keys, lambda: services.toggle(setting))
        services.follow(item, setting, item.setChecked)
        return item

    def add_separator(self) -> None:
        self.add("").setSeparator(True)

    def _trigger(self, item: QAction, text: str) -> None:
        item.trigger()
        if item.isCheckable():
            announce(self, describe_switch(text, item.isChecked()))

    def _open(self) -> None:
        menu = QMenu(self.window())
        menu.addActions(self.items)
        _show(menu, self)


def pop_up(under: QWidget, items: Mapping[str, Callable[[], object]], current: str = "") -> QMenu:
    """The `current` item is ticked and has the focus. An item's first letter picks it."""
    menu = QMenu(under.window())
    for text, action in items.items():
        item = menu.addAction(_item_text(text), action)
        if text == current:
            item.setCheckable(True)
            item.setChecked(True)
            menu.setActiveAction(item)
    _show(menu, under)
    return menu


def _item_text(text: str, keys: str = "") -> str:
    # Doubled, or Qt would make the next letter a shortcut. What follows a tab is set on the right.
    return "\t".join((text.replace("&", "&&"), *map(legend, keys.split()[:1])))


def _show(menu: QMenu, under: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    corner = under.rect().center() if under.isWindow() else under.rect().bottomLeft()
    # Qt tells a window when a dialog stands over it, but not when a menu does.
    window = under.window()
    QCoreApplication.sendEvent(window, QEvent(QEvent.Type.WindowBlocked))
    menu.aboutToHide.connect(
        lambda: QCoreApplication.sendEvent(window, QEvent(QEvent.Type.WindowUnblocked))
    )
    menu.popup(under.mapToGlobal(corner))
