"""Builds each page, importing it only then: importing them all would slow the launch."""

from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.routes import PageId


def build_page(page: PageId, services: Services) -> Page:
    widget = _page_class(page)(services)
    widget.setAccessibleName(page.label)
    return widget


def _page_class(page: PageId) -> type[Page]:  # noqa: C901 (one case for each page)
    match page:
        case PageId.HOME:
            from trainer.ui.pages.home.page import HomePage

            return HomePage
        case PageId.TABLE:
            from trainer.ui.pages.table.page import TablePage

            return TablePage
        case PageId.CHARTS:
            from trainer.ui.pages.charts.page import ChartsPage

            return ChartsPage
        case PageId.DRILL:
            from trainer.ui.pages.drill.page import DrillPage

            return DrillPage
        case PageId.SCORES:
            from trainer.ui.pages.scores.page import ScoresPage

            return ScoresPage
        case PageId.ODDS:
            from trainer.ui.pages.odds.page import OddsPage

            return OddsPage
        case PageId.LEARN:
            from trainer.ui.pages.learn.page import LearnPage

            return LearnPage
        case PageId.GAMES:
            from trainer.ui.pages.games.page import GamesPage

            return GamesPage
        case PageId.SETTINGS:
            from trainer.ui.pages.settings.page import SettingsPage

            return SettingsPage
        case PageId.ROADS:
            raise ValueError("The road board is not a page: `BoardHost` places it.")
