"""“Let me call it”: the Table waits for each decision, and logs it as a Draw or stand answer."""

from dataclasses import replace
from itertools import dropwhile
from typing import cast

from trainer.controllers.dealt_shoe import PlayedCoup
from trainer.controllers.playback import Beat, BeatKind, Script
from trainer.controllers.policy import Reply
from trainer.controllers.run import TOO_SOON
from trainer.controllers.spread import spread_of
from trainer.engine.coup import Coup, Decision
from trainer.engine.sides import Side
from trainer.engine.tableau import Action
from trainer.learning.answers import Mode
from trainer.learning.clock import Clock
from trainer.learning.drills.draw_or_stand import DRILL, questions_about
from trainer.learning.questions.question import CoupScene, Question
from trainer.learning.run_request import RunRequest
from trainer.learning.run_spec import RunSettings, build_run
from trainer.storage.store import Store
from trainer.text import between_coups as words

_CALLS = (BeatKind.QUESTION, BeatKind.RIGHT_CHOICE, BeatKind.WRONG_CHOICE)


class Calling:
    """Puts questions into a coup's script, and takes their answers. A sitting is one run."""

    def __init__(self, store: Store, clock: Clock) -> None:
        spec = build_run(RunRequest(DRILL.id, Mode.SHOE), RunSettings(length=None))
        self._log, self._clock = store.history.start(spec), clock
        self._asked_at = 0.0

    def with_questions(self, script: Script, coup: Coup, seen: int) -> list[Beat]:
        """A question comes before each decision that lies beyond the beat at index `seen`."""
        beats, asked = list(script), {_active(beat) for beat in script if beat.kind in _CALLS}
        for side, question in _questions(coup).items():
            scene = _scene(question)
            at = next(
                at for at, beat in enumerate(beats) if len(beat.so_far.steps) > scene.steps_shown
            )
            if at > seen and side not in asked:
                before, marked = beats[at - 1], spread_of(scene.before, side).hands
                spread, caption = before.spread._replace(hands=marked), words.your_call(side)
                beats.insert(at, Beat(spread, caption, before.so_far, BeatKind.QUESTION))
        return beats

    def ask(self) -> None:
        """A question has come up."""
        self._log.sync()
        self._asked_at = self._clock.seconds()

    @property
    def is_too_soon(self) -> bool:
        return self._clock.seconds() - self._asked_at < TOO_SOON

    def answer(self, played: PlayedCoup, given: Action) -> bool:
        """Log the answer, and judge and explain it in the question's place. Is it right?"""
        script, at = played.script, played.furthest
        question = _questions(played.deal.coup)[cast(Side, _active(script[at]))]
        right = given == question.expected
        if question.fact:
            # It has no time, since the cards were readable for a while before the question.
            reply = Reply(question, given.value, None, played.peeked, played.totals_shown)
            self._log.append(reply.as_answer(DRILL.id, Mode.SHOE, self._clock.now()))
            # The check for naturals goes too, since it would tell the Banker's total.
            told, *rest = dropwhile(
                lambda beat: question.cell and Decision(question.cell) not in beat.so_far.steps,
                script[at + 1 :],
            )
        else:
            told, *rest = script[at:]
        judged = told._replace(
            caption=words.judge_call(question.reason, given, right=right),
            kind=BeatKind.RIGHT_CHOICE if right else BeatKind.WRONG_CHOICE,
        )
        played.script = [*script[:at], judged, *rest]
        return right


def _questions(coup: Coup) -> dict[Side, Question]:
    """The Player comes first even with a natural, or the order of asking would tell of it.

    That question has no fact and is not logged: nobody draws on 8 or 9, so it proves nothing.
    """
    questions = {cast(Side, _scene(each).side): each for each in questions_about(coup)}
    if Side.PLAYER in questions:
        return questions
    reason = words.player_stands(coup.total(Side.PLAYER))
    return {Side.PLAYER: replace(questions[Side.BANKER], fact="", reason=reason), **questions}


def _active(beat: Beat) -> Side | None:
    return next((hand.side for hand in beat.spread.hands if hand.active), None)


def _scene(question: Question) -> CoupScene:
    return cast(CoupScene, question.scene)
