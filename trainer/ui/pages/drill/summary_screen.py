"""The end of a run: how it went, each miss, and what to do next."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.run import DrillRun
from trainer.i18n import tr, tr_plural
from trainer.learning.planning.planner import AfterRun
from trainer.learning.planning.tasks import Task
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import standings
from trainer.learning.record.tally import best_streak, times_of
from trainer.learning.record.verdicts import SkillGrade, Verdict, headline, verdicts
from trainer.learning.run_request import RunRequest
from trainer.storage.course_progress import planner
from trainer.storage.history import Scope
from trainer.text.caption import joined
from trainer.text.numbers import clock_time, percent, right_of, score_text, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import route_to
from trainer.ui.pages.drill.misses import misses_panel
from trainer.ui.printing.report import save_report
from trainer.ui.routes import NextUp, StartRun, Then
from trainer.ui.views.rules_panel import RuleLine, RulesPanel, rules_title

_QUIET_SECONDS = 0.7
"""The pause in the keys after which a summary starts to obey them."""
_GRADE_COLOURS = {
    SkillGrade.SOUND: theme.RIGHT,
    SkillGrade.SLIP: theme.ACCENT,
    SkillGrade.GAP: theme.WRONG,
    SkillGrade.UNTESTED: theme.QUIET,
}


class SummaryScreen(QWidget):
    """How a run went, and what to do next."""

    closed = Signal()

    def __init__(
        self, services: Services, run: DrillRun, before: Progress, then: Then | None
    ) -> None:
        super().__init__()
        self._services, self._run = services, run
        self._logged = next(iter(services.store.history.runs(Scope(run.spec.drill.id), 1)), None)
        self._verdicts = verdicts(run.spec.drill, run.answers) if run.spec.mode.is_exam else []
        title = tr("{drill}: {mode}", drill=run.spec.drill.name, mode=run.spec.name)
        news, figures = joined(self._beside_best(), self._verdict()), self._figures()
        self._planner = planner(services.store, services.clock.now())
        after = self._planner.after_run(run.spec, run.answers)
        steps = self._next_steps(after, then() if then else None)
        tiles = (
            Panel("", Text(value, "title"), Text(name, "quiet"), gap=0)
            for name, value in figures.items()
        )
        reason = Text("" if then else after.main.caption.reason, "quiet", wrap=True)
        column(
            row(
                Text(title, "title"), STRETCH, *self._links(None if then else after.on_path), gap=4
            ),
            *([Text(news, "lead", wrap=True)] if news else []),
            row(*((tile, 1) for tile in tiles), gap=10),
            (row((misses_panel(services, run.replies), 5), (self._by_skill(), 3), gap=10), 1),
            Panel("", row((reason, 1), *steps, gap=8)),
            gap=8,
            on=self,
        )
        named = (tr("{name}: {value}.", name=name, value=value) for name, value in figures.items())
        on_enter = next(step.text() for step in steps if "Enter" in step.hotkey.keys)
        onward = tr("Press Enter for this: {action}.", action=on_enter)
        self.setAccessibleName(title)
        self.setAccessibleDescription(joined(news, *named, onward))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        ended_itself = run.completed or run.is_out_of_time
        self._last_key = services.clock.seconds() if ended_itself else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys meant for the last question do nothing, for as long as they keep coming."""
        now, last = self._services.clock.seconds(), self._last_key
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if last is not None and now - last < _QUIET_SECONDS and not is_command:
            self._last_key = now
        else:
            self._last_key = None
            event.ignore()

    def _beside_best(self) -> str:
        """How the run compares with the learner's best, or else that it is unfinished."""
        run, logged, policy = self._run, self._logged, self._run.policy
        shown = logged is not None and logged.totals_shown
        best = self._services.store.history.best(run.spec._replace(totals_shown=shown))
        if logged and best and best.id == logged.id:
            return tr("★ This is a personal best.")
        if logged and best and (run.completed or logged.merit is not None):
            return tr("Your best is {best}.", best=best.as_best)
        if run.completed:
            return ""
        if policy.length:
            return tr(
                "Questions answered: {count} of {length}, unfinished.",
                count=len(run.answers),
                length=policy.length,
            )
        return tr("This run is unfinished.") if policy.is_race or run.spec.mode.is_exam else ""

    def _verdict(self) -> str:
        """What a test showed."""
        run = self._run
        if not self._verdicts:
            return ""
        mark, length = run.policy.details.get("pass_mark"), run.policy.length
        said = [tr("The time ran out.")] if run.is_out_of_time else []
        if mark and length and run.tally.reaches(mark, length):
            said.append(tr("You reached the pass mark of {mark}%.", mark=mark))
        elif mark and length:
            said.append(tr("You did not reach the pass mark of {mark}%.", mark=mark))
        return joined(*said, headline(self._verdicts))

    def _figures(self) -> dict[str, str]:
        run, summary = self._run, self._run.tally
        figures = {tr("Score"): score_text(summary.score)} if run.policy.is_race else {}
        figures[tr("Right")] = right_of(summary.right, summary.asked)
        if run.completed or not run.spec.mode.is_exam:
            figures[tr("Accuracy")] = percent(summary.accuracy, 0)
        if summary.median_ms is not None:
            figures[tr("Typical time")] = seconds(summary.median_ms)
        if summary.peeked:
            figures[tr("After a peek")] = str(summary.peeked)
        elif not run.spec.mode.is_exam:
            figures[tr("Best streak")] = str(best_streak(run.answers))
        elif untimed := summary.asked - len(times_of(run.answers)):
            figures[tr("Not timed")] = tr_plural("{count} answer", "{count} answers", untimed)
        else:
            figures[tr("Time taken")] = clock_time(sum(times_of(run.answers)) / 1000)
        return figures

    def _by_skill(self) -> QWidget:
        hint = Text(tr("Click a line to practise it."), "small")
        hint.setIndent(8)
        rules = RulesPanel(rules_title(self._run.spec.drill), hint)
        if self._verdicts:
            rules.show_lines([_line_of(each) for each in self._verdicts])
        else:
            rules.show_standings(standings(self._run.progress, self._services.clock.now()))
        rules.chosen.connect(
            lambda line: self._start(self._planner.work_on(self._run.spec.drill, line.skill))
        )
        return Scroller(rules, modest=True)

    def _next_steps(self, after: AfterRun, then: NextUp | None) -> list[Button]:
        """The day's plan leads on, if the run was part of it."""
        open_page = self._services.open_page
        main = then or NextUp(after.main.caption.title, route_to(after.main.target))
        buttons = [
            Button(main.title, "Space Enter", partial(open_page, main.route), look="primary")
        ]
        if not then and (other := after.other):
            follow = partial(open_page, route_to(other.target))
            buttons.insert(0, Button(other.caption.title, "N", follow))
        return buttons

    def _links(self, on_path: Task | None) -> Iterator[Button]:
        services = self._services
        if on_path is not None:
            onward = partial(services.open_page, route_to(on_path.target))
            yield Button(tr("Go on along your path"), "G", onward, look="link")
        if "paper" in self._run.policy.details and self._logged is not None:
            save = partial(save_report, services, self, self._logged)
            yield Button(tr("Save as PDF"), "P", save, look="link")
        yield Button(tr("All drills"), "Esc", self.closed.emit, look="link")

    def _start(self, request: RunRequest) -> None:
        self._services.open_page(StartRun(request))


def _line_of(verdict: Verdict) -> RuleLine:
    grade, right, asked = verdict.grade, verdict.right, verdict.asked
    label = f"{right_of(right, asked)} · {grade.label}" if asked else grade.label
    share = right / max(asked, 1)
    return RuleLine(verdict.skill, label, _GRADE_COLOURS[grade], share, verdict.sentence)
