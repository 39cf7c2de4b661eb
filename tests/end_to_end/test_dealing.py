"""Dealing by hand in the real app, by real keys."""

import pytest


@pytest.mark.parametrize(("layout", "three", "one"), [("de", "3", "1"), ("fr", "quotedbl", "1")])
def test_a_kill_loses_only_the_coup_in_hand(desktop, layout, three, one):
    desktop.run("setxkbmap", layout)
    app = desktop.start("--drill", "dealers-test", "--cards", "A K 2 3 8 " * 2)
    coup = f"n p b p b {three} p {three} b p {one} p shift+b x".split()
    # The first coup is walked through, and is not logged.
    desktop.run("xdotool", "sleep", "1", "key", "--delay", "60", *coup, *coup, "n", "p")
    desktop.wait_for_answers(6)
    app.kill()
    logged = [(each["fact"], each["right"]) for each in desktop.answers()]
    assert {("cards-only", True), ("banker-3-vs-8", True)} <= set(logged)
    assert len(logged) == 6
