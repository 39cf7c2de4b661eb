"""Every page under other system locales, in a process of its own, since the locale is global."""

import os
import shutil
import subprocess
import sys

import pytest

VISIT_EVERY_PAGE = """
import locale, sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from trainer.learning.run_request import RunRequest
from trainer.learning.drills import DRILL_IDS
from trainer.main import main
from trainer.ui.routes import PageId, StartRun

def visit(run_loop=QApplication.exec):
    window = next(each for each in QApplication.topLevelWidgets() if hasattr(each, "page"))
    routes = [*(StartRun(RunRequest(each)) for each in DRILL_IDS), *PageId]
    def step():
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Space)
        window.grab()
        if routes:
            window.open_page(routes.pop(0))
            QTimer.singleShot(20, step)
        else:
            print(locale.setlocale(locale.LC_CTYPE), ascii(PageId.TABLE.label))
            QApplication.exit()
    QTimer.singleShot(0, step)
    return run_loop()

QApplication.exec = lambda _: visit()
sys.exit(main(["--data-dir", sys.argv[1], "--speed", "instant"]))
"""


@pytest.mark.parametrize(
    ("name", "table"),
    [("tr_TR", "Table"), ("de_DE", "Table"), ("zh_CN", "赌桌"), ("zh_TW", "賭桌")],
)
def test_every_page_and_drill_opens(tmp_path, name, table):
    locale = f"{name}.UTF-8"
    define = ["localedef", "-i", name, "-f", "UTF-8", tmp_path / locale]
    if not shutil.which("localedef") or subprocess.run(define, capture_output=True).returncode:
        assert not os.environ.get("CI"), "CI must install the package locales."
        pytest.skip("The package locales is not installed.")
    system = {"LOCPATH": str(tmp_path), "LANG": locale, "LC_ALL": locale, "LANGUAGE": ""}
    done = subprocess.run(
        [sys.executable, "-c", VISIT_EVERY_PAGE, tmp_path / "data"],
        env=os.environ | system,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "Traceback" not in done.stderr
    assert (done.returncode, done.stdout) == (0, f"{locale} {table!a}\n")
