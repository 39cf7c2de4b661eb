"""Controls that show a setting and change it."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from trainer.i18n import tr
from trainer.storage.preferences import INSTANT, SPEEDS, format_speed
from trainer.storage.settings import Setting
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Choices
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import row
from trainer.ui.kit.painting import fill, painting, ring_if_focused
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import MUTE_KEYS, SOUND_ON

T = TypeVar("T")


def switch(
    services: Services, setting: Setting[bool], text: str, keys: str = "", *, compact: bool = False
) -> Button:
    button = Button(text, keys, lambda: services.toggle(setting), compact=compact)
    button.setCheckable(True)
    services.follow(button, setting, button.setChecked)
    return button


def choices(
    services: Services, setting: Setting[T], name: str, options: Mapping[T, str], key: str = ""
) -> Choices:
    """A stored value that is not among the options shows as the default."""
    widget = Choices(name, options, key)
    widget.chosen.connect(lambda value: services.set(setting, value))
    services.follow(
        widget,
        setting,
        lambda value: widget.set_value(value if value in options else setting.default),
    )
    return widget


class SoundButton(Button):
    """A loudspeaker: crossed out while the sound is off, and marked ! while there is no device.

    The window has its key.
    """

    def __init__(self, services: Services) -> None:
        super().__init__("", MUTE_KEYS, lambda: services.set(SOUND_ON, self.isChecked()))
        self.hotkey.enabled = False
        self._sounds = services.sounds
        self.setCheckable(True)
        services.follow(self, SOUND_ON, self.setChecked)
        self._sounds.device_changed.connect(self._show_device)
        self._show_device()

    def _show_device(self) -> None:
        missing = tr("No sound device was found. The next sound will try again.")
        self.describe(tr("Sound") if self._sounds.speaker.has_device else missing)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(36), theme.px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = theme.TEXT if self.isChecked() else theme.QUIET
        with painting(self) as painter:
            if self.underMouse():
                fill(painter, QRectF(self.rect()), theme.LINE, 8)
            ring_if_focused(painter, self)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.height() / 36, self.height() / 36)
            painter.setPen(QPen(ink, 1.6, c=Qt.PenCapStyle.RoundCap))
            painter.setBrush(ink)
            cone = ((-9, -2.5), (-6, -2.5), (-1, -7), (-1, 7), (-6, 2.5), (-9, 2.5))
            painter.drawPolygon([QPointF(x, y) for x, y in cone])
            if self.isChecked() and not self._sounds.speaker.has_device:
                painter.setPen(QPen(theme.WRONG, 2.6, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(6, -7, 6, 2)
                painter.drawPoint(6, 7)
            elif self.isChecked():
                for radius in (5, 9):
                    painter.drawArc(-radius, -radius, 2 * radius, 2 * radius, -45 * 16, 90 * 16)
            else:
                painter.drawLine(3, -3, 9, 3)
                painter.drawLine(3, 3, 9, -3)


class _SpeedFigure(Text):
    """Always as wide as its longest text, so that the slider stays under the pointer."""

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(format_speed(INSTANT)) + 2, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class SpeedControl(QWidget):
    """A slider from 0.25× to instant, with the keys − and +."""

    def __init__(self, services: Services, setting: Setting[float]) -> None:
        super().__init__()
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setMaximum(len(SPEEDS) - 1)
        self._slider.setPageStep(1)
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.setAccessibleName(tr("Speed"))
        self._slider.setMinimumWidth(40)
        self.setMaximumWidth(theme.px(300))
        self._figure = _SpeedFigure(role="heading")
        slower = self._step_button("−", tr("Slower"), "-", -1)
        faster = self._step_button("+", tr("Faster"), "+ =", 1)
        row(slower, (self._slider, 1), faster, self._figure, gap=4, on=self)
        self._slider.valueChanged.connect(lambda place: services.set(setting, SPEEDS[place]))
        services.follow(self, setting, self._show_speed)

    def _show_speed(self, speed: float) -> None:
        with QSignalBlocker(self._slider):
            self._slider.setValue(bisect_left(SPEEDS, speed))
        self._figure.setText(format_speed(speed))
        self._slider.setAccessibleDescription(format_speed(speed))

    def _step(self, places: int) -> None:
        self._slider.setValue(self._slider.value() + places)
        announce(self, tr("The speed is {speed}.", speed=self._figure.text()))

    def _step_button(self, sign: str, name: str, keys: str, places: int) -> Button:
        """A button that is its own key cap."""
        button = Button(sign, look="quiet", compact=True)
        button.clicked.connect(lambda: self._step(places))
        button.describe(name)
        button.padding = 0
        button.setFixedSize(theme.px(22), theme.px(22))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        Hotkey(self, keys, name, button.click, repeats=True)
        return button
