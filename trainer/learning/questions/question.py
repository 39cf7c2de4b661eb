"""The steps of a run, as data: questions with their scenes, and stops for teaching."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import format_cards
from trainer.engine.coup import Coup
from trainer.engine.sides import Side
from trainer.engine.tableau import Action, Cell
from trainer.learning.questions.forms import Form
from trainer.text.caption import Caption
from trainer.text.cards import describe_hand


class Scene(ABC):
    """What a question shows, as frozen data. The interface has one view for each kind."""

    @abstractmethod
    def describe(self, totals_shown: bool) -> str:
        """What is on screen, in words, for screen readers and reports. It tells no more."""

    @property
    def cards(self) -> str:
        """The whole coup in dealing order, if there is one to replay."""
        return ""


@dataclass(frozen=True, slots=True)
class CoupScene(Scene):
    """A coup on the felt, stopped at one of its steps."""

    coup: Coup
    """The whole coup, for watching afterwards. Views get `before` and `after`."""
    steps_shown: int
    """How many steps are out while the question is open."""
    side: Side | None = None
    """The hand that is asked about."""
    plays_to: int | None = None
    """How many steps are out once it is answered. None is all of them."""

    @property
    def before(self) -> Coup:
        return self.coup.first(self.steps_shown)

    @property
    def after(self) -> Coup:
        return Coup(self.coup.steps[: self.plays_to])

    @property
    def cards(self) -> str:
        return format_cards(self.coup.cards)

    def describe(self, totals_shown: bool) -> str:
        seen = self.before
        return " ".join(
            describe_hand(side.label, seen.hand(side), seen.total(side) if totals_shown else None)
            for side in Side
            if seen.hand(side)
        )


class WrittenScene(Scene):
    """A written check has nothing to look at: its question is the prompt."""

    def describe(self, totals_shown: bool) -> str:
        return ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """What to show, what to ask, the right answer and why.

    Its text is in the language of the moment when it was made, and is never stored.
    """

    fact: str
    scene: Scene
    prompt: str
    form: Form
    expected: str
    """An option's id, a digit or an amount."""
    reason: Caption
    cell: Cell | None = None
    """The cell of the charts to show with the reason."""
    data: str = ""
    """What the drill needs to make it again, besides the fact and the cards: a few words in the
    drill's own format. It is stored, so a released format must stay readable."""

    def __post_init__(self) -> None:
        # In the form's own spelling, so that 23.750 and 23.75 compare equal.
        object.__setattr__(self, "expected", self.form.read(self.expected))

    @property
    def cards(self) -> str:
        return self.scene.cards


Round = tuple[Question, ...]
"""One or more questions about one coup or board."""


class Spot(Enum):
    """Something on the felt to point at, or to dim."""

    PLAYER_TOTAL = auto()
    BANKER_TOTAL = auto()
    PLAYER_THIRD_CARD = auto()
    PLAYER_FIRST_CARDS = auto()
    BANKER_CARDS = auto()
    COURT_CARDS = auto()
    """Every card worth 0 in the hand that decides."""


TOTAL_SPOTS = {Side.PLAYER: Spot.PLAYER_TOTAL, Side.BANKER: Spot.BANKER_TOTAL}


class Teaching(NamedTuple):
    """A stop in a run, to introduce a rule or to repair one. It is not logged."""

    rule: str
    """A skill's id. It is empty in the opening step, on hands and totals."""
    caption: Caption
    scene: CoupScene
    """The worked example, stopped at its decision."""
    lesson: str
    cell: Cell | None = None
    look_at: tuple[Spot, ...] = ()
    ignore: tuple[Spot, ...] = ()
    repairs: bool = False
    wrong_rule: str = ""
    check: Question | None = None
    """It is not scored. Until it is answered, the marks and the row are held back."""
    own: Mapping[Cell, Action] = {}
    """The learner's latest answers in the rule, to show beside its row."""


RunStep = Round | Teaching
