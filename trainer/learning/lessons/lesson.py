"""A lesson: steps that show a live board or ask a check, ending at a drill."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from trainer.engine.errors import InputError
from trainer.i18n import tr
from trainer.learning.lessons.boards import BoardSpec, read_board
from trainer.learning.lessons.checks import (
    Check,
    DrillCheck,
    NamedDrill,
    WrittenCheck,
    facts_matching,
)
from trainer.learning.lessons.contents import LessonHeading
from trainer.learning.lessons.loader import build, read_file
from trainer.learning.lessons.placeholders import Prose
from trainer.learning.run_request import Focus


@dataclass(frozen=True, kw_only=True)
class BoardStep:
    """A few sentences beside a board, and something to do on it."""

    title: Prose
    text: Prose
    task: Prose
    board: Annotated[BoardSpec, dict, read_board]


LessonStep = BoardStep | Check

_KIND_BY_KEY: dict[str, type[LessonStep]] = {
    "board": BoardStep,
    "ask": DrillCheck,
    "question": WrittenCheck,
}


def _read_step(table: dict[str, Any], place: str) -> LessonStep:
    for key, kind in _KIND_BY_KEY.items():
        if key in table:
            return build(kind, table, place)
    raise InputError(tr("A step needs one of the keys {keys}.", keys=", ".join(_KIND_BY_KEY)))


@dataclass(frozen=True, kw_only=True)
class Lesson(LessonHeading):
    """A whole lesson file. The fields are its keys."""

    remember: tuple[Prose, ...]
    drill: NamedDrill | None = None
    facts: tuple[str, ...] = ()
    step: tuple[Annotated[LessonStep, dict, _read_step], ...]

    def __post_init__(self) -> None:
        _ = self.focus  # So that a pattern that matches no fact is refused now.

    @property
    def checks(self) -> frozenset[int]:
        """The places of the steps that ask something, counting from 0."""
        return frozenset(at for at, step in enumerate(self.step) if isinstance(step, Check))

    @property
    def focus(self) -> Focus | None:
        """The facts that the closing drill asks about, or None for all of them."""
        if self.drill is None or not self.facts:
            return None
        return Focus(self.title, facts_matching(self.drill, self.facts))


def read_lesson(path: Path) -> Lesson:
    """Load a lesson whole, so that any fault shows now and not half way through."""
    return build(Lesson, read_file(path), path.name)
