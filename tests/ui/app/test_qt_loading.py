import subprocess
import sys

SCRIPT = """
import linecache
from trainer.ui.app.qt_loading import load_pyside
load_pyside()
import trainer.ui.app.start
print([file for file in linecache.cache if file.endswith("main_window.py")])
"""


def test_pyside_does_not_read_the_source_of_later_imports():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")
