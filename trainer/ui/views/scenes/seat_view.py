"""A question at the seated table. Every pad lies on the felt, so that the table keeps its size."""

from typing import cast

from trainer.engine.seats import SeatBet
from trainer.engine.settlement import Fate
from trainer.i18n import tr
from trainer.learning.drills.money.settling import FromTheRack, WhichBet
from trainer.learning.questions.forms import Form
from trainer.learning.questions.money_scenes import SeatScene
from trainer.learning.questions.question import Question
from trainer.storage.preferences import DRILL_SPEED
from trainer.ui.kit.layout import column
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.services import Services
from trainer.ui.views.pads import Pad, pad_for
from trainer.ui.views.scenes.scene_view import SceneView
from trainer.ui.views.seats.felt_pads import BetPicker, FeltPad, RackPad, StripPad
from trainer.ui.views.seats.seated_felt import SeatedFelt, Tags

_NEATER_MS = 1600
"""How long the neater way of making a right amount stays in the tray."""


class SeatView(SceneView[SeatScene]):
    """Shows a question on the seated table."""

    wide = True
    pad: FeltPad

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.felt = SeatedFelt(services)
        self._pause = Pacer(self)
        self.felt.dealt.connect(self.ready)
        services.follow(self, DRILL_SPEED, self._pause.set_speed)
        column(self.felt, on=self)

    def make_pad(self, form: Form) -> Pad:
        if isinstance(form, WhichBet):
            self.pad = BetPicker(self.felt, form, _last_handled(self.felt.scene))
        elif isinstance(form, FromTheRack):
            self.pad = RackPad(self.felt, self.services, form)
        else:
            self.pad = StripPad(self.felt, pad_for(form))
        self.felt.set_pad(self.pad)
        return self.pad

    def present(self, scene: SeatScene) -> None:
        self.felt.show_scene(scene)

    def ask(self, scene: SeatScene, *, fresh: bool) -> None:
        self._pause.stop()
        self.felt.deal_to(scene, fresh=fresh)
        self.pad.place_parts()

    def mark(self, question: Question, given: str) -> None:
        scene = cast(SeatScene, question.scene)
        is_missed = isinstance(question.form, WhichBet) and given != question.expected
        self.felt.reveal(_tags(scene, given, question.expected) if is_missed else {})

    def play_on(self, scene: SeatScene) -> None:
        # A dealer with more bets to settle reaches for the next while the last is still sliding.
        self.lingers = not (scene.then and scene.then.unpaid)
        if isinstance(self.pad, RackPad) and self.pad.shows_neater:
            self._pause.start(_NEATER_MS, self._move_on)
        else:
            self._move_on()

    def show_totals(self, shown: bool) -> None:
        self.felt.show_totals(shown)

    def finish(self) -> None:
        if self._pause.active:
            self._pause.stop()
            self._move_on()
        self.felt.finish()

    def _move_on(self) -> None:
        if isinstance(self.pad, RackPad):
            self.pad.hand_over()
        self.felt.move_chips(self.felt.scene.then or self.felt.table)
        self.ready.emit()


def _last_handled(scene: SeatScene) -> SeatBet | None:
    """The bet that this scene's question had taken or paid."""
    taken = (bet for bet in scene.table.bets if scene.then and bet not in scene.then.bets)
    return next(taken, scene.lit)


def _tags(scene: SeatScene, given: str, expected: str) -> Tags:
    """After a miss: which stack was next, and what is true of the one that was chosen."""
    words = {Fate.LOSES: tr("Loses"), Fate.WINS: tr("Wins"), Fate.PUSHES: tr("Pushes")}
    fates = {bet.id: scene.table.settle(bet, scene.coup).fate for bet in scene.table.bets}
    tags = {expected: (tr("This one"), False)}
    if fate := fates.get(given):
        tags[given] = tr("Not yet") if fate is fates.get(expected) else words[fate], True
    return tags
