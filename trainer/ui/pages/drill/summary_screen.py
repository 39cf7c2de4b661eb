"""The end of a run: what was gained, the misses, and what to do next."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from trainer.controllers.run import DrillRun
from trainer.i18n import stated, tr, tr_plural
from trainer.learning.planning.tasks import Task
from trainer.learning.record.gains import gains
from trainer.learning.record.progress import Progress
from trainer.learning.record.standing import standings
from trainer.learning.record.tally import best_streak, times_of
from trainer.learning.record.verdicts import SkillGrade, Verdict, headline, verdicts
from trainer.storage.course_progress import planner
from trainer.storage.history import Scope
from trainer.text.caption import joined
from trainer.text.numbers import clock_time, percent, right_of, score_text, seconds
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.kit.services import Services
from trainer.ui.next_steps import next_up, route_to
from trainer.ui.pages.drill.misses import misses_panel
from trainer.ui.printing.report import save_report
from trainer.ui.routes import NextUp, Then
from trainer.ui.views.emblems import emblem
from trainer.ui.views.progress.banner import ProgressBanner
from trainer.ui.views.progress.panel import ProgressPanel
from trainer.ui.views.progress.skill_rows import SkillLine

_QUIET_SECONDS = 0.7
"""The pause in the keys after which a summary starts to obey them."""
_FEW_SKILLS = 3
"""So few would leave a panel of the page's height nearly empty."""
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
        """`before` is the learner's progress when the run began."""
        super().__init__()
        self._services, self._run = services, run
        self._logged = next(iter(services.store.history.runs(Scope(run.spec.drill.id), 1)), None)
        self._verdicts = verdicts(run.spec.drill, run.answers) if run.spec.mode.is_exam else []
        title = f"{run.spec.drill.name} · {run.spec.name}"
        self._gains = gains(before, run.progress, services.clock.now())
        self.banner, figures = self._banner(), self._figures()
        after = planner(services.store, services.clock.now()).after_run(run.spec, run.answers)
        onward = then() if then else next_up(after.main)
        steps = self._next_steps(onward, None if then else after.other)
        reason = Text(onward.about.reason if onward.about else "", "explanation", wrap=True)
        column(
            row(
                Text(title, "title"), STRETCH, *self._links(None if then else after.on_path), gap=4
            ),
            self.banner,
            (self._detail(figures), 1),
            Panel("", row((reason, 1), *steps, gap=8)),
            gap=8,
            on=self,
        )
        news = joined(self.banner.headline.text(), self.banner.sentence.text())
        named = (stated(name, value) for name, value in figures.items())
        on_enter = tr("Press Enter for this: {action}.", action=onward.title)
        self.setAccessibleName(title)
        self.setAccessibleDescription(joined(news, *named, on_enter))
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

    def _banner(self) -> ProgressBanner:
        """It leads with a pass mark if one was set, or else with what was gained."""
        run, gained = self._run, self._gains
        banner = ProgressBanner(self._services)
        overall = banner.show_progress(run.progress)
        score = tr(
            "You got {right} of {asked} right.", right=run.tally.right, asked=run.tally.asked
        )
        lead = self._pass_mark() or gained.headline or score
        if not (overall.known or overall.ready):  # An empty ring would belie a good run.
            banner.ring.show_share(run.tally.accuracy, f"{run.tally.right}/{run.tally.asked}")
        said = (
            gained.headline if lead != gained.headline else "",
            gained.verdict,
            tr("The time ran out.") if run.is_out_of_time and self._verdicts else "",
            self._beside_best(),
            headline(self._verdicts) if self._verdicts else "",
            gained.losses or overall.caption.title,
        )
        banner.say(lead, joined(*said))
        return banner

    def _detail(self, figures: dict[str, str]) -> QLayout:
        """With no misses to list, the tableau takes their room, or else the drill's emblem."""
        tiles = [
            (Panel("", STRETCH, Text(value, "lead"), Text(name, "small"), STRETCH, gap=0), 1)
            for name, value in figures.items()
        ]
        misses = [reply for reply in self._run.replies if not reply.right]
        if not misses and self._run.spec.drill.teaches:
            return row((column(*tiles, gap=8), 1), (self._picture(), 4), gap=8)
        under = misses_panel(self._services, misses) if misses else emblem(self._run.spec.drill.id)
        listed = column(row(*tiles, gap=8), (under, 1), gap=8)
        skills = len(self._run.spec.drill.skills)
        if skills == 1:  # The banner has said how it stands.
            return listed
        if skills <= _FEW_SKILLS and not misses:
            listed.insertWidget(1, self._picture(), 1)
            return listed
        return row((listed, 5), (self._picture(), 4), gap=8)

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

    def _pass_mark(self) -> str:
        run = self._run
        mark, length = run.spec.exam and run.spec.exam.pass_mark, run.policy.length
        if not (mark and length):
            return ""
        if run.tally.reaches(mark, length):
            return tr("You reached the pass mark of {mark}%.", mark=mark)
        return tr("You did not reach the pass mark of {mark}%.", mark=mark)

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

    def _picture(self) -> QWidget:
        """Each level that was just reached is marked. A test's other rows say how they fared."""
        run, risen = self._run, self._gains.risen
        graded = {each.skill: _line_of(each) for each in self._verdicts}
        lines = [
            line._replace(is_new=True) if line.skill in risen else graded.get(line.skill, line)
            for line in map(SkillLine.of, standings(run.progress, self._services.clock.now()))
            if line.skill in graded or not graded
        ]
        self.picture = ProgressPanel(self._services, run.progress, lines)
        return Scroller(self.picture, modest=True)

    def _next_steps(self, onward: NextUp, other: Task | None) -> Iterator[Button]:
        open_page = self._services.open_page
        if other is not None:
            yield Button(other.caption.title, "N", partial(open_page, route_to(other.target)))
        yield Button(onward.title, "Space Enter", partial(open_page, onward.route), look="primary")

    def _links(self, on_path: Task | None) -> Iterator[Button]:
        services = self._services
        if on_path is not None:
            onward = partial(services.open_page, route_to(on_path.target))
            yield Button(tr("Go on along your path"), "G", onward, look="link")
        if "paper" in self._run.policy.details and self._logged is not None:
            save = partial(save_report, services, self, self._logged)
            yield Button(tr("Save as PDF"), "P", save, look="link")
        yield Button(tr("All drills"), "Esc", self.closed.emit, look="link")


def _line_of(verdict: Verdict) -> SkillLine:
    grade, right, asked = verdict.grade, verdict.right, verdict.asked
    label = right_of(right, asked) if grade is SkillGrade.SOUND else grade.label
    share = right / max(asked, 1)
    return SkillLine(verdict.skill, label, _GRADE_COLOURS[grade], share, verdict.sentence)
