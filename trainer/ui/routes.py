"""Where a link can lead: a page, or a page with something to show. No Qt."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from trainer.i18n import Message

if TYPE_CHECKING:
    from trainer.engine.coup import Coup
    from trainer.engine.roads.outcome import Outcome
    from trainer.engine.tableau import Cell
    from trainer.learning.answers import Mode
    from trainer.learning.plans import Plan


class PageId(StrEnum):
    """The values are those of `--open`."""

    HOME = "home"
    TABLE = "table"
    CHARTS = "charts"
    DRILL = "drill"
    SCORES = "scores"
    ROADS = "roads"
    ODDS = "odds"
    LEARN = "learn"
    GAMES = "games"
    SETTINGS = "settings"

    @property
    def page(self) -> "PageId":
        """A page's id is the route to that page as it was left."""
        return self

    @property
    def label(self) -> str:
        return str(_LABELS[self])


PAGE_KEYS = {page: f"Ctrl+{digit}" for digit, page in enumerate(PageId)}
"""Released keys: a new page goes at the end of `PageId`."""

_LABELS = {
    PageId.HOME: Message("Today"),
    PageId.TABLE: Message("Table"),
    PageId.CHARTS: Message("Charts"),
    PageId.DRILL: Message("Drills"),
    PageId.SCORES: Message("Scores"),
    PageId.ROADS: Message("Roads"),
    PageId.ODDS: Message("Odds"),
    PageId.LEARN: Message("Learn"),
    PageId.GAMES: Message("Older games"),
    PageId.SETTINGS: Message("Settings"),
}


@dataclass(frozen=True, slots=True)
class Watch:
    """Deal this coup slowly at the table, or else the shoe's next one."""

    page: ClassVar = PageId.TABLE
    coup: "Coup | None" = None


@dataclass(frozen=True, slots=True)
class ShowCell:
    page: ClassVar = PageId.CHARTS
    cell: "Cell"


@dataclass(frozen=True, slots=True)
class StartDrill:
    """Start a drill with the learner's usual settings, in this mode or else its default."""

    page: ClassVar = PageId.DRILL
    drill_id: str
    mode: "Mode | None" = None


@dataclass(frozen=True, slots=True)
class StartRun:
    page: ClassVar = PageId.DRILL
    plan: "Plan"
    then: "NextUp | None" = None


@dataclass(frozen=True, slots=True)
class OpenLesson:
    """Open this lesson, or else the next one, where the learner left off."""

    page: ClassVar = PageId.LEARN
    lesson_id: str | None = None
    then: "NextUp | None" = None


@dataclass(frozen=True, slots=True)
class LoadShoe:
    page: ClassVar = PageId.ROADS
    outcomes: "tuple[Outcome, ...]"


Route = PageId | Watch | ShowCell | StartDrill | StartRun | OpenLesson | LoadShoe


def page_of(route: Route) -> PageId:
    return route.page


@dataclass(frozen=True, slots=True)
class NextUp:
    """Where the main button leads when a run or lesson ends. A chain of these is a day's plan."""

    title: str
    """The whole text of the button."""
    route: Route
