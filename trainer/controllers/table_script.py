"""What the Table shows, beat by beat: a new shoe, or the dealing procedure carried out and told."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal

from trainer.controllers.playback import Beat, BeatKind, Script
from trainer.controllers.spread import ShoeLevel, Spread, spread_of
from trainer.engine.bankroll import Stakes
from trainer.engine.bets import bets
from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.dealing.actions import Collect, DealerAction, LastHand, Mark, Pay, Take
from trainer.engine.dealing.table import DealerTable, Setup, automate
from trainer.engine.house import STANDARD_HOUSE, HouseRules
from trainer.engine.money import ZERO
from trainer.engine.seats import SEATS, SeatBet
from trainer.engine.settlement import Fate
from trainer.engine.shoe import Deal, Shoe
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.text import between_coups as words
from trainer.text import coups, shoes
from trainer.text.bets import describe_net, explain_settling
from trainer.text.calls import call
from trainer.text.caption import Caption, joined
from trainer.text.spoken_calls import LAST_HAND, NO_MORE_BETS, PLACE_YOUR_BETS, spoken_calls

Actions = Sequence[tuple[DealerAction, DealerTable]]
"""What the dealer did in one coup, each with the table after it."""

SEAT = SEATS[0]
"""The learner's."""

_FIXED_CALLS = {
    BeatKind.BETTING: (PLACE_YOUR_BETS,),
    BeatKind.NO_MORE_BETS: (NO_MORE_BETS,),
    BeatKind.LAST_HAND: (LAST_HAND,),
}
_MOST_RETOLD = 6
"""More bets than this would overflow the caption."""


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
    """A coup with no bets and no shoe."""
    table = DealerTable(Setup(STANDARD_HOUSE, coup.cards))
    return list(_dealing(after for _, after in automate(table)))


def calls_for(beat: Beat) -> tuple[str, ...]:
    """The clips of what the dealer says at a beat."""
    return spoken_calls(beat.so_far) if beat.kind.is_step else _FIXED_CALLS.get(beat.kind, ())


def _backed_sides(stakes: Stakes) -> set[Side]:
    """The hand with the larger bet on it, whose cards the bettor gets. Equal bets give both."""
    most = max(stakes.get(side, 0) for side in Side)
    return {side for side in Side if most and stakes.get(side) == most}


def carry_out(deal: Deal, house: HouseRules, stakes: Stakes, owed: Decimal = ZERO) -> Actions:
    """All that a correct dealer does with the learner's bets. `owed` is what was marked before."""
    # Each stake is one piece, since it may be an amount that no chips make.
    placed = [SeatBet(SEAT, id, (stakes[id],)) for id in bets(house) if id in stakes]
    return list(automate(DealerTable(Setup.of(deal, house, placed, {SEAT: owed}))))


def dealt_coup(
    deal: Deal, done: Actions, *, squeezed: bool = False, level: ShoeLevel | None = None
) -> Script:
    """A `squeezed` coup has the learner turn the backed hand, or both if neither is backed."""
    setup = done[0][1].setup
    stakes = {bet.bet: bet.stake for bet in setup.bets}
    script: Script = list(_dealing(table for _, table in done))
    if squeezed:
        script = _face_down_first(script, _backed_sides(stakes) or set(Side))
    beats = []
    for beat in script:
        shoe = level and level._replace(cards_left=deal.cards_before - len(beat.spread.cards))
        beats.append(beat._replace(spread=beat.spread._replace(stakes=stakes, shoe=shoe)))
    beats = list(_with_cut_card(beats, [table for _, table in done]))
    beats[0] = beats[0]._replace(spread=beats[0].spread._replace(banner=tr("No more bets")))
    beats += _settling(beats[-1], done)
    beats += _closing(beats[-1], done)
    if deal.ends_shoe:
        over = shoes.shoe_over(deal, setup.house)
        beats.append(beats[-1]._replace(caption=over, kind=BeatKind.SHOE_OVER, line=over.title))
    return beats


def without_betting(script: Script) -> Script:
    """The same coup for someone who only watches, and would not know what “No more bets” means."""
    first, *rest = script
    caption, spread = words.new_coup(first.caption), first.spread._replace(banner="")
    return [
        first._replace(spread=spread, caption=caption, line=caption.title),
        *(
            each._replace(caption=caption) if each.caption == first.caption else each
            for each in rest
        ),
    ]


def _dealing(tables: Iterable[DealerTable]) -> Iterator[Beat]:
    """A beat for the empty felt, and one for each step that the dealer's actions bring out."""
    told = 0
    for table in tables:
        shown = table.so_far
        for count in range(told, len(shown.steps) + 1):
            so_far = shown.first(count)
            if 0 < count <= len(DEALING_ORDER):
                kind, line = BeatKind.CARD, ""
            else:
                kind, line = BeatKind.STEP if count else BeatKind.NO_MORE_BETS, call(so_far)
            yield Beat(spread_of(so_far), coups.caption(so_far), so_far, kind, line)
        told = len(shown.steps) + 1


def _face_down_first(script: Script, sides: Collection[Side]) -> Script:
    """Deal all four cards before any is turned, then turn the Player's and then the Banker's."""
    start, *_, four_out = script[: len(DEALING_ORDER) + 1]
    beats = [start]
    for index in (0, 1):
        for hand in (0, 1):
            spread = beats[-1].spread.with_card(hand, index, None)
            beats.append(start._replace(spread=spread, kind=BeatKind.CARD, line=""))
    beats[-1] = beats[-1]._replace(caption=words.squeeze_hands(sides), kind=BeatKind.SQUEEZE)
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


def _with_cut_card(script: Script, tables: Sequence[DealerTable]) -> Iterator[Beat]:
    """A beat for the cut card, before the card that brings it out."""
    is_out = {len(table.dealt): table.cut_card_out for table in tables}
    before = script[0]
    for beat in script:
        out = is_out[len(beat.spread.cards)]
        if out and not is_out[len(before.spread.cards)]:
            spread, line = before.spread._replace(cut_card=True), tr("The cut card shows.")
            caption = shoes.cut_card(tables[0].setup.house)
            yield before._replace(spread=spread, caption=caption, kind=BeatKind.CUT_CARD, line=line)
        yield beat._replace(spread=beat.spread._replace(cut_card=out))
        before = beat


def _settling(result: Beat, done: Actions) -> list[Beat]:
    """What the dealer does after the result. A push is no action, but is told all the same."""
    beats, end = [result], done[-1][1]
    placed = {bet.bet: bet for bet in end.setup.bets}

    def tell(kind: BeatKind, caption: Caption, line: str = "", **nets: Decimal) -> None:
        spread = beats[-1].spread._replace(nets={**beats[-1].spread.nets, **nets})
        beats.append(Beat(spread, caption, result.so_far, kind, line or caption.title))

    def settle(bet: SeatBet) -> None:
        settled, net = end.settlement(bet), end.net(bet)
        caption = words.paid_in_full(settled) if net > settled.net else explain_settling(settled)
        tell(BeatKind.SETTLE, caption, words.settlement_line(settled, net), **{bet.bet: net})

    for action, table in done:
        if isinstance(action, Take | Pay):
            settle(placed[action.bet])
        elif isinstance(action, Mark):
            tell(BeatKind.COMMISSION, words.commission_marked(action.amount, table.owed[SEAT]))
    for bet in end.with_fate(Fate.PUSHES):
        settle(bet)
    if len(placed) > 1:
        lines = [beat.line for beat in beats[1:]]
        retold = joined(*lines) if len(lines) <= _MOST_RETOLD else ""
        tell(
            BeatKind.NET, Caption(describe_net(list(map(end.settlement, placed.values()))), retold)
        )
    return beats[1:]


def _closing(last: Beat, done: Actions) -> Iterator[Beat]:
    """What the dealer does as the shoe nears its end."""
    for action, _ in done:
        if isinstance(action, Collect):
            caption = words.commission_collected(action.amount)
            yield last._replace(caption=caption, kind=BeatKind.COMMISSION, line=caption.title)
        elif isinstance(action, LastHand):
            line = tr("The next coup is the last.")
            yield last._replace(caption=shoes.last_hand(), kind=BeatKind.LAST_HAND, line=line)
