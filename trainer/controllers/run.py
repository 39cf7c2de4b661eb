"""One run of questions as a state machine. Every drill and every lesson check uses it.

    DEALING --open--> ASKING --answer, tick--> ANSWERED --go_on--> DEALING, TEACHING or OVER
    TEACHING --go_on--> DEALING, TEACHING or OVER

A call in any other state does nothing, so a second key press is never a second answer.
"""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from trainer.controllers.modes import DrillPolicy, OpenLog, policy_for
from trainer.controllers.peeking import HELPS, Reference
from trainer.controllers.policy import Policy, Reply
from trainer.i18n import tr
from trainer.learning.answers import Answer
from trainer.learning.clock import Clock
from trainer.learning.questions.drill import QuestionSource
from trainer.learning.questions.forms import AnswerError
from trainer.learning.questions.question import Question, Round, Scene, Teaching
from trainer.learning.record.progress import Progress
from trainer.learning.record.tally import Tally, tally
from trainer.learning.run_spec import RunSpec

P = TypeVar("P", bound=Policy, covariant=True)

TOO_SOON = 0.2
"""Seconds. Nobody reads a step this fast, so the key was meant for the step before."""


class State(Enum):
    """Where a run is in its present step."""

    DEALING = auto()
    """The question's scene is still coming on screen."""
    ASKING = auto()
    ANSWERED = auto()
    TEACHING = auto()
    OVER = auto()


class QuestionAsked(NamedTuple):
    """Bring the scene on, and call `Run.open` when it is readable."""

    question: Question
    fresh: bool
    """Whether it has a new coup or board, rather than going on with the last."""


class QuestionOpened(NamedTuple):
    """The question can be read, and its time has started."""

    last: Reply | None
    """The answer to the step before, if that was a question."""


class AnswerRefused(NamedTuple):
    """What was given is no answer, so the question stays open."""

    reason: str


class Warned(NamedTuple):
    """Something to tell the learner, which changes nothing on the table."""

    sentence: str


class Answered(NamedTuple):
    reply: Reply
    waits: bool
    """Whether the run now waits for the learner to call `Run.proceed`."""


class PlayingOn(NamedTuple):
    """Show what follows the answer, and then call `Run.go_on`."""

    scene: Scene


class TeachingShown(NamedTuple):
    teaching: Teaching


class TeachingChecked(NamedTuple):
    """The learner answered a teaching step's own question, which is not scored."""

    check: Question
    given: str


class Ended(NamedTuple):
    completed: bool


RunEvent = (
    QuestionAsked
    | QuestionOpened
    | AnswerRefused
    | Warned
    | Answered
    | PlayingOn
    | TeachingShown
    | TeachingChecked
    | Ended
)


class Countdown:
    """A time allowance that is used up only while it runs."""

    def __init__(self, allowed: float, clock: Clock) -> None:
        self.allowed, self._left, self._clock = allowed, allowed, clock
        self.started = False
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        used = 0 if self._since is None else max(self._clock.seconds() - self._since, 0)
        return max(self._left - used, 0)

    def run(self, after: float = 0) -> None:
        if self._since is None:
            self.started, self._since = True, self._clock.seconds() + after

    def pause(self) -> None:
        self._left, self._since = self.left, None


class Run(Generic[P]):
    """Asks what its policy gives, times and marks each answer, and tells its listeners."""

    def __init__(self, policy: P, clock: Clock) -> None:
        self.policy = policy
        self.state = State.DEALING
        self.replies: list[Reply] = []
        self.teaching: Teaching | None = None
        """The present step, while the state is `TEACHING`."""
        self.completed = False
        """Whether it ran to its planned end."""
        self.waiting = False
        """Whether it waits for the learner to call `proceed`."""
        self.by_ear = False
        """For a screen reader: all feedback waits, and listening takes none of the time."""
        self.totals_shown = self.peeked = False
        """Both are about the present question."""
        allowed = policy.seconds_allowed
        self.countdown = Countdown(allowed, clock) if allowed else None
        """For the whole run."""
        self._clock = clock
        self._listeners: list[Callable[[RunEvent], object]] = []
        self._events: deque[RunEvent] = deque()
        self._round: Round = ()
        self._place = 0
        self._opened = 0.0
        self._last: Reply | None = None
        self._away = self._totals_seen = self._timed = False

    def subscribe(self, listener: Callable[[RunEvent], object]) -> None:
        self._listeners.append(listener)

    @property
    def question(self) -> Question:
        return self._round[self._place]

    @property
    def share_done(self) -> float | None:
        """From 0 to 1, or None in an endless run."""
        if self.countdown and self.policy.is_race:
            return 1 - self.countdown.left / self.countdown.allowed
        return self.policy.share_done

    @property
    def is_out_of_time(self) -> bool:
        return self.countdown is not None and self.countdown.left == 0

    @property
    def is_paused(self) -> bool:
        """Whether a race has been left, so that its question must be out of sight."""
        return self._away and self.policy.is_race and bool(self.replies)

    @property
    def seconds_taken(self) -> float | None:
        """How long the open question has taken so far, if it is being timed."""
        return self._elapsed if self.state is State.ASKING and self._timed else None

    @property
    def question_seconds_left(self) -> float | None:
        if (taken := self.seconds_taken) is None:
            return None
        limit = self.policy.time_limit(self.question)
        return None if limit is None else max(limit - taken, 0)

    def start(self) -> None:
        self._take_next_step()

    def open(self, listening: float = 0) -> None:
        """The deciding card is readable. `listening` is how long a screen reader will speak."""
        if self.state is not State.DEALING:
            return
        self.policy.sync()
        self.state, self._opened = State.ASKING, self._clock.seconds()
        self._timed &= not self.by_ear
        if self.countdown and self.policy.is_race and not self.countdown.started:
            self._timed = False
        elif self.countdown and not (self._away and self.policy.is_race):
            self.countdown.run(after=listening)
        self._emit(QuestionOpened(self._last))

    def answer(self, given: str) -> None:
        """What is no answer at all is refused, and the question stays open."""
        if self.tick() or self._elapsed < TOO_SOON:
            return
        if self.teaching and self.teaching.check and not self.waiting:
            self.waiting = given == self.teaching.check.expected
            self._opened = self._clock.seconds()
            self._emit(TeachingChecked(self.teaching.check, given))
        elif self.state is State.ASKING:
            try:
                given = self.question.form.read(given)
            except AnswerError as error:
                self._emit(AnswerRefused(str(error)))
            else:
                self._away = False
                self._record(given)

    def tick(self) -> bool:
        """End the run or the question if its time is up, and return whether it was."""
        if self.state is not State.OVER and self.is_out_of_time:
            self._end(completed=self.policy.is_race)
        elif self.question_seconds_left == 0:
            self._record("")
        else:
            return False
        return True

    def peek(self) -> None:
        """The learner looked the rules up, so a question still to answer counts as not known."""
        self.peeked = True

    def leave(self) -> None:
        """The learner is called away: the question is not timed, and a race is paused."""
        self._away, self._timed = True, False
        if self.countdown and self.policy.is_race:
            self.countdown.pause()

    def come_back(self) -> None:
        self._away = False
        if self.countdown and self.countdown.started and self.state is State.ASKING:
            self.countdown.run()

    def proceed(self) -> None:
        """The learner has read the feedback or the teaching."""
        if self.waiting and self.state is State.ANSWERED:
            self.waiting = False
            self._play_on()
        elif self.waiting and self._elapsed >= TOO_SOON:
            self.go_on()

    def go_on(self) -> None:
        """Move to the next step at once."""
        if self.state is State.ANSWERED and not self._ends_round:
            self._ask(self._place + 1)
        elif self.state in (State.ANSWERED, State.TEACHING):
            self._take_next_step()

    def stop(self) -> None:
        """End now, keeping what was answered."""
        if self.state is not State.OVER:
            at_rest = self.state is State.ANSWERED and self._ends_round
            self._end(completed=at_rest and self.policy.is_complete)

    @property
    def _elapsed(self) -> float:
        """Seconds since the present step opened, to the millisecond."""
        return round(self._clock.seconds() - self._opened, 3)

    @property
    def _ends_round(self) -> bool:
        return self._place + 1 == len(self._round)

    def _take_next_step(self) -> None:
        step = None if self.policy.is_complete else self.policy.next_step()
        if step is None:
            self._end(completed=True)
        elif isinstance(step, Teaching):
            self.state, self.teaching, self._last = State.TEACHING, step, None
            self.waiting, self._opened = step.check is None, self._clock.seconds()
            self._emit(TeachingShown(step))
        else:
            self._round = step
            self._ask(0)

    def _ask(self, place: int) -> None:
        self.state, self._place, self.teaching = State.DEALING, place, None
        self.waiting = self.peeked = False
        self._timed = not self._away
        self.totals_shown = self._totals_seen = self.policy.shows_totals(self.question)
        self._emit(QuestionAsked(self.question, fresh=place == 0))

    def _record(self, given: str) -> None:
        timed = self._timed and given and self._elapsed < self.policy.longest_time(self.question)
        self._last = reply = Reply(
            self.question,
            given,
            ms=round(self._elapsed * 1000) if timed else None,
            peeked=self.peeked,
            totals_shown=self._totals_seen,
            by_ear=self.by_ear,
        )
        self.state = State.ANSWERED
        if self.countdown:
            self.countdown.run()
            if self.by_ear:
                self.countdown.pause()
        self.replies.append(reply)
        self.policy.record(reply)
        waits = self.policy.gives_feedback and (self.by_ear or self.policy.waits_after(reply))
        self.waiting = waits
        self._emit(Answered(reply, waits))
        if not waits:
            self._play_on()

    def _play_on(self) -> None:
        if self.policy.gives_feedback and not self.policy.is_race:
            self._emit(PlayingOn(self.question.scene))
        else:
            self.go_on()

    def _end(self, *, completed: bool) -> None:
        self.state, self.completed = State.OVER, completed
        self.waiting, self.teaching = False, None
        if self.countdown:
            self.countdown.pause()
        self.policy.finish(completed=completed)
        self._emit(Ended(completed))

    def _emit(self, event: RunEvent) -> None:
        """A listener may call back in, so events are queued to reach everyone in order."""
        self._events.append(event)
        if len(self._events) > 1:
            return
        try:
            while self._events:
                for listener in self._listeners:
                    listener(self._events[0])
                self._events.popleft()
        finally:
            self._events.clear()


class DrillRun(Run[DrillPolicy]):
    """A run of a drill, under the policy of its mode."""

    def __init__(
        self,
        spec: RunSpec,
        progress: Progress,
        source: QuestionSource,
        clock: Clock,
        open_log: OpenLog | None = None,
    ) -> None:
        super().__init__(policy_for(spec)(spec, progress, source, clock, open_log), clock)

    @property
    def spec(self) -> RunSpec:
        return self.policy.spec

    @property
    def progress(self) -> Progress:
        return self.policy.progress

    @property
    def answers(self) -> list[Answer]:
        return self.policy.answers

    @property
    def tally(self) -> Tally:
        return tally(self.answers)

    def look_at(self, shown: Reference) -> None:
        """The learner asked for another page. One that could answer the question is a peek."""
        if self.spec.mode.is_exam:
            if shown is Reference.ROADS:
                self._emit(Warned(tr("The road board stays closed until the test is over.")))
        elif shown & HELPS[self.spec.drill.group]:
            self.peek()
            if self.state is State.ASKING:
                said = tr("You looked at another page, so this answer will not count as known.")
                self._emit(Warned(said))

    def show_totals(self, shown: bool) -> None:
        """Totals once seen count as shown, so hiding them is logged from the next question."""
        self.policy.spec = self.spec._replace(totals_shown=shown)
        self.policy.fades_totals = False
        self.totals_shown = self.spec.totals_shown
        self._totals_seen |= self.totals_shown
