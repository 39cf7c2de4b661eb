"""The Drills page: the list of drills, a run, or its summary."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.controllers.run import DrillRun, Ended, RunEvent, State
from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.drills import load_drill
from trainer.learning.plans import Plan
from trainer.learning.questions.drill import Group, QuestionSource
from trainer.storage.preferences import HOUSE, TARGET_MS, TIME_LIMIT
from trainer.ui.kit.layout import column, discard
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.drill.run_screen import RunScreen
from trainer.ui.routes import NextUp, PageId, Route, StartDrill, StartRun, page_of
from trainer.ui.views.runs import SHOW_TOTALS, usual_plan

_PAGES_WITH_RULES = {PageId.CHARTS, PageId.TABLE, PageId.LEARN, PageId.GAMES}
_PAGES_THAT_HELP = {
    Group.CARDS: _PAGES_WITH_RULES,
    Group.MONEY: _PAGES_WITH_RULES | {PageId.ODDS},
    Group.ROADS: {PageId.ROADS, PageId.TABLE, PageId.LEARN},
}


class DrillPage(Page):
    """Shows one screen at a time, and starts and ends the runs."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.screen_shown: QWidget | None = None
        self._running: RunScreen | None = None
        self._summary: QWidget | None = None
        self._rng = services.new_rng()
        self._top = services.launch.cards
        """Cards from the command line. They top each run's shoe until a real shoe has used them."""
        self._unused_seed = services.launch.seed
        self._layout = column(on=self)
        services.page_requested.connect(self._note_look_up)

    def visit(self, route: Route) -> None:
        match route:
            case StartDrill(drill_id, mode):
                self._start(usual_plan(self.services, load_drill(drill_id), mode))
            case StartRun(plan, then):
                self._start(plan, then)
            case _ if self._running is not None:
                self._running.view.resume()
            case _ if self._summary is not None:
                self._summary.setFocus()
            case _:
                self._show_catalogue()

    def leave(self) -> None:
        if self._running is not None and self._running.run.policy.is_exam:
            self._running.run.stop()
        elif self._running is not None:
            self._running.view.suspend()

    def save_state(self) -> None:
        self._close_run()

    def _note_look_up(self, route: Route) -> None:
        """A visit to a page that shows the answers counts as a peek."""
        if self._running is None:
            return
        run, feedback = self._running.run, self._running.card.feedback
        if run.policy.is_exam:
            if page_of(route) is PageId.ROADS:
                feedback.tell(tr("The road board stays closed until the test is over."))
        elif page_of(route) in _PAGES_THAT_HELP[run.plan.drill.group]:
            run.peek()
            if run.state is State.ASKING:
                feedback.tell(
                    tr("You looked at another page, so this answer will not count as known.")
                )

    def _start(self, plan: Plan, then: NextUp | None = None) -> None:
        self._close_run()
        services, history = self.services, self.services.store.history
        plan = plan._replace(
            show_totals=services.get(SHOW_TOTALS),
            limit_seconds=services.get(TIME_LIMIT),
            seed=self._unused_seed,
        )
        self._unused_seed = None
        progress = history.progress(plan.drill, services.get(TARGET_MS))
        source = QuestionSource(self._rng, services.get(HOUSE), self._top)
        run = DrillRun(plan, progress, source, services.clock, history.start)
        screen = RunScreen(services, run)
        screen.replanned.connect(lambda plan: self._start(plan, then))
        run.subscribe(partial(self._note_end, then))
        self._show(screen)
        self._running = screen
        services.set_in_test(run.policy.is_exam)
        run.start()

    def _close_run(self) -> None:
        """End the run, if there is one, without a summary."""
        screen, self._running = self._running, None
        if screen is not None:
            screen.run.stop()
            self.services.set_in_test(False)
            if screen.run.answers and screen.run.plan.mode is Mode.SHOE:
                self._top = ()

    def _note_end(self, then: NextUp | None, event: RunEvent) -> None:
        screen = self._running
        if screen is None or not isinstance(event, Ended):
            return
        self._close_run()
        if not screen.run.answers:
            self._show_catalogue()
            return
        from trainer.ui.pages.drill.summary_screen import SummaryScreen

        summary = SummaryScreen(self.services, screen.run, then)
        summary.closed.connect(self._show_catalogue)
        self._show(summary)
        self._summary = summary
        summary.setFocus()

    def _show_catalogue(self) -> None:
        # Imported here, as the summary is, to keep both off the way to the first question.
        from trainer.ui.pages.drill.catalogue import Catalogue

        catalogue = Catalogue(self.services)
        self._show(catalogue)
        catalogue.setFocus()

    def _show(self, screen: QWidget) -> None:
        self.setFocus()
        if self.screen_shown is not None:
            self._layout.removeWidget(self.screen_shown)
            discard(self.screen_shown)
        self.screen_shown, self._summary = screen, None
        self._layout.addWidget(screen)
        screen.show()
