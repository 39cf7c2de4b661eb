"""A learner's way through one lesson."""

from collections.abc import Callable
from random import Random

from trainer.controllers.policy import Policy, Reply
from trainer.controllers.run import Ended, Run
from trainer.i18n import tr
from trainer.learning.clock import Clock
from trainer.learning.lessons.bookmarks import Bookmark
from trainer.learning.lessons.checks import Check, DrillCheck
from trainer.learning.lessons.lesson import Lesson, LessonStep
from trainer.learning.questions.question import Question, Round
from trainer.text.caption import Caption


class LessonCheck(Policy):
    """Asks a round, and after a miss a fresh one, until one is answered without fault."""

    def __init__(self, new_round: Callable[[], Round], totals_shown: bool = True) -> None:
        self._new_round, self._totals_shown = new_round, totals_shown
        self._left = self._rounds = 0
        self._missed = self.passed = False

    @property
    def introduction(self) -> Caption:
        return Caption(tr("Your turn."), tr("Nothing here is scored."))

    @property
    def is_complete(self) -> bool:
        return self.passed

    def next_step(self) -> Round:
        questions = self._new_round()
        self._rounds += 1
        self._left, self._missed = len(questions), False
        return questions

    def shows_totals(self, question: Question) -> bool:
        return self._totals_shown

    def record(self, reply: Reply) -> None:
        self._left -= 1
        self._missed |= not reply.right
        self.passed = not (self._left or self._missed)

    def waits_after(self, reply: Reply) -> bool:
        return not (reply.right and self._left)

    def remark(self, question: Question) -> str:
        return tr("Try once more.") if self._rounds > 1 else ""


class LessonController:
    """Holds the step that is showing and the checks passed. Each check is a `Run` of its own."""

    def __init__(
        self,
        lesson: Lesson,
        bookmark: Bookmark,
        save: Callable[[Bookmark], object],
        moved: Callable[[], object],
        clock: Clock,
    ) -> None:
        self.lesson, self.bookmark, self._save, self._moved = lesson, bookmark, save, moved
        self._clock = clock
        self._end = len(lesson.step)
        self._catching_up = False

    @property
    def step(self) -> LessonStep | None:
        """None at the end of the lesson."""
        return self.lesson.step[self.bookmark.step] if self.bookmark.step < self._end else None

    @property
    def open_checks(self) -> frozenset[int]:
        return self.lesson.checks - self.bookmark.right

    def go_to(self, place: int | None, *, catching_up: bool = False) -> None:
        """With no place, go to where the learner left off. A finished lesson starts again."""
        if place is None:
            nearly_done = self.bookmark.step == self._end and not self.bookmark.done
            place = self.bookmark.step if self.step or nearly_done else 0
        self._catching_up = catching_up
        bookmark = self.bookmark._replace(step=place)
        if place == self._end and not (self.open_checks or bookmark.done):
            bookmark = bookmark._replace(done=True, done_on=self._clock.today())
        self._keep(bookmark)
        self._moved()

    def go_on(self) -> None:
        """To the next step, or while catching up, to the next check that is still open."""
        here = self.bookmark.step
        if self._catching_up:
            later = (place for place in self.open_checks if place > here)
            self.go_to(min(later, default=self._end), catching_up=True)
        else:
            self.go_to(here + 1)

    def go_back(self) -> None:
        self.go_to(self.bookmark.step - 1)

    def take_open_checks(self) -> None:
        self.go_to(min(self.open_checks), catching_up=True)

    def new_run(self, check: Check, rng: Random) -> Run[LessonCheck]:
        """A run that marks this step as passed, and goes on when it ends."""
        totals_shown = isinstance(check, DrillCheck) and check.ask.has_totals
        policy = LessonCheck(lambda: check.round(rng), totals_shown)

        def follow(event: object) -> None:
            if isinstance(event, Ended):
                self.go_on()
            elif policy.passed:
                self._keep(self.bookmark._replace(right=self.bookmark.right | {self.bookmark.step}))

        run = Run(policy, self._clock)
        run.subscribe(follow)
        return run

    def _keep(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        self._save(bookmark)
