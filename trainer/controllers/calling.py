"""“Let me call it”: the Table waits for each decision, and logs it as a Draw or stand answer."""

from itertools import dropwhile
from typing import cast

from trainer.controllers.dealt_shoe import PlayedCoup
from trainer.controllers.playback import Beat, BeatKind, Script
from trainer.controllers.run import TOO_SOON
from trainer.controllers.spread import spread_of
from trainer.engine.coup import Coup, Decision
from trainer.engine.tableau import Action
from trainer.learning.answers import Answer, Mode
from trainer.learning.clock import Clock
from trainer.learning.drills.draw_or_stand import DRILL, questions_about
from trainer.learning.questions.question import CoupScene, Question
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, build_run
from trainer.storage.store import Store
from trainer.text import between_coups as words


class Calling:
    """Puts questions into a coup's script, and takes their answers. A sitting is one run."""

    def __init__(self, store: Store, clock: Clock) -> None:
        spec = build_run(RunRequest(DRILL.id, Mode.SHOE), RunSettings(length=None))
        self._log, self._clock = store.history.start(spec), clock
        self.answered = self.right = 0
        self._asked_at = 0.0

    def with_questions(self, script: Script, coup: Coup, seen: int) -> list[Beat]:
        """A question comes before each decision that lies beyond the beat at index `seen`."""
        beats = list(script)
        for question in questions_about(coup):
            scene = _scene(question)
            at = next(
                at for at, beat in enumerate(beats) if len(beat.so_far.steps) > scene.steps_shown
            )
            if at > seen and beats[at - 1].kind is not BeatKind.QUESTION:
                before, marked = beats[at - 1], spread_of(scene.before, scene.side).hands
                spread = before.spread._replace(hands=marked)
                caption = words.your_call(question.prompt)
                beats.insert(at, Beat(spread, caption, before.so_far, BeatKind.QUESTION))
        return beats

    def ask(self) -> None:
        """A question has come up."""
        self._log.sync()
        self._asked_at = self._clock.seconds()

    @property
    def is_too_soon(self) -> bool:
        return self._clock.seconds() - self._asked_at < TOO_SOON

    def answer(self, played: PlayedCoup, given: Action) -> None:
        """Log the answer, and move the coup on to the beat that judges and explains it."""
        script, at, coup = played.script, played.furthest, played.deal.coup
        asked = len(script[at].so_far.steps)
        question = next(each for each in questions_about(coup) if _scene(each).steps_shown == asked)
        right = given == question.expected
        self._record(played, question, given, right=right)
        # The check for naturals goes too, since it would tell the Banker's total.
        told, *rest = dropwhile(
            lambda beat: question.cell and Decision(question.cell) not in beat.so_far.steps,
            script[at + 1 :],
        )
        judged = told._replace(
            caption=words.judge_call(question.reason, given, right=right),
            kind=BeatKind.RIGHT_CHOICE if right else BeatKind.WRONG_CHOICE,
        )
        played.script = [*script[:at], judged, *rest]

    def _record(
        self, played: PlayedCoup, question: Question, given: Action, *, right: bool
    ) -> None:
        self.answered, self.right = self.answered + 1, self.right + right
        answer = Answer(
            at=self._clock.now(),
            drill=DRILL.id,
            mode=Mode.SHOE,
            fact=question.fact,
            given=given.value,
            expected=question.expected,
            right=right,
            ms=None,  # The cards were readable for a while before the question.
            totals_shown=played.totals_shown,
            peeked=played.peeked,
            cards=question.cards,
            data=question.data,
        )
        self._log.append(answer)


def _scene(question: Question) -> CoupScene:
    return cast(CoupScene, question.scene)
