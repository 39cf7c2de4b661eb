import os
import subprocess
import sys

import pytest

from trainer.ui.app.qt_loading import allow_fcitx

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


@pytest.mark.parametrize(
    ("module", "tried", "portal"), [("fcitx", "fcitx;ibus", "1"), ("ibus", None, None)]
)
def test_fcitx_is_reached_as_ibus(monkeypatch, module, tried, portal):
    monkeypatch.setattr(os, "environ", {"QT_IM_MODULE": module})
    allow_fcitx()
    assert (os.environ.get("QT_IM_MODULES"), os.environ.get("IBUS_USE_PORTAL")) == (tried, portal)
