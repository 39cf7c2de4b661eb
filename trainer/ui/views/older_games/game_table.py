"""A table at which the learner plays an older game against the computer."""

from decimal import Decimal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.controllers.game_controller import GameController, GameScore, GradedChoice
from trainer.engine.money import format_net
from trainer.engine.older.games import Game, Seat
from trainer.engine.older.solution import Solution
from trainer.i18n import tr
from trainer.storage.preferences import TABLE_SPEED
from trainer.text import older
from trainer.text.caption import joined
from trainer.text.numbers import right_of
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.labels import Text
from trainer.ui.kit.layout import STRETCH, Panel, boxed, column, row
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.services import Services
from trainer.ui.kit.setting_controls import SpeedControl
from trainer.ui.kit.worker import Worker
from trainer.ui.views.caption_bar import CaptionBar
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.older_games.solver import solve_once
from trainer.ui.views.older_games.worth_bars import WorthBars
from trainer.ui.views.playback_controls import PlaybackControls


class GameTable(QWidget):
    """Draws a `GameController`, and solves its game on a thread."""

    changed = Signal()

    def __init__(self, services: Services, game: Game, seat: Seat, *, brief: bool = False) -> None:
        """`brief` is for a lesson, which keeps Space for itself: it only skips to each choice."""
        super().__init__()
        self._services, self._brief = services, brief
        self.felt = Felt(services)
        self.game = GameController(self.felt, Pacer(self), self._refresh)
        self.caption = CaptionBar(reason_lines=2)
        self.choice, self.score = ChoicePanel(), ScorePanel()
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        services.follow(self, TABLE_SPEED, self.game.playback.set_speed)
        self._solver = Worker(self)
        self._solver.succeeded.connect(self._sit_down)
        self.set_game(game, seat)

    def set_game(self, game: Game, seat: Seat) -> None:
        """Leave the sitting, and begin another from `seat` as soon as its game is solved."""
        self.choice.model.setText(older.explain_assumptions(game))
        self.game.choose_game(game, seat)
        self._solver.start(lambda _: solve_once(game))

    def hideEvent(self, event: QHideEvent) -> None:
        self.game.look_away()

    def showEvent(self, event: QShowEvent) -> None:
        self.game.look_back()

    def _lay_out(self) -> None:
        game = self.game
        self._skip = Button(tr("Skip to my next choice"), "N", game.skip_to_choice)
        self._controls = PlaybackControls(
            game.deal_or_pause,
            game.playback.back,
            self._skip,
            step=game.playback.step,
            choose=game.choose,
            trailing=(SpeedControl(self._services, TABLE_SPEED), 1),
        )
        told = row((self.caption, 1), self.score, gap=8)
        column((self.felt, 1), told, self.choice, self._controls, gap=8, on=self)
        for arrow in (self._controls.back, self._controls.step):
            arrow.setHidden(self._brief)

    def _sit_down(self, solution: Solution) -> None:
        self.game.sit_down(solution, self._services.new_rng(), self._services.launch.cards)

    def _refresh(self) -> None:
        game, playback = self.game, self.game.playback
        self.caption.show_beat(playback.beat)
        label = tr("Deal") if playback.at_end else tr("Pause") if playback.playing else tr("Resume")
        self._controls.show_state(
            label, back=playback.index > 0, step=not playback.at_end, asking=game.asking
        )
        if self._brief:
            self._controls.main.hide()
        self._skip.enable(not game.asking)
        self.choice.show_choice(game.last_choice)
        self.score.show_score(GameScore() if self._brief else game.score)
        self.changed.emit()


class ChoicePanel(Panel):
    """The grade of the learner's latest choice. It is hidden until there is one."""

    def __init__(self) -> None:
        self.bars, self.model = WorthBars(), Text(role="small", wrap=True)
        super().__init__("", self.bars, self.model, gap=2)
        self.heading.show()

    def show_choice(self, choice: GradedChoice | None) -> None:
        self.setVisible(choice is not None)
        if choice is not None:
            said = joined(choice.caption.title, older.explain_mix(choice.grade.worth))
            self.heading.setText(tr("Your last choice: {verdict}", verdict=said))
            self.bars.show_worth(choice.grade.worth, choice.grade.action)


class ScorePanel(Panel):
    """The coups and choices so far. Each figure is hidden until there is something to count."""

    def __init__(self) -> None:
        names = tr("Coups"), tr("Stakes won"), tr("Right choices"), tr("Cost of mistakes")
        values = self.coups, self.net, self.right, self.cost = [Text("", "heading") for _ in names]
        lines = [
            row(Text(name, "quiet"), STRETCH, value)
            for name, value in zip(names, values, strict=True)
        ]
        self._choices = boxed(column(*lines[2:], gap=6))
        super().__init__("", row(column(*lines[:2], gap=6), self._choices, gap=24))

    def show_score(self, score: GameScore) -> None:
        self.setVisible(bool(score.coups))
        self._choices.setVisible(bool(score.choices))
        self.coups.setText(str(score.coups))
        self.net.setText(format_net(Decimal(score.net)))
        self.right.setText(right_of(score.right, score.choices))
        self.cost.setText(f"{float(score.cost):.3f}")
