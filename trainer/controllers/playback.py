"""Plays a script of beats: each is dealt, captioned, and left up long enough to read."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from trainer.controllers import timing
from trainer.controllers.spread import Spread
from trainer.engine.coup import Coup
from trainer.engine.tableau import Cell
from trainer.text.caption import Caption


class BeatKind(Enum):
    """What happens in a beat."""

    NEW_SHOE = auto()
    BURN = auto()
    BETTING = auto()
    NO_MORE_BETS = auto()
    CARD = auto()
    """One of the first four cards arrives."""
    SQUEEZE = auto()
    """The first four cards lie face down."""
    TURN = auto()
    """One of them is turned."""
    STEP = auto()
    """Any later step of the coup, which is the last of `Beat.so_far`."""
    CUT_CARD = auto()
    SETTLE = auto()
    """One bet is taken, paid or pushed."""
    COMMISSION = auto()
    """Commission is marked or collected."""
    NET = auto()
    """The sum of several bets."""
    LAST_HAND = auto()
    SHOE_OVER = auto()
    QUESTION = auto()
    """Playback goes no further until this beat is taken out of the script."""
    RIGHT_CHOICE = auto()
    WRONG_CHOICE = auto()
    """The learner's move or call is judged."""

    @property
    def is_step(self) -> bool:
        """Whether the beat tells a step of the coup that comes after the first four cards."""
        return self in (BeatKind.STEP, BeatKind.RIGHT_CHOICE, BeatKind.WRONG_CHOICE)

    @property
    def keeps_caption(self) -> bool:
        """Whether the beat only moves a card, under the caption of the beat before."""
        return self in (BeatKind.CARD, BeatKind.TURN)


class Beat(NamedTuple):
    """One picture of the felt, with its caption."""

    spread: Spread
    caption: Caption
    so_far: Coup = Coup()
    """The steps that an onlooker knows once this beat has landed."""
    kind: BeatKind = BeatKind.STEP
    line: str = ""
    """Its entry in the list of steps. A beat that only moves a card has none."""

    @property
    def cell(self) -> Cell | None:
        """The cell of the charts that made the latest decision, if one has been made."""
        return self.so_far.decisions[-1].cell if self.so_far.decisions else None


Script = Sequence[Beat]


class SpreadView(Protocol):
    """Where spreads are shown. The app passes in a `Felt`, which documents each method."""

    squeeze: bool

    @property
    def moving(self) -> bool: ...
    def place(self, spread: Spread) -> None: ...
    def sweep_to(self, spread: Spread) -> None: ...
    def deal_to(self, spread: Spread, then: Callable[[], object]) -> None: ...
    def finish(self) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...
    def set_speed(self, speed: float) -> None: ...


class PlaybackEvent(Enum):
    CHANGED = auto()
    """A script was loaded, cards began to move, or playing began or stopped."""
    LANDED = auto()
    """The next beat's cards arrived."""
    ENDED = auto()
    """Playing ran to the last beat."""


class Playback:
    """A beat lands only when its cards are readable, so the listener cannot tell a card early."""

    def __init__(
        self, felt: SpreadView, hold: timing.Timer, listener: Callable[[PlaybackEvent], object]
    ) -> None:
        self.beats: Script = ()
        self.index = 0
        """The latest beat to have landed."""
        self.playing, self.speed = False, 1.0
        self._felt, self._hold, self._emit = felt, hold, listener

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    @property
    def at_end(self) -> bool:
        return self.index >= len(self.beats) - 1

    @property
    def instant(self) -> bool:
        return math.isinf(self.speed)

    def load(self, beats: Script, index: int = 0, *, sweep: bool = False) -> None:
        """Show one beat at once, paused. With `sweep`, the old cards are seen to go."""
        self._hold.stop()
        self.beats, self.index, self.playing = beats, index, False
        (self._felt.sweep_to if sweep else self._felt.place)(self.beat.spread)
        self._emit(PlaybackEvent.CHANGED)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._hold.set_speed(speed)
        self._felt.set_speed(speed)

    def play(self, *, at_once: bool = False) -> None:
        """`at_once` moves on without leaving time to read the present caption."""
        if self.at_end or self.playing:
            return
        self.playing = True
        if self._felt.moving:
            self._felt.resume()
        elif at_once or self.instant:
            self._advance()
        elif self._hold.active:
            self._hold.resume()
        else:
            self._hold_beat()
        self._emit(PlaybackEvent.CHANGED)

    def pause(self) -> None:
        self._hold.pause()
        self._felt.pause()
        if self.playing:
            self.playing = False
            self._emit(PlaybackEvent.CHANGED)

    def step(self) -> None:
        """Go one beat on and wait there. A card on its way arrives at once."""
        self.playing = False
        if self._felt.moving:
            self._felt.finish()
        else:
            self._advance()

    def back(self) -> None:
        self.load(self.beats, self.index if self._felt.moving else max(0, self.index - 1))

    def _advance(self) -> None:
        self._hold.stop()
        if not (self.at_end or self.beat.kind is BeatKind.QUESTION):
            self._felt.deal_to(self.beats[self.index + 1].spread, self._land_next)
        if self._felt.moving:
            self._emit(PlaybackEvent.CHANGED)

    def _land_next(self) -> None:
        self.index += 1
        ended = self.playing and self.at_end
        if ended:
            self.playing = False
        elif self.playing and not self.instant:
            self._hold_beat()
        self._emit(PlaybackEvent.LANDED)
        if ended:
            self._emit(PlaybackEvent.ENDED)
        elif self.playing and self.instant and not self._felt.moving:
            # Not by a timer: the whole coup is out within the key press, and is painted once.
            self._advance()

    def _hold_beat(self) -> None:
        """A caption that runs over several beats is read while their cards come."""
        kind, following = self.beat.kind, self.beats[self.index + 1].kind
        if kind is BeatKind.NO_MORE_BETS:
            wait = timing.BETS_LOCK
        elif following.keeps_caption and kind is not BeatKind.CUT_CARD:
            wait = timing.BETWEEN_CARDS
        elif kind.keeps_caption or kind is BeatKind.QUESTION:
            wait = timing.GLANCE
        else:
            wait = timing.reading_time(self.beat.caption)
        self._hold.start(wait, self._advance)
