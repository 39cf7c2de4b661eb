"""A drop-down list of values."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate


class DropDown(QComboBox):
    """A list of values, each shown as `str` of its label."""

    def __init__(self, options: Mapping[Any, object], choose: Callable[[Any], object]) -> None:
        super().__init__()
        self._values = list(options)
        # The default delegate ignores the style sheet, and barely marks the current item.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.addItems([str(label) for label in options.values()])
        self.activated.connect(lambda index: choose(self._values[index]))

    def set_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page must not change a setting that passes under the pointer.
        event.ignore()
