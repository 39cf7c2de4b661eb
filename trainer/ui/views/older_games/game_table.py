"""A table at which the learner plays an older game against the computer."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.playback import Beat, BeatKind, Playback
from trainer.engine.money import format_net
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.older_coup import OlderCoup
from trainer.engine.older.sitting import Grade, Sitting
from trainer.engine.older.solution import Solution
from trainer.engine.tableau import Action
from trainer.i18n import Message, tr
from trainer.storage.preferences import TABLE_SPEED
from trainer.text import older, older_coups
from trainer.text.caption import Caption, joined
from trainer.text.older import explain_grade, mix
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import SpeedControl
from trainer.ui.kit.worker import Worker
from trainer.ui.views.caption_bar import CaptionBar
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.older_games.solver import solve_once, solving
from trainer.ui.views.older_games.spreads import spread_seen
from trainer.ui.views.older_games.worth_bars import WorthBars
from trainer.ui.views.playback_controls import PlaybackControls

_STRIPES = {BeatKind.RIGHT_CHOICE: theme.RIGHT, BeatKind.WRONG_CHOICE: theme.WRONG}
_NO_CHOICE = Message("When you have a choice, it is judged here on the odds and not on the result.")


class GameTable(QWidget):
    """Plays a `Sitting` on a felt, and asks for and grades the learner's choices."""

    def __init__(self, services: Services, game: Game, seat: Seat, *, brief: bool = False) -> None:
        """`brief` leaves out stepping and the tally, to fit inside a lesson."""
        super().__init__()
        self._services = services
        self.sitting: Sitting | None = None
        self._pressed_early: Callable[[], None] | None = None
        self._interrupted = False
        self.felt = Felt(services)
        self.playback = Playback(self.felt, Pacer(self), lambda _event: self._refresh())
        self.caption = CaptionBar(reason_lines=2)
        self.choice, self.tally = ChoicePanel(), SittingPanel()
        self._model = Text(role="small", wrap=True)
        self._lay_out(brief)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        services.follow(self, TABLE_SPEED, self.playback.set_speed)
        self._solver = Worker(self)
        self._solver.succeeded.connect(self._sit_down)
        self.set_game(game, seat)

    def set_game(self, game: Game, seat: Seat) -> None:
        """Leave the sitting, and begin another from `seat` as soon as its game is solved."""
        self.sitting, self._first_seat, self._pressed_early = None, seat, None
        self._model.setText(older.model(game))
        self.choice.clear()
        self.playback.load([Beat(spread_seen(OlderCoup(game), seat), solving())])
        self._solver.start(lambda _: solve_once(game))

    @property
    def asking(self) -> bool:
        return bool(self.sitting and self.sitting.coup.awaited and self.playback.at_end)

    def hideEvent(self, event: QHideEvent) -> None:
        self._interrupted = self._interrupted or self.playback.playing
        self.playback.pause()

    def showEvent(self, event: QShowEvent) -> None:
        if self._interrupted:
            self._interrupted = False
            self.playback.play()

    def _lay_out(self, brief: bool) -> None:
        self._skip = Button(tr("Skip to my next choice"), "N", self._skip_to_choice)
        self._moves = [
            Button(older.move_name(move), key, partial(self._choose, move), show_key=True)
            for move, key in ((Action.STAND, "S"), (Action.DRAW, "D"))
        ]
        for button in self._moves:
            button.setMinimumWidth(theme.px(130))
        self.felt.set_footer(boxed(row(STRETCH, *self._moves, STRETCH)))
        self._controls = PlaybackControls(
            self._deal_or_pause,
            self.playback.back,
            self._skip,
            step=self.playback.step,
            trailing=(SpeedControl(self._services, TABLE_SPEED), 1),
        )
        column(
            (self.felt, 1),
            self.caption,
            self._controls,
            row((self.choice, 5), (self.tally, 2), gap=8),
            self._model,
            gap=8,
            on=self,
        )
        for extra in (self._controls.back, self._controls.step, self.tally):
            extra.setHidden(brief)

    def _sit_down(self, solution: Solution) -> None:
        services, seat = self._services, self._first_seat
        self.sitting = Sitting(solution, services.new_rng(), seat, top=services.launch.cards)
        welcome = older_coups.introduce(solution.game, seat)
        self.playback.load([Beat(self.felt.spread, welcome)])
        if self._pressed_early and self.isVisible():
            self._pressed_early()

    def _deal_or_pause(self) -> None:
        if not self.sitting:
            self._pressed_early = self._deal_or_pause
        elif self.playback.playing:
            self.playback.pause()
        elif not self.playback.at_end:
            self.playback.play()
        else:
            self.sitting.deal()
            self.choice.clear()
            self.playback.load(_beats(self.sitting))
            self.playback.play()

    def _skip_to_choice(self) -> None:
        if not self.sitting:
            self._pressed_early = self._skip_to_choice
        else:
            self.sitting.deal_to_a_choice()
            self.choice.clear()
            beats = _beats(self.sitting)
            self.playback.load(beats, len(beats) - 1)

    def _choose(self, move: Action) -> None:
        if not self.sitting:
            return
        asked = len(self.playback.beats) - 1
        grade = self.sitting.choose(move)
        caption = explain_grade(grade, self.sitting.solution)
        self.choice.show_grade(grade, caption)
        # The move takes the question's place, so stepping back cannot ask it again.
        beats = _beats(self.sitting)
        kind = BeatKind.RIGHT_CHOICE if grade.right else BeatKind.WRONG_CHOICE
        beats[asked] = Beat(beats[asked].spread, caption, kind=kind)
        self.playback.load(beats, asked)
        self.playback.play()

    def _refresh(self) -> None:
        playback = self.playback
        self.caption.show_caption(
            playback.beat.caption, _STRIPES.get(playback.beat.kind, theme.ACCENT)
        )
        label = tr("Deal") if playback.at_end else tr("Pause") if playback.playing else tr("Resume")
        self._controls.show_state(
            label, back=playback.index > 0, step=not playback.at_end, main=not self.asking
        )
        self._skip.enable(not self.asking)
        for button in self._moves:
            button.enable(self.asking)
            button.look = "primary" if self.asking else "felt"
        # Not before the last beat, or it would give the result away.
        if self.sitting and playback.at_end:
            self.tally.show_sitting(self.sitting)


def _beats(sitting: Sitting) -> list[Beat]:
    you, opening = sitting.seat, 2 * len(sitting.game.seats)
    return [
        Beat(
            spread_seen(seen, you),
            older_coups.caption(seen, you),
            kind=BeatKind.CARD if 0 < len(seen.steps) <= opening else BeatKind.STEP,
        )
        for seen in sitting.history()
    ]


class ChoicePanel(Panel):
    """The grade of the learner's latest choice."""

    def __init__(self) -> None:
        self.bars = WorthBars()
        super().__init__(str(_NO_CHOICE), self.bars, gap=2)

    def show_grade(self, grade: Grade, caption: Caption) -> None:
        self.heading.setText(joined(caption.title, mix(grade.worth)))
        self.bars.show_worth(grade.worth, grade.action)

    def clear(self) -> None:
        self.heading.setText(str(_NO_CHOICE))
        self.bars.show_worth(None)


class SittingPanel(Panel):
    """The tally of the coups and choices so far."""

    def __init__(self) -> None:
        names = tr("Right choices"), tr("Cost of mistakes"), tr("Coups"), tr("Stakes won")
        values = self.right, self.cost, self.coups, self.net = [Text("–", "heading") for _ in names]
        lines = zip(names, values, strict=True)
        super().__init__(
            "", *(row(Text(name, "quiet"), STRETCH, value) for name, value in lines), gap=6
        )

    def show_sitting(self, sitting: Sitting) -> None:
        grades = sitting.grades
        right = sum(grade.right for grade in grades)
        self.right.setText(tr("{right} of {all}", right=right, all=len(grades)))
        self.cost.setText(f"{float(sum(grade.cost for grade in grades)):.3f}")
        self.coups.setText(str(sitting.coups))
        self.net.setText(format_net(Decimal(sitting.net)))
