"""What check.py and wine.py both do with an installed app: deal by hand, and upgrade old data."""

import json
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).resolve().parent.parent / "tests/storage/released"
EARLIER_FORMATS = ("1", "2")

DEALING_FLAGS = ("--drill", "dealers-test", "--cards", "A K 2 3 8 " * 2)
# The first coup is walked through, and only the second is logged.
DEALING_KEYS = 2 * ["n", *"pbpb", *"3p3b", "p", *"1p", "shift+b", "x"]


def check_dealt(scores: str) -> None:
    """`scores` is the JSON of the learner who pressed `DEALING_KEYS`."""
    logged = {(answer["fact"], answer["right"]) for answer in json.loads(scores)["answers"]}
    assert {("cards-only", True), ("banker-3-vs-8", True)} <= logged, logged


def check_upgrade(
    version: str, folder: Path, scores: Callable[[], str], open_and_quit: Callable[[], object]
) -> None:
    """Put a release's files in the data folder, and see that the app keeps every answer."""
    folder.mkdir(parents=True)
    for name in ("history.sqlite3", "settings.json"):
        shutil.copyfile(RELEASED / version / name, folder / name)
    before = json.loads(scores())["answers"]
    open_and_quit()
    assert json.loads(scores())["answers"] == before != []
    with closing(sqlite3.connect(folder / "history.sqlite3")) as history:
        assert history.execute("PRAGMA user_version").fetchone()[0] > int(version)
    assert any(folder.glob("backups/*before-upgrade*"))
    assert not (folder / "errors.log").exists()
