"""The real app on a full disk, in a read-only folder, and with files that it cannot use."""

import json
import os
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.end_to_end.sitting import Sitting
from tests.storage import samples
from trainer.engine.roads.outcome import format_results, parse_results

DAMAGE = {
    "garbled": lambda content: content[::-1],
    "truncated": lambda content: content[: len(content) // 2],
    "zero-filled": lambda content: bytes(len(content)),
}
# Permissions do not bind root until it gives up this right.
AS_A_USER = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-all") * (os.getuid() == 0)
WARNING = "Quit without saving"


def leave_room(sitting, room):
    """No file of the app's can be written beyond so many bytes."""
    sitting.see("[a question is open]")  # The last answer is saved by then.
    resource.prlimit(sitting.app.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


def allow_writing(folder, *, allowed):
    for path in (folder, *folder.rglob("*")):
        path.chmod((0o555 if path.is_dir() else 0o444) | 0o200 * allowed)


def test_a_full_disk_is_shown_and_outlasted(desktop):
    sitting = Sitting.in_a_drill(desktop)
    sitting.answer(2)
    leave_room(sitting, 0)
    sitting.answer(3)
    sitting.see("Not saving")
    assert len(desktop.answers()) == 2
    desktop.press("ctrl+q")
    sitting.reply(WARNING, "Escape")
    sitting.answer(1)
    leave_room(sitting, resource.RLIM_INFINITY)
    sitting.stop_seeing("Not saving")
    assert len(desktop.answers()) == 6
    sitting.quit()


@pytest.mark.parametrize("by_signal", [False, True])
def test_unsaved_work_does_not_trap_the_user(desktop, by_signal):
    sitting = Sitting.in_a_drill(desktop)
    sitting.answer(1)
    leave_room(sitting, 1000)
    sitting.answer(1)
    if by_signal:
        sitting.app.send_signal(signal.SIGTERM)
    else:
        desktop.press("ctrl+q")
        sitting.reply(WARNING, "y")
    assert sitting.ended() == 1
    assert "could not be saved" in desktop.log.read_text()
    assert len(desktop.answers()) == 1


def test_a_read_only_folder_is_shown_and_outlasted(desktop):
    samples.sitting(desktop.data, 3)
    allow_writing(desktop.data, allowed=False)
    sitting = Sitting.in_a_drill(desktop, through=AS_A_USER)
    sitting.see("Not saving")
    sitting.answer(2)
    allow_writing(desktop.data, allowed=True)
    sitting.stop_seeing("Not saving")
    sitting.quit()
    assert len(desktop.answers()) == 5


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_files_are_kept_and_the_newest_good_backup_offered(desktop, damage):
    for day, answers in enumerate((3, 4, 5)):
        samples.sitting(desktop.data, answers, day=day)
    newest = max((desktop.data / "backups").iterdir())
    files = [desktop.data / "history.sqlite3", desktop.data / "settings.json"]
    for file in (*files, newest):
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    damaged = [file.read_bytes() for file in files]
    sitting = Sitting(desktop)
    for name in ("settings", "history"):
        sitting.see(f"kept as {name}.damaged-1")
        sitting.see("The newest good backup is from")
        desktop.press("alt+r")
        sitting.reply("Restored", "Return")
    sitting.stop_seeing("damaged")
    sitting.quit()
    # The first half of the file still has the five answers that the good backup lacks.
    assert len(desktop.answers()) == 3 + 4 + 5 * (damage == "truncated")
    assert json.loads(files[1].read_text())["settings"][samples.VOLUME.key] == 4
    assert [file.with_stem(f"{file.stem}.damaged-1").read_bytes() for file in files] == damaged


def test_a_newer_versions_files_are_left_untouched(desktop):
    samples.sitting(desktop.data, 3)
    with closing(sqlite3.connect(desktop.data / "history.sqlite3")) as database:
        database.execute("PRAGMA user_version = 999")
    (desktop.data / "settings.json").write_text('{"version": 999}')
    before = samples.contents(desktop.data)
    sitting = Sitting.in_a_drill(desktop)
    sitting.see("history.sqlite3 is from a newer version")
    sitting.see("settings.json is from a newer version")
    sitting.answer(2)
    desktop.press("ctrl+q")
    sitting.reply(WARNING, "y")
    assert sitting.ended() == 1
    assert samples.contents(desktop.data) == before


def test_a_backup_of_the_open_app_carries_everything_to_another_folder(desktop, cli, tmp_path):
    samples.sitting(desktop.data, 3)
    sitting = Sitting.in_a_drill(desktop, "--profile", "Second")
    sitting.answer(2)
    answers, backup = desktop.answers(), tmp_path / "carried"
    assert cli("backup", backup, "--data-dir", desktop.data).status == 0
    assert "open" in cli("restore", backup, "--data-dir", desktop.data).refusal
    sitting.quit()

    desktop.data = tmp_path / "elsewhere"
    assert cli("restore", backup, "--data-dir", desktop.data).status == 0
    restored = samples.contents(desktop.data)
    assert cli("restore", __file__, "--data-dir", desktop.data).refusal
    assert samples.contents(desktop.data) == restored
    Sitting.in_a_drill(desktop).answer(1)
    assert desktop.answers()[:-1] == answers
    first = cli("scores", "--json", "--profile", "Learner", "--data-dir", desktop.data)
    assert len(first.json["answers"]) == 3
    assert samples.VOLUME.key in (desktop.data / "settings.json").read_text()


def test_the_road_board_opens_on_a_shoe_with_a_changed_letter_and_offers_the_backup(desktop):
    with samples.opened(desktop.data) as store:
        store.check_and_back_up()
        store.archive.keep_board(parse_results("BBPT"))
        store.close(back_up=True)
    spoil = "UPDATE board_coups SET result = 'X' WHERE number = 2"
    samples.run_sql(desktop.data / "history.sqlite3", spoil)
    sitting = Sitting(desktop, "--open", "roads")
    sitting.see("The newest good backup is from")
    desktop.press("alt+r")
    sitting.reply("Restored", "Return")
    sitting.stop_seeing("damaged")
    sitting.quit()
    with samples.opened(desktop.data) as store:
        assert format_results(store.archive.board()) == "BBPT"
