"""The Settings page. Every change is saved at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSlider, QStackedWidget

from trainer.i18n import tr
from trainer.storage import preferences as stored
from trainer.storage.settings import Setting
from trainer.text.languages import Language
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, form, row
from trainer.ui.kit.menus import DropDown
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import SOUND_ON, VOICE_ON, VOLUME, Sound
from trainer.ui.pages.settings.data_panel import DataPanel
from trainer.ui.pages.settings.house_panel import HousePanels

_TARGETS_MS = (1000, 1500, 2000, 3000, 4000, 6000, 10000)
_TIME_LIMITS = (2, 3, 5, 10, 20, 30, 60)


class SettingsPage(Page):
    """The general settings on one tab, and the house rules on another."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        left = column(self._display(), self._sound(), STRETCH)
        right = column(DataPanel(services), self._drills(), STRETCH)
        general, self.house = boxed(row((left, 1), (right, 1))), HousePanels(services)
        self.tabs = Choices(
            tr("Kind of setting"), {general: tr("General"), self.house: tr("House rules")}, "H"
        )
        stack = QStackedWidget()
        for tab in (general, self.house):
            stack.addWidget(tab)
        self.tabs.chosen.connect(stack.setCurrentWidget)
        header = row(Text(tr("Settings"), "title"), self.tabs, STRETCH, gap=24)
        column(header, (stack, 1), gap=10, on=self)

    def _display(self) -> Panel:
        languages = {None: tr("Follow the system")} | {each: each.own_name for each in Language}
        paces = {None: tr("When one is running"), True: tr("Always"), False: tr("Never")}
        return Panel(
            tr("Language and display"),
            form({tr("Language"): self._menu(stored.LANGUAGE, languages)}),
            self._tick(stored.REDUCED_MOTION, tr("Reduced motion")),
            self._tick(stored.LARGER_TEXT, tr("Larger text")),
            self._tick(stored.SECOND_CUE, tr("Shapes and numbers as well as colours")),
            self._tick(stored.DEALER_VIEW, tr("Show the table from the dealer's side")),
            form({tr("Wait for a screen reader"): self._menu(stored.SCREEN_READER_PACE, paces)}),
            gap=2,
        )

    def _sound(self) -> Panel:
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        self.services.follow(volume, VOLUME, volume.setValue)
        volume.valueChanged.connect(self._try_volume)
        return Panel(
            tr("Sound"),
            self._tick(SOUND_ON, tr("Play sounds")),
            self._tick(VOICE_ON, tr("Speak the dealer's calls, in English")),
            form({tr("Volume"): volume}),
            gap=2,
        )

    def _drills(self) -> Panel:
        targets = {ms: tr("{seconds} s", seconds=f"{ms / 1000:g}") for ms in _TARGETS_MS}
        limits = {seconds: tr("{seconds} s", seconds=seconds) for seconds in _TIME_LIMITS}
        target = self._menu(stored.TARGET_MS, targets | {None: tr("Timing off")})
        limit = self._menu(stored.TIME_LIMIT, {None: tr("No limit")} | limits)
        fields = form({tr("A quick answer takes"): target, tr("Time limit"): limit})
        note = tr("Longer questions get more of both. Running out of time is a miss.")
        return Panel(tr("Drills"), fields, Text(note, "small", wrap=True), gap=6)

    def _try_volume(self, volume: int) -> None:
        self.services.set(VOLUME, volume)
        self.services.sounds.play(Sound.CHIP)

    def _tick(self, setting: Setting[bool], text: str) -> QCheckBox:
        box = QCheckBox(text)
        self.services.follow(box, setting, box.setChecked)
        box.clicked.connect(lambda ticked: self.services.set(setting, ticked))
        return box

    def _menu(self, setting: Setting[Any], options: Mapping[Any, str]) -> DropDown:
        menu = DropDown(options, lambda value: self.services.set(setting, value))
        self.services.follow(menu, setting, menu.set_value)
        return menu
