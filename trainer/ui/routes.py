"""Where a link can lead: a page, or a page with something to show. No Qt."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from trainer.controllers.peeking import Reference
from trainer.i18n import Message

if TYPE_CHECKING:
    from trainer.engine.coup import Coup
    from trainer.engine.roads.outcome import Outcome
    from trainer.engine.tableau import Cell
    from trainer.learning.run_request import RunRequest
    from trainer.text.caption import Caption


class PageId(StrEnum):
    """The route to a page as it was left, in the sidebar's order. `--open` has no `home`."""

    HOME = "home"
    LEARN = "learn"
    TABLE = "table"
    CHARTS = "charts"
    DRILL = "drill"
    ROADS = "roads"
    SCORES = "scores"
    ODDS = "odds"
    GAMES = "games"
    SETTINGS = "settings"

    @property
    def label(self) -> str:
        return str(_LABELS[self])

    @property
    def shows(self) -> Reference:
        """What a visit during a run would let the learner look up."""
        return _REFERENCES.get(self, Reference(0))


_REFERENCES = {
    PageId.HOME: Reference.RULES,
    PageId.TABLE: Reference.RULES | Reference.ROADS,
    PageId.LEARN: Reference.RULES | Reference.ROADS,
    PageId.SCORES: ~Reference(0),
    PageId.CHARTS: Reference.RULES,
    PageId.GAMES: Reference.RULES,
    PageId.ODDS: Reference.ODDS,
    PageId.ROADS: Reference.ROADS,
}


PAGE_KEYS = {page: f"Ctrl+{digit}" for digit, page in zip("1234567890", PageId, strict=True)}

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


class Watch(NamedTuple):
    """Deal this coup slowly at the table, or else the shoe's next one."""

    coup: "Coup | None" = None


class ShowCell(NamedTuple):
    cell: "Cell"


class StartRun(NamedTuple):
    request: "RunRequest"
    then: "Then | None" = None


class OpenLesson(NamedTuple):
    """Open this lesson, or else the next one, where the learner left off."""

    lesson_id: str | None = None
    then: "Then | None" = None


class Rehearse(NamedTuple):
    """Begin a rehearsal visit."""

    then: "Then | None" = None


class LoadShoe(NamedTuple):
    outcomes: "tuple[Outcome, ...]"


Route = PageId | Watch | ShowCell | StartRun | OpenLesson | Rehearse | LoadShoe


_PAGES = {
    Watch: PageId.TABLE,
    ShowCell: PageId.CHARTS,
    StartRun: PageId.DRILL,
    OpenLesson: PageId.LEARN,
    Rehearse: PageId.LEARN,
    LoadShoe: PageId.ROADS,
}


def page_of(route: Route) -> PageId:
    return route if isinstance(route, PageId) else _PAGES[type(route)]


class NextUp(NamedTuple):
    """Where the main button leads when a run or lesson ends."""

    title: str
    """The whole text of the button."""
    route: Route
    about: "Caption | None" = None
    """What it leads to, and why."""


Then = Callable[[], NextUp]
"""It is asked when the run or lesson ends, since what is next may depend on how that went."""
