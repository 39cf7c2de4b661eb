"""The rows of the Settings page: a name and what it does, beside its control."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from trainer.storage.settings import Setting
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Pressable, draw_switch
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, room_for, row
from trainer.ui.kit.painting import outline, painting
from trainer.ui.kit.services import Services

_SWITCH = 40


class SettingsGroup(Panel):
    """Rows that share the height of a panel, with a line between each two."""

    def __init__(self, heading: str, *rows: QWidget) -> None:
        super().__init__(heading, *((each, 1) for each in rows), gap=2)
        self.heading.setProperty("role", "lead")
        self.rows = rows

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            for each in self.rows[1:]:
                painter.fillRect(each.x(), each.y() - 1, each.width(), 1, theme.LINE)


def groups(*panels: SettingsGroup) -> QBoxLayout:
    """One above another, each with height in proportion to its rows."""
    return column(*((panel, len(panel.rows) + 1) for panel in panels))


def field_row(name: str, control: QWidget, about: str = "") -> QWidget:
    control.setAccessibleName(name)
    control.setAccessibleDescription(about)
    control.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    line = row((_words(name, about), 2), (control, 0 if about else 3))
    line.setContentsMargins(0, 2, 0, 2)
    return boxed(line)


class SwitchRow(Pressable):
    """A setting that is on or off. A click anywhere on the row changes it."""

    def __init__(
        self, services: Services, setting: Setting[bool], name: str, about: str = ""
    ) -> None:
        super().__init__(name, "", lambda: services.set(setting, self.isChecked()))
        self.setCheckable(True)
        self.setAccessibleDescription(about)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        services.follow(self, setting, self.setChecked)
        line = row((_words(name, about), 1), room_for(_SWITCH), on=self)
        line.setContentsMargins(0, 2, 4, 2)
        for label in self.findChildren(Text):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = theme.px(_SWITCH)
        left = self.width() - width - 4
        with painting(self) as painter:
            draw_switch(
                painter, self, left, width, theme.TEXT if self.underMouse() else theme.QUIET
            )
            if self.hasFocus():
                ring = QRectF(left - 4, self.height() / 2 - width * 0.4, width + 8, width * 0.8)
                outline(painter, ring, theme.TEXT, width * 0.4, 2)


def _words(name: str, about: str) -> QBoxLayout:
    lines = [Text(name, "heading", wrap=bool(about))]
    if about:
        lines.append(Text(about, "note", wrap=True))
    return column(STRETCH, *lines, STRETCH, gap=1)
