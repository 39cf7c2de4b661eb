"""The Drills page: the list of drills, a run, or its summary."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from trainer.controllers.run import DrillRun, Ended, RunEvent
from trainer.learning.answers import Mode
from trainer.learning.drills import DEALING_DRILL
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import build_run
from trainer.storage.preferences import HOUSE, TARGET_MS
from trainer.storage.run_settings import run_settings
from trainer.ui.kit.layout import clear, column
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.pages.drill.run_screen import RunScreen
from trainer.ui.routes import Route, StartRun, Then, page_of

if TYPE_CHECKING:
    from trainer.ui.pages.drill.dealing.screen import DealingScreen


class DrillPage(Page):
    """Shows one screen at a time, and starts and ends the runs."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.screen_shown: QWidget | None = None
        self._running: RunScreen | None = None
        self._dealing: DealingScreen | None = None
        self._summary: QWidget | None = None
        self._rng = services.new_rng()
        self._top = services.launch.cards
        """Cards from the command line. They top each run's shoe until a real shoe has used them."""
        self._layout = column(on=self)
        services.page_requested.connect(self._note_look_up)

    def visit(self, route: Route) -> None:
        match route:
            case StartRun(request, then) if request.drill_id == DEALING_DRILL:
                self._deal(request, then)
            case StartRun(request, then):
                self._start(request, then)
            case _ if self._running is not None:
                self._running.view.resume()
            case _ if self._dealing is not None:
                self._dealing.resume()
            case _ if self._summary is not None:
                self._summary.setFocus()
            case _:
                self._show_catalogue()

    def leave(self) -> None:
        if self._running is not None and self._running.run.spec.mode.is_exam:
            self._running.run.stop()
        elif self._running is not None:
            self._running.view.suspend()
        elif self._dealing is not None:
            self._dealing.leave()

    def save_state(self) -> None:
        self._close_run()

    def _note_look_up(self, route: Route) -> None:
        if self._running is not None:
            self._running.run.look_at(page_of(route).shows)

    def _start(self, request: RunRequest, then: Then | None = None) -> None:
        self._close_run()
        services, history = self.services, self.services.store.history
        spec = build_run(request, run_settings(services.store))
        progress = history.progress(spec.drill, services.get(TARGET_MS))
        source = QuestionSource(self._rng, services.get(HOUSE), self._top)
        run = DrillRun(spec, progress, source, services.clock, history.start)
        screen = RunScreen(services, run)
        screen.run_requested.connect(lambda request: self._start(request, then))
        run.subscribe(partial(self._note_end, progress, then))
        self._show(screen)
        self._running = screen
        services.set_in_test(spec.mode.is_exam)
        run.start()

    def _deal(self, request: RunRequest, then: Then | None) -> None:
        from trainer.ui.pages.drill.dealing.screen import DealingScreen

        self._close_run()
        screen = DealingScreen(self.services, self._rng, then)
        screen.closed.connect(self._show_catalogue)
        self._show(screen)
        self._dealing = screen
        screen.start(request)

    def _close_run(self) -> None:
        """End the run, if there is one, without a summary."""
        if self._dealing is not None:
            self._dealing.stop()
        screen, self._running = self._running, None
        if screen is not None:
            screen.run.stop()
            self.services.set_in_test(False)
            if screen.run.answers and screen.run.spec.mode is Mode.SHOE:
                self._top = ()

    def _note_end(self, before: Progress, then: Then | None, event: RunEvent) -> None:
        screen = self._running
        if screen is None or not isinstance(event, Ended):
            return
        self._close_run()
        if not screen.run.answers:
            self._show_catalogue()
            return
        from trainer.ui.pages.drill.summary_screen import SummaryScreen

        summary = SummaryScreen(self.services, screen.run, before, then)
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
        clear(self._layout)
        self.screen_shown, self._dealing, self._summary = screen, None, None
        self._layout.addWidget(screen)
        screen.show()
