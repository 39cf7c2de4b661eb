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
    """Return the tally that was last on the screen, and whether the next question had opened."""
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
    return *sitting.tally, "[a question is open]" in sitting.text


def test_a_kill_loses_no_answer_once_the_next_question_has_opened(desktop, cli, tmp_path):
    rng, earlier, confirmed, cut_off = Random(8), [], 0, 0
    # One endless run at each start, so that the tally on the screen counts every answer.
    write_settings(DataFolder.at(desktop.data).settings, {LENGTH.key: None})
    for _ in range(KILLS):
        right, asked, had_moved_on = kill_while_answering(desktop, rng)
        # Looking tidies the files, so look at a copy: the app must meet them as the kill left them.
        copy = shutil.copytree(desktop.data, tmp_path / "copy")
        if not (copy / "history.sqlite3-journal").exists():  # No commit was under way.
            for other in set(copy.glob("*.*")) - {copy / "history.sqlite3"}:
                other.unlink()
        answers = cli("scores", "--json", "--data-dir", copy).json["answers"]
        with closing(sqlite3.connect(copy / "history.sqlite3")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        shutil.rmtree(copy)
        assert answers[: len(earlier)] == earlier
        new = answers[len(earlier) :]
        # Feedback is painted first, so a kill in the commit that follows can lose that one answer.
        lost = max(asked - len(new), 0)
        assert lost <= (not had_moved_on)
        assert 0 <= right - sum(answer["right"] for answer in new[:asked]) <= lost
        earlier, confirmed = answers, confirmed + asked
        cut_off += lost
    assert "Traceback" not in desktop.log.read_text()
    print(f"{KILLS} kills: {confirmed} answers on screen, {cut_off} lost in their commit.")
