import pytest

from tests.storage.samples import (
    VOLUME,
    answer,
    answer_count,
    full_disk,
    log_run,
    opened,
    run_sql,
    sitting,
)
from trainer.ui.data.notice_bar import NoticeBar


@pytest.fixture
def folder(tmp_path):
    sitting(tmp_path / "data", 4)
    return tmp_path / "data"


def wait_for(app, words):
    app.qtbot.waitUntil(lambda: words in app.text)


def test_it_shows_a_full_disk_and_retries_only_until_saving_works(launch, folder):
    app = launch("charts")
    bar = app.main_window.findChild(NoticeBar)
    app.settle()
    assert not bar.isVisible()
    assert not bar.retry.isActive()
    bar.retry.setInterval(1)
    with full_disk():
        log_run(app.store, [answer()])
        app.settle()
        said = app.text
    assert "Not saving" in said
    app.qtbot.waitUntil(lambda: not bar.isVisible())
    assert not bar.retry.isActive()
    with opened(folder) as store:
        assert answer_count(store) == 5


def test_each_damaged_file_is_offered_its_backup(launch, folder):
    for name in ("history.sqlite3", "settings.json"):
        (folder / name).write_bytes(bytes(5000))
    app = launch("charts")
    for kept in ("settings.damaged-1.json", "history.damaged-1.sqlite3"):
        wait_for(app, f"{kept}. The newest good backup is from 2 March 2026")
        app.press("Alt+R")
        wait_for(app, "is back")
        app.press("Return")
    assert (answer_count(app.store), app.services.get(VOLUME)) == (4, 4)
    assert "damaged" not in app.text


def test_with_no_backup_it_says_so_and_can_be_dismissed(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "history.sqlite3").touch()
    app = launch("charts")
    wait_for(app, "There is no good backup")
    app.press("Alt+N")
    assert "damaged" not in app.text


def test_a_newer_file_is_explained(launch, folder):
    (folder / "settings.json").write_text('{"version": 2}')
    wait_for(launch("charts"), "settings.json is from a newer version")


def test_a_senseless_setting_is_named_until_the_learner_goes_on(launch, folder):
    (folder / "settings.json").write_text('{"version": 1, "settings": {"table.speed": "2,5,"}}')
    app = launch("table", speed=None)
    wait_for(app, "“table.speed” is damaged")
    app.press("Alt+N")
    assert "damaged" not in app.text
    assert not launch("table", speed=None).store.health.has_trouble


def test_damage_that_the_check_at_the_start_finds_is_shown_at_once(launch, folder):
    run_sql(folder / "history.sqlite3", "UPDATE answers SET run = 99 WHERE id = 2")
    app = launch("charts")
    app.store.check_and_back_up()
    wait_for(app, "The newest good backup")


def test_a_missing_history_is_offered_its_backup(launch, folder):
    (folder / "history.sqlite3").unlink()
    app = launch("charts")
    wait_for(app, "is missing. The newest good backup is from 2 March 2026")
    app.press("Alt+R")
    wait_for(app, "is back")
    assert answer_count(app.store) == 4


def test_with_no_backup_every_answer_that_reads_is_saved(launch, tmp_path):
    with opened(tmp_path / "data") as store:
        log_run(store, [answer()] * 9)
    run_sql(store.folder.database, "UPDATE answers SET mode = 'tesq' WHERE id = 2")
    app = launch("charts")
    app.store.check_and_back_up()
    wait_for(app, "There is no good backup")
    app.press("Alt+R")
    wait_for(app, "1 record in it could not be read")
    assert answer_count(app.store) == 8
