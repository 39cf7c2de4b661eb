"""The line above a run: its drill, its mode, how it is going, and a menu of options."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from trainer.controllers.modes import Control
from trainer.controllers.run import DrillRun
from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.questions.drill import ExamSize
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import ExamTerms
from trainer.storage.preferences import DRILL_SPEED, SPEEDS, format_speed
from trainer.storage.run_settings import EXAM_SIZE, LENGTH, LENGTHS, SHOW_TOTALS
from trainer.text.numbers import clock_time
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.keys import Hotkey
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.menus import MenuButton
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services

T = TypeVar("T")


class RunHeader(QWidget):
    """A run's name, its mode and options, and the way to end it."""

    run_requested = Signal(object)
    """Carries the `RunRequest` of a run to take its place."""
    totals_switched = Signal()
    peek_asked = Signal()

    def __init__(self, services: Services, run: DrillRun) -> None:
        super().__init__()
        self._services, self._run = services, run
        self._status = Text(role="quiet")
        self._modes, self._options = self._mode_menu(), MenuButton(tr("Options"), look="link")
        self._restarting = list(self._add_run_options())
        self._totals = None
        if Control.TOTALS in run.policy.controls and run.spec.drill.has_totals:
            self._totals = self._options.add_ticked(tr("Show the totals"), "H", self._switch_totals)
        if Control.PEEK in run.policy.controls and run.spec.drill.facts_are_cells:
            self._options.add(tr("Peek at the chart"), "K", self.peek_asked.emit)
        self._options.add_separator()
        self._options.add(tr("Deal slower"), "-", partial(self._change_speed, -1))
        self._options.add(tr("Deal faster"), "+ =", partial(self._change_speed, 1))
        self._note = ""
        """How the run is going, or the speed that was just chosen."""
        end = Button(tr("End"), "Esc", run.stop, look="link")
        title = Text(str(run.spec.drill.name), "title")
        row(title, self._modes, STRETCH, self._status, self._options, end, gap=6, on=self)

    def refresh(self) -> None:
        run = self._run
        if self._totals is not None:
            self._totals.setChecked(run.totals_shown)
        if run.spec.mode.is_exam and run.answers:
            # Once a test is under way, a stray key must not cost its report.
            self._modes.setEnabled(False)
            for item in self._restarting:
                item.setEnabled(False)
        self._note = run.policy.status(run.tally) if run.answers or run.spec.mode.is_exam else ""
        self.show_time()

    def show_time(self) -> None:
        run = self._run
        times = (
            run.question_seconds_left,
            run.countdown.left if run.countdown and not run.policy.is_race else None,
        )
        left = min((time for time in times if time is not None), default=None)
        time = "" if left is None else tr("{time} left", time=clock_time(left))
        self._status.setText("  ·  ".join(filter(None, (self._note, time))))

    def _mode_menu(self) -> MenuButton:
        spec = self._run.spec
        menu = MenuButton(spec.name, look="link")
        menu.describe(tr("Mode: {mode}", mode=spec.name))
        for mode in spec.drill.modes:
            choose = partial(self._choose_mode, mode)
            menu.add_ticked(mode.label, "", choose, ticked=mode is spec.mode)
        following = _after(spec.mode, spec.drill.modes)
        Hotkey(menu, "M", tr("Change to the next mode"), partial(self._choose_mode, following))
        return menu

    def _add_run_options(self) -> Iterator[QAction]:
        """Add the items that start a new run."""
        spec, controls, add = self._run.spec, self._run.policy.controls, self._options.add
        if Control.LENGTH in controls:
            length = _after(spec.length, LENGTHS)
            counted = tr("Start a run of {count} questions", count=length)
            text = counted if length else tr("Start an endless run")
            yield add(text, "L", partial(self._choose_length, length))
        if Control.FOCUS in controls:
            yield add(tr("Choose what to practise…"), "F", self._choose_focus)
        if spec.exam:
            exam_size = _after(spec.exam.size, list(ExamSize))
            text = (
                tr("Take the full test")
                if exam_size is ExamSize.FULL
                else tr("Take the short test")
            )
            yield add(text, "L", partial(self._choose_exam_size, exam_size))
            yield add(tr("Paper, pass mark and time…"), "F", partial(self._choose_terms, spec.exam))

    def _choose_mode(self, mode: Mode) -> None:
        self.run_requested.emit(RunRequest(self._run.spec.drill.id, mode))

    def _choose_length(self, length: int | None) -> None:
        self._services.set(LENGTH, length)
        self.run_requested.emit(self._run.spec.request._replace(length=None))

    def _choose_exam_size(self, exam_size: ExamSize) -> None:
        self._services.set(EXAM_SIZE, exam_size)
        self.run_requested.emit(self._run.spec.request._replace(paper=""))

    def _choose_focus(self) -> None:
        from trainer.ui.pages.drill.run_dialogs import choose_focus

        choose_focus(self, self._services, self._run, self.run_requested.emit)

    def _choose_terms(self, terms: ExamTerms) -> None:
        from trainer.ui.pages.drill.run_dialogs import choose_terms

        choose_terms(self, self._services, self._run.spec.request, terms, self.run_requested.emit)

    def _switch_totals(self) -> None:
        run, shown = self._run, not self._run.totals_shown
        self._services.set(SHOW_TOTALS, shown)
        if run.answers or shown or not run.spec.repeats:
            run.show_totals(shown)
            self.totals_switched.emit()
        else:
            # Afresh, so that the run counts as one whose totals were never seen.
            self.run_requested.emit(run.spec.request)

    def _change_speed(self, places: int) -> None:
        place = bisect_left(SPEEDS, self._services.get(DRILL_SPEED)) + places
        speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
        self._services.set(DRILL_SPEED, speed)
        self._note = tr("Speed: {speed}", speed=format_speed(speed))
        announce(self, self._note)
        self.show_time()


def _after(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]
