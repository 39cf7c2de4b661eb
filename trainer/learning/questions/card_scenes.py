"""Scenes of cards and charts."""

from dataclasses import dataclass

from trainer.engine.cards import format_cards
from trainer.engine.coup import Coup
from trainer.engine.sides import Side, Winner
from trainer.i18n import tr
from trainer.learning.questions.question import CoupScene, Scene
from trainer.text.calls import call_winner


@dataclass(frozen=True, slots=True)
class CountingScene(CoupScene):
    """A coup that the learner adds up, so its totals are hidden whatever the settings say."""

    totals_after: bool = True
    """Whether the totals come with the answer. They must not if a later question needs them."""

    def describe(self, totals_shown: bool) -> str:
        return CoupScene.describe(self, totals_shown=False)


@dataclass(frozen=True, slots=True)
class DealtScene(Scene):
    """A coup as a dealer left it, right or wrong."""

    dealt: Coup
    """Only its cards: a misdeal follows no rule."""
    called: Winner
    misdealt: Side | None
    proper: Coup
    """The same cards, played by the rules."""

    @property
    def cards(self) -> str:
        return format_cards(self.proper.cards)

    def describe(self, totals_shown: bool) -> str:
        hands = CoupScene(self.dealt, len(self.dealt.steps)).describe(totals_shown=False)
        return tr("{hands} The call: {call}", hands=hands, call=call_winner(self.called))


@dataclass(frozen=True, slots=True)
class RowScene(Scene):
    """The Banker's chart, blank, with one row to fill."""

    total: int

    def describe(self, totals_shown: bool) -> str:
        return tr(
            "This is the row for Banker {total}. Its first box is for when the Player stood. "
            "The other ten are for a third card worth 0, then 1, and so on up to 9.",
            total=self.total,
        )
