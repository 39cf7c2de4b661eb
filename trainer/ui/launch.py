"""What the command line asked of the app. No Qt, so that a bad flag is refused before it loads."""

from dataclasses import dataclass

from trainer.engine.cards import Card
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome
from trainer.learning.drills import DEFAULT_DRILL, load_drill


@dataclass(frozen=True, kw_only=True)
class Launch:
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
                modes = ", ".join(drill.modes)
                raise InputError(f"The drill {drill.id} has no mode {self.mode}; it has: {modes}.")

    @property
    def page(self) -> str:
        """The page named, or else the one that the other flags are about."""
        if self.open is not None:
            return self.open
        if self.drill or self.mode:
            return "drill"
        if self.shoe is not None:
            return "roads"
        return "table" if self.cards else "home"
