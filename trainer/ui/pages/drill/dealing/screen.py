"""Leads from the audition's start page, or a stage of practice, to the table and the result."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.controllers.dealing import DealingRun
from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.dealing import growth, sittings
from trainer.learning.dealing.audition import AuditionPaper
from trainer.learning.dealing.sittings import Sitting
from trainer.learning.drills import dealers_test
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.record.past_run import PastRun
from trainer.learning.record.progress import Progress
from trainer.learning.run_request import RunRequest, dealing_at
from trainer.learning.stages import Stage
from trainer.storage.auditions import FULL_TABLE_MARKS, TERMS, attempts
from trainer.storage.preferences import HOUSE, SECOND_CUE
from trainer.text import dealing_guide
from trainer.text.caption import Caption, joined
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import clear, column
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.pages.drill.dealing.table_screen import TableScreen
from trainer.ui.routes import NextUp, StartRun, Then


class DealingScreen(QWidget):
    """Shows one of the three at a time."""

    closed = Signal()

    def __init__(self, services: Services, rng: Random, then: Then | None) -> None:
        super().__init__()
        self._services, self._rng, self._then = services, rng, then
        self.shown: QWidget | None = None
        self._layout = column(on=self)

    def start(self, request: RunRequest) -> None:
        if request.mode is Mode.TEST:
            self._show_start_page(request.paper)
        else:
            self._practise(growth.stage_for(request, self._progress))

    def resume(self) -> None:
        if isinstance(self.shown, TableScreen):
            self.shown.resume()
        elif self.shown is not None:
            self.shown.setFocus()

    def leave(self) -> None:
        if isinstance(table := self.shown, TableScreen):
            table.suspend()
            if table.run.over:
                self._show_result(table.run)

    def stop(self) -> None:
        """End any sitting, without its result."""
        if isinstance(self.shown, TableScreen):
            self.shown.run.stop()
            self._services.set_in_test(False)

    @property
    def _progress(self) -> Progress:
        return self._services.store.history.progress(dealers_test.DRILL, None)

    def _aids(self) -> list[str]:
        aids = {
            dealing_guide.SCREEN_READER: self._services.waits_for_screen_reader,
            dealing_guide.SECOND_CUE: self._services.get(SECOND_CUE),
        }
        return [aid for aid, is_on in aids.items() if is_on]

    def _show(self, screen: QWidget) -> None:
        self.stop()
        if self.shown is not None:
            self.setFocus()
            clear(self._layout)
        self.shown = screen
        self._layout.addWidget(screen)
        screen.show()
        screen.setFocus()

    def _show_start_page(self, code: str = "") -> None:
        from trainer.ui.pages.drill.dealing.start_page import StartPage

        page = StartPage(self._services, self._rng, self._aids(), code)
        page.started.connect(self._audition)
        page.closed.connect(self.closed)
        self._show(page)

    def _audition(self, paper: AuditionPaper) -> None:
        self._deal(sittings.audition(paper))

    def _practise(self, stage: Stage, walked: bool = False) -> None:
        if stage is Stage.AUDITION:
            self._show_start_page()
            return
        self.stop()
        services = self._services
        house = sittings.house_at(stage, services.get(HOUSE), marks=services.get(FULL_TABLE_MARKS))
        source = QuestionSource(self._rng, house, services.launch.cards)
        walked |= not self._progress.record(stage.value).asked
        from_left = services.get(TERMS).from_left
        self._deal(sittings.practice(stage, source, walked=walked, from_left=from_left))

    def _deal(self, sitting: Sitting) -> None:
        services = self._services
        run = DealingRun(sitting, services.clock, services.store.history.start, self._aids)
        table = TableScreen(services, run)
        table.ended.connect(partial(self._show_result, run))
        table.stage_chosen.connect(self._practise)
        table.drill_chosen.connect(partial(self._go_to_drill, sitting.stage))
        self._show(table)
        services.set_in_test(sitting.paper is not None)
        table.resume()

    def _go_to_drill(self, stage: Stage, request: RunRequest) -> None:
        back = StartRun(dealing_at(stage), self._then)
        self._services.open_page(StartRun(request, partial(NextUp, tr("Back to dealing"), back)))

    def _show_result(self, run: DealingRun) -> None:
        from trainer.ui.pages.drill.dealing.result_screen import ResultScreen

        if not run.dealt:
            self.stop()
            self.closed.emit()
            return
        sitting, result = run.sitting, run.result
        others = [Button(tr("Done"), "Esc", self.closed.emit, look="quiet", compact=True)]
        if sitting.paper:
            verdict, following = result.verdict, Stage.AUDITION
            sat = attempts(self._services.store.history, sitting.paper.code)
            # A history that cannot be written may lack it, and then there is nothing to report.
            if sat and sat[-1].tally.asked == result.coups:
                code = sitting.paper.code
                which = tr("This was attempt {number} on {code}.", number=len(sat), code=code)
                verdict = Caption(verdict.title, joined(verdict.reason, which))
                save = partial(self._save_report, sat[-1])
                others.append(Button(tr("Save as PDF"), "P", save, compact=True))
        else:
            following, why = growth.after_practice(sitting.stage, self._progress)
            verdict = Caption(result.verdict.title, why)
        title = tr("Next: {task}", task=following.label)
        if following is sitting.stage:
            title = tr("Sit a new paper") if sitting.paper else tr("Deal again")
        then = self._then() if self._then else NextUp(title, StartRun(dealing_at(following)))
        go_on = partial(self._services.open_page, then.route)
        main = Button(then.title, "Space Enter", go_on, look="primary")
        screen = ResultScreen(self._services, result, verdict, main, others)
        screen.drill_chosen.connect(partial(self._go_to_drill, sitting.stage))
        self._show(screen)
        announce(screen, str(verdict))

    def _save_report(self, run: PastRun) -> None:
        from trainer.ui.printing.report import save_report

        save_report(self._services, self, run)
