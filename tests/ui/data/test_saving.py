import pytest
from PySide6.QtCore import QEvent, QObject

from trainer.controllers.run import QuestionOpened, State


class Paints(QObject):
    def __init__(self, window, events):
        super().__init__(window)
        self.events = events
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest:
            self.events.append("paint")
        return False


def watch(app):
    """A list that gains each paint and each commit as it happens."""
    events = []
    Paints(app.main_window, events)
    app.store.database.use(
        lambda file: file.set_trace_callback(
            lambda sql: sql == "COMMIT" and events.append("commit")
        )
    )
    return events


@pytest.mark.parametrize("mode", ["practice", "sprint", "test", "guided"])
@pytest.mark.parametrize("is_right", [True, False])
def test_an_answer_is_painted_then_synced_and_only_then_the_next_opens(launch, mode, is_right):
    app = launch("drill", mode=mode)
    events, run = watch(app), app.page.screen_shown.run
    run.subscribe(lambda event: isinstance(event, QuestionOpened) and events.append("open"))
    for _ in range(3):
        while run.state is not State.ASKING:
            run.go_on()
            app.settle()
        events.clear()
        app.press("D" if (run.question.expected == "draw") == is_right else "S")
        assert events[0] == "paint"
        assert [each for each in events if each != "paint"] in (["commit"], ["commit", "open"])
