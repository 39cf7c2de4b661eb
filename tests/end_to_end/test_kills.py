"""Kill the app in the middle of a drill. The full check is `KILLS=100 pytest THIS_FILE -s`."""

import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from random import Random

from tests.end_to_end.desktop import wait_for
from tests.end_to_end.sitting import DRILL, Sitting
from trainer.storage.folder import DataFolder
from trainer.storage.run_settings import LENGTH
from trainer.storage.settings import write_settings

KILLS = int(os.environ.get("KILLS", "4"))
LATEST_SECONDS = 1.3
"""Late enough to fall in the automatic backup too."""


def kill_while_answering(desktop, rng):
    """Return the tally that was last on the screen."""
    sitting = Sitting(desktop, *DRILL, "--seed", str(rng.randrange(10**6)))
    keys = rng.choices(["d", "s", "space"], k=5000)
    typing = ["xdotool", "key", "--delay", str(rng.choice([10, 30, 60])), *keys]
    with subprocess.Popen(typing, env=desktop.environment) as typist:
        try:
            wait_for(lambda: sitting.tally[1])
            time.sleep(rng.uniform(0, LATEST_SECONDS))
            assert sitting.app.poll() is None
            sitting.app.kill()
        finally:
            typist.kill()
    desktop.run("xdotool", "keyup", "d", "s", "space")
    sitting.ended()
    assert "damaged" not in sitting.text
    return sitting.tally


def test_every_confirmed_answer_outlives_a_kill(desktop, cli, tmp_path):
    rng, earlier, confirmed = Random(8), [], 0
    # One endless run at each start, so that the tally on the screen counts every answer.
    write_settings(DataFolder.at(desktop.data).settings, {LENGTH.key: None})
    for _ in range(KILLS):
        right, asked = kill_while_answering(desktop, rng)
        # Looking tidies the files, so look at a copy: the app must meet them as the kill left them.
        copy = shutil.copytree(desktop.data, tmp_path / "copy")
        answers = cli("scores", "--json", "--data-dir", copy).json["answers"]
        with closing(sqlite3.connect(copy / "history.sqlite3")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        shutil.rmtree(copy)
        assert answers[: len(earlier)] == earlier
        new = answers[len(earlier) :]
        assert len(new) >= asked
        assert sum(answer["right"] for answer in new[:asked]) == right
        earlier, confirmed = answers, confirmed + asked
    assert "Traceback" not in desktop.log.read_text()
    print(f"{KILLS} kills: {confirmed} answers confirmed on screen, {len(earlier)} stored.")
