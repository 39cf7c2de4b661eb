import json
from decimal import Decimal

import pytest

from tests.storage.samples import VOLUME, full_disk, opened
from trainer.learning.answers import Mode
from trainer.storage import preferences
from trainer.storage.course_progress import BOOKMARKS, PATH
from trainer.storage.health import Trouble
from trainer.storage.settings import Setting


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        (Setting("a", False), True),
        (Setting("a", 1), 7),
        (Setting("a", 1.0), 0.25),
        (Setting("a", ""), "珠盘路"),
        (Setting("a", Mode.SHOE), Mode.TEST),
        (Setting("a", Decimal(0), read=Decimal, write=str), Decimal("23.75")),
        (Setting("a", (), read=tuple), (1, 2)),
    ],
)
def test_a_value_outlasts_the_program(tmp_path, setting, value):
    with opened(tmp_path) as store:
        assert store.settings.get(setting) == store.learner_values.get(setting) == setting.default
        store.settings.set(setting, value)
        store.learner_values.set(setting, value)
    with opened(tmp_path) as store:
        for found in (store.settings.get(setting), store.learner_values.get(setting)):
            assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("setting", "stored"),
    [
        (Setting("a", False), 1),
        (Setting("a", 3), True),
        (Setting("a", 3), "4"),
        (Setting("a", 1.0), float("nan")),
        (Setting("a", 1.0), 10**400),
        (Setting("a", "text"), None),
        (Setting("a", Mode.SHOE), "marathon"),
        (Setting("a", Decimal(5), read=Decimal, write=str), "lots"),
    ],
)
@pytest.mark.parametrize("place", ["settings", "learner_values"])
def test_a_senseless_value_gives_the_default_and_is_reported(tmp_path, place, setting, stored):
    with opened(tmp_path) as store:
        values = getattr(store, place)
        values.set(Setting("a", None), stored)
        assert values.get(setting) == values.get(setting) == setting.default
        [bad] = store.health.bad_values
        assert "“a” is damaged" in str(bad.sentence)
        store.health.overwrite_bad_values()
        assert (values.get(setting), store.health.has_trouble) == (setting.default, False)


@pytest.mark.parametrize(
    "setting",
    [each for each in (*vars(preferences).values(), BOOKMARKS, PATH) if isinstance(each, Setting)],
    ids=lambda setting: setting.key,
)
def test_going_back_to_the_default_is_not_taken_for_damage(tmp_path, setting):
    with opened(tmp_path) as store:
        for values in (store.settings, store.learner_values):
            values.set(setting, setting.default)
            assert (values.get(setting), store.health.bad_values) == (setting.default, [])


def test_unknown_keys_survive_a_save(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"version": 1, "settings": {"later": [1]}}')
    with opened(tmp_path) as store:
        store.settings.set(VOLUME, 2)
    assert json.loads(file.read_text())["settings"] == {"later": [1], VOLUME.key: 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(tmp_path, encoding):
    text = '{"version": 1,\r\n"settings": {"test.volume": 4}}'
    (tmp_path / "settings.json").write_text(text, encoding=encoding)
    with opened(tmp_path) as store:
        assert (store.settings.get(VOLUME), store.health.notices) == (4, [])


@pytest.mark.parametrize(
    "content",
    [b"", bytes(500), b'{"version": 1, "sett', b"[]", b"\xff\xfe\xff", b"[" * 100_000],
    ids=["empty", "zeroes", "cut", "list", "binary", "deep"],
)
def test_a_damaged_file_is_kept(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    with opened(tmp_path) as store:
        store.settings.set(VOLUME, 2)
        [notice] = store.health.notices
    assert (notice.trouble, notice.kept_as.read_bytes()) == (Trouble.DAMAGED, content)
    with opened(tmp_path) as store:
        assert store.settings.get(VOLUME) == 2


def test_a_newer_file_is_left_untouched(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"version": 2}')
    with opened(tmp_path) as store:
        store.settings.set(VOLUME, 2)
        assert store.settings.get(VOLUME) == 2
        assert [notice.trouble for notice in store.health.notices] == [Trouble.NEWER]
    assert file.read_text() == '{"version": 2}'


def test_a_change_waits_out_a_full_disk(tmp_path):
    with opened(tmp_path) as store:
        store.settings.set(VOLUME, 1)
        with full_disk():
            store.settings.set(VOLUME, 2)
        assert store.health.failure
        assert store.settings.get(VOLUME) == 2
        assert json.loads(store.folder.settings.read_text())["settings"] == {VOLUME.key: 1}
    with opened(tmp_path) as store:
        assert store.settings.get(VOLUME) == 2
