"""Today: a plan of a few minutes, the nine rules, the path and the recent days."""

from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.planning.paths import PATHS, PathId
from trainer.storage.course_progress import PATH, planner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, clear, column, row
from trainer.ui.kit.menus import pop_up
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.home.watch_card import WatchCard
from trainer.ui.routes import OpenLesson, PageId


class Today(QWidget):
    """The panels need the log, the coach and the drills, so they fill after the first paint."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._is_painted = False
        self._slots = plan, path, days, rules = [column(Panel()) for _ in range(4)]
        self._path_menu = Button("", "P", self._offer_paths, look="quiet")
        left = column((plan, 9), (path, 4), (days, 6))
        right = column((rules, 5), (WatchCard(services.watch), 2))
        heading = row(Text(tr("Today"), "title"), STRETCH, self._path_menu)
        column(heading, (row((left, 5), (right, 3)), 1), on=self)
        Hotkey(self, "L", tr("Open the next lesson"), partial(services.open_page, OpenLesson()))
        Hotkey(self, "T", tr("Go to the table"), partial(services.open_page, PageId.TABLE))
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(0, self, self.refresh)

    def event(self, event: QEvent) -> bool:
        # The window may have been left open overnight.
        if event.type() == QEvent.Type.WindowActivate and self._day != self._services.store.today():
            self.refresh()
        return super().event(event)

    def refresh(self) -> None:
        store = self._services.store
        self._day = store.today()
        chosen = store.learner_values.get(PATH)
        name = str(PATHS[chosen].name) if chosen else tr("Choose a path")
        self._path_menu.setText(f"{name} ▾")
        self._path_menu.describe(tr("Change your path"))
        if not self._is_painted:
            return
        from trainer.ui.pages.home.path_panel import PathPanel
        from trainer.ui.pages.home.plan_panel import PlanPanel, rules_panel
        from trainer.ui.pages.home.recent_days import RecentDaysPanel

        planning = planner(store, self._services.clock.now())
        path, plan = planning.path, PlanPanel(self._services, planning.today(), self.refresh)
        panels = (
            plan,
            PathPanel(self._services, path, self._choose_path),
            RecentDaysPanel(store),
            rules_panel(self._services, planning.progress_in(DEFAULT_DRILL)),
        )
        for slot, panel in zip(self._slots, panels, strict=True):
            clear(slot)
            slot.addWidget(panel)
            panel.show()
        announce(self, plan.spoken)

    def _offer_paths(self) -> None:
        paths = {str(path.name): partial(self._choose_path, path.id) for path in PATHS.values()}
        chosen = self._services.store.learner_values.get(PATH)
        pop_up(self._path_menu, paths, str(PATHS[chosen].name) if chosen else "")

    def _choose_path(self, path: PathId) -> None:
        self._services.store.learner_values.set(PATH, path)
        self.refresh()
