"""What a page is, and which pages there are."""

from dataclasses import dataclass
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.ui.services import Services


class Page(QWidget):
    """Built on first use. It holds the focus itself, so that its keys work without a click."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def visit(self, request: object) -> None:
        """The page has come to the front, with whatever `open_page` was given."""

    def leave(self) -> None:
        """Another page is coming to the front: stop every timer."""

    def wind_up(self) -> None:
        """The page is about to be deleted, or the app to close: save what it holds."""


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    key: str
    source: str
    """`module:Class` under `trainer.ui`, imported on first use."""

    def build(self, services: Services) -> QWidget:
        module, name = self.source.split(":")
        widget: QWidget = getattr(import_module(f"trainer.ui.{module}"), name)(services)
        widget.setAccessibleName(self.title)
        return widget


ROADS = "roads"
"""The one entry that is a window of its own."""

PAGES = {
    "home": Entry("Home", "Ctrl+0", "home.page:HomePage"),
    "table": Entry("Table", "Ctrl+1", "table.page:TablePage"),
    "charts": Entry("Charts", "Ctrl+2", "charts.page:ChartsPage"),
    "drill": Entry("Drill", "Ctrl+3", "drill.page:DrillPage"),
    "scores": Entry("Scores", "Ctrl+4", "scores.page:ScoresPage"),
    ROADS: Entry("Roads", "Ctrl+5", "roads.window:RoadBoard"),
    "odds": Entry("Odds", "Ctrl+6", "odds.page:OddsPage"),
    "learn": Entry("Learn", "Ctrl+7", "learn.page:LearnPage"),
    "games": Entry("Old games", "Ctrl+8", "games.page:GamesPage"),
    "settings": Entry("Settings", "Ctrl+9", "settings.page:SettingsPage"),
}
