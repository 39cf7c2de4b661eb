"""Today: what has been gained, a plan of a few minutes, the path and the recent days."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.learning.planning.paths import PATHS, PathId
from trainer.storage.course_progress import PATH
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, clear, column, row
from trainer.ui.kit.menus import pop_up
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.routes import OpenLesson

if TYPE_CHECKING:
    from trainer.ui.pages.home.today_panels import TodayPanels

_CHECK_MS = 60_000


class Today(QWidget):
    """The panels need the log, the coach and the drills, so a launch does not wait for them."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.panels: TodayPanels | None = None
        self._slot = column(Panel())
        self._path_menu = Button("", "P", self._offer_paths, look="quiet")
        heading = row(Text(tr("Today"), "title"), STRETCH, self._path_menu)
        column(heading, (self._slot, 1), gap=8, on=self)
        Hotkey(self, "L", tr("Open the next lesson"), partial(services.open_page, OpenLesson()))
        # One timer set for the right moment would be late after a sleep, or a change of the clock.
        self.checker = QTimer(self, timerType=Qt.TimerType.VeryCoarseTimer)
        self.checker.timeout.connect(self._refresh_if_stale)
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.checker.start(_CHECK_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self.checker.stop()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._refresh_if_stale()
        return super().event(event)

    def refresh(self) -> None:
        chosen = self._services.store.learner_values.get(PATH)
        name = str(PATHS[chosen].name) if chosen else tr("Choose a path")
        self._path_menu.setText(f"{name} ▾")
        self._path_menu.describe(tr("Change your path"))
        self._services.after_launch(self._fill)

    def _fill(self) -> None:
        from trainer.ui.pages.home.today_panels import TodayPanels

        clear(self._slot)
        self.panels = TodayPanels(self._services, self.refresh)
        self._slot.addWidget(self.panels)
        self.panels.show()
        announce(self, self.panels.spoken)

    def _refresh_if_stale(self) -> None:
        if self.panels is not None and self.panels.is_stale:
            self.refresh()

    def _offer_paths(self) -> None:
        paths = {str(path.name): partial(self._choose_path, path.id) for path in PATHS.values()}
        chosen = self._services.store.learner_values.get(PATH)
        pop_up(self._path_menu, paths, str(PATHS[chosen].name) if chosen else "")

    def _choose_path(self, path: PathId) -> None:
        self._services.store.learner_values.set(PATH, path)
        self.refresh()
