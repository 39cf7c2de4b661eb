"""The Settings page. Every change is saved at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QStackedWidget

from trainer.i18n import tr
from trainer.storage import preferences as stored
from trainer.storage.settings import Setting
from trainer.text.languages import Language
from trainer.ui.kit.buttons import Choices
from trainer.ui.kit.drop_down import DropDown
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, boxed, column, row
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import SOUND_ON, VOICE_ON, VOLUME, Sound
from trainer.ui.pages.settings.data_panel import DataPanel
from trainer.ui.pages.settings.house_panel import HousePanels
from trainer.ui.pages.settings.rows import SettingsGroup, SwitchRow, field_row, groups

_TARGETS_MS = (1000, 1500, 2000, 3000, 4000, 6000, 10000)
_TIME_LIMITS = (2, 3, 5, 10, 20, 30, 60)


class SettingsPage(Page):
    """The general settings on one tab, and the house rules on another."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        panels = row((groups(self._display()), 1), (groups(self._sound(), self._drills()), 1))
        general, self.house = boxed(column(DataPanel(services), (panels, 1))), HousePanels(services)
        self.tabs = Choices(
            tr("Kind of setting"), {general: tr("General"), self.house: tr("House rules")}, "H"
        )
        stack = QStackedWidget()
        for tab in (general, self.house):
            stack.addWidget(tab)
        self.tabs.chosen.connect(stack.setCurrentWidget)
        header = row(Text(tr("Settings"), "title"), STRETCH, self.tabs)
        column(header, (stack, 1), on=self)

    def _display(self) -> SettingsGroup:
        languages = {None: tr("Follow the system")} | {each: each.own_name for each in Language}
        paces = {None: tr("When one is running"), True: tr("Always"), False: tr("Never")}
        switch = partial(SwitchRow, self.services)
        return SettingsGroup(
            tr("Language and display"),
            field_row(tr("Language"), self._menu(stored.LANGUAGE, languages)),
            switch(stored.LARGER_TEXT, tr("Larger text"), tr("Words are a fifth larger.")),
            switch(
                stored.REDUCED_MOTION,
                tr("Reduced motion"),
                tr("Cards and chips appear in place, without sliding."),
            ),
            switch(
                stored.SECOND_CUE,
                tr("Shapes and numbers as well as colours"),
                tr("The roads can be read without telling red from blue."),
            ),
            switch(
                stored.DEALER_VIEW,
                tr("Show the table from the dealer's side"),
                tr("The Player's hand lies on the right, as a dealer sees it."),
            ),
            field_row(
                tr("Wait for a screen reader"),
                self._menu(stored.SCREEN_READER_PACE, paces),
                tr("Questions wait for you, and are not timed."),
            ),
        )

    def _sound(self) -> SettingsGroup:
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        self.services.follow(volume, VOLUME, volume.setValue)
        volume.valueChanged.connect(self._try_volume)
        return SettingsGroup(
            tr("Sound"),
            SwitchRow(self.services, SOUND_ON, tr("Play sounds")),
            SwitchRow(self.services, VOICE_ON, tr("Speak the dealer's calls, in English")),
            field_row(tr("Volume"), volume),
        )

    def _drills(self) -> SettingsGroup:
        targets = {ms: tr("{seconds} s", seconds=f"{ms / 1000:g}") for ms in _TARGETS_MS}
        limits = {seconds: tr("{seconds} s", seconds=seconds) for seconds in _TIME_LIMITS}
        return SettingsGroup(
            tr("Drills"),
            field_row(
                tr("Table pace"),
                self._menu(stored.TARGET_MS, targets | {None: tr("Timing off")}),
                tr("To be table-ready, answer within this time. Longer questions get more."),
            ),
            field_row(
                tr("Time limit"),
                self._menu(stored.TIME_LIMIT, {None: tr("No limit")} | limits),
                tr("Running out of time is a miss."),
            ),
        )

    def _try_volume(self, volume: int) -> None:
        self.services.set(VOLUME, volume)
        self.services.sounds.play(Sound.CHIP)

    def _menu(self, setting: Setting[Any], options: Mapping[Any, str]) -> DropDown:
        menu = DropDown(options, lambda value: self.services.set(setting, value))
        self.services.follow(menu, setting, menu.set_value)
        return menu
