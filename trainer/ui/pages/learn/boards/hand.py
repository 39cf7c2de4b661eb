"""A hand that the learner builds, card by card."""

from functools import partial
from random import Random

from trainer.controllers.spread import Hand, Spread
from trainer.engine.cards import Card, Rank, Suit, total
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.learning.lessons.boards import MOST_IN_A_HAND, HandSpec
from trainer.text.caption import Caption, joined
from trainer.text.cards import explain_total
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import CaptionedBoard
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import CARDS_ALONE

_OTHER_KEYS = {Rank.ACE: "1", Rank.TEN: "0"}


class _RankButton(Button):
    """Narrow, so that all thirteen fit in a row."""

    padding = 4


class HandBoard(CaptionedBoard):
    """One hand on the felt, over a button for each rank."""

    def __init__(self, spec: HandSpec, services: Services, rng: Random) -> None:
        super().__init__()
        self._rng, self._to_add = rng, list(spec.adds)
        self._felt = Felt(services, CARDS_ALONE)
        ranks = (
            _RankButton(rank.label, f"{rank} {_OTHER_KEYS.get(rank, '')}", partial(self._add, rank))
            for rank in Rank
        )
        any_card = Button(tr("Any card"), "N", self._add_any, look="quiet")
        clear = Button(tr("Clear"), "C", partial(self._show, ()), look="quiet")
        column(
            (self._felt, 1),
            self.caption,
            row(*((rank, 1) for rank in ranks), gap=4),
            row(any_card, clear, STRETCH, gap=8),
            gap=8,
            on=self,
        )
        self._show(spec.cards)

    def step(self) -> None:
        self._add(self._to_add[0].rank)

    def _add_any(self) -> None:
        self._add(self._rng.choice(list(Rank)))

    def _add(self, rank: Rank) -> None:
        # A learner who tries other cards has taken over from the demonstration.
        self._to_add = self._to_add[1:] if self._to_add and self._to_add[0].rank is rank else []
        kept = self._cards if len(self._cards) < MOST_IN_A_HAND else ()
        self._show((*kept, Card(rank, self._rng.choice(list(Suit)))))

    def _show(self, cards: tuple[Card, ...]) -> None:
        self._cards = cards
        self._felt.place(Spread((Hand(Side.PLAYER, cards, name=tr("Total")),)))
        self.caption.show_caption(_caption(cards))
        adding = self._to_add[0].rank.label if self._to_add and cards else ""
        self.set_offer(adding and tr("Add the {rank}", rank=adding))


def _caption(cards: tuple[Card, ...]) -> Caption:
    if not cards:
        return Caption(tr("The hand is empty."), tr("Choose a card from the row below."))
    value = cards[-1].value
    if len(cards) == 1:
        return Caption(tr("This card is worth {value}.", value=value), tr("Add another card."))
    title = tr(
        "The last card is worth {value}, and the hand totals {total}.",
        value=value,
        total=total(cards),
    )
    full = tr("The next card starts a new hand.") if len(cards) == MOST_IN_A_HAND else ""
    return Caption(title, joined(explain_total(cards), full))
