import re
import runpy
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QIcon

import trainer
from trainer.learning.drills import DRILL_IDS
from trainer.resources import asset
from trainer.ui.routes import PageId

ROOT = Path(__file__).parents[2]
contents = runpy.run_path(ROOT / "packaging/contents.py")


@pytest.mark.parametrize(
    ("place", "is_kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/lib/libQt6Lottie.so.6", False),
        ("PySide6/Qt/lib/libQt6WaylandCompositor.so.6", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/Qt/lib/libQt6Network.so.6", True),
        ("PySide6/Qt/translations/qtbase_zh_TW.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/Qt6Core.dll", True),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtCharts.framework/Versions/A/QtCharts", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("libreadline.so.8", sys.platform != "linux"),
        ("trainer/assets/maps/icon.svg", True),
    ],
)
def test_only_named_libraries_are_bundled(place, is_kept):
    entries = [(place, "", "BINARY")]
    assert contents["trim"](entries) == entries * is_kept


def test_what_is_imported_by_name_is_bundled():
    pages = {f"trainer.ui.pages.{page}" for page in PageId}
    drills = {f"trainer.learning.drills.{drill.replace('-', '_')}" for drill in DRILL_IDS}
    assert pages | drills <= set(contents["modules_of"](Path(trainer.__file__).parent))


def test_every_qt_module_that_the_app_imports_is_bundled():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "trainer").rglob("*.py"))
    assert set(re.findall(r"PySide6\.Qt(\w+)", source)) <= contents["QT_MODULES"]


@pytest.mark.parametrize(("kind", "sizes"), [("ico", {16, 32, 256}), ("icns", {32, 128, 512})])
def test_the_icons_hold_several_sizes(qapp, tmp_path, kind, sizes):
    file = tmp_path / f"icon.{kind}"
    file.write_bytes(runpy.run_path(ROOT / "packaging/icons.py")[kind](asset("icon.svg")))
    assert sizes <= {size.width() for size in QIcon(str(file)).availableSizes()}


def test_each_licence_that_the_notices_for_qt_name_is_shipped():
    folder = ROOT / "packaging/licences"
    notices = (folder / "Qt-third-party.txt").read_text(encoding="utf-8")
    entries = dict(re.findall(r"^(\w.*) \(([\w.-]+)\)\n    \S", notices, re.MULTILINE))
    assert {"Apache Tika MimeType Definitions", "The Public Suffix List", "XSVG"} <= set(entries)
    texts = re.findall(r"^(\S+)\n-{3,}$", notices, re.MULTILINE)
    assert set(entries.values()) <= {*texts, *(file.name for file in folder.iterdir())}
