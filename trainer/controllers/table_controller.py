"""The state of the Table page: the phase of the coup, and what is on the felt."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from trainer.controllers import timing
from trainer.controllers.dealt_shoe import BETTING, CALLING, CALLING_TOTALS, DealtShoe, PlayedCoup
from trainer.controllers.peeking import Reference
from trainer.controllers.playback import Beat, BeatKind, Playback, PlaybackEvent, Script, SpreadView
from trainer.controllers.purse import Purse
from trainer.engine.bankroll import Bankroll
from trainer.engine.bets import BetError
from trainer.engine.cards import Card
from trainer.engine.coup import Coup
from trainer.engine.tableau import Action
from trainer.learning.clock import Clock
from trainer.storage.store import Store
from trainer.text.between_coups import how_a_call_counts

if TYPE_CHECKING:
    from trainer.controllers.calling import Calling


class Phase(Enum):
    """What the felt is showing."""

    NEW_SHOE = auto()
    BETTING = auto()
    DEALING = auto()
    """The bets are locked."""
    PAYING = auto()
    OVER = auto()
    """The coup is paid, and its cards have not yet been swept away."""
    REPLAY = auto()
    EXAMPLE = auto()


class TableChanged(NamedTuple):
    """Something that the page shows is different."""


class BeatReached(NamedTuple):
    """The table has moved on to this beat, and its cards can be read. The dealer may call it."""

    beat: Beat


class BetRefused(NamedTuple):
    """The learner's change to the bets was not made."""

    reason: str


TableEvent = TableChanged | BeatReached | BetRefused


class TableController:
    """Takes bets, deals coups, pays, sweeps, and replays.

    A coup can be left half dealt to look at another. Dealing then goes back to finish it.
    """

    def __init__(
        self,
        store: Store,
        rng: Random,
        clock: Clock,
        felt: SpreadView,
        new_timer: Callable[[], timing.Timer],
        listener: Callable[[TableEvent], object],
    ) -> None:
        self._store, self._clock, self._felt, self._emit = store, clock, felt, listener
        self._wait = new_timer()
        """Times the pause after a coup, and each second of the countdown."""
        self.playback = Playback(felt, new_timer(), self._on_playback)
        self.purse = Purse(store.learner_values)
        self._shuffle = partial(DealtShoe, store, self.purse, rng, clock)
        self.viewing: PlayedCoup | None = None
        """The coup of this shoe that is on the felt, if one is."""
        self.continuous = False
        self.countdown = 0
        """The seconds left for bets, while dealing continuously."""
        self.calls: list[bool] = []
        """Whether each of the learner's calls was right."""
        self._is_example = False
        self._was_betting = store.settings.get(BETTING)

    def open(self, top: Sequence[Card] = ()) -> None:
        """Begin at the bets of a shoe that is already burned. Cards in `top` come out first."""
        self.dealt = self._shuffle(top)
        self._show_bets()

    # What the page reads

    @property
    def bankroll(self) -> Bankroll:
        return self.purse.bankroll

    @property
    def phase(self) -> Phase:
        viewing, playback = self.viewing, self.playback
        if self._is_example:
            return Phase.EXAMPLE
        if viewing is None:
            return Phase.BETTING if playback.beat.kind is BeatKind.BETTING else Phase.NEW_SHOE
        if viewing is self.dealt.unfinished:
            return Phase.PAYING if playback.beat.so_far.finished else Phase.DEALING
        latest = viewing is self.dealt.latest and playback.index == viewing.furthest
        return Phase.OVER if latest else Phase.REPLAY

    @property
    def asking(self) -> bool:
        """Whether the dealer is waiting for the learner to say draw or stand."""
        return self.playback.beat.kind is BeatKind.QUESTION

    @property
    def beat(self) -> Beat:
        """The beat on the felt. A question's caption says how its answer will count."""
        beat, played = self.playback.beat, self.viewing
        if played is None or not self.asking:
            return beat
        reason = how_a_call_counts(peeked=played.peeked, totals_shown=played.totals_shown)
        return beat._replace(caption=beat.caption._replace(reason=reason))

    @property
    def hides_totals(self) -> bool:
        """Whether the learner calls from bare cards, and has a call still to make."""
        to_come = any(beat.kind is BeatKind.QUESTION for beat in self.playback.beats)
        return to_come and not self._store.settings.get(CALLING_TOTALS)

    @cached_property
    def _calling(self) -> "Calling":
        from trainer.controllers.calling import Calling  # Watching needs no drill.

        return Calling(self._store, self._clock)

    @property
    def running(self) -> bool:
        return self.playback.playing or (self.continuous and self._wait.active)

    @property
    def steps(self) -> list[str]:
        """What has happened so far. Between coups, it is what was just swept away."""
        beats = self.playback.beats[: self.playback.index + 1]
        if self.phase is Phase.BETTING:
            beats = self.dealt.latest_script
        return [beat.line for beat in beats if beat.line]

    @property
    def called(self) -> list[PlayedCoup]:
        """The coups on the roads. Stepping back in the latest takes its result off again."""
        beat, played = self._latest_beat, self.dealt.played
        return played[:] if beat and beat.so_far.finished else played[:-1]

    @property
    def other_cards(self) -> tuple[Card, ...]:
        """The turned cards that are in no called coup: the burn card, and the coup in play."""
        hidden = self.playback.beat.kind is BeatKind.NEW_SHOE
        cards = [None if hidden else self.dealt.shoe.burn.turned]
        if (beat := self._latest_beat) and not beat.so_far.finished:
            cards += [card for hand in beat.spread.hands for card in hand.cards]
        return tuple(filter(None, cards))

    def neighbour(self, way: int) -> int | None:
        """The number of the coup before (-1) or after (1) the one on the felt, if there is one."""
        count = len(self.dealt.played)
        number = (self.viewing.deal.number if self.viewing else count + 1) + way
        return number if 1 <= number <= count else None

    # What the learner does

    def play_or_pause(self) -> None:
        if self.running:
            self.pause()
        elif not self.playback.at_end:
            self.playback.play(at_once=True)
        elif self._is_example:
            self.replay()
        else:
            self._deal()

    def pause(self) -> None:
        self._stop_waiting()
        self.playback.pause()
        self._emit(TableChanged())

    def deal_continuously(self, on: bool) -> None:
        was_running, self.continuous = self.running, on
        if on and not was_running:
            self._stop_waiting()
            self.play_or_pause()
        elif not on and self.countdown:
            self.pause()
        else:
            self._emit(TableChanged())

    def step(self) -> None:
        self._stop_waiting()
        if not self.playback.at_end:
            self.playback.step()
        elif self.phase is Phase.BETTING or (self.dealt.shoe.finished and not self._is_example):
            self._load_next()
        else:
            self._back_to_own_coup()

    def back(self) -> None:
        self._stop_waiting()
        if self.phase is Phase.BETTING:
            script = self.dealt.latest_script
            self._show(script, len(script) - 1, viewing=self.dealt.latest)
        else:
            self.playback.back()

    def replay(self, number: int | None = None) -> None:
        """Play a coup of this shoe again, or else whatever is or was last on the felt."""
        if number is not None:
            played = self.dealt.played[number - 1]
            self._show(played.script, viewing=played)
        elif self.phase is Phase.BETTING:
            self._show(self.dealt.latest_script, viewing=self.dealt.latest)
        else:
            self._show(self.playback.beats, viewing=self.viewing, is_example=self._is_example)
        self.playback.play()

    def call(self, action: Action) -> None:
        """Answer the question. The deal waits after a wrong call, so that its reason is read."""
        played, playback = self.viewing, self.playback
        if played is None or not self.asking or self._calling.is_too_soon:
            return
        was_playing = playback.playing
        self.calls.append(self._calling.answer(played, action))
        self._show(played.script, played.furthest, viewing=played)
        self._emit(BeatReached(playback.beat))
        if was_playing and self.calls[-1] and not playback.instant:
            playback.play()

    def look_away(self) -> None:
        """The learner has gone to another page."""
        self.pause()
        self.leave_example()

    def look_at(self, shown: Reference) -> None:
        """The learner asked for another page. One that shows the rules is a peek."""
        if Reference.RULES in shown:
            self._note_peek()

    def show_example(self, coup: Coup) -> None:
        """Play a coup that is not the shoe's, with no bets."""
        from trainer.controllers.table_script import example  # Not needed for the first paint.

        self._show(example(coup), is_example=True)
        self.playback.play()

    def leave_example(self) -> None:
        if self._is_example:
            self._back_to_own_coup()

    def change_bets(self, change: Callable[[Bankroll], Bankroll]) -> bool:
        """Make one of the learner's changes, or say why not. Returns whether it was made."""
        if (left := self.dealt.unfinished) is not None and left.called:
            # The result is known, so the learner need not wait for the paying.
            self.dealt.mark_seen(left, len(left.script) - 1)
            self._open_betting()
        try:
            self.purse.update(change(self.bankroll))
        except BetError as error:
            self._emit(BetRefused(str(error)))
            return False
        if self.dealt.unfinished is None:
            self._open_betting()
        else:
            self._emit(TableChanged())
        return True

    def follow_settings(self) -> None:
        """Take up any change in the house rules, the squeeze, betting or calling."""
        betting = self._store.settings.get(BETTING)
        switched, self._was_betting = betting != self._was_betting, betting
        if (left := self.dealt.unfinished) is not None:
            self._put_questions(left)
        new_house = self.dealt.house != self.bankroll.house
        if self.phase is Phase.BETTING or (self.phase is Phase.OVER and (new_house or switched)):
            self._open_betting()
        else:
            self._emit(TableChanged())

    def new_shoe(self) -> None:
        if self.dealt.unfinished is None:
            self._open_shoe()
            self.playback.play()

    # From phase to phase

    def _deal(self) -> None:
        self._load_next()
        self.playback.play()

    def _load_next(self) -> None:
        if self.dealt.unfinished is not None:
            self._back_to_own_coup()
        elif self.dealt.shoe.finished:
            self._open_shoe()
        else:
            played = self.dealt.deal()
            self._put_questions(played)
            self._show(played.script, viewing=played, sweep=not self._is_example)
            self._emit(BeatReached(played.script[0]))

    def _put_questions(self, played: PlayedCoup) -> None:
        """Put the questions into what is left of a coup, or take them out, as the setting says."""
        playback, seen = self.playback, played.furthest
        was_asking = played is self.viewing and self.asking
        calls, totals = map(self._store.settings.get, (CALLING, CALLING_TOTALS))
        played.totals_shown = totals or not calls or (played.totals_shown and played.begun)
        if calls:
            played.script = self._calling.with_questions(played.script, played.deal.coup, seen)
        else:
            played.furthest -= played.script[seen].kind is BeatKind.QUESTION
            played.script = [beat for beat in played.script if beat.kind is not BeatKind.QUESTION]
        if was_asking and played.furthest < seen:
            was_playing = playback.playing
            self._show(played.script, played.furthest, viewing=played)
            if was_playing:
                playback.play(at_once=True)
        elif played is self.viewing:
            playback.beats = played.script

    def _back_to_own_coup(self) -> None:
        """Go back to the learner's own coup, or to the bets for the next."""
        if (left := self.dealt.unfinished) is not None:
            self._show(left.script, left.furthest, viewing=left)
        else:
            self._stop_waiting()
            self._show_bets()

    def _open_shoe(self) -> None:
        self.dealt = self._shuffle()
        self._show(self.dealt.latest_script, sweep=True)

    def _open_betting(self) -> None:
        """Clear the felt for bets. When dealing continuously, the countdown starts afresh."""
        counts = self.continuous and self.running
        self._stop_waiting()
        if counts and not self.dealt.betting:
            self._deal()
        elif counts:
            self._count_down(timing.COUNTDOWN_SECONDS)
        else:
            self._show_bets()

    def _count_down(self, seconds: int) -> None:
        if seconds:
            self.countdown = seconds
            self._wait.start(1000, lambda: self._count_down(seconds - 1))
            self._show_bets()
        else:
            self._deal()

    def _show_bets(self) -> None:
        was_open = bool(self.playback.beats) and self.phase is Phase.BETTING
        beat, sweep = self.dealt.open_bets(self.countdown), not self._is_example
        self.viewing, self._is_example = None, False
        self.playback.load([beat], sweep=sweep)
        if not was_open:
            self._emit(BeatReached(beat))

    def _show(
        self,
        beats: Script,
        index: int = 0,
        *,
        viewing: PlayedCoup | None = None,
        is_example: bool = False,
        sweep: bool = False,
    ) -> None:
        self._stop_waiting()
        if viewing is not self.dealt.unfinished:
            self._note_peek()
        self.viewing, self._is_example = viewing, is_example
        self.playback.load(beats, index, sweep=sweep)

    def _note_peek(self) -> None:
        """A chart, an example or another coup may show the answer to this coup's questions."""
        if (left := self.dealt.unfinished) and left.begun:
            left.peeked = True

    def _stop_waiting(self) -> None:
        self._wait.stop()
        if self.countdown:
            self.countdown = 0
            self._show_bets()

    def _on_playback(self, event: PlaybackEvent) -> None:
        playback, viewing = self.playback, self.viewing
        if viewing is not None:
            if self.asking and playback.index > viewing.furthest:
                self._calling.ask()
            self.dealt.mark_seen(viewing, playback.index)
        # A card that has been seen once is not squeezed again.
        self._felt.squeeze = viewing is not None and playback.index == viewing.furthest
        if event is PlaybackEvent.ENDED and not self._is_example:
            self._wait_after_coup()
        elif event is PlaybackEvent.LANDED and playback.instant and playback.playing:
            beat = playback.beat
            if not beat.so_far.finished and beat.kind not in (BeatKind.TURN, BeatKind.QUESTION):
                return  # The next beat follows before this one could be painted.
        self._emit(TableChanged())
        if event is PlaybackEvent.LANDED:
            self._emit(BeatReached(playback.beat))

    def _wait_after_coup(self) -> None:
        """At instant speed the cards stay until the next deal, or there would be nothing to see."""
        if not self.playback.instant:
            reading = timing.reading_time(self.playback.beat.caption)
            self._wait.start(reading / self.playback.speed, self._after_wait)
        elif self.continuous:
            self._wait.start(timing.BETWEEN_INSTANT_COUPS, self._deal)

    def _after_wait(self) -> None:
        """With no bets to take, the cards stay until the next deal."""
        if self.dealt.unfinished is not None or self.dealt.shoe.finished or not self.dealt.betting:
            if self.continuous:
                self._deal()
        elif self.continuous:
            self._count_down(timing.COUNTDOWN_SECONDS)
        else:
            self._show_bets()

    @property
    def _latest_beat(self) -> Beat | None:
        """The beat of the shoe's latest coup that is on the felt, or that was last."""
        if (latest := self.dealt.latest) is None:
            return None
        return latest.script[self.playback.index if latest is self.viewing else latest.furthest]
