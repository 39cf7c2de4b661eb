from threading import Event

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from trainer.engine.errors import InputError
from trainer.ui.kit.worker import Worker


@pytest.fixture
def started(qtbot):
    owner = QObject()

    def start(work):
        worker, heard = Worker(owner), []
        for signal in (worker.progressed, worker.succeeded, worker.refused):
            signal.connect(heard.append)
        worker.ended.connect(lambda _: heard.append("ended"))
        worker.start(work)
        return worker, heard

    return start


def test_progress_comes_before_the_result(started, qtbot):
    _, heard = started(lambda report: report(0.5) or 42)
    qtbot.waitUntil(lambda: heard == [0.5, 42, "ended"])


def test_bad_input_is_a_refusal_and_anything_else_is_raised(started, qtbot):
    def refuse(report):
        raise InputError("No.")

    _, heard = started(refuse)
    qtbot.waitUntil(lambda: heard == ["No.", "ended"])
    with qtbot.captureExceptions() as raised:
        _, heard = started(lambda report: 1 / 0)
        qtbot.waitUntil(lambda: heard == ["ended"])
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]


def test_deleting_a_worker_stops_its_work_and_nothing_more_is_heard(started, qtbot):
    stopped = Event()

    def work(report):
        try:
            while True:
                report(0.5)
        finally:
            stopped.set()

    worker, heard = started(work)
    delete(worker)
    qtbot.waitUntil(stopped.is_set)
    qtbot.wait(10)
    assert heard == []


def test_new_work_silences_the_work_before_it(started, qtbot):
    go, returned = Event(), Event()

    def slow(_report):
        go.wait()
        returned.set()
        return "stale"

    worker, heard = started(slow)
    worker.start(lambda _report: "fresh")
    qtbot.waitUntil(lambda: not worker.is_busy)
    go.set()
    qtbot.waitUntil(returned.is_set)
    qtbot.wait(10)
    assert heard == ["fresh", "ended"]
