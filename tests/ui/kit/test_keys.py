import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit.keys import Hotkey, dispatch, is_held, note_release

CYRILLIC_VE = 0x412
NONE = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def press(qtbot):
    window, pressed = QWidget(), []
    qtbot.addWidget(window)
    for key in ("D", "E", "1", "Ctrl+D"):
        Hotkey(window, key, "", lambda key=key: pressed.append(key))
    window.show()

    def press(key, scan_code=0, virtual_key=0, modifiers=NONE):
        dispatch(window, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, virtual_key, 0))
        return pressed

    return press


@pytest.mark.parametrize(
    ("platform", "scan_code", "virtual_key"),
    [("linux", 40, 0), ("win32", 32, 68), ("darwin", 0, 2)],
)
def test_a_non_latin_layout_goes_by_the_keys_place(
    press, monkeypatch, platform, scan_code, virtual_key
):
    monkeypatch.setattr(sys, "platform", platform)
    assert press(CYRILLIC_VE, scan_code, virtual_key) == ["D"]


def test_a_latin_layout_goes_by_its_letters_but_digits_by_place(press, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    press(Qt.Key.Key_E, scan_code=40)
    assert press(Qt.Key.Key_Ampersand, scan_code=10) == ["E", "1"]


def test_control_makes_another_key(press):
    press(Qt.Key.Key_E, modifiers=Qt.KeyboardModifier.ControlModifier)
    assert press(Qt.Key.Key_D, modifiers=Qt.KeyboardModifier.ControlModifier) == ["Ctrl+D"]


def test_a_press_at_the_instant_of_its_release_is_a_repeat():
    release, press = (
        QKeyEvent(kind, Qt.Key.Key_D, NONE)
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress)
    )
    release.setTimestamp(5000)
    note_release(release)
    press.setTimestamp(5000)
    assert is_held(press)
    press.setTimestamp(5010)
    assert not is_held(press)


def test_a_question_mark_lists_the_pages_keys(launch):
    app = launch("table")
    app.press("?")
    assert app.window.entries["R"] == "Replay"
    assert app.window.entries["Ctrl+4"] == "Charts"
    app.press("Esc")
    assert app.window is app.main_window


SHIFT = Qt.KeyboardModifier.ShiftModifier
# What a layout types for each key that the app uses, and the X11 code of the key that types it.
PUNCTUATION = {
    "de": {"+": (35, NONE), "-": (61, NONE), "=": (19, SHIFT), ",": (59, NONE), ".": (60, NONE)}
    | {"/": (16, SHIFT), "?": (20, SHIFT)},
    "fr": {"+": (21, SHIFT), "-": (15, NONE), "=": (21, NONE), ",": (58, NONE), ".": (59, SHIFT)}
    | {"/": (60, SHIFT), "?": (58, SHIFT)},
}


@pytest.mark.parametrize("layout", PUNCTUATION)
def test_each_punctuation_key_goes_by_its_label(qtbot, monkeypatch, layout):
    monkeypatch.setattr(sys, "platform", "linux")
    window, pressed = QWidget(), []
    qtbot.addWidget(window)
    for key in [*PUNCTUATION[layout], *"M07"]:
        Hotkey(window, key, "", lambda key=key: pressed.append(key))
    window.show()
    for key, (code, held) in PUNCTUATION[layout].items():
        dispatch(window, QKeyEvent(QEvent.Type.KeyPress, ord(key), held, code, 0, 0))
    assert pressed == list(PUNCTUATION[layout])


def test_azerty_s_minus_is_a_six_where_both_are_keys(qtbot, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    window, pressed = QWidget(), []
    qtbot.addWidget(window)
    for key in "-6":
        Hotkey(window, key, "", lambda key=key: pressed.append(key))
    window.show()
    for key, code in ((Qt.Key.Key_Minus, 15), (Qt.Key.Key_ParenRight, 20)):
        dispatch(window, QKeyEvent(QEvent.Type.KeyPress, key, NONE, code, 0, 0))
    assert pressed == ["6", "-"]


def test_the_list_of_keys_says_what_the_main_button_does(launch):
    app = launch("learn")
    app.press("?")
    assert app.window.entries["Space / Enter"] == "Start"
