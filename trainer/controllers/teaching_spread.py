"""A teaching step's worked example, laid out on the felt."""

from trainer.controllers.spread import Callout, Hand, Spread, spread_of
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.learning.questions.question import TOTAL_SPOTS, Spot, Teaching

_CARDS = {
    Side.PLAYER: (Spot.PLAYER_FIRST_CARDS, Spot.PLAYER_FIRST_CARDS, Spot.PLAYER_THIRD_CARD),
    Side.BANKER: (Spot.BANKER_CARDS,) * 3,
}


def example_spread(teaching: Teaching, *, marked: bool) -> Spread:
    """The worked example. Marked, it has what decides pointed at and what misleads dimmed."""
    spread = spread_of(teaching.scene.before, teaching.scene.side)
    if not marked:
        return spread
    return spread._replace(hands=tuple(_marked(hand, teaching) for hand in spread.hands))


def _marked(hand: Hand, teaching: Teaching) -> Hand:
    def cards_at(spots: tuple[Spot, ...]) -> tuple[int, ...]:
        own = _CARDS[hand.side]
        return tuple(
            place
            for place, card in enumerate(hand.cards)
            if own[place] in spots or (Spot.COURT_CARDS in spots and card and card.value == 0)
        )

    callout = None
    if cards := cards_at(teaching.look_at):
        is_court = Spot.COURT_CARDS in teaching.look_at
        callout = Callout(cards[-1], tr("This is worth 0") if is_court else tr("Look at this card"))
    elif TOTAL_SPOTS[hand.side] in teaching.look_at:
        callout = Callout(None, tr("Look at this total"))
    struck = tr("Ignore this total") if TOTAL_SPOTS[hand.side] in teaching.ignore else ""
    dimmed = cards_at(teaching.ignore)
    return hand._replace(callout=callout, dimmed=dimmed, struck=struck, third_ringed=False)
