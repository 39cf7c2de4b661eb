"""The screen of one run: its header, the question, and a panel beside it."""

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.run import (
    Answered,
    DrillRun,
    QuestionAsked,
    RunEvent,
    TeachingShown,
    Warned,
)
from trainer.i18n import tr
from trainer.storage.preferences import REDUCED_MOTION
from trainer.ui.kit import theme
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.pacing import after_paint
from trainer.ui.kit.painting import fill, painting, write
from trainer.ui.kit.services import Services
from trainer.ui.pages.drill.header import RunHeader
from trainer.ui.pages.drill.progress_line import ProgressLine
from trainer.ui.pages.drill.side_panels import RaceClock, SidePanel, SkillsPanel
from trainer.ui.views.question.run_view import RunView

_ROOM_FOR_TEACHING = 1000
"""The narrowest window in which teaching leaves room for the side panel."""
_SIDE_WIDTHS = 238, 340


class RunScreen(QWidget):
    """A run under way: its header, its question and its side panel."""

    run_requested = Signal(object)
    """Carries the `RunRequest` of a run to take its place."""

    def __init__(self, services: Services, run: DrillRun) -> None:
        super().__init__()
        self.run = run
        self.view = RunView(services, run)
        self.card = self.view.card
        self._is_wide = False
        side = RaceClock if run.policy.is_race else SkillsPanel
        self._side = side(services, run) if run.policy.gives_feedback else SidePanel()
        self._header = header = RunHeader(services, run)
        self._progress = ProgressLine()
        self._cover = _PauseCover(self.view)
        asking = column((self.view, 1), gap=6)
        self.pace_line: QWidget | None = None
        if run.spec.is_readiness and (pace_ms := run.progress.target_ms):
            from trainer.ui.pages.drill.pace_line import PaceLine

            self.pace_line = PaceLine(run, pace_ms, moves=not services.get(REDUCED_MOTION))
            asking.addWidget(self.pace_line)
            if services.waits_for_screen_reader:
                self.pace_line.hide()
        body = row((asking, 1), self._side, gap=10)
        column(header, self._progress, (body, 1), gap=8, on=self)
        for part in (header, self._side):
            part.run_requested.connect(self.run_requested)
        header.totals_switched.connect(lambda: self.card.show_totals(run.totals_shown))
        header.peek_asked.connect(self._side.peek)
        self.view.ticked.connect(self._show_time)
        run.subscribe(self._draw)

    def event(self, event: QEvent) -> bool:
        """Under a menu or a dialog the learner is away: a race pauses, and no answer is timed."""
        if event.type() == QEvent.Type.WindowBlocked:
            self.run.leave()
            self._show_time()
        elif event.type() == QEvent.Type.WindowUnblocked and self.isVisible():
            self.view.resume()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_side()
        self._cover.resize(self.size())

    def _fit_side(self) -> None:
        """Once a wide view has come the panel stays away, but a race keeps a narrow clock."""
        policy = self.run.policy
        self._is_wide |= self.card.view.wide
        is_cramped = self.run.teaching and self.window().width() < theme.px(_ROOM_FOR_TEACHING)
        has_skills = policy.gives_feedback and len(self.run.spec.drill.skills) > 1
        has_room = has_skills and not (self._is_wide or is_cramped)
        self._side.setVisible(policy.is_race or has_room)
        narrowest, widest = map(theme.px, _SIDE_WIDTHS)
        width = min(max(self.width() * 22 // 100, narrowest), widest)
        self._side.setFixedWidth(width // 2 if self._is_wide else width)

    def _draw(self, event: RunEvent) -> None:
        if isinstance(event, Warned):
            self.card.feedback.tell(event.sentence)
        elif isinstance(event, QuestionAsked | Answered | TeachingShown):
            self._fit_side()
            self._header.refresh()
            if self.run.answers:
                # The feedback is painted first: the rules' evidence takes some milliseconds.
                after_paint(self._side, self._side.refresh)
            else:
                self._side.refresh()
            self._progress.show_share(self.run.share_done or 0)

    def _show_time(self) -> None:
        self._cover.setVisible(self.run.is_paused)
        self._header.show_time()
        self._side.show_time()
        if self.run.policy.is_race:
            self._progress.show_share(self.run.share_done or 0)


class _PauseCover(QWidget):
    """Hides a paused sprint's question, which could otherwise be worked out off the clock."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAccessibleName(tr("Paused"))
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.visibleRegion().boundingRect())
        with painting(self) as painter:
            painter.fillRect(rect, theme.GROUND)
            fill(painter, rect, theme.PANEL, theme.RADIUS)
            write(painter, rect, tr("Paused"), theme.font(22, bold=True), theme.TEXT)
