"""The first page: a welcome for a new learner, and Today for one who has begun."""

from typing import TYPE_CHECKING

from trainer.storage.course_progress import BOOKMARKS, PATH
from trainer.storage.store import Store
from trainer.ui.kit.layout import clear, column
from trainer.ui.kit.page import Page
from trainer.ui.kit.services import Services
from trainer.ui.routes import Route

if TYPE_CHECKING:
    from trainer.ui.pages.home.today_screen import Today


class HomePage(Page):
    """Imports only the screen that it shows, since a launch waits for it."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.today: Today | None = None
        self._layout = column(on=self)

    def visit(self, route: Route) -> None:
        if self.today is not None:
            self.today.refresh()
        elif _has_begun(self.services.store):
            from trainer.ui.pages.home.today_screen import Today

            clear(self._layout)
            self.today = Today(self.services)
            self._layout.addWidget(self.today)
        elif self._layout.isEmpty():
            from trainer.ui.pages.home.welcome import Welcome

            self._layout.addWidget(Welcome(self.services))


def _has_begun(store: Store) -> bool:
    values = store.learner_values
    return bool(values.get(PATH) or values.get(BOOKMARKS) or store.learners.has_practised())
