"""Boards that step through the table's own script: a coup, the burn, or the end of a shoe."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from random import Random

from PySide6.QtGui import QHideEvent, QShowEvent

from trainer.controllers import table_script
from trainer.controllers.playback import Beat, BeatKind, Playback, PlaybackEvent, Script
from trainer.controllers.spread import ShoeLevel
from trainer.engine.cards import DECK
from trainer.engine.coup import DEALING_ORDER, Coup
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.shoe import Deal, Shoe
from trainer.engine.sides import Side, Winner
from trainer.engine.tableau import PlayerCell
from trainer.i18n import tr
from trainer.learning.lessons.boards import BurnSpec, CutCardSpec, DealSpec
from trainer.storage.preferences import SPEEDS, TABLE_SPEED
from trainer.text.calls import call
from trainer.text.caption import Caption
from trainer.text.spoken_calls import spoken_calls
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.screen_reader import is_listening
from trainer.ui.kit.services import Services
from trainer.ui.pages.learn.boards.board import CaptionedBoard, back_button
from trainer.ui.views.bet_boxes import Boxes
from trainer.ui.views.chart import PLAYER_ROWS, Chart, excerpt_for
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.peel import Peel

_HASTE = 2
"""The learner sets the pace here, so cards need not travel slowly enough to follow unaided."""
_CALLED = (BeatKind.NO_MORE_BETS, BeatKind.CARD, BeatKind.STEP)


class DealingBoard(CaptionedBoard):
    """A felt, its caption and a script to step through, with new cards on request."""

    def __init__(
        self, spec: DealSpec | BurnSpec | CutCardSpec, services: Services, rng: Random
    ) -> None:
        super().__init__()
        options = spec if isinstance(spec, DealSpec) else DealSpec()
        self._scripts, self._sounds, self._speaks = (
            _scripts(spec, rng),
            services.sounds,
            options.calls,
        )
        self._starts_itself = not (options.card_by_card or isinstance(spec, CutCardSpec))
        self.felt = Felt(services)
        self.felt.squeeze = options.squeeze
        self.playback = Playback(self.felt, Pacer(self), self._follow)
        peels = ((tr("Side"), "S", Peel.side()), (tr("Corner"), "C", Peel.corner()))
        self._peels = [
            Button(name, key, partial(self.felt.peel, peel))
            for name, key, peel in peels
            if options.squeeze
        ]
        another = Button(tr("New cards"), "N", self._begin, look="quiet")
        self._back = back_button(self.playback.back)
        controls = row(self._back, *self._peels, another, STRETCH, gap=6)
        layout = column((self.felt, 1), self.caption, controls, gap=8, on=self)
        self._back.setHidden(options.squeeze)
        self._chart = Chart(PLAYER_ROWS, smallest=30, largest=36) if options.chart else None
        if self._chart is not None:
            layout.insertWidget(1, Panel("", self._chart))
        if options.stakes:
            boxes = Boxes(playable=False)
            boxes.offer((*map(str, Winner), *options.stakes), options.house)
            self.felt.set_footer(boxes, boxes, percent=28)
        services.follow(self, TABLE_SPEED, self._set_speed)
        self.felt.squeeze_changed.connect(self._show_beat)
        if is_listening() and not options.squeeze:
            # No dealing, whose captions would talk over the screen reader.
            self.playback.load(next(self._scripts), int(self._starts_itself))

    def showEvent(self, event: QShowEvent) -> None:
        if not self.playback.beats:
            self._begin()

    def hideEvent(self, event: QHideEvent) -> None:
        self.felt.finish()

    def _set_speed(self, speed: float) -> None:
        # At instant speed no card would wait to be squeezed.
        self.playback.set_speed((min(speed, SPEEDS[-2]) if self.felt.squeeze else speed) * _HASTE)

    def _begin(self) -> None:
        self.playback.load(next(self._scripts))
        if self._starts_itself:
            self.playback.step()

    def step(self) -> None:
        if self.felt.squeezing:
            self.felt.turn_squeezed()
        else:
            self.playback.step()

    def _follow(self, event: PlaybackEvent) -> None:
        self._show_beat()
        beat = self.playback.beat
        if self._speaks and event is PlaybackEvent.LANDED and beat.kind is BeatKind.STEP:
            self._sounds.speak(*spoken_calls(beat.so_far))

    def _show_beat(self) -> None:
        beat, squeezing = self.playback.beat, self.felt.squeezing
        self.caption.show_caption(beat.caption)
        self.set_offer(tr("Turn") if squeezing else "" if self.playback.at_end else tr("Step"))
        self._back.enable(self.playback.index > 0)
        for button in self._peels:
            button.setEnabled(squeezing)
        if self._chart is not None:
            self._chart.set_rows(excerpt_for(beat.cell or PlayerCell(0)))
            self._chart.light(beat.cell)


def _scripts(spec: DealSpec | BurnSpec | CutCardSpec, rng: Random) -> Iterator[Script]:
    if isinstance(spec, DealSpec):
        return (_example(spec, coup) for coup in spec.examples(rng))
    script = table_script.opening if isinstance(spec, BurnSpec) else _end_of
    return (script(Shoe(rng)) for _ in count())


def _example(spec: DealSpec, coup: Coup) -> Script:
    cards = spec.house.decks * len(DECK)
    deal = Deal(coup, number=1, cards_before=cards, cut_card_after=None, ends_shoe=False)
    done = table_script.carry_out(deal, spec.house, spec.stakes)
    beats = table_script.dealt_coup(deal, done, squeezed=spec.squeeze)
    if spec.calls:
        beats = [_with_call(beat) if beat.kind in _CALLED else beat for beat in beats]
    if spec.card_by_card:
        return beats
    if spec.result_only and spec.stakes:
        result, *settling = beats[len(coup.steps) :]
        # Their reasons are about the dealer's order of work.
        bets = (beat._replace(caption=Caption(beat.caption.title)) for beat in settling)
        return [beats[0], result, *bets]
    # The first step deals four cards, and its caption gives away nothing of what follows.
    four_out = beats[len(DEALING_ORDER)]
    totals = tr(
        "The Player's total is {player}, and the Banker's is {banker}.",
        player=four_out.so_far.total(Side.PLAYER),
        banker=four_out.so_far.total(Side.BANKER),
    )
    four_out = four_out._replace(caption=Caption(tr("Each hand has two cards."), totals))
    rest = beats[len(coup.steps) if spec.result_only else len(DEALING_ORDER) + 1 :]
    return [beats[0], *([] if spec.squeeze else [four_out]), *rest]


def _end_of(shoe: Shoe) -> Script:
    """From the moment that the cut card shows, with each coup told by its result alone."""
    size = shoe.rules.decks * len(DECK)
    level = ShoeLevel(size, size, shoe.rules.cut_card)
    cut, last = (
        table_script.dealt_coup(deal, table_script.carry_out(deal, STANDARD_HOUSE, {}), level=level)
        for deal in list(shoe)[-2:]
    )
    shows = next(beat for beat in cut if beat.spread.cut_card)
    return [shows, *(beat for beat in (*cut, *last) if beat.so_far.finished)]


def _with_call(beat: Beat) -> Beat:
    """The dealer's words in place of the step's title."""
    return beat._replace(caption=Caption(f"“{call(beat.so_far)}”", beat.caption.reason))
