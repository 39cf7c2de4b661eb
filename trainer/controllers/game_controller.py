"""The state of a table at which the learner plays an older game against the computer."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from trainer.controllers import timing
from trainer.controllers.game_spread import spread_seen
from trainer.controllers.playback import Beat, BeatKind, Playback, SpreadView
from trainer.engine.cards import Card
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.older_coup import OlderCoup
from trainer.engine.older.sitting import Grade, OlderSitting
from trainer.engine.older.solution import Solution
from trainer.engine.tableau import Action
from trainer.i18n import tr
from trainer.text import older, older_coups
from trainer.text.caption import Caption


class GameScore(NamedTuple):
    """The coups and choices of a sitting."""

    coups: int = 0
    net: int = 0
    choices: int = 0
    right: int = 0
    cost: Fraction = Fraction()
    """What the wrong choices lose on average, in stakes."""


class GradedChoice(NamedTuple):
    """One of the learner's choices, and what is said of it."""

    grade: Grade
    caption: Caption


class GameController:
    """Deals a `OlderSitting`, and asks for and grades the learner's choices.

    Solving a game takes time, so `choose_game` is followed by `sit_down` with its solution.
    """

    def __init__(self, felt: SpreadView, hold: timing.Timer, changed: Callable[[], object]) -> None:
        self.playback = Playback(felt, hold, lambda _event: self._on_playback())
        self._changed = changed
        self.sitting: OlderSitting | None = None
        self.score = GameScore()
        """It waits for a coup's last beat, or it would give the result away."""
        self.last_choice: GradedChoice | None = None
        self._first_seat = Seat.BANKER
        self._asked_early: Callable[[], None] | None = None
        self._interrupted = False

    @property
    def asking(self) -> bool:
        return bool(self.sitting and self.sitting.coup.awaited and self.playback.at_end)

    def choose_game(self, game: Game, seat: Seat) -> None:
        """Leave the sitting, and wait for the solution of this game."""
        self.sitting = self.last_choice = self._asked_early = None
        self._first_seat, self.score = seat, GameScore()
        self.playback.load([Beat(spread_seen(OlderCoup(game), seat), older.solving())])

    def sit_down(self, solution: Solution, rng: Random, top: Sequence[Card] = ()) -> None:
        """Begin a sitting, and do whatever was asked for while it was being solved."""
        self.sitting = OlderSitting(solution, rng, self._first_seat, top=top)
        welcome = older_coups.introduce(solution.game, self._first_seat)
        spread = self.playback.beat.spread._replace(banner=tr("Ready to deal"))
        self.playback.load([Beat(spread, welcome)])
        if self._asked_early:
            self._asked_early()

    def deal_or_pause(self) -> None:
        if not self.sitting:
            self._asked_early = self.deal_or_pause
        elif self.playback.playing:
            self.playback.pause()
        elif not self.playback.at_end:
            self.playback.play()
        elif not self.asking:
            self.sitting.deal()
            self.playback.load(_beats(self.sitting))
            self.playback.play()

    def skip_to_choice(self) -> None:
        if not self.sitting:
            self._asked_early = self.skip_to_choice
        else:
            self.sitting.deal_to_a_choice()
            beats = _beats(self.sitting)
            self.playback.load(beats, len(beats) - 1)

    def choose(self, move: Action) -> None:
        """Does nothing unless a choice is being asked for."""
        if not (self.sitting and self.asking):
            return
        asked, grade = self.playback.index, self.sitting.choose(move)
        self.last_choice = GradedChoice(grade, older.explain_grade(grade, self.sitting.solution))
        # The move takes the question's place, so stepping back cannot ask it again.
        beats = _beats(self.sitting)
        kind = BeatKind.RIGHT_CHOICE if grade.right else BeatKind.WRONG_CHOICE
        beats[asked] = Beat(beats[asked].spread, self.last_choice.caption, kind=kind)
        self.playback.load(beats, asked)
        self.playback.play()

    def look_away(self) -> None:
        """Hold the coup while the table is out of sight."""
        self._interrupted, self._asked_early = self._interrupted or self.playback.playing, None
        self.playback.pause()

    def look_back(self) -> None:
        if self._interrupted:
            self._interrupted = False
            self.playback.play()

    def _on_playback(self) -> None:
        if (sitting := self.sitting) and self.playback.at_end:
            grades = sitting.grades
            right = sum(grade.right for grade in grades)
            cost = sum((grade.cost for grade in grades), Fraction())
            self.score = GameScore(sitting.coups, sitting.net, len(grades), right, cost)
        self._changed()


def _beats(sitting: OlderSitting) -> list[Beat]:
    you, opening = sitting.seat, 2 * len(sitting.game.seats)
    return [
        Beat(
            spread_seen(seen, you),
            older_coups.caption(seen, you),
            kind=BeatKind.CARD if 0 < len(seen.steps) <= opening else BeatKind.STEP,
        )
        for seen in sitting.history()
    ]
