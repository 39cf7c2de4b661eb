"""What the command line asked of the app. No Qt, so that a bad flag is refused before it loads."""

from dataclasses import dataclass

from trainer.engine.cards import Card
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome
from trainer.i18n import tr
from trainer.learning.answers import Mode
from trainer.learning.drills import DEFAULT_DRILL, load_drill
from trainer.learning.run_request import RunRequest
from trainer.text.languages import Language
from trainer.ui.routes import LoadShoe, PageId, Route, StartRun


@dataclass(frozen=True, kw_only=True)
class Launch:
    """The app's flags. None is a flag that was not given."""

    learner: str | None = None
    language: Language | None = None
    open: str | None = None
    speed: float | None = None
    seed: int | None = None
    cards: tuple[Card, ...] = ()
    drill: str | None = None
    mode: str | None = None
    shoe: tuple[Outcome, ...] | None = None

    def __post_init__(self) -> None:
        if self.mode is not None:
            drill = load_drill(self.drill or DEFAULT_DRILL)
            if self.mode not in drill.modes:
                raise InputError(
                    tr(
                        "The drill {drill} has no mode {mode}; it has: {modes}.",
                        drill=drill.id,
                        mode=self.mode,
                        modes=", ".join(drill.modes),
                    )
                )

    @property
    def page(self) -> PageId:
        """The page named, or else the one that the other flags are about."""
        if self.open is not None:
            return PageId(self.open)
        if self.drill or self.mode:
            return PageId.DRILL
        if self.shoe is not None:
            return PageId.ROADS
        return PageId.TABLE if self.cards else PageId.HOME

    @property
    def main_route(self) -> Route | None:
        """What the flags ask of the main window, if anything."""
        if self.page is PageId.DRILL:
            return StartRun(
                RunRequest(self.drill or DEFAULT_DRILL, Mode(self.mode or Mode.PRACTICE))
            )
        return None if self.page in (PageId.HOME, PageId.ROADS) else self.page

    @property
    def board_route(self) -> Route | None:
        """What the flags ask of the road board, if anything."""
        if self.shoe is not None:
            return LoadShoe(self.shoe)
        return PageId.ROADS if self.page is PageId.ROADS else None
