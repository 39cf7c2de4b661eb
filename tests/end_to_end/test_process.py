"""Starting, starting again, faults and signals."""

import signal
import subprocess
import sys

import pytest

from tests.end_to_end.desktop import FROM_SOURCE, PATIENCE, wait_for
from tests.end_to_end.sitting import Sitting


def launch(desktop, *flags, program=FROM_SOURCE, **variables):
    """Run a launch that is expected to end by itself."""
    environment = {
        name: value for name, value in (desktop.environment | variables).items() if value
    }
    command = [*program, "--data-dir", desktop.data, *flags]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )


def is_in_front(desktop, app, title):
    under_pointer = desktop.run("xdotool", "mousemove", "300", "300", "getmouselocation")
    return f"window:{desktop.window(app, title)}\n" in under_pointer


def test_no_display(desktop):
    done = launch(desktop, DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_a_display_that_is_gone(desktop, tmp_path):
    gone = {"WAYLAND_DISPLAY": "gone", "XDG_RUNTIME_DIR": str(tmp_path)}
    done = launch(desktop, DISPLAY="", QT_QPA_PLATFORM="wayland", **gone)
    assert done.returncode == 1
    assert "WAYLAND_DISPLAY=gone" in done.stderr or "libwayland" in done.stderr


@pytest.mark.parametrize(
    ("libraries", "packages"),
    [
        (["libxcb-icccm.so.4"], "libxcb-icccm4"),
        (["libEGL.so.1", "libxcb-cursor.so.0"], "libegl1 libxcb-cursor0"),
    ],
)
def test_every_missing_library_is_named_with_its_package(desktop, tmp_path, libraries, packages):
    for library in libraries:
        (tmp_path / library).touch()  # Found before the real one, and of no use.
    done = launch(desktop, LD_LIBRARY_PATH=str(tmp_path))
    assert done.returncode == 1
    assert f"sudo apt install {packages}\n" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_second_launch_hands_over_to_the_first(desktop):
    first = Sitting.in_a_drill(desktop)
    first.answer(1)
    data, desktop.data = desktop.data, desktop.data.with_name("other")
    other = desktop.start()
    desktop.data = data
    assert is_in_front(desktop, other, "Baccarat Trainer")

    second = launch(desktop)
    assert (second.returncode, second.stderr, second.stdout.count("\n")) == (0, "", 1)
    assert "already open" in second.stdout
    wait_for(lambda: is_in_front(desktop, first.app, "Baccarat Trainer"))
    first.focus("Baccarat Trainer")
    first.answer(1)

    third = launch(desktop, "--open", "drill", "--profile", "Second", "--seed", "1")
    assert "Close it first to use --seed" in third.stdout
    wait_for(lambda: first.tally == (0, 0))
    first.answer(1)
    assert len(desktop.answers()) == 1
    launch(desktop, "--shoe", "BBP")
    first.see("From the command line")
    assert other.poll() is None


def test_of_launches_at_the_same_moment_one_stays(desktop):
    apps = [desktop.spawn(stdout=subprocess.DEVNULL) for _ in range(3)]
    wait_for(lambda: [app.poll() for app in apps].count(0) == 2)
    [left] = [app for app in apps if app.poll() is None]
    wait_for(lambda: desktop.window(left, "Baccarat Trainer"))


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_winds_the_app_up(desktop, sent, status):
    app = desktop.start("--open", "drill")
    desktop.press("F1")
    wait_for(lambda: desktop.window(app, "^Keys"))
    app.send_signal(sent)
    assert app.wait(PATIENCE) == status
    assert "window.main" in (desktop.data / "settings.json").read_text()
    assert not (desktop.data / "history.sqlite3-wal").exists()
    assert "Traceback" not in desktop.log.read_text()


def test_each_fault_is_logged_and_shown_once(desktop):
    sitting = Sitting.in_a_drill(desktop)
    places = {"F5": "a slot", "F6": "a thread", "F7": "painting", "F8": "a timer"}
    for key, place in places.items():
        desktop.press(key)
        sitting.see(f"RuntimeError: <b>planted</b> in {place}")
        sitting.reply("Something went wrong", "Return")
        sitting.answer(1)
    sitting.quit()
    log = (desktop.data / "errors.log").read_text()
    assert [log.count(f"</b> in {place}\n") for place in places.values()] == [1, 1, 1, 1]
    assert len(desktop.answers()) == 4


def test_a_fault_before_any_window_is_logged_and_shown(desktop):
    broken = "import sys, trainer.__main__ as m; sys.modules['trainer.ui.pages.home.page'] = None"
    desktop.program = (sys.executable, "-c", f"{broken}; sys.exit(m.start())")
    app = desktop.start(title="could not start")
    desktop.press("Return")
    assert app.wait(PATIENCE) == 1
    assert "trainer.ui.pages.home.page" in (desktop.data / "errors.log").read_text()
