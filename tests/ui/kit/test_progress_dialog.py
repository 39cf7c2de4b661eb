from threading import Event

import pytest
from PySide6.QtWidgets import QProgressBar

from trainer.engine.errors import InputError
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.progress_dialog import run_job, running_jobs


@pytest.fixture
def job(launch):
    """Work that is half done until `go` is set, and then does what `last_step` says."""
    app, go, heard = launch("charts"), Event(), []

    def start(last_step, parent=lambda window: window):
        def work(report):
            report(0.5)
            go.wait()
            return last_step(report)

        run_job(
            parent(app.main_window),
            "Working",
            work,
            heard.append,
            not_done=lambda: heard.append("not done"),
        )
        app.qtbot.waitUntil(lambda: app.window.windowTitle() == "Working")
        return app, go, heard

    yield start
    go.set()


def test_the_interface_goes_on_and_shows_progress(job):
    app, go, heard = job(lambda _: 42)
    bar = app.window.findChild(QProgressBar)
    app.qtbot.waitUntil(lambda: bar.value() == bar.maximum() / 2)
    go.set()
    app.qtbot.waitUntil(lambda: heard == [42])
    assert running_jobs() == []


@pytest.mark.parametrize(
    ("last_step", "outcome"), [(lambda report: report(0.9), "not done"), (lambda _: 42, 42)]
)
def test_stopping_waits_for_the_work_and_tells_the_truth_about_it(job, last_step, outcome):
    app, go, heard = job(last_step)
    app.press("Esc")
    assert ("Stopping" in app.text, heard) == (True, [])
    go.set()
    app.qtbot.waitUntil(lambda: heard == [outcome])


def test_a_refusal_is_shown(job):
    def refuse(_report):
        raise InputError("The disk is full.")

    app, go, heard = job(refuse)
    go.set()
    app.qtbot.waitUntil(lambda: "The disk is full." in app.text)
    assert heard == ["not done"]


def test_the_quit_key_does_not_throw_away_a_job_that_a_dialog_started(job):
    app, go, heard = job(lambda _: 42, lambda window: tell(window, "Import", "A preview."))
    app.press("Ctrl+Q")
    go.set()
    app.qtbot.waitUntil(lambda: heard == [42])
    assert "A preview." in app.text
