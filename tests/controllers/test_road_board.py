from contextlib import closing
from itertools import islice
from random import Random

import pytest

from trainer.controllers.road_board import CoupsDealt, RoadBoardController, ShoeChanged
from trainer.engine.roads.outcome import format_results, parse_results
from trainer.engine.shoe import endless_coups
from trainer.learning.clock import SYSTEM_CLOCK
from trainer.storage.store import Store

COUPS = tuple(islice(endless_coups(Random(2)), 3))


@pytest.fixture
def store(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        yield store


def test_each_edit_is_stored_and_says_how_much_of_the_shoe_it_kept(store):
    events = []
    board = RoadBoardController(store, SYSTEM_CLOCK, events.append)
    board.load("Friday", parse_results("BPPB"))
    board.splice(2, 1, parse_results("T"))
    board.splice(3, 1, ())
    board.undo()
    assert events == [ShoeChanged(0), ShoeChanged(2), ShoeChanged(3), ShoeChanged(3)]
    again = RoadBoardController(store, SYSTEM_CLOCK, print)
    assert (again.name, format_results(again.shoe)) == ("Friday", "BPTB")


def test_the_tables_shoe_is_followed_until_a_result_is_entered(store):
    events = []
    board = RoadBoardController(store, SYSTEM_CLOCK, events.append)
    board.follow_table(True)
    for dealt in (COUPS[:2], COUPS[:2], COUPS, COUPS[:1]):
        board.see_table(dealt)
    assert events == [ShoeChanged(0), CoupsDealt(), CoupsDealt(), ShoeChanged(0)]
    board.add_to_tables(*parse_results("T"))
    board.see_table(COUPS)
    assert (board.follows_table, format_results(board.shoe)) == (
        False,
        COUPS[0].winner.letter + "T",
    )
