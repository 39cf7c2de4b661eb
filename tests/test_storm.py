import subprocess
import sys


def test_a_short_storm_raises_no_exception_and_no_qt_warning():
    storm = subprocess.run(
        [sys.executable, "-m", "tests.storm", "1500"], capture_output=True, text=True
    )
    assert (storm.returncode, storm.stdout) == (
        0,
        "1500 events, seed 1: 0 exceptions or Qt warnings\n",
    ), storm.stderr
