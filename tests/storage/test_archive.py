from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from trainer.engine.coup import play
from trainer.engine.errors import InputError
from trainer.engine.roads.outcome import Outcome, parse_results
from trainer.engine.shoe import Shoe
from trainer.shoe_files.importing import read_record
from trainer.storage.store import Store

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def learner(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        yield store.learners, store.archive


def test_a_dealt_shoe_comes_back_with_its_cards(learner):
    _, archive = learner
    coups = [deal.coup for deal in Shoe(Random(1))]
    archive.keep_dealt(coups, NOON)
    (shoe,) = archive.shoes()
    assert (shoe.at, shoe.length) == (NOON, len(coups))
    assert archive.outcomes(shoe) == [Outcome.of(coup) for coup in coups]
    assert [play(outcome.cards) for outcome in archive.outcomes(shoe)] == coups


def test_shoes_are_listed_newest_first_renamed_and_deleted(learner):
    _, archive = learner
    archive.add([("a", parse_results("B")), ("empty", ()), ("b", parse_results("PT"))], NOON)
    archive.add([("c", parse_results("T"))], NOON + timedelta(days=1))
    newest, first, second = archive.shoes()
    archive.rename(second, " '); DROP TABLE  shoes ")
    archive.delete([first])
    assert [shoe.name for shoe in archive.shoes()] == ["c", "'); DROP TABLE shoes"]
    assert archive.holds(parse_results("PT"))
    assert not archive.holds(parse_results("B"))
    with pytest.raises(InputError, match="name"):
        archive.rename(newest, " ")


def test_a_name_that_json_cut_in_the_middle_of_a_character_is_kept(learner):
    _, archive = learner
    reading = read_record(rb'{"shoe": "Friday \ud83c", "results": ["B", "P"]}')
    archive.add(reading.shoes, NOON)
    assert [shoe.name for shoe in archive.shoes()] == ["Friday ?"]


def test_another_thread_can_add_shoes_while_this_one_writes(learner):
    _, archive = learner
    shoes = [(str(number), parse_results("BPT")) for number in range(3000)]
    with ThreadPoolExecutor() as pool:
        adding = pool.submit(archive.add, shoes, NOON)
        while not adding.done():
            archive.keep_board(parse_results("BP"))
            assert len(archive.shoes()) in (0, 3000)
        adding.result()
    assert len(archive.shoes()) == 3000


def test_the_board_keeps_its_start_and_replaces_the_rest(learner):
    _, archive = learner
    archive.keep_board(parse_results("BPPT"))
    archive.keep_board(parse_results("BPB"), 2)
    assert archive.board() == list(parse_results("BPB"))


def test_each_learner_has_their_own(learner):
    learners, archive = learner
    archive.add([("mine", parse_results("B"))], NOON)
    archive.keep_board(parse_results("B"))
    learners.switch("Second")
    assert (archive.shoes(), archive.board()) == ([], [])


def test_the_tables_shoe_is_kept_once_as_it_grows(learner):
    _, archive = learner
    first, second = ([deal.coup for deal in Shoe(Random(seed))] for seed in (1, 2))
    for length in range(4):
        archive.keep_dealt(first[:length], NOON)
    archive.keep_dealt(second[:5], NOON)
    assert [shoe.length for shoe in archive.shoes()] == [3, 5]


def test_a_winning_total_is_kept(learner):
    _, archive = learner
    banker, tie = parse_results("BT")
    shoe = [banker._replace(entered_total=6), banker, tie._replace(entered_total=0)]
    archive.keep_board(shoe)
    archive.add([("Totals", shoe)], NOON)
    assert archive.board() == archive.outcomes(*archive.shoes()) == shoe
