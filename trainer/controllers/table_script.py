"""What the table shows, beat by beat: a new shoe, a coup with its bets, or an example."""

from collections.abc import Collection, Iterator, Sequence

from trainer.controllers.playback import Beat, BeatKind, Script
from trainer.controllers.spread import ShoeLevel, Spread, spread_of
from trainer.engine.bankroll import Stakes
from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.house import HouseRules
from trainer.engine.settlement import Settlement
from trainer.engine.shoe import Deal, Shoe
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.text import coups, shoes
from trainer.text.bets import explain_settling, sum_up
from trainer.text.between_coups import settlement_line, squeeze_hands
from trainer.text.calls import call
from trainer.text.caption import Caption

_MOST_RETOLD = 2
"""More bets than this would overflow the caption. The list of steps has them all."""


def opening(shoe: Shoe, stakes: Stakes | None = None) -> Script:
    """The shuffle and burn of a shoe that has dealt no coup. Any `stakes` wait on their boxes."""
    size = shoe.cards_left + shoe.burn.size
    full = ShoeLevel(size, size, shoe.rules.cut_card)
    spread = Spread(shoe=full, stakes=stakes or {}, banner=tr("A new shoe"))
    new = shoes.new_shoe(shoe.rules)
    script = [Beat(spread, new, kind=BeatKind.NEW_SHOE, line=tr("The shoe is shuffled."))]
    if shoe.burn.size:
        turned = (shoe.burn.turned,) if shoe.burn.turned else ()
        burned = (*turned, *[None] * shoe.burn.discarded)
        level = full._replace(cards_left=shoe.cards_left)
        spread = spread._replace(burned=burned, banner="", shoe=level)
        burn = shoes.explain_burn(shoe.burn)
        script.append(Beat(spread, burn, kind=BeatKind.BURN, line=burn.title))
    return script


def example(coup: Coup) -> Script:
    """A beat for the empty felt, and one for each step."""
    script = []
    for count in range(len(coup.steps) + 1):
        so_far = coup.first(count)
        if 0 < count <= len(DEALING_ORDER):
            kind, line = BeatKind.CARD, ""
        else:
            kind, line = BeatKind.STEP if count else BeatKind.NO_MORE_BETS, call(so_far)
        script.append(Beat(spread_of(so_far), coups.caption(so_far), so_far, kind, line))
    return script


def backed_sides(stakes: Stakes) -> set[Side]:
    """The hand with the larger bet on it, whose cards the bettor gets. Equal bets give both."""
    most = max(stakes.get(side, 0) for side in Side)
    return {side for side in Side if most and stakes.get(side) == most}


def dealt_coup(
    deal: Deal,
    rules: HouseRules,
    settled: Sequence[Settlement],
    *,
    squeezed: bool,
    level: ShoeLevel | None = None,
) -> Script:
    """A `squeezed` coup has the learner turn the backed hand, or both if neither is backed."""
    stakes = {each.bet.id: each.stake for each in settled}
    script = example(deal.coup)
    if squeezed:
        script = _face_down_first(script, backed_sides(stakes) or set(Side))
    beats = []
    for beat in _with_cut_card(script, deal, rules):
        shoe = level and level._replace(cards_left=deal.cards_before - len(beat.spread.cards))
        beats.append(beat._replace(spread=beat.spread._replace(stakes=stakes, shoe=shoe)))
    beats[0] = beats[0]._replace(spread=beats[0].spread._replace(banner=tr("No more bets")))
    beats.extend(_settling(beats[-1], settled))
    if deal.ends_shoe:
        over = shoes.shoe_over(deal, rules)
        beats.append(beats[-1]._replace(caption=over, kind=BeatKind.SHOE_OVER, line=over.title))
    elif deal.cut_card_after is not None:
        line = tr("The next coup is the last.")
        beats.append(
            beats[-1]._replace(caption=shoes.last_hand(), kind=BeatKind.LAST_HAND, line=line)
        )
    return beats


def _face_down_first(script: Script, sides: Collection[Side]) -> Script:
    """Deal all four cards before any is turned, then turn the Player's and then the Banker's."""
    start, *_, four_out = script[: len(DEALING_ORDER) + 1]
    beats = [start]
    for index in (0, 1):
        for hand in (0, 1):
            spread = beats[-1].spread.with_card(hand, index, None)
            beats.append(start._replace(spread=spread, kind=BeatKind.CARD, line=""))
    beats[-1] = beats[-1]._replace(caption=squeeze_hands(sides), kind=BeatKind.SQUEEZE)
    for hand in (0, 1):
        for index, card in enumerate(four_out.spread.hands[hand].cards):
            spread = beats[-1].spread.with_card(hand, index, card)
            beats.append(beats[-1]._replace(spread=spread, kind=BeatKind.TURN))
    beats[-1] = beats[-1]._replace(so_far=four_out.so_far)
    marked = []
    for beat in (*beats, *script[len(DEALING_ORDER) + 1 :]):
        hands = tuple(hand._replace(squeezed=hand.side in sides) for hand in beat.spread.hands)
        marked.append(beat._replace(spread=beat.spread._replace(hands=hands)))
    return marked


def _with_cut_card(script: Script, deal: Deal, rules: HouseRules) -> Iterator[Beat]:
    out = deal.ends_shoe and deal.cut_card_after is None and deal.cards_before < rules.cut_card
    for before, beat in zip([script[0], *script], script, strict=False):
        if len(beat.spread.cards) > len(before.spread.cards) == deal.cut_card_after:
            out = True
            spread, caption = before.spread._replace(cut_card=True), shoes.cut_card(rules)
            line = tr("The cut card shows.")
            yield before._replace(spread=spread, caption=caption, kind=BeatKind.CUT_CARD, line=line)
        yield beat._replace(spread=beat.spread._replace(cut_card=out))


def _settling(beat: Beat, settled: Sequence[Settlement]) -> Iterator[Beat]:
    for each in settled:
        spread = beat.spread._replace(nets={**beat.spread.nets, each.bet.id: each.net})
        caption, line = explain_settling(each), settlement_line(each)
        beat = Beat(spread, caption, beat.so_far, BeatKind.SETTLE, line)
        yield beat
    if len(settled) > 1:
        total = sum_up(settled)
        caption = total if len(settled) <= _MOST_RETOLD else Caption(total.title)
        yield beat._replace(caption=caption, kind=BeatKind.NET, line=total.title)
