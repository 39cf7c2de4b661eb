import pytest

from tests.runs import run_spec
from tests.storage.samples import (
    CHIPS,
    DRILL,
    answer,
    answer_count,
    log_run,
    opened,
    run_sql,
    sitting,
)
from trainer.engine.errors import InputError
from trainer.storage.storage_errors import StorageError
from trainer.storage.store import Store


def test_each_learner_has_their_own_scores_and_chips(tmp_path):
    with opened(tmp_path, "Ann") as store:
        log_run(store, [answer()])
        store.learner_values.set(CHIPS, 5)
        store.learners.switch("Bo")
        assert (answer_count(store), store.learner_values.get(CHIPS)) == (0, 0)
        assert not store.history.progress(DRILL, None).evidence.asked
        store.learners.switch(" ANN ")
        assert (answer_count(store), store.learner_values.get(CHIPS)) == (1, 5)
        assert store.learners.names() == ["Ann", "Bo"]


def test_the_default_is_the_learner_last_used(tmp_path):
    for name in ("Ann", "Bo", "Cy", "Bo"):
        with opened(tmp_path, name):
            pass
    with opened(tmp_path) as store:
        assert store.learners.current == "Bo"


def test_renaming_keeps_everything(tmp_path):
    with opened(tmp_path) as store:
        log_run(store, [answer()])
        store.learners.rename("Ann")
        store.learners.rename("Robert'); DROP TABLE runs;--")
        log_run(store, [answer()])
        assert store.learners.names() == ["Robert'); DROP TABLE runs;--"]
        assert answer_count(store) == 2


def test_a_run_stays_with_the_learner_who_began_it(tmp_path):
    with opened(tmp_path, "Ann") as store:
        log = store.history.start(run_spec(drill=DRILL))
        store.learners.switch("Bo")
        log.append(answer())
        assert answer_count(store) == 0
        store.learners.switch("Ann")
        assert answer_count(store) == 1


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "empty"), ("x" * 61, "at most 60"), ("a\0b", "control"), ("zoe\u0308", "already")],
)
def test_a_bad_name_is_refused(tmp_path, name, reason):
    with opened(tmp_path, "Zoë") as store:
        store.learners.switch("Bo")
        for change in (store.learners.check_free, store.learners.rename):
            with pytest.raises(InputError, match=reason):
                change(name)
        assert store.learners.names() == ["Bo", "Zoë"]


def test_a_file_cannot_be_the_data_folder(tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(StorageError, match="is a file"):
        Store.open(tmp_path / "notes" / "data")


@pytest.mark.parametrize(
    "name",
    [
        *("\u200b", "\u200d\ufeff", "\u2060 \u00ad", "\u202e", "\u3164", "\u115f\u1160", "\uffa0"),
        *("\u2800", "\ufe0f", "\u0301", "\U000e0041", "\u3000\u00a0", "\u034f"),
    ],
    ids=ascii,
)
def test_a_name_that_shows_nothing_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="empty"):
        Store.open(tmp_path, name)


def test_invisible_characters_make_no_second_learner_but_a_name_keeps_those_it_needs(tmp_path):
    joined = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    with opened(tmp_path, "Ann") as store:
        with pytest.raises(InputError, match="already"):
            store.learners.check_free("A\u200bnn\u3164")
        for name in (joined, "李", "🂡"):
            store.learners.switch(name)
        assert set(store.learners.names()) == {"Ann", joined, "李", "🂡"}


def test_an_invisible_name_that_is_already_stored_can_be_chosen_and_renamed(tmp_path):
    sitting(tmp_path, 2, "Ann")
    sitting(tmp_path, 1, "Bo")
    run_sql(tmp_path / "history.sqlite3", "UPDATE learners SET name = char(8203) WHERE id = 1")
    with opened(tmp_path) as store:
        store.learners.switch("\u200b")
        store.learners.rename("Cy")
        assert (store.learners.names(), answer_count(store)) == (["Bo", "Cy"], 2)
