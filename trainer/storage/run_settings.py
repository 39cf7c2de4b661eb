"""The stored settings that shape every run."""

from collections.abc import Sequence

from trainer.learning.run_spec import RunSettings
from trainer.storage.course_progress import BOOKMARKS
from trainer.storage.preferences import TIME_LIMIT
from trainer.storage.settings import Setting
from trainer.storage.store import Store

_USUAL = RunSettings()


def _one_of(key: str, default: int | None, values: Sequence[int | None]) -> Setting[int | None]:
    return Setting(key, default, lambda stored: values[values.index(stored)])


LENGTHS = (10, 30, 100, None)
LENGTH = _one_of("drill.length", _USUAL.length, LENGTHS)
EXAM_SIZE = Setting("drill.test-form", _USUAL.exam_size)
SHOW_TOTALS = Setting("drill.show-totals", _USUAL.show_totals)
PASS_MARKS = (None, 50, 60, 70, 75, 80, 85, 90, 95, 98, 100)
PASS_MARK = _one_of("drill.pass-mark", _USUAL.pass_mark, PASS_MARKS)
TEST_TIMES = (None, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)
TEST_MINUTES = _one_of("drill.test-minutes", _USUAL.minutes, TEST_TIMES)


def run_settings(store: Store) -> RunSettings:
    get, basics = store.settings.get, store.learner_values.get(BOOKMARKS).get("totals")
    return RunSettings(
        length=get(LENGTH),
        show_totals=get(SHOW_TOTALS),
        limit_seconds=get(TIME_LIMIT),
        exam_size=get(EXAM_SIZE),
        pass_mark=get(PASS_MARK),
        minutes=get(TEST_MINUTES),
        knows_basics=basics is not None and basics.done,
    )
