"""Draws a run's events on a question card, and forwards the learner's input."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers import timing
from trainer.controllers.policy import Policy, Reply
from trainer.controllers.run import (
    Answered,
    AnswerRefused,
    Ended,
    PlayingOn,
    QuestionAsked,
    QuestionOpened,
    Run,
    RunEvent,
    State,
    TeachingChecked,
    TeachingShown,
)
from trainer.i18n import tr
from trainer.learning.questions.question import Teaching
from trainer.storage.preferences import DRILL_SPEED, INSTANT
from trainer.text.caption import Caption
from trainer.ui.kit.layout import column, discard
from trainer.ui.kit.pacing import Pacer, paint_now
from trainer.ui.kit.screen_reader import announce
from trainer.ui.kit.services import Services
from trainer.ui.kit.sound import Sound
from trainer.ui.views.question.card import QuestionCard
from trainer.ui.views.scenes.coup_view import CoupView

if TYPE_CHECKING:
    from trainer.ui.views.question.teaching_panel import TeachingPanel

_COUNTDOWN_MS = 100
_SPOKEN_WORD_SECONDS = 0.4
"""150 words a minute, which is slower than a screen reader's usual voice."""


class RunView(QWidget):
    """Any run on screen. It keeps the timers that the controller does not have."""

    ticked = Signal()
    """A countdown may have changed."""

    def __init__(self, services: Services, run: Run[Policy], *, go_on_button: bool = True) -> None:
        super().__init__()
        self._services, self._run, self._go_on_button = services, run, go_on_button
        self.card = card = QuestionCard(services)
        self.teaching: TeachingPanel | None = None
        self._keys_said = ""
        self._has_taught = self._unheard = False
        self._replies_painted = 0
        self._layout = column((card, 1), gap=10, on=self)
        self._hold = Pacer(self)
        self._countdown = QTimer(self)
        self._countdown.timeout.connect(self._tick)
        services.follow(self, DRILL_SPEED, self._hold.set_speed)
        card.ready.connect(self._on_ready)
        card.given.connect(self._answer)
        card.continued.connect(run.proceed)
        run.subscribe(self._draw)

    def suspend(self) -> None:
        """The page is out of sight: bring it to rest, with no timer running."""
        self._run.leave()
        self.card.view.finish()
        self._hold.pause()
        self._countdown.stop()

    def resume(self) -> None:
        self._run.come_back()
        self.card.take_focus()
        if self._run.state is State.ASKING:
            self.card.pad.open()
        self._hold.resume()
        self._tick()

    def showEvent(self, event: QShowEvent) -> None:
        self._unheard = True
        self._say_unheard_step()

    def _say_unheard_step(self) -> None:
        """Say a step that came while the view was hidden, once its window has the focus."""
        if not (self._unheard and self.isActiveWindow()):
            return
        self._unheard = False
        if self.teaching is not None:
            self.teaching.speak()
        elif self._run.state is State.ASKING:
            self._keys_said = ""
            self._say_question()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._run.leave()
            self._tick()
        elif event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self._run.come_back()
            self._say_unheard_step()
            self._tick()
        return super().event(event)

    def _draw(self, event: RunEvent) -> None:
        card = self.card
        match event:
            case QuestionAsked(question, fresh):
                self._show_teaching(None)
                card.show_totals(self._run.totals_shown)
                card.ask(question, fresh=fresh)
            case QuestionOpened(last):
                self._open(last)
            case AnswerRefused(reason):
                card.feedback.tell(reason)
                card.pad.open()
            case Answered(reply, waits) if self._run.policy.gives_feedback:
                self._sound(right=reply.right)
                card.mark(reply, with_chart=waits and not reply.right)
                card.feedback.judge(reply, waits=waits, with_button=self._go_on_button)
            case PlayingOn(scene):
                card.feedback.ways_on.hide()
                card.view.play_on(scene)
            case TeachingShown(teaching):
                self._show_teaching(teaching)
            case TeachingChecked(check, given) if self.teaching is not None:
                self._sound(right=given == check.expected)
                self.teaching.mark(check, given)
                self._show_example(self.teaching.step, marked=True, fresh=False)
            case Ended():
                self._hold.stop()
                self._countdown.stop()
                card.view.finish()

    def _open(self, last: Reply | None) -> None:
        card, policy = self.card, self._run.policy
        if last is None:
            taught = Caption(tr("Now try it yourself."))
            card.feedback.note(taught if self._has_taught else policy.introduction)
        elif policy.gives_feedback:
            card.feedback.fade(last, policy.remark(card.question))
        card.open()
        self._say_question()
        self._tick()

    def _say_question(self) -> None:
        card = self.card
        keys = card.question.form.how_to_answer()
        announce(self, card.spoken if keys == self._keys_said else f"{card.spoken} {keys}")
        self._keys_said = keys

    def _show_teaching(self, teaching: Teaching | None) -> None:
        """Put a teaching panel in place of the question's, or take it away."""
        card = self.card
        if self.teaching is not None:
            discard(self.teaching)
            self.teaching = None
            card.feedback.note(Caption(" "))
        card.panel.setVisible(teaching is None)
        if teaching is None:
            return
        from trainer.ui.views.question.teaching_panel import TeachingPanel

        self._has_taught = True
        card.take_focus()
        card.use_view_for(teaching.scene)
        card.show_totals(True)
        self._show_example(teaching, marked=teaching.check is None, fresh=True)
        self.teaching = TeachingPanel(self._services, teaching)
        self.teaching.given.connect(self._run.answer)
        self.teaching.continued.connect(self._run.proceed)
        self._layout.addWidget(self.teaching)
        self.teaching.show()
        self.teaching.speak()

    def _show_example(self, teaching: Teaching, *, marked: bool, fresh: bool) -> None:
        from trainer.controllers.teaching_spread import example_spread

        cast(CoupView, self.card.view).deal(example_spread(teaching, marked=marked), fresh=fresh)

    def _sound(self, *, right: bool) -> None:
        self._services.sounds.play(Sound.RIGHT if right else Sound.WRONG)

    def _answer(self, given: str) -> None:
        run = self._run
        if self._services.waits_for_screen_reader and not run.by_ear:
            # At launch a question can open before Qt knows of the screen reader. Drop its time.
            run.by_ear = True
            run.leave()
        run.answer(given)

    def _on_ready(self) -> None:
        run = self._run
        if len(run.replies) > self._replies_painted:
            # Feedback waits neither for the coach to choose the next question nor for the disk.
            self._replies_painted = len(run.replies)
            paint_now()
        if run.state is State.DEALING:
            run.by_ear = self._services.waits_for_screen_reader
            run.open(len(self.card.spoken.split()) * _SPOKEN_WORD_SECONDS if run.by_ear else 0)
        elif run.state is State.ANSWERED and not run.waiting:
            if self._hold.speed == INSTANT or not self.card.view.lingers:
                run.go_on()
            else:
                self._hold.start(timing.RIGHT_ANSWER, run.go_on)

    def _tick(self) -> None:
        run = self._run
        run.tick()
        counting = (run.countdown and run.countdown.running) or run.question_seconds_left
        if counting and self.isVisibleTo(self.window()):
            self._countdown.start(_COUNTDOWN_MS)
        else:
            self._countdown.stop()
        self.ticked.emit()
