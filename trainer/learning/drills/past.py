"""Logged answers as questions again, in today's language."""

from contextlib import suppress

from trainer.engine.errors import InputError
from trainer.learning.answers import Answer
from trainer.learning.drills import load_drill
from trainer.learning.questions.question import Question


def past_question(answer: Answer) -> Question | None:
    """The question that was answered, or None if the log does not hold enough to make it."""
    with suppress(InputError, LookupError, ValueError):
        question = load_drill(answer.drill).rebuild(answer)
        if (question.fact, question.expected) == (answer.fact, answer.expected):
            return question
    return None


def wording(answer: Answer, question: Question | None = None) -> tuple[str, str]:
    """The prompt, and the scene in words. An answer that was logged with text keeps it."""
    if answer.prompt or not (question := question or past_question(answer)):
        return answer.prompt, answer.shown
    return question.prompt, question.scene.describe(answer.totals_shown)
