import time

from tests.end_to_end.desktop import BETWEEN_KEYS, PATIENCE, wait_for
from tests.end_to_end.sitting import DRILL, Sitting

THREE_AGAINST_EIGHT = "AS QH 4D 3S 8C "
PLAYER_NATURAL = "9S 2H KD 2S "
D_KEY, S_KEY = "40", "39"


def start_drill(desktop, cards):
    sitting = Sitting(desktop, *DRILL, "--cards", cards)
    sitting.see("[a question is open]")  # On a busy machine the window is there well before that.
    return sitting.app


def given(answers):
    return [answer["given"] for answer in answers]


def test_a_drill_answered_by_real_keys_shows_in_scores(desktop):
    app = start_drill(desktop, THREE_AGAINST_EIGHT + PLAYER_NATURAL)
    desktop.press("space", "d", "d", "s", "space", "Left")
    answers = desktop.wait_for_answers(3)
    desktop.press("ctrl+q")
    assert app.wait(PATIENCE) == 0
    assert desktop.answers() == answers
    assert [(each["fact"], each["given"], each["expected"], each["right"]) for each in answers] == [
        ("player-5", "draw", "draw", True),
        ("banker-3-vs-8", "draw", "stand", False),
        ("natural", "stand", "stand", True),
    ]
    assert {(each["run"], each["drill"], each["mode"]) for each in answers} == {
        (1, "draw-or-stand", "shoe")
    }
    assert "Traceback" not in desktop.log.read_text()
    assert not list(desktop.data.glob("*damaged*"))


def test_shift_caps_lock_and_a_held_key(desktop):
    start_drill(desktop, THREE_AGAINST_EIGHT * 3)
    desktop.press("shift+d", "Caps_Lock", S_KEY, "Caps_Lock")
    time.sleep(BETWEEN_KEYS)
    desktop.run("xdotool", "keydown", "d")
    time.sleep(1.2)
    desktop.run("xdotool", "keyup", "d")
    desktop.press("s")
    assert given(desktop.wait_for_answers(4)) == ["draw", "stand", "draw", "stand"]


def test_a_russian_layout(desktop):
    # Xvfb takes the layout of whichever keyboard typed last, so xdotool's must type first.
    desktop.press("shift")
    desktop.run("setxkbmap", "ru")
    assert "ru" in desktop.run("setxkbmap", "-query").split()
    start_drill(desktop, THREE_AGAINST_EIGHT)
    desktop.press(D_KEY, S_KEY)
    assert given(desktop.wait_for_answers(2)) == ["draw", "stand"]


def test_the_road_board_opens_docked_and_can_have_a_window_of_its_own(desktop):
    app = desktop.start("--open", "roads", "--shoe", "BBPPT")
    desktop.press("d")
    separate = wait_for(lambda: desktop.window(app, "Road board"))
    assert separate != desktop.window(app, "^Baccarat Trainer") != ""
