from collections import defaultdict
from itertools import product

import pytest

from tests.learning.drills.by_hand import picture, shoes_drawing
from trainer.engine.roads.outcome import parse_results
from trainer.engine.roads.readings import has_plain_streaks, readings
from trainer.engine.roads.scoreboard import Scoreboard


def board(results):
    return Scoreboard(parse_results(results))


@pytest.mark.parametrize(("letters", "length"), [("BPT", 6), ("BP", 14)])
def test_the_readings_are_all_the_shoes_that_draw_the_picture(letters, length):
    alike = defaultdict(list)
    for shoe in map("".join, product(letters, repeat=length)):
        alike[picture(shoe)].append(shoe)
    alike.pop(picture("T" * length), None)
    assert max(map(len, alike.values())) > 1
    for place, shoes in enumerate(alike.values()):
        if len(shoes) > 1 or place % 40 == 0:
            assert sorted(readings(board(shoes[0]))) == sorted(shoes)
            assert sorted(shoes_drawing(shoes[0])) == sorted(shoes)


def test_a_tail_under_a_streak_of_its_own_colour_hides_both_lengths():
    assert not has_plain_streaks(board("B" * 8 + "P" + "B" * 5))
    assert has_plain_streaks(board("B" * 8 + "P" + "B" * 4))


def test_a_board_of_ties_alone_has_one_reading():
    assert readings(board("TT")) == ["TT"]


def test_tails_stacked_to_the_top_row_have_one_reading():
    shoe = "".join("BP"[n % 2] * length for n, length in enumerate(range(20, 10, -1)))
    assert readings(board(shoe)) == [shoe]
