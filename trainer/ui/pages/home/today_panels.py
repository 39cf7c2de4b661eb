"""Today's panels, as they stand at one moment. One with nothing to show is left out."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr, tr_plural
from trainer.learning.drills import DEFAULT_DRILL
from trainer.learning.planning.paths import PathProgress
from trainer.storage.course_progress import planner
from trainer.text.caption import joined
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import next_today, route_to
from trainer.ui.pages.home.path_panel import PathPanel
from trainer.ui.pages.home.plan_panel import PlanPanel
from trainer.ui.pages.home.recent_days import RecentDaysPanel
from trainer.ui.pages.home.watch_card import WatchCard
from trainer.ui.routes import PageId
from trainer.ui.views.progress.banner import ProgressBanner
from trainer.ui.views.progress.panel import ProgressPanel


class TodayPanels(QWidget):
    """The banner's button takes the day's tasks in turn, and then comes back here."""

    def __init__(self, services: Services, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._services = services
        self._planner = planner(services.store, services.clock.now())
        self.plan = plan = self._planner.today()
        path, rules = self._planner.path, self._planner.progress_in(DEFAULT_DRILL)
        text = tr("Do a little more") if plan.done else tr("Start")
        start = Button(text, "Space Enter", self._start, look="primary")
        start.base_height, start.text_size, start.padding = 46, 16, 22
        banner = ProgressBanner(services, start)
        has_dropped = banner.show_progress(rules).has_dropped
        # A visitor who has only tried a few calls has not taken up the rules.
        are_a_goal = path is None or path.path.has_rules or has_dropped
        shows_rules = bool(rules.evidence.asked) and (
            are_a_goal or any(map(rules.knows, rules.drill.skills))
        )
        rules_lead = shows_rules and path and (path.path.has_rules or not path.left)
        if path is not None and not (rules_lead or has_dropped):
            _show_path(banner, path, "" if plan.done else plan.left)
        tasks = PlanPanel(services, plan, path, on_change)
        left = column((tasks, 2 + 2 * tasks.size_in_rows))
        right = column()
        if path is not None:
            left.addWidget(PathPanel(services, path))
        if shows_rules:
            right.addWidget(ProgressPanel(services, rules), 9)
        # It takes whatever room the plan and the picture leave.
        if not shows_rules or tasks.size_in_rows <= (3 if path is None else 1):
            (left if shows_rules else right).addWidget(WatchCard(services.watch), 6)
        else:
            Hotkey(self, "W", tr("Watch a slow deal"), services.watch)
        if days := RecentDaysPanel.of(services.store):
            right.addWidget(days, 3)
        column(banner, (row((left, 11), (right, 10)), 1), on=self)
        self.spoken = joined(banner.headline.text(), self._plan_in_words())

    @property
    def is_stale(self) -> bool:
        """Whether the day has turned or a review has fallen due. It reads nothing from the log."""
        then, now = self._planner.now, self._services.clock.now()
        if then.astimezone().date() != now.astimezone().date():
            return True
        return self._planner._replace(now=now).today() != self.plan

    def _start(self) -> None:
        """Worked out afresh, as the page may have been up to a minute behind."""
        route = next_today(self._services).route
        self._services.open_page(
            route_to(self.plan.more[0].target) if route is PageId.HOME else route
        )

    def _plan_in_words(self) -> str:
        if self.plan.done:
            return joined(tr("You are done for today."), self.plan.left)
        return tr_plural(
            "Today's plan takes about {count} minute. Press Space to start with: {task}.",
            "Today's plan takes about {count} minutes. Press Space to start with: {task}.",
            self.plan.minutes,
            task=self.plan.tasks[0].caption.title,
        )


def _show_path(banner: ProgressBanner, progress: PathProgress, left: str) -> None:
    path, done, steps = progress.path, len(progress.done), len(progress.path.items)
    banner.ring.show_share(done / steps, f"{done}/{steps}")
    if not progress.left:
        title = tr("You have reached the end of “{path}”.", path=path.name)
    elif done:
        title = tr(
            "You have done {done} of the {steps} steps of your path.", done=done, steps=steps
        )
    else:
        title = tr("Your path has {steps} short steps.", steps=steps)
    banner.say(title, left)
