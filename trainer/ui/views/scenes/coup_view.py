"""A coup, dealt as far as the question."""

from trainer.controllers import timing
from trainer.controllers.spread import Spread, spread_of
from trainer.learning.questions.question import CoupScene
from trainer.storage.preferences import DRILL_SPEED
from trainer.ui.kit.layout import column
from trainer.ui.kit.services import Services
from trainer.ui.views.felt.felt import Felt
from trainer.ui.views.scenes.scene_view import S, SceneView


class FeltView(SceneView[S]):
    """A scene of cards. A subclass says what lies on the felt."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.felt = Felt(services)
        self.felt.settled.connect(self.ready)
        services.follow(
            self, DRILL_SPEED, lambda speed: self.felt.set_speed(speed * timing.DRILL_HASTE)
        )
        column(self.felt, on=self)

    def spread(self, scene: S) -> Spread:
        raise NotImplementedError

    def present(self, scene: S) -> None:
        self.felt.place(self.spread(scene))

    def ask(self, scene: S, *, fresh: bool) -> None:
        self.deal(self.spread(scene), fresh=fresh)

    def deal(self, spread: Spread, *, fresh: bool) -> None:
        if fresh:
            self.felt.place(spread.cleared())
        self.felt.deal_to(spread)

    def show_totals(self, shown: bool) -> None:
        self.felt.show_totals(shown)

    def finish(self) -> None:
        self.felt.finish()


class CoupView(FeltView[CoupScene]):
    """A coup that stops at a decision, and plays on once that is answered."""

    def spread(self, scene: CoupScene) -> Spread:
        return spread_of(scene.before, scene.side)

    def play_on(self, scene: CoupScene) -> None:
        self.felt.deal_to(spread_of(scene.after))
