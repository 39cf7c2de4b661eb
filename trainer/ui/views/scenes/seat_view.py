"""A question at the seated table. Every pad lies on the felt, so that the table keeps its size."""

from typing import cast

from PySide6.QtCore import QSize

from trainer.controllers.spread import Hand, SeatMarks, Spread, Tag
from trainer.engine.coup import Coup
from trainer.engine.house import STANDARD_HOUSE
from trainer.engine.seats import SeatBet, SeatedTable
from trainer.engine.settlement import Fate
from trainer.engine.sides import Side
from trainer.i18n import tr
from trainer.learning.drills.money.chip_forms import FromTheRack, WhichBet
from trainer.learning.questions.forms import Form
from trainer.learning.questions.money_scenes import CloseUp, SeatScene
from trainer.learning.questions.question import Question
from trainer.storage.preferences import DRILL_SPEED
from trainer.ui.kit.layout import column
from trainer.ui.kit.pacing import Pacer
from trainer.ui.kit.services import Services
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.felt.layouts import DEALERS_VIEW
from trainer.ui.views.pads import Pad, pad_for
from trainer.ui.views.scenes.close_up import CloseUpPanel
from trainer.ui.views.scenes.scene_view import SceneView
from trainer.ui.views.scenes.seat_pads import BetPicker, FeltPad, RackPad, StripPad

_HASTE = 2.5
"""How much faster cards and chips move here than at the Table."""
_SMALLEST = QSize(720, 370)
"""With a pad. A still picture may be half this."""
_NEATER_MS = 1600
"""How long the neater way of making a right amount stays in the tray."""


class SeatView(SceneView[SeatScene]):
    """Shows a question on the seated table."""

    wide = True
    pad: FeltPad

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.scene = SeatScene(Coup(), 0, table=SeatedTable(STANDARD_HOUSE))
        self._totals = False
        self.felt = Felt(services, DEALERS_VIEW)
        self.felt.setAccessibleName(tr("The table, from the dealer's side"))
        self.felt.setMinimumSize(_SMALLEST / 2)
        self.felt.place(_spread(self.scene))
        self.felt.settled.connect(self._on_dealt)
        self._close_up = CloseUpPanel(self.felt, services)
        self._pause = Pacer(self)
        services.follow(self, DRILL_SPEED, self._set_speed)
        column(self.felt, on=self)

    def make_pad(self, form: Form) -> Pad:
        if isinstance(form, WhichBet):
            self.pad = BetPicker(self.felt, form, _last_handled(self.scene))
        elif isinstance(form, FromTheRack):
            self.pad = RackPad(self.felt, self.services, form)
        else:
            self.pad = StripPad(self.felt, pad_for(form))
        self.felt.cover_with(self.pad, takes_strip=True)
        self.felt.setMinimumSize(_SMALLEST)
        return self.pad

    def present(self, scene: SeatScene) -> None:
        self._set_scene(scene)
        self.felt.place(_spread(scene))
        self._describe()

    def ask(self, scene: SeatScene, *, fresh: bool) -> None:
        self._pause.stop()
        self._set_scene(scene)
        spread = _spread(scene)
        if fresh:
            # A scene that gives the totals is about its chips, which need not wait for a deal.
            waits = self.felt.animates and not scene.totals
            self.felt.place(spread.cleared() if waits else spread)
        self.felt.deal_to(spread)
        self.pad.place_parts()

    def mark(self, question: Question, given: str) -> None:
        scene = cast(SeatScene, question.scene)
        self._close_up.show_scene(scene, revealed=True)
        if isinstance(question.form, WhichBet) and given != question.expected:
            spread, tags = self.felt.spread, _tags(scene, given, question.expected)
            self.felt.show_totals(True)
            self.felt.place(spread._replace(marks=spread.marks._replace(tags=tags)))

    def play_on(self, scene: SeatScene) -> None:
        # A dealer with more bets to settle reaches for the next while the last is still sliding.
        self.lingers = not (scene.then and scene.then.unpaid)
        if isinstance(self.pad, RackPad) and self.pad.shows_neater:
            self._pause.start(_NEATER_MS, self._move_on)
        else:
            self._move_on()

    def show_totals(self, shown: bool) -> None:
        self._totals = shown
        self.felt.show_totals(shown if self.scene.totals is None else self.scene.totals)
        self._describe()

    def finish(self) -> None:
        if self._pause.active:
            self._pause.stop()
            self._move_on()
        self.felt.finish()

    def _set_speed(self, speed: float) -> None:
        self._pause.set_speed(speed)
        self.felt.set_speed(speed * _HASTE)

    def _set_scene(self, scene: SeatScene) -> None:
        self.scene = scene
        self._close_up.show_scene(scene, revealed=False)
        self.show_totals(self._totals)

    def _describe(self) -> None:
        self.felt.setAccessibleDescription(self.scene.describe(self._totals))

    def _on_dealt(self) -> None:
        self._describe()
        self.ready.emit()

    def _move_on(self) -> None:
        if isinstance(self.pad, RackPad):
            self.pad.hand_over()
        self.felt.deal_to(self.felt.spread._replace(table=self.scene.then or self.scene.table))


def _spread(scene: SeatScene) -> Spread:
    so_far = scene.before
    won = so_far.winner.side if scene.totals and so_far.finished else None
    marks = SeatMarks(
        lit=scene.lit.id if scene.lit else "",
        lit_box=scene.lit_box,
        owed_hidden=scene.close_up is CloseUp.BOX,  # Adding the markers up is the question.
        faint=scene.is_magnified,
    )
    hands = (Hand(side, so_far.hand(side), active=side in (scene.side, won)) for side in Side)
    return Spread(tuple(hands), table=scene.table, marks=marks)


def _last_handled(scene: SeatScene) -> SeatBet | None:
    """The bet that this scene's question had taken or paid."""
    taken = (bet for bet in scene.table.bets if scene.then and bet not in scene.then.bets)
    return next(taken, scene.lit)


def _tags(scene: SeatScene, given: str, expected: str) -> dict[str, Tag]:
    """After a miss: which stack was next, and what is true of the one that was chosen."""
    words = {Fate.LOSES: tr("Loses"), Fate.WINS: tr("Wins"), Fate.PUSHES: tr("Pushes")}
    fates = {bet.id: scene.table.settle(bet, scene.coup).fate for bet in scene.table.bets}
    tags = {expected: Tag(tr("This one"))}
    if fate := fates.get(given):
        word = tr("Not yet") if fate is fates.get(expected) else words[fate]
        tags[given] = Tag(word, warning=True)
    return tags
