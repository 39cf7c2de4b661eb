import pytest

from trainer.controllers.dealt_shoe import BETTING
from trainer.ui.pages.table.settings import SHOW_ROADS, SHOW_STEPS


@pytest.fixture
def full_table(launch):
    """As `launch`, with the boxes, the roads and the steps all shown."""

    def start(*args, **flags):
        app = launch(*args, **flags)
        app.main_window.resize(1024, 640)
        for setting in (BETTING, SHOW_ROADS, SHOW_STEPS):
            app.services.set(setting, True)
        app.settle()
        return app

    return start
