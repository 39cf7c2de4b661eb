"""Does the app slow down as the log grows? Run `python -m tests.benchmarks history`.

Two data folders are filled with a simulated learner's answers, in runs of 30: a thousand, which is
the floor, and 100,000, or a million with `--full`. The real app is started on each in turn, in a
new process on Qt's offscreen platform, several times over. Every start is the first of its day, so
the automatic backup runs during the later steps. The figures are medians of wall time:

- start-up: from starting the process to the first painted page;
- first question: from asking for the drill to its first question, painted;
- next question: from the key that answers, through saving, to the next question, painted;
- opening Scores: from its key to the painted overview;
- again, and its other views: going back to Scores, then to its runs, misses, bests and class;
- saving an answer: the commit alone, at its 99th percentile over all the starts.

Then each long job is run once, and timed beside the longest that it kept the window from drawing.
With `--full` it needs about 1.5 GB of temporary space and a few minutes.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median, quantiles
from types import SimpleNamespace

from tests.benchmarks.size import sized
from trainer.learning.run_request import RunRequest
from trainer.ui.routes import PageId, StartRun

FLOOR, LARGE = 1_000, sized(100_000, 1_000_000)
STARTS = sized(3, 5)
QUESTIONS = 25
RUN_LENGTH = 30
TARGET = 2
TARGETED = ("start-up", "first question", "next question", "opening Scores")


def fill(folder, count):
    from tests.controllers.learner import DRILL, START, Learner
    from trainer.storage.learners import enrol
    from trainer.storage.rows import encode_time, insert_answer
    from trainer.storage.store import Store

    learner, given = Learner(), []

    def slipping(question):
        is_slip = learner.rng.random() < 0.05
        return ({"draw": "stand", "stand": "draw"} if is_slip else {}).get(
            question.expected, question.expected
        ), 1

    while len(given) < FLOOR:
        given += learner.take(slipping).answers
    answers = cycle(given)

    def insert(connection):
        owner = enrol(connection, store.learners.current)
        for first in range(0, count, RUN_LENGTH):
            at = START - timedelta(minutes=count - first)
            run = [each._replace(at=at) for each in islice(answers, min(RUN_LENGTH, count - first))]
            run_id = connection.execute(
                "INSERT INTO runs (token, learner, started_at, drill, mode, variant, totals_shown,"
                " completed) VALUES (randomblob(8), ?, ?, ?, ?, '30', 1, 1)",
                (owner, encode_time(at), DRILL.id, run[0].mode),
            ).lastrowid
            for answer in run:
                insert_answer(connection, run_id, answer)

    with closing(Store.open(folder)) as store:
        store.database.write(SimpleNamespace(write_to=insert))
        started = time.perf_counter()
        store.history.progress(DRILL, None)
        rebuilt = time.perf_counter() - started
    size = store.folder.database.stat().st_size / 2**20
    print(f"{count:,} answers: {size:,.1f} MiB; rebuilding the summary took {rebuilt:.2f} s")


def open_the_app(folder):
    from trainer.ui.app.qt_loading import load_pyside

    load_pyside()
    from PySide6.QtWidgets import QApplication

    from trainer.learning.clock import SYSTEM_CLOCK
    from trainer.storage.preferences import INSTANT
    from trainer.storage.store import Store
    from trainer.ui.app.gc_control import collect_garbage_when_idle
    from trainer.ui.app.start import open_windows
    from trainer.ui.kit.services import Services
    from trainer.ui.launch import Launch

    app = QApplication([])
    ticks = iter(range(sys.maxsize))
    # A drill ignores a key that comes too soon, so this clock runs fast.
    clock = SYSTEM_CLOCK._replace(seconds=lambda: next(ticks) / 4)
    services = Services(Store.open(folder), Launch(speed=INSTANT, seed=1), clock)
    main_window = open_windows(app, services)
    collect_garbage_when_idle()  # As the app does. It sets how a frame shares time with a backup.
    main_window.grab()
    return app, main_window, services.store


def use_the_app(folder, launched):
    """In the new process: return each step's seconds."""
    app, main_window, store = open_the_app(folder)
    seconds = {"start-up": [time.time() - launched]}
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from trainer.ui.kit.worker import Worker

    Worker(main_window).start(store.check_and_back_up)
    QTest.qWait(100)

    from trainer.controllers.run import State
    from trainer.learning.answers import Mode

    def step(name, action, is_done=lambda: True):
        started = time.perf_counter()
        action()
        while not is_done():
            app.processEvents()
        main_window.grab()
        seconds.setdefault(name, []).append(time.perf_counter() - started)

    def press(key, modifier=Qt.KeyboardModifier.NoModifier):
        return lambda: QTest.keyClick(main_window.focusWidget(), key, modifier)

    def is_asking():
        return main_window.page.screen_shown.run.state is State.ASKING

    practice = StartRun(RunRequest("draw-or-stand", Mode.PRACTICE))
    step("first question", lambda: main_window.open_page(practice), is_asking)
    run = main_window.page.screen_shown.run
    for _ in range(QUESTIONS):
        step("next question", press(run.question.expected[0]), is_asking)
    assert len(run.answers) == QUESTIONS
    step("opening Scores", lambda: main_window.open_page(PageId.SCORES))
    app.processEvents()
    main_window.open_page(PageId.HOME)
    step("Scores again", lambda: main_window.open_page(PageId.SCORES))
    for view in ("list of runs", "list of misses", "list of bests"):
        step(view, press("v"))
    step("the class", press("c"))
    log = store.history.start(run.spec)
    seconds["saving"] = []
    for answer in run.answers * 4:
        started = time.perf_counter()
        log.append(answer)
        log.sync()
        seconds["saving"].append(time.perf_counter() - started)
    return seconds


def run_the_jobs(folder):
    """In the new process: return each job's seconds, and its longest wait between two frames."""
    app, main_window, _ = open_the_app(folder)
    from PySide6.QtWidgets import QLineEdit

    from trainer.ui.data import backup_actions, export_actions, learner_actions
    from trainer.ui.kit.progress_dialog import running_jobs

    def choose(name):
        app.activeModalWidget().findChild(QLineEdit).setText(str(folder / name))

    jobs = {
        "backup": (backup_actions.back_up, "all.backup", False),
        "export": (export_actions.export_csv, "all.csv", False),
        "restore": (backup_actions.restore, "all.backup", True),
        "delete": (learner_actions.delete_history, None, False),
    }
    seconds = {}
    for name, (action, file, asks_again) in jobs.items():
        action(main_window.services, main_window)
        if file:
            choose(file)
        if asks_again:
            app.activeModalWidget().accept()
        frames = [time.perf_counter()]
        app.activeModalWidget().accept()
        frames.append(time.perf_counter())
        while running_jobs():
            time.sleep(0.005)
            app.processEvents()
            frames.append(time.perf_counter())
        assert not app.activeModalWidget().windowTitle().startswith("Not")
        app.activeModalWidget().accept()
        seconds[name] = frames[-1] - frames[0], max(b - a for a, b in pairwise(frames))
    return seconds


def start(template, scratch, task=None):
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(template, scratch)
    with (scratch / "history.sqlite3").open("r+b") as file:
        os.fsync(file.fileno())
    done = subprocess.run(
        [sys.executable, "-m", __spec__.name, scratch, task or str(time.time())],
        env=os.environ
        | {
            "QT_QPA_PLATFORM": "offscreen",
            # As installed, the app starts from compiled modules.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch.with_name("compiled")),
        },
        capture_output=True,
        text=True,
        timeout=600,
    )
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def main():
    samples = {FLOOR: {}, LARGE: {}}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for count in samples:
            fill(folder / str(count), count)
        start(folder / str(FLOOR), folder / "scratch")  # Only to compile the modules.
        for _ in range(STARTS):
            for count, steps in samples.items():
                for name, seconds in start(folder / str(count), folder / "scratch").items():
                    steps.setdefault(name, []).extend(seconds)
        jobs = start(folder / str(LARGE), folder / "scratch", "jobs")
    print(f"\n{'ms, simulated log':24}{FLOOR:>10,}{LARGE:>12,}   ratio")
    for name in samples[FLOOR]:
        floor, large = (1000 * figure(name, steps[name]) for steps in samples.values())
        verdict = "met" if large <= TARGET * floor else "MISSED"
        target = f"   at most {TARGET}: {verdict}" if name in TARGETED else ""
        label = "saving an answer, p99" if name == "saving" else name
        print(f"{label:24}{floor:10.1f}{large:12.1f}{large / floor:8.2f}{target}")
    print(f"\n{f'{LARGE:,} answers':24}{'seconds':>10}   longest wait for a frame, ms")
    for name, (seconds, wait) in jobs.items():
        print(f"{name:24}{seconds:10.2f}{1000 * wait:12.0f}")


def figure(name, seconds):
    return quantiles(seconds, n=100)[-1] if name == "saving" else median(seconds)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        folder, task = Path(sys.argv[1]), sys.argv[2]
        found = run_the_jobs(folder) if task == "jobs" else use_the_app(folder, float(task))
        print(json.dumps(found), flush=True)
        os._exit(0)  # There is no need to wait for the backup.
    else:
        main()
