"""A logged answer of any drill, in words and as a still picture of its question."""

from contextlib import suppress
from typing import Any

from trainer.i18n import tr
from trainer.learning.answers import Answer, logged_coup
from trainer.learning.drills.past import past_question, wording
from trainer.learning.questions.forms import AnswerError
from trainer.learning.questions.question import CoupScene
from trainer.text.caption import correction
from trainer.ui.kit.services import Services
from trainer.ui.views.scenes import view_for
from trainer.ui.views.scenes.scene_view import SceneView


class PastAnswer:
    """An answer with its question rebuilt, or else with the text that was stored with it."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.question = past_question(answer)
        self.coup = logged_coup(answer.cards)
        self.prompt, self.shown = wording(answer, self.question)

    @property
    def verdict(self) -> str:
        """What was answered, and then what is right."""
        given, right = self._label(self.answer.given), self._label(self.answer.expected)
        if self.answer.right:
            return tr("You answered “{given}”, which is right.", given=given)
        return correction(given, right)

    @property
    def explanation(self) -> str:
        """Why that is right. Without its question, what was on screen is all that is known."""
        if self.question is None:
            return self.shown
        return f"{self.question.reason.title}\n{self.question.reason.reason}".strip()

    @property
    def caveat(self) -> str:
        """Without its question the whole coup is pictured, which may not be what was on screen."""
        is_whole = self.coup and not self.question
        return tr("The cards show the whole coup as it should be dealt.") if is_whole else ""

    def picture(self, services: Services) -> SceneView[Any] | None:
        """The question's scene. Without its question, the whole coup, if it had one."""
        if self.question:
            view = view_for(self.question.scene, services)
            view.review(self.question, self.answer.given)
            return view
        if self.coup is None:
            return None
        whole = CoupScene(self.coup, len(self.coup.steps))
        view = view_for(whole, services)
        view.present(whole)
        return view

    def _label(self, stored: str) -> str:
        if self.question:
            with suppress(AnswerError):
                return self.question.form.label(self.question.form.read(stored))
        return stored.replace("-", " ").capitalize() if stored[:1].islower() else stored
