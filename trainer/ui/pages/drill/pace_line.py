"""The pacer of a readiness run: a line that fills at the table's pace, and cuts nothing off."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.run import (
    Answered,
    DrillRun,
    Ended,
    QuestionAsked,
    QuestionOpened,
    RunEvent,
)
from trainer.i18n import tr
from trainer.text.numbers import seconds
from trainer.ui.kit import theme
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.painting import LEFT, RIGHT, fill, fitted_font, painting, write

_WORDS = 150
"""The width for the words at each end."""


class PaceLine(QWidget):
    """It makes no sound and turns no warning colour. The last answer's time stands at its end."""

    def __init__(self, run: DrillRun, pace_ms: int, *, moves: bool) -> None:
        super().__init__()
        self._run, self._pace_ms = run, pace_ms
        self._name = tr("Table pace, {time}", time=seconds(pace_ms))
        self.last_time = ""
        self._was_quick = False
        self._pacer = Pacer(self, frames=moves)
        self._pacer.moved.connect(self._update_line)
        self.setFixedHeight(theme.px(20))
        self.setAccessibleName(self._name)
        run.subscribe(self._follow)

    @property
    def share(self) -> float:
        """Of the pace, that the open question has used. It is 0 if that is not being timed."""
        return min((self._run.seconds_taken or 0) * 1000 / self._pace_ms, 1)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pacer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, line, room = QRectF(self.rect()), self._line(), theme.px(_WORDS - 10)
        with painting(self) as painter:
            fill(painter, line, theme.LINE, 2)
            line.setWidth(line.width() * self.share)
            fill(painter, line, theme.QUIET, 2)
            ink = theme.RIGHT if self._was_quick else theme.SOFT
            for text, colour, side in (
                (self._name, theme.QUIET, LEFT),
                (self.last_time, ink, RIGHT),
            ):
                write(
                    painter,
                    rect,
                    text,
                    fitted_font(text, theme.px(13), room, bold=False),
                    colour,
                    side,
                )

    def _line(self) -> QRectF:
        words = theme.px(_WORDS)
        return QRectF(words, self.height() / 2 - 2, self.width() - 2 * words, 4)

    def _update_line(self) -> None:
        self.update(self._line().toAlignedRect())

    def _follow(self, event: RunEvent) -> None:
        match event:
            case QuestionOpened() if self._run.seconds_taken is not None:
                self._pacer.start(self._pace_ms, self._update_line)
            case Answered(reply):
                self._pacer.stop()
                ms = reply.ms if reply.right else None
                self._was_quick = ms is not None and ms <= self._pace_ms
                said = "" if ms is None else tr("Last answer: {time}", time=seconds(ms))
                self.last_time = f"✓ {said}" if self._was_quick else said
                self.update()
            case QuestionAsked() | Ended():
                self._pacer.stop()
